#include "solve/methods.h"

#include <stdlib.h>
#include <string.h>

#include "base/lang.h"
#include "solve/table.h"

void solution_trace(Solution *solution, End (*best)(const void *context, Span span),
                    const void *context) {
    Span span = row_span(solution->row);
    for (char *move = solution->moves; move && span_length(span) > 0; move++) {
        const End end = span_length(span) == 1 ? END_LEFT : best(context, span);
        *move = (char)end;
        span = span_after(span, end);
    }
}

/* The recurrence, called as it stands: 2^n - 1 calls, O(n) memory.
 * Whatever lead the other player gains on the rest counts against the mover, hence the minus. */

static int64_t margin(const int64_t *p, int i, int j, const Observer *observer) {
    NOTIFY(observer, .kind = SOLVER_CALL, .span = {i, j});

    int64_t best = p[i];
    if (i < j) {
        const int64_t left = p[i] - margin(p, i + 1, j, observer);
        const int64_t right = p[j] - margin(p, i, j - 1, observer);
        best = max_i64(left, right);
    }

    NOTIFY(observer, .kind = SOLVER_CELL, .span = {i, j}, .value = best);
    return best;
}

/* Nothing was kept, so each move has to be worked out again. */
static End best_end(const void *piles, Span span) {
    const int64_t *p = piles;
    const int64_t left = p[span.i] - margin(p, span.i + 1, span.j, NULL);
    const int64_t right = p[span.j] - margin(p, span.i, span.j - 1, NULL);
    return left >= right ? END_LEFT : END_RIGHT;
}

bool solve_recursion(Solution *solution) {
    const Row *row = solution->row;
    solution->margin = margin(row->piles, 0, row->count - 1, solution->observer);
    solution_trace(solution, best_end, row->piles);
    return true;
}

/* The recurrence with a memo: each interval is worked out once. O(n^2) time and memory. */

/* 0 is a real memo_margin, so "unknown" has to be a value that no margin can reach. */
#define UNKNOWN INT64_MIN

/* The `n` piles, and a triangle of margins that start as UNKNOWN. */
typedef struct {
    const int64_t *p;
    int n;
    int64_t *cells;
    const Observer *observer;
} Memo;

static int64_t *cell(const Memo *memo, int i, int j) {
    return &memo->cells[triangle_index(memo->n, (Span){i, j})];
}

static int64_t memo_margin(const Memo *memo, int i, int j) {
    int64_t *best = cell(memo, i, j);
    if (*best != UNKNOWN) {
        NOTIFY(memo->observer, .kind = SOLVER_REUSE, .span = {i, j}, .value = *best);
        return *best;
    }

    NOTIFY(memo->observer, .kind = SOLVER_CALL, .span = {i, j});
    if (i == j) {
        *best = memo->p[i];
    } else {
        const int64_t left = memo->p[i] - memo_margin(memo, i + 1, j);
        const int64_t right = memo->p[j] - memo_margin(memo, i, j - 1);
        *best = max_i64(left, right);
    }

    NOTIFY(memo->observer, .kind = SOLVER_CELL, .span = {i, j}, .value = *best);
    return *best;
}

static End memo_best_end(const void *context, Span span) {
    const Memo *memo = context;
    const int64_t left = memo->p[span.i] - *cell(memo, span.i + 1, span.j);
    return left == *cell(memo, span.i, span.j) ? END_LEFT : END_RIGHT;
}

bool solve_memo(Solution *solution) {
    const int n = solution->row->count;
    const Memo memo = {solution->row->piles, n, calloc(triangle_size(n), sizeof(int64_t)),
                       solution->observer};
    if (!memo.cells)
        return false;

    for (size_t k = 0; k < triangle_size(n); k++)
        memo.cells[k] = UNKNOWN;

    solution->margin = memo_margin(&memo, 0, n - 1);
    solution_trace(solution, memo_best_end, &memo);

    free(memo.cells);
    return true;
}

/* Each cell holds two totals: the mover's and the other player's. After a move the roles swap,
 * so a move scores its pile plus the OTHER's total of what is left. O(n^2) time and memory. */

/* What each player collects from an interval under best play. */
typedef struct {
    int64_t mover, other;
} Pair;

/* The `n` piles, and a triangle with a pair for each interval. */
typedef struct {
    const int64_t *p;
    int n;
    Pair *cells;
} Pairs;

static Pair *pairs_cell(const Pairs *pairs, Span span) {
    return &pairs->cells[triangle_index(pairs->n, span)];
}

static Pair after_taking(const Pairs *pairs, Span span, End end) {
    const Pair rest = span.i == span.j ? (Pair){0, 0} : *pairs_cell(pairs, span_after(span, end));
    return (Pair){.mover = pairs->p[span_end(span, end)] + rest.other, .other = rest.mover};
}

static End pairs_best_end(const void *pairs, Span span) {
    const Pair left = after_taking(pairs, span, END_LEFT);
    const Pair right = after_taking(pairs, span, END_RIGHT);
    return left.mover >= right.mover ? END_LEFT : END_RIGHT;
}

bool solve_pairs(Solution *solution) {
    const int n = solution->row->count;
    const Pairs pairs = {solution->row->piles, n, calloc(triangle_size(n), sizeof(Pair))};
    if (!pairs.cells)
        return false;

    for (int length = 1; length <= n; length++) {
        for (Span span = {0, length - 1}; span.j < n; span.i++, span.j++) {
            const Pair best = after_taking(&pairs, span, pairs_best_end(&pairs, span));
            *pairs_cell(&pairs, span) = best;
            NOTIFY(solution->observer, .kind = SOLVER_CELL, .span = span, .value = best.mover,
                   .other = best.other);
        }
    }

    const Pair whole = *pairs_cell(&pairs, row_span(solution->row));
    solution->margin = whole.mover - whole.other;
    solution_trace(solution, pairs_best_end, &pairs);

    free(pairs.cells);
    return true;
}

/* F[i][j] is the first player's total on piles i..j, at that player's turn. A step covers a move
 * and its reply, so only every other diagonal is filled. The reply is the opponent's choice, and
 * leaves the first player as little as it can: hence the min. O(n^2) time and memory. */

/* The `n` piles, and the triangle F. */
typedef struct {
    const int64_t *p;
    int n;
    int64_t *cells;
} TotalsTable;

static int64_t total(const TotalsTable *f, int i, int j) {
    return i > j ? 0 : f->cells[triangle_index(f->n, (Span){i, j})];
}

static int64_t after_left(const TotalsTable *f, int i, int j) {
    return f->p[i] + min_i64(total(f, i + 2, j), total(f, i + 1, j - 1));
}

static int64_t after_right(const TotalsTable *f, int i, int j) {
    return f->p[j] + min_i64(total(f, i + 1, j - 1), total(f, i, j - 2));
}

static End two_ply_best_end(const void *context, Span span) {
    const TotalsTable *f = context;
    const bool first_moves = (f->n - span_length(span)) % 2 == 0;

    if (first_moves)
        return after_left(f, span.i, span.j) >= after_right(f, span.i, span.j) ? END_LEFT
                                                                               : END_RIGHT;
    return total(f, span.i + 1, span.j) <= total(f, span.i, span.j - 1) ? END_LEFT : END_RIGHT;
}

bool solve_two_ply(Solution *solution) {
    const int n = solution->row->count;
    const TotalsTable f = {solution->row->piles, n, calloc(triangle_size(n), sizeof(int64_t))};
    if (!f.cells)
        return false;

    for (int length = n % 2 ? 1 : 2; length <= n; length += 2) {
        for (int i = 0, j = length - 1; j < n; i++, j++) {
            const int64_t best = max_i64(after_left(&f, i, j), after_right(&f, i, j));
            f.cells[triangle_index(n, (Span){i, j})] = best;
            NOTIFY(solution->observer, .kind = SOLVER_CELL, .span = {i, j}, .value = best);
        }
    }

    const int64_t first = total(&f, 0, n - 1);
    solution->margin = first - (row_sum(solution->row) - first);
    solution_trace(solution, two_ply_best_end, &f);

    free(f.cells);
    return true;
}

/* The table in one row of memory, filled from the bottom row up. Until it is overwritten, d[j]
 * holds D[i+1][j], and d[j-1] already holds D[i][j-1]. The old rows are gone, and the line of
 * moves with them. O(n^2) time, O(n) memory. */

bool solve_rolling(Solution *solution) {
    const int64_t *p = solution->row->piles;
    const int n = solution->row->count;
    const Observer *observer = solution->observer;
    int64_t *d = calloc((size_t)n, sizeof *d);
    if (!d)
        return false;

    for (int i = n - 1; i >= 0; i--) {
        d[i] = p[i];
        NOTIFY(observer, .kind = SOLVER_CELL, .span = {i, i}, .value = d[i]);
        for (int j = i + 1; j < n; j++) {
            d[j] = max_i64(p[i] - d[j], p[j] - d[j - 1]);
            NOTIFY(observer, .kind = SOLVER_CELL, .span = {i, j}, .value = d[j]);
        }

        /* The cells filled grow as the square of the rows. */
        if (solution->percent)
            *solution->percent = (sig_atomic_t)(INT64_C(100) * (n - i) * (n - i) / n / n);
    }

    solution->margin = d[n - 1];
    free(d);
    return true;
}

/* T. Idziaszek's fusion principle. Where a pile b is at least as large as its neighbours a and c,
 * whoever takes one neighbour loses b and gets the other: the three act as one block worth
 * a - b + c. With every such peak fused, the blocks fall and then rise, and on a valley the
 * larger end is always best. O(n) time and memory. */

/* Fuses the row into `value`, and returns the count of blocks. `piles_in` may be NULL. */
ALWAYS_INLINE int fuse(Row row, int64_t *value, int *piles_in, const Observer *observer) {
    int top = -1;
    for (int k = 0; k < row.count; k++) {
        int64_t c = row.piles[k];
        int size = 1;
        NOTIFY(observer, .kind = SOLVER_PUSH, .span = {k, k}, .value = c);

        for (; top >= 1 && value[top] >= max_i64(value[top - 1], c); top -= 2) {
            c = value[top - 1] - value[top] + c;
            size += piles_in ? piles_in[top - 1] + piles_in[top] : 0;
            NOTIFY(observer, .kind = SOLVER_FUSE, .span = {k - size + 1, k}, .value = c);
        }

        value[++top] = c;
        if (piles_in)
            piles_in[top] = size;
    }
    return top + 1;
}

/* A block has an odd count of piles, so taking all of them passes the turn as one pile would. */
static void take_greedily(Solution *solution, const int64_t *value, const int *piles_in,
                          int blocks) {
    char *move = solution->moves;
    int64_t lead = 0;
    int64_t sign = 1; /* the first player's turn */

    for (Span left = {0, blocks - 1}; span_length(left) > 0;) {
        const End end = value[left.i] >= value[left.j] ? END_LEFT : END_RIGHT;
        const int block = span_end(left, end);
        lead += sign * value[block];
        sign = -sign;

        if (move && piles_in) {
            memset(move, (int)end, (size_t)piles_in[block]);
            move += piles_in[block];
        }
        NOTIFY(solution->observer, .kind = SOLVER_TAKE, .span = left, .value = lead, .end = end);
        left = span_after(left, end);
    }

    if (move)
        move[-1] = END_LEFT; /* the last pile counts as left */
    solution->margin = lead;
}

bool solve_linear(Solution *solution) {
    const size_t n = (size_t)solution->row->count;

    /* The stack never reaches past the pile being read, so it can grow over the row itself. */
    int64_t *own_stack = solution->scratch ? NULL : calloc(n, sizeof *own_stack);
    int64_t *value = solution->scratch ? solution->scratch : own_stack;
    int *piles_in = solution->moves ? calloc(n, sizeof *piles_in) : NULL;

    const bool ready = value && (piles_in || !solution->moves);
    if (ready) {
        /* The second call is compiled with no bookkeeping in its loop. */
        const int blocks = piles_in || solution->observer
                               ? fuse(*solution->row, value, piles_in, solution->observer)
                               : fuse(*solution->row, value, NULL, NULL);
        take_greedily(solution, value, piles_in, blocks);
    }

    free(own_stack);
    free(piles_in);
    return ready;
}

const char *const METHOD_NAMES[] = {"recursion", "memo",   "table", "pairs", "two-ply",
                                    "rolling",   "linear", "auto",  NULL};

/* Up to here `auto` uses the table, so that its line is the one that the demo plays. */
enum { AUTO_TABLE_LIMIT = 100 };

/* These two are limited by time rather than memory. */
enum { RECURSION_LIMIT = 28, ROLLING_LIMIT = 100000 };

static bool solve_auto(Solution *solution) {
    return solution->row->count <= AUTO_TABLE_LIMIT ? solve_table(solution)
                                                    : solve_linear(solution);
}

/* Each method, and the most piles that it takes. */
static const struct {
    bool (*solve)(Solution *solution);
    int limit;
} METHODS[] = {
    [METHOD_RECURSION] = {solve_recursion, RECURSION_LIMIT},
    [METHOD_MEMO] = {solve_memo, TABLE_LIMIT},
    [METHOD_TABLE] = {solve_table, TABLE_LIMIT},
    [METHOD_PAIRS] = {solve_pairs, TABLE_LIMIT},
    [METHOD_TWO_PLY] = {solve_two_ply, TABLE_LIMIT},
    [METHOD_ROLLING] = {solve_rolling, ROLLING_LIMIT},
    [METHOD_LINEAR] = {solve_linear, ROW_LIMIT},
    [METHOD_AUTO] = {solve_auto, ROW_LIMIT},
};

bool method_allows(Method method, int count, Text *error) {
    const int limit = METHODS[method].limit;
    if (count <= limit)
        return true;

    const Method able = count <= TABLE_LIMIT ? METHOD_TABLE : METHOD_LINEAR;
    return text_fail(error,
                     _("The %s method takes up to %s piles, and this row has %d. Use --method %s."),
                     METHOD_NAMES[method], text_grouped(limit).s, count, METHOD_NAMES[able]);
}

bool method_solve(Method method, Solution *solution) {
    return METHODS[method].solve(solution);
}
