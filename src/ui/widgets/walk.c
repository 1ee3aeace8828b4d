#include "ui/widgets/walk.h"

#include "base/utf8.h"

void walk_draw(Grid *grid, const Table *table, const BoardView *board, Rect area) {
    const int count = table->row.count;
    const bool over = span_length(board->live) == 0;
    GridView view = grid_view(table, VIEW_MARGIN, over ? row_span(&table->row) : board->live);
    view.source_count *= !over;
    view.path = board->moves;
    view.path_length = board->made;
    const int width = grid_width(&view);
    grid->cells = (Rect){0};
    if (width + 3 * count + 1 <= area.width) {
        Rect beside = rect_cut_right(
            &area, min_int(width + count, max_int(width, area.width - 5 * count - 2)));
        rect_cut_right(&area, 2);
        rect_cut_top(&beside, (beside.height - count - 1) / 2);
        grid_draw(grid, &view, beside);
    } else if (area.height >= 5) {
        grid_draw(grid, &view, rect_cut_bottom(&area, min_int(count + 1, area.height - 2)));
    }
    board_draw(board, area);
}

/* The row in one line, where there is no room for the board. */
static void draw_strip(const Row *row, Span live, Rect area) {
    const Span parts[] = {{0, live.i - 1}, live, {live.j + 1, row->count - 1}};
    Text texts[COUNT_OF(parts)];
    int width = 0;
    for (int k = 0; k < COUNT_OF(parts); k++) {
        texts[k] = text_format(k == 1 ? " [%s] " : "%s", row_text(row, parts[k], area.width / 3).s);
        width += utf8_width(texts[k].s);
    }
    Pen pen = pen_at(area, width <= area.width ? 0 : -1);
    pen.x += (area.width - width) / 2;
    for (int k = 0; k < COUNT_OF(parts); k++)
        pen_put(&pen, k == 1 ? STYLE_TITLE : STYLE_QUIET, texts[k].s);
}

void walk_draw_interval(Grid *grid, const GridView *view, Rect area) {
    enum { TALLEST_BOARD = 14, SCROLLING_TABLE = 8 };
    const Row *row = &view->table->row;
    const int spare = area.height - row->count - 1;
    const Span live = span_length(view->current) > 0 ? view->current : row_span(row);
    if (spare >= 3 || area.height >= SCROLLING_TABLE + 3) {
        rect_cut_top(&area, (spare - 1 - TALLEST_BOARD) / 2);
        board_draw(&(BoardView){.row = row, .live = live, .indexed = true},
                   rect_cut_top(&area, clamp_int(spare - 1, 2, TALLEST_BOARD)));
        rect_cut_top(&area, 1);
    } else if (spare >= 1 || area.height >= 5) {
        draw_strip(row, live, rect_cut_top(&area, max_int(spare, 1)));
    }
    grid_draw(grid, view, area);
}
