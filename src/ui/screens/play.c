#include "ui/screens/play.h"

#include "base/lang.h"
#include "coach/hint.h"
#include "coach/report.h"
#include "ui/screens/explore.h"
#include "ui/screens/play_keys.h"
#include "ui/screens/play_view.h"

typedef struct {
    Screen screen;
    Game game;
    PlayView view;
    HintLevel wanted_hint;
    bool fresh_position; /* the computer has just moved, and no key has been pressed since */
} Play;

static unsigned state(const Screen *screen) {
    const Play *play = (const Play *)screen;
    return play_keys_state(&play->game, play->view.table);
}

static void draw(Screen *screen, Rect body, Header *header) {
    Play *play = (Play *)screen;
    play_view_draw(&play->view, &play->game, body, header);
}

static void tick(Screen *screen) {
    Play *play = (Play *)screen;
    match_play_computer(&play->game.match);
    play->fresh_position = screen->app->settings.delay_ms > 0;
}

static int pause_ms(const Screen *screen) {
    return game_awaits_computer(&((const Play *)screen)->game) ? screen->app->settings.delay_ms
                                                               : NO_TICK;
}

/* What every change leads to. */
static void settle(Play *play) {
    Game *game = &play->game;
    if (pause_ms(&play->screen) == 0)
        tick(&play->screen);
    if (!match_is_over(&game->match) && !game_awaits_seat(game))
        game->assisted |= play->view.hint != HINT_OFF;
    game->assisted |= play->view.table && !match_is_over(&game->match);
}

static void begin(Play *play) {
    play->view = (PlayView){.hint = hint_at_start(&play->game, play->wanted_hint)};
    settle(play);
}

static void deal_again(Play *play, bool next_level) {
    App *app = play->screen.app;
    Setup setup = play->game.setup;
    setup.deal.seed++;
    if (next_level) {
        setup.deal.level++;
        app->settings.setup.deal.level = setup.deal.level;
    }
    Game game;
    if (!game_init(&game, &setup, NULL, &app->notice))
        return;
    app->settings.setup.deal.seed = setup.deal.seed + 1;
    game_free(&play->game);
    play->game = game;
}

static void start_another(Play *play, int request) {
    Game *game = &play->game;
    if (request == PLAY_RETRY)
        game_retry(game, report_retry_move(game));
    else if (request == PLAY_REMATCH)
        game_restart(game, game->first_leg ? seat_other(game->seat) : game->seat);
    else if (request == PLAY_SWAP)
        game_restart(game, game->first_leg ? game->seat : seat_other(game->seat));
    else if (request != PLAY_RETURN_LEG)
        deal_again(play, request == PLAY_NEXT_LEVEL);
    else if (!game_start_return_leg(game))
        text_fail_memory(&play->screen.app->notice);
    begin(play);
}

static void explore(Play *play, Span cell) {
    play->game.assisted |= !match_is_over(&play->game.match);
    explore_open(play->screen.app, &play->game.match.table, VIEW_MARGIN, cell);
}

static void act(Screen *screen, int request) {
    Play *play = (Play *)screen;
    Game *game = &play->game;
    switch (request) {
    case PLAY_LEFT:
    case PLAY_RIGHT:
        match_take(&game->match, request == PLAY_LEFT ? END_LEFT : END_RIGHT);
        break;
    case PLAY_SKIP:
        tick(screen);
        break;
    case PLAY_FIRST:
    case PLAY_SECOND:
        game_sit(game, request == PLAY_FIRST ? SEAT_FIRST : SEAT_SECOND);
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
    case PLAY_UNDO:
        game_undo(game);
        break;
    case PLAY_REDO:
        match_redo(&game->match);
        break;
    case PLAY_SPLIT:
        game->setup.split_keys = !game->setup.split_keys;
        break;
    default:
        start_another(play, request);
    }
    settle(play);
}

static int request_of(const Play *play, const Event *event) {
    if (event->kind == EVENT_KEY) {
        const KeyMap keys = app_keys(play->screen.app);
        return keymap_request(&keys, event->key);
    }
    const End end = board_end_at(&play->view.ends, event->x, event->y);
    if (!end || !game_awaits_human(&play->game))
        return REQUEST_NONE;
    return end == END_LEFT ? PLAY_LEFT : PLAY_RIGHT;
}

static bool intercept(Screen *screen, const Event *event) {
    Play *play = (Play *)screen;
    if (event->kind == EVENT_PASTE)
        return true;
    int request = request_of(play, event);
    const bool takes = request == PLAY_LEFT || request == PLAY_RIGHT;
    play->fresh_position &= event->early;
    if (takes && play->fresh_position)
        return true; /* it was aimed at a position that had not been shown */
    Span cell;
    if (event->kind == EVENT_CLICK &&
        grid_cell_at(&play->view.grid, play->game.match.row.count, event->x, event->y, &cell)) {
        explore(play, cell);
        return true;
    }
    /* Any key ends the pause, unless it changes the game or leaves it. */
    const bool only_looks = request == PLAY_HINT || request == PLAY_TABLE;
    if (game_awaits_computer(&play->game) && (request == REQUEST_NONE || only_looks))
        act(screen, PLAY_SKIP);
    if (takes)
        act(screen, request);
    return takes || request == REQUEST_NONE;
}

static bool worth_keeping(const Screen *screen) {
    return !match_is_over(&((const Play *)screen)->game.match);
}

static void release(Screen *screen) {
    game_free(&((Play *)screen)->game);
}

void play_open(App *app, Game *game) {
    static const ScreenKind kind = {
        .keys = PLAY_KEYS,
        .about = N_("Take turns to take a pile from either end; the larger total wins. A margin is "
                    "your total less the other's. Par is the margin that best play gets."),
        .state = state,
        .draw = draw,
        .act = act,
        .intercept = intercept,
        .pause_ms = pause_ms,
        .tick = tick,
        .worth_keeping = worth_keeping,
        .release = release};
    Play *play = app_push(app, &kind, sizeof *play);
    if (!play) {
        game_free(game);
        return;
    }
    play->game = *game;
    play->wanted_hint = app->settings.hint;
    app->settings.setup.deal.seed++;
    begin(play);
}

void play_start(App *app, const Setup *setup, const Row *row) {
    Game game;
    if (game_init(&game, setup, row, &app->notice))
        play_open(app, &game);
}
