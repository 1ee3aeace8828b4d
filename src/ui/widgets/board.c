/* Draws the row of piles.
 *
 * The board is laid out afresh for every frame, from top to bottom:
 *
 *      ●●
 *     ●●●    ●     ·      piles: stones that can be counted, or bars where stones do not fit
 *      5     1     4      numbers, in large digits if the window is tall
 *     └── 4 ──┘           brackets, for blocks and pencil marks
 *      ▲     ▲    you     marks: what can be taken, or who took it
 *    ← +4  -4 →           values, only with hints
 *
 * Across the window, each pile has a slot of equal width. If the row does not fit, its middle is
 * folded away so that both ends stay in view. */
#include "ui/widgets/board.h"

#include "ui/widgets/big_digits.h"

/* Columns. */
enum {
    FOLD_WIDTH = 7,
    FOLD_MARGIN = 2,
    NARROWEST_FOLDED = 4, /* a slot in a folded row */
    NARROWEST_IDEAL = 7,  /* given room, a slot grows with the window's height from this */
    WIDEST_IDEAL = 19,    /* up to this */
    WIDE_SLOT = 6,        /* from this width on, bars stand two columns apart */
    ROOMY_SLOT = 13,      /* from this width on, stones stand further apart than bars */
    INDEX_WIDTH = 5,      /* of "p[10]" */
    ARROW_WIDTH = 2,      /* beside an end's value, with its space */
    VALUE_GAP = 2,
};

/* Lines. */
enum {
    TALLEST_BAR = 24,
    TWO_SIDED = 3,        /* the fewest for bars above and below a baseline */
    TALL_WINDOW = 32,     /* the numbers are large from this height on, */
    LEAST_PILE_LINES = 8, /* if that leaves this many for the piles */
};

enum { MARK_LINE = 0, VALUE_LINE = 1 }; /* within the labels */
enum { MOST_STONES = 40, EIGHTHS = 8 };

/* Hollow is the second of the two colours, and faint is a pile that is out of play. */
typedef enum { FILL_SOLID, FILL_HOLLOW, FILL_FAINT, FILL_COUNT } Fill;

typedef struct {
    int width, height;
    int step; /* its width and the gap beside it */
    const char *lines[FILL_COUNT][2];
} Stone;

/* Largest first. Only the first needs a terminal that has every kind of block. */
// clang-format off
static const Stone STONES[] = {
    {4, 2, 4, {[FILL_SOLID] = {"▗▆▆▖", "▝▀▀▘"}, [FILL_HOLLOW] = {"╭──╮", "╰──╯"},
               [FILL_FAINT] = {"····", "····"}}},
    {1, 1, 2, {[FILL_SOLID] = {"●"}, [FILL_HOLLOW] = {"○"}, [FILL_FAINT] = {"·"}}},
    {1, 1, 1, {[FILL_SOLID] = {"●"}, [FILL_HOLLOW] = {"○"}, [FILL_FAINT] = {"·"}}},
};
// clang-format on

/* How every pile of the row is stacked: full layers of `across` stones, and the rest on top. */
typedef struct {
    const Stone *stone; /* NULL: the piles are drawn as bars */
    int across;
} Stacking;

/* What is worked out for one drawing. */
typedef struct {
    const BoardView *view;
    int64_t highest, deepest; /* the largest pile, and the size of the most negative; at least 0 */
    Fold fold;
    Stacking stacking;
    Scale scale; /* of the numbers */
    Rect piles, numbers, brackets, labels;
    Rect above, below;        /* the parts of `piles` on each side of the bars' baseline */
    Span last_taken;          /* empty before the first move */
    char owners[TABLE_LIMIT]; /* the seat that took each pile */
    Text tags[2];             /* by seat: what is written under a pile that it took */
} Board;

BoardView board_of_state(const Row *row, const State *state) {
    const bool takes_ends = variant_takes_ends(state->variant);
    return (BoardView){
        .row = row, .live = state->span, .reach = takes_ends ? 0 : state_count_moves(state)};
}

void board_show_aids(BoardView *board, const Aids *aids, Proof *proof, bool has_proof) {
    if (has_proof && proof->skill == SKILL_COLOURS)
        board->coloured = &proof->coloured;
    else if (has_proof && proof->fusion_count > 0)
        board->blocks = &proof->blocks;
    if (has_proof || span_length(board->live) == 0)
        return;

    if (aids->colours)
        board->coloured = &board->live;
    if (!aids->blocks)
        return;

    const int place = aids_blocks(aids, &proof->blocks);
    board->blocks = &proof->blocks;
    if (place >= 0 && blocks_count_peaks(board->blocks) > 0)
        board->picked = &board->blocks->items[place].piles;
}

/* ---- Layout across the window ---- */

/* Chooses the piles of a row that does not fit into `room` columns. */
static void choose_piles(Fold *fold, const BoardView *view, int room) {
    const Span live = view->live;
    const int count = view->row->count;
    const int fit = max_int(room / fold->slot, 2);

    if (span_length(live) <= fit) {
        const int first = clamp_int(live.i - (fit - span_length(live)) / 2, 0, count - fit);
        fold->shown = (Span){first, min_int(first + fit, count) - 1};
    } else if (view->reach) {
        /* Piles are taken only from the front, so leave out the far end, but show the next move. */
        const int last_marked = live.i + max_int(view->next.count, 1) - 1;
        const int first = max_int(max_int(live.i - (fit > 2), 0), last_marked - fit + 1);
        fold->shown = (Span){first, first + fit - 1};
    } else {
        const int side = max_int((room - FOLD_WIDTH) / fold->slot / 2, 1);
        const int taken = side >= 3; /* the latest pile taken from each end stays in view */
        const int first = max_int(live.i - taken, 0);
        const int last = min_int(live.j + taken, count - 1);
        fold->shown = (Span){first, last};
        fold->hidden = (Span){first + side, last - side};
    }
}

/* `widest` is the width of the longest label under a pile. */
static Fold fold_row(const BoardView *view, int widest, Rect area) {
    const int count = view->row->count;
    const int room = area.width + 1; /* the last pile needs no gap */
    Fold fold = {.shown = row_span(view->row), .hidden = {0, -1}};

    if (count * (widest + 1) <= room) {
        /* Odd, so that a bar has a middle column for its mark. */
        const int ideal =
            clamp_int(draw_window().height * 9 / 20, NARROWEST_IDEAL, WIDEST_IDEAL) | 1;
        fold.slot = min_int(room / count, max_int(widest + 2, ideal));
    } else {
        fold.slot = max_int(widest + 1, NARROWEST_FOLDED);
        fold.margin = FOLD_MARGIN;
        choose_piles(&fold, view, room - 2 * FOLD_MARGIN);
    }

    const int hidden = span_length(fold.hidden);
    fold.width = (span_length(fold.shown) - hidden) * fold.slot + (hidden ? FOLD_WIDTH : 0) - 1;
    fold.x = area.x + max_int(0, area.width - fold.width + (fold.slot >= WIDE_SLOT)) / 2;
    return fold;
}

/* The first column of a pile that is shown. */
static int fold_x(const Fold *fold, int index) {
    if (span_length(fold->hidden) == 0 || index < fold->hidden.i)
        return fold->x + (index - fold->shown.i) * fold->slot;
    return fold->x + fold->width + 1 - (fold->shown.j - index + 1) * fold->slot;
}

/* The pile that is shown after that one. */
static int fold_next(const Fold *fold, int index) {
    return span_holds(fold->hidden, index + 1) ? fold->hidden.j + 1 : index + 1;
}

static int bar_width(const Board *board) {
    const int slot = board->fold.slot;
    return slot >= WIDE_SLOT ? slot - 2 : slot - 1;
}

/* The part of `band` that is in line with a pile's bar. */
static Rect column_of(const Board *board, int index, Rect band) {
    return (Rect){fold_x(&board->fold, index), band.y, bar_width(board), band.height};
}

/* Finds the extremes of the row, and which piles fit across `area`. */
static Board measure(const BoardView *view, Rect area) {
    Board board = {.view = view};
    for (int k = 0; k < view->row->count; k++) {
        board.highest = max_i64(board.highest, view->row->piles[k]);
        board.deepest = max_i64(board.deepest, -view->row->piles[k]);
    }

    int widest = max_int(utf8_width(NUM(board.highest)), utf8_width(NUM(-board.deepest)));
    if (view->coloured)
        widest = max_int(widest, 2); /* a colour and an initial */
    if (view->indexed || view->shows_interval)
        widest = max_int(widest, utf8_width(NUM(view->row->count - 1)));
    board.fold = fold_row(view, widest, area);
    return board;
}

bool board_hides_live_piles(const BoardView *view, int width) {
    const Fold fold = measure(view, (Rect){.width = width}).fold;
    return span_length(fold.hidden) > 0 || fold.shown.j < view->live.j;
}

/* ---- Stones ---- */

static int layer_width(const Stone *stone, int count) {
    return (count - 1) * stone->step + stone->width;
}

static int stack_height(Stacking stacking, int count) {
    return (count + stacking.across - 1) / stacking.across * stacking.stone->height;
}

/* The largest stones with which the highest pile fits into `lines`. */
static Stacking stacking_that_fits(const Board *board, int lines) {
    static const int layers[] = {3, 4, 5, 2}; /* the easiest to count first */
    const int slot = board->fold.slot;
    const int room = bar_width(board) - (slot >= ROOMY_SLOT);

    for (int size = draw_has_all_glyphs() ? 0 : 1; size < COUNT_OF(STONES); size++) {
        for (int k = 0; k < COUNT_OF(layers); k++) {
            const Stone *stone = &STONES[size];
            const Stacking stacking = {stone, layers[k]};
            const int width = layer_width(stone, layers[k]);

            /* Stones must stand closer than piles do, or the piles run together. */
            if (width <= room && slot - width > stone->step - stone->width &&
                stack_height(stacking, (int)board->highest) <= lines)
                return stacking;
        }
    }
    return (Stacking){0};
}

static Stacking choose_stacking(const Board *board, int lines) {
    if (board->highest > MOST_STONES || board->deepest > 0 || board->fold.margin > 0)
        return (Stacking){0};

    /* `lines` changes with the notes beneath. So that the stones do not change size from move to
     * move, first try a height that depends only on the window. */
    const Stacking steady = stacking_that_fits(board, min_int(lines, draw_window().height / 2 - 3));
    return steady.stone ? steady : stacking_that_fits(board, lines);
}

/* Stands `count` stones on the bottom of `column`, in its middle. */
static void draw_stones(Stacking stacking, int count, Fill fill, Style style, Rect column) {
    const Stone *stone = stacking.stone;
    for (int top = column.height - stone->height; count > 0; top -= stone->height) {
        const int layer = min_int(count, stacking.across);
        const int left = (column.width - layer_width(stone, layer)) / 2;
        count -= layer;

        for (int line = 0; line < stone->height; line++)
            for (int k = 0; k < layer; k++)
                draw_text(column, left + k * stone->step, top + line, style,
                          stone->lines[fill][line]);
    }
}

/* ---- Bars ---- */

/* If any pile is negative, draws a baseline and shares the lines between its two sides. */
static void place_baseline(Board *board) {
    Rect area = board->piles;
    if (board->deepest > 0 && area.height < TWO_SIDED) {
        rect_cut_top(&area, area.height); /* no bars: the numbers must do */
    } else if (board->deepest > 0) {
        const int lines = area.height - 1;
        const int share = (int)(lines * board->deepest / (board->highest + board->deepest));
        board->below = rect_cut_bottom(&area, clamp_int(share, 1, lines - (board->highest > 0)));
        draw_fill(rect_cut_bottom(&area, 1), 0, STYLE_QUIET, "─");
    }
    board->above = area;
}

/* A bar's height in eighths of a line. Even the smallest pile has some. */
static int bar_eighths(const Board *board, int64_t pile) {
    const int64_t size = abs_i64(pile) * EIGHTHS;
    int64_t eighths = INT32_MAX;
    if (board->highest > 0)
        eighths = size * board->above.height / board->highest;
    if (board->deepest > 0 && (pile < 0 || board->deepest > board->highest))
        eighths = min_i64(eighths, size * board->below.height / board->deepest);

    /* Shaded blocks come only in whole lines, so if any bar is shaded, all are rounded. */
    const BoardView *view = board->view;
    if (view->coloured || (!view->moves && span_length(view->live) < view->row->count))
        return (int)max_i64((eighths + EIGHTHS / 2) / EIGHTHS, 1) * EIGHTHS;
    return (int)max_i64(eighths, 1);
}

/* One line of a bar, filled to `part` eighths. Unicode has few blocks that hang from the top. */
static const char *bar_glyph(int64_t pile, Fill fill, int part) {
    static const char *const rising[EIGHTHS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const hanging[EIGHTHS] = {"▔", "▔", "▀", "▀", "▀", "▀", "█", "█"};
    if (pile == 0)
        return "·";
    if (fill != FILL_SOLID)
        return fill == FILL_HOLLOW ? "▒" : "░";
    return pile < 0 ? hanging[part - 1] : rising[part - 1];
}

static void draw_bar(const Board *board, int index, Fill fill, Style style) {
    const int64_t pile = board->view->row->piles[index];
    const int eighths = pile ? bar_eighths(board, pile) : 1;
    const Rect room = column_of(board, index, pile < 0 ? board->below : board->above);

    for (int line = 0; line * EIGHTHS < eighths; line++) {
        const char *glyph = bar_glyph(pile, fill, min_int(eighths - line * EIGHTHS, EIGHTHS));
        draw_fill(room, pile < 0 ? line : room.height - 1 - line, style, glyph);
    }
}

/* ---- Layout down the window ---- */

/* The lines that large numbers add; 0 if they are too wide, or the window is low. */
static int large_digit_lines(const Board *board) {
    const Size highest = big_digits_size(NUM(board->highest), SCALE_LARGE);
    const Size deepest = big_digits_size(NUM(-board->deepest), SCALE_LARGE);
    const bool fits = max_int(highest.width, deepest.width) <= bar_width(board);
    return fits && draw_window().height >= TALL_WINDOW ? highest.height - 1 : 0;
}

static int bracket_lines(const BoardView *view) {
    return 2 * view->shows_interval + (view->blocks != NULL) +
           (view->pencil ? pencil_lines(view->pencil) : 0);
}

int board_least_height(const BoardView *view) {
    return 2 + bracket_lines(view) + view->has_value_line;
}

int board_flat_height(const BoardView *view, int width, bool may_be_large) {
    const Board board = measure(view, (Rect){.width = width});
    return board_least_height(view) + (may_be_large ? large_digit_lines(&board) : 0);
}

/* Chooses large or small numbers and stones or bars, and shares the lines between them. */
static void share_lines(Board *board, Rect area) {
    const BoardView *view = board->view;
    const bool all_taken = view->moves && span_length(view->live) == 0;
    const int spare = area.height - board_least_height(view) - (all_taken ? 0 : LEAST_PILE_LINES);
    const int large = spare >= large_digit_lines(board) ? large_digit_lines(board) : 0;
    board->scale = large ? SCALE_LARGE : SCALE_TEXT;

    const int labels = board_least_height(view) + large;
    board->stacking = choose_stacking(board, area.height - labels);
    const int piles =
        board->stacking.stone ? stack_height(board->stacking, (int)board->highest) : TALLEST_BAR;

    area = rect_middle(area, (Size){area.width, labels + max_int(piles, 1)});
    board->labels = rect_cut_bottom(&area, labels);
    board->numbers = rect_cut_top(&board->labels, 1 + large);
    board->brackets = rect_cut_top(&board->labels, bracket_lines(view));
    board->piles = (Rect){board->fold.x, area.y, board->fold.width, area.height};
    place_baseline(board);
}

/* ---- One pile and its labels ---- */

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

/* The tags are the players' names, or their first letters if a name does not fit under a pile, or
 * their numbers if those are the same. Two letters are better than one, as L and R are moves. */
static void make_tags(Board *board) {
    const int room = board->fold.slot - 1 - (board->view->coloured != NULL);
    const char *const *names = board->view->names;
    if (!names[0])
        return;

    const bool whole = max_int(utf8_width(names[0]), utf8_width(names[1])) <= room;
    const int width = whole ? room : clamp_int(room, 1, 2);
    const char *rest = NULL;
    for (int seat = 0; seat < 2; seat++)
        board->tags[seat] =
            text_format("%.*s", (int)utf8_wrap(names[seat], width, &rest), names[seat]);

    const bool alike = strcmp(board->tags[0].s, board->tags[1].s) == 0;
    const bool too_wide =
        max_int(utf8_width(board->tags[0].s), utf8_width(board->tags[1].s)) > room;
    if (alike || too_wide)
        for (int seat = 0; seat < 2; seat++)
            board->tags[seat] =
                text_format(room > 1 ? "P%d" : "%d", 1 + (seat != (int)board->view->left_seat));
}

static Style owner_style(const Board *board, int index, bool highlighted) {
    return style_of_side(board->owners[index] != (char)board->view->left_seat, highlighted);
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
        return view->moves ? owner_style(board, index, false) : STYLE_QUIET;
    if (is_coloured(view, index))
        return index % 2 ? STYLE_PILE : STYLE_END;
    return can_be_taken(view, index) ? STYLE_END : STYLE_PILE;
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
        draw_centered(labels, MARK_LINE, style_of(board, index), proof_colour_sign(index));
    else if (is_offered)
        draw_centered(labels, MARK_LINE, STYLE_END,
                      view->reach ? count_label(view, index, labels.width).s : "▲");
}

/* `slot` is the width that a label may have, and `centred` the narrower part under the bar. */
static void draw_mark(const Board *board, int index, Rect slot, Rect centred) {
    const BoardView *view = board->view;
    const bool live = span_holds(view->live, index);

    if (view->indexed) {
        draw_centered(slot, MARK_LINE, live ? STYLE_KEY : STYLE_QUIET,
                      slot.width >= INDEX_WIDTH ? text_format("p[%d]", index).s : NUM(index));
    } else if (live) {
        draw_live_mark(board, index, centred);
    } else if (view->moves) {
        const char *colour = is_coloured(view, index) ? proof_colour_sign(index) : "";
        const Text label = text_format("%s%s", colour, board->tags[board->owners[index] != 0].s);
        draw_centered(utf8_width(label.s) > centred.width ? slot : centred, MARK_LINE,
                      owner_style(board, index, span_holds(board->last_taken, index)), label.s);
    }
}

static void draw_count_value(const BoardView *view, int count, Rect labels) {
    int64_t best = view->count_values[0];
    for (int k = 1; k < view->reach; k++)
        best = max_i64(best, view->count_values[k]);

    const int64_t value = view->count_values[count - 1];
    if (utf8_width(SIGNED(value)) <= labels.width)
        draw_centered(labels, VALUE_LINE, value == best ? STYLE_GOOD : STYLE_PLAIN, SIGNED(value));
}

static void draw_number(const Board *board, int index) {
    const BoardView *view = board->view;
    const Digits number = text_digits(view->row->piles[index], DIGITS_PLAIN);
    Rect place = column_of(board, index, board->numbers);
    if ((int)strlen(number.s) > place.width)
        place.width = board->fold.slot - 1;

    const bool is_marked = view->reach && view->mark_ends && is_next(view, index);
    const bool is_picked = view->picked && span_equal(*view->picked, (Span){index, index});
    Style style = span_holds(view->live, index) ? STYLE_STRONG : style_of(board, index);
    if (is_marked || is_picked)
        style = board->scale == SCALE_TEXT ? STYLE_SELECTED : STYLE_TITLE;
    big_digits_draw(place, style, number.s, board->scale);
}

static void draw_pile(const Board *board, int index) {
    const BoardView *view = board->view;
    const int64_t pile = view->row->piles[index];
    const bool live = span_holds(view->live, index);
    const Style style = style_of(board, index);
    const Fill live_fill = is_coloured(view, index) && index % 2 ? FILL_HOLLOW : FILL_SOLID;
    const Fill fill = live ? live_fill : FILL_FAINT;
    const Rect column = column_of(board, index, board->piles);

    if (view->moves && !live) /* a pile that was taken leaves only a dot */
        draw_centered(column, board->above.height - 1, style, "·");
    else if (board->stacking.stone)
        draw_stones(board->stacking, (int)pile, fill, style, column);
    else
        draw_bar(board, index, fill, style);
    draw_number(board, index);

    const Rect slot = {column.x, board->labels.y, board->fold.slot - 1, board->labels.height};
    const Rect centred = column_of(board, index, board->labels);
    draw_mark(board, index, slot, centred);
    if (view->count_values && live && can_be_taken(view, index))
        draw_count_value(view, index - view->live.i + 1, centred.width % 2 ? centred : slot);
}

/* ---- The whole board ---- */

/* Marks the piles that are left out: an arrow at either side, and dots with a count at the fold. */
static void draw_fold(const Board *board) {
    const Fold *fold = &board->fold;
    const int y = board->numbers.y;

    if (fold->shown.i > 0)
        draw_centered((Rect){fold->x - fold->margin, y, 1, 1}, 0, STYLE_QUIET, "◀");
    if (fold->shown.j < board->view->row->count - 1)
        draw_right((Rect){fold->x + fold->width, y, fold->margin, 1}, 0, STYLE_QUIET, "▶");
    if (span_length(fold->hidden) == 0)
        return;

    const Rect gap = {fold_x(fold, fold->hidden.i - 1) + fold->slot, y, FOLD_WIDTH - 1,
                      board->numbers.height + board->labels.height};
    draw_centered(gap, 0, STYLE_QUIET, "····");
    draw_centered(gap, 1, STYLE_QUIET, text_format("(%d)", span_length(fold->hidden)).s);
}

/* The first and last of `piles` that the fold shows; empty if it shows none. */
static Span shown_part(const Fold *fold, Span piles) {
    const int first = span_holds(fold->hidden, piles.i) ? fold->hidden.j + 1 : piles.i;
    const int last = span_holds(fold->hidden, piles.j) ? fold->hidden.i - 1 : piles.j;
    return (Span){max_int(first, fold->shown.i), min_int(last, fold->shown.j)};
}

/* A bracket under some piles, └── -1 ──┘, or just an arrow under one pile that is picked. */
static void draw_bracket(const Board *board, Span piles, int line, const char *text, Style style) {
    const Span shown = shown_part(&board->fold, piles);
    if (shown.j < shown.i)
        return;

    const int x = fold_x(&board->fold, shown.i);
    const int width = fold_x(&board->fold, shown.j) + bar_width(board) - x;
    const Rect place = {x, board->brackets.y, width, board->brackets.height};
    const bool picked = board->view->picked && span_equal(*board->view->picked, piles);
    if (span_length(piles) == 1) {
        draw_centered(place, line, style, picked ? "↑" : "");
        return;
    }

    Pen pen = pen_at(place, line);
    pen_put(&pen, style, shown.i == piles.i ? "└" : "─");
    pen_repeat(&pen, style, "─", width - 2);
    pen_repeat(&pen, style, shown.j == piles.j ? "┘" : "─", 1);

    const Text value = text_format(picked ? "[%s]" : " %s ", text[0] ? text : "?");
    const Style text_style = style == STYLE_QUIET ? STYLE_QUIET : STYLE_STRONG;
    if (utf8_width(value.s) <= width)
        draw_centered(place, line, picked ? STYLE_SELECTED : text_style, value.s);
}

static void draw_interval(const Board *board) {
    const Span live = board->view->live;
    for (int k = board->fold.shown.i; k <= board->fold.shown.j; k = fold_next(&board->fold, k))
        draw_centered(column_of(board, k, board->brackets), 0,
                      span_holds(live, k) ? STYLE_KEY : STYLE_QUIET, NUM(k));

    const Text name = text_format(board->view->reach ? "i=%d" : "i=%d j=%d", live.i, live.j);
    draw_bracket(board, live, 1, name.s, STYLE_KEY);
}

static void draw_brackets(const Board *board) {
    const BoardView *view = board->view;
    if (view->shows_interval)
        draw_interval(board);
    for (int k = 0; view->blocks && k < view->blocks->count; k++)
        draw_bracket(board, view->blocks->items[k].piles, 0, NUM(view->blocks->items[k].value),
                     STYLE_KEY);
    if (!view->pencil)
        return;

    const int top = view->blocks != NULL;
    for (int k = 0; k < view->pencil->count; k++) {
        const PencilMark *mark = &view->pencil->marks[k];
        draw_bracket(board, mark->piles, top + mark->line, mark->text,
                     span_is_within(mark->piles, view->live) ? STYLE_PLAIN : STYLE_QUIET);
    }
}

/* What is left of an end's value where the whole text does not fit. */
static Text first_number(const char *text) {
    static const char digits[] = "+-0123456789";
    text += strcspn(text, digits);
    return text_format("%.*s", (int)strspn(text, digits), text);
}

static void draw_end_values(const Board *board) {
    const BoardView *view = board->view;
    const Rect line = board->labels;
    const char *const values[2] = {view->end_values[0].s, view->end_values[1].s};

    const int needed = utf8_width(values[0]) + utf8_width(values[1]) + 2 * ARROW_WIDTH + VALUE_GAP;
    const bool fits = needed <= line.width;
    const Text texts[2] = {text_format("← %s", fits ? values[0] : first_number(values[0]).s),
                           text_format("%s →", fits ? values[1] : first_number(values[1]).s)};
    const int widths[2] = {utf8_width(texts[0].s), utf8_width(texts[1].s)};

    /* Each is centred under its end, then moved clear of the other and of the edges. */
    const int right_edge = line.x + line.width;
    const Span ends = shown_part(&board->fold, view->live);
    int x[2] = {fold_x(&board->fold, ends.i) + (board->fold.slot - 1 - widths[0]) / 2,
                fold_x(&board->fold, ends.j) + (board->fold.slot - 1 - widths[1]) / 2};
    const int overlap = max_int(0, x[0] + widths[0] + VALUE_GAP - x[1]);
    x[0] = clamp_int(x[0] - overlap / 2, line.x, right_edge - widths[0] - widths[1] - VALUE_GAP);
    x[1] = clamp_int(x[1], x[0] + widths[0] + VALUE_GAP, right_edge - widths[1]);

    for (int side = 0; side < 2; side++)
        draw_text(line, x[side] - line.x, VALUE_LINE,
                  view->end_is_best[side] ? STYLE_GOOD : STYLE_PLAIN, texts[side].s);
}

static int part_way(int from, int to, Animation animation) {
    return from + (to - from) * animation.step / (ANIMATION_STEPS + 1);
}

static void draw_animation(const Board *board) {
    const BoardView *view = board->view;
    const int index = board->last_taken.j;
    const bool is_shown = span_length(shown_part(&board->fold, (Span){index, index})) > 0;
    if (view->animation.step == 0 || !is_shown)
        return;

    const Rect from = column_of(board, index, board->piles);
    const Pen to = view->animation_target;
    const int x = part_way(from.x + from.width / 2, to.x, view->animation);
    const int y = part_way(from.y + from.height, to.y, view->animation);

    /* The stones pour into the score, so there are fewer as they go. Points that are not simply
     * the pile's stones fly as a number alone. */
    if (board->stacking.stone && view->points == view->row->piles[index])
        draw_stones(board->stacking, part_way((int)view->points, 0, view->animation), FILL_SOLID,
                    owner_style(board, index, false),
                    (Rect){x - from.width / 2, to.y + 1, from.width, y - to.y - 1});

    const Text number = text_format(" %s ", NUM(view->points));
    const int width = utf8_width(number.s);
    draw_centered((Rect){x - width / 2, y, width, 1}, 0, owner_style(board, index, true), number.s);
}

BoardLayout board_draw(const BoardView *view, Rect area) {
    Board board = measure(view, area);
    share_lines(&board, area);
    find_owners(&board);
    make_tags(&board);

    for (int k = board.fold.shown.i; k <= board.fold.shown.j; k = fold_next(&board.fold, k))
        draw_pile(&board, k);
    draw_fold(&board);
    draw_brackets(&board);

    if (view->end_values[0].s[0] && span_length(view->live) > 1)
        draw_end_values(&board);
    draw_animation(&board);

    const int height = board.labels.y + board.labels.height - board.piles.y;
    return (BoardLayout){board.fold, board.piles.y, height, view->live, view->picked != NULL};
}

/* ---- Clicks ---- */

int board_pile_clicked(const BoardLayout *layout, const Event *event) {
    const Fold *fold = &layout->fold;
    for (int k = fold->shown.i; k <= fold->shown.j; k = fold_next(fold, k)) {
        const Rect column = {fold_x(fold, k), layout->y, fold->slot, layout->height};
        if (span_holds(layout->live, k) && event_clicks(event, column))
            return k;
    }
    return -1;
}

int board_end_action(const BoardLayout *layout, const Event *event) {
    const int pile = board_pile_clicked(layout, event);
    const Span ends = shown_part(&layout->fold, layout->live);
    if (pile < 0 || (pile != ends.i && pile != ends.j))
        return ACTION_NONE;
    return pile == ends.i ? ACTION_FOR(LEFT) : ACTION_FOR(RIGHT);
}

int board_count_named(const BoardLayout *layout, const Event *event) {
    if (event->key >= '0' && event->key <= '9')
        return event->key == '0' ? 10 : (int)event->key - '0';

    const int pile = board_pile_clicked(layout, event);
    return pile < 0 ? 0 : pile - layout->live.i + 1;
}

bool board_point_aids(Aids *aids, const BoardLayout *layout, const Event *event) {
    const int pile = aids->blocks ? board_pile_clicked(layout, event) : -1;
    const bool takes = board_end_action(layout, event) != ACTION_NONE && !layout->is_fusing;
    if (pile < 0 || takes)
        return false;

    aids->pointed = pile;
    return true;
}
