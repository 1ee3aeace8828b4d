/* The `solve` and `deal` commands.
 *
 * `solve` reads its options into a Query, checks every row, and then answers the rows one by one. A
 * row may have a hundred million piles, so nothing is computed that will not be printed: no table
 * unless a player needs it, and no moves unless they are asked for. */

#include "check/answer.h"
#include "cli/cli.h"
#include "coach/summary.h"
#include "plain/progress_line.h"
#include "solve/methods.h"

/* What the options ask of every row. */
typedef struct {
    const char *field; /* the value of --print; NULL for the whole answer, with the row */
    bool is_json;
    Method method;
    const Setup *setup;
    Rules rules;
    bool played; /* by --players, rather than solved */
    bool wants_moves;
} Query;

static bool prints(const Query *query, const char *field) {
    return query->field && strcmp(query->field, field) == 0;
}

static Query read_query(const Invocation *invocation) {
    static const char *const fields[] = {"margin", "first", "second", "totals",
                                         "winner", "wins",  "moves",  NULL};
    Query query = {.field = options_value(invocation, "print"),
                   .is_json = options_value(invocation, "json"),
                   .setup = &invocation->session.settings.setup,
                   .rules = options_rules(invocation),
                   .played = options_value(invocation, "players")};
    if (query.is_json && query.field)
        refuse(_("Give --json or --print, not both."));

    options_choice(invocation, "print", fields, 0); /* which refuses any other */
    query.method = (Method)options_choice(invocation, "method", METHOD_NAMES, METHOD_AUTO);
    if (query.method != METHOD_AUTO && query.method != METHOD_TABLE)
        options_need_classic(invocation, _("the seven methods"));

    const bool has_moves = query.played || query.method != METHOD_ROLLING;
    if (prints(&query, "moves") && !has_moves)
        refuse(_("The rolling method keeps no moves. Use --method linear."));
    query.wants_moves = has_moves && (prints(&query, "moves") || !query.field);
    return query;
}

static int count_players(const Query *query, Strategy strategy) {
    return (query->setup->players[0] == strategy) + (query->setup->players[1] == strategy);
}

/* Two perfect players follow one best line, which any method can find. Against anyone else, a
 * perfect player may have to answer any position. */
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

    return method_allows(query->method, row->count, error) && rules_allow(query->rules, row, error);
}

/* Every row is checked before any is answered, so that a refusal comes with no output. */
static void check_rows(const Query *query, const Rows *rows) {
    int number = 1;
    Row row;
    Text error;
    for (RowCursor cursor = {0}; rows_next(rows, &cursor, &row); number++) {
        if (check_row(query, &row, &error))
            continue;
        if (rows->count > 1)
            refuse(_("Row %d: %s"), number, error.s);
        refuse("%s", error.s);
    }
}

/* The method may overwrite the row, so the sum is taken first. The margin alone does not need it.
 */
static Totals solve_by_method(const Query *query, Method method, Solution *solution) {
    const int64_t sum = prints(query, "margin") ? 0 : row_sum(solution->row);
    method_solve(method, solution);
    return totals_of_margin(sum, solution->margin);
}

/* Solves the row, or plays it out. `table` is filled only where a player needs it. */
static Totals solve_or_play(const Query *query, Table *table, Solution *solution) {
    const bool is_classic = rules_are_classic(query->rules);
    const bool both_perfect = count_players(query, STRATEGY_PERFECT) == 2;
    if (is_classic && !query->played)
        return solve_by_method(query, query->method, solution);
    if (is_classic && both_perfect && solution->row->count > TABLE_LIMIT)
        return solve_by_method(query, METHOD_LINEAR, solution);

    if (!is_classic || both_perfect || needs_table(query))
        need_memory(table_init(table, rules_variant(query->rules), solution->row, NULL));
    if (both_perfect && !solution->moves)
        return strategy_best_totals(table);
    return strategy_play_out(query->setup->players, table, query->setup->seed, solution->moves);
}

/* A field is spelled as `check` expects a right solution to print it. */
static Text field_text(const Query *query, Meaning meaning, Totals totals) {
    const bool tie_wins = rules_winner(query->rules, 0) == SEAT_FIRST;
    return answer_expected((AnswerSpec){.meaning = meaning, .tie_wins = tie_wins}, totals);
}

static void print_data(const Query *query, const Row *row, Totals totals, const char *moves) {
    progress_writing();
    if (query->is_json) {
        putchar('{');
        output_json_row(query->rules, row);
        output_json_totals(totals);
        printf(",\"winner\":\"%s\"", field_text(query, MEANING_WINNER, totals).s);
        if (moves)
            output_json_moves(query->rules, moves, row->count);
        putchar('}');
    } else if (prints(query, "moves")) {
        line_print(stdout, rules_variant(query->rules), moves, row->count, ' ');
    } else {
        fputs(field_text(query, (Meaning)text_find(MEANING_NAMES, query->field), totals).s, stdout);
    }
    putchar('\n');
}

static void print_prose(const Query *query, const Table *table, Totals totals, const char *moves) {
    enum { ROW_WIDTH = 48 };
    const Row *row = &table->row;
    Notes notes = {0};

    notes_say(&notes, TONE_PLAIN, summary_winner(query->rules, totals_margin(totals)).s);
    notes_add(&notes, _("Row"), TONE_PLAIN, "%s (%s)", row_text(row, row_span(row), ROW_WIDTH).s,
              row_count_text(row->count).s);

    const Strategy *players = query->played ? query->setup->players : NULL;
    summary_describe(table, players, totals, moves, &notes);

    progress_writing();
    for (const Note *note = notes.items; note < notes.items + notes.count; note++)
        print_item(note->label ? note->label : "", notes_indent(&notes, note), note->text.s);
}

/* Prints the answer for `row`, whose piles are kept at `memory` and may be overwritten. */
static void answer(const Query *query, const Row *row, int64_t *memory) {
    Table table = table_unfilled(rules_variant(query->rules), row);
    Solution solution = {.row = row, .percent = &progress_amount};
    solution.scratch = query->field ? memory : NULL;

    progress_stage(_("Solving"), "%");
    solution.moves = query->wants_moves ? xcalloc((size_t)row->count + 1, 1) : NULL;

    const Totals totals = solve_or_play(query, &table, &solution);
    if (query->field || query->is_json)
        print_data(query, row, totals, solution.moves);
    else
        print_prose(query, &table, totals, solution.moves);
    table_free(&table);
    free(solution.moves);
}

Status command_solve(Invocation *invocation) {
    const Query query = read_query(invocation);
    Rows *rows = &invocation->rows;
    invocation_read_rows(invocation, true);
    check_rows(&query, rows);

    Row row;
    for (RowCursor cursor = {0}; print_is_healthy() && rows_next(rows, &cursor, &row);) {
        const ptrdiff_t start = row.piles - rows->piles;
        if (!query.field && !query.is_json && start > 0)
            putchar('\n');
        answer(&query, &row, rows->piles + start);
    }
    return STATUS_DONE;
}

Status command_deal(Invocation *invocation) {
    const Deal deal = settings_setup(&invocation->session.settings).deal;
    const Rules rules = options_rules(invocation);
    const int count = options_count(invocation, "count", ROW_LIMIT, 1);

    for (int dealt = 0; dealt < count && print_is_healthy(); dealt++) {
        Row row;
        Text error;
        if (!dealer_deal(&deal, rules, session_next_seed(&invocation->session), &row, &error))
            refuse("%s", error.s);
        if (dealt == 0 && dealer_deals_for_first(&deal, rules))
            output_remark(_("With an even count, the row is dealt for the first seat."));

        progress_writing();
        progress_amount = (sig_atomic_t)(INT64_C(100) * dealt / count);
        row_print(stdout, &row, ' ');
        putchar('\n');
        row_free(&row);
    }
    return STATUS_DONE;
}
