/* Draws a DP table.
 *
 * A table can have millions of cells, so only those near the focus (the cursor, or else the current
 * cell) are ever read. There is no scroll position to keep: it follows from the focus. */
#include "ui/widgets/grid.h"

/* Only cells within this distance of the focus are measured to set the columns' width. */
enum { MEASURED = 48 };

/* Columns. A slot is what the board has for each pile, when it is beside the table. */
enum { BRACKETS_WIDTH = 2, NARROWEST_SLOT = 3, EASY_SLOT = 5, GAP = 2 };

/* Lines. */
enum {
    SHORTEST_BOARD = 2,
    TALLEST_BOARD = 14,
    ROOM_FOR_BOTH = 5,
    SCROLLING_TABLE = 8,
    EASY_BOARD = 9
};

/* How a cell is marked. */
typedef struct {
    const char *brackets;
    Style style;
    const char *tag; /* may be empty */
} CellLook;

/* Sets the current cell and its sources. */
static void mark_current(GridView *view, Span current) {
    view->current = current;
    if (variant_takes_ends(view->table->variant)) {
        view->source_count = view_sources(view->view, current, view->sources);
    } else if (view_has_cell(view->table, current)) {
        const State state = view_state(view->table, current);
        view->source_count = min_int(state_count_moves(&state), MOST_MARKED);
        for (int k = 0; k < view->source_count; k++) {
            const State next = state_play(&state, state_move(&state, k)).next;
            view->sources[k] = view_cell_of(&next);
        }
    }
}

GridView grid_view(const Table *table, View view, Span current) {
    GridView grid = {.table = table, .view = view};
    mark_current(&grid, current);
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
    const Span focus = view->cursor ? *view->cursor : view->current;
    return (Span){clamp_int(focus.i, 0, view_count_lines(view->table) - 1),
                  clamp_int(max_int(focus.j, focus.i), 0, last)};
}

static int label_width(const GridView *view) {
    return (int)strlen(view_line_name(view->table, view_count_lines(view->table) - 1).s);
}

static bool has_tags(const GridView *view) {
    return view->names_ends && variant_takes_ends(view->table->variant);
}

/* The column for the star of a changed cell. */
static int star_width(const GridView *view) {
    return view->before ? 1 : 0;
}

static int number_width(Cell cell, Scale scale) {
    const int brackets = scale == SCALE_TEXT ? 0 : BRACKETS_WIDTH;
    return big_digits_size(view_cell_text(cell).s, scale).width + brackets;
}

static int cell_width(const GridView *view, Scale scale) {
    const Span focus = focus_of(view);
    const int last = view->table->row.count - 1;

    /* The finished table is measured too, so that a table keeps its size while it is filled. */
    int widest = (int)strlen(view_column_name(view->table, last).s) - 1 - has_tags(view);
    for (int i = max_int(focus.i - MEASURED, 0); i <= min_int(focus.i + MEASURED, last); i++) {
        for (int j = max_int(focus.j - MEASURED, i); j <= min_int(focus.j + MEASURED, last); j++) {
            const Span span = {i, j};
            widest = max_int(widest, number_width(cell_of(view, span), scale));
            widest = max_int(widest, number_width(view_cell(view->table, view->view, span), scale));
        }
    }
    return widest + BRACKETS_WIDTH + has_tags(view) + star_width(view);
}

static Size size_with(const GridView *view, const Grid *cells) {
    return (Size){label_width(view) + 2 + view->table->row.count * cells->cell_width,
                  1 + view_count_lines(view->table) * cells->cell_height};
}

/* The largest cells with which the whole table fits, or else the smallest. Sets only the size. */
static Grid choose_cells(const GridView *view, Size room) {
    static const struct {
        Scale scale;
        int extra_width, extra_height;
    } sizes[] = {{SCALE_HUGE, 5, 1}, {SCALE_LARGE, 5, 2}, {SCALE_LARGE, 2, 1}, {SCALE_LARGE, 0, 0},
                 {SCALE_TEXT, 3, 1}, {SCALE_TEXT, 1, 1},  {SCALE_TEXT, 1, 0},  {SCALE_TEXT, 0, 0}};

    Grid cells = {0};
    for (int k = 0; k < COUNT_OF(sizes); k++) {
        cells = (Grid){.scale = sizes[k].scale,
                       .cell_height =
                           big_digits_size("0", sizes[k].scale).height + sizes[k].extra_height};
        if (cells.cell_height > 1 && size_with(view, &cells).height > room.height)
            continue;
        cells.cell_width = cell_width(view, cells.scale) + sizes[k].extra_width;
        if (size_with(view, &cells).width <= room.width)
            break;
    }
    return cells;
}

Size grid_size(const GridView *view, Size room) {
    const Grid cells = choose_cells(view, room);
    return size_with(view, &cells);
}

int grid_width(const GridView *view) {
    return grid_size(view, (Size){0, 0}).width;
}

static bool has_changed(const GridView *view, Span span, Cell cell) {
    if (!view->before)
        return false;

    const Cell old = view_cell(view->before, view->view, span);
    return old.value != cell.value || (cell.kind == CELL_PAIR && old.other != cell.other);
}

static const char *end_tag(End end) {
    return end == END_LEFT ? "L" : "R";
}

static CellLook look_of(const GridView *view, Span span, bool known) {
    if (span_equal(span, view->current))
        return (CellLook){"[]", STYLE_CURRENT, ""};

    const End taken = span.i > view->current.i ? END_LEFT : END_RIGHT;
    for (int k = 0; k < view->source_count; k++)
        if (span_equal(span, view->sources[k]))
            return (CellLook){"()", STYLE_SOURCE, has_tags(view) ? end_tag(taken) : ""};

    const State state = view_state(view->table, span);
    const bool is_on_path = view->path[state_piles_taken(&state)] == span.i + 1;
    if (is_on_path)
        return (CellLook){"<>", STYLE_GOOD, ""};
    return (CellLook){"  ", known ? STYLE_PLAIN : STYLE_QUIET, ""};
}

/* The line of a cell on which ordinary text stands. */
static int middle_line(const Grid *grid) {
    return big_digits_size("0", grid->scale).height / 2;
}

static Rect cell_area(const Grid *grid, Span cell) {
    return (Rect){grid->cells.x + (cell.j - grid->left) * grid->cell_width,
                  grid->cells.y + (cell.i - grid->top) * grid->cell_height, grid->cell_width,
                  grid->cell_height};
}

/* Large digits cannot be shown in reverse, so a cell that would be gets tall brackets. */
static void draw_large_cell(const char *text, CellLook look, Scale scale, Rect area) {
    static const char *const sides[3][2] = {{"┌", "┐"}, {"│", "│"}, {"└", "┘"}};
    const bool is_framed = look.style == STYLE_CURRENT || look.style == STYLE_SELECTED;
    const Style style = is_framed ? STYLE_TITLE : look.style;
    const Size size = big_digits_size(text, scale);
    const Rect place = rect_cut_right(&area, size.width + 2 * BRACKETS_WIDTH);

    big_digits_draw(place, style, text, scale);
    draw_right(area, size.height / 2, style, look.tag);
    for (int line = 0; line < size.height; line++) {
        for (int side = 0; side < 2; side++) {
            Pen pen = pen_at(place, line);
            pen.x += side * (place.width - 1);
            if (is_framed)
                pen_put(&pen, style, sides[(line > 0) + (line == size.height - 1)][side]);
            else if (line == size.height / 2)
                pen_put_bytes(&pen, style, look.brackets + side, 1);
        }
    }
}

static void draw_cell(const Grid *grid, const GridView *view, Span span) {
    Rect area = cell_area(grid, span);
    const Cell cell = cell_of(view, span);
    const bool under_cursor = view->cursor && span_equal(span, *view->cursor);
    const bool current = span_equal(span, view->current);
    if (cell.kind == CELL_NONE && !under_cursor && !current)
        return;

    const bool known = cell.kind == CELL_NUMBER || cell.kind == CELL_PAIR;
    CellLook look = look_of(view, span, known);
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
    if (grid->scale != SCALE_TEXT && (known || (current && view->asked)))
        draw_large_cell(shown, look, grid->scale, area);
    else
        draw_right(area, middle_line(grid), look.style,
                   text_format("%s%c%s%c", look.tag, look.brackets[0], shown, look.brackets[1]).s);
}

/* The indices, and an arrow for each side that has more cells. */
static void draw_labels(const Grid *grid, const GridView *view, Rect area, int rows, int columns) {
    const Span focus = view->cursor ? *view->cursor : view->current;
    const int count = view->table->row.count;
    const bool has_focus = view_has_cell(view->table, focus);

    for (int j = grid->left; j < grid->left + columns; j++) {
        Rect place = cell_area(grid, (Span){grid->top, j});
        place.y = area.y;
        place.width -= 1 + (grid->scale != SCALE_TEXT) + star_width(view);
        draw_right(place, 0, has_focus && j == focus.j ? STYLE_STRONG : STYLE_QUIET,
                   view_column_name(view->table, j).s);
    }

    for (int r = 0; r < rows; r++)
        draw_text(area, 0, 1 + r * grid->cell_height + middle_line(grid),
                  has_focus && grid->top + r == focus.i ? STYLE_STRONG : STYLE_QUIET,
                  view_line_name(view->table, grid->top + r).s);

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

    *grid = choose_cells(view, (Size){area.width, area.height});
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
    grid->cells =
        (Rect){area.x + gutter, area.y + 1, columns * grid->cell_width, rows * grid->cell_height};
    if (rows == 0)
        return;

    draw_labels(grid, view, area, rows, columns);
    for (int i = grid->top; i < grid->top + rows; i++)
        for (int j = max_int(i, grid->left); j < grid->left + columns; j++)
            draw_cell(grid, view, (Span){i, j});
    draw_focus(pen_at(cell_area(grid, focus), middle_line(grid)));
}

bool grid_click(const Grid *grid, const Table *table, const Event *event, Span *cell) {
    if (!event_clicks(event, grid->cells))
        return false;

    const Span clicked = {grid->top + (event->y - grid->cells.y) / grid->cell_height,
                          grid->left + (event->x - grid->cells.x) / grid->cell_width};
    if (!view_has_cell(table, clicked))
        return false;
    *cell = clicked;
    return true;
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

GridView grid_view_of_game(const Table *table, const BoardView *board) {
    GridView view = {.table = table, .view = VIEW_MARGIN, .current = view_start(table)};
    Position at = {.state = table_start(table)};
    while (at.made < board->made) {
        view.path[state_piles_taken(&at.state)] = view_cell_of(&at.state).i + 1;
        position_take(&at, position_move(&at, board->moves));
    }

    if (span_length(board->live) > 0)
        mark_current(&view, view_cell_of(&at.state));
    return view;
}

static int caption_lines(const GridView *view, int width) {
    return view->caption ? utf8_line_count(view->caption, width) : 0;
}

static void draw_with_caption(Grid *grid, const GridView *view, Rect area) {
    const int lines = caption_lines(view, area.width);
    if (lines > 0 && area.height - lines > SHORTEST_BOARD)
        draw_centered_paragraph(rect_cut_top(&area, lines), STYLE_PLAIN, view->caption);
    grid_draw(grid, view, area);
}

/* Under each end goes the cell that it leaves, spelled as in the table. */
static void draw_board_with_tags(const GridView *view, BoardView board, Rect area) {
    board.has_value_line = has_tags(view) && area.height > board_least_height(&board);
    for (int side = 0; side < 2 && board.has_value_line && view->source_count > 0; side++) {
        const End end = side ? END_RIGHT : END_LEFT;
        const Cell cell = cell_of(view, span_after(view->current, end));
        board.end_values[side] = text_format("%s(%s)", end_tag(end), view_cell_text(cell).s);
    }
    board.shows_interval &= area.height >= board_least_height(&board);
    board_draw(&board, area);
}

void grid_draw_with_board(Grid *grid, const GridView *view, const BoardView *board, Rect area) {
    const int count = view->table->row.count;
    const bool takes_ends = variant_takes_ends(view->table->variant);
    grid->cells = (Rect){0};

    if (takes_ends && grid_width(view) + NARROWEST_SLOT * count + 1 <= area.width) {
        const int board_width = max_int(EASY_SLOT * count, area.width / 3);
        const Size size =
            grid_size(view, (Size){area.width - board_width - GAP,
                                   area.height - caption_lines(view, grid_width(view))});
        const Rect beside = rect_cut_right(&area, size.width);
        rect_cut_right(&area, area.width >= NARROWEST_SLOT * count + GAP ? GAP : 0);
        draw_with_caption(
            grid, view,
            rect_middle(beside, (Size){size.width, size.height + caption_lines(view, size.width)}));
    } else if (area.height >= ROOM_FOR_BOTH) {
        const int caption = caption_lines(view, area.width);
        const Size size = grid_size(view, (Size){area.width, area.height - caption - EASY_BOARD});
        const int kept = area.height > SCROLLING_TABLE ? board_least_height(board) + has_tags(view)
                                                       : SHORTEST_BOARD;
        draw_with_caption(
            grid, view, rect_cut_bottom(&area, min_int(size.height + caption, area.height - kept)));
        rect_cut_bottom(&area, area.height > EASY_BOARD);
    }
    draw_board_with_tags(view, *board, area);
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
    const int spare =
        area.height - grid_size(view, (Size){area.width, area.height - EASY_BOARD}).height;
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
