#include "ui/screens/play.h"

#include "base/lang.h"
#include "coach/hint.h"
#include "coach/report.h"
#include "ui/keep.h"
#include "ui/screens/explore.h"
#include "ui/screens/play_keys.h"
#include "ui/screens/play_view.h"
#include "ui/screens/review.h"

typedef struct {
    Screen screen;
    Saved saved;
    PlayView view;
    HintLevel wanted_hint;
    bool fresh_position; /* the computer has just moved, and no key has been pressed since */
} Play;

static unsigned state(const Screen *screen) {
    const Play *play = (const Play *)screen;
    return play_keys_state(&play->saved.game, play->view.table, play->view.doubted != 0);
}

static void draw(Screen *screen, Rect body, Header *header) {
    Play *play = (Play *)screen;
    play_view_draw(&play->view, &play->saved.game, body, header);
}

static void tick(Screen *screen) {
    Play *play = (Play *)screen;
    match_play_computer(&play->saved.game.match);
    play->fresh_position = screen->app->settings.delay_ms > 0;
}

static int pause_ms(const Screen *screen) {
    return game_awaits_computer(&((const Play *)screen)->saved.game)
               ? screen->app->settings.delay_ms
               : NO_TICK;
}

/* What every change leads to. */
static void settle(Play *play) {
    Game *game = &play->saved.game;
    if (pause_ms(&play->screen) == 0)
        tick(&play->screen);
    const bool helped =
        play->view.hint != HINT_OFF || play->view.table || play->screen.app->settings.warn;
    game->assisted |= helped && !match_is_over(&game->match);
}

static void begin(Play *play) {
    play->view = (PlayView){.hint = hint_at_start(&play->saved.game, play->wanted_hint)};
    settle(play);
}

static void start_sequel(Play *play, Sequel sequel) {
    App *app = play->screen.app;
    const Game *game = &play->saved.game;
    const bool kept = play->saved.on_disk && !match_is_over(&game->match) && !play->saved.given;
    if (!saved_start_sequel(&play->saved, sequel, &app->notice))
        return;
    if (kept)
        app->notice = text_of(_("The game that you left is kept in the menu's Past games."));
    app->settings.setup.deal.seed = game->setup.deal.seed + 1;
    if (sequel == SEQUEL_NEXT_LEVEL) {
        app->settings.setup.deal.level = game->setup.deal.level;
        keep_setting(app, SETTING_LEVEL);
    }
    begin(play);
}

static void take(Play *play, End end) {
    Match *match = &play->saved.game.match;
    if (play->screen.app->settings.warn && review_throws_win(match, end))
        play->view.doubted = end;
    else
        match_take(match, end);
}

static void explore(Play *play, Span cell) {
    Game *game = &play->saved.game;
    game->assisted |= !match_is_over(&game->match);
    keep_game(play->screen.app, &play->saved);
    explore_open(play->screen.app, &game->match.table, VIEW_MARGIN, cell);
}

static void act(Screen *screen, int action) {
    Play *play = (Play *)screen;
    Game *game = &play->saved.game;
    const End doubted = play->view.doubted;
    play->view.doubted = 0;
    switch (action) {
    case PLAY_LEFT:
    case PLAY_RIGHT:
        take(play, action == PLAY_LEFT ? END_LEFT : END_RIGHT);
        break;
    case PLAY_INSIST:
        match_take(&game->match, doubted);
        break;
    case PLAY_RETHINK:
        break;
    case PLAY_SKIP:
        tick(screen);
        break;
    case PLAY_FIRST:
    case PLAY_SECOND:
        game_sit(game, action == PLAY_FIRST ? SEAT_FIRST : SEAT_SECOND);
        break;
    case PLAY_HINT:
        play->view.hint = play->wanted_hint = (play->view.hint + 1) % HINT_AUTO;
        break;
    case PLAY_PAR:
        play->view.par = !play->view.par;
        break;
    case PLAY_TABLE:
        play->view.table = !play->view.table;
        break;
    case PLAY_EXPLORE:
        explore(play, match_position(&game->match).span);
        break;
    case PLAY_REVIEW:
        review_open(screen->app, game);
        break;
    case PLAY_UNDO:
        saved_undo(&play->saved);
        break;
    case PLAY_REDO:
        match_redo(&game->match);
        break;
    case PLAY_SPLIT:
        game->setup.split_keys = !game->setup.split_keys;
        break;
    case PLAY_RETRY:
        saved_retry(&play->saved, report_retry_move(game));
        begin(play);
        break;
    default:
        start_sequel(play, (Sequel)(action - PLAY_SEQUEL));
    }
    settle(play);
}

static bool intercept(Screen *screen, const Event *event) {
    Play *play = (Play *)screen;
    const Game *game = &play->saved.game;
    if (event->kind == EVENT_PASTE)
        return true;
    const End end = game_awaits_human(game) ? board_end_clicked(&play->view.ends, event) : 0;
    const int action =
        end ? (end == END_LEFT ? PLAY_LEFT : PLAY_RIGHT) : app_action(screen->app, event);
    const bool takes = action == PLAY_LEFT || action == PLAY_RIGHT;
    play->fresh_position &= event->early;
    if (takes && play->fresh_position)
        return true; /* it was aimed at a position that had not been shown */
    Span cell;
    if (event->kind == EVENT_CLICK &&
        grid_cell_at(&play->view.grid, game->match.row.count, event->x, event->y, &cell)) {
        explore(play, cell);
        return true;
    }
    /* Any key ends the pause, unless it changes the game or leaves it. */
    const bool only_looks = action == PLAY_HINT || action == PLAY_TABLE;
    if (game_awaits_computer(game) && (action == ACTION_NONE || only_looks))
        act(screen, PLAY_SKIP);
    if (takes)
        act(screen, action);
    return takes || action == ACTION_NONE;
}

static bool shown(Screen *screen) {
    keep_game(screen->app, &((Play *)screen)->saved);
    return false;
}

static bool worth_keeping(const Screen *screen) {
    return !match_is_over(&((const Play *)screen)->saved.game.match);
}

static void release(Screen *screen) {
    game_free(&((Play *)screen)->saved.game);
}

void play_open(App *app, Saved *saved) {
    static const ScreenKind kind = {
        .keys = PLAY_KEYS,
        .about = N_(
            "Take turns to take a pile from either end; the larger total wins. A margin is your "
            "total minus the other's. Par is the margin that best play gets. Every move is saved."),
        .state = state,
        .draw = draw,
        .act = act,
        .intercept = intercept,
        .pause_ms = pause_ms,
        .tick = tick,
        .shown = shown,
        .worth_keeping = worth_keeping,
        .release = release};
    Play *play = app_push(app, &kind, sizeof *play);
    if (!play) {
        game_free(&saved->game);
        return;
    }
    play->saved = *saved;
    play->wanted_hint = app->settings.hint;
    app->settings.setup.deal.seed++;
    begin(play);
}
