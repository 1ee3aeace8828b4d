#include "ui/screens/lesson_view.h"

#include <string.h>

#include "base/lang.h"
#include "coach/proof.h"
#include "learn/course.h"
#include "ui/app.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"
#include "ui/widgets/tree.h"
#include "ui/widgets/walk.h"

/* Widths, in columns. */
enum { CODE_GAP = 2, MARKER_WIDTH = 2, PILE_WIDTH = 5, LEAST_BOARD_WIDTH = 36, FIGURE_WIDTH = 7 };

/* Heights, in lines. */
enum { LEAST_PICTURE = 3, LEAST_SCORED_BOARD = 5 };

/* In the rolling array, a cell is gone once the one above it is written. It stays in the picture
 * for the step that reads it. */
static bool is_overwritten(const Step *step, Span span) {
    if (span.i == 0)
        return false;

    const TablePicture *table = &step->table;
    const Span above = {span.i - 1, span.j};
    const bool being_read = table->shows_sources && span_equal(above, step->span);
    return !being_read && sheet_cell(table->sheet, above, table->filled).kind != CELL_EMPTY;
}

static Cell cell_of(const void *context, Span span) {
    const Step *step = context;
    Cell cell = sheet_cell(step->table.sheet, span, step->table.filled);

    if (step->picture == PICTURE_ROLLING && is_overwritten(step, span))
        cell.kind = CELL_NONE;
    return cell;
}

static GridView grid_of(const Step *step) {
    GridView view = grid_view(&step->scene->table, step->view, step->span);
    view.cell = cell_of;
    view.context = step;
    view.asked = step->question.kind != ASKS_NOTHING;

    if (!step->table.shows_sources)
        view.source_count = 0;
    if (step->table.marks_errors)
        view.before = view.table;
    return view;
}

/* The cell of column `j` that the rolling array holds. */
static Span newest_in_column(const TablePicture *table, int j) {
    Span span = {0, j};
    while (span.i < j && sheet_cell(table->sheet, span, table->filled).kind == CELL_EMPTY)
        span.i++;
    return span;
}

/* The array d, each slot under its column of the table. */
static void draw_rolling_array(const Step *step, const Grid *grid, Rect line) {
    static const char label[] = "d[j]";
    const int width = grid->cell_width;

    Pen pen = pen_at(line, 0);
    pen.x = grid->cells.x - utf8_width(label);
    pen_put(&pen, STYLE_KEY, label);

    for (int column = 0; column < grid->cells.width / width; column++) {
        const Span newest = newest_in_column(&step->table, grid->left + column);
        const Cell cell = sheet_cell(step->table.sheet, newest, step->table.filled);
        const Rect slot = {grid->cells.x + column * width, line.y, width, line.height};
        const Style style = span_equal(newest, step->span) ? STYLE_CURRENT : STYLE_SELECTED;

        draw_right(slot, 0, style, text_format("%*s ", width - 2, view_cell_text(cell).s).s);
    }
}

static void draw_table(const Step *step, Span cursor, Grid *grid, Rect area) {
    GridView view = grid_of(step);
    if (step->question.kind == ASKS_SOURCES) { /* only those that have been found are marked */
        view.has_cursor = true;
        view.cursor = cursor;
        view.source_count = step->question.found_count;
        memcpy(view.sources, step->question.found, sizeof step->question.found);
    }
    walk_draw_interval(grid, &view, area);
}

static void draw_rolling(const Step *step, Grid *grid, Rect area) {
    rect_cut_bottom(&area, 1);
    draw_table(step, step->span, grid, area);

    const Rect below_table = {area.x, grid->cells.y + grid->cells.height, area.width, 1};
    draw_rolling_array(step, grid, below_table);
}

static TreeView tree_of(const Step *step) {
    const TreePicture *tree = &step->tree;
    return (TreeView){.tree = tree->calls,
                      .row = &step->scene->row,
                      .moment = tree->moment,
                      .current = tree->current,
                      .depth = tree->depth,
                      .marks_repeats = tree->marks_repeats,
                      .hides_values = tree->hides_values};
}

static Cell memo_cell(const void *context, Span span) {
    const TreePicture *tree = context;
    return sheet_cell(tree->memo, span, picture_memo_size(tree));
}

static GridView memo_of(const Step *step) {
    GridView view = grid_view(&step->scene->table, VIEW_MARGIN, step->span);
    view.cell = memo_cell;
    view.context = &step->tree;
    view.source_count = step->shows_work ? view.source_count : 0;
    return view;
}

/* The width that the memo will have when it is full, so that the tree beside it stays put. */
static int memo_width(const Step *step) {
    const GridView full = grid_view(&step->scene->table, VIEW_MARGIN, step->span);
    return step->tree.memo ? grid_width(&full) : 0;
}

static void place_memo(const Step *step, Rect *area) {
    const GridView view = memo_of(step);
    const int lines = step->scene->row.count + 1;
    Rect side = rect_cut_right(area, min_int(memo_width(step), area->width * 3 / 5));
    rect_cut_right(area, 1);

    side = rect_middle(side, (Size){side.width, lines + 1});
    if (side.height > lines)
        draw_centered(rect_cut_top(&side, 1), 0, STYLE_QUIET, _("the memo"));
    grid_draw(&(Grid){0}, &view, side);
}

static void draw_tree(const Step *step, Rect area) {
    const TreeView view = tree_of(step);
    if (step->tree.memo)
        place_memo(step, &area);
    tree_draw(&view, area);
}

/* The first `count` of piles, calls and cells, each in the colour of its bar. */
static void draw_figures(Rect area, int line, const Text *figures, int count) {
    static const Style styles[] = {STYLE_STRONG, STYLE_END, STYLE_GOOD};

    for (int k = 0; k < min_int(count, COUNT_OF(styles)); k++) {
        const Rect column = {area.x + k * FIGURE_WIDTH, area.y, FIGURE_WIDTH, area.height};
        draw_right(column, line, styles[k], figures[k].s);
    }
}

/* Where there are too few lines, the shortest rows are left out. */
static void draw_growth(const Lesson *lesson, const GrowthPicture *picture, Rect area) {
    const int rows = min_int(GROWTH_ROWS, area.height - 1);
    const int columns = picture->shows_cells ? 3 : 2;
    const int bar_x = area.x + FIGURE_WIDTH * columns + 2;
    const int bar_room = area.x + area.width - bar_x;
    const int most_calls = lesson->growth[GROWTH_ROWS - 1].calls;

    rect_cut_top(&area, (area.height - rows - 1) / 2);
    const Text headings[] = {text_of(_("piles")), text_of(_("calls")), text_of(_("cells"))};
    draw_figures(area, 0, headings, columns);

    for (int line = 1; line <= rows; line++) {
        const Growth *growth = &lesson->growth[GROWTH_ROWS - 1 - rows + line];
        const Text figures[] = {text_grouped(growth->piles), text_grouped(growth->calls),
                                text_grouped(growth->cells)};
        draw_figures(area, line, figures, columns);

        const int calls_bar = max_int(1, growth->calls * bar_room / most_calls);
        int cells_bar = 0;
        if (picture->shows_cells)
            cells_bar = max_int(1, growth->cells * bar_room / most_calls);

        Pen pen = pen_at(area, line);
        pen.x = bar_x;
        pen_repeat(&pen, STYLE_GOOD, "█", cells_bar);
        pen_repeat(&pen, STYLE_END, "▒", calls_bar - cells_bar);
    }
}

/* `game` is NULL where nobody took the piles outside `live`. */
static BoardView board_of(const Row *row, Span live, const GamePicture *game) {
    BoardView board = {.row = row, .live = live, .names = {_("1st"), _("2nd")}};
    if (game) {
        board.moves = game->moves;
        board.made = game->made;
    }
    return board;
}

static BoardView step_board(const Step *step, const GamePicture *game) {
    const Match *scene = step->scene;
    const State state = lesson_state(step);
    BoardView board = board_of(&scene->row, step->span, game);
    board.reach = board_of_state(&scene->row, &state).reach;
    return board;
}

static void draw_interval(const Step *step, Rect area) {
    BoardView board = step_board(step, NULL);
    board.indexed = true;
    board_draw(&board, area);
}

static void draw_blocks(const Step *step, Rect area) {
    const Row row = picture_blocks_row(&step->blocks);
    const GamePicture *game = &step->blocks.game;
    const bool still_fusing = game->made == 0;

    const BoardView board = board_of(&row, step->span, still_fusing ? NULL : game);
    board_draw(&board, area);
}

static void place_score(const Step *step, Rect *area) {
    const bool has_begun = step->game.made > 0 || step->question.kind == ASKS_NOTHING;
    if (area->height < LEAST_SCORED_BOARD || !has_begun)
        return;

    const Position position = position_after(step->scene, step->game.moves, step->game.made);
    score_place(&(ScoreView){.match = step->scene,
                             .moves = step->game.moves,
                             .made = step->game.made,
                             .position = position,
                             .names = {_("First"), _("Second")}},
                area);
}

static void draw_game(const Step *step, Rect area) {
    BoardView board = step_board(step, &step->game);
    board.mark_ends = step->picture == PICTURE_GAME;
    const Span all = row_span(board.row);
    if (step->picture == PICTURE_COLOURS)
        board.coloured = &all;

    Proof proof;
    if (step->game.shows_blocks) {
        proof_of_price(&proof, &step->scene->table);
        board.blocks = &proof.blocks;
    }

    place_score(step, &area);
    board_draw(&board, area);
}

static void draw_walk(const Step *step, Grid *grid, Rect area) {
    BoardView board = step_board(step, &step->game);
    if (step->shows_work)
        board.next =
            line_move(step->game.moves + line_count_piles(step->game.moves, step->game.made));

    place_score(step, &area);
    walk_draw(grid, &step->scene->table, &board, area);
}

static void draw_picture(const Lesson *lesson, const Step *step, Span cursor, Grid *grid,
                         Rect area) {
    switch (step->picture) {
    case PICTURE_NONE:
        break;
    case PICTURE_GAME:
    case PICTURE_COLOURS:
        draw_game(step, area);
        break;
    case PICTURE_WALK:
        draw_walk(step, grid, area);
        break;
    case PICTURE_INTERVAL:
        draw_interval(step, area);
        break;
    case PICTURE_TREE:
        draw_tree(step, area);
        break;
    case PICTURE_GROWTH:
        draw_growth(lesson, &step->growth, area);
        break;
    case PICTURE_TABLE:
        draw_table(step, cursor, grid, area);
        break;
    case PICTURE_ROLLING:
        draw_rolling(step, grid, area);
        break;
    case PICTURE_BLOCKS:
        draw_blocks(step, area);
        break;
    }
}

/* The columns that the picture needs so as not to scroll or fold. */
static int picture_width(const Step *step) {
    const int board_width = PILE_WIDTH * step->scene->row.count;

    if (step->picture == PICTURE_TREE) {
        const TreeView view = tree_of(step);
        return tree_width(&view) + memo_width(step);
    }
    if (step->picture == PICTURE_WALK) {
        const GridView view = grid_view(&step->scene->table, VIEW_MARGIN, step->span);
        return grid_width(&view) + board_width;
    }
    if (picture_is_table(step->picture)) {
        const GridView view = grid_of(step);
        return grid_width(&view);
    }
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
    const char *const *lines = code_lines(step->code);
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
    const char *line = code_lines(step->code)[step->line];
    while (*line == ' ')
        line++;

    const bool has_spare_line = area->height > LEAST_PICTURE + 1;
    const bool fits_across = utf8_width(line) + MARKER_WIDTH <= area->width;
    if (has_spare_line && fits_across)
        put_code_line(pen_at(rect_cut_bottom(area, 1), 0), line, true);
}

static void place_code(const Step *step, Rect *area) {
    if (step->code == CODE_NONE)
        return;
    if (!place_code_beside(step, area))
        place_code_below(step, area);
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

void lesson_view_draw(const Lesson *lesson, const Step *step, Span cursor, Notes *notes, Grid *grid,
                      Rect body) {
    const int steady_lines = body.height >= 18 ? 5 : 4;
    const int picture_lines = body.height >= 10 ? LEAST_PICTURE : 2;
    panel_place(notes, &body, steady_lines, picture_lines);
    place_motto(step, &body);
    place_code(step, &body);

    grid->cells = (Rect){0};
    draw_picture(lesson, step, cursor, grid, body);
}

Size lesson_view_stage(const Step *step) {
    enum { FEWEST = 7 }; /* a tree of calls is wider than its row */
    return app_stage_for_row(max_int(step->scene->row.count, FEWEST), true);
}
