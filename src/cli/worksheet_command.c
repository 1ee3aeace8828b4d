#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"
#include "cli/table_print.h"
#include "coach/commentary.h"
#include "coach/summary.h"
#include "learn/roster.h"
#include "learn/worksheet.h"
#include "store/files.h"

/* A sheet for each student, or the key to them. */

enum { LARGEST_ROSTER = 1 << 20 };

/* What all the sheets share. */
typedef struct {
    Format format;
    View view;
    Rules rules;
    bool is_key, is_json;
    uint64_t seed;
} Handout;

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
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char *bytes = file ? malloc(LARGEST_ROSTER) : NULL;
    const size_t size = bytes ? fread(bytes, 1, LARGEST_ROSTER, file) : 0;
    const bool is_read = (bytes && !ferror(file)) || files_fail_read(path, &error);
    const bool is_sound =
        is_read &&
        (size < LARGEST_ROSTER ? roster_read(roster, bytes, size, &error)
                               : text_fail(&error, "%s", _("A roster has at most 1,000 names.")));
    free(bytes);
    if (file && file != stdin)
        fclose(file);

    if (!is_read)
        return output_fail(STATUS_FAILED, error.s);
    return is_sound ? STATUS_DONE
                    : output_fail(STATUS_BAD_INPUT,
                                  text_format("%s: %s", text_clean(path).s, error.s).s);
}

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
                "from "
                "the left, and take the left end on a tie.")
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

static Status print_all(const Handout *handout, const Worksheets *set, const Roster *roster) {
    markup_begin(handout->format, _(rules_variant(handout->rules)->title));
    for (int k = 0; k < set->count && print_is_healthy(); k++) {
        const Row row = owned_row_view(&set->rows[k]);
        const char *name = roster->count ? roster->names[k].s : NULL;
        Table table;
        if (!table_init_for(&table, rules_variant(handout->rules), &row))
            return output_fail(STATUS_FAILED, text_no_memory().s);

        if (handout->is_json)
            print_json(name ? name : NUM(k + 1), handout->rules, &table);
        else
            print_sheet(handout, k, name, &table);
        table_free(&table);
    }
    markup_end(handout->format);
    return STATUS_DONE;
}

static Status hand_out(const Invocation *invocation, const Handout *handout, const Roster *roster) {
    const char *wanted = invocation_option(invocation, OPTION_COUNT);
    const Deal deal = settings_setup(&invocation->session.settings).deal;
    int count = roster->count;
    Worksheets set;
    Text error;
    const bool has_count = !wanted || choice_read_number(wanted, 1, ROSTER_LIMIT, &count, &error) ||
                           options_blame(OPTION_COUNT, &error);
    if (!has_count || !worksheet_deal(&set, count, &deal, handout->rules, handout->seed, &error))
        return output_refuse(&error);

    const Status status = print_all(handout, &set, roster);
    worksheet_free(&set);
    if (!invocation_option(invocation, OPTION_SEED))
        output_remark(
            text_format(handout->is_key
                            ? _("This is the key to a new set. For sheets that you have, add the "
                                "--seed printed on them; for this key's, use --seed %s.")
                            : _("For the answers, give the same command with --key --seed %s."),
                        text_format("%" PRIu64, handout->seed).s)
                .s);
    return status;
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
