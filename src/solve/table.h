/* A game's table of margins: for each position, how far ahead the player to move finishes on the
 * remaining piles if both play their best. The computer's moves, the hints, the review and the
 * table on screen all read it, so they cannot disagree.
 *
 * The evaluate_ functions work for any game. Those that take a Span and an End are shorter forms
 * for the classic game. The look-ups are inline because the dealer makes millions of them. */
#pragma once

#include "solve/state.h"

/* Observing a solver. Lessons use this to show the real code at work on any row. */

/* What a solver has just done. */
typedef enum {
    SOLVER_CALL,  /* a call on `span` begins */
    SOLVER_CELL,  /* `value` is worked out for `span` */
    SOLVER_REUSE, /* a call on `span` is answered from the memo */
} SolverEventKind;

/* One event. Fields that its kind does not use are 0. */
typedef struct {
    SolverEventKind kind;
    Span span;
    int64_t value;
    int64_t other; /* the second half of a pair */
} SolverEvent;

/* A callback for each event. The event is valid only during the call. */
typedef struct {
    void (*notify)(void *context, const SolverEvent *event);
    void *context;
} Observer;

/* A macro, so that a solver with no observer does not pay for building the event. */
#define NOTIFY(observer, ...)                                                                      \
    ((observer) ? (observer)->notify((observer)->context, &(SolverEvent){__VA_ARGS__}) : (void)0)

/* The table and its layout.
 *
 * Where moves take an end, a position is an interval i..j, and the cells form a triangle. It is
 * stored a diagonal at a time, shortest intervals first, so that filling it reads memory in order.
 * For three piles that is:
 *
 *     [0][0] [1][1] [2][2]   [0][1] [1][2]   [0][2]
 *
 * Where moves take from the front, a position is a first pile and a reach. There is a line of cells
 * for each reach, with a cell for each first pile and one more for the end of the game. */

enum { TABLE_LIMIT = 5000 };

/* The reference-counted memory behind one or more tables. */
typedef struct TableMemory TableMemory;

struct Table {
    const Variant *variant;
    Row row; /* its piles must outlive the table */
    TableMemory *memory;
    int side; /* the piles of the row in `memory`, of which this table may be a part */
    int64_t *cells;
    int64_t *sums;            /* sums[k] is the total of the first k piles */
    const Observer *observer; /* while it is being filled; may be NULL */
};

static inline size_t triangle_size(int count) {
    return (size_t)count * (size_t)(count + 1) / 2;
}

static inline size_t triangle_index(int count, Span span) {
    return triangle_size(count) - triangle_size(count - (span.j - span.i)) + (size_t)span.i;
}

static inline int64_t *table_front_cell(const Table *table, int pile, int reach) {
    return &table->cells[(size_t)(reach - 1) * ((size_t)table->side + 1) + (size_t)pile];
}

/* Fills a table, to be freed with table_free. False when memory runs out. `observer` may be NULL,
 * and only the classic game reports to it. */
bool table_init(Table *table, const Variant *variant, const Row *row, const Observer *observer);
void table_free(Table *table);

/* A table with no cells and no sums, for code that needs only its game and its row. */
static inline Table table_unfilled(const Variant *variant, const Row *row) {
    return (Table){.variant = variant, .row = *row};
}

/* The table of `row`, whose piles are those of `whole` from `first` on, for table_free. It shares
 * the cells, which at 5,000 piles take 100 MB. */
Table table_share(const Table *whole, const Row *row, int first);

/* The margin in a triangle; 0 for an empty span. */
static inline int64_t table_margin(const Table *table, Span span) {
    return span.j < span.i ? 0 : table->cells[triangle_index(table->side, span)];
}

int64_t table_sum(const Table *table, Span span);

/* Look-ups for the classic game alone. */

/* The mover's total under best play. */
int64_t table_total(const Table *table, Span span);

/* The lead that taking `end` gains, and how far that falls short of the best. */
static inline int64_t table_value(const Table *table, Span span, End end) {
    return row_end(&table->row, span, end) - table_margin(table, span_after(span, end));
}

static inline int64_t table_loss(const Table *table, Span span, End end) {
    return table_margin(table, span) - table_value(table, span, end);
}

/* Left on a tie. */
static inline End table_best(const Table *table, Span span) {
    return table_loss(table, span, END_LEFT) == 0 ? END_LEFT : END_RIGHT;
}

/* Look-ups for any game. */

/* The position on `span` of the table's row, and the one at which the game starts. */
State table_state(const Table *table, Span span, int reach);
State table_start(const Table *table);

/* The lead that the mover gains on the rest of the row; 0 at the end. */
static inline int64_t evaluate_state(const Table *table, const State *state) {
    if (variant_takes_ends(state->variant))
        return table_margin(table, state->span);
    return *table_front_cell(table, state->span.i, state->reach);
}

/* The lead that a move gains, and how far that falls short of the best. */
static inline int64_t evaluate_move(const Table *table, const State *state, Move move) {
    const Effect effect = state_play(state, move);
    return effect.points - evaluate_state(table, &effect.next);
}

static inline int64_t evaluate_loss(const Table *table, const State *state, Move move) {
    return evaluate_state(table, state) - evaluate_move(table, state, move);
}

/* The first of the best moves. The game must not be over. */
static inline Move evaluate_best_move(const Table *table, const State *state) {
    const int last = state_count_moves(state) - 1;
    int index = 0;
    while (index < last && evaluate_loss(table, state, state_move(state, index)) > 0)
        index++;
    return state_move(state, index);
}

/* Whether some move is worse than another. */
bool evaluate_has_choice(const Table *table, const State *state);
