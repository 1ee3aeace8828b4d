/* `stonegame worksheet`: a sheet with a different row for each student, or the key to those sheets.
 *
 * Nothing is stored. The key is made by dealing the same rows again from the seed that is printed
 * on each sheet, so a seed must give the same rows in every release. */

#include "base/rng.h"
#include "cli/cli.h"
#include "cli/table_print.h"
#include "coach/commentary.h"
#include "coach/summary.h"
#include "learn/roster.h"

enum {
    WORKSHEET_PILES = 16,     /* the most that fit on a sheet */
    LARGEST_ROSTER = 1 << 20, /* in bytes */

    /* Dealing gives up after so many repeated rows in succession, and more for each row found. */
    LEAST_REPEATS = 100,
    REPEATS_FOR_EACH = 15,
};

/* One student's row, with best play on it. */
typedef struct {
    int number;       /* from 1 */
    const char *name; /* NULL without a roster */
    Round round;
    Totals totals;
} Sheet;

/* The sheets, and what they all share. */
typedef struct {
    Format format;
    View view;
    Rules rules;
    bool is_key, is_json, is_by_name;
    uint64_t seed;
    Roster roster; /* empty with --count */
    Sheet *sheets;
    int count;
} Handout;

/* ---- Reading the options ---- */

/* Read as a stream, so that a pipe will do. */
static void read_roster(const char *path, RosterOptions options, Roster *roster) {
    char *bytes = xcalloc(LARGEST_ROSTER, 1);
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    const size_t size = file ? fread(bytes, 1, LARGEST_ROSTER, file) : 0;
    if (!file || ferror(file))
        die_cannot_read(path);
    if (file != stdin)
        fclose(file);

    Text error;
    if (size == LARGEST_ROSTER)
        refuse("%s: %s", text_clean(path).s, _("A roster has at most 1,000 names."));
    if (!roster_read(roster, bytes, size, options, &error))
        refuse("%s: %s", text_clean(path).s, error.s);
    for (int k = 0; k < roster->remarks.count; k++)
        output_remark(roster->remarks.items[k].text.s);
    free(bytes);
}

static Handout read_handout(const Invocation *invocation) {
    static const char *const names[] = {"text", "markdown", "html", "csv", NULL};
    static const Format formats[] = {FORMAT_TEXT, FORMAT_MARKDOWN, FORMAT_HTML, FORMAT_CSV};
    Handout handout = {.format = formats[options_choice(invocation, "format", names, 0)],
                       .rules = options_rules(invocation),
                       .is_key = options_value(invocation, "key"),
                       .is_json = options_value(invocation, "json"),
                       .is_by_name = options_value(invocation, "by-name"),
                       .seed = invocation->session.settings.setup.seed};
    handout.view = options_view(invocation);
    const char *path = options_value(invocation, "roster");
    const RosterOptions options = {options_value(invocation, "column"),
                                   options_value(invocation, "encoding")};

    if (handout.format == FORMAT_CSV && !handout.is_key)
        refuse(_("--format csv is for the answers: add --key."));
    if (handout.is_by_name && !path)
        refuse(_("--by-name needs the names: add --roster FILE."));
    if (handout.is_json && options_value(invocation, "format"))
        refuse(_("Give --json or --format, not both."));
    if (!options_value(invocation, "count") == !path)
        refuse(_("Give either --count N or --roster FILE."));
    if (!path && (options.columns || options.encoding))
        refuse(_("--column and --encoding describe a roster: add --roster FILE."));

    if (path)
        read_roster(path, options, &handout.roster);
    handout.count = options_count(invocation, "count", ROSTER_LIMIT, handout.roster.count);
    return handout;
}

/* ---- Dealing the rows ---- */

/* Whether an earlier sheet has the row of the one at `index`. */
static bool is_repeat(const Sheet *sheets, int index) {
    for (int k = 0; k < index; k++)
        if (row_equal(&sheets[k].round.row, &sheets[index].round.row))
            return true;
    return false;
}

static void deal_round(Round *round, const Deal *deal, Rules rules, uint64_t seed) {
    Row row;
    Text error;
    if (!dealer_deal(deal, rules, seed, &row, &error) || !round_init(round, &row, rules, &error))
        refuse("%s", error.s);
    row_free(&row);
}

/* Deals a different row for each sheet; a longer set starts with the same ones. Each row's seed is
 * drawn at random, so that the set of seed 2 is not that of seed 1 moved along by one.
 *
 * With --by-name no row depends on the other students, so two can be the same. That is rare, and is
 * remarked on. */
static void deal_sheets(Handout *handout, const Deal *deal) {
    const Student *students = handout->roster.students;
    Rng seeds = rng_stream(handout->seed, 0);
    handout->sheets = xcalloc((size_t)handout->count, sizeof *handout->sheets);

    for (int index = 0; index < handout->count; index++) {
        Sheet *sheet = &handout->sheets[index];
        sheet->number = index + 1;
        sheet->name = handout->roster.count ? students[index].label.s : NULL;
        const char *name = handout->is_by_name ? students[index].name.s : NULL;
        deal_round(&sheet->round, deal, handout->rules,
                   name ? rng_hash(handout->seed, name, strlen(name)) : rng_next(&seeds));
        if (handout->is_by_name && is_repeat(handout->sheets, index))
            output_remark(
                text_format(_("%s has the same row as an earlier student."), sheet->name).s);

        for (int repeats = 1; !handout->is_by_name && is_repeat(handout->sheets, index);
             repeats++) {
            if (repeats > LEAST_REPEATS + REPEATS_FOR_EACH * index)
                refuse(_("There are too few different rows: %d were found, and %d are needed. Give "
                         "more --piles, or a wider --range."),
                       index, handout->count);
            round_free(&sheet->round);
            deal_round(&sheet->round, deal, handout->rules, rng_next(&seeds));
        }
        round_play_out(&sheet->round);
        sheet->totals = strategy_best_totals(&sheet->round.table);
    }
}

/* ---- Printing ---- */

static Text set_text(const Handout *handout) {
    return text_format(
        _("Set %s"),
        text_format("%" PRIu64 "%s", handout->seed, handout->is_by_name ? " --by-name" : "").s);
}

static void print_json(const Sheet *sheet) {
    fputs("{\"name\":", stdout);
    output_json_string(sheet->name ? sheet->name : NUM(sheet->number));
    putchar(',');
    output_json_row(sheet->round.rules, &sheet->round.row);
    output_json_totals(sheet->totals);
    puts("}");
}

static void print_csv(const Sheet *sheet) {
    const Table *table = &sheet->round.table;
    if (sheet->number == 1)
        puts("name,piles,margin,first,second,moves");
    output_csv_cell(sheet->name ? sheet->name : NUM(sheet->number));
    putchar(',');
    row_print(stdout, &table->row, ' ');
    printf(",%s,%s,%s,", NUM(totals_margin(sheet->totals)), NUM(sheet->totals.first),
           NUM(sheet->totals.second));
    line_print(stdout, table->variant, sheet->round.moves, table->row.count, ' ');
    putchar('\n');
}

/* The key's first page: a line for each sheet, with all that is needed to mark its questions. */
static void print_summary(const Handout *handout) {
    enum { COLUMNS = 5 };
    const char *const headings[COLUMNS] = {_("Sheet"), _("Piles"), _("Margin"), _("Totals"),
                                           _("Best play")};
    Text *cells = xcalloc((size_t)(handout->count + 1) * COLUMNS, sizeof *cells);
    Text *cell = cells;
    for (int k = 0; k < COLUMNS; k++)
        *cell++ = text_of(headings[k]);

    for (int k = 0; k < handout->count; k++) {
        const Sheet *sheet = &handout->sheets[k];
        const Row *row = &sheet->round.row;
        *cell++ = text_format("%d %s", sheet->number, sheet->name ? sheet->name : "");
        *cell++ = row_text(row, row_span(row), TEXT_SIZE / 2);
        *cell++ = text_of(SIGNED(totals_margin(sheet->totals)));
        *cell++ = text_format("%s, %s", NUM(sheet->totals.first), NUM(sheet->totals.second));
        *cell++ = summary_line(sheet->round.table.variant, row, sheet->round.moves);
    }

    markup_put(handout->format, PART_TITLE,
               text_format(_("%s: all the answers"), _(rules_variant(handout->rules)->title)).s);
    markup_put_table(handout->format, cells, handout->count + 1, COLUMNS);
    markup_put(handout->format, PART_SMALL, set_text(handout).s);
    free(cells);
}

static void print_questions(const Handout *handout, const Sheet *sheet) {
    const Table *table = &sheet->round.table;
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
                            summary_line(table->variant, &table->row, sheet->round.moves)};

    for (int k = 0; k < COUNT_OF(questions); k++) {
        markup_put(handout->format, PART_PROSE, questions[k]);
        markup_put(handout->format, handout->is_key ? PART_PROSE : PART_ROOM,
                   handout->is_key ? text_format(_("Answer: %s"), answers[k].s).s : "");
    }
}

static void print_sheet(const Handout *handout, const Sheet *sheet) {
    const Table *table = &sheet->round.table;
    const char *name = sheet->name;
    const Format format = handout->format;
    if (handout->is_key || sheet->number > 1)
        markup_next_page(format);
    const char *title = handout->is_key ? _("%s: key to sheet %d") : _("%s: sheet %d");
    markup_put(format, PART_TITLE, text_format(title, _(table->variant->title), sheet->number).s);
    if (name || !handout->is_key)
        markup_put(format, PART_PROSE,
                   text_format(_("Name: %s"), name ? name : "______________________________").s);

    const char *rules = commentary_rules(handout->rules);
    markup_put(format, PART_PROSE,
               text_format(_("%s Your piles p, counted from 0, are:"), rules).s);
    markup_put(format, PART_ROW, row_text(&table->row, row_span(&table->row), TEXT_SIZE / 2).s);
    Text task = text_of(table_print_meaning(table->variant, handout->view));
    text_sentence(
        &task,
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
}

static void print_all(const Handout *handout) {
    markup_begin(handout->format, _(rules_variant(handout->rules)->title));
    if (handout->is_key && !handout->is_json && handout->format != FORMAT_CSV)
        print_summary(handout);

    for (int k = 0; k < handout->count && print_is_healthy(); k++) {
        const Sheet *sheet = &handout->sheets[k];
        if (handout->is_json)
            print_json(sheet);
        else if (handout->format == FORMAT_CSV)
            print_csv(sheet);
        else
            print_sheet(handout, sheet);
    }
    markup_end(handout->format);
}

Status command_worksheet(Invocation *invocation) {
    const Deal deal = settings_setup(&invocation->session.settings).deal;
    Handout handout = read_handout(invocation);
    if (dealer_count(&deal, handout.rules) > WORKSHEET_PILES)
        refuse(_("A sheet has room for %d piles."), WORKSHEET_PILES);

    deal_sheets(&handout, &deal);
    print_all(&handout);
    const char *advice = handout.is_key
                             ? _("This is the key to a new set. For sheets that you have, add the "
                                 "--seed printed on them; for this key's, use --seed %s.")
                             : _("For the answers, give the same command with --key --seed %s.");
    if (!options_value(invocation, "seed"))
        output_remark(text_format(advice, text_format("%" PRIu64, handout.seed).s).s);

    for (int k = 0; k < handout.count; k++)
        round_free(&handout.sheets[k].round);
    free(handout.sheets);
    roster_free(&handout.roster);
    return STATUS_DONE;
}
