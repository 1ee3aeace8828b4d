/* The rules of thumb that a hard row must defeat.
 *
 * Each heuristic is a function that rates an end, and the player takes the end with the higher
 * rating. The opponent plays perfectly, so the player's margin only falls, by the loss of each
 * move. A trial adds up those losses, and stops as soon as the win is gone. */
#include "game/heuristics.h"

#include "game/strategy.h"

/* What a heuristic sees. There are at least two piles. */
typedef struct {
    const Row *row;
    Span span;
    End replied; /* the end that the opponent has just taken, or 0 */
} Situation;

/* Rates an end. Higher is better. */
typedef int64_t Heuristic(const Situation *seen, End end);

static int64_t larger_end(const Situation *seen, End end) {
    return row_end(seen->row, seen->span, end);
}

static int64_t lookahead(const Situation *seen, End end) {
    const Span rest = span_after(seen->span, end);
    return larger_end(seen, end) - max_i64(seen->row->piles[rest.i], seen->row->piles[rest.j]);
}

static int64_t above_neighbour(const Situation *seen, End end) {
    return larger_end(seen, end) - row_end(seen->row, span_after(seen->span, end), end);
}

static int64_t follow_opponent(const Situation *seen, End end) {
    return end == seen->replied;
}

static int64_t colours_or_lookahead(const Situation *seen, End end) {
    if (span_length(seen->span) % 2)
        return lookahead(seen, end);
    return strategy_alternate_sum(seen->row, seen->span, end);
}

/* On an odd count the opponent gets the choice of colour, so leave the two as close as possible. */
static int64_t colours_or_closest(const Situation *seen, End end) {
    if (span_length(seen->span) % 2 == 0)
        return strategy_alternate_sum(seen->row, seen->span, end);

    const Span rest = span_after(seen->span, end);
    return -abs_i64(strategy_alternate_sum(seen->row, rest, END_LEFT) -
                    strategy_alternate_sum(seen->row, rest, END_RIGHT));
}

/* The pile `depth` places in from an end; 0 beyond the row. */
static int64_t pile_in(const Situation *seen, End end, int depth) {
    if (depth >= span_length(seen->span))
        return 0;
    return seen->row->piles[end == END_LEFT ? seen->span.i + depth : seen->span.j - depth];
}

/* These three add and subtract the first few piles from an end in turn. */
static int64_t alternate_three(const Situation *seen, End end) {
    return pile_in(seen, end, 0) - pile_in(seen, end, 1) + pile_in(seen, end, 2);
}

static int64_t alternate_four(const Situation *seen, End end) {
    return alternate_three(seen, end) - pile_in(seen, end, 3);
}

static int64_t alternate_five(const Situation *seen, End end) {
    return alternate_four(seen, end) + pile_in(seen, end, 4);
}

/* The easy level's method: fuse a peak that is next to the end, and ignore any others. */
static int64_t fuse_once(const Situation *seen, End end) {
    const int64_t pile = pile_in(seen, end, 0);
    const bool beside_peak = span_length(seen->span) > 2 &&
                             pile_in(seen, end, 1) >= max_i64(pile, pile_in(seen, end, 2));
    return beside_peak ? alternate_three(seen, end) : pile;
}

/* The same again for as long as the end's block meets a peak. */
static int64_t fuse_repeatedly(const Situation *seen, End end) {
    int64_t value = pile_in(seen, end, 0);
    for (int depth = 1; depth + 1 < span_length(seen->span); depth += 2) {
        const int64_t peak = pile_in(seen, end, depth);
        const int64_t next = pile_in(seen, end, depth + 1);
        if (peak < max_i64(value, next))
            break;
        value += next - peak;
    }
    return value;
}

/* The lead that taking `end` gains within the next `moves` moves. */
static int64_t search(const Row *row, Span span, End end, int moves) {
    const Span rest = span_after(span, end);
    if (moves == 1 || span_length(rest) == 0)
        return row_end(row, span, end);
    return row_end(row, span, end) -
           max_i64(search(row, rest, END_LEFT, moves - 1), search(row, rest, END_RIGHT, moves - 1));
}

static int64_t three_moves_ahead(const Situation *seen, End end) {
    return search(seen->row, seen->span, end, 3);
}

static int64_t four_moves_ahead(const Situation *seen, End end) {
    return search(seen->row, seen->span, end, 4);
}

/* Playing a row by a heuristic. */
typedef struct {
    const Table *table;
    Seat seat;
    int64_t slack; /* what the seat can lose and still win */
    bool met_tie;
} HeuristicTrial;

static bool wins_with(HeuristicTrial *trial, Heuristic *heuristic, End on_tie) {
    const Table *table = trial->table;
    Situation seen = {&table->row, row_span(&table->row), 0};
    int64_t slack = trial->slack;

    /* Dealing spends most of its time here. So instead of calling table_loss, the loop keeps a
     * pointer to the current diagonal of the table, and steps back one diagonal for each move. */
    const int64_t *diagonal = &table->cells[triangle_index(table->side, seen.span)];
    for (Seat turn = SEAT_FIRST; span_length(seen.span) > 1 && slack >= 0;
         turn = seat_other(turn)) {
        const Span span = seen.span;
        const int64_t margin = diagonal[span.i];
        diagonal -= table->side - span_length(span) + 2;
        const int64_t left_loss = margin - (table->row.piles[span.i] - diagonal[span.i + 1]);
        const int64_t right_loss = margin - (table->row.piles[span.j] - diagonal[span.i]);

        End end = left_loss == 0 ? END_LEFT : END_RIGHT;
        if (turn == trial->seat) {
            const int64_t preference =
                heuristic(&seen, end_other(on_tie)) - heuristic(&seen, on_tie);
            trial->met_tie |= preference == 0;
            end = preference > 0 ? end_other(on_tie) : on_tie;
            slack -= end == END_LEFT ? left_loss : right_loss;
        } else {
            seen.replied = end;
        }
        seen.span = span_after(span, end);
    }
    return slack >= 0;
}

static bool fails(HeuristicTrial *trial, Heuristic *heuristic) {
    trial->met_tie = false;
    return !wins_with(trial, heuristic, END_LEFT) &&
           !(trial->met_tie && wins_with(trial, heuristic, END_RIGHT));
}

int heuristics_count_failures(const Table *table, Rules rules, Seat seat) {
    /* The order steers the dealer, so it must not change. */
    static Heuristic *const heuristics[HEURISTIC_COUNT] = {
        fuse_once,          colours_or_lookahead, alternate_four,  alternate_three, lookahead,
        colours_or_closest, follow_opponent,      above_neighbour, larger_end,      fuse_repeatedly,
        alternate_five,     three_moves_ahead,    four_moves_ahead};
    const int64_t margin = seat_lead(seat, table_margin(table, row_span(&table->row)));
    const bool wins_ties = rules_winner(rules, 0) == seat;
    HeuristicTrial trial = {.table = table, .seat = seat, .slack = wins_ties ? margin : margin - 1};

    int failures = 0;
    while (failures < HEURISTIC_COUNT && fails(&trial, heuristics[failures]))
        failures++;
    return failures;
}
