#include "ui/screens/puzzle.h"

#include "base/date.h"
#include "base/lang.h"
#include "coach/ladder.h"
#include "coach/puzzle.h"
#include "ui/keep.h"
#include "ui/screens/explore.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"

typedef struct {
    Screen screen;
    Saved saved;
    BoardEnds ends;
    Text streak; /* found once a daily puzzle's result is saved */
} PuzzleScreen;

enum { LEFT = ACTION_OWN, RIGHT, FIRST, SECOND, SKIP, NEXT, AGAIN, EXPLORE };
enum {
    TO_MOVE = STATE_OWN,
    TO_SIT = STATE_OWN << 1,
    WAITING = STATE_OWN << 2,
    DONE = STATE_OWN << 3
};

static const Binding KEYS[] = {
    {LEFT, {K_LEFT, 'l', 'a'}, N_("take"), N_("Take the left pile, or click it"), TO_MOVE, 0},
    {RIGHT, {K_RIGHT, 'r', 'd'}, N_("take"), N_("Take the right pile, or click it"), TO_MOVE, 0},
    {FIRST, {'1', 'f'}, N_("move first"), N_("Take the first seat"), TO_SIT, 0},
    {SECOND, {'2', 's'}, N_("move second"), N_("Take the second seat"), TO_SIT, 0},
    {SKIP, {' '}, N_("skip"), N_("End the computer's pause"), WAITING, 0},
    {NEXT, {K_ENTER, 'n'}, N_("next puzzle"), N_("Go on to the next puzzle"), DONE, 0},
    {AGAIN, {'m'}, N_("again"), N_("Try this puzzle again; it no longer counts"), DONE, 0},
    {EXPLORE,
     {K_TAB, 't'},
     N_("table"),
     N_("Go into the table, where each cell is explained"),
     DONE,
     0},
    {0},
};

static unsigned state(const Screen *screen) {
    const Game *game = &((const PuzzleScreen *)screen)->saved.game;
    if (puzzle_state(game) != PUZZLE_OPEN)
        return DONE;
    return game_awaits_seat(game) ? TO_SIT : game_awaits_computer(game) ? WAITING : TO_MOVE;
}

static void draw(Screen *screen, Rect body, Header *header) {
    PuzzleScreen *self = (PuzzleScreen *)screen;
    const Game *game = &self->saved.game;
    header->status = puzzle_title(game);
    BoardView board = score_place_game(game, game->match.made, &body);
    board.mark_ends = state(screen) == TO_MOVE;
    Notes notes = {0};
    puzzle_notes(game, &notes);
    notes_add(&notes, NULL, TONE_PLAIN, "%s", self->streak.s);
    panel_place(&notes, &body, 4, 2);
    self->ends = board_draw(&board, body);
}

static int pause_ms(const Screen *screen) {
    return state(screen) == WAITING ? screen->app->settings.delay_ms : NO_TICK;
}

static void tick(Screen *screen) {
    match_play_computer(&((PuzzleScreen *)screen)->saved.game.match);
}

static void act(Screen *screen, int action) {
    PuzzleScreen *self = (PuzzleScreen *)screen;
    Game *game = &self->saved.game;
    self->streak.s[0] = '\0';
    if (action == LEFT || action == RIGHT) {
        match_take(&game->match, action == LEFT ? END_LEFT : END_RIGHT);
    } else if (action == FIRST || action == SECOND) {
        game_sit(game, action == FIRST ? SEAT_FIRST : SEAT_SECOND);
    } else if (action == NEXT) {
        App *app = screen->app;
        ladder_go_on(&self->saved, ++app->settings.setup.deal.seed, keep_listener(app),
                     &app->notice);
    } else if (action == AGAIN) {
        puzzle_restart(game);
        saved_detach(&self->saved);
    } else if (action == EXPLORE) {
        explore_open(screen->app, &game->match.table, VIEW_MARGIN, row_span(&game->match.row));
    }
    if (action == SKIP || pause_ms(screen) == 0)
        tick(screen);
}

static bool intercept(Screen *screen, const Event *event) {
    const End end = board_end_clicked(&((PuzzleScreen *)screen)->ends, event);
    const int action = end && state(screen) == TO_MOVE ? (end == END_LEFT ? LEFT : RIGHT)
                                                       : app_action(screen->app, event);
    if (action == ACTION_NONE && state(screen) == WAITING && event->kind != EVENT_PASTE)
        act(screen, SKIP);
    if (action != LEFT && action != RIGHT)
        return action == ACTION_NONE;
    /* A key typed ahead was aimed at a position that had not been shown. */
    if (!event->early || screen->app->settings.delay_ms == 0 ||
        ((PuzzleScreen *)screen)->saved.game.match.made == 0)
        act(screen, action);
    return true;
}

static bool shown(Screen *screen) {
    PuzzleScreen *self = (PuzzleScreen *)screen;
    keep_game(screen->app, &self->saved);
    if (!self->saved.game.puzzle.daily || state(screen) != DONE || self->streak.s[0])
        return false;
    const Ladder ladder = ladder_read(date_today(), NO_DAY, keep_listener(screen->app));
    self->streak = ladder_streak_text(&ladder);
    return true;
}

static void release(Screen *screen) {
    game_free(&((PuzzleScreen *)screen)->saved.game);
}

void puzzle_open(App *app, Saved *saved) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("Puzzles get harder as you solve them, and easier after a miss. The daily "
                    "puzzle is the same for everyone; only your first try counts for the streak."),
        .state = state,
        .draw = draw,
        .act = act,
        .intercept = intercept,
        .pause_ms = pause_ms,
        .tick = tick,
        .shown = shown,
        .release = release};
    PuzzleScreen *self = app_push(app, &kind, sizeof *self);
    if (self)
        self->saved = *saved;
    else
        game_free(&saved->game);
}

void puzzle_start(App *app, int day) {
    Saved saved;
    if (ladder_next(&saved, day, app->settings.setup.deal.seed++, keep_listener(app), &app->notice))
        puzzle_open(app, &saved);
}
