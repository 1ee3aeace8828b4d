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
    bool is_key, is_json;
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
    static const char *const names[] = {"text", "markdown", "html", NULL};
    static const Format formats[] = {FORMAT_TEXT, FORMAT_MARKDOWN, FORMAT_HTML};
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
                         setup->seed};
    if (handout->is_json && invocation_option(invocation, OPTION_FORMAT))
        return text_fail(error, "%s", _("Give --json or --format, not both."));
    if (!invocation_option(invocation, OPTION_COUNT) ==
        !invocation_option(invocation, OPTION_ROSTER))
        return text_fail(error, "%s", _("Give either --count N or --roster FILE."));
    return true;
}

/* Read as a stream, so that a pipe will do. */
static Status read_roster(const char *path, Roster *roster) {
    Text error;
    Status status = STATUS_DONE;
    char *bytes = xcalloc(LARGEST_ROSTER, 1);
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    const size_t size = file ? fread(bytes, 1, LARGEST_ROSTER, file) : 0;

    if (!file || ferror(file)) {
        files_fail_read(path, &error);
        status = output_fail(STATUS_FAILED, error.s);
    } else if (size == LARGEST_ROSTER || !roster_read(roster, bytes, size, &error)) {
        const char *why = size == LARGEST_ROSTER ? _("A roster has at most 1,000 names.") : error.s;
        status = output_fail(STATUS_BAD_INPUT, text_format("%s: %s", text_clean(path).s, why).s);
    }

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
    if (dealer_count(deal, handout->rules) > WORKSHEET_PILES)
        return text_fail(error, _("A sheet has room for %d piles."), WORKSHEET_PILES);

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

/* ---- Printing ---- */

static void print_json(const char *name, Rules rules, const Table *table) {
    const Totals totals = evaluate_totals(table);
    fputs("{\"name\":", stdout);
    output_json_string(name);
    putchar(',');
    output_json_row(rules, &table->row);
    printf(",\"margin\":%s,\"first\":%s,\"second\":%s}\n", NUM(totals_margin(totals)),
           NUM(totals.first), NUM(totals.second));
}

static void print_questions(const Handout *handout, const Table *table) {
    static const Strategy perfect[2] = {STRATEGY_PERFECT, STRATEGY_PERFECT};
    const char *const questions[] = {
        _("Question 1. With best play, who wins, and what does each player collect?"),
        variant_takes_ends(table->variant)
            ? _("Question 2. Read the best moves off your table, in order. Write L3 for a 3 taken "
                "from the left, and take the left end on a tie.")
            : _("Question 2. Read the best moves off your table, in order. Write how many piles "
                "each takes, and take the fewest on a tie."),
    };
    char moves[WORKSHEET_PILES + 1] = "";
    const Totals totals = strategy_play_totals(perfect, table, 0, moves);
    Text answers[] = {summary_winner(handout->rules, totals_margin(totals)),
                      summary_line(table->variant, &table->row, moves)};
    text_sentence(&answers[0], _("Totals: %s."), summary_totals(totals).s);

    for (int k = 0; k < COUNT_OF(questions); k++) {
        markup_put(handout->format, PART_PROSE, questions[k]);
        markup_put(handout->format, handout->is_key ? PART_PROSE : PART_ROOM,
                   handout->is_key ? text_format(_("Answer: %s"), answers[k].s).s : "");
    }
}

static void print_sheet(const Handout *handout, int index, const char *name, const Table *table) {
    const Format format = handout->format;
    markup_begin_page(format, index);
    markup_put(format, PART_TITLE,
               text_format(handout->is_key ? _("%s: key to sheet %d") : _("%s: sheet %d"),
                           _(table->variant->title), index + 1)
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
    print_questions(handout, table);
    markup_put(format, PART_SMALL,
               text_format(_("Set %s"), text_format("%" PRIu64, handout->seed).s).s);
    markup_end_page(format);
}

static void print_all(const Handout *handout, const Worksheets *set, const Roster *roster) {
    markup_begin(handout->format, _(rules_variant(handout->rules)->title));
    for (int k = 0; k < set->count && print_is_healthy(); k++) {
        const Row row = owned_row_view(&set->rows[k]);
        const char *name = roster->count ? roster->names[k].s : NULL;
        Table table;
        if (!table_init_for(&table, rules_variant(handout->rules), &row))
            memory_exhausted();

        if (handout->is_json)
            print_json(name ? name : NUM(k + 1), handout->rules, &table);
        else
            print_sheet(handout, k, name, &table);
        table_free(&table);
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

    Worksheets set = {0};
    const bool is_dealt = deal_rows(&set, count, &deal, handout, &error);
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
    Status status = path ? read_roster(path, &roster) : STATUS_DONE;
    if (status == STATUS_DONE)
        status = hand_out(invocation, &handout, &roster);
    roster_free(&roster);
    return status;
}
