/* The listings that lessons show are run, against brute force. */
#include <stdio.h>

#include "learn/wrong_solvers.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/tools.h"

enum { ROWS = 40 };

static void put_listing(FILE *file, Code code, const char *indent) {
    for (const char *const *line = PSEUDOCODE[code]; *line; line++)
        fprintf(file, "%s%s\n", indent, *line);
}

/* Writes the listing as a function of p, and returns the variable that holds its answer. */
static const char *put_function(FILE *file, Code code) {
    fputs("def run(p):\n n = len(p)\n", file);
    if (code == CODE_TRACEBACK)
        put_listing(file, CODE_BY_LENGTH, " ");
    if (code == CODE_RECURRENCE)
        fputs(" D = [[0]*n for _ in p]\n for i in reversed(range(n)):\n  for j in range(i, n):\n",
              file);
    put_listing(file, code, code == CODE_RECURRENCE ? "   " : " ");

    static const char *const answers[CODE_COUNT] = {
        [CODE_RECURRENCE] = "D[0][n-1]", [CODE_TRACEBACK] = "moves", [CODE_PAIRS] = "first",
        [CODE_WRONG_HALF] = "first",     [CODE_TWO_PLY] = "first",   [CODE_MAX_MAX] = "first",
        [CODE_PARITY] = "promise"};
    return answers[code] ? answers[code] : "margin";
}

static Text expected_of(Code code, const Row *row) {
    static TableTrace trace;
    Span span = row_span(row);
    Text moves = {""};
    int64_t colours = 0;

    switch (code) {
    case CODE_FROM_TOP:
    case CODE_SAME_PILE:
    case CODE_WRONG_HALF:
    case CODE_MAX_MAX:
        memset(&trace, 0, sizeof trace);
        wrong_fill(&trace, row, code);
        return text_of(NUM(trace.cells[0][span.j].value));
    case CODE_TRACEBACK:
        while (span_length(span) > 0) {
            const End end = oracle_loss(row, span, END_LEFT) ? END_RIGHT : END_LEFT;
            text_append(&moves, "%c", (char)end);
            span = span_after(span, end);
        }
        return moves;
    case CODE_II:
        return text_of(NUM(oracle_lead(RULES_II, row, 1)));
    case CODE_III:
        return text_of(NUM(oracle_lead(RULES_III, row, 1)));
    case CODE_VII:
        return text_of(NUM(oracle_lead(RULES_VII, row, 1)));
    case CODE_PARITY:
        for (int k = 0; k < row->count; k++)
            colours += k % 2 ? -row->piles[k] : row->piles[k];
        return text_of(NUM(abs_i64(colours)));
    default:
        return text_of(NUM((
            code == CODE_PAIRS || code == CODE_TWO_PLY ? oracle_total : oracle_margin)(row, span)));
    }
}

TEST_EACH(each_listing_runs_as_it_is_shown, CODE_COUNT - 1) {
    if (!tools_can_check(".py"))
        return;
    const Code code = (Code)(_i + 1);
    FILE *file = fopen("listing.py", "w");
    fprintf(file, " return %s\n", put_function(file, code));

    Rng rng = {(uint64_t)code};
    for (int pass = 0; pass < ROWS; pass++) {
        int64_t piles[8];
        const Row row = oracle_random_row(&rng, piles, 8);
        fprintf(
            file,
            "p = [int(word) for word in '%s'.split()]\nassert str(run(p)) == '%s', (p, run(p))\n",
            SPELL(&row), expected_of(code, &row).s);
    }
    ck_assert(fputs("print('all agree')\n", file) >= 0 && fclose(file) == 0);
    ck_assert_str_eq(shell_output("python3 listing.py"), "all agree\n");
}
