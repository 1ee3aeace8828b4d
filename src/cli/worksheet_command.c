/* `stonegame worksheet`: a sheet with a different row for each student, or the key to those sheets.
 *
 * Nothing is stored. The key is made by dealing the same rows again from the seed that is printed
 * on each sheet, so a seed must give the same rows in every release. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "cli/cli.h"
#include "cli/table_print.h"
#include "coach/commentary.h"
#include "coach/summary.h"
#include "game/dealer.h"
#include "learn/roster.h"
#include "store/files.h"

enum {
    WORKSHEET_PILES = 16,     /* the most that fit on a sheet */
    LARGEST_ROSTER = 1 << 20, /* in bytes */

    /* Dealing gives up after so many repeated rows in succession, and more for each row found. */
    LEAST_REPEATS = 100,
    REPEATS_FOR_EACH = 15,
};

/* What all the sheets share. */
typedef struct {
    Format format;
    View view;
    Rules rules;
    bool is_key, is_json, is_by_name;
    uint64_t seed;
} Handout;

/* The rows that have been dealt, one for each sheet. */
typedef struct {
    int count;
    OwnedRow rows[ROSTER_LIMIT];
    uint64_t hashes[ROSTER_LIMIT];
} Worksheets;

/* ---- Reading the options ---- */

static bool read_handout(const Invocation *invocation, Handout *handout, Text *error) {
    static const char *const names[] = {"text", "markdown", "html", "csv", NULL};
    static const Format formats[] = {FORMAT_TEXT, FORMAT_MARKDOWN, FORMAT_HTML, FORMAT_CSV};
    int format = 0;
    View view = VIEW_MARGIN;
    if (!options_choice(&invocation->arguments, OPTION_FORMAT, names, &format, error) ||
        !invocation_read_view(invocation, &view, error))
        return false;

    const Setup *setup = &invocation->session.settings.setup;
    *handout = (Handout){formats[format],
                         view,
                         invocation_rules(invocation),
                         invocation_option(invocation, OPTION_KEY) != NULL,
                         invocation_option(invocation, OPTION_JSON) != NULL,
                         invocation_option(invocation, OPTION_BY_NAME) != NULL,
                         setup->seed};
    if (handout->format == FORMAT_CSV && !handout->is_key)
        return text_fail(error, "%s", _("--format csv is for the answers: add --key."));
    if (handout->is_by_name && !invocation_option(invocation, OPTION_ROSTER))
        return text_fail(error, "%s", _("--by-name needs the names: add --roster FILE."));
    if (handout->is_json && invocation_option(invocation, OPTION_FORMAT))
        return text_fail(error, "%s", _("Give --json or --format, not both."));
    if (!invocation_option(invocation, OPTION_COUNT) ==
        !invocation_option(invocation, OPTION_ROSTER))
        return text_fail(error, "%s", _("Give either --count N or --roster FILE."));
    return true;
}

/* Read as a stream, so that a pipe will do. */
static Status read_roster(const char *path, RosterOptions options, Roster *roster) {
    Text error;
    Status status = STATUS_DONE;
    char *bytes = xcalloc(LARGEST_ROSTER, 1);
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    const size_t size = file ? fread(bytes, 1, LARGEST_ROSTER, file) : 0;

    if (!file || ferror(file)) {
        files_fail_read(path, &error);
        status = output_fail(STATUS_FAILED, error.s);
    } else if (size == LARGEST_ROSTER || !roster_read(roster, bytes, size, options, &error)) {
        const char *why = size == LARGEST_ROSTER ? _("A roster has at most 1,000 names.") : error.s;
        status = output_fail(STATUS_BAD_INPUT, text_format("%s: %s", text_clean(path).s, why).s);
    }

    for (int k = 0; k < roster->remark_count; k++)
        output_remark(roster->remarks[k].s);

    free(bytes);
    if (file && file != stdin)
        fclose(file);
    return status;
}

/* ---- Dealing the rows ---- */

static bool has_row(const Worksheets *set, uint64_t hash) {
    for (int k = 0; k < set->count; k++)
        if (set->hashes[k] == hash)
            return true;
    return false;
}

/* Deals `count` different rows; a longer set starts with the same ones. Each row's seed is drawn at
 * random, so that the set of seed 2 is not that of seed 1 moved along by one. */
static bool deal_rows(Worksheets *set, int count, const Deal *deal, const Handout *handout,
                      Text *error) {

    Rng seeds = rng_stream(handout->seed, 0);
    for (int repeats = 0; set->count < count;) {
        OwnedRow *row = &set->rows[set->count];
        if (!dealer_deal(deal, handout->rules, rng_next(&seeds), row, error))
            return false;

        const uint64_t hash = row_hash(&(Row){row->piles, row->count});
        if (!has_row(set, hash)) {
            set->hashes[set->count++] = hash;
            repeats = 0;
            continue;
        }

        owned_row_free(row);
        if (++repeats > LEAST_REPEATS + REPEATS_FOR_EACH * set->count)
            return text_fail(error,
                             _("There are too few different rows: %d were found, and %d are "
                               "needed. Give more --piles, or a wider --range."),
                             set->count, count);
    }
    return true;
}

/* No row depends on the other students, so two can be the same. That is rare, and is remarked on.
 */
static bool deal_rows_by_name(Worksheets *set, const Roster *roster, const Deal *deal,
                              const Handout *handout, Text *error) {
    for (; set->count < roster->count; set->count++) {
        const Student *student = &roster->students[set->count];
        uint64_t seed = rng_next(&(Rng){handout->seed});
        for (const char *at = student->name.s; *at; at++)
            seed = rng_next(&(Rng){seed ^ (unsigned char)*at});

        OwnedRow *row = &set->rows[set->count];
        if (!dealer_deal(deal, handout->rules, seed, row, error))
            return false;
        set->hashes[set->count] = row_hash(&(Row){row->piles, row->count});
        if (has_row(set, set->hashes[set->count]))
            output_remark(
                text_format(_("%s has the same row as an earlier student."), student->label.s).s);
    }
    return true;
}

/* ---- Printing ---- */

/* One student's row, with best play on it. */
typedef struct {
    int number;       /* from 1 */
    const char *name; /* NULL without a roster */
    Table table;
    Totals totals;
    char moves[WORKSHEET_PILES + 1];
} Sheet;

/* The caller frees its table. */
static void solve_sheet(Sheet *sheet, const Handout *handout, const Worksheets *set,
                        const Roster *roster, int index) {
    static const Strategy perfect[2] = {STRATEGY_PERFECT, STRATEGY_PERFECT};
    const Row row = owned_row_view(&set->rows[index]);
    *sheet = (Sheet){.number = index + 1,
                     .name = roster->count ? roster->students[index].label.s : NULL};
    if (!table_init_for(&sheet->table, rules_variant(handout->rules), &row))
        memory_exhausted();
    sheet->totals = strategy_play_totals(perfect, &sheet->table, 0, sheet->moves);
}

static Text set_text(const Handout *handout) {
    return text_format(
        _("Set %s"),
        text_format("%" PRIu64 "%s", handout->seed, handout->is_by_name ? " --by-name" : "").s);
}

static void print_json(Rules rules, const Sheet *sheet) {
    fputs("{\"name\":", stdout);
    output_json_string(sheet->name ? sheet->name : NUM(sheet->number));
    putchar(',');
    output_json_row(rules, &sheet->table.row);
    printf(",\"margin\":%s,\"first\":%s,\"second\":%s}\n", NUM(totals_margin(sheet->totals)),
           NUM(sheet->totals.first), NUM(sheet->totals.second));
}

static void print_csv(const Sheet *sheet) {
    const Table *table = &sheet->table;
    if (sheet->number == 1)
        puts("name,piles,margin,first,second,moves");
    output_csv_cell(sheet->name ? sheet->name : NUM(sheet->number));
    putchar(',');
    output_piles(&table->row, ' ');
    printf(",%s,%s,%s,", NUM(totals_margin(sheet->totals)), NUM(sheet->totals.first),
           NUM(sheet->totals.second));
    line_print(stdout, table->variant, sheet->moves, table->row.count, ' ');
    putchar('\n');
}

/* The key's first page: a line for each sheet, with all that is needed to mark its questions. */
static void print_summary(const Handout *handout, const Worksheets *set, const Roster *roster) {
    enum { COLUMNS = 5 };
    const char *const headings[COLUMNS] = {_("Sheet"), _("Piles"), _("Margin"), _("Totals"),
                                           _("Best play")};
    Text *cells = xcalloc((size_t)(set->count + 1) * COLUMNS, sizeof *cells);
    Text *cell = cells;
    for (int k = 0; k < COLUMNS; k++)
        *cell++ = text_of(headings[k]);

    for (int k = 0; k < set->count; k++) {
        Sheet sheet;
        solve_sheet(&sheet, handout, set, roster, k);
        const Row *row = &sheet.table.row;
        *cell++ = text_format("%d %s", sheet.number, sheet.name ? sheet.name : "");
        *cell++ = row_text(row, row_span(row), TEXT_SIZE / 2);
        *cell++ = text_of(SIGNED(totals_margin(sheet.totals)));
        *cell++ = text_format("%s, %s", NUM(sheet.totals.first), NUM(sheet.totals.second));
        *cell++ = summary_line(sheet.table.variant, row, sheet.moves);
        table_free(&sheet.table);
    }

    markup_begin_page(handout->format, 0);
    markup_put(handout->format, PART_TITLE,
               text_format(_("%s: all the answers"), _(rules_variant(handout->rules)->title)).s);
    markup_put_table(handout->format, cells, set->count + 1, COLUMNS);
    markup_put(handout->format, PART_SMALL, set_text(handout).s);
    markup_end_page(handout->format);
    free(cells);
}

static void print_questions(const Handout *handout, const Sheet *sheet) {
    const Table *table = &sheet->table;
    const char *const questions[] = {
        _("Question 1. With best play, what is the first player's margin, and what does each "
          "player collect?"),
        variant_takes_ends(table->variant)
            ? _("Question 2. Read the best moves off your table, in order. Write L3 for a 3 taken "
                "from the left, and take the left end on a tie.")
            : _("Question 2. Read the best moves off your table, in order. Write how many piles "
                "each takes, and take the fewest on a tie."),
    };
    const Text answers[] = {summary_totals(sheet->totals),
                            summary_line(table->variant, &table->row, sheet->moves)};

    for (int k = 0; k < COUNT_OF(questions); k++) {
        markup_put(handout->format, PART_PROSE, questions[k]);
        markup_put(handout->format, handout->is_key ? PART_PROSE : PART_ROOM,
                   handout->is_key ? text_format(_("Answer: %s"), answers[k].s).s : "");
    }
}

static void print_sheet(const Handout *handout, const Sheet *sheet) {
    const Table *table = &sheet->table;
    const char *name = sheet->name;
    const Format format = handout->format;
    markup_begin_page(format, sheet->number - !handout->is_key);
    markup_put(format, PART_TITLE,
               text_format(handout->is_key ? _("%s: key to sheet %d") : _("%s: sheet %d"),
                           _(table->variant->title), sheet->number)
                   .s);
    if (name || !handout->is_key)
        markup_put(format, PART_PROSE,
                   text_format(_("Name: %s"), name ? name : "______________________________").s);

    markup_put(
        format, PART_PROSE,
        text_format(_("%s Your piles p, counted from 0, are:"), commentary_rules(handout->rules))
            .s);
    markup_put(format, PART_ROW, row_text(&table->row, row_span(&table->row), TEXT_SIZE / 2).s);
    Text task = text_of(table_print_meaning(table->variant, handout->view));
    text_sentence(
        &task, "%s",
        variant_takes_ends(table->variant)
            ? _("Fill in the table, shortest intervals first, from this base case and recurrence:")
            : _("Fill in the table from right to left, by this base case and recurrence. There are "
                "n piles, and a move cannot pass the last:"));
    markup_put(format, PART_PROSE, task.s);
    markup_put(format, PART_CODE, table_print_recurrence(table->variant, handout->view).s);

    table_print(table, handout->view, format, !handout->is_key);
    putchar('\n');
    print_questions(handout, sheet);
    markup_put(format, PART_SMALL, set_text(handout).s);
    markup_end_page(format);
}

static void print_all(const Handout *handout, const Worksheets *set, const Roster *roster) {
    markup_begin(handout->format, _(rules_variant(handout->rules)->title));
    if (handout->is_key && !handout->is_json && handout->format != FORMAT_CSV)
        print_summary(handout, set, roster);

    for (int k = 0; k < set->count && print_is_healthy(); k++) {
        Sheet sheet;
        solve_sheet(&sheet, handout, set, roster, k);
        if (handout->is_json)
            print_json(handout->rules, &sheet);
        else if (handout->format == FORMAT_CSV)
            print_csv(&sheet);
        else
            print_sheet(handout, &sheet);
        table_free(&sheet.table);
    }
    markup_end(handout->format);
}

static Status hand_out(const Invocation *invocation, const Handout *handout, const Roster *roster) {
    const char *wanted = invocation_option(invocation, OPTION_COUNT);
    const Deal deal = settings_setup(&invocation->session.settings).deal;
    int count = roster->count;
    Text error;
    if (wanted && !choice_read_number(wanted, 1, ROSTER_LIMIT, &count, &error)) {
        options_blame(OPTION_COUNT, &error);
        return output_refuse(&error);
    }

    if (dealer_count(&deal, handout->rules) > WORKSHEET_PILES) {
        text_fail(&error, _("A sheet has room for %d piles."), WORKSHEET_PILES);
        return output_refuse(&error);
    }

    Worksheets set = {0};
    const bool is_dealt = handout->is_by_name
                              ? deal_rows_by_name(&set, roster, &deal, handout, &error)
                              : deal_rows(&set, count, &deal, handout, &error);
    if (is_dealt)
        print_all(handout, &set, roster);
    for (int k = 0; k < set.count; k++)
        owned_row_free(&set.rows[k]);
    if (!is_dealt)
        return output_refuse(&error);

    if (!invocation_option(invocation, OPTION_SEED))
        output_remark(
            text_format(handout->is_key
                            ? _("This is the key to a new set. For sheets that you have, add the "
                                "--seed printed on them; for this key's, use --seed %s.")
                            : _("For the answers, give the same command with --key --seed %s."),
                        text_format("%" PRIu64, handout->seed).s)
                .s);
    return STATUS_DONE;
}

Status command_worksheet(Invocation *invocation) {
    Handout handout;
    Text error;
    if (!read_handout(invocation, &handout, &error))
        return output_refuse(&error);

    Roster roster = {0};
    const char *path = invocation_option(invocation, OPTION_ROSTER);
    const RosterOptions options = {invocation_option(invocation, OPTION_COLUMN),
                                   invocation_option(invocation, OPTION_ENCODING)};
    if (!path && (options.columns || options.encoding))
        return output_fail(STATUS_BAD_INPUT,
                           _("--column and --encoding describe a roster: add --roster FILE."));

    Status status = path ? read_roster(path, options, &roster) : STATUS_DONE;
    if (status == STATUS_DONE)
        status = hand_out(invocation, &handout, &roster);
    roster_free(&roster);
    return status;
}
