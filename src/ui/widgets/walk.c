#include "ui/widgets/walk.h"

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

void walk_draw_interval(Grid *grid, const GridView *view, Rect area) {
    enum { TALLEST_BOARD = 14, SCROLLING_TABLE = 8 };
    const Row *row = &view->table->row;
    const int spare = area.height - row->count - 1;
    if (spare >= 2 || area.height >= SCROLLING_TABLE + 2) {
        const Span live = span_length(view->current) > 0 ? view->current : row_span(row);
        rect_cut_top(&area, (spare - 1 - TALLEST_BOARD) / 2);
        board_draw(&(BoardView){.row = row, .live = live, .indexed = true},
                   rect_cut_top(&area, clamp_int(spare - 1, 2, TALLEST_BOARD)));
        rect_cut_top(&area, spare >= 3);
    }
    grid_draw(grid, view, area);
}
