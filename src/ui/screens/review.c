#include "ui/screens/review.h"

#include "coach/critique.h"
#include "coach/report.h"
#include "referee/sequel.h"
#include "ui/screens/demo.h"
#include "ui/screens/drill.h"
#include "ui/screens/explore.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"
#include "ui/widgets/stepper.h"

/* Step 0 sums up; step k shows move k about to be made; the last shows where the game stopped. */
typedef struct {
    Screen screen;
    const Game *game;
    Record owned; /* all zeros if the game is borrowed */
    Stepper stepper;
    int64_t finishes[TABLE_LIMIT + 1], losses[TABLE_LIMIT + 1]; /* after each move */
} Review;

enum { RETRY = ACTION_OWN, PLAY_ON, EXPLORE, EDIT };
enum { HAS_MISTAKES = STATE_OWN, CAN_PLAY_ON = STATE_OWN << 1 };
enum { STEP_MS = 2400 };

static const Binding KEYS[] = {
    STEPPER_BINDINGS(N_("Jump to the previous mistake"), N_("Jump to the next mistake")),
    {RETRY,
     {'x'},
     N_("retry mistakes"),
     N_("Try each mistake again, with the values hidden"),
     HAS_MISTAKES,
     0},
    {PLAY_ON,
     {'p', K_ENTER},
     N_("play on"),
     N_("Play on from this position, as a new game"),
     CAN_PLAY_ON,
     0},
    {EXPLORE, {K_TAB}, NULL, N_("Go into the table, where each cell is explained"), 0, 0},
    {EDIT, {'e'}, NULL, N_("Edit the row, and watch a demo of it"), 0, 0},
    {0},
};

static int moves_shown(const Review *review) {
    return max_int(review->stepper.at - 1, 0);
}

static Position position_of(const Review *review) {
    const Match *match = &review->game->match;
    return position_after(&match->row, match->moves, moves_shown(review));
}

static unsigned state(const Screen *screen) {
    const Review *review = (const Review *)screen;
    const Match *match = &review->game->match;
    return stepper_state(&review->stepper) |
           (review_mistake_count(review->game) > 0 ? HAS_MISTAKES : 0) |
           (moves_shown(review) < match->row.count ? CAN_PLAY_ON : 0);
}

static bool starts_section(const void *review, int step) {
    return ((const Review *)review)->losses[step] > 0;
}

static Seat viewer_of(const Game *game) {
    return game_awaits_seat(game) ? SEAT_FIRST : game->seat;
}

static void place_graph(const Review *review, Rect *body) {
    const Game *game = review->game;
    const Seat viewer = viewer_of(game);
    if (body->height < 6)
        return;

    Rect area = rect_cut_bottom(body, clamp_int(body->height * 3 / 5, 4, 12));
    rect_cut_bottom(body, body->height > 4);
    if (area.height > 4) {
        draw_centered(
            rect_cut_top(&area, 1), 0, STYLE_QUIET,
            game->mode == MODE_HOTSEAT
                ? text_format(_("Best finish for %s, move by move"), game_name(game, viewer)).s
                : _("Your best finish, move by move"));
    }
    graph_draw(&(GraphView){.values = review->finishes,
                            .count = game->match.made + 1,
                            .current = min_int(review->stepper.at, game->match.made),
                            .losses = review->losses,
                            .losses_label = _("loss")},
               area);
}

static Text place_of(const Review *review) {
    const int at = review->stepper.at;
    const int made = review->game->match.made;
    if (at == 0)
        return text_of(_("summary"));
    return at > made ? text_of(_("the end")) : text_format(_("move %d of %d"), at, made);
}

static void draw(Screen *screen, Rect body, Header *header) {
    const Review *review = (Review *)screen;
    const Game *game = review->game;
    const Match *match = &game->match;
    const int at = review->stepper.at;
    const bool on_move = at > 0 && at <= match->made;
    header->title = text_of(_("REVIEW"));
    header->status = text_format("%s · %s%s", report_title(game).s,
                                 stepper_pace(&review->stepper).s, place_of(review).s);

    BoardView board = score_place_game(game, moves_shown(review), &body);
    Notes notes = {0};
    if (on_move) {
        board.next = (End)match->moves[at - 1];
        const Judgement judgement = review_judge(match, position_of(review), board.next);
        board.next_is_mistake = judgement.loss > 0;
        critique_move(game, &judgement, &notes);
    } else {
        critique_summary(game, &notes);
    }

    panel_place(&notes, &body, game->mode == MODE_HOTSEAT ? 4 : 3, 2);
    place_graph(review, &body);
    board_draw(&board, body);
}

static void play_on(const Review *review) {
    App *app = review->screen.app;
    Saved saved;
    if (sequel_branch(&saved, app->visit, review->game, moves_shown(review), &app->notice))
        app->open_game(app, &saved);
}

static void act(Screen *screen, int action) {
    Review *review = (Review *)screen;
    const Match *match = &review->game->match;
    if (stepper_act(&review->stepper, action))
        return;

    if (action == RETRY)
        drill_open(screen->app, review->game);
    else if (action == PLAY_ON)
        play_on(review);
    else if (action == EXPLORE)
        explore_open_game(screen->app, review->game, position_of(review).span);
    else
        demo_open_editing(screen->app, &match->table);
}

static int pause_ms(const Screen *screen) {
    return stepper_pause_ms(&((const Review *)screen)->stepper, STEP_MS);
}

static void tick(Screen *screen) {
    stepper_tick(&((Review *)screen)->stepper);
}

static void release(Screen *screen) {
    record_free(&((Review *)screen)->owned);
}

static Review *push(App *app) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("The graph is the final margin with best play from each position, so it moves "
                    "only at a mistake. A move's loss is how much worse it is than the best. "
                    "Accuracy leaves out forced and tied moves."),
        .state = state,
        .draw = draw,
        .act = act,
        .pause_ms = pause_ms,
        .tick = tick,
        .release = release};
    return app_push(app, &kind, sizeof(Review));
}

static void study(Review *review, const Game *game) {
    const Seat viewer = viewer_of(game);
    review->game = game;
    review->stepper = (Stepper){
        .last = game->match.made + 1, .starts_section = starts_section, .context = review};

    review->finishes[0] = match_par(&game->match, viewer);
    for (Judgement judgement = REVIEW_START; review_next(&game->match, &judgement);) {
        review->losses[judgement.move + 1] = judgement.loss;
        review->finishes[judgement.move + 1] =
            review->finishes[judgement.move] +
            (judgement.before.turn == viewer ? -judgement.loss : judgement.loss);
    }
}

void review_open(App *app, const Game *game) {
    Review *review = push(app);
    if (review)
        study(review, game);
}

void review_open_owned(App *app, Record *record) {
    Review *review = match_solve(&record->game.match, &app->notice) ? push(app) : NULL;
    if (!review) {
        record_free(record);
        return;
    }

    review->owned = *record;
    study(review, &review->owned.game);
}
