#include "ui/widgets/walk.h"

#include "base/utf8.h"

/* Columns that the board has for each pile, beside the table. */
enum { NARROWEST_SLOT = 3, EASY_SLOT = 5, GAP = 2 };

/* Lines. */
enum { SHORTEST_BOARD = 2, TALLEST_BOARD = 14, ROOM_FOR_BOTH = 5, SCROLLING_TABLE = 8 };

static Span cell_after(const Table *table, const BoardView *board) {
    State state = outlook_start(table);
    for (int made = 0; made < board->made; made++)
        state = state_play(&state, line_move(board->moves + state_gone(&state))).next;
    return view_cell_of(&state);
}

void walk_draw(Grid *grid, const Table *table, const BoardView *board, Rect area) {
    const int count = table->row.count;
    const bool over = span_length(board->live) == 0;
    const int lines = view_count_lines(table);
    GridView view =
        grid_view(table, VIEW_MARGIN, over ? view_start(table) : cell_after(table, board));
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
static void draw_strip(const Row *row, Span live, Rect area) {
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

void walk_draw_interval(Grid *grid, const GridView *view, Rect area) {
    const Row *row = &view->table->row;
    const int spare = area.height - view_count_lines(view->table) - 1;
    const State state = view_has_cell(view->table, view->current)
                            ? view_state(view->table, view->current)
                            : outlook_start(view->table);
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
        draw_strip(row, state.span, rect_cut_top(&area, max_int(spare, 1)));
    }
    grid_draw(grid, view, area);
}
