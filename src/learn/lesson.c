#include "learn/lesson.h"

#include <stdlib.h>

#include "base/lang.h"
#include "coach/explain.h"
#include "learn/script.h"

void lesson_notes(const Step *step, Notes *notes) {
    if (step->shows_work)
        explain_cell(&step->scene->table, step->view, step->span, notes);
    Note *note = notes_add(notes, NULL, step->asks ? TONE_STRONG : TONE_PLAIN, "%s",
                           step->asks ? _("Question:") : "");
    text_sentence(&note->text, "%s", step->prose.s);
    note->spaced = true;
}

void lesson_free(Lesson *lesson) {
    while (lesson->parts) {
        Part *part = lesson->parts;
        lesson->parts = part->next;
        match_free(&part->scene);
        calls_free(&part->tree);
        free(part);
    }
    free(lesson->steps);
    *lesson = (Lesson){0};
}
