#include "ui/widgets/board.h"

#include <string.h>

#include "base/utf8.h"
#include "solve/view.h"
#include "ui/widgets/fold.h"

enum { EIGHTHS = 8, TALLEST = 24 };

typedef struct {
    const BoardView *view;
    Fold fold;
    int64_t highest, deepest; /* both at least 0 */
    Rect above, below;        /* the bars' room on each side of the baseline */
    Rect labels;
    int last_taken;
    Text tags[2];
    char owners[TABLE_LIMIT];
} Board;

int board_least_height(const BoardView *view) {
    return view->end_values[0] ? 3 : 2;
}

static void find_owners(Board *board) {
    const BoardView *view = board->view;
    Span span = row_span(view->row);
    board->last_taken = -1;
    for (int move = 0; view->moves && move < view->made; move++) {
        board->last_taken = span_end(span, (End)view->moves[move]);
        board->owners[board->last_taken] = (char)(move % 2);
        span = span_after(span, (End)view->moves[move]);
    }
}

/* The names, or their initials where one does not fit under a pile; the seats' numbers if those
 * look alike. */
static void make_tags(Board *board) {
    const int room = board->fold.slot - 1 - board->view->coloured;
    const char *const *names = board->view->names;
    if (!names[0])
        return;
    const bool whole = max_int(utf8_width(names[0]), utf8_width(names[1])) <= room;
    for (int seat = 0; seat < 2; seat++) {
        const char *rest = NULL;
        board->tags[seat] =
            text_format("%.*s", (int)utf8_wrap(names[seat], whole ? room : 1, &rest), names[seat]);
    }
    if (strcmp(board->tags[0].s, board->tags[1].s) == 0 || utf8_width(board->tags[0].s) > room ||
        utf8_width(board->tags[1].s) > room)
        for (int seat = 0; seat < 2; seat++)
            board->tags[seat] = text_format(room > 1 ? "P%d" : "%d", seat + 1);
}

static void measure(Board *board, Rect area) {
    const Row *row = board->view->row;
    for (int k = 0; k < row->count; k++) {
        board->highest = max_i64(board->highest, row->piles[k]);
        board->deepest = max_i64(board->deepest, -row->piles[k]);
    }
    int widest = max_int(view_cell_width((Cell){CELL_NUMBER, board->highest, 0}),
                         view_cell_width((Cell){CELL_NUMBER, -board->deepest, 0}));
    widest = max_int(widest, 2 * board->view->coloured);
    if (board->view->indexed)
        widest = max_int(widest, view_cell_width((Cell){CELL_NUMBER, row->count - 1, 0}));
    board->fold = fold_row(row->count, board->view->live, widest, area);
    const int extra = area.height - board_least_height(board->view) - TALLEST;
    rect_cut_bottom(&area, extra / 2);
    rect_cut_top(&area, extra / 2);
    board->labels = rect_cut_bottom(&area, board_least_height(board->view));
    if (board->deepest > 0 && area.height < 3)
        rect_cut_top(&area, area.height); /* no room for both sides: the numbers must do */
    if (board->deepest > 0 && area.height > 0) {
        const int lines = area.height - 1;
        const int share = (int)(lines * board->deepest / (board->highest + board->deepest));
        board->below = rect_cut_bottom(&area, clamp_int(share, 1, lines - (board->highest > 0)));
        Pen baseline = pen_at(rect_cut_bottom(&area, 1), 0);
        baseline.x = board->fold.x;
        pen_repeat(&baseline, STYLE_QUIET, "─", board->fold.width);
    }
    board->above = area;
}

/* One scale for both sides of the baseline. Only 0 has no height. */
static int eighths_of(const Board *board, int64_t pile) {
    int64_t eighths = INT32_MAX;
    if (board->highest > 0)
        eighths = abs_i64(pile) * board->above.height * EIGHTHS / board->highest;
    if (board->deepest > 0 && (pile < 0 || board->deepest > board->highest))
        eighths = min_i64(eighths, abs_i64(pile) * board->below.height * EIGHTHS / board->deepest);
    return pile == 0 ? 0 : (int)max_i64(eighths, 1);
}

static void draw_bar(const Board *board, Rect column, int64_t pile, Style style, const char *fill) {
    static const char *const rising[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const int eighths = eighths_of(board, pile);
    const Rect room = pile < 0 ? board->below : board->above;
    const int lines = fill ? (eighths + EIGHTHS / 2) / EIGHTHS : (eighths + EIGHTHS - 1) / EIGHTHS;
    for (int line = 0; line < max_int(lines, 1); line++) {
        const int part = clamp_int(eighths - line * EIGHTHS, 1, EIGHTHS);
        const char *hanging = part > 6 ? "█" : part > 2 ? "▀" : "▔";
        const char *glyph = fill ? fill : pile < 0 ? hanging : rising[part - 1];
        Pen pen = pen_at((Rect){column.x, room.y, column.width, room.height},
                         pile < 0 ? line : room.height - 1 - line);
        pen_repeat(&pen, style, pile == 0 ? "·" : glyph, column.width);
    }
}

static Style owner_style(const Board *board, int index, Style first) {
    return (Style)((int)first + (board->owners[index] != (char)board->view->leading_colour));
}

static Style style_of(const Board *board, int index) {
    const BoardView *view = board->view;
    if (!span_holds(view->live, index))
        return view->moves ? owner_style(board, index, STYLE_FIRST) : STYLE_QUIET;
    if (view->coloured)
        return index % 2 ? STYLE_PILE : STYLE_END;
    return index == view->live.i || index == view->live.j ? STYLE_END : STYLE_PILE;
}

static const char *colour_of(int index) {
    return index % 2 ? "○" : "●";
}

static void draw_mark(const Board *board, int index, Rect labels) {
    const BoardView *view = board->view;
    const bool live = span_holds(view->live, index);
    if (view->indexed) {
        draw_centered(labels, 1, live ? STYLE_KEY : STYLE_QUIET,
                      labels.width > 4 ? text_format("p[%d]", index).s : NUM(index));
    } else if (!live && view->moves) {
        const int owner = board->owners[index] != 0;
        const Style base = index == board->last_taken ? STYLE_FIRST_TURN : STYLE_FIRST;
        draw_centered(
            labels, 1, owner_style(board, index, base),
            text_format("%s%s", view->coloured ? colour_of(index) : "", board->tags[owner].s).s);
    } else if (live && view->next && index == span_end(view->live, view->next)) {
        draw_centered(labels, 1, view->next_is_mistake ? STYLE_BAD : STYLE_GOOD,
                      view->next_is_mistake ? "▲?" : "▲");
    } else if (live && view->coloured) {
        draw_centered(labels, 1, style_of(board, index), colour_of(index));
    } else if (live && view->mark_ends && (index == view->live.i || index == view->live.j)) {
        draw_centered(labels, 1, STYLE_END, "▲");
    }
}

static Rect draw_pile(const Board *board, int index) {
    const BoardView *view = board->view;
    const bool live = span_holds(view->live, index);
    const int slot = board->fold.slot;
    const Rect labels = {fold_x(&board->fold, index), board->labels.y, slot - 1,
                         board->labels.height};
    const Style style = style_of(board, index);
    const char *fill = live ? (view->coloured && index % 2 ? "▒" : NULL)
                            : (index == board->last_taken ? "▒" : "░");
    const Rect bar = {labels.x, 0, slot > 5 ? slot - 2 : slot - 1, 0};
    const Rect centred = {labels.x, labels.y, bar.width, labels.height};
    const Digits number = text_digits(view->row->piles[index], DIGITS_PLAIN);
    draw_bar(board, bar, view->row->piles[index], style, fill);
    draw_centered((int)strlen(number.s) <= bar.width ? centred : labels, 0,
                  live ? STYLE_STRONG : style, number.s);
    const bool wide_tag =
        !live && view->moves &&
        utf8_width(board->tags[board->owners[index] != 0].s) + view->coloured > bar.width;
    draw_mark(board, index, wide_tag || view->indexed ? labels : centred);
    return (Rect){labels.x, board->above.y, slot, labels.y + labels.height - board->above.y};
}

static void draw_end_values(const Board *board, const BoardEnds *ends) {
    const BoardView *view = board->view;
    const Rect line = board->labels;
    const char *const *values = view->end_values;
    /* With too little room, only the numbers before the words. */
    const char *stop = utf8_width(values[0]) + utf8_width(values[1]) + 6 > line.width ? " " : "";
    const Text texts[2] = {text_format("← %.*s", (int)strcspn(values[0], stop), values[0]),
                           text_format("%.*s →", (int)strcspn(values[1], stop), values[1])};
    const int widths[2] = {utf8_width(texts[0].s), utf8_width(texts[1].s)};
    const int right_edge = line.x + line.width;
    int x[2] = {ends->left.x + (ends->left.width - 1 - widths[0]) / 2,
                ends->right.x + (ends->right.width - 1 - widths[1]) / 2};
    const int overlap = max_int(0, x[0] + widths[0] + 2 - x[1]);
    x[0] = clamp_int(x[0] - overlap / 2, line.x, right_edge - widths[0] - widths[1] - 2);
    x[1] = clamp_int(x[1], x[0] + widths[0] + 2, right_edge - widths[1]);
    for (int side = 0; side < 2; side++) {
        Pen pen = pen_at(line, 2);
        pen.x = x[side];
        pen_put(&pen, view->end_is_best[side] ? STYLE_GOOD : STYLE_PLAIN, texts[side].s);
    }
}

BoardEnds board_draw(const BoardView *view, Rect area) {
    Board board = {.view = view};
    measure(&board, area);
    find_owners(&board);
    make_tags(&board);
    BoardEnds ends = {0};
    for (int part = 0; part < 2; part++) {
        for (int index = board.fold.shown[part].i; index <= board.fold.shown[part].j; index++) {
            const Rect column = draw_pile(&board, index);
            if (span_length(view->live) > 0 && index == view->live.i)
                ends.left = column;
            if (span_length(view->live) > 0 && index == view->live.j)
                ends.right = column;
        }
    }
    fold_draw(&board.fold, board.labels);
    if (view->end_values[0] && view->end_values[0][0] && span_length(view->live) > 1)
        draw_end_values(&board, &ends);
    return ends;
}

End board_end_clicked(const BoardEnds *ends, const Event *event) {
    if (event->kind != EVENT_CLICK)
        return 0;
    return rect_holds(ends->left, event->x, event->y)    ? END_LEFT
           : rect_holds(ends->right, event->x, event->y) ? END_RIGHT
                                                         : 0;
}
