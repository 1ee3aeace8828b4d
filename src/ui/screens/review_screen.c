#include <stdint.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "coach/commentary.h"
#include "game/hotseat.h"
#include "session/game_review.h"
#include "session/next_game.h"
#include "term/draw.h"
#include "ui/screens/screens.h"
#include "ui/widgets/overlay.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"
#include "ui/widgets/stepper.h"

/* A game's final margin, move by move, as a line above and below the level of a draw. */

/* What to draw; there must be at least one value. Value k is after move k. */
typedef struct {
    const int64_t *values;
    int count;
    int current;      /* the value to pick out */
    const char *zero; /* what 0 is called */
} GraphView;

enum { WIDEST_SLOT = 7, NUMBERED_SLOT = 3 };

/* The range, which always holds 0, and the lines on each side of that. */
typedef struct {
    Rect area;
    int64_t highest, lowest;
    int above, below;
} Plot;

static Plot plot_of(const GraphView *view, Rect area) {
    Plot plot = {.area = area};
    for (int k = 0; k < view->count; k++) {
        plot.highest = max_i64(plot.highest, view->values[k]);
        plot.lowest = min_i64(plot.lowest, view->values[k]);
    }

    const int lines = area.height - 1;
    const int64_t range = plot.highest - plot.lowest;
    const int share = range ? (int)((lines * -plot.lowest + range / 2) / range) : lines / 2;
    plot.below = clamp_int(share, plot.lowest < 0, lines - (plot.highest > 0));
    plot.above = lines - plot.below;
    return plot;
}

/* Only 0 lies on the axis. */
static int line_of(const Plot *plot, int64_t value) {
    if (value > 0)
        return plot->above - (int)max_i64(1, value * plot->above / plot->highest);
    if (value < 0)
        return plot->above + (int)max_i64(1, value * plot->below / plot->lowest);
    return plot->above;
}

static Pen pen_on(const Plot *plot, int x, int line) {
    Pen pen = pen_at(plot->area, line);
    pen.x += x;
    return pen;
}

static Style style_of(int64_t value) {
    if (value == 0)
        return STYLE_STRONG;
    return value > 0 ? STYLE_FIRST : STYLE_SECOND;
}

static int scale_width(const GraphView *view, const Plot *plot) {
    const int numbers = max_int(utf8_width(SIGNED(plot->highest)), utf8_width(NUM(plot->lowest)));
    return max_int(numbers, utf8_width(view->zero));
}

static void draw_scale(const GraphView *view, const Plot *plot, Rect gutter) {
    if (plot->highest > 0)
        draw_right(gutter, 0, STYLE_QUIET, SIGNED(plot->highest));
    if (plot->lowest < 0)
        draw_right(gutter, gutter.height - 1, STYLE_QUIET, NUM(plot->lowest));
    draw_right(gutter, plot->above, STYLE_PLAIN, view->zero);

    Pen axis = pen_on(plot, 0, plot->above);
    pen_repeat(&axis, STYLE_QUIET, "·", plot->area.width);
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
        Pen pen = pen_on(plot, x, line);
        pen_put(&pen, style_of(line == from ? before : after), glyph);
    }

    Pen pen = pen_on(plot, x + 1, to);
    pen_repeat(&pen, style_of(after), "─", width - 1);
}

static void draw_value(const Plot *plot, int x, int width, int64_t value) {
    const Digits digits = text_digits(value, DIGITS_SIGNED);
    const int size = (int)strlen(digits.s);
    Pen pen = pen_on(plot, x + width - size, line_of(plot, value));
    if (size < width)
        pen_put(&pen, STYLE_STRONG, digits.s);
}

/* Where there are more values than columns, a column stands for several. */
static void graph_draw(const GraphView *view, Rect area) {
    Rect ticks = rect_cut_bottom(&area, 1);
    Plot plot = plot_of(view, area);
    const int gutter = scale_width(view, &plot) + 1;
    const int points = clamp_int(area.width - gutter, 1, view->count);
    const int slot = clamp_int((area.width - gutter) / points, 1, WIDEST_SLOT);

    area = rect_inset(area, max_int(0, area.width - gutter - points * slot) / 2);
    plot.area = (Rect){area.x + gutter, area.y, points * slot, area.height};
    draw_scale(view, &plot, (Rect){area.x, area.y, gutter - 1, area.height});

    for (int point = 0; point < points; point++) {
        const int first = point * view->count / points;
        const int last = (point + 1) * view->count / points - 1;
        const int64_t before = view->values[max_int(first - 1, 0)];
        const int64_t after = view->values[last];
        const int x = point * slot;
        draw_move(&plot, x, slot, before, after);
        if (point == 0 || after != before)
            draw_value(&plot, x, slot - 1, after);

        const bool is_current = view->current >= first && view->current <= last;
        Pen dot = pen_on(&plot, x + slot - 1, line_of(&plot, after));
        pen_put(&dot, STYLE_TITLE, is_current ? "●" : "");

        ticks = (Rect){plot.area.x + x, ticks.y, slot, ticks.height};
        if (slot >= NUMBERED_SLOT && last > 0 && utf8_width(NUM(last)) < slot)
            draw_right(ticks, 0, is_current ? STYLE_CURRENT : STYLE_QUIET, NUM(last));
    }
}

/* A study on screen. The stepper leads, and the study follows it. */
typedef struct {
    Screen screen;
    Record owned;      /* all zeros if the game is borrowed */
    const Game *whole; /* the game, or the match */
    Game row;          /* of a match, the one that is being studied */
    Study study;
    Stepper stepper;
    BoardEnds ends;
    int64_t finishes[TABLE_LIMIT + 1]; /* the viewer's, with best play after each move */
} Review;

enum { RETRY = ACTION_OWN, PLAY_ON, EXPLORE, EDIT, ROW_BEFORE, ROW_AFTER };
enum { TRYING = STATE_OWN, FUSING = STATE_OWN << 1 };
enum { STEP_MS = 2400, LINES_FRAME = 34, MOVE_WIDTH = 4, LEAST_GRAPH = 4, TALLEST_GRAPH = 9 };

static const char TRY_COUNT[] = N_("Try so many piles for whoever is to move, or click the last");

// clang-format off
static const Binding KEYS[] = {
    FUSING_BINDINGS,
    {ROW_BEFORE, {K_UP}, N_("rows"), N_("Go to the match's row before"), 0, 0},
    {ROW_AFTER, {K_DOWN}, N_("rows"), N_("Go to the match's next row"), 0, 0},
    {STEP_PLAY, {' '}, NULL, N_("Play by itself"), 0, STATE_PLAYING},
    STEPPER_BINDINGS(N_("Jump to the previous mistake"), N_("Jump to the next mistake")),
    STEPPER_PAGE_BINDINGS,
    {ASK(LEFT), {'l'}, N_("try"), N_("Try the left pile for whoever is to move, or click it"), 0, 0},
    {ASK(RIGHT), {'r'}, N_("try"), N_("Try the right pile"), 0, 0},
    {ASK(TAKE), {'1'}, N_("try"), TRY_COUNT, 0, 0},
    {ASK(TAKE), {'2'}, N_("try"), TRY_COUNT, 0, 0},
    {ASK(TAKE), {'3'}, N_("try"), TRY_COUNT, 0, 0},
    {ASK(UNDO), {'u'}, N_("undo"), N_("Take back a move that was tried"), 0, 0},
    {RETRY, {'x'}, N_("retry"), N_("Play the row out again from each mistake"), 0, TRYING | FUSING},
    {RETRY, {'x'}, NULL, N_("Play the row out again from each mistake"), 0, 0},
    {PLAY_ON, {'p', K_ENTER}, NULL, N_("Play on from this position, as a new game"), 0, 0},
    AID_BINDINGS(0),
    {EXPLORE, {'t', K_TAB}, N_("table"), N_("Go into the table, where each cell is explained"), 0, FUSING},
    {EXPLORE, {'t', K_TAB}, NULL, N_("Go into the table, where each cell is explained"), 0, 0},
    {EDIT, {'e'}, NULL, N_("Edit the row, and watch a demo of it"), 0, 0},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Go back"), 0, 0},
    {0},
};
// clang-format on

static unsigned state(const Screen *screen) {
    const Review *review = (const Review *)screen;
    return stepper_state(&review->stepper) | (study_is_trying(&review->study) ? TRYING : 0) |
           (review->study.aids.blocks ? FUSING : 0);
}

static bool allows(const Screen *screen, int action) {
    const Study *study = &((const Review *)screen)->study;
    if (action >= ACTION_REQUEST)
        return study_allows(study, action_request(action));
    if (action == ROW_BEFORE || action == ROW_AFTER)
        return ((const Review *)screen)->whole->series.earlier_count > 0;
    if (action == RETRY)
        return review_mistake_count(study->game) > 0;
    return action != PLAY_ON || !match_is_over(&study->shown.match);
}

static bool starts_section(const void *context, int step) {
    const Review *review = context;
    return step <= review->study.game->match.made &&
           review->finishes[step] != review->finishes[step - 1];
}

static Seat viewer_of(const Game *game) {
    return game_awaits_seat(game) ? SEAT_FIRST : game->seat;
}

static void place_graph(const Review *review, int board_lines, Rect *body) {
    const Game *game = review->study.game;
    const int spare = body->height - board_lines;
    if (spare < LEAST_GRAPH)
        return;

    Rect area = rect_cut_bottom(body, clamp_int(spare * 2 / 3, LEAST_GRAPH, TALLEST_GRAPH));
    rect_cut_bottom(body, body->height > board_lines + 2);
    Text caption = text_of(_("Your final margin with best play, move by move"));
    if (game->mode == MODE_HOTSEAT)
        caption = text_format(_("%s's final margin with best play, move by move"),
                              game_name(game, viewer_of(game)));
    if (area.height > LEAST_GRAPH + (game->mode != MODE_HOTSEAT))
        draw_centered(rect_cut_top(&area, 1), 0, STYLE_QUIET, caption.s);

    graph_draw(&(GraphView){.values = review->finishes,
                            .count = game->match.made + 1,
                            .current = min_int(review->stepper.at, game->match.made),
                            .zero = game->match.rules == RULES_486 ? _("tie") : _("draw")},
               area);
}

static Text place_of(const Review *review) {
    const int at = review->stepper.at;
    const int made = review->study.game->match.made;
    if (study_is_trying(&review->study))
        return text_of(_("trying moves"));
    if (at == 0)
        return text_of(_("summary"));
    return at > made ? text_of(_("the end")) : text_format(_("move %d of %d"), at, made);
}

static void mark_board(const Study *study, Overlay *overlay, BoardView *board) {
    Judgement judgement;
    board->mark_ends = study_is_trying(study);
    if (!study_is_trying(study) && study_judge(study, &judgement)) {
        board->next = judgement.played;
        board->next_is_mistake = judgement.loss > 0;
    }

    if (study_proof(study, &overlay->proof))
        overlay_proof(overlay, board);
    else
        overlay_aids(overlay, &study->aids, board);
}

static void draw(Screen *screen, Rect body, Header *header) {
    Review *review = (Review *)screen;
    const Study *study = &review->study;
    header->title = text_of(_("REVIEW"));
    header->status = text_format("%s · %s%s", report_title(study->game).s,
                                 stepper_pace(&review->stepper).s, place_of(review).s);

    BoardView board = score_place_game(&study->shown, study->shown.match.made, &body);
    Overlay overlay;
    mark_board(study, &overlay, &board);
    const int board_lines = board_least_height(&board);

    /* The lines of moves are the first to go in a small window. */
    Notes notes = {0};
    study_notes(study, (body.width - LINES_FRAME) / MOVE_WIDTH, false, &notes);
    if (panel_height(&notes, body.width) > body.height - board_lines) {
        notes.count = 0;
        study_notes(study, 0, false, &notes);
    }
    panel_place(&notes, &body, body.height > 16 ? 6 : 0, board_lines);

    place_graph(review, board_lines, &body);
    review->ends = board_draw(&board, board_widen(body));
}

static Size stage(const Screen *screen) {
    return app_stage_for_row(((const Review *)screen)->study.game->match.row.count, false);
}

/* False, with a notice, when memory runs out. */
static bool study_game(Review *review, const Game *game) {
    if (!study_init(&review->study, game, &review->screen.app->notice))
        return false;
    review->study.whole = review->whole;
    if (!variant_takes_ends(match_variant(&game->match)))
        review->screen.about =
            N_("Every figure is the final result with best play from there on, so the graph moves "
               "only at a mistake. A line of moves counts the piles that each takes. Accuracy "
               "leaves out forced and tied moves.");
    review->stepper = (Stepper){.last = study_last_step(&review->study),
                                .starts_section = starts_section,
                                .context = review};

    const Seat viewer = viewer_of(game);
    review->finishes[0] = match_par(&game->match, viewer);
    for (Judgement judgement = REVIEW_START; review_next(&game->match, &judgement);)
        review->finishes[judgement.move + 1] =
            review->finishes[judgement.move] +
            (judgement.before.turn == viewer ? -judgement.loss : judgement.loss);
    return true;
}

/* Closes the review when memory runs out. */
static void go_to_row(Review *review, int index) {
    App *app = review->screen.app;
    index = clamp_int(index, 0, review->whole->series.earlier_count);
    study_free(&review->study);
    game_free(&review->row);
    if (!hotseat_look_back(&review->row, review->whole, index, &app->notice) ||
        !study_game(review, &review->row))
        app_pop(app);
}

static void open_branch(const Review *review, const Game *game, Opening opening) {
    App *app = review->screen.app;
    Saved saved;
    if (sequel_branch(&saved, app->visit, game, &app->notice))
        app->open_game(app, &saved, opening);
}

static void act(Screen *screen, int action) {
    Review *review = (Review *)screen;
    Study *study = &review->study;
    const int before = review->stepper.at;
    const bool changes_pace = action == STEP_FASTER || action == STEP_SLOWER;

    if (stepper_act(&review->stepper, action)) {
        if (!changes_pace || review->stepper.at != before)
            study_go(study, review->stepper.at);
    } else if (action >= ACTION_REQUEST) {
        study_perform(study, action_request(action));
    } else if (action == ROW_BEFORE || action == ROW_AFTER) {
        go_to_row(review, review->row.series.earlier_count + (action == ROW_AFTER ? 1 : -1));
    } else if (action == RETRY) {
        open_branch(review, study->game, OPENING_MISTAKES);
    } else if (action == PLAY_ON) {
        open_branch(review, &study->shown, OPENING_GAME);
    } else if (action == EXPLORE) {
        explore_open_game(screen->app, study->game, match_cell(&study->shown.match));
    } else {
        demo_open_editing(screen->app, &study->game->match.table);
    }
}

static bool intercept(Screen *screen, const Event *event) {
    Review *review = (Review *)screen;
    const int count = board_count_named(&review->ends, study_live(&review->study), event);
    if (count > 0 && allows(screen, ASK(TAKE))) {
        study_take(&review->study, count, &screen->app->notice);
        return true;
    }

    const End end = board_end_clicked(&review->ends, event);
    if (overlay_click(&review->study.aids, &review->ends, event))
        act(screen, ASK(FUSE_NAMED));
    else if (end)
        act(screen, end == END_LEFT ? ASK(LEFT) : ASK(RIGHT));
    return false;
}

static int pause_ms(const Screen *screen) {
    return stepper_pause_ms(&((const Review *)screen)->stepper, STEP_MS);
}

static void tick(Screen *screen) {
    Review *review = (Review *)screen;
    stepper_tick(&review->stepper);
    study_go(&review->study, review->stepper.at);
}

static void release(Screen *screen) {
    Review *review = (Review *)screen;
    study_free(&review->study);
    game_free(&review->row);
    record_free(&review->owned);
}

static Review *push(App *app) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("Every figure is the final result with best play from there on, so the graph "
                    "moves only at a mistake. L3 is a 3 taken from the left. Accuracy leaves out "
                    "forced and tied moves."),
        .state = state,
        .allows = allows,
        .draw = draw,
        .stage = stage,
        .act = act,
        .intercept = intercept,
        .pause_ms = pause_ms,
        .tick = tick,
        .release = release};
    return app_push(app, &kind, sizeof(Review));
}

/* A match that is over opens at its start, and one that goes on at its latest row. */
static void begin(Review *review, const Game *game) {
    review->whole = game;
    if (hotseat_is_match(game))
        go_to_row(review, hotseat_is_finished(game) ? 0 : game->series.earlier_count);
    else if (!study_game(review, game))
        app_pop(review->screen.app);
}

void review_open(App *app, const Game *game) {
    Review *review = push(app);
    if (review)
        begin(review, game);
}

void review_open_owned(App *app, Record *record) {
    Review *review = match_solve(&record->game.match, &app->notice) ? push(app) : NULL;
    if (!review) {
        record_free(record);
        return;
    }

    review->owned = *record;
    begin(review, &review->owned.game);
}
