#include <stdio.h>
#include <stdlib.h>

#include "base/lang.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/invocation.h"
#include "cli/progress_line.h"
#include "coach/summary.h"
#include "solve/methods.h"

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

/* What came of one row. In the classic game the table is filled only where a player needs it. */
typedef struct {
    Table table;
    Totals totals;
    char *moves; /* NULL unless they are wanted */
} Solved;

/* What the options ask of every row. */
typedef struct {
    Print print;
    Method method;
    const Setup *setup;
    Rules rules;
    bool played; /* by --players, rather than solved */
    bool wants_moves;
} Query;

static bool read_query(const Invocation *invocation, Query *query, Text *error) {
    int print = invocation_option(invocation, OPTION_JSON) ? PRINT_JSON : PRINT_PROSE;
    int method = METHOD_AUTO;

    if (print == PRINT_JSON && invocation_option(invocation, OPTION_PRINT))
        return text_fail(error, "%s", _("Give --json or --print, not both."));
    if (!options_choice(&invocation->arguments, OPTION_PRINT, FIELDS, &print, error) ||
        !options_choice(&invocation->arguments, OPTION_METHOD, METHOD_NAMES, &method, error))
        return false;

    const bool is_any_games = method == METHOD_AUTO || method == METHOD_TABLE;
    if (!is_any_games && !invocation_is_classic(invocation, _("the seven methods"), error))
        return false;

    *query = (Query){.print = (Print)print,
                     .method = (Method)method,
                     .setup = &invocation->session.settings.setup,
                     .rules = invocation_rules(invocation),
                     .played = invocation_option(invocation, OPTION_PLAYERS) != NULL};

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
    const Variant *variant = rules_variant(query->rules);
    if (!rules_are_classic(query->rules))
        return row->count <= variant->limit ||
               text_fail(error, _("%s takes up to %s piles, and this row has %d."),
                         _(variant->title), text_grouped(variant->limit).s, row->count);

    const bool limited = needs_table(query) || count_players(query, STRATEGY_PARITY) > 0;
    if (limited && row->count > TABLE_LIMIT)
        return text_fail(error, _("These players take up to 5,000 piles, and this row has %d."),
                         row->count);

    if (!method_allows(query->method, row->count, error))
        return false;
    return rules_allow(query->rules, row, error);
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

/* The row's piles are kept at `scratch`, unless that is NULL, and may be overwritten. */
static bool solve_by_method(const Query *query, Method method, int64_t *scratch, Solved *solved) {
    const Row *row = &solved->table.row;
    const int64_t sum = query->print == PRINT_MARGIN ? 0 : row_sum(row);
    Solution solution = {.row = row, .percent = &progress_amount, .moves = solved->moves};
    solution.scratch = scratch;
    if (!method_solve(method, &solution))
        return false;

    solved->totals = totals_of_margin(sum, solution.margin);
    return true;
}

/* Solves the row, or plays it out. False when memory runs out. */
static bool work_out(const Query *query, const Row *row, int64_t *scratch, Solved *solved) {
    const bool is_classic = rules_are_classic(query->rules);
    const bool both_perfect = count_players(query, STRATEGY_PERFECT) == 2;
    if (is_classic && !query->played)
        return solve_by_method(query, query->method, scratch, solved);
    if (is_classic && both_perfect && row->count > TABLE_LIMIT)
        return solve_by_method(query, METHOD_LINEAR, scratch, solved);

    const bool reads_table = !is_classic || both_perfect || needs_table(query);
    if (reads_table && !table_init_for(&solved->table, rules_variant(query->rules), row))
        return false;

    if (both_perfect && !solved->moves)
        solved->totals = evaluate_totals(&solved->table);
    else
        solved->totals = strategy_play_totals(query->setup->players, &solved->table,
                                              query->setup->seed, solved->moves);
    return true;
}

static void print_data(const Query *query, const Solved *solved) {
    static const char *const winners[] = {"first", "second", "draw"};
    const Row *row = &solved->table.row;
    const int64_t margin = totals_margin(solved->totals);
    const int64_t first = solved->totals.first;
    const Seat winner = rules_winner(query->rules, margin);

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
        line_print(stdout, solved->table.variant, solved->moves, row->count, ' ');
        putchar('\n');
        break;
    default:
        putchar('{');
        output_json_row(query->rules, row);
        printf(",\"margin\":%s,\"first\":%s,\"second\":%s,\"winner\":\"%s\"", NUM(margin),
               NUM(first), NUM(first - margin), winners[winner]);
        if (solved->moves) {
            putchar(',');
            output_json_moves(query->rules, solved->moves, row->count);
        }
        puts("}");
    }
}

static bool print_prose(const Query *query, const Solved *solved) {
    enum { ROW_WIDTH = 48 };
    const Table *table = &solved->table;
    const Row *row = &table->row;
    Notes notes = {0};

    notes_add(&notes, NULL, TONE_PLAIN, "%s",
              summary_winner(query->rules, totals_margin(solved->totals)).s);
    notes_add(&notes, _("Row"), TONE_PLAIN, "%s (%s)", row_text(row, row_span(row), ROW_WIDTH).s,
              row_count_text(row->count).s);

    bool summarised = false;
    if (query->played)
        summarised =
            summary_of_game(table, query->setup->players, solved->totals, solved->moves, &notes);
    else
        summarised = summary_of_solution(table, solved->totals, solved->moves, &notes);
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
    Solved solved = {.table = table_unfilled(rules_variant(query->rules), row)};

    progress_stage(_("Solving"), "%");
    if (query->wants_moves) {
        solved.moves = calloc((size_t)row->count + 1, 1);
        if (!solved.moves)
            return false;
    }

    bool done = work_out(query, row, prints_piles ? NULL : memory, &solved);
    if (done && query->print == PRINT_PROSE) {
        done = print_prose(query, &solved);
    } else if (done) {
        progress_writing();
        print_data(query, &solved);
    }

    table_free(&solved.table);
    free(solved.moves);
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

Status command_solve(Invocation *invocation) {
    Query query = {0};
    Text error;
    if (!read_query(invocation, &query, &error))
        return output_refuse(&error);

    Rows rows;
    const Status status = invocation_read_rows(invocation, true, &rows);
    if (status != STATUS_DONE)
        return status;

    const bool done = check_rows(&query, &rows, &error) && answer_rows(&query, &rows, &error);

    rows_free(&rows);
    return done ? STATUS_DONE : output_refuse(&error);
}

Status command_deal(Invocation *invocation) {
    const Deal deal = settings_setup(&invocation->session.settings).deal;
    const Rules rules = invocation_rules(invocation);
    const char *wanted = invocation_option(invocation, OPTION_COUNT);
    int count = 1;
    Text error;
    if (wanted && !choice_read_number(wanted, 1, ROW_LIMIT, &count, &error)) {
        options_blame(OPTION_COUNT, &error);
        return output_refuse(&error);
    }

    for (int dealt = 0; dealt < count && print_is_healthy(); dealt++) {
        OwnedRow row;
        if (!dealer_deal(&deal, rules, session_next_seed(&invocation->session), &row, &error))
            return output_refuse(&error);
        if (dealt == 0 && dealer_deals_for_first(&deal, rules))
            output_remark(_("With an even count, the row is dealt for the first seat."));

        progress_writing();
        progress_amount = (sig_atomic_t)(INT64_C(100) * dealt / count);
        const Row piles = owned_row_view(&row);
        output_piles(&piles, ' ');
        putchar('\n');
        owned_row_free(&row);
    }
    return STATUS_DONE;
}
