/* Puts the result of a check into words.
 *
 * A report says what was assumed about the solution, so that the user can correct a wrong guess. It
 * then explains the smallest failure with the coach's own explanations, and points to a lesson. */
#include "check/report.h"

#include "base/utf8.h"
#include "coach/explain.h"
#include "coach/summary.h"
#include "learn/course.h"

enum { ROW_WIDTH = 200, SUMMARY_ROW_WIDTH = 24 };

/* Numbers of piles. */
enum {
    SHORT_ROW = 12,          /* can be read at a glance, and suits a lesson */
    MOST_EXPLAINED = 100,    /* for which best play is shown */
    MOST_FOR_RECURSION = 80, /* a solution that gets further than this already has a memo */
    MOST_FOR_WRONG_STEP = 9  /* a wrong step shows by now, but a too-small array may not */
};

/* The prefix tells these from the same words elsewhere, and a translation leaves it out. */
static const char *const VERDICT_WORDS[] = {[VERDICT_RIGHT] = N_("verdict: right"),
                                            [VERDICT_WRONG] = N_("verdict: wrong"),
                                            [VERDICT_SLOW] = N_("verdict: slow"),
                                            [VERDICT_CRASH] = N_("verdict: crash"),
                                            [VERDICT_ERROR] = N_("verdict: error")};

const char *report_verdict_name(Verdict verdict) {
    return VERDICT_WORDS[verdict] + strlen("verdict: ");
}

const char *report_verdict_word(Verdict verdict) {
    const char *word = _(VERDICT_WORDS[verdict]);
    return word == VERDICT_WORDS[verdict] ? report_verdict_name(verdict) : word;
}

Text report_verdict(const CheckResult *result) {
    if (!result->looked_beyond)
        return text_of(report_verdict_word(check_verdict(result)));
    return text_of(result->beyond.failure.verdict
                       ? _("right under 877's rules, but not beyond them")
                       : _("right under 877's rules, and beyond them too"));
}

static const char *describe_answer(AnswerSpec spec) {
    static const char *const meanings[] = {
        [MEANING_MARGIN] = N_("the first player's lead"),
        [MEANING_FIRST] = N_("the first player's total"),
        [MEANING_SECOND] = N_("the second player's total"),
        [MEANING_TOTALS] = N_("both totals"),
        [MEANING_WINNER] = N_("the winner"),
        [MEANING_WINS] = N_("whether the first player wins"),
        [MEANING_HIGHER] = N_("the winner's total"),
    };
    if (spec.meaning == MEANING_WINS && spec.tie_wins)
        return _("whether the first player wins or ties");
    return _(meanings[spec.meaning]);
}

static Text failing_row_text(const Failure *failure, int width) {
    return row_text(&failure->row, row_span(&failure->row), width);
}

static Text summarise(const SearchResult *search) {
    const Failure *failure = &search->failure;
    Text said = failure->got;
    for (char *end = said.s; (end = strchr(end, '\n'));)
        *end = ' ';

    if (failure->verdict == VERDICT_ERROR)
        return said;
    if (failure->verdict != VERDICT_WRONG)
        return text_format("%s: %s", row_count_text(failure->row.count).s, said.s);

    Text text =
        text_format(_("%s: expected %s, got %s"), failing_row_text(failure, SUMMARY_ROW_WIDTH).s,
                    failure->expected.s, said.s);
    if (search->mistake)
        text_append(&text, " (%s)", search->mistake->name);
    return text;
}

Text report_summary(const CheckResult *result) {
    if (check_verdict(result) != VERDICT_RIGHT)
        return summarise(&result->within);
    if (result->beyond.failure.verdict)
        return text_format(_("beyond its rules, it fails on %s"), summarise(&result->beyond).s);
    if (result->looked_beyond)
        return text_of(_("beyond its rules too"));
    return result->was_probed ? text_format(_("taken as %s"), describe_answer(result->spec))
                              : text_of("");
}

/* What was run. */

static Text describe_program(const CheckResult *result) {
    static const char *const layouts[] = {
        [LAYOUT_ROW] = N_("It reads the piles on one line, and prints %s."),
        [LAYOUT_COUNTED] = N_("It reads n and then the piles, and prints %s."),
        [LAYOUT_CASES] =
            N_("It reads a number of cases, each n and then the piles, and prints %s."),
    };
    const InputFormat format = result->format;
    Text text = text_format(result->entry.has_example
                                ? _("With each row in the place of its last example, it prints %s.")
                                : _(layouts[format.layout]),
                            describe_answer(result->spec));

    if (format.separator != ' ')
        text_sentence(&text, "%s",
                      format.separator == ',' ? _("The piles have commas between them.")
                                              : _("Each pile has a line of its own."));
    if (format.label.words[0])
        text_sentence(&text, _("The answer is the number after \"%s\"."),
                      text_excerpt(format.label.words).s);
    else if (format.label.is_set)
        text_sentence(&text, _("The answer is the first number."));
    return text;
}

static Text describe_entry_point(const CheckResult *result) {
    const EntryPoint *entry = &result->entry;
    if (entry->is_program)
        return describe_program(result);

    Text text = text_format(_("%s returns %s."), text_excerpt(entry->name.s).s,
                            describe_answer(result->spec));
    if (entry->has_duplicate && !entry->others.s[0])
        text_sentence(&text, _("Of those with that name, it is the one at line %d."), entry->line);
    if (entry->others.s[0])
        text_sentence(&text, _("It is the one at line %d; --function can pick from %s."),
                      entry->line, entry->others.s);
    if (result->restarted_for_each_row)
        text_sentence(&text,
                      _("It keeps something between calls, so each row had a run of its own."));
    return text;
}

/* Such as "2 to 500 piles of 1..500, an even count". */
static Text describe_limits(const RowLimits *limits) {
    Text text = text_format(_("%d to %d piles of %s..%s"), limits->fewest, limits->most,
                            NUM(limits->low), NUM(limits->high));
    if (limits->even_count)
        text_append(&text, _(", an even count"));
    if (limits->odd_total)
        text_append(&text, _(", an odd total"));
    if (limits->untied)
        text_append(&text, _(", never tied"));
    return text;
}

void report_method(const CheckResult *result, Notes *notes) {
    if (check_verdict(result) == VERDICT_ERROR)
        return;

    const Text limits = describe_limits(&result->limits);
    Note *ran = notes_add(notes, result->was_probed ? _("Assumed") : _("Checked"), TONE_PLAIN, "%s",
                          describe_entry_point(result).s);
    if (result->was_probed)
        text_sentence(&ran->text, entry_point_reads_input(&result->entry)
                                      ? _("If not, use --layout, --print or --judge.")
                                      : _("If not, use --print or --judge."));
    const int fixed_count = entry_point_fixed_count(&result->entry);
    if (fixed_count)
        notes_add(
            notes, _("Judge"), TONE_PLAIN,
            _("The example's size is written into the program, so only rows of %s are tried."),
            row_count_text(fixed_count).s);
    else if (result->has_default_limits)
        notes_add(notes, _("Judge"), TONE_PLAIN,
                  _("None is named, so the rows are mild: %s. --judge sets a judge's own."),
                  limits.s);
    else
        notes_add(notes, _("Judge"), TONE_PLAIN, _("%s: %s."), result->judge->title, limits.s);

    if (result->is_python_2)
        notes_add(notes, _("Changed"), TONE_PLAIN, _("It is Python 2, and was converted to run."));
    if (result->entry.repaired_lines.s[0])
        notes_add(notes, _("Changed"), TONE_PLAIN,
                  _("It did not run as it is. In a copy, the lines with these numbers were removed "
                    "or rewritten: %s."),
                  result->entry.repaired_lines.s);
    if (strcmp(result->entry.name.s, "margin") == 0 && result->spec.meaning != MEANING_MARGIN)
        notes_add(notes, _("Note"), TONE_BAD,
                  _("That is not the margin. For the course's exercise, return the first player's "
                    "total less the second's."));

    if (check_verdict(result) == VERDICT_RIGHT)
        notes_add(notes, _("Tried"), TONE_PLAIN, _("%s rows, of up to %s piles."),
                  text_grouped(result->within.tried).s, text_grouped(result->within.longest).s);
}

/* Explaining a failure. */

const char *report_lesson(const CheckResult *result, const SearchResult *search) {
    const Failure *failure = &search->failure;
    if (search->mistake)
        return search->mistake->lesson;
    const bool has_lesson = failure->verdict == VERDICT_SLOW || failure->verdict == VERDICT_WRONG;
    if (!rules_are_classic(result->spec.rules))
        return has_lesson ? GAME_NAMES[rules_game(result->spec.rules)] : NULL;
    if (failure->verdict == VERDICT_SLOW && failure->row.count > MOST_FOR_RECURSION)
        return "rolling";
    if (failure->verdict == VERDICT_SLOW)
        return failure->row.count > SHORT_ROW ? "memo" : "recursion";
    return failure->verdict == VERDICT_WRONG ? "table" : NULL;
}

static const char *why_one_step(const CheckResult *result) {
    const RowLimits *limits = &result->limits;
    if (answer_is_outcome(result->spec))
        return _("Every shorter piece of this row that was asked gets the right verdict, though "
                 "that can hide a wrong number. Compare yours with the last step:");
    if (limits->even_count || limits->untied || result->looked_beyond)
        return _("Every shorter piece of this row that can be asked is right, so one step is at "
                 "fault. It should go:");
    return _("Every shorter piece of this row is right, so one step is at fault. It should go:");
}

/* Shows the recurrence for the whole row, as the coach explains it, with each note on one line. */
static void add_step(const CheckResult *result, const Table *table, Notes *notes) {
    const Span all = row_span(&table->row);
    notes_add(notes, _("One step"), TONE_PLAIN, "%s", why_one_step(result));

    const int first = notes->count;
    explain_cell(table, VIEW_MARGIN, view_start(table), notes);
    for (int k = first; k < notes->count; k++) {
        Note *note = &notes->items[k];
        note->text =
            text_format("%s%s %s (%s)", note->label, variant_takes_ends(table->variant) ? ":" : "",
                        note->text.s, note->detail.s);
        note->label = "";
    }
    if (result->spec.meaning == MEANING_FIRST && rules_are_classic(result->spec.rules))
        notes_add(notes, "", TONE_PLAIN, _("total: (sum + lead) / 2 = (%s + %s) / 2 = %s"),
                  NUM(table_sum(table, all)), OPERAND(table_margin(table, all)),
                  NUM(table_total(table, all)));
}

static void add_best_play(const CheckResult *result, const SearchResult *search, Notes *notes) {
    const Row row = search->failure.row;
    Table table;
    char moves[MOST_EXPLAINED + 1] = "";
    if (row.count > MOST_EXPLAINED ||
        !table_init(&table, rules_variant(result->spec.rules), &row, NULL))
        return;

    const Totals totals = strategy_play_out(BOTH_PERFECT, &table, 0, moves);
    notes_add(notes, _("Best play"), TONE_PLAIN, _("%s: %s"),
              summary_line(table.variant, &row, moves).s, summary_totals(totals).s);

    /* The recurrence is not to blame if sums overflow, and a greedy solution has none. In Stone
     * Game II, the pieces of a row are not all of its states. */
    const char *lesson = search->mistake ? search->mistake->lesson : "";
    const bool is_greedy = search->mistake && strcmp(search->mistake->name, "greedy") == 0;
    const bool may_blame_step = lesson && strcmp(lesson, "greedy") != 0 && !is_greedy;
    const bool pieces_are_all_states = !table.variant->next_reach;
    const bool table_explains = result->table.cause != CAUSE_NONE || result->table.shares_rows;
    if (search->pieces_are_right && !table_explains && may_blame_step && pieces_are_all_states)
        add_step(result, &table, notes);
    table_free(&table);
}

/* Gives the command that opens the lesson on the failing row, or on the start of it. */
static void add_lesson(const CheckResult *result, const SearchResult *search, Notes *notes) {
    const char *lesson = report_lesson(result, search);
    if (!lesson)
        return;

    const Row *failed = &search->failure.row;
    const int limit = course_limit(text_find(COURSE_NAMES, lesson));
    const bool is_kept_whole = search->failure.verdict == VERDICT_WRONG && failed->count <= limit;
    const Row row = {failed->piles, is_kept_whole
                                        ? failed->count
                                        : min_int(failed->count, min_int(SHORT_ROW, limit))};
    Note *note = notes_add(notes, _("Lesson"), TONE_PLAIN, "stonegame learn %s", lesson);
    note->is_command = true;
    if (row.count > 1) /* one pile has nothing to teach, so the lesson's own row is better */
        text_append(&note->text, " %s", row_text(&row, row_span(&row), TEXT_SIZE - 40).s);
}

static bool is_beyond_gfg(const Failure *failure) {
    const RowLimits *gfg = &judge_named("gfg")->limits;
    const RowLimits any_count = {.most = gfg->most, .low = gfg->low, .high = gfg->high};
    return !judge_allows(&any_count, &failure->row);
}

/* Warns where the solution may be right, but for a different problem or for shorter rows. */
static void add_caveat(const CheckResult *result, const SearchResult *search, Notes *notes) {
    const Failure *failure = &search->failure;
    const int room =
        result->entry.example_count ? result->entry.example_count : MOST_FOR_WRONG_STEP;
    const bool needs_room = result->has_default_limits && !search->mistake &&
                            failure->verdict != VERDICT_SLOW && failure->row.count > room;
    int64_t number = 0;
    if (result->spec.meaning == MEANING_WINS &&
        text_to_integer(failure->got.s, INT64_MIN, INT64_MAX, &number))
        notes_add(notes, _("Note"), TONE_PLAIN,
                  _("The judge wants true or false. If the number is meant, say so with --print "
                    "margin or --print first."));
    else if (result->was_probed && result->judge == judge_named("cses") && is_beyond_gfg(failure))
        notes_add(notes, _("Note"), TONE_PLAIN,
                  _("CSES allows this row, but milder judges do not. If it was written for one of "
                    "those, try --judge gfg."));
    else if (needs_room)
        notes_add(notes, _("Note"), TONE_PLAIN,
                  _("No shorter row was found to fail. Is every array large enough for %s?"),
                  row_count_text(failure->row.count).s);
}

/* The solution's own table. */

static bool has_cells(const OwnTable *table, int line, int column) {
    for (int k = 0; k < table->size; k++)
        if (table->cells[line < 0 ? k : line][column < 0 ? k : column].kind != CELL_NONE)
            return true;
    return false;
}

static Cell shown_cell(const OwnTable *table, const Row *row, Span cell, bool is_right) {
    const Cell own = table->cells[cell.i][cell.j];
    return is_right && own.kind != CELL_NONE ? trace_right_cell(table, row, cell) : own;
}

static void append_table_line(Text *text, const OwnTable *table, const Row *row, int line,
                              bool is_right) {
    int width = 0;
    for (Span cell = {0, 0}; cell.i < table->size; cell.i++)
        for (cell.j = 0; cell.j < table->size; cell.j++)
            width = max_int(width,
                            (int)strlen(view_cell_text(shown_cell(table, row, cell, is_right)).s));

    for (Span cell = {line, 0}; cell.j < table->size; cell.j++) {
        const bool is_wrong = table->cause != CAUSE_NONE && span_equal(cell, table->cell);
        const Text marked = text_format(is_wrong ? "[%s]" : "%s ",
                                        view_cell_text(shown_cell(table, row, cell, is_right)).s);
        if (has_cells(table, -1, cell.j))
            text_append(text, "%*s", width + 3, marked.s);
    }
}

void report_table(const CheckResult *result, Notes *notes) {
    const OwnTable *table = &result->table;
    const Row row = result->within.failure.row;
    const char *const headings[] = {_("yours"), _("correct")};
    for (int line = 0; line < table->size; line++) {
        if (!has_cells(table, line, -1))
            continue;
        const bool is_first = notes->count == 0;
        Note *note = notes_add(notes, "", TONE_PLAIN, "%s", "");
        note->is_command = true;
        for (int side = 0; side <= (table->cause != CAUSE_NONE); side++) {
            text_append(&note->text, "%s%*s", side ? "    " : "",
                        is_first ? 0 : utf8_width(headings[side]), is_first ? headings[side] : "");
            append_table_line(&note->text, table, &row, line, side);
        }
        for (size_t size = strlen(note->text.s); note->text.s[size - 1] == ' ';)
            note->text.s[--size] = '\0';
    }
}

static void add_line(const CheckResult *result, Notes *notes) {
    if (result->line > 0)
        notes_add(notes, _("Line"), TONE_STRONG, "%d | %s", result->line, result->line_text.s)
            ->is_command = true;
}

static void add_wrong_cell(const CheckResult *result, Notes *notes) {
    static const char *const holds[] = {[VIEW_MARGIN] = N_("%s holds margins."),
                                        [VIEW_PAIRS] = N_("%s holds both players' totals."),
                                        [VIEW_TWO_PLY] = N_("%s holds the mover's total.")};
    const OwnTable *table = &result->table;
    if (!table->is_understood) {
        notes_add(notes, _("Your table"), TONE_PLAIN,
                  _("It is not certain what %s holds, so here it is as it ends up."),
                  table->name.s);
        return;
    }

    Note *note =
        notes_add(notes, _("Your table"), TONE_PLAIN, _(holds[table->holds]), table->name.s);
    if (table->cause == CAUSE_NONE) {
        text_sentence(&note->text,
                      _("Every cell is right, so look at how the answer is read from it."));
        return;
    }

    const Row row = result->within.failure.row;
    text_sentence(&note->text, _("Its first wrong cell is %s, for the piles %s."), table->label.s,
                  row_text(&row, table->cell, ROW_WIDTH).s);
    if (table->cause == CAUSE_TOO_EARLY)
        text_sentence(&note->text, _("It needs %s, which is filled only later."), table->needs.s);
    else
        text_sentence(&note->text, table->cause == CAUSE_VALUE
                                       ? _("The cells before it are right, so its "
                                           "formula is wrong, or a sum that it uses.")
                                       : _("It is never written."));
    add_line(result, notes);
}

static void add_shared_rows(const OwnTable *table, Notes *notes) {
    notes_add(notes, _("Your table"), TONE_PLAIN,
              _("Rows of %s are one and the same list, as after [[0] * n] * n, so writing a cell "
                "changes them all. Make each row anew, like this:"),
              table->name.s);
    notes_add(notes, "", TONE_PLAIN, "%s", "[[0] * n for _ in range(n)]")->is_command = true;
}

/* The rest of a failure. */

static void add_printed(const CheckResult *result, Notes *notes) {
    enum { MOST_LINES = 8, LONGEST_LINE = 80 };
    const char *at = result->printed.s + strspn(result->printed.s, "\r\n");
    const Text got = result->within.failure.got;
    const bool is_only_answer =
        result->entry.is_program && strcmp(at, text_format("%s\n", got.s).s) == 0;
    if (!*at || is_only_answer)
        return;

    Note *note = notes_add(notes, _("Printed"), TONE_PLAIN, "%s", "");
    note->is_command = true;
    for (int line = 0; *at && line < MOST_LINES; line++) {
        const int size = (int)strcspn(at, "\r\n");
        text_append(&note->text, "%s%s%s", line ? "\n" : "",
                    text_clean(text_format("%.*s", min_int(size, LONGEST_LINE), at).s).s,
                    size > LONGEST_LINE ? "..." : "");
        at += size + (int)strspn(at + size, "\r\n");
    }
    text_append(&note->text, "%s", *at ? "\n..." : "");
}

/* What to say if a function gave nothing back; otherwise NULL. */
static const char *missing_return(const CheckResult *result) {
    const Failure *failure = &result->within.failure;
    if (answer_is_nothing(failure->got.s) &&
        strcmp(answer_read(result->spec, result->printed.s).s, failure->expected.s) == 0)
        return _("It printed the answer, and returned nothing. Return the answer instead.");
    if (answer_is_nothing(failure->got.s) || strstr(failure->got.s, "'NoneType'") ||
        strcmp(failure->got.s, "NaN") == 0)
        return _("Something has no value. Look for a function that ends without a return.");
    return NULL;
}

/* A solution that hangs was quick on the last row that it finished. One that doubles was not. */
static void add_speed(const CheckResult *result, const SearchResult *search, Notes *notes) {
    enum { MOST_FOR_DOUBLING = 40 };
    const bool doubles = search->failure.row.count <= MOST_FOR_DOUBLING &&
                         search->longest >= SHORT_ROW &&
                         search->longest_seconds > result->time_limit / 300;
    notes_add(notes, _("Speed"), TONE_PLAIN,
              doubles
                  ? _("It is right on every row of up to %s, but its time doubles with each pile. "
                      "It works out the same positions again and again: remember their answers.")
                  : _("The longest row that it finished had %s. --time-limit gives it longer."),
              row_count_text(search->longest).s);
}

void report_failure(const CheckResult *result, const SearchResult *search, Notes *notes) {
    const Failure *failure = &search->failure;
    if (failure->verdict == VERDICT_ERROR) {
        notes_say(notes, TONE_BAD, failure->got.s);
        return;
    }

    Note *row =
        notes_add(notes, _("Piles"), TONE_STRONG, "%s", failing_row_text(failure, ROW_WIDTH).s);
    if (failure->row.count > SHORT_ROW)
        text_append(&row->text, " (%s)", row_count_text(failure->row.count).s);
    notes_add(notes, _("Expected"), TONE_PLAIN, "%s", failure->expected.s);
    notes_add(notes, _("Got"), TONE_BAD, "%s", failure->got.s[0] ? failure->got.s : _("(nothing)"));
    if (failure->verdict == VERDICT_CRASH)
        add_line(result, notes);
    if (result->no_return_line > 0)
        notes_add(notes, _("Line"), TONE_STRONG, _("%d: a function can end here without a return."),
                  result->no_return_line);
    add_printed(result, notes);
    if (failure->verdict == VERDICT_WRONG && !missing_return(result))
        add_best_play(result, search, notes);
    if (result->table.shares_rows)
        add_shared_rows(&result->table, notes);
    if (result->table.size > 0)
        add_wrong_cell(result, notes);
}

void report_advice(const CheckResult *result, const SearchResult *search, Notes *notes) {
    const char *mistake =
        search->mistake ? _(search->mistake->explanation) : missing_return(result);
    if (search->failure.verdict == VERDICT_ERROR)
        return;
    if (!mistake && search->is_flaky)
        mistake = _(
            "Run again, it was right on this row. Look for memory that is read before it is set.");

    if (mistake)
        notes_add(notes, _("Likely mistake"), TONE_PLAIN, "%s", mistake);
    else if (search->failure.verdict == VERDICT_SLOW)
        add_speed(result, search, notes);
    add_caveat(result, search, notes);
    add_lesson(result, search, notes);
}
