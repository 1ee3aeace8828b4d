/* The seven ways to solve a row, in the order in which to learn them.
 *
 * All rest on one idea. Let D[i][j] be the margin when piles i to j are left: how far ahead the
 * player to move finishes on those piles, if both play their best. The mover takes an end. Then
 * the opponent is the mover on the rest, and whatever lead the opponent gains there counts against
 * the first player. So one formula serves both players:
 *
 *     D[i][i] = p[i]
 *     D[i][j] = max(p[i] - D[i+1][j], p[j] - D[i][j-1])
 *
 * The margin of the whole row is D[0][n-1].
 *
 * The NOTIFY lines report each step to a lesson, if one is watching. They play no part in solving,
 * and a first reading can skip them. */
#include "solve/methods.h"

/* Fills in the line of best moves, if it is wanted, by asking `best` at each position. */
static void write_moves(Solution *solution, End (*best)(const void *context, Span span),
                        const void *context) {
    Span span = row_span(solution->row);
    for (char *move = solution->moves; move && span_length(span) > 0; move++) {
        const End end = span_length(span) == 1 ? END_LEFT : best(context, span);
        *move = (char)end;
        span = span_after(span, end);
    }
}

/* 1. Recursion: the formula as it stands. It makes 2^n - 1 calls, and needs O(n) memory. */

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
static End recursion_best_end(const void *piles, Span span) {
    const int64_t *p = piles;
    const int64_t left = p[span.i] - margin(p, span.i + 1, span.j, NULL);
    const int64_t right = p[span.j] - margin(p, span.i, span.j - 1, NULL);
    return left >= right ? END_LEFT : END_RIGHT;
}

static void solve_recursion(Solution *solution) {
    const Row *row = solution->row;
    solution->margin = margin(row->piles, 0, row->count - 1, solution->observer);
    write_moves(solution, recursion_best_end, row->piles);
}

/* 2. Memo: the same recursion, but each answer is stored. There are only n(n+1)/2 intervals, and
 * each is worked out once. O(n^2) time and memory. */

/* 0 is a real margin, so "unknown" has to be a value that no margin can reach. */
#define UNKNOWN INT64_MIN

/* The `n` piles, and a number for each interval of them. table.h describes the layout. */
typedef struct {
    const int64_t *p;
    int n;
    int64_t *cells;
} Triangle;

static int64_t *cell(const Triangle *triangle, int i, int j) {
    return &triangle->cells[triangle_index(triangle->n, (Span){i, j})];
}

static int64_t memo_margin(const Triangle *memo, int i, int j, const Observer *observer) {
    int64_t *best = cell(memo, i, j);
    if (*best != UNKNOWN) {
        NOTIFY(observer, .kind = SOLVER_REUSE, .span = {i, j}, .value = *best);
        return *best;
    }

    NOTIFY(observer, .kind = SOLVER_CALL, .span = {i, j});
    if (i == j) {
        *best = memo->p[i];
    } else {
        const int64_t left = memo->p[i] - memo_margin(memo, i + 1, j, observer);
        const int64_t right = memo->p[j] - memo_margin(memo, i, j - 1, observer);
        *best = max_i64(left, right);
    }

    NOTIFY(observer, .kind = SOLVER_CELL, .span = {i, j}, .value = *best);
    return *best;
}

static End memo_best_end(const void *context, Span span) {
    const Triangle *memo = context;
    const int64_t left = memo->p[span.i] - *cell(memo, span.i + 1, span.j);
    return left == *cell(memo, span.i, span.j) ? END_LEFT : END_RIGHT;
}

static void solve_memo(Solution *solution) {
    const int n = solution->row->count;
    const Triangle memo = {solution->row->piles, n, xcalloc(triangle_size(n), sizeof(int64_t))};

    for (size_t k = 0; k < triangle_size(n); k++)
        memo.cells[k] = UNKNOWN;

    solution->margin = memo_margin(&memo, 0, n - 1, solution->observer);
    write_moves(solution, memo_best_end, &memo);

    free(memo.cells);
}

/* 3. Table: the same cells without recursion. Each depends on two shorter intervals, so they are
 * filled in order of length. O(n^2) time and memory. The game itself plays from this table, so the
 * loop is with the game's definition, in games/classic.c. */

static End table_best_end(const void *table, Span span) {
    return table_best(table, span);
}

static void solve_table(Solution *solution) {
    Table table;
    need_memory(table_init(&table, &GAME_CLASSIC, solution->row, solution->observer));

    solution->margin = table_margin(&table, row_span(solution->row));
    write_moves(solution, table_best_end, &table);

    table_free(&table);
}

/* 4. Pairs: a cell holds two totals, the mover's and the other player's, instead of their
 * difference. After a move the roles swap, so a move scores its pile plus the OTHER player's total
 * on what is left. O(n^2) time and memory. */

/* What each player collects from an interval under best play. */
typedef struct {
    int64_t mover, other;
} Pair;

/* The `n` piles, and a triangle with a pair for each interval. */
typedef struct {
    const int64_t *p;
    int n;
    Pair *cells;
} PairsTable;

static Pair *pairs_cell(const PairsTable *pairs, Span span) {
    return &pairs->cells[triangle_index(pairs->n, span)];
}

static Pair after_taking(const PairsTable *pairs, Span span, End end) {
    const Pair rest = span.i == span.j ? (Pair){0, 0} : *pairs_cell(pairs, span_after(span, end));
    return (Pair){.mover = pairs->p[span_end(span, end)] + rest.other, .other = rest.mover};
}

static End pairs_best_end(const void *pairs, Span span) {
    const Pair left = after_taking(pairs, span, END_LEFT);
    const Pair right = after_taking(pairs, span, END_RIGHT);
    return left.mover >= right.mover ? END_LEFT : END_RIGHT;
}

static void solve_pairs(Solution *solution) {
    const int n = solution->row->count;
    const PairsTable pairs = {solution->row->piles, n, xcalloc(triangle_size(n), sizeof(Pair))};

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
    write_moves(solution, pairs_best_end, &pairs);

    free(pairs.cells);
}

/* 5. Two-ply: F[i][j] is the first player's total on piles i to j, when it is that player's turn.
 * One step covers a move and its reply (two "plies"), so only every other length is filled. The
 * reply is the opponent's choice, and leaves the first player as little as it can: hence the min.
 * O(n^2) time and memory. */

static int64_t total(const Triangle *f, int i, int j) {
    return i > j ? 0 : *cell(f, i, j);
}

static int64_t after_left(const Triangle *f, int i, int j) {
    return f->p[i] + min_i64(total(f, i + 2, j), total(f, i + 1, j - 1));
}

static int64_t after_right(const Triangle *f, int i, int j) {
    return f->p[j] + min_i64(total(f, i + 1, j - 1), total(f, i, j - 2));
}

static End two_ply_best_end(const void *context, Span span) {
    const Triangle *f = context;
    const bool first_moves = (f->n - span_length(span)) % 2 == 0;

    if (first_moves)
        return after_left(f, span.i, span.j) >= after_right(f, span.i, span.j) ? END_LEFT
                                                                               : END_RIGHT;
    return total(f, span.i + 1, span.j) <= total(f, span.i, span.j - 1) ? END_LEFT : END_RIGHT;
}

static void solve_two_ply(Solution *solution) {
    const int n = solution->row->count;
    const Triangle f = {solution->row->piles, n, xcalloc(triangle_size(n), sizeof(int64_t))};

    for (int length = n % 2 ? 1 : 2; length <= n; length += 2) {
        for (int i = 0, j = length - 1; j < n; i++, j++) {
            const int64_t best = max_i64(after_left(&f, i, j), after_right(&f, i, j));
            *cell(&f, i, j) = best;
            NOTIFY(solution->observer, .kind = SOLVER_CELL, .span = {i, j}, .value = best);
        }
    }

    const int64_t first = total(&f, 0, n - 1);
    solution->margin = first - (row_sum(solution->row) - first);
    write_moves(solution, two_ply_best_end, &f);

    free(f.cells);
}

/* 6. Rolling: the table in one row of memory, filled from the bottom row up. Until it is
 * overwritten, d[j] holds D[i+1][j], and d[j-1] already holds D[i][j-1]. The old rows are lost, so
 * the moves cannot be read off afterwards. O(n^2) time and O(n) memory. */

static void solve_rolling(Solution *solution) {
    const int64_t *p = solution->row->piles;
    const int n = solution->row->count;
    const Observer *observer = solution->observer;
    int64_t *d = xcalloc((size_t)n, sizeof *d);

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
}

/* 7. Linear: T. Idziaszek's fusion principle. O(n) time and memory.
 *
 * Call a pile b a peak if it is at least as large as its neighbours a and c. It can be proved that
 * some best line takes the three in a run. Roughly: whoever takes a uncovers b, which the opponent
 * is glad to take, and giving up b was only worthwhile in order to reach c. The three moves gain
 * a - b + c for the player who starts them, and pass the turn. One pile of a - b + c would do just
 * the same, so the three are fused into a block of that value.
 *
 * When no peak is left, the blocks fall and then rise. The largest is then at an end, and stays so
 * after every move, so both players simply take the larger end. */

/* Fuses the row, using `value` as a stack of blocks, and returns their count. A new block can make
 * a peak of the one before it, hence the inner loop. `ends`, unless it is NULL, gets the number of
 * piles up to the end of each block. */
static int fuse(Row row, int64_t *value, int *ends) {
    int top = -1;
    for (int k = 0; k < row.count; k++) {
        int64_t c = row.piles[k];

        for (; top >= 1 && value[top] >= max_i64(value[top - 1], c); top -= 2)
            c = value[top - 1] - value[top] + c;

        value[++top] = c;
        if (ends)
            ends[top] = k + 1;
    }
    return top + 1;
}

/* Plays the blocks out, larger end first. Each block stands for a run of moves from one end. */
static void take_greedily(Solution *solution, const int64_t *value, const int *ends, int blocks) {
    char *move = solution->moves;
    int64_t lead = 0;
    int64_t sign = 1; /* the first player's turn */

    for (Span left = {0, blocks - 1}; span_length(left) > 0;) {
        const End end = value[left.i] >= value[left.j] ? END_LEFT : END_RIGHT;
        const int block = span_end(left, end);
        lead += sign * value[block];
        sign = -sign;

        if (move && ends) {
            const int size = ends[block] - (block > 0 ? ends[block - 1] : 0);
            memset(move, (int)end, (size_t)size);
            move += size;
        }
        left = span_after(left, end);
    }

    if (move)
        move[-1] = END_LEFT; /* the last pile counts as left */
    solution->margin = lead;
}

static void solve_linear(Solution *solution) {
    const size_t n = (size_t)solution->row->count;

    /* The stack never reaches past the pile being read, so it can grow over the row itself. */
    int64_t *own_stack = solution->scratch ? NULL : xcalloc(n, sizeof *own_stack);
    int64_t *value = solution->scratch ? solution->scratch : own_stack;
    int *ends = solution->moves ? xcalloc(n, sizeof *ends) : NULL;

    const int blocks = fuse(*solution->row, value, ends);
    take_greedily(solution, value, ends, blocks);

    free(own_stack);
    free(ends);
}

/* Choosing a method. */

enum {
    AUTO_TABLE_LIMIT = 100, /* up to here `auto` gives the same line of moves as the demo */
    RECURSION_LIMIT = 28,   /* this and the next are limits of time rather than memory */
    ROLLING_LIMIT = 100000,
};

const char *const METHOD_NAMES[] = {
    [METHOD_RECURSION] = "recursion", [METHOD_MEMO] = "memo",       [METHOD_TABLE] = "table",
    [METHOD_PAIRS] = "pairs",         [METHOD_TWO_PLY] = "two-ply", [METHOD_ROLLING] = "rolling",
    [METHOD_LINEAR] = "linear",       [METHOD_AUTO] = "auto",       NULL};

static void solve_auto(Solution *solution) {
    method_solve(solution->row->count <= AUTO_TABLE_LIMIT ? METHOD_TABLE : METHOD_LINEAR, solution);
}

/* Each method, and the most piles that it takes. */
static const struct {
    void (*solve)(Solution *solution);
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

void method_solve(Method method, Solution *solution) {
    METHODS[method].solve(solution);
}

int64_t solve_margin(const Row *row) {
    Solution solution = {.row = row};
    solve_linear(&solution);
    return solution.margin;
}
