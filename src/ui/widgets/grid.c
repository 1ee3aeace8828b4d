#include "ui/widgets/grid.h"

#include <string.h>

/* Cells this far from the focus set the columns' width; reading 12 million would be slow. */
enum { MEASURED = 48 };

enum { PREFIX_WIDTH = 2 /* "i=" */, BRACKETS_WIDTH = 2 };

/* How a cell is picked out. */
typedef struct {
    const char *brackets;
    Style style;
} CellLook;

GridView grid_view(const Table *table, View view, Span current) {
    GridView grid = {.table = table, .view = view, .current = current};
    grid.source_count = view_sources(view, current, grid.sources);
    return grid;
}

static Cell cell_of(const GridView *view, Span span) {
    if (span.j < span.i)
        return (Cell){CELL_NONE, 0, 0};
    return view->cell ? view->cell(view->context, span) : view_cell(view->table, view->view, span);
}

/* The cell to keep in view, which is always one of the table. */
static Span focus_of(const GridView *view) {
    const int last = view->table->row.count - 1;
    const Span focus = view->has_cursor ? view->cursor : view->current;
    return (Span){clamp_int(focus.i, 0, last), clamp_int(max_int(focus.j, focus.i), 0, last)};
}

static int label_width(const GridView *view) {
    return PREFIX_WIDTH + (int)strlen(NUM(view->table->row.count - 1));
}

/* The column for the star of a changed cell. */
static int star_width(const GridView *view) {
    return view->before ? 1 : 0;
}

static int cell_width(const GridView *view) {
    const Span focus = focus_of(view);
    const int last = view->table->row.count - 1;

    int widest = label_width(view) - 1;
    for (int i = max_int(focus.i - MEASURED, 0); i <= min_int(focus.i + MEASURED, last); i++)
        for (int j = max_int(focus.j - MEASURED, i); j <= min_int(focus.j + MEASURED, last); j++)
            widest = max_int(widest, view_cell_width(cell_of(view, (Span){i, j})));
    return widest + BRACKETS_WIDTH + star_width(view);
}

int grid_width(const GridView *view) {
    return label_width(view) + 2 + view->table->row.count * cell_width(view);
}

/* `path_starts` has the first live pile after each count of moves. */
static bool is_on_path(const GridView *view, const int *path_starts, Span span) {
    const int move = view->table->row.count - span_length(span);
    return view->path && move <= view->path_length && path_starts[move] == span.i;
}

static bool has_changed(const GridView *view, Span span, Cell cell) {
    if (!view->before)
        return false;

    const Cell old = view_cell(view->before, view->view, span);
    return old.value != cell.value || (cell.kind == CELL_PAIR && old.other != cell.other);
}

static CellLook look_of(const GridView *view, const int *path_starts, Span span, bool known) {
    if (span_equal(span, view->current))
        return (CellLook){"[]", STYLE_CURRENT};

    for (int k = 0; k < view->source_count; k++)
        if (span_equal(span, view->sources[k]))
            return (CellLook){"()", STYLE_SOURCE};

    if (is_on_path(view, path_starts, span))
        return (CellLook){"<>", STYLE_GOOD};
    return (CellLook){"  ", known ? STYLE_PLAIN : STYLE_QUIET};
}

static void draw_cell(const GridView *view, const int *path_starts, Span span, Rect area) {
    const Cell cell = cell_of(view, span);
    const bool under_cursor = view->has_cursor && span_equal(span, view->cursor);
    const bool current = span_equal(span, view->current);
    if (cell.kind == CELL_NONE && !under_cursor && !current)
        return;

    const bool known = cell.kind >= CELL_NUMBER;
    CellLook look = look_of(view, path_starts, span, known);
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
    const bool lit = span_length(focus) > 0;

    for (int c = 0; c < columns; c++) {
        const int j = grid->left + c;
        draw_right((Rect){grid->cells.x + c * grid->cell_width, area.y,
                          grid->cell_width - 1 - star_width(view), 1},
                   0, lit && j == focus.j ? STYLE_STRONG : STYLE_QUIET, text_format("j=%d", j).s);
    }

    for (int r = 0; r < rows; r++) {
        Pen pen = pen_at(area, r + 1);
        pen_put(&pen, lit && grid->top + r == focus.i ? STYLE_STRONG : STYLE_QUIET,
                text_format("i=%d", grid->top + r).s);
    }

    Pen pen = pen_at(area, 0);
    pen_put(&pen, STYLE_KEY, grid->top > 0 ? "↑" : " ");
    pen_put(&pen, STYLE_KEY, grid->top + rows < count ? "↓" : " ");
    pen_put(&pen, STYLE_KEY, grid->left > 0 ? "←" : " ");
    pen.x = grid->cells.x + grid->cells.width;
    pen_put(&pen, STYLE_KEY, grid->left + columns < count ? "→" : "");
}

void grid_draw(Grid *grid, const GridView *view, Rect area) {
    const int count = view->table->row.count;
    const int gutter = label_width(view) + 1;

    grid->cell_width = cell_width(view);
    const bool room_to_spread = gutter + 1 + count * (grid->cell_width + 1) <= area.width;
    if (room_to_spread)
        grid->cell_width++;

    const int columns = clamp_int((area.width - gutter - 1) / grid->cell_width, 1, count);
    const int rows = clamp_int(area.height - 1, 0, count);
    const Span focus = focus_of(view);

    /* From the focus alone, so that a resize and back changes nothing. Most of the room goes to
     * the shorter intervals, below and to the left. */
    grid->top = clamp_int(focus.i - rows / 4, 0, count - rows);
    grid->left = clamp_int(focus.j + columns / 4 - columns + 1, 0, count - columns);

    const int indent = max_int(0, area.width - gutter - 1 - columns * grid->cell_width) / 2;
    area.x += indent;
    area.width -= indent;
    grid->cells = (Rect){area.x + gutter, area.y + 1, columns * grid->cell_width, rows};
    if (rows == 0)
        return;

    int path_starts[TABLE_LIMIT + 1];
    path_starts[0] = 0;
    for (int move = 0; view->path && move < view->path_length; move++)
        path_starts[move + 1] = path_starts[move] + (view->path[move] == END_LEFT);

    draw_labels(grid, view, area, rows, columns);
    for (int r = 0; r < rows; r++)
        for (int c = max_int(0, grid->top + r - grid->left); c < columns; c++)
            draw_cell(view, path_starts, (Span){grid->top + r, grid->left + c},
                      (Rect){grid->cells.x + c * grid->cell_width, grid->cells.y + r,
                             grid->cell_width, 1});

    const Pen at_focus = pen_at(grid->cells, focus.i - grid->top);
    draw_focus(
        (Pen){at_focus.x + (focus.j - grid->left) * grid->cell_width, at_focus.y, at_focus.right});
}

bool grid_cell_at(const Grid *grid, int count, int x, int y, Span *cell) {
    if (!rect_holds(grid->cells, x, y))
        return false;

    *cell =
        (Span){grid->top + y - grid->cells.y, grid->left + (x - grid->cells.x) / grid->cell_width};
    return cell->i <= cell->j && cell->j < count;
}

Span grid_move(Span cursor, int count, int down, int right) {
    cursor.i = clamp_int(cursor.i + down, 0, count - 1);
    cursor.j = clamp_int(cursor.j + right, 0, count - 1);

    /* At the diagonal, the cursor slides along it. */
    if (cursor.j < cursor.i)
        cursor.i = cursor.j = down ? cursor.i : cursor.j;
    return cursor;
}
