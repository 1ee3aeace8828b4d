#include "ui/widgets/board.h"

#include <string.h>

#include "base/utf8.h"
#include "solve/blocks.h"
#include "solve/view.h"
#include "ui/widgets/big_digits.h"
#include "ui/widgets/stones.h"

enum { FOLD_WIDTH = 7, MARGIN = 2, NARROWEST_FOLDED = 4 };

/* Given room, a slot grows with the window's height, within these widths. */
enum { NARROWEST_IDEAL = 7, WIDEST_IDEAL = 19 };

/* Shows the piles around `live` if all of it fits, and otherwise some from each end of it. */
static void choose_piles(Fold *fold, Span live, int front, int room) {
    const int fit = max_int(room / fold->slot, 2);
    if (span_length(live) <= fit) {
        const int first = clamp_int(live.i - (fit - span_length(live)) / 2, 0, fold->count - fit);
        fold->shown[0] = (Span){first, min_int(first + fit, fold->count) - 1};
        return;
    }

    if (front >= 0) {
        const int first = max_int(max_int(live.i - (fit > 2), 0), front - fit + 1);
        fold->shown[0] = (Span){first, first + fit - 1};
        return;
    }

    const int side = max_int((room - FOLD_WIDTH) / fold->slot / 2, 1);
    const int taken = side >= 3; /* the latest pile taken from each end stays in view */
    const int first = max_int(live.i - taken, 0);
    const int last = min_int(live.j + taken, fold->count - 1);
    fold->shown[0] = (Span){first, first + side - 1};
    fold->shown[1] = (Span){last - side + 1, last};
}

Fold fold_row(int count, Span live, int front, int widest, Rect area) {
    Fold fold = {.count = count, .shown = {{0, count - 1}, {0, -1}}};
    const int room = area.width + 1; /* the last pile needs no gap */

    if (count * (widest + 1) <= room) {
        /* Odd, so that a bar has a middle column for its mark. */
        const int share =
            clamp_int(draw_window().height * 9 / 20, NARROWEST_IDEAL, WIDEST_IDEAL) | 1;
        const int ideal = max_int(widest + 2, share);
        fold.slot = min_int(room / count, ideal);
    } else {
        fold.slot = max_int(widest + 1, NARROWEST_FOLDED);
        fold.margin = MARGIN;
        choose_piles(&fold, live, front, room - 2 * MARGIN);
    }

    const int right = span_length(fold.shown[1]);
    fold.width = (span_length(fold.shown[0]) + right) * fold.slot + (right ? FOLD_WIDTH : 0) - 1;
    fold.x = area.x + max_int(0, area.width - fold.width + (fold.slot >= FOLD_WIDE_SLOT)) / 2;
    return fold;
}

int fold_x(const Fold *fold, int index) {
    if (index <= fold->shown[0].j)
        return fold->x + (index - fold->shown[0].i) * fold->slot;
    return fold->x + fold->width + 1 - (fold->shown[1].j - index + 1) * fold->slot;
}

void fold_draw(const Fold *fold, Rect labels) {
    const bool folded = span_length(fold->shown[1]) > 0;

    if (fold->shown[0].i > 0)
        draw_centered((Rect){fold->x - fold->margin, labels.y, 1, 1}, 0, STYLE_QUIET, "◀");
    if (fold->shown[folded].j < fold->count - 1)
        draw_right((Rect){fold->x + fold->width, labels.y, fold->margin, 1}, 0, STYLE_QUIET, "▶");
    if (!folded)
        return;

    labels.x = fold_x(fold, fold->shown[0].j) + fold->slot;
    labels.width = FOLD_WIDTH - 1;
    draw_centered(labels, 0, STYLE_QUIET, "····");
    draw_centered(labels, 1, STYLE_QUIET,
                  text_format("(%d)", fold->shown[1].i - fold->shown[0].j - 1).s);
}

End board_end_clicked(const BoardEnds *ends, const Event *event) {
    if (event->kind != EVENT_CLICK)
        return 0;
    if (rect_holds(ends->left, event->x, event->y))
        return END_LEFT;
    if (rect_holds(ends->right, event->x, event->y))
        return END_RIGHT;
    return 0;
}

int board_pile_clicked(const BoardEnds *ends, const Event *event) {
    Rect live = ends->left;
    live.width = ends->right.x + ends->right.width - live.x;
    if (event->kind != EVENT_CLICK || !rect_holds(live, event->x, event->y))
        return -1;

    const Fold *fold = &ends->fold;
    for (int part = 0; part < 2; part++)
        for (int index = fold->shown[part].i; index <= fold->shown[part].j; index++)
            if (event->x >= fold_x(fold, index) && event->x < fold_x(fold, index) + fold->slot)
                return index;
    return -1;
}

int board_count_named(const BoardEnds *ends, Span live, const Event *event) {
    if (event->kind == EVENT_KEY && event->key >= '0' && event->key <= '9')
        return event->key == '0' ? 10 : (int)event->key - '0';

    const int pile = board_pile_clicked(ends, event);
    return pile < 0 ? 0 : pile - live.i + 1;
}

/* Fused blocks, as brackets under their piles: └── -1 ──┘. */

/* The first and last of `piles` that the fold shows; empty if it shows none. */
static Span shown_part(const Fold *fold, Span piles) {
    Span shown = {INT32_MAX, -1};
    for (int part = 0; part < 2; part++) {
        const Span common = {max_int(piles.i, fold->shown[part].i),
                             min_int(piles.j, fold->shown[part].j)};
        if (common.i <= common.j)
            shown = (Span){min_int(shown.i, common.i), common.j};
    }
    return shown.j < 0 ? (Span){0, -1} : shown;
}

static void draw_bracket(const Block *block, Span shown, bool picked, Rect place) {
    Pen pen = pen_at(place, 0);
    pen_put(&pen, STYLE_KEY, shown.i == block->piles.i ? "└" : "─");
    pen_repeat(&pen, STYLE_KEY, "─", place.width - 2);
    pen_repeat(&pen, STYLE_KEY, shown.j == block->piles.j ? "┘" : "─", 1);

    const Text value = text_format(picked ? "[%s]" : " %s ", NUM(block->value));
    if (utf8_width(value.s) <= place.width)
        draw_centered(place, 0, picked ? STYLE_SELECTED : STYLE_STRONG, value.s);
}

/* `picked`, which may be NULL, is the block to mark. */
static void brackets_draw(const Blocks *blocks, const Span *picked, const Fold *fold, Rect line) {
    const int bar = fold->slot >= FOLD_WIDE_SLOT ? fold->slot - 2 : fold->slot - 1;
    for (int k = 0; k < blocks->count; k++) {
        const Block *block = &blocks->items[k];
        const Span shown = shown_part(fold, block->piles);
        if (span_length(shown) == 0)
            continue;

        const int x = fold_x(fold, shown.i);
        const Rect place = {x, line.y, fold_x(fold, shown.j) + bar - x, line.height};
        const bool is_picked = picked && span_equal(*picked, block->piles);
        if (span_length(block->piles) > 1)
            draw_bracket(block, shown, is_picked, place);
        else if (is_picked)
            draw_centered(place, 0, STYLE_KEY, "↑");
    }
}

enum {
    TALLEST = 24,    /* lines of bars */
    INDEX_WIDTH = 5, /* of "p[10]" */
    ARROW_WIDTH = 2, /* beside an end's value, with its space */
    VALUE_GAP = 2,
    ROOMY_SLOT = 13, /* from this width on, heaps stand further apart than bars */
};

/* The numbers are large from this height of window on, if they leave the piles these lines. */
enum { TALL_WINDOW = 32, LEAST_PILE_LINES = 8 };

/* The lines under the numbers and the brackets. */
enum { MARK_LINE, VALUE_LINE };

/* What is worked out for one drawing. */
typedef struct {
    const BoardView *view;
    Fold fold;
    Bars bars;
    StoneLayout heap; /* takes the place of the bars where it can */
    Scale scale;
    Rect piles, numbers, brackets, labels;
    Span last_taken;          /* empty before the first move */
    Text tags[2];             /* by seat: what stands under a pile that was taken */
    char owners[TABLE_LIMIT]; /* the seat that took each pile */
} Board;

BoardView board_of_state(const Row *row, const State *state) {
    const bool takes_ends = variant_takes_ends(state->variant);
    return (BoardView){
        .row = row, .live = state->span, .reach = takes_ends ? 0 : state_count_moves(state)};
}

int board_least_height(const BoardView *view) {
    return 2 + (view->blocks != NULL) + (view->end_values[0] != NULL);
}

static void find_owners(Board *board) {
    const BoardView *view = board->view;
    Span span = row_span(view->row);

    board->last_taken = (Span){0, -1};
    for (int made = 0; view->moves && made < view->made; made++) {
        const Move move = line_move(view->moves + view->row->count - span_length(span));
        board->last_taken = move_piles(move, span);
        memset(board->owners + board->last_taken.i, made % 2, (size_t)move.count);
        span = move_rest(move, span);
    }
}

/* The names, or their initials where one does not fit under a pile; the players' numbers if those
 * look alike. */
static void make_tags(Board *board) {
    const int room = board->fold.slot - 1 - (board->view->coloured != NULL);
    const char *const *names = board->view->names;
    if (!names[0])
        return;

    const bool whole = max_int(utf8_width(names[0]), utf8_width(names[1])) <= room;
    for (int seat = 0; seat < 2; seat++) {
        const char *rest = NULL;
        board->tags[seat] =
            text_format("%.*s", (int)utf8_wrap(names[seat], whole ? room : 1, &rest), names[seat]);
    }

    const bool alike = strcmp(board->tags[0].s, board->tags[1].s) == 0;
    const bool too_wide =
        max_int(utf8_width(board->tags[0].s), utf8_width(board->tags[1].s)) > room;
    if (alike || too_wide)
        for (int seat = 0; seat < 2; seat++)
            board->tags[seat] = text_format(room > 1 ? "P%d" : "%d",
                                            1 + (seat != (int)board->view->leading_colour));
}

static int number_width(int64_t number) {
    return view_cell_width((Cell){CELL_NUMBER, number, 0});
}

/* Finds the extremes of the row, and which piles fit across `area`. */
static void measure(Board *board, Rect area) {
    const Row *row = board->view->row;
    for (int k = 0; k < row->count; k++) {
        board->bars.highest = max_i64(board->bars.highest, row->piles[k]);
        board->bars.deepest = max_i64(board->bars.deepest, -row->piles[k]);
    }

    int widest = max_int(number_width(board->bars.highest), number_width(-board->bars.deepest));
    if (board->view->coloured)
        widest = max_int(widest, 2); /* a colour and an initial */
    if (board->view->indexed)
        widest = max_int(widest, number_width(row->count - 1));

    /* Where only the front is taken from, the far end is the first to be left out. */
    const BoardView *view = board->view;
    const int front = view->reach ? view->live.i + max_int(view->next.count, 1) - 1 : -1;
    board->fold = fold_row(row->count, view->live, front, widest, area);
}

static int bar_width(const Board *board) {
    const int slot = board->fold.slot;
    return slot >= FOLD_WIDE_SLOT ? slot - 2 : slot - 1;
}

/* The lines that large numbers add; 0 if they are too wide, or the window is low. */
static int figure_lines(const Board *board) {
    const Size highest = big_digits_size(NUM(board->bars.highest), SCALE_LARGE);
    const Size deepest = big_digits_size(NUM(-board->bars.deepest), SCALE_LARGE);
    const bool fits = max_int(highest.width, deepest.width) <= bar_width(board);
    return fits && draw_window().height >= TALL_WINDOW ? highest.height - 1 : 0;
}

static bool has_shades(const BoardView *view) {
    const bool has_dimmed = !view->moves && span_length(view->live) < view->row->count;
    return has_dimmed || view->coloured;
}

/* Chooses large or small numbers and stones or bars, and shares the lines between them. */
static void share_lines(Board *board, Rect area) {
    const BoardView *view = board->view;
    const bool is_bare = view->moves && span_length(view->live) == 0;
    const int spare = area.height - board_least_height(view) - (is_bare ? 0 : LEAST_PILE_LINES);
    const int figures = spare >= figure_lines(board) ? figure_lines(board) : 0;
    board->scale = figures ? SCALE_LARGE : SCALE_TEXT;

    const int labels = board_least_height(view) + figures;
    const int room = area.height - labels;
    if (board->bars.deepest == 0 && board->fold.margin == 0)
        board->heap = stones_choose(
            board->bars.highest,
            (Size){board->fold.slot >= ROOMY_SLOT ? bar_width(board) - 1 : bar_width(board), room},
            board->fold.slot);
    const int piles =
        board->heap.across ? stones_height(board->heap, (int)board->bars.highest) : TALLEST;

    area = rect_middle(area, (Size){area.width, labels + max_int(piles, 1)});
    board->labels = rect_cut_bottom(&area, labels);
    board->numbers = rect_cut_top(&board->labels, 1 + figures);
    board->brackets = rect_cut_top(&board->labels, view->blocks != NULL);
    board->piles = (Rect){board->fold.x, area.y, board->fold.width, area.height};

    board->bars.has_shades = has_shades(view);
    if (!board->heap.across)
        bars_place(&board->bars, board->piles);
}

/* `first`, or the style after it, by who took the pile. */
static Style owner_style(const Board *board, int index, Style first) {
    return (Style)((int)first + (board->owners[index] != (char)board->view->leading_colour));
}

static bool can_be_taken(const BoardView *view, int index) {
    if (view->reach)
        return index < view->live.i + view->reach;
    return index == view->live.i || index == view->live.j;
}

static bool is_next(const BoardView *view, int index) {
    return view->next.count > 0 && span_holds(move_piles(view->next, view->live), index);
}

static bool is_coloured(const BoardView *view, int index) {
    return view->coloured && span_holds(*view->coloured, index);
}

static Style style_of(const Board *board, int index) {
    const BoardView *view = board->view;
    if (!span_holds(view->live, index))
        return view->moves ? owner_style(board, index, STYLE_FIRST) : STYLE_QUIET;
    if (is_coloured(view, index))
        return index % 2 ? STYLE_PILE : STYLE_END;
    return can_be_taken(view, index) ? STYLE_END : STYLE_PILE;
}

static const char *colour_of(int index) {
    return index % 2 ? "○" : "●";
}

static StoneFill fill_of(const BoardView *view, int index) {
    if (!span_holds(view->live, index))
        return FILL_FAINT;
    return is_coloured(view, index) && index % 2 ? FILL_HOLLOW : FILL_SOLID;
}

static Rect column_of(const Board *board, int index) {
    return (Rect){fold_x(&board->fold, index), board->piles.y, bar_width(board),
                  board->piles.height};
}

/* A pile that has gone to a haul leaves only a mark. */
static void draw_stones(const Board *board, int index, Style style) {
    static const char *const shades[FILL_KINDS] = {[FILL_HOLLOW] = "▒", [FILL_FAINT] = "░"};
    const BoardView *view = board->view;
    const int64_t pile = view->row->piles[index];
    const Rect column = column_of(board, index);
    const int ground = board->heap.across ? column.height : board->bars.above.height;

    if (view->moves && !span_holds(view->live, index))
        draw_centered(column, ground - 1, style, "·");
    else if (board->heap.across)
        stones_draw(board->heap, (int)pile, fill_of(view, index), style, column);
    else
        bars_draw(&board->bars, pile, shades[fill_of(view, index)], style, column);
}

static const char *owner_tag(const Board *board, int index) {
    return board->tags[board->owners[index] != 0].s;
}

static void draw_owner(const Board *board, int index, Rect labels) {
    const Style base = span_holds(board->last_taken, index) ? STYLE_FIRST_TURN : STYLE_FIRST;
    const char *colour = is_coloured(board->view, index) ? colour_of(index) : "";

    draw_centered(labels, MARK_LINE, owner_style(board, index, base),
                  text_format("%s%s", colour, owner_tag(board, index)).s);
}

/* The count that reaches this pile, which is also its key. */
static Text count_label(const BoardView *view, int index, int width) {
    const Text label = text_format("(%d)", index - view->live.i + 1);
    return utf8_width(label.s) <= width ? label : text_of(NUM(index - view->live.i + 1));
}

static void draw_live_mark(const Board *board, int index, Rect labels) {
    const BoardView *view = board->view;
    const bool is_offered = view->mark_ends && can_be_taken(view, index);

    if (is_next(view, index) && view->next_is_mistake)
        draw_centered(labels, MARK_LINE, STYLE_BAD, "▲?");
    else if (is_next(view, index))
        draw_centered(labels, MARK_LINE, STYLE_GOOD, "▲");
    else if (is_coloured(view, index))
        draw_centered(labels, MARK_LINE, style_of(board, index), colour_of(index));
    else if (is_offered)
        draw_centered(labels, MARK_LINE, STYLE_END,
                      view->reach ? count_label(view, index, labels.width).s : "▲");
}

static void draw_mark(const Board *board, int index, Rect labels) {
    const BoardView *view = board->view;
    const bool live = span_holds(view->live, index);

    if (view->indexed)
        draw_centered(labels, MARK_LINE, live ? STYLE_KEY : STYLE_QUIET,
                      labels.width >= INDEX_WIDTH ? text_format("p[%d]", index).s : NUM(index));
    else if (live)
        draw_live_mark(board, index, labels);
    else if (view->moves)
        draw_owner(board, index, labels);
}

static void draw_count_value(const BoardView *view, int count, Rect labels) {
    int64_t best = view->count_values[0];
    for (int k = 1; k < view->reach; k++)
        best = max_i64(best, view->count_values[k]);

    const int64_t value = view->count_values[count - 1];
    if (utf8_width(SIGNED(value)) <= labels.width)
        draw_centered(labels, VALUE_LINE, value == best ? STYLE_GOOD : STYLE_PLAIN, SIGNED(value));
}

/* Returns the area where a click means this pile. */
static Rect draw_pile(const Board *board, int index) {
    const BoardView *view = board->view;
    const bool live = span_holds(view->live, index);
    const Style style = style_of(board, index);
    const int slot = board->fold.slot;
    const Rect labels = {fold_x(&board->fold, index), board->labels.y, slot - 1,
                         board->labels.height};

    const Rect bar = column_of(board, index);
    draw_stones(board, index, style);

    /* Labels are centred on the bar, unless they need the gap beside it too. */
    const Rect centred = {labels.x, labels.y, bar.width, labels.height};
    const Digits number = text_digits(view->row->piles[index], DIGITS_PLAIN);
    const bool wide_number = (int)strlen(number.s) > bar.width;
    const Rect number_place = {labels.x, board->numbers.y, wide_number ? labels.width : bar.width,
                               board->numbers.height};
    const bool is_marked = view->reach && view->mark_ends && is_next(view, index);
    const bool picked =
        is_marked || (view->picked && span_equal(*view->picked, (Span){index, index}));
    const Style number_style = live ? STYLE_STRONG : style;
    const Style picked_style = board->scale == SCALE_TEXT ? STYLE_SELECTED : STYLE_TITLE;
    big_digits_draw(number_place, picked ? picked_style : number_style, number.s, board->scale);

    const bool owned = !live && view->moves;
    const bool wide_tag =
        owned && utf8_width(owner_tag(board, index)) + is_coloured(view, index) > bar.width;
    draw_mark(board, index, wide_tag || view->indexed ? labels : centred);
    if (view->count_values && live && can_be_taken(view, index))
        draw_count_value(view, index - view->live.i + 1, bar.width % 2 ? centred : labels);

    return (Rect){labels.x, board->piles.y, slot, labels.y + labels.height - board->piles.y};
}

static Text first_number(const char *text) {
    static const char digits[] = "+-0123456789";
    text += strcspn(text, digits);
    return text_format("%.*s", (int)strspn(text, digits), text);
}

static void draw_end_values(const Board *board, const BoardEnds *ends) {
    const BoardView *view = board->view;
    const Rect line = board->labels;
    const char *const *values = view->end_values;

    const int needed = utf8_width(values[0]) + utf8_width(values[1]) + 2 * ARROW_WIDTH + VALUE_GAP;
    const bool fits = needed <= line.width;
    const Text texts[2] = {text_format("← %s", fits ? values[0] : first_number(values[0]).s),
                           text_format("%s →", fits ? values[1] : first_number(values[1]).s)};
    const int widths[2] = {utf8_width(texts[0].s), utf8_width(texts[1].s)};

    /* Each is centred under its end, then moved clear of the other and of the edges. */
    const int right_edge = line.x + line.width;
    int x[2] = {ends->left.x + (ends->left.width - 1 - widths[0]) / 2,
                ends->right.x + (ends->right.width - 1 - widths[1]) / 2};
    const int overlap = max_int(0, x[0] + widths[0] + VALUE_GAP - x[1]);
    x[0] = clamp_int(x[0] - overlap / 2, line.x, right_edge - widths[0] - widths[1] - VALUE_GAP);
    x[1] = clamp_int(x[1], x[0] + widths[0] + VALUE_GAP, right_edge - widths[1]);

    for (int side = 0; side < 2; side++) {
        Pen pen = pen_at(line, VALUE_LINE);
        pen.x = x[side];
        pen_put(&pen, view->end_is_best[side] ? STYLE_GOOD : STYLE_PLAIN, texts[side].s);
    }
}

bool board_hides_live_piles(const BoardView *view, int width) {
    Board board = {.view = view};
    measure(&board, (Rect){.width = width});
    return span_length(board.fold.shown[1]) > 0 || board.fold.shown[0].j < view->live.j;
}

int board_flat_height(const BoardView *view, int width, bool may_be_large) {
    Board board = {.view = view};
    measure(&board, (Rect){.width = width});
    return board_least_height(view) + (may_be_large ? figure_lines(&board) : 0);
}

static void draw_flight(const Board *board) {
    const BoardView *view = board->view;
    const int index = board->last_taken.j;
    const Fold *fold = &board->fold;
    const bool is_shown = span_holds(fold->shown[0], index) || span_holds(fold->shown[1], index);
    if (view->animation.step == 0 || !is_shown)
        return;

    /* Points that are not one pile's stones fly as a number alone. */
    const StoneLayout heap =
        view->points == view->row->piles[index] ? board->heap : (StoneLayout){0};
    animation_draw(view->animation, heap, view->points, owner_style(board, index, STYLE_FIRST),
                   column_of(board, index), view->haul);
}

BoardEnds board_draw(const BoardView *view, Rect area) {
    Board board = {.view = view};
    measure(&board, area);
    share_lines(&board, area);
    find_owners(&board);
    make_tags(&board);

    BoardEnds ends = {.fold = board.fold, .is_fusing = view->picked != NULL};
    for (int part = 0; part < 2; part++) {
        for (int index = board.fold.shown[part].i; index <= board.fold.shown[part].j; index++) {
            const Rect column = draw_pile(&board, index);
            if (span_length(view->live) > 0 && index == view->live.i)
                ends.left = column;
            if (span_holds(view->live, index))
                ends.right = column;
        }
    }
    fold_draw(&board.fold, (Rect){area.x, board.numbers.y, area.width,
                                  board.numbers.height + board.labels.height});
    if (view->blocks)
        brackets_draw(view->blocks, view->picked, &board.fold, board.brackets);

    const bool has_values = view->end_values[0] && view->end_values[0][0];
    if (has_values && span_length(view->live) > 1)
        draw_end_values(&board, &ends);
    draw_flight(&board);
    return ends;
}
