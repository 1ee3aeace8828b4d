#include <stdio.h>
#include <stdlib.h>

#include "base/lang.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/source.h"
#include "coach/summary.h"
#include "solve/method.h"

/* What is printed for each row. Those before PRINT_JSON are in the order of FIELDS. */
typedef enum {
    PRINT_MARGIN,
    PRINT_FIRST,
    PRINT_SECOND,
    PRINT_TOTALS,
    PRINT_WINNER,
    PRINT_WINS,
    PRINT_MOVES,
    PRINT_JSON,
    PRINT_PROSE,
} Print;

static const char *const FIELDS[] = {"margin", "first", "second", "totals",
                                     "winner", "wins",  "moves",  NULL};

/* What the options ask of every row. */
typedef struct {
    Print print;
    Method method;
    const Setup *setup;
    bool played; /* by --players, rather than solved */
    bool wants_moves;
} Query;

static bool read_query(const Run *run, Query *query, Text *error) {
    int print = run_option(run, OPTION_JSON) ? PRINT_JSON : PRINT_PROSE;
    int method = METHOD_AUTO;

    if (print == PRINT_JSON && run_option(run, OPTION_PRINT))
        return text_fail(error, "%s", _("Give --json or --print, not both."));
    if (!options_choice(&run->arguments, OPTION_PRINT, FIELDS, &print, error) ||
        !options_choice(&run->arguments, OPTION_METHOD, METHOD_NAMES, &method, error))
        return false;

    *query = (Query){.print = (Print)print,
                     .method = (Method)method,
                     .setup = &run->visit.settings.setup,
                     .played = run_option(run, OPTION_PLAYERS) != NULL};

    const bool has_moves = query->played || method != METHOD_ROLLING;
    if (print == PRINT_MOVES && !has_moves)
        return text_fail(error, "%s", _("The rolling method keeps no moves. Use --method linear."));

    query->wants_moves = print >= PRINT_MOVES && has_moves;
    return true;
}

static int count_players(const Query *query, Strategy strategy) {
    return (query->setup->players[0] == strategy) + (query->setup->players[1] == strategy);
}

/* Against anyone else, a perfect player may have to answer any position. */
static bool needs_table(const Query *query) {
    return count_players(query, STRATEGY_PERFECT) == 1;
}

static bool check_row(const Query *query, const Row *row, Text *error) {
    const bool limited = needs_table(query) || count_players(query, STRATEGY_PARITY) > 0;
    if (limited && row->count > TABLE_LIMIT)
        return text_fail(error, _("These players take up to 5,000 piles, and this row has %d."),
                         row->count);

    if (!method_allows(query->method, row->count, error))
        return false;
    return rules_allow(query->setup->rules, row, error);
}

/* Every row is checked before any is answered, so that a refusal comes with no output. */
static bool check_rows(const Query *query, const Rows *rows, Text *error) {
    int number = 1;
    Row row;

    for (RowCursor cursor = {0}; rows_next(rows, &cursor, &row); number++) {
        if (check_row(query, &row, error))
            continue;

        if (rows->count > 1)
            text_fail(error, _("Row %d: %s"), number, error->s);
        return false;
    }
    return true;
}

/* Solves the row, or plays it out. False when memory runs out. */
static bool work_out(const Query *query, Solution *solution) {
    if (!query->played)
        return method_solve(query->method, solution);

    const bool both_perfect = count_players(query, STRATEGY_PERFECT) == 2;
    if (both_perfect && solution->row->count > TABLE_LIMIT)
        return method_solve(METHOD_LINEAR, solution);

    Table table = {.row = *solution->row};
    const bool reads_table = both_perfect || needs_table(query);
    if (reads_table && !table_init(&table, solution->row, NULL))
        return false;

    solution->margin =
        strategy_play_out(query->setup->players, &table, query->setup->seed, solution->moves);
    table_free(&table);
    return true;
}

static void print_data(const Query *query, const Solution *solution, int64_t sum) {
    static const char *const winners[] = {"first", "second", "draw"};
    const int64_t margin = solution->margin;
    const int64_t first = (sum + margin) / 2;
    const Seat winner = rules_winner(query->setup->rules, margin);

    switch (query->print) {
    case PRINT_MARGIN:
        puts(NUM(margin));
        break;
    case PRINT_FIRST:
        puts(NUM(first));
        break;
    case PRINT_SECOND:
        puts(NUM(first - margin));
        break;
    case PRINT_TOTALS:
        print_line("%s %s", NUM(first), NUM(first - margin));
        break;
    case PRINT_WINNER:
        puts(winners[winner]);
        break;
    case PRINT_WINS:
        puts(winner == SEAT_FIRST ? "true" : "false");
        break;
    case PRINT_MOVES:
        puts(solution->moves);
        break;
    default:
        fputs("{\"piles\":[", stdout);
        output_piles(solution->row, ',');
        printf("],\"margin\":%s,\"first\":%s,\"second\":%s,\"winner\":\"%s\"", NUM(margin),
               NUM(first), NUM(first - margin), winners[winner]);
        if (solution->moves)
            printf(",\"moves\":\"%s\"", solution->moves);
        puts("}");
    }
}

static bool print_prose(const Query *query, const Solution *solution) {
    enum { ROW_WIDTH = 48 };
    const Row *row = solution->row;
    Notes notes = {0};

    notes_add(&notes, NULL, TONE_PLAIN, "%s",
              summary_winner(query->setup->rules, solution->margin).s);
    notes_add(&notes, _("Row"), TONE_PLAIN, "%s (%s)", row_text(row, row_span(row), ROW_WIDTH).s,
              row_count_text(row->count).s);

    bool summarised = false;
    if (query->played)
        summarised =
            summary_of_game(row, query->setup->players, solution->margin, solution->moves, &notes);
    else
        summarised = summary_of_solution(row, solution->margin, solution->moves, &notes);
    if (!summarised)
        return false;

    progress_writing();
    print_notes(&notes, true);
    return true;
}

/* Prints the answer for `row`, whose piles are kept at `memory` and may be overwritten. False
 * when memory runs out. */
static bool answer(const Query *query, const Row *row, int64_t *memory) {
    const bool prints_piles = query->print >= PRINT_JSON;
    const int64_t sum = query->print == PRINT_MARGIN ? 0 : row_sum(row);

    Solution solution = {.row = row, .percent = &progress_amount};
    if (!prints_piles)
        solution.scratch = memory;

    progress_stage(_("Solving"), "%");
    if (query->wants_moves) {
        solution.moves = calloc((size_t)row->count + 1, 1);
        if (!solution.moves)
            return false;
    }

    bool done = work_out(query, &solution);
    if (done && query->print == PRINT_PROSE) {
        done = print_prose(query, &solution);
    } else if (done) {
        progress_writing();
        print_data(query, &solution, sum);
    }

    free(solution.moves);
    return done;
}

static bool answer_rows(const Query *query, Rows *rows, Text *error) {
    Row row;

    for (RowCursor cursor = {0}; print_is_healthy() && rows_next(rows, &cursor, &row);) {
        const ptrdiff_t start = row.piles - rows->piles;
        if (query->print == PRINT_PROSE && start > 0)
            putchar('\n');
        if (!answer(query, &row, rows->piles + start))
            return text_fail_memory(error);
    }
    return true;
}

Status command_solve(Run *run) {
    Query query = {0};
    Text error;
    if (!read_query(run, &query, &error))
        return output_refuse(&error);

    Rows rows;
    const Status status = source_read(run, true, &rows);
    if (status != STATUS_DONE)
        return status;

    const bool done = check_rows(&query, &rows, &error) && answer_rows(&query, &rows, &error);

    rows_free(&rows);
    return done ? STATUS_DONE : output_refuse(&error);
}
