/* A game's table of margins: for each position, the lead that whoever moves next gains from there.
 * solve/outlook.h reads that of any game. */
#pragma once

#include <stddef.h>

#include "base/row.h"
#include "solve/state.h"

/* How a lesson looks over a solver's shoulder. */

/* What a solver has just done. */
typedef enum {
    SOLVER_CALL,  /* a call on `span` begins */
    SOLVER_CELL,  /* `value` is worked out for `span` */
    SOLVER_REUSE, /* a call on `span` is answered from the memo */
    SOLVER_PUSH,  /* the pile at span.i goes on the stack */
    SOLVER_FUSE,  /* the top three blocks become one of `value` */
    SOLVER_TAKE,  /* the block at `end` is taken; `value` is the first player's lead after it */
} SolverEventKind;

/* One report. Fields that its kind does not use are 0. */
typedef struct {
    SolverEventKind kind;
    Span span;
    int64_t value;
    int64_t other; /* the second half of a pair */
    End end;
} SolverEvent;

/* A callback for each sight, which lasts only for that call. */
typedef struct {
    void (*notify)(void *context, const SolverEvent *event);
    void *context;
} Observer;

/* A macro, so that an unwatched solver does not pay for building the sight. */
#define NOTIFY(observer, ...)                                                                      \
    ((observer) ? (observer)->notify((observer)->context, &(SolverEvent){__VA_ARGS__}) : (void)0)

/* A game's table of margins: for each position, the lead that whoever moves next gains from there.
 * solve/outlook.h reads that of any game. */

enum { TABLE_LIMIT = 5000 };

/* The memory of a table, which lasts until the last of those that share it is freed. */
typedef struct TableMemory TableMemory;

/* Where ends are taken, it is a triangle of intervals. Otherwise it has a line for each reach, with
 * a cell for each first pile and one for the end. */
struct Table {
    const Variant *variant;
    Row row; /* its piles must outlive the table */
    TableMemory *memory;
    int side; /* the piles of the row in `memory`, of which this table may be a part */
    int64_t *cells;
    int64_t *sums;            /* sums[k] is the total of the first k piles */
    const Observer *observer; /* while it is being filled; may be NULL */
};

/* A triangle is stored a diagonal at a time, shortest intervals first. */
static inline size_t triangle_size(int count) {
    return (size_t)count * (size_t)(count + 1) / 2;
}

static inline size_t triangle_index(int count, Span span) {
    return triangle_size(count) - triangle_size(count - (span.j - span.i)) + (size_t)span.i;
}

static inline int64_t *table_front_cell(const Table *table, int pile, int reach) {
    return &table->cells[(size_t)(reach - 1) * ((size_t)table->side + 1) + (size_t)pile];
}

/* Fills a table, for table_free. False when memory runs out. The second is for the classic game,
 * and its `observer` may be NULL. */
bool table_init_for(Table *table, const Variant *variant, const Row *row);
bool table_init(Table *table, const Row *row, const Observer *observer);
void table_free(Table *table);

/* One with no cells and no sums. */
static inline Table table_unfilled(const Variant *variant, const Row *row) {
    return (Table){.variant = variant, .row = *row};
}

/* The table of `row`, whose piles are those of `whole` from `first` on, for table_free. It shares
 * the cells, which at 5,000 piles take 100 MB. */
Table table_share(const Table *whole, const Row *row, int first);

/* A triangle's margin; 0 for an empty span. The look-ups are inline, as the dealer makes many
 * thousands. */
static inline int64_t table_margin(const Table *table, Span span) {
    return span.j < span.i ? 0 : table->cells[triangle_index(table->side, span)];
}

int64_t table_sum(const Table *table, Span span);

/* The rest are for the classic game alone. */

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

/* What the table of any game says of a position and its moves. */

/* The position on `span` of the table's row, and the one at which the game starts. */
State table_state(const Table *table, Span span, int reach);
State table_start(const Table *table);

/* The lead that the mover gains on the rest of the row; 0 at the end. */
ALWAYS_INLINE int64_t evaluate_state(const Table *table, const State *state) {
    if (variant_takes_ends(state->variant))
        return table_margin(table, state->span);
    return *table_front_cell(table, state->span.i, state->reach);
}

/* The lead that a move gains, and how far that falls short of the best. */
ALWAYS_INLINE int64_t evaluate_move(const Table *table, const State *state, Move move) {
    const Effect effect = state_play(state, move);
    return effect.points - evaluate_state(table, &effect.next);
}

ALWAYS_INLINE int64_t evaluate_loss(const Table *table, const State *state, Move move) {
    return evaluate_state(table, state) - evaluate_move(table, state, move);
}

/* The first of the best moves. There must be one. */
ALWAYS_INLINE Move evaluate_best_move(const Table *table, const State *state) {
    const int last = state_count_moves(state) - 1;
    int index = 0;
    while (index < last && evaluate_loss(table, state, state_move(state, index)) > 0)
        index++;
    return state_move(state, index);
}

/* Whether some move is worse than another. */
bool evaluate_has_choice(const Table *table, const State *state);

/* What best play scores on the whole row. */
Totals evaluate_totals(const Table *table);
