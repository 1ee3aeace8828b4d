#include "ui/screens/play.h"

#include "game/hotseat.h"
#include "ui/screens/explore.h"
#include "ui/screens/play_keys.h"
#include "ui/screens/play_view.h"
#include "ui/screens/review.h"
#include "ui/widgets/overlay.h"

/* The screen of a game or a puzzle. */
typedef struct {
    Screen screen;
    Referee referee;
    PlayView view;
    int flown_ms;        /* of the computer's pause */
    bool fresh_position; /* the computer has just moved, and no key has been pressed since */
    bool guards_result;  /* from an Enter that was meant to take piles */
} Play;

enum { GUARD_MS = 500 };

static const Referee *referee_of(const Screen *screen) {
    return &((const Play *)screen)->referee;
}

static unsigned state(const Screen *screen) {
    return play_keys_state(referee_of(screen));
}

static bool allows(const Screen *screen, int action) {
    if (action == PRICE_DOWN || action == PRICE_UP)
        action = ASK(BID);
    if (action == MARK_FEWER || action == MARK_MORE)
        action = ASK(MARK);
    return action < ACTION_REQUEST || referee_allows(referee_of(screen), action_request(action));
}

static void draw(Screen *screen, Rect body, Header *header) {
    Play *play = (Play *)screen;
    const KeyMap keys = app_keys(screen->app);
    const Binding *enter = keymap_find(&keys, K_ENTER);
    const char *next = enter && enter->footer ? _(enter->footer) : "";
    play_view_draw(&play->view, &play->referee, next, body, header);
}

static Size stage(const Screen *screen) {
    const Referee *referee = referee_of(screen);
    return app_stage_for_row(referee_game(referee)->match.row.count, referee->shows_table);
}

static int delay_ms(const Screen *screen) {
    return screen->app->visit->settings.delay_ms;
}

static int pause_ms(const Screen *screen) {
    const Play *play = (const Play *)screen;
    if (play->view.flight.step > 0)
        return play->view.flight.step_ms;
    if (play->guards_result)
        return GUARD_MS;
    return referee_allows(&play->referee, REQUEST_REPLY) ? delay_ms(screen) - play->flown_ms
                                                         : NO_TICK;
}

static Ruling perform(Play *play, Request request) {
    play->referee.offer = play_price_value(play->view.price);
    const Ruling ruling = referee_perform(&play->referee, request);
    const bool flies = ruling == RULING_MOVED && !referee_is_decided(&play->referee);
    if (flies)
        play->view.flight = flight_start(delay_ms(&play->screen));
    if (ruling == RULING_BEGUN || ruling == RULING_PRICED)
        play->view.price = (PriceEntry){0};
    play->flown_ms = 0;

    const bool enter_takes =
        !variant_takes_ends(match_variant(&referee_game(&play->referee)->match));
    play->guards_result =
        ruling == RULING_MOVED && !flies && enter_takes && delay_ms(&play->screen) > 0;
    return ruling;
}

static void reply(Play *play) {
    perform(play, REQUEST_REPLY);
    play->fresh_position = delay_ms(&play->screen) > 0;
}

static void tick(Screen *screen) {
    Play *play = (Play *)screen;
    if (play->guards_result) {
        play->guards_result = false;
        return;
    }
    if (play->view.flight.step == 0) {
        reply(play);
        return;
    }
    play->flown_ms = flight_tick(&play->view.flight);
    play->fresh_position = false; /* it has been shown by now */
}

static void interrupt(Screen *screen) {
    ((Play *)screen)->view.flight = (Flight){0};
}

/* With no pause, the reply belongs in the same frame as the move. */
static void reply_if_instant(Screen *screen) {
    if (delay_ms(screen) == 0)
        referee_perform(&((Play *)screen)->referee, REQUEST_REPLY);
}

static void explore(Play *play, Span cell) {
    if (referee_perform(&play->referee, REQUEST_EXPLORE) == RULING_REFUSED)
        return;
    referee_settle(&play->referee); /* this screen will not be shown for a while */
    explore_open_game(play->screen.app, referee_game(&play->referee), cell);
}

static bool mark(Play *play, int count) {
    play->referee.offer = count;
    return referee_perform(&play->referee, REQUEST_MARK) == RULING_DONE;
}

static void act(Screen *screen, int action) {
    Play *play = (Play *)screen;
    const Game *game = referee_game(&play->referee);
    const Request request = action_request(action);

    if (action == PRICE_DOWN || action == PRICE_UP)
        play_price_step(&play->view.price, action == PRICE_UP ? 1 : -1);
    else if (action == MARK_FEWER || action == MARK_MORE)
        mark(play, max_int(1, play->referee.marked + (action == MARK_MORE ? 1 : -1)));
    else if (request == REQUEST_REPLY)
        reply(play);
    else if (request == REQUEST_EXPLORE && game->mode == MODE_PUZZLE)
        explore(play, row_span(&game->match.row));
    else if (request == REQUEST_EXPLORE)
        explore(play, match_cell(&game->match));
    else if (perform(play, request) == RULING_DONE && request == REQUEST_REVIEW)
        review_open(screen->app, game);
    reply_if_instant(screen);
}

/* The action of a key, or of a click on an end that can be taken. */
static int action_of(const Play *play, const Event *event) {
    if (event->kind == EVENT_CLICK && rect_holds(play->view.next_key, event->x, event->y))
        return app_action(play->screen.app, &(Event){.kind = EVENT_KEY, .key = K_ENTER});

    const End end = board_end_clicked(&play->view.ends, event);
    if (!end || !referee_allows(&play->referee, REQUEST_LEFT))
        return app_action(play->screen.app, event);
    return end == END_LEFT ? ASK(LEFT) : ASK(RIGHT);
}

static bool intercept(Screen *screen, const Event *event) {
    Play *play = (Play *)screen;
    if (event->kind == EVENT_PASTE)
        return true;

    const int action = action_of(play, event);
    const bool may_be_price = event->kind == EVENT_KEY && action == ACTION_NONE &&
                              referee_allows(&play->referee, REQUEST_BID);
    if (may_be_price && play_price_type(&play->view.price, event->key))
        return true;

    const Match *match = &referee_game(&play->referee)->match;
    const bool marks = referee_allows(&play->referee, REQUEST_MARK);
    const int count = marks ? board_count_named(&play->view.ends, match_live(match), event) : 0;
    const bool takes = action == ASK(LEFT) || action == ASK(RIGHT) || action == ASK(TAKE) ||
                       (count > 0 && event->kind == EVENT_CLICK);
    play->fresh_position &= event->early;
    if (takes && play->fresh_position)
        return true; /* it was aimed at a position that had not been shown */
    if (play->guards_result && event->kind == EVENT_KEY &&
        (event->key == K_ENTER || event->key == 's'))
        return true;

    if (count > 0) {
        if (mark(play, count) && takes)
            act(screen, ASK(TAKE));
        return true;
    }

    if (overlay_click(&play->referee.aids, &play->view.ends, event)) {
        act(screen, ASK(FUSE_NAMED));
        return true;
    }

    Span cell;
    if (event->kind == EVENT_CLICK &&
        grid_cell_at(&play->view.grid, &match->table, event->x, event->y, &cell)) {
        explore(play, cell);
        return true;
    }

    /* Any key ends the pause, unless it changes the game or leaves it. */
    const bool only_looks = action == ACTION_NONE || action == ASK(HINT) || action == ASK(TABLE) ||
                            action == ASK(COLOURS) || action == ASK(BLOCKS);
    const bool ends_pause = only_looks && referee_allows(&play->referee, REQUEST_REPLY);
    if (ends_pause)
        reply(play);
    const bool acts = takes || (event->kind == EVENT_CLICK && action != ACTION_NONE);
    if (acts)
        act(screen, action);
    return acts || (ends_pause && action == ACTION_NONE);
}

static bool shown(Screen *screen) {
    return referee_settle(&((Play *)screen)->referee);
}

/* Not once its record has been played on from elsewhere, as through Past games. */
static bool worth_keeping(const Screen *screen) {
    const Referee *referee = referee_of(screen);
    return referee_game(referee)->mode != MODE_PUZZLE &&
           !hotseat_is_finished(referee_game(referee)) && saved_is_current(&referee->saved);
}

static void release(Screen *screen) {
    referee_free(&((Play *)screen)->referee);
}

#define PLAY_KIND(about_text)                                                                      \
    {                                                                                              \
        .keys = PLAY_KEYS, .about = (about_text), .state = state, .allows = allows, .draw = draw,  \
        .stage = stage, .interrupt = interrupt, .act = act, .intercept = intercept,                \
        .pause_ms = pause_ms, .tick = tick, .shown = shown, .worth_keeping = worth_keeping,        \
        .release = release                                                                         \
    }

void play_open(App *app, Saved *saved, Opening opening) {
    static const ScreenKind game_kind = PLAY_KIND(
        N_("Take turns to take a pile from either end; the larger total wins. A margin is your "
           "total minus the other's. Par is the margin that best play gets. Every move is saved."));
    static const ScreenKind puzzle_kind =
        PLAY_KIND(N_("Puzzles get harder as you solve them, and easier after a miss. The daily "
                     "puzzle is the same for everyone; only your first try counts for the streak. "
                     "A run ends at its third miss, and can be left at any time."));

    const bool is_puzzle = saved->record.game.mode == MODE_PUZZLE;
    Play *play = app_push(app, is_puzzle ? &puzzle_kind : &game_kind, sizeof *play);
    if (!play) {
        saved_free(saved);
        return;
    }
    if (!referee_init(&play->referee, app->visit, saved, opening, &app->notice)) {
        app_discard(app);
        return;
    }

    const Match *match = &referee_game(&play->referee)->match;
    if (!rules_are_classic(match->rules))
        play->screen.about = match_variant(match)->rules;
    reply_if_instant(&play->screen);
}
