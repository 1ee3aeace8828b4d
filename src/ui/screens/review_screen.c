/* The review: it steps through a finished game with the coach's comments, and lets the player try
 * other moves. What is said and what can be tried belong to session/game_review.h, which plain mode
 * shares. This file adds the keys, the board, and a graph of the result after each move. */

#include "coach/commentary.h"
#include "game/hotseat.h"
#include "session/game_review.h"
#include "session/next_game.h"
#include "ui/screens/screens.h"

/* ---- The graph: the final margin after each move, as a line about the level of a draw ---- */

/* A slot is the columns for one move. Narrow ones are not numbered. */
enum { WIDEST_SLOT = 7, NUMBERED_SLOT = 3 };

/* What to draw, and then where. */
typedef struct {
    const int64_t *values; /* at least one; value k is after move k */
    int count;
    int current;      /* the value to pick out */
    const char *zero; /* what 0 is called */

    Rect area;
    int64_t highest, lowest; /* the range, which always holds 0 */
    int above, below;        /* the lines on each side of 0 */
} Plot;

static void choose_scale(Plot *plot, int lines) {
    for (int k = 0; k < plot->count; k++) {
        plot->highest = max_i64(plot->highest, plot->values[k]);
        plot->lowest = min_i64(plot->lowest, plot->values[k]);
    }

    const int64_t range = plot->highest - plot->lowest;
    const int share = range ? (int)((lines * -plot->lowest + range / 2) / range) : lines / 2;
    plot->below = clamp_int(share, plot->lowest < 0, lines - (plot->highest > 0));
    plot->above = lines - plot->below;
}

/* Only 0 lies on the axis. */
static int line_of(const Plot *plot, int64_t value) {
    assert(value >= plot->lowest && value <= plot->highest);
    if (value > 0)
        return plot->above - (int)max_i64(1, value * plot->above / plot->highest);
    if (value < 0)
        return plot->above + (int)max_i64(1, value * plot->below / plot->lowest);
    return plot->above;
}

static Style style_of(int64_t value) {
    if (value == 0)
        return STYLE_STRONG;
    return value > 0 ? STYLE_FIRST : STYLE_SECOND;
}

static void draw_scale(const Plot *plot, Rect gutter) {
    if (plot->highest > 0)
        draw_right(gutter, 0, STYLE_QUIET, SIGNED(plot->highest));
    if (plot->lowest < 0)
        draw_right(gutter, gutter.height - 1, STYLE_QUIET, NUM(plot->lowest));
    draw_right(gutter, plot->above, STYLE_PLAIN, plot->zero);

    draw_fill(plot->area, plot->above, STYLE_QUIET, "·");
}

/* One move: the drop or the rise in its first column, and then the level that it leaves. */
static void draw_move(const Plot *plot, int x, int width, int64_t before, int64_t after) {
    const int from = line_of(plot, before);
    const int to = line_of(plot, after);
    for (int line = min_int(from, to); line <= max_int(from, to); line++) {
        const char *glyph = from == to ? "─" : "│";
        if (from != to && line == from)
            glyph = to > from ? "┐" : "┘";
        else if (from != to && line == to)
            glyph = to > from ? "└" : "┌";
        draw_text(plot->area, x, line, style_of(line == from ? before : after), glyph);
    }

    for (int column = x + 1; column < x + width; column++)
        draw_text(plot->area, column, to, style_of(after), "─");
}

/* Where there are more values than columns, a column stands for several. */
static void graph_draw(Plot plot, Rect area) {
    Rect ticks = rect_cut_bottom(&area, 1);
    choose_scale(&plot, area.height - 1);
    const int numbers = max_int(utf8_width(SIGNED(plot.highest)), utf8_width(NUM(plot.lowest)));
    const int gutter = max_int(numbers, utf8_width(plot.zero)) + 1;
    const int points = clamp_int(area.width - gutter, 1, plot.count);
    const int slot = clamp_int((area.width - gutter) / points, 1, WIDEST_SLOT);

    area = rect_inset(area, max_int(0, area.width - gutter - points * slot) / 2);
    plot.area = (Rect){area.x + gutter, area.y, points * slot, area.height};
    draw_scale(&plot, (Rect){area.x, area.y, gutter - 1, area.height});

    for (int point = 0; point < points; point++) {
        const int first = point * plot.count / points;
        const int last = (point + 1) * plot.count / points - 1;
        const int64_t before = plot.values[max_int(first - 1, 0)];
        const int64_t after = plot.values[last];
        const int x = point * slot;
        draw_move(&plot, x, slot, before, after);

        const int indent = slot - 1 - utf8_width(SIGNED(after));
        if ((point == 0 || after != before) && indent > 0)
            draw_text(plot.area, x + indent, line_of(&plot, after), STYLE_STRONG, SIGNED(after));

        const bool is_current = plot.current >= first && plot.current <= last;
        if (is_current)
            draw_text(plot.area, x + slot - 1, line_of(&plot, after), STYLE_TITLE, "●");

        ticks = (Rect){plot.area.x + x, ticks.y, slot, ticks.height};
        if (slot >= NUMBERED_SLOT && last > 0 && utf8_width(NUM(last)) < slot)
            draw_right(ticks, 0, is_current ? STYLE_CURRENT : STYLE_QUIET, NUM(last));
    }
}

/* ---- The screen ---- */

typedef struct {
    Stepper stepper;
    GameReview review;
    BoardLayout layout;
    int64_t margins[TABLE_LIMIT + 1]; /* the viewer's final one, with best play after each move */
} ReviewScreen;

enum { RETRY = ACTION_OWN, PLAY_ON, EXPLORE, EDIT, ROW_BEFORE, ROW_AFTER };
enum { TRYING = STATE_OWN };
enum { STEP_MS = 2400, LINE_LABELS_WIDTH = 34, MOVE_WIDTH = 4, LEAST_GRAPH = 4, TALLEST_GRAPH = 9 };

static const char TRY_COUNT[] = N_("Try so many piles for whoever is to move, or click the last");

// clang-format off
static const Binding KEYS[] = {
    FUSING_BINDINGS,
    {ROW_BEFORE, {K_UP}, N_("rows"), N_("Go to the match's row before"), 0, 0},
    {ROW_AFTER, {K_DOWN}, N_("rows"), N_("Go to the match's next row"), 0, 0},
    {STEP_PLAY, {' '}, NULL, N_("Play by itself"), 0, STATE_PLAYING},
    STEPPER_BINDINGS(N_("Jump to the previous mistake"), N_("Jump to the next mistake")),
    STEPPER_PAGE_BINDINGS,
    {ACTION_FOR(LEFT), {'l'}, N_("try"), N_("Try the left pile for whoever is to move, or click it"), 0, 0},
    {ACTION_FOR(RIGHT), {'r'}, N_("try"), N_("Try the right pile"), 0, 0},
    {ACTION_FOR(TAKE), {'1'}, N_("try"), TRY_COUNT, 0, 0},
    {ACTION_FOR(TAKE), {'2'}, N_("try"), TRY_COUNT, 0, 0},
    {ACTION_FOR(TAKE), {'3'}, N_("try"), TRY_COUNT, 0, 0},
    {ACTION_FOR(UNDO), {'u'}, N_("undo"), N_("Take back a move that was tried"), 0, 0},
    {RETRY, {'x'}, N_("retry"),
     N_("Play the row out again from each mistake"), ALWAYS_LIVE, TRYING | STATE_FUSING},
    {PLAY_ON, {'p', K_ENTER}, NULL, N_("Play on from this position, as a new game"), 0, 0},
    AID_BINDINGS(0, 0),
    {EXPLORE, {'t', K_TAB}, N_("table"), EXPLORE_HELP, ALWAYS_LIVE, STATE_FUSING},
    {EDIT, {'e'}, NULL, N_("Edit the row, and watch a demo of it"), 0, 0},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Go back"), 0, 0},
    {0},
};
// clang-format on

static unsigned state(const Screen *screen) {
    const ReviewScreen *self = (const ReviewScreen *)screen;
    return stepper_state(screen) | (game_review_is_trying(&self->review) ? TRYING : 0) |
           (game_review_allows(&self->review, REQUEST_FUSE) ? STATE_FUSING : 0);
}

static bool allows(const Screen *screen, int action) {
    const GameReview *review = &((const ReviewScreen *)screen)->review;
    if (action >= ACTION_REQUEST)
        return game_review_allows(review, action_request(action));
    if (action == ROW_BEFORE || action == ROW_AFTER)
        return review->whole->match.earlier_count > 0;
    if (action == RETRY)
        return game_review_allows(review, REQUEST_MISTAKES);
    return action != PLAY_ON || !round_is_over(&review->shown.round);
}

/* The margin changes only at a mistake. */
static bool is_mistake(const Screen *screen, int step) {
    const ReviewScreen *self = (const ReviewScreen *)screen;
    return step <= self->review.game.round.made && self->margins[step] != self->margins[step - 1];
}

static void show(Screen *screen, int from) {
    (void)from;
    ReviewScreen *self = (ReviewScreen *)screen;
    game_review_go(&self->review, self->stepper.at);
}

static void place_graph(const ReviewScreen *self, int board_lines, Rect *body) {
    const Game *game = &self->review.game;
    const int spare = body->height - board_lines;
    if (spare < LEAST_GRAPH)
        return;

    Rect area = rect_cut_bottom(body, clamp_int(spare * 2 / 3, LEAST_GRAPH, TALLEST_GRAPH));
    rect_cut_bottom(body, body->height > board_lines + 2);
    Text caption = text_of(_("Your final margin with best play, move by move"));
    if (game->mode == MODE_HOTSEAT)
        caption = text_format(_("%s's final margin with best play, move by move"),
                              game_name(game, self->review.shown.seat));
    if (area.height > LEAST_GRAPH + (game->mode != MODE_HOTSEAT))
        draw_centered(rect_cut_top(&area, 1), 0, STYLE_QUIET, caption.s);

    graph_draw((Plot){.values = self->margins,
                      .count = game->round.made + 1,
                      .current = min_int(self->stepper.at, game->round.made),
                      .zero = game->round.rules == RULES_486 ? _("tie") : _("draw")},
               area);
}

static Text step_text(const ReviewScreen *self) {
    const int at = self->stepper.at;
    const int made = self->review.game.round.made;
    if (game_review_is_trying(&self->review))
        return text_of(_("trying moves"));
    if (at == 0)
        return text_of(_("summary"));
    return at > made ? text_of(_("the end")) : text_format(_("move %d of %d"), at, made);
}

static void draw(Screen *screen, Rect body, Header *header) {
    ReviewScreen *self = (ReviewScreen *)screen;
    const GameReview *review = &self->review;
    header->title = text_of(_("REVIEW"));
    header->status = text_format("%s · %s%s", commentary_title(&review->game).s,
                                 stepper_speed_text(&self->stepper).s, step_text(self).s);

    BoardView board = score_draw_game(&review->shown, &body);
    board.mark_ends = game_review_is_trying(review);
    Judgement judgement;
    if (!game_review_is_trying(review) && game_review_judge(review, &judgement)) {
        board.next = judgement.played;
        board.next_is_mistake = judgement.loss > 0;
    }

    Proof proof;
    board_show_aids(&board, &review->aids, &proof, game_review_proof(review, &proof));
    const int board_lines = board_least_height(&board);

    /* The lines of moves are the first to go in a small window. */
    Notes notes = {0};
    game_review_notes(review, (body.width - LINE_LABELS_WIDTH) / MOVE_WIDTH, false, &notes);
    if (panel_height(&notes, body.width) > body.height - board_lines) {
        notes.count = 0;
        game_review_notes(review, 0, false, &notes);
    }
    panel_draw_at_bottom(&notes, &body, body.height > 16 ? 6 : 0, board_lines);

    place_graph(self, board_lines, &body);
    self->layout = board_draw(&board, board_widen(body));
}

/* Goes to a round of a match, or else to the game. Closes the screen if there is no memory. */
static void start_review(ReviewScreen *self, const Game *whole, int index) {
    static const StepperKind steps = {STEP_MS, is_mistake, show};
    App *app = self->stepper.screen.app;
    game_review_free(&self->review);
    index = clamp_int(index, 0, whole->match.earlier_count);
    if (!game_review_init(&self->review, whole, index, app->notice)) {
        app_pop(app);
        return;
    }

    const Game *game = &self->review.game;
    if (!variant_takes_ends(round_variant(&game->round)))
        self->stepper.screen.about =
            N_("Every figure is the final result with best play from there on, so the graph moves "
               "only at a mistake. A line of moves counts the piles that each takes. Accuracy "
               "leaves out forced and tied moves.");
    stepper_start(&self->stepper, &steps, game_review_last_step(&self->review));
    self->stepper.speed = 0;
    self->stepper.screen.largest = app_size_for_row(game->round.row.count, false);

    const Seat viewer = self->review.shown.seat;
    self->margins[0] = round_best_margin(&game->round, viewer);
    for (Judgement judgement = REVIEW_START; review_next(&game->round, &judgement);)
        self->margins[judgement.move + 1] =
            self->margins[judgement.move] +
            (judgement.before.turn == viewer ? -judgement.loss : judgement.loss);
}

static void open_practice(const ReviewScreen *self, const Game *game, Opening opening) {
    App *app = self->stepper.screen.app;
    Saved saved = practice_from_position(app->session, game);
    play_open(app, &saved, opening);
}

static void act(Screen *screen, int action) {
    ReviewScreen *self = (ReviewScreen *)screen;
    GameReview *review = &self->review;
    if (stepper_act(&self->stepper, action))
        return;

    if (action >= ACTION_REQUEST) {
        game_review_perform(review, action_request(action));
    } else if (action == ROW_BEFORE || action == ROW_AFTER) {
        start_review(self, review->whole,
                     review->game.match.earlier_count + (action == ROW_AFTER ? 1 : -1));
    } else if (action == RETRY) {
        open_practice(self, &review->game, OPENING_MISTAKES);
    } else if (action == PLAY_ON) {
        open_practice(self, &review->shown, OPENING_GAME);
    } else if (action == EXPLORE) {
        table_screen_open(screen->app, &review->game.round.table, VIEW_MARGIN,
                          round_cell(&review->shown.round), &review->game);
    } else {
        demo_open_editing(screen->app, &review->game.round.table);
    }
}

static int handle_event(Screen *screen, const Event *event, int action) {
    ReviewScreen *self = (ReviewScreen *)screen;
    const int count = board_count_named(&self->layout, event);
    if (count > 0 && allows(screen, ACTION_FOR(TAKE))) {
        game_review_take(&self->review, count, screen->app->notice);
        return ACTION_USED;
    }

    if (board_point_aids(&self->review.aids, &self->layout, event))
        return ACTION_FOR(FUSE_NAMED);
    const int move = board_end_action(&self->layout, event);
    return move == ACTION_NONE ? action : move;
}

static void release(Screen *screen) {
    game_review_free(&((ReviewScreen *)screen)->review);
}

void review_open(App *app, const Game *game) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("Every figure is the final result with best play from there on, so the graph "
                    "moves only at a mistake. L3 is a 3 taken from the left. Accuracy leaves out "
                    "forced and tied moves."),
        .state = state,
        .allows = allows,
        .draw = draw,
        .act = act,
        .handle_event = handle_event,
        .release = release,
        STEPPER_CALLBACKS};

    /* A match that is over opens at its start, and one that goes on at its latest row. */
    start_review(app_push(app, &kind, sizeof(ReviewScreen)), game,
                 hotseat_is_finished(game) ? 0 : game->match.earlier_count);
}
