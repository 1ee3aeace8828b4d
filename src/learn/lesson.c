/* Reading a finished lesson: its traces, its prose, and the notes that both front ends show. */
#include "learn/lesson.h"

#include "coach/explain.h"

void trace_write(TableTrace *trace, Span span, int64_t value, int64_t other) {
    const CellKind kind = trace->view == VIEW_PAIRS ? CELL_PAIR : CELL_NUMBER;

    trace->cells[span.i][span.j] = (Cell){kind, value, other};
    trace->order[trace->count++] = span;
}

Cell trace_cell(const TableTrace *trace, Span span, int filled) {
    Cell cell = trace->cells[span.i][span.j];
    for (int later = filled; later < trace->count; later++)
        if (span_equal(trace->order[later], span))
            cell.kind = CELL_EMPTY;
    return cell;
}

Cell lesson_cell(const Step *step, Span span) {
    if (picture_is_table(step->picture))
        return trace_cell(step->table.trace, span, step->table.filled);
    if (step->picture != PICTURE_TREE)
        return view_cell(&step->round->table, VIEW_MARGIN, span);

    const CallTree *calls = step->tree.calls;
    int stored = 0;
    for (int k = 0; k < calls->count; k++)
        stored += !calls->calls[k].reused && calls->calls[k].closed <= step->tree.moment;
    return trace_cell(step->tree.memo, span, stored);
}

const Prose *prose_find(const char *lesson, const char *name) {
    const Text key = text_format("%s.%s", lesson, name);

    for (const Prose *prose = PROSE; prose->key; prose++)
        if (strcmp(prose->key, key.s) == 0)
            return prose;

    assert(strcmp(lesson, "common") != 0);
    return prose_find("common", name);
}

State lesson_state(const Step *step) {
    const Table *table = &step->round->table;
    const bool is_played = step->picture == PICTURE_GAME || step->picture == PICTURE_WALK;
    if (picture_is_table(step->picture) && view_has_cell(table, step->span))
        return view_state(table, step->span);
    if (is_played && table->variant->next_reach)
        return position_after(step->round, step->game.moves, step->game.made).state;
    return table_state(table, step->span, 1);
}

bool lesson_wants_end(const Step *step) {
    return step->question.kind == QUESTION_END || step->plays_parity_game;
}

void lesson_notes(const Step *step, const Note *verdict, Notes *notes) {
    if (verdict->text.s[0])
        notes->items[notes->count++] = *verdict;
    if (step->shows_work)
        explain_cell(&step->round->table, step->view, step->span, notes);

    const Question *question = &step->question;
    const bool asks = question->kind != QUESTION_NONE;
    Note *note = notes_say(notes, asks ? TONE_STRONG : TONE_PLAIN, asks ? _("Question:") : "");
    text_sentence(&note->text, "%s", step->prose.s);
    note->spaced = true;

    static const char *const numbers[MOST_CHOICES] = {"1", "2", "3"};
    for (int k = 0; k < min_int(question->choice_count, MOST_CHOICES); k++)
        notes_add(notes, numbers[k], TONE_PLAIN, "%s", question->choices[k]);
    if (question->found_count > 0)
        text_sentence(&note->text, _("You have found %d."), question->found_count);
    if (step->command)
        notes_say(notes, TONE_STRONG, step->command);
}

void lesson_problem_notes(Notes *notes) {
    static const char *const problems[][2] = {
        {N_("Stone game: the margin on piles i to j"), "max(p[i] - D[i+1][j], p[j] - D[i][j-1])"},
        {N_("Longest palindromic subsequence of letters i to j"),
         "2 + D[i+1][j-1] if s[i] == s[j],\nelse max(D[i+1][j], D[i][j-1])"},
        {N_("Matrix-chain multiplication: least work for i to j"),
         "min over k of D[i][k] + D[k+1][j]\n+ rows[i] * cols[k] * cols[j]"},
    };
    for (int k = 0; k < COUNT_OF(problems); k++) {
        notes_say(notes, TONE_STRONG, _(problems[k][0]))->spaced = true;
        notes_add(notes, "  D[i][j] =", TONE_PLAIN, "%s", problems[k][1]);
    }
}

void lesson_free(Lesson *lesson) {
    while (lesson->parts) {
        LessonPart *part = lesson->parts;
        lesson->parts = part->next;
        round_free(&part->round);
        free(part);
    }

    free(lesson->steps);
    *lesson = (Lesson){0};
}
