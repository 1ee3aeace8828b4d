/* Marking answers. A wrong answer about a table is explained by trying each likely mistake in turn,
 * until one gives the same answer. Other questions carry their own list of likely wrong numbers.
 *
 * Each diagnose function returns the explanation, or empty text for a correct answer. */
#include "learn/marking.h"

static const char LARGER_PILE[] =
    N_("You took the larger pile, but what a move leaves counts too.");
static const char SMALLER_RESULT[] =
    N_("You took the min. The mover chooses, so keep the larger result.");
static const char GENERAL_ADVICE[] =
    N_("Work out each end from the cell that it leaves, then keep the larger.");

static const char *const TYPICAL_MISTAKES[] = {
    [VIEW_MARGIN] =
        N_("You added instead of subtracting: the rest's margin is the other player's lead."),
    [VIEW_PAIRS] =
        N_("You added the wrong half: after your move you are the other player, the second "
           "number."),
    [VIEW_TWO_PLY] =
        N_("You took the max inside: the opponent picks the reply, and leaves you the min."),
};

/* What taking `end` comes to, in the numbers of `view`. */
static int64_t move_value(const Table *table, View view, Span span, End end) {
    const int64_t lead = table_value(table, span, end);
    if (view == VIEW_MARGIN)
        return lead;
    return (table_sum(table, span) + lead) / 2;
}

/* The same with each view's typical mistake: adding, the wrong half, or max for min. */
static int64_t mistaken_value(const Table *table, View view, Span span, End end) {
    const Span rest = span_after(span, end);
    const int64_t pile = row_end(&table->row, span, end);

    if (view != VIEW_TWO_PLY)
        return pile + view_cell(table, view, rest).value;
    return pile + max_i64(table_total(table, span_after(rest, END_LEFT)),
                          table_total(table, span_after(rest, END_RIGHT)));
}

static bool is_larger_pile(const Table *table, Span span, End end) {
    return row_end(&table->row, span, end) > row_end(&table->row, span, end_other(end));
}

static Text diagnose_end(const Table *table, View view, Span span, End answer) {
    if (table_loss(table, span, answer) == 0)
        return text_of("");
    if (is_larger_pile(table, span, answer))
        return text_of(_(LARGER_PILE));

    const bool mistake_prefers_it = mistaken_value(table, view, span, answer) >
                                    mistaken_value(table, view, span, end_other(answer));
    return text_of(mistake_prefers_it ? _(TYPICAL_MISTAKES[view]) : _(SMALLER_RESULT));
}

static Text diagnose_source(View view, Span span, Span answer) {
    Span sources[MOST_SOURCES];
    const int count = view_sources(view, span, sources);
    for (int k = 0; k < count; k++)
        if (span_equal(sources[k], answer))
            return text_of("");

    const Text name = view_cell_name(view, answer);
    if (!span_is_within(answer, span))
        return text_format(
            _("You read the wrong cell: %s has a pile that is not among piles %d to %d."), name.s,
            span.i, span.j);

    const int lacking = span_length(span) - span_length(answer);
    if (view == VIEW_TWO_PLY)
        return text_format(
            _("You read the wrong cell: a move and its reply remove two piles, but %s lacks %d."),
            name.s, lacking);
    return text_format(_("You read the wrong cell: a move removes one pile, but %s lacks %d."),
                       name.s, lacking);
}

/* The mistakes that only a table of margins allows. */
static Text diagnose_margin(const Table *table, Span span, int64_t answer) {
    const End best = table_best(table, span);
    const End ends[] = {best, end_other(best)};

    /* The answer may be a pile less a cell that taking it does not leave. */
    for (int side = 0; side < COUNT_OF(ends); side++) {
        const End end = ends[side];
        const int64_t pile = row_end(&table->row, span, end);
        const Span wrong[] = {span_after(span, end_other(end)), {span.i + 1, span.j - 1}};
        for (int k = 0; k < COUNT_OF(wrong); k++)
            if (span_length(wrong[k]) > 0 && pile - table_margin(table, wrong[k]) == answer)
                return text_format(_("You read the wrong cell: taking %s leaves %s, not %s."),
                                   NUM(pile), view_cell_name(VIEW_MARGIN, span_after(span, end)).s,
                                   view_cell_name(VIEW_MARGIN, wrong[k]).s);
    }

    if (answer == -table_margin(table, span))
        return text_of(_("The sign is the wrong way round: it is the pile less the cell."));
    if (answer == table_total(table, span))
        return text_of(_("That is the mover's total. The margin is that total less the other's."));
    return text_of(_(GENERAL_ADVICE));
}

static Text diagnose_value(const Table *table, View view, Span span, int64_t answer) {
    const End best = table_best(table, span);
    const End worse = end_other(best);
    if (answer == move_value(table, view, span, best))
        return text_of("");

    if (answer == move_value(table, view, span, worse)) {
        Text why = text_of(_(SMALLER_RESULT));
        if (is_larger_pile(table, span, worse))
            text_sentence(&why, _("The larger pile is not the better move here."));
        return why;
    }

    const bool is_typical = answer == mistaken_value(table, view, span, best) ||
                            answer == mistaken_value(table, view, span, worse);
    if (is_typical)
        return text_of(_(TYPICAL_MISTAKES[view]));

    const int64_t larger_end = max_i64(table->row.piles[span.i], table->row.piles[span.j]);
    if (answer == larger_end)
        return text_of(_(LARGER_PILE));

    if (view == VIEW_MARGIN)
        return diagnose_margin(table, span, answer);
    return text_of(_(GENERAL_ADVICE));
}

/* The cursor starts on the cell in question, so picking that is only a stray Enter. */
static bool is_already_picked(const Step *step, Span cell) {
    for (int k = 0; k < step->question.found_count; k++)
        if (span_equal(step->question.found[k], cell))
            return true;
    return span_equal(cell, step->span);
}

static Text diagnose_number(const Question *question, int64_t answer) {
    if (answer == question->answer)
        return text_of("");
    for (int k = 0; k < question->trap_count; k++)
        if (question->traps[k].answer == answer)
            return question->traps[k].why;
    return text_of(_("Not quite."));
}

static Text diagnose(const Step *step, Response response) {
    const Table *table = &step->round->table;
    if (step->question.kind == QUESTION_SOURCES)
        return diagnose_source(step->view, step->span, response.cell);
    if (step->question.kind == QUESTION_CELL)
        return diagnose_value(table, step->view, step->span, response.number);
    if (step->question.kind != QUESTION_END)
        return diagnose_number(&step->question, response.number);

    /* Before the table has been taught, the mistakes made with it would mean nothing. */
    const Text why = diagnose_end(table, step->view, step->span, (End)response.number);
    return why.s[0] && step->picture == PICTURE_GAME ? text_of(_("Not quite.")) : why;
}

Mark marking_mark(Step *step, Response response, Note *verdict) {
    Question *question = &step->question;
    const bool picks = question->kind == QUESTION_SOURCES;
    if (picks && is_already_picked(step, response.cell))
        return MARK_OPEN;

    const Text why = diagnose(step, response);
    if (picks && !why.s[0]) {
        Span sources[MOST_SOURCES];
        question->found[question->found_count++] = response.cell;
        if (question->found_count < view_sources(step->view, step->span, sources))
            return MARK_OPEN;
    }

    Notes notes = {0};
    *verdict = *notes_add_verdict(&notes, !why.s[0], why.s[0] ? why.s : _("Correct."));
    return why.s[0] ? MARK_WRONG : MARK_RIGHT;
}
