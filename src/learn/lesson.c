#include "learn/lesson.h"

#include <stdlib.h>

#include "base/lang.h"
#include "coach/explain.h"

void lesson_notes(const Step *step, Notes *notes) {
    if (step->shows_work)
        explain_cell(&step->scene->table, step->view, step->span, notes);

    const Tone tone = step->asks ? TONE_STRONG : TONE_PLAIN;
    const char *opening = step->asks ? _("Question:") : "";
    Note *note = notes_add(notes, NULL, tone, "%s", opening);
    text_sentence(&note->text, "%s", step->prose.s);
    note->spaced = true;
}

void lesson_free(Lesson *lesson) {
    while (lesson->parts) {
        LessonPart *part = lesson->parts;
        lesson->parts = part->next;
        match_free(&part->scene);
        calls_free(&part->tree);
        free(part);
    }

    free(lesson->steps);
    *lesson = (Lesson){0};
}
