#include "check/report.h"

#include <string.h>

#include "base/lang.h"
#include "coach/explain.h"
#include "coach/summary.h"
#include "learn/course.h"

enum { ROW_WIDTH = 200, BRIEF_ROW_WIDTH = 24, MOST_EXPLAINED = 100, MOST_TAUGHT = 12 };

/* Plain recursion gives out long before this, so beyond it the memo is not what is lacking. */
enum { MOST_FOR_RECURSION = 80 };

/* A wrong step shows on fewer piles than this; an array of fixed size may not. */
enum { ROOMY_PILES = 9 };

const char *write_up_lesson(const Search *search) {
    const Failure *failure = &search->failure;
    if (search->slip)
        return search->slip->lesson;
    const bool has_lesson = failure->verdict == VERDICT_SLOW || failure->verdict == VERDICT_WRONG;
    if (!rules_are_classic(search->rules))
        return has_lesson ? GAME_NAMES[rules_game(search->rules)] : NULL;
    if (failure->verdict == VERDICT_SLOW && failure->row.count > MOST_FOR_RECURSION)
        return "rolling";
    if (failure->verdict == VERDICT_SLOW)
        return failure->row.count > 12 ? "memo" : "recursion";
    return failure->verdict == VERDICT_WRONG ? "table" : NULL;
}

const char *write_up_word(Verdict verdict) {
    /* The label tells them from the same words elsewhere, and a translation leaves it out. */
    static const char *const words[] = {N_("verdict: right"), N_("verdict: wrong"),
                                        N_("verdict: slow"), N_("verdict: crash"),
                                        N_("verdict: error")};
    const char *word = _(words[verdict]);
    return word == words[verdict] ? VERDICT_NAMES[verdict] : word;
}

Text write_up_verdict(const Finding *finding) {
    if (finding_verdict(finding) == VERDICT_RIGHT && finding->within.hunt.ran_out_of_time)
        return text_of(_("right, on the rows that there was time for"));
    if (!finding->looked_beyond)
        return text_of(write_up_word(finding_verdict(finding)));
    return text_of(finding->beyond.failure.verdict
                       ? _("right under 877's rules, but not beyond them")
                       : _("right under 877's rules, and beyond them too"));
}

static Text spell(const Failure *failure, int width) {
    const Row row = owned_row_view(&failure->row);
    return row_text(&row, row_span(&row), width);
}

static Text brief_of(const Search *search) {
    const Failure *failure = &search->failure;
    Text said = failure->got;
    for (char *end = said.s; (end = strchr(end, '\n'));)
        *end = ' ';

    if (failure->verdict == VERDICT_ERROR)
        return said;
    if (failure->verdict != VERDICT_WRONG)
        return text_format("%s: %s", row_count_text(failure->row.count).s, said.s);

    Text text = text_format(_("%s: expected %s, got %s"), spell(failure, BRIEF_ROW_WIDTH).s,
                            failure->expected.s, said.s);
    if (search->slip)
        text_append(&text, " (%s)", search->slip->name);
    return text;
}

Text write_up_brief(const Finding *finding) {
    if (finding_verdict(finding) != VERDICT_RIGHT)
        return brief_of(&finding->within);
    if (finding->beyond.failure.verdict)
        return text_format(_("beyond its rules, it fails on %s"), brief_of(&finding->beyond).s);
    if (finding->looked_beyond)
        return text_of(_("beyond its rules too"));
    return finding->was_probed ? text_format(_("taken as %s"), answer_describe(finding->demand))
                               : text_of("");
}

static Text what_program_does(const Finding *finding) {
    static const char *const layouts[] = {
        [LAYOUT_ROW] = N_("It reads the piles on one line, and prints %s."),
        [LAYOUT_COUNTED] = N_("It reads n and then the piles, and prints %s."),
        [LAYOUT_CASES] =
            N_("It reads a number of cases, each n and then the piles, and prints %s."),
    };
    const Manner manner = finding->manner;
    Text text = text_format(finding->target.has_example
                                ? _("With each row in the place of its last example, it prints %s.")
                                : _(layouts[manner.layout]),
                            answer_describe(finding->demand));

    if (manner.separator != ' ')
        text_sentence(&text, "%s",
                      manner.separator == ',' ? _("The piles have commas between them.")
                                              : _("Each pile has a line of its own."));
    if (manner.label.words[0])
        text_sentence(&text, _("The answer is the number after \"%s\"."),
                      text_excerpt(manner.label.words).s);
    else if (manner.label.is_set)
        text_sentence(&text, "%s", _("The answer is the first number."));
    return text;
}

static Text what_ran(const Finding *finding) {
    const Target *target = &finding->target;
    if (target->is_program)
        return what_program_does(finding);

    Text text = text_format(_("%s returns %s."), text_excerpt(target->name.s).s,
                            answer_describe(finding->demand));
    if (target->has_namesake && !target->others.s[0])
        text_sentence(&text, _("Of those with that name, it is the one at line %d."), target->line);
    if (target->others.s[0])
        text_sentence(&text, _("It is the one at line %d; --function can pick from %s."),
                      target->line, target->others.s);
    if (finding->ran_alone)
        text_sentence(&text, "%s",
                      _("It keeps something between calls, so each row had a run of its own."));
    return text;
}

void write_up_method(const Finding *finding, Notes *notes) {
    if (!finding->judge || finding_verdict(finding) == VERDICT_ERROR)
        return;

    const Text limits = judge_describe(&finding->limits);
    Note *ran = notes_add(notes, finding->was_probed ? _("Assumed") : _("Checked"), TONE_PLAIN,
                          "%s", what_ran(finding).s);
    if (finding->was_probed)
        text_sentence(&ran->text, "%s",
                      target_reads(&finding->target)
                          ? _("If not, use --layout, --print or --judge.")
                          : _("If not, use --print or --judge."));
    if (target_fixed_count(&finding->target))
        notes_add(
            notes, _("Judge"), TONE_PLAIN,
            _("The example's size is written into the program, so only rows of %s are tried."),
            row_count_text(target_fixed_count(&finding->target)).s);
    else if (finding->has_own_limits)
        notes_add(notes, _("Judge"), TONE_PLAIN,
                  _("None is named, so the rows are mild: %s. --judge sets a judge's own."),
                  limits.s);
    else
        notes_add(notes, _("Judge"), TONE_PLAIN, _("%s: %s."), finding->judge->title, limits.s);

    const Search *search = &finding->within;
    if (finding_verdict(finding) != VERDICT_RIGHT)
        return;
    Note *tried = notes_add(notes, _("Tried"), TONE_PLAIN, _("%s rows, of up to %s piles."),
                            text_grouped(search->tried).s, text_grouped(search->longest).s);
    if (search->hunt.ran_out_of_time)
        text_sentence(&tried->text, "%s", _("The time ran out before the longest."));
}

static const char *why_one_step(const Finding *finding) {
    const Limits *limits = &finding->limits;
    if (finding->demand.meaning >= MEANING_WINNER)
        return _("Every shorter piece of this row that was asked gets the right verdict, though "
                 "that can hide a "
                 "wrong number. Compare yours with the last step:");
    if (limits->even_count || limits->untied || finding->looked_beyond)
        return _("Every shorter piece of this row that can be asked is right, so one step is at "
                 "fault. It should go:");
    return _("Every shorter piece of this row is right, so one step is at fault. It should go:");
}

static void add_step(const Finding *finding, const Table *table, Notes *notes) {
    const Span all = row_span(&table->row);
    notes_add(notes, _("One step"), TONE_PLAIN, "%s", why_one_step(finding));

    const int first = notes->count;
    explain_cell(table, VIEW_MARGIN, view_start(table), notes);
    for (int k = first; k < notes->count; k++) {
        Note *note = &notes->items[k];
        note->text =
            text_format("%s%s %s (%s)", note->label, variant_takes_ends(table->variant) ? ":" : "",
                        note->text.s, note->detail.s);
        note->label = "";
    }
    if (finding->demand.meaning == MEANING_FIRST && rules_are_classic(finding->demand.rules))
        notes_add(notes, "", TONE_PLAIN, _("total: (sum + lead) / 2 = (%s + %s) / 2 = %s"),
                  NUM(table_sum(table, all)), OPERAND(table_margin(table, all)),
                  NUM(table_total(table, all)));
}

static void add_best_play(const Finding *finding, const Search *search, Notes *notes) {
    const Row row = owned_row_view(&search->failure.row);
    Table table;
    char moves[MOST_EXPLAINED + 1] = "";
    if (row.count > MOST_EXPLAINED || !table_init_for(&table, rules_variant(search->rules), &row))
        return;

    const Strategy perfect[2] = {STRATEGY_PERFECT, STRATEGY_PERFECT};
    const Totals totals = strategy_play_totals(perfect, &table, 0, moves);
    notes_add(notes, _("Best play"), TONE_PLAIN, _("%s: %s"),
              summary_line(table.variant, &row, moves).s, summary_totals(totals).s);

    /* Sums that overflow have a sound step, and a greedy solution has none at all. */
    const char *lesson = search->slip ? search->slip->lesson : "";
    const bool is_greedy = search->slip && strcmp(search->slip->name, "greedy") == 0;
    const bool may_blame_step = lesson && strcmp(lesson, "greedy") != 0 && !is_greedy;
    const bool pieces_are_all_states = !table.variant->next_reach;
    if (search->hunt.pieces_are_right && may_blame_step && pieces_are_all_states)
        add_step(finding, &table, notes);
    table_free(&table);
}

static void add_lesson(const Search *search, Notes *notes) {
    const char *lesson = write_up_lesson(search);
    if (!lesson)
        return;

    const OwnedRow *failed = &search->failure.row;
    const int limit = course_limit(text_find(COURSE_NAMES, lesson));
    const bool is_kept_whole = search->failure.verdict == VERDICT_WRONG && failed->count <= limit;
    const Row row = {failed->piles, is_kept_whole
                                        ? failed->count
                                        : min_int(failed->count, min_int(MOST_TAUGHT, limit))};
    Note *note = notes_add(notes, _("Lesson"), TONE_PLAIN, "stonegame learn %s", lesson);
    note->is_command = true;
    if (row.count > 1) /* one pile has nothing to teach, so the lesson's own row is better */
        text_append(&note->text, " %s", row_text(&row, row_span(&row), TEXT_SIZE - 40).s);
}

static bool is_beyond_gfg(const Failure *failure) {
    for (int k = 0; k < failure->row.count; k++)
        if (failure->row.piles[k] < 1 || failure->row.piles[k] > judge_named("gfg")->limits.high)
            return true;
    return failure->row.count > judge_named("gfg")->limits.most;
}

/* Where the solution may be right, but for another problem. */
static void add_doubt(const Finding *finding, const Search *search, Notes *notes) {
    const Failure *failure = &search->failure;
    const int room = finding->target.sized_for ? finding->target.sized_for : ROOMY_PILES;
    const bool needs_room = finding->has_own_limits && !search->slip &&
                            failure->verdict != VERDICT_SLOW && failure->row.count > room;
    int64_t number = 0;
    if (finding->demand.meaning == MEANING_WINS &&
        text_to_integer(failure->got.s, INT64_MIN, INT64_MAX, &number))
        notes_add(notes, _("Note"), TONE_PLAIN, "%s",
                  _("The judge wants true or false. If the number is meant, say so with --print "
                    "margin or --print first."));
    else if (finding->was_probed && finding->judge == judge_named("cses") && is_beyond_gfg(failure))
        notes_add(notes, _("Note"), TONE_PLAIN, "%s",
                  _("CSES allows this row, but milder judges do not. If it was written for one of "
                    "those, try --judge gfg."));
    else if (needs_room)
        notes_add(notes, _("Note"), TONE_PLAIN,
                  _("No shorter row was found to fail. Is every array large enough for %s?"),
                  row_count_text(failure->row.count).s);
}

void write_up_failure(const Finding *finding, const Search *search, Notes *notes) {
    const Failure *failure = &search->failure;
    if (failure->verdict == VERDICT_ERROR) {
        notes_add(notes, NULL, TONE_BAD, "%s", failure->got.s);
        return;
    }

    Note *row = notes_add(notes, _("Piles"), TONE_STRONG, "%s", spell(failure, ROW_WIDTH).s);
    if (failure->row.count > 12)
        text_append(&row->text, " (%s)", row_count_text(failure->row.count).s);
    notes_add(notes, _("Expected"), TONE_PLAIN, "%s", failure->expected.s);
    notes_add(notes, _("Got"), TONE_BAD, "%s", failure->got.s[0] ? failure->got.s : _("(nothing)"));
    if (failure->verdict == VERDICT_WRONG)
        add_best_play(finding, search, notes);

    if (search->slip)
        notes_add(notes, _("Slip"), TONE_PLAIN, "%s", _(search->slip->words));
    else if (search->hunt.is_unsteady)
        notes_add(notes, _("Slip"), TONE_PLAIN, "%s",
                  _("Run again, it was right on this row. Look for memory that is read before it "
                    "is set."));
    else if (failure->verdict == VERDICT_SLOW)
        notes_add(notes, _("Speed"), TONE_PLAIN,
                  _("The longest row that it finished had %s. --time-limit gives it longer."),
                  row_count_text(search->longest).s);
    add_doubt(finding, search, notes);
    add_lesson(search, notes);
}
