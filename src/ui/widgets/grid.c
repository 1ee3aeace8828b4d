/* Draws a DP table.
 *
 * A table can have millions of cells, so only those near the focus (the cursor, or else the current
 * cell) are ever read. There is no scroll position to keep: it follows from the focus. */
#include "ui/widgets/grid.h"

#include <string.h>

/* Only cells within this distance of the focus are measured to set the columns' width. */
enum { MEASURED = 48 };

/* Columns. A slot is what the board has for each pile, when it is beside the table. */
enum { BRACKETS_WIDTH = 2, NARROWEST_SLOT = 3, EASY_SLOT = 5, GAP = 2 };

/* Lines. */
enum { SHORTEST_BOARD = 2, TALLEST_BOARD = 14, ROOM_FOR_BOTH = 5, SCROLLING_TABLE = 8 };

/* How a cell is marked. */
typedef struct {
    const char *brackets;
    Style style;
} CellLook;

GridView grid_view(const Table *table, View view, Span current) {
    GridView grid = {.table = table, .view = view, .current = current};
    if (variant_takes_ends(table->variant)) {
        grid.source_count = view_sources(view, current, grid.sources);
    } else if (view_has_cell(table, current)) {
        const State state = view_state(table, current);
        grid.source_count = min_int(state_count_moves(&state), MOST_MARKED);
        for (int k = 0; k < grid.source_count; k++) {
            const State next = state_play(&state, state_move(&state, k)).next;
            grid.sources[k] = view_cell_of(&next);
        }
    }
    return grid;
}

static Cell cell_of(const GridView *view, Span span) {
    if (!view_has_cell(view->table, span))
        return (Cell){CELL_NONE, 0, 0};
    return view->cell ? view->cell(view->context, span) : view_cell(view->table, view->view, span);
}

/* The cell to keep in view, which is always one of the table. */
static Span focus_of(const GridView *view) {
    const int last = view->table->row.count - 1;
    const Span focus = view->has_cursor ? view->cursor : view->current;
    return (Span){clamp_int(focus.i, 0, view_count_lines(view->table) - 1),
                  clamp_int(max_int(focus.j, focus.i), 0, last)};
}

static int label_width(const GridView *view) {
    return (int)strlen(view_line_name(view->table, view_count_lines(view->table) - 1).s);
}

/* The column for the star of a changed cell. */
static int star_width(const GridView *view) {
    return view->before ? 1 : 0;
}

static int cell_width(const GridView *view) {
    const Span focus = focus_of(view);
    const int last = view->table->row.count - 1;

    int widest = (int)strlen(view_column_name(view->table, last).s) - 1;
    for (int i = max_int(focus.i - MEASURED, 0); i <= min_int(focus.i + MEASURED, last); i++)
        for (int j = max_int(focus.j - MEASURED, i); j <= min_int(focus.j + MEASURED, last); j++)
            widest = max_int(widest, view_cell_width(cell_of(view, (Span){i, j})));
    return widest + BRACKETS_WIDTH + star_width(view);
}

int grid_width(const GridView *view) {
    return label_width(view) + 2 + view->table->row.count * cell_width(view);
}

/* The position after the move that `moves` make in `state`. */
static State follow_move(const State *state, const char *moves) {
    return state_play(state, line_move(moves + state_piles_taken(state))).next;
}

/* For each count of piles taken, sets the line of the cell that the path visits, or -1. */
static void trace_path(const GridView *view, int *path_lines) {
    for (int taken = 0; taken <= view->table->row.count; taken++)
        path_lines[taken] = -1;

    State state = table_start(view->table);
    for (int made = 0; view->path && made <= view->path_length; made++) {
        path_lines[state_piles_taken(&state)] = view_cell_of(&state).i;
        if (made < view->path_length)
            state = follow_move(&state, view->path);
    }
}

static bool is_on_path(const GridView *view, const int *path_lines, Span span) {
    if (!view_has_cell(view->table, span))
        return false;
    const State state = view_state(view->table, span);
    return path_lines[state_piles_taken(&state)] == span.i;
}

static bool has_changed(const GridView *view, Span span, Cell cell) {
    if (!view->before)
        return false;

    const Cell old = view_cell(view->before, view->view, span);
    return old.value != cell.value || (cell.kind == CELL_PAIR && old.other != cell.other);
}

static CellLook look_of(const GridView *view, const int *path_lines, Span span, bool known) {
    if (span_equal(span, view->current))
        return (CellLook){"[]", STYLE_CURRENT};

    for (int k = 0; k < view->source_count; k++)
        if (span_equal(span, view->sources[k]))
            return (CellLook){"()", STYLE_SOURCE};

    if (is_on_path(view, path_lines, span))
        return (CellLook){"<>", STYLE_GOOD};
    return (CellLook){"  ", known ? STYLE_PLAIN : STYLE_QUIET};
}

static void draw_cell(const GridView *view, const int *path_lines, Span span, Rect area) {
    const Cell cell = cell_of(view, span);
    const bool under_cursor = view->has_cursor && span_equal(span, view->cursor);
    const bool current = span_equal(span, view->current);
    if (cell.kind == CELL_NONE && !under_cursor && !current)
        return;

    const bool known = cell.kind == CELL_NUMBER || cell.kind == CELL_PAIR;
    CellLook look = look_of(view, path_lines, span, known);
    if (has_changed(view, span, cell)) {
        draw_right(area, 0, STYLE_BAD, "*");
        if (!current)
            look.style = STYLE_BAD;
    }
    if (under_cursor)
        look.style = STYLE_SELECTED;

    const CellText number = view_cell_text(cell);
    const char *shown = known ? number.s : "·";
    if (current && view->asked)
        shown = "?";

    area.width -= star_width(view);
    draw_right(area, 0, look.style,
               text_format("%c%s%c", look.brackets[0], shown, look.brackets[1]).s);
}

/* The indices, and an arrow for each side that has more cells. */
static void draw_labels(const Grid *grid, const GridView *view, Rect area, int rows, int columns) {
    const Span focus = view->has_cursor ? view->cursor : view->current;
    const int count = view->table->row.count;
    const bool has_focus = view_has_cell(view->table, focus);

    for (int c = 0; c < columns; c++) {
        const int j = grid->left + c;
        draw_right((Rect){grid->cells.x + c * grid->cell_width, area.y,
                          grid->cell_width - 1 - star_width(view), 1},
                   0, has_focus && j == focus.j ? STYLE_STRONG : STYLE_QUIET,
                   view_column_name(view->table, j).s);
    }

    for (int r = 0; r < rows; r++) {
        Pen pen = pen_at(area, r + 1);
        pen_put(&pen, has_focus && grid->top + r == focus.i ? STYLE_STRONG : STYLE_QUIET,
                view_line_name(view->table, grid->top + r).s);
    }

    Pen pen = pen_at(area, 0);
    pen_put(&pen, STYLE_KEY, grid->top > 0 ? "↑" : " ");
    pen_put(&pen, STYLE_KEY, grid->top + rows < view_count_lines(view->table) ? "↓" : " ");
    pen_put(&pen, STYLE_KEY, grid->left > 0 ? "←" : " ");
    pen.x = grid->cells.x + grid->cells.width;
    pen_put(&pen, STYLE_KEY, grid->left + columns < count ? "→" : "");
}

void grid_draw(Grid *grid, const GridView *view, Rect area) {
    const int count = view->table->row.count;
    const int lines = view_count_lines(view->table);
    const int gutter = label_width(view) + 1;

    grid->cell_width = cell_width(view);
    const bool room_to_spread = gutter + 1 + count * (grid->cell_width + 1) <= area.width;
    if (room_to_spread)
        grid->cell_width++;

    const int columns = clamp_int((area.width - gutter - 1) / grid->cell_width, 1, count);
    const int rows = clamp_int(area.height - 1, 0, lines);
    const Span focus = focus_of(view);

    /* Most of the room goes to the cells that the focus is computed from. They are below it, and
     * to its left in a triangular table or to its right in the others. */
    const int before =
        variant_takes_ends(view->table->variant) ? columns - 1 - columns / 4 : columns / 4;
    grid->top = clamp_int(focus.i - rows / 4, 0, lines - rows);
    grid->left = clamp_int(focus.j - before, 0, count - columns);

    const int indent = max_int(0, area.width - gutter - 1 - columns * grid->cell_width) / 2;
    area.x += indent;
    area.width -= indent;
    grid->cells = (Rect){area.x + gutter, area.y + 1, columns * grid->cell_width, rows};
    if (rows == 0)
        return;

    int path_lines[TABLE_LIMIT + 1];
    trace_path(view, path_lines);

    draw_labels(grid, view, area, rows, columns);
    for (int r = 0; r < rows; r++)
        for (int c = max_int(0, grid->top + r - grid->left); c < columns; c++)
            draw_cell(view, path_lines, (Span){grid->top + r, grid->left + c},
                      (Rect){grid->cells.x + c * grid->cell_width, grid->cells.y + r,
                             grid->cell_width, 1});

    const Pen at_focus = pen_at(grid->cells, focus.i - grid->top);
    draw_focus(
        (Pen){at_focus.x + (focus.j - grid->left) * grid->cell_width, at_focus.y, at_focus.right});
}

bool grid_cell_at(const Grid *grid, const Table *table, int x, int y, Span *cell) {
    if (!rect_holds(grid->cells, x, y))
        return false;

    *cell =
        (Span){grid->top + y - grid->cells.y, grid->left + (x - grid->cells.x) / grid->cell_width};
    return view_has_cell(table, *cell);
}

Span grid_move(Span cursor, const Table *table, int down, int right) {
    cursor.i = clamp_int(cursor.i + down, 0, view_count_lines(table) - 1);
    cursor.j = clamp_int(cursor.j + right, 0, table->row.count - 1);

    /* In a triangular table, the cursor slides along the diagonal rather than leave it. */
    while (!view_has_cell(table, cursor)) {
        if (down)
            cursor.j++;
        else
            cursor.i--;
    }
    return cursor;
}

/* ---- The table together with the board ---- */

void grid_draw_with_board(Grid *grid, const Table *table, const BoardView *board, Rect area) {
    const int count = table->row.count;
    const int lines = view_count_lines(table);
    State state = table_start(table);
    for (int made = 0; made < board->made; made++)
        state = follow_move(&state, board->moves);

    const bool over = span_length(board->live) == 0;
    GridView view = grid_view(table, VIEW_MARGIN, over ? view_start(table) : view_cell_of(&state));
    if (over)
        view.source_count = 0;
    view.path = board->moves;
    view.path_length = board->made;

    const int width = grid_width(&view);
    const bool fits_beside =
        variant_takes_ends(table->variant) && width + NARROWEST_SLOT * count + 1 <= area.width;
    grid->cells = (Rect){0};

    if (fits_beside) {
        const int spare = area.width - EASY_SLOT * count - GAP;
        Rect beside = rect_cut_right(&area, clamp_int(spare, width, width + count));
        rect_cut_right(&area, GAP);
        rect_cut_top(&beside, (beside.height - lines - 1) / 2);
        grid_draw(grid, &view, beside);
    } else if (area.height >= ROOM_FOR_BOTH) {
        grid_draw(grid, &view,
                  rect_cut_bottom(&area, min_int(lines + 1, area.height - SHORTEST_BOARD)));
        rect_cut_bottom(&area, !variant_takes_ends(table->variant) && area.height > ROOM_FOR_BOTH);
    }
    board_draw(board, area);
}

/* The row in one line, where there is no room for the board. */
static void draw_row_as_text(const Row *row, Span live, Rect area) {
    enum { LIVE_PART = 1 };
    const Span parts[] = {{0, live.i - 1}, live, {live.j + 1, row->count - 1}};
    Text texts[COUNT_OF(parts)];
    int width = 0;

    for (int k = 0; k < COUNT_OF(parts); k++) {
        texts[k] = text_format(k == LIVE_PART ? " [%s] " : "%s",
                               row_text(row, parts[k], area.width / COUNT_OF(parts)).s);
        width += utf8_width(texts[k].s);
    }
    if (width > area.width)
        return;

    Pen pen = pen_at(area, 0);
    pen.x += (area.width - width) / 2;
    for (int k = 0; k < COUNT_OF(parts); k++)
        pen_put(&pen, k == LIVE_PART ? STYLE_TITLE : STYLE_QUIET, texts[k].s);
}

void grid_draw_with_row(Grid *grid, const GridView *view, Rect area) {
    const Row *row = &view->table->row;
    const int spare = area.height - view_count_lines(view->table) - 1;
    const State state = view_has_cell(view->table, view->current)
                            ? view_state(view->table, view->current)
                            : table_start(view->table);
    BoardView board = board_of_state(row, &state);
    board.indexed = true;

    /* A table that must scroll anyway gives up lines, as long as it keeps enough. */
    const bool board_fits =
        spare > SHORTEST_BOARD || area.height > SCROLLING_TABLE + SHORTEST_BOARD;
    const bool strip_fits = spare > 0 || area.height >= ROOM_FOR_BOTH;

    if (board_fits) {
        rect_cut_top(&area, (spare - 1 - TALLEST_BOARD) / 2);
        board_draw(&board,
                   rect_cut_top(&area, clamp_int(spare - 1, SHORTEST_BOARD, TALLEST_BOARD)));
        rect_cut_top(&area, 1);
    } else if (strip_fits) {
        draw_row_as_text(row, state.span, rect_cut_top(&area, max_int(spare, 1)));
    }
    grid_draw(grid, view, area);
}
