/* Runs a language's tracer (assets/languages/stonegame_trace.py), and reads what it found.
 *
 * It is sent one line with three rows, with commas between: the failing row and two fixed ones. It
 * replies with one line of fields, with tabs between, of which the later may be missing:
 *
 *     name, what it holds (empty if unsure), size, the cells line by line ("." for none),
 *     cause, i, j, line, the wrong cell's label, the label of the cell that was not ready
 *
 * A table whose rows are one list has only its name, and then "shared-rows". */
#include "check/trace.h"

const char *const CAUSE_NAMES[] = {"", "value", "too-early", "never-written", NULL};

const char *const HOLDS_NAMES[] = {
    [VIEW_MARGIN] = "margin", [VIEW_PAIRS] = "pairs", [VIEW_TWO_PLY] = "first", NULL};

static Text next_field(const char **at) {
    const int size = (int)strcspn(*at, "\t\n");
    const Text field = text_clean(text_format("%.*s", size, *at).s);
    *at += size + ((*at)[size] == '\t');
    return field;
}

static int next_number(const char **at, int most) {
    int64_t number = 0;
    return text_to_integer(next_field(at).s, 0, most, &number) ? (int)number : 0;
}

static Cell next_cell(const char **at) {
    char *end = NULL;
    *at += strspn(*at, " ");
    Cell cell = {**at == '.' ? CELL_NONE : CELL_NUMBER, strtoll(*at, &end, 10), 0};
    if (*end == ',')
        cell = (Cell){CELL_PAIR, cell.value, strtoll(end + 1, NULL, 10)};
    *at += strcspn(*at, " \t\n");
    return cell;
}

void trace_table(OwnTable *table, Runner *runner, Meaning meaning, const Row *row) {
    /* An odd count and an even one, since on one of them a table for one fixed player looks like
     * the mover's. The piles are primes, so that few sums are equal by chance. */
    static const int64_t odd[] = {13, 41, 7, 29, 19};
    static const int64_t even[] = {23, 5, 47, 17, 37, 11};
    const Row rows[] = {*row, {odd, COUNT_OF(odd)}, {even, COUNT_OF(even)}};
    const char *at = row->count <= MOST_TRACED_PILES
                         ? runner_trace(runner, meaning, rows, COUNT_OF(rows))
                         : NULL;
    if (!at)
        return;

    table->name = next_field(&at);
    const Text kind = next_field(&at);
    const int holds = text_find(HOLDS_NAMES, kind.s);
    table->shares_rows = strcmp(kind.s, "shared-rows") == 0;
    table->size = next_number(&at, row->count + 1);
    for (int k = 0; k < table->size * table->size; k++)
        table->cells[k / table->size][k % table->size] = next_cell(&at);
    next_field(&at);

    table->is_understood = holds >= 0 && table->size == row->count;
    if (!table->is_understood)
        return;
    table->holds = (View)holds;
    table->cause = (Cause)max_int(0, text_find(CAUSE_NAMES, next_field(&at).s));
    table->cell.i = next_number(&at, row->count - 1);
    table->cell.j = max_int(table->cell.i, next_number(&at, row->count - 1));
    table->line = next_number(&at, INT32_MAX);
    table->label = next_field(&at);
    table->needs = next_field(&at);
}

Cell trace_right_cell(const OwnTable *table, const Row *row, Span cell) {
    const Row part = row_part(row, cell);
    const Totals totals = judge_solve(RULES_STANDARD, &part);
    if (table->holds == VIEW_PAIRS)
        return (Cell){CELL_PAIR, totals.first, totals.second};
    return (Cell){CELL_NUMBER, table->holds == VIEW_MARGIN ? totals_margin(totals) : totals.first,
                  0};
}
