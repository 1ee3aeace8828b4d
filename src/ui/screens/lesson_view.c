/* Drawing a step. lesson_answer.c has the keys that answer it.
 *
 * The prose takes its lines first, at the bottom. The motto and the listing are added if they fit,
 * and the picture gets what is left. Boards and tables are drawn by the widgets that the game uses;
 * the tree of calls and the bar chart are drawn here.
 *
 * A function named place_ draws something at an edge of an area, and takes that part out of it. */
#include "ui/screens/lesson_view.h"

#include "learn/course.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"

/* Widths, in columns. */
enum { CODE_GAP = 2, MARKER_WIDTH = 2, PILE_WIDTH = 5, LEAST_BOARD_WIDTH = 36, FIGURE_WIDTH = 7 };

/* Heights, in lines. */
enum { LEAST_PICTURE = 3, LEAST_SCORED_BOARD = 5 };

/* ---- The tree of calls ----
 * Calls are laid out as they will be when the tree is complete, so that nothing moves as it grows.
 * It is in large digits if all of it fits so. Where it does not fit at all, only the part around
 * the current call is shown. */

enum { LABEL_WIDTH = 20, WIDEST_GAP = 12, PACKED_GAP = 2, LARGE_GAP = 4 };

/* In lines of text: a call is its piles and its value. A level may add one line for a stem. */
enum { CALL_HEIGHT = 2 };

/* Where each call goes in the whole tree, and which part of that `area` shows. */
typedef struct {
    const TreePicture *view;
    const Row *row;
    Scale scale;
    int centres[MOST_CALLS]; /* the column of each call */
    int root, last_level;    /* the part that is drawn: a call, and those below it to this depth */
    int gap, leaves, deepest;
    bool hides_deeper;
    Rect area;
    int shift_x, shift_y, level_height;
} TreeLayout;

static TreeLayout whole_tree(const Step *step) {
    const Row *row = &step->round->row;
    return (TreeLayout){.view = &step->tree,
                        .row = row,
                        .last_level = step->tree.depth ? step->tree.depth : row->count};
}

static bool has_children(const TreeLayout *layout, const Call *call) {
    return call->children[0] && call->depth < layout->last_level;
}

static Text label_of(const TreeLayout *layout, const Call *call) {
    return text_format(span_length(call->span) > 1 ? "[%s]%s" : "%s%s",
                       row_text(layout->row, call->span, LABEL_WIDTH).s,
                       layout->view->marks_repeats && call->repeat ? "*" : "");
}

static Text value_of(const Call *call) {
    return text_format("=%s", NUM(call->value));
}

static int text_width(const TreeLayout *layout, Text text) {
    return big_digits_size(text.s, layout->scale).width;
}

static int text_height(const TreeLayout *layout) {
    return big_digits_size("0", layout->scale).height;
}

/* Places a subtree from column `left` on, as it will be when complete; returns its right edge. */
static int lay_out_subtree(TreeLayout *layout, int index, int left) {
    const Call *call = &layout->view->calls->calls[index];
    const int width =
        max_int(text_width(layout, label_of(layout, call)), text_width(layout, value_of(call)));
    layout->deepest = max_int(layout->deepest, call->depth);

    if (!has_children(layout, call)) {
        layout->hides_deeper |= call->children[0] && call->depth != layout->view->depth;
        layout->leaves++;
        layout->centres[index] = left + width / 2;
        return left + width + layout->gap;
    }

    const int right = lay_out_subtree(layout, call->children[1],
                                      lay_out_subtree(layout, call->children[0], left));
    const int middle =
        (layout->centres[call->children[0]] + layout->centres[call->children[1]]) / 2;
    layout->centres[index] = max_int(middle, left + width / 2);
    return max_int(right, layout->centres[index] + (width + 1) / 2 + 1);
}

/* Places every call, with `gap` columns between leaves, and returns the width. */
static int lay_out(TreeLayout *layout, int gap) {
    layout->gap = gap;
    layout->leaves = layout->deepest = 0;
    layout->hides_deeper = false;
    return lay_out_subtree(layout, layout->root, 0) - gap;
}

/* Large digits cannot show the dots of a label that is cut short. */
static bool fits_in_large_digits(TreeLayout layout) {
    layout.scale = SCALE_LARGE;
    const bool labels_are_whole =
        utf8_width(row_text(layout.row, row_span(layout.row), TEXT_SIZE / 2).s) <= LABEL_WIDTH;
    return labels_are_whole && lay_out(&layout, LARGE_GAP) <= layout.area.width &&
           (layout.deepest + 1) * CALL_HEIGHT * text_height(&layout) <= layout.area.height;
}

/* Narrows the layout to the most levels about the current call that fit whole, as cut branches
 * cannot be followed. If not even two fit, it is left to scroll. */
static void zoom_in(TreeLayout *layout) {
    const Call *calls = layout->view->calls->calls;
    const Call *current = &calls[layout->view->current];
    const int last_level = layout->last_level;
    const int needed_level = min_int(current->depth + (current->children[0] != 0), last_level);

    for (int levels = layout->area.height / CALL_HEIGHT; levels >= 2; levels--) {
        layout->root = layout->view->current;
        while (layout->root > 0 && calls[layout->root].depth - 1 + levels > needed_level)
            layout->root = calls[layout->root].parent;
        layout->last_level = min_int(calls[layout->root].depth + levels - 1, last_level);
        if (lay_out(layout, PACKED_GAP) <= layout->area.width)
            return;
    }
    layout->root = 0;
    layout->last_level = last_level;
}

/* Text that would cross the edge is left out whole: half a number would mislead. */
static void put_centred(const TreeLayout *layout, int centre, int line, Style style,
                        const char *text) {
    const int width = utf8_width(text);
    const int column = centre - width / 2 - layout->shift_x;
    if (column >= 0 && column + width <= layout->area.width)
        draw_text(layout->area, column, line - layout->shift_y, style, text);
}

/* A call's piles or its value. A tree in large digits fits whole, so nothing crosses the edge. */
static void put_text(const TreeLayout *layout, int centre, int line, Style style,
                     const char *text) {
    if (layout->scale == SCALE_TEXT) {
        put_centred(layout, centre, line, style, text);
        return;
    }

    /* A branch that showed between two digits would look like a minus. */
    const Size size = big_digits_size(text, layout->scale);
    put_centred(layout, centre, line + size.height / 2, STYLE_PLAIN,
                text_format("%*s", size.width + 2, "").s);

    const Rect place = {layout->area.x + centre - size.width / 2 - layout->shift_x,
                        layout->area.y + line - layout->shift_y, size.width, size.height};
    big_digits_draw(place, style == STYLE_CURRENT ? STYLE_TITLE : style, text, layout->scale);
}

/* The line on which the branches leave a call that starts on `line`: the middle of its value. */
static int branch_line(const TreeLayout *layout, int line) {
    return line + text_height(layout) * 3 / 2;
}

static void draw_branch(const TreeLayout *layout, int parent, int child, int line, Style style) {
    const int from = layout->centres[parent];
    const int to = layout->centres[child];
    const char *corner = to < from ? "┌" : "┐";

    for (int x = min_int(from, to); x <= max_int(from, to); x++)
        put_centred(layout, x, branch_line(layout, line), style, x == to ? corner : "─");
    for (int y = branch_line(layout, line) + 1; y < line + layout->level_height; y++)
        put_centred(layout, to, y, style, "│");
}

static Style call_style(const TreePicture *view, int index) {
    const Call *call = &view->calls->calls[index];

    if (index == view->current)
        return STYLE_CURRENT;
    if (view->marks_repeats && call->repeat)
        return STYLE_BAD;
    return call->closed <= view->moment ? STYLE_PLAIN : STYLE_KEY;
}

static int line_of(const TreeLayout *layout, const Call *call) {
    return (call->depth - layout->view->calls->calls[layout->root].depth) * layout->level_height;
}

static void draw_call(const TreeLayout *layout, int index) {
    const TreePicture *view = layout->view;
    const Call *call = &view->calls->calls[index];
    const int line = line_of(layout, call);
    const bool returned = call->closed <= view->moment;

    for (int side = 0; side < 2 && has_children(layout, call); side++) {
        const Call *child = &view->calls->calls[call->children[side]];
        if (child->opened > view->moment)
            continue;
        draw_branch(layout, index, call->children[side], line,
                    child->closed > view->moment ? STYLE_KEY : STYLE_QUIET);
        draw_call(layout, call->children[side]);
    }

    const int centre = layout->centres[index];
    put_text(layout, centre, line, call_style(view, index), label_of(layout, call).s);
    if (view->hides_values)
        put_centred(layout, centre, branch_line(layout, line), STYLE_QUIET,
                    has_children(layout, call) ? "┴" : " ");
    else
        put_text(layout, centre, line + text_height(layout), returned ? STYLE_GOOD : STYLE_QUIET,
                 returned ? value_of(call).s : "=?");
}

/* The offset that centres `size` in `room` if it fits, and otherwise the nearest to `wanted`. */
static int shift_for(int size, int room, int wanted) {
    if (size <= room)
        return (size - room) / 2;
    return clamp_int(wanted, 0, size - room);
}

static void draw_calls(const Step *step, Rect area) {
    const TreePicture *view = &step->tree;
    TreeLayout layout = whole_tree(step);
    layout.area = area;
    if (fits_in_large_digits(layout))
        layout.scale = SCALE_LARGE;
    else
        zoom_in(&layout);

    const int packed = lay_out(&layout, PACKED_GAP);
    const int width = lay_out(&layout, clamp_int(PACKED_GAP + (area.width - packed) / layout.leaves,
                                                 PACKED_GAP, WIDEST_GAP));

    const int below = layout.deepest - view->calls->calls[layout.root].depth;
    const int call_height = CALL_HEIGHT * text_height(&layout);
    layout.level_height =
        clamp_int((area.height - call_height) / max_int(below, 1), call_height, call_height + 1);
    const int height = below * layout.level_height + call_height;

    const int focus_line = line_of(&layout, &view->calls->calls[view->current]);
    layout.shift_x = shift_for(width, area.width, layout.centres[view->current] - area.width / 2);
    layout.shift_y =
        shift_for(height, area.height, focus_line + CALL_HEIGHT - (area.height + CALL_HEIGHT) / 2);
    draw_call(&layout, layout.root);

    const bool goes_on_below = layout.hides_deeper || layout.shift_y + area.height < height;
    Pen pen = pen_at(area, 0);
    pen_put(&pen, STYLE_KEY, layout.shift_x > 0 ? "←" : "");
    pen_put(&pen, STYLE_KEY, layout.shift_y > 0 || layout.root > 0 ? "↑" : "");
    draw_right(area, 0, STYLE_KEY,
               text_format("%s%s", goes_on_below ? "↓" : "",
                           layout.shift_x + area.width < width ? "→" : "")
                   .s);
}

/* ---- Tables ---- */

/* In the rolling array, a cell is gone once the one above it is written. It stays in the picture
 * for the step that reads it. */
static bool is_overwritten(const Step *step, Span span) {
    const Span above = {span.i - 1, span.j};
    const bool being_read = step->table.shows_sources && span_equal(above, step->span);
    return span.i > 0 && !being_read && lesson_cell(step, above).kind != CELL_EMPTY;
}

static Cell cell_of(const void *context, Span span) {
    const Step *step = context;
    Cell cell = lesson_cell(step, span);

    if (step->picture == PICTURE_ROLLING && is_overwritten(step, span))
        cell.kind = CELL_NONE;
    return cell;
}

static GridView grid_of(const Step *step) {
    GridView view = grid_view(&step->round->table, step->view, step->span);
    view.cell = cell_of;
    view.context = step;
    view.asked = step->question.kind != QUESTION_NONE;

    if (!step->table.shows_sources)
        view.source_count = 0;
    if (step->table.marks_errors)
        view.before = view.table;
    return view;
}

static void place_memo(const Step *step, Rect *area) {
    GridView view = grid_view(&step->round->table, VIEW_MARGIN, step->span);
    view.cell = cell_of;
    view.context = step;
    view.source_count = step->shows_work ? view.source_count : 0;

    const Size size = grid_size(&view, (Size){area->width * 2 / 5, area->height - 1});
    Rect side = rect_cut_right(area, min_int(size.width, area->width * 3 / 5));
    rect_cut_right(area, 1);

    side = rect_middle(side, (Size){side.width, size.height + 1});
    if (side.height > size.height)
        draw_centered(rect_cut_top(&side, 1), 0, STYLE_QUIET, _("the memo"));
    grid_draw(&(Grid){0}, &view, side);
}

/* The cell of column `j` that the rolling array holds. */
static Span newest_in_column(const Step *step, int j) {
    Span span = {0, j};
    while (span.i < j && lesson_cell(step, span).kind == CELL_EMPTY)
        span.i++;
    return span;
}

/* The array d, each slot under its column of the table. */
static void draw_rolling_array(const Step *step, const Grid *grid, Rect area) {
    static const char label[] = "d[j]";
    const int width = grid->cell_width;
    const Rect line = {area.x, grid->cells.y + grid->cells.height, area.width, 1};
    draw_text(line, grid->cells.x - line.x - utf8_width(label), 0, STYLE_KEY, label);

    for (int column = 0; column < grid->cells.width / width; column++) {
        const Span newest = newest_in_column(step, grid->left + column);
        const Cell cell = lesson_cell(step, newest);
        const Rect slot = {grid->cells.x + column * width, line.y, width, line.height};
        const Style style = span_equal(newest, step->span) ? STYLE_CURRENT : STYLE_SELECTED;

        draw_right(slot, 0, style, text_format("%*s ", width - 2, view_cell_text(cell).s).s);
    }
}

static void draw_table(LessonView *view, Rect area) {
    const Question *question = &view->step->question;
    GridView grid = grid_of(view->step);
    if (question->kind == QUESTION_SOURCES) { /* only those that have been found are marked */
        grid.cursor = &view->cursor;
        grid.source_count = question->found_count;
        memcpy(grid.sources, question->found, sizeof question->found);
    }
    grid_draw_with_row(&view->grid, &grid, area);
}

/* ---- The chart of growth ---- */

/* The first `count` of piles, calls and cells, each in the colour of its bar. */
static void draw_figures(Rect area, int line, const Text *figures, int count) {
    static const Style styles[] = {STYLE_STRONG, STYLE_END, STYLE_GOOD};

    for (int k = 0; k < min_int(count, COUNT_OF(styles)); k++) {
        const Rect column = {area.x + k * FIGURE_WIDTH, area.y, FIGURE_WIDTH, area.height};
        draw_right(column, line, styles[k], figures[k].s);
    }
}

/* Where there are too few lines, the shortest rows are left out. */
static void draw_growth(const Step *step, Rect area) {
    const int rows = min_int(GROWTH_MOST_PILES / 2, area.height - 1);
    const int columns = step->charts_cells ? 3 : 2;
    const int bar_x = area.x + FIGURE_WIDTH * columns + 2;
    const int bar_room = area.x + area.width - bar_x;
    const int most_calls = growth_calls(GROWTH_MOST_PILES);

    rect_cut_top(&area, (area.height - rows - 1) / 2);
    const Text headings[] = {text_of(_("piles")), text_of(_("calls")), text_of(_("cells"))};
    draw_figures(area, 0, headings, columns);

    for (int line = 1; line <= rows; line++) {
        const int piles = GROWTH_MOST_PILES - 2 * (rows - line);
        const int calls = growth_calls(piles);
        const int cells = (int)triangle_size(piles);
        const Text figures[] = {text_grouped(piles), text_grouped(calls), text_grouped(cells)};
        draw_figures(area, line, figures, columns);

        const int calls_bar = max_int(1, calls * bar_room / most_calls);
        const int cells_bar = step->charts_cells ? max_int(1, cells * bar_room / most_calls) : 0;

        Pen pen = pen_at(area, line);
        pen.x = bar_x;
        pen_repeat(&pen, STYLE_GOOD, "█", cells_bar);
        pen_repeat(&pen, STYLE_END, "▒", calls_bar - cells_bar);
    }
}

/* ---- Boards ---- */

/* `game` is NULL where nobody took the piles outside the step's span. */
static BoardView board_of(const Step *step, const GamePicture *game) {
    const State state = lesson_state(step);
    return (BoardView){.row = &step->round->row,
                       .live = step->span,
                       .reach = board_of_state(&step->round->row, &state).reach,
                       .moves = game ? game->moves : NULL,
                       .made = game ? game->made : 0,
                       .names = {_("1st"), _("2nd")}};
}

static void draw_interval(const Step *step, Rect area) {
    BoardView board = board_of(step, NULL);
    board.indexed = true;
    board_draw(&board, area);
}

static void draw_blocks(const Step *step, Rect area) {
    const Row row = picture_blocks_row(&step->blocks);
    const GamePicture *game = &step->blocks.game;
    const bool still_fusing = game->made == 0;

    BoardView board = board_of(step, still_fusing ? NULL : game);
    board.row = &row;
    board_draw(&board, area);
}

static void place_score(const Step *step, Rect *area) {
    const bool has_begun = step->game.made > 0 || step->question.kind == QUESTION_NONE;
    if (area->height < LEAST_SCORED_BOARD || !has_begun)
        return;

    const Position position = position_after(step->round, step->game.moves, step->game.made);
    score_draw(&(ScoreView){.round = step->round,
                            .moves = step->game.moves,
                            .position = position,
                            .names = {_("First"), _("Second")}},
               area);
}

static void draw_game(const Step *step, Rect area) {
    BoardView board = board_of(step, &step->game);
    board.mark_ends = step->picture == PICTURE_GAME;
    const Span all = row_span(board.row);
    if (step->picture == PICTURE_COLOURS)
        board.coloured = &all;

    Proof proof;
    if (step->game.shows_blocks) {
        proof_of_price(&proof, &step->round->table);
        board.blocks = &proof.blocks;
    }

    place_score(step, &area);
    board_draw(&board, area);
}

static void draw_walk(const Step *step, Grid *grid, Rect area) {
    BoardView board = board_of(step, &step->game);
    if (step->shows_work)
        board.next =
            line_move(step->game.moves + line_count_piles(step->game.moves, step->game.made));

    place_score(step, &area);
    const GridView view = grid_view_of_game(&step->round->table, &board);
    grid_draw_with_board(grid, &view, &board, area);
}

/* ---- The whole step ---- */

static void draw_problems(Rect area) {
    enum { WIDTH = 66 };
    Notes notes = {0};
    lesson_problem_notes(&notes);
    const int width = min_int(area.width, WIDTH);
    panel_draw(&notes,
               rect_middle(area, (Size){width, panel_height(&notes, width) + notes.count / 2 - 1}));
}

static void draw_picture(LessonView *view, Rect area) {
    const Step *step = view->step;
    switch (step->picture) {
    case PICTURE_NONE:
        break;
    case PICTURE_GAME:
    case PICTURE_COLOURS:
        draw_game(step, area);
        break;
    case PICTURE_WALK:
        draw_walk(step, &view->grid, area);
        break;
    case PICTURE_INTERVAL:
        draw_interval(step, area);
        break;
    case PICTURE_TREE:
        if (step->tree.memo)
            place_memo(step, &area);
        draw_calls(step, area);
        break;
    case PICTURE_GROWTH:
        draw_growth(step, area);
        break;
    case PICTURE_TABLE:
        draw_table(view, area);
        break;
    case PICTURE_ROLLING:
        rect_cut_bottom(&area, 1);
        draw_table(view, area);
        draw_rolling_array(step, &view->grid, area);
        break;
    case PICTURE_BLOCKS:
        draw_blocks(step, area);
        break;
    case PICTURE_PROBLEMS:
        draw_problems(area);
        break;
    }
}

/* The columns that the picture needs so as not to scroll or fold. */
static int picture_width(const Step *step) {
    const int board_width = PILE_WIDTH * step->round->row.count;
    const GridView table = picture_is_table(step->picture)
                               ? grid_of(step)
                               : grid_view(&step->round->table, VIEW_MARGIN, step->span);

    if (step->picture == PICTURE_TREE) {
        /* The memo counts as full, so that the tree beside it stays put. */
        TreeLayout layout = whole_tree(step);
        return lay_out(&layout, PACKED_GAP) + (step->tree.memo ? grid_width(&table) : 0);
    }
    if (step->picture == PICTURE_WALK)
        return grid_width(&table) + board_width;
    if (picture_is_table(step->picture))
        return grid_width(&table);
    return max_int(board_width, LEAST_BOARD_WIDTH);
}

static void put_code_line(Pen pen, const char *text, bool current) {
    pen_put(&pen, STYLE_KEY, current ? "▶ " : "  ");
    pen_put(&pen, current ? STYLE_KEY : STYLE_QUIET, text);
}

/* The lines above the code. It is centred, except beside a table, where it sits low. */
static int code_top(Picture picture, int height, int line_count) {
    if (!picture_is_table(picture))
        return (height - line_count + 1) / 2;

    const int lift_when_tall = max_int(0, height - 22) / 2;
    return height - line_count - lift_when_tall;
}

/* All of the code beside the picture where both fit; false otherwise. */
static bool place_code_beside(const Step *step, Rect *area) {
    const char *const *lines = PSEUDOCODE[step->code];
    int count = 0;
    int width = 0;
    for (; lines[count]; count++)
        width = max_int(width, utf8_width(lines[count]) + MARKER_WIDTH);

    const int spare = area->width - picture_width(step) - CODE_GAP - width;
    if (spare < 0 || count > area->height)
        return false;

    const int margin_when_wide = max_int(0, spare - 24) / 3;
    Rect side = rect_cut_right(area, width + margin_when_wide);
    rect_cut_right(area, CODE_GAP);
    rect_cut_top(&side, code_top(step->picture, side.height, count));

    for (int line = 0; line < count; line++)
        put_code_line(pen_at(side, line), lines[line], line == step->line);
    return true;
}

/* Only the marked line, under the picture, if that fits. */
static void place_code_below(const Step *step, Rect *area) {
    const char *line = PSEUDOCODE[step->code][step->line];
    line += strspn(line, " ");

    const bool has_spare_line = area->height > LEAST_PICTURE + 1;
    const bool fits_across = utf8_width(line) + MARKER_WIDTH <= area->width;
    if (has_spare_line && fits_across)
        put_code_line(pen_at(rect_cut_bottom(area, 1), 0), line, true);
}

static void place_motto(const Step *step, Rect *area) {
    const char *motto = course_text(step->chapter, "motto");
    const bool fits =
        area->height >= 10 + 2 * (step->code != CODE_NONE) && utf8_width(motto) <= area->width;
    if (!fits || step->hides_motto)
        return;

    const bool room_for_gap = area->height >= 13;
    draw_centered(rect_cut_top(area, room_for_gap ? 2 : 1), 0, STYLE_QUIET, motto);
}

void lesson_view_draw(LessonView *view, Notes *notes, Rect body) {
    const Step *step = view->step;
    const int steady_lines = body.height >= 18 ? 5 : 4;
    const int picture_lines = body.height >= 10 ? LEAST_PICTURE : 2;
    panel_draw_at_bottom(notes, &body, steady_lines, picture_lines);
    place_motto(step, &body);
    if (step->code != CODE_NONE && !place_code_beside(step, &body))
        place_code_below(step, &body);

    view->grid.cells = (Rect){0};
    draw_picture(view, body);
}

LessonView lesson_view_start(Screen *screen, const Step *step) {
    enum { FEWEST = 7 }; /* a tree of calls is wider than its row */
    screen->largest = app_size_for_row(max_int(step->round->row.count, FEWEST), true);
    return (LessonView){.step = step, .cursor = step->span};
}
