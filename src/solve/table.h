/* A game's table of margins: for each position, the lead that whoever moves next gains from there.
 * solve/outlook.h reads that of any game. */
#pragma once

#include <stddef.h>

#include "base/row.h"
#include "solve/state.h"

/* How a lesson looks over a solver's shoulder. */

/* What a solver has just done. */
typedef enum {
    SIGHT_CALL,  /* a call on `span` begins */
    SIGHT_CELL,  /* `value` is worked out for `span` */
    SIGHT_REUSE, /* a call on `span` is answered from the memo */
    SIGHT_PUSH,  /* the pile at span.i goes on the stack */
    SIGHT_FUSE,  /* the top three blocks become one of `value` */
    SIGHT_TAKE,  /* the block at `end` is taken; `value` is the first player's lead after it */
} SightKind;

/* One report. Fields that its kind does not use are 0. */
typedef struct {
    SightKind kind;
    Span span;
    int64_t value;
    int64_t other; /* the second half of a pair */
    End end;
} Sight;

/* A callback for each sight, which lasts only for that call. */
typedef struct {
    void (*see)(void *context, const Sight *sight);
    void *context;
} Watch;

/* A macro, so that an unwatched solver does not pay for building the sight. */
#define WATCH(watch, ...)                                                                          \
    ((watch) ? (watch)->see((watch)->context, &(Sight){__VA_ARGS__}) : (void)0)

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
    int64_t *sums;      /* sums[k] is the total of the first k piles */
    const Watch *watch; /* while it is being filled; may be NULL */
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
 * and its `watch` may be NULL. */
bool table_init_for(Table *table, const Variant *variant, const Row *row);
bool table_init(Table *table, const Row *row, const Watch *watch);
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
State outlook_state(const Table *table, Span span, int reach);
State outlook_start(const Table *table);

/* The lead that the mover gains on the rest of the row; 0 at the end. */
SPECIALISED int64_t outlook_margin(const Table *table, const State *state) {
    if (variant_takes_ends(state->variant))
        return table_margin(table, state->span);
    return *table_front_cell(table, state->span.i, state->reach);
}

/* The lead that a move gains, and how far that falls short of the best. */
SPECIALISED int64_t outlook_value(const Table *table, const State *state, Move move) {
    const Effect effect = state_play(state, move);
    return effect.points - outlook_margin(table, &effect.next);
}

SPECIALISED int64_t outlook_loss(const Table *table, const State *state, Move move) {
    return outlook_margin(table, state) - outlook_value(table, state, move);
}

/* The first of the best moves. There must be one. */
SPECIALISED Move outlook_best(const Table *table, const State *state) {
    const int last = state_count_moves(state) - 1;
    int index = 0;
    while (index < last && outlook_loss(table, state, state_move(state, index)) > 0)
        index++;
    return state_move(state, index);
}

/* Whether some move is worse than another. */
bool outlook_has_choice(const Table *table, const State *state);

/* What best play scores on the whole row. */
Totals outlook_totals(const Table *table);
