/* The rules of thumb that a hard row must defeat.
 *
 * Each heuristic is a function that rates an end, and the player takes the end with the higher
 * rating. The opponent plays perfectly, so the player's margin only falls, by the loss of each
 * move. A trial adds up those losses, and stops as soon as the win is gone. */
#include "game/heuristics.h"

#include "game/round.h"

/* What a heuristic sees. There are at least two piles. */
typedef struct {
    const Row *row;
    Span span;
    End replied; /* the end that the opponent has just taken, or 0 */
} Situation;

/* `rate` gives an end a rating, where higher is better, and looks at most `depth` piles into the
 * row, or moves ahead. */
typedef struct {
    int64_t (*rate)(const Situation *seen, End end, int depth);
    int depth;
} Heuristic;

/* The pile `depth` places in from an end; 0 beyond the row. */
static int64_t pile_in(const Situation *seen, End end, int depth) {
    if (depth >= span_length(seen->span))
        return 0;
    return seen->row->piles[end == END_LEFT ? seen->span.i + depth : seen->span.j - depth];
}

/* Adds and subtracts the first few piles from an end in turn. With one, that is greedy play. */
static int64_t alternate(const Situation *seen, End end, int depth) {
    int64_t sum = 0;
    while (depth-- > 0)
        sum = pile_in(seen, end, depth) - sum;
    return sum;
}

/* The lead that taking `end` gains within the next few moves. */
static int64_t search(const Situation *seen, End end, int depth) {
    const Situation next = {seen->row, .span = span_after(seen->span, end)};
    const int64_t pile = row_end(seen->row, seen->span, end);
    if (depth == 1 || span_length(next.span) == 0)
        return pile;
    return pile - max_i64(search(&next, END_LEFT, depth - 1), search(&next, END_RIGHT, depth - 1));
}

/* Fuses the end for as long as its block meets a peak, and ignores any other peaks. With a depth of
 * 3 it fuses once, which is the easy level's method. */
static int64_t fuse(const Situation *seen, End end, int depth) {
    int64_t value = pile_in(seen, end, 0);
    for (int k = 1; k + 1 < min_int(depth, span_length(seen->span)); k += 2) {
        const int64_t peak = pile_in(seen, end, k);
        const int64_t next = pile_in(seen, end, k + 1);
        if (peak < max_i64(value, next))
            break;
        value += next - peak;
    }
    return value;
}

static int64_t follow_opponent(const Situation *seen, End end, int depth) {
    (void)depth;
    return end == seen->replied;
}

static int64_t colours_or_search(const Situation *seen, End end, int depth) {
    if (span_length(seen->span) % 2)
        return search(seen, end, depth);
    return strategy_alternate_sum(seen->row, seen->span, end);
}

/* On an odd count the opponent gets the choice of colour, so leave the two as close as possible. */
static int64_t colours_or_closest(const Situation *seen, End end, int depth) {
    (void)depth;
    if (span_length(seen->span) % 2 == 0)
        return strategy_alternate_sum(seen->row, seen->span, end);

    const Span rest = span_after(seen->span, end);
    return -abs_i64(strategy_alternate_sum(seen->row, rest, END_LEFT) -
                    strategy_alternate_sum(seen->row, rest, END_RIGHT));
}

/* Plays the row from `seat`, which can lose `slack` and still win. Where both ends have the same
 * rating it takes `on_tie`, and sets `met_tie`. */
static bool wins_with(const Table *table, Seat seat, int64_t slack, Heuristic heuristic, End on_tie,
                      bool *met_tie) {
    Situation seen = {&table->row, row_span(&table->row), 0};
    for (Seat turn = SEAT_FIRST; span_length(seen.span) > 1 && slack >= 0;
         turn = seat_other(turn)) {
        if (turn != seat) {
            seen.replied = table_best(table, seen.span);
            seen.span = span_after(seen.span, seen.replied);
            continue;
        }

        const int64_t preference = heuristic.rate(&seen, end_other(on_tie), heuristic.depth) -
                                   heuristic.rate(&seen, on_tie, heuristic.depth);
        const End end = preference > 0 ? end_other(on_tie) : on_tie;
        *met_tie |= preference == 0;
        slack -= table_loss(table, seen.span, end);
        seen.span = span_after(seen.span, end);
    }
    return slack >= 0;
}

int heuristics_count_failures(const Table *table, Rules rules, Seat seat) {
    /* The order steers the dealer, so it must not change. */
    static const Heuristic heuristics[HEURISTIC_COUNT] = {
        {fuse, 3},      {colours_or_search, 2},  {alternate, 4},       {alternate, 3},
        {search, 2},    {colours_or_closest, 0}, {follow_opponent, 0}, {alternate, 2},
        {alternate, 1}, {fuse, INT_MAX},         {alternate, 5},       {search, 3},
        {search, 4}};
    const int64_t margin = seat_lead(seat, table_margin(table, row_span(&table->row)));
    const int64_t slack = rules_winner(rules, 0) == seat ? margin : margin - 1;

    for (int k = 0; k < HEURISTIC_COUNT; k++) {
        bool met_tie = false;
        if (wins_with(table, seat, slack, heuristics[k], END_LEFT, &met_tie) ||
            (met_tie && wins_with(table, seat, slack, heuristics[k], END_RIGHT, &met_tie)))
            return k;
    }
    return HEURISTIC_COUNT;
}

int64_t heuristics_fixed_move_lead(const Table *table, Seat seat, int number, bool finishes) {
    Position at = {.state = table_start(table)};
    for (int moves = 0; (moves = state_count_moves(&at.state)) > 0;) {
        const bool takes_all = finishes && moves == span_length(at.state.span);
        const Move own = state_move(&at.state, (takes_all ? moves : min_int(number, moves)) - 1);
        position_take(&at, at.turn == seat ? own : evaluate_best_move(table, &at.state));
    }
    return position_lead(&at, seat);
}
