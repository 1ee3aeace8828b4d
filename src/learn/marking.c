#include "learn/marking.h"

#include <string.h>

#include "base/lang.h"
#include "learn/diagnose.h"

int marking_sources_left(const Step *step) {
    Span sources[MOST_SOURCES];
    return view_sources(step->view, step->span, sources) - step->question.found_count;
}

/* The cursor starts on the cell in question, so picking that is only a stray Enter. */
static bool is_old_news(const Step *step, Span cell) {
    for (int k = 0; k < step->question.found_count; k++)
        if (span_equal(step->question.found[k], cell))
            return true;
    return span_equal(cell, step->span);
}

static Text diagnose_number(const Question *question, int64_t answer) {
    for (int k = 0; k < question->trap_count && answer != question->answer; k++)
        if (question->traps[k].answer == answer)
            return question->traps[k].why;
    return text_of(answer == question->answer ? "" : _("Not quite."));
}

/* Empty for a right answer. */
static Text diagnose(const Step *step, Response response) {
    const Table *table = &step->scene->table;
    if (step->question.kind == ASKS_SOURCES)
        return diagnose_source(step->view, step->span, response.cell);
    if (step->question.kind == ASKS_CELL)
        return diagnose_value(table, step->view, step->span, response.number);
    if (step->question.kind != ASKS_END)
        return diagnose_number(&step->question, response.number);

    /* Before the table has been taught, its slips would mean nothing. */
    const Text why = diagnose_end(table, step->view, step->span, (End)response.number);
    return why.s[0] && step->picture == PICTURE_GAME ? text_of(_("Not quite.")) : why;
}

Mark marking_mark(Step *step, Response response, Note *verdict) {
    Question *question = &step->question;
    const bool picks = question->kind == ASKS_SOURCES;
    if (picks && is_old_news(step, response.cell))
        return MARK_OPEN;

    const Text why = diagnose(step, response);
    if (picks && !why.s[0]) {
        question->found[question->found_count++] = response.cell;
        if (marking_sources_left(step) > 0)
            return MARK_OPEN;
    }

    Notes notes = {0};
    *verdict = *notes_add_verdict(&notes, !why.s[0], why.s[0] ? why.s : _("Correct."));
    return why.s[0] ? MARK_WRONG : MARK_RIGHT;
}
