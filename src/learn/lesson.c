#include "learn/lesson.h"

#include <stdlib.h>

#include "base/lang.h"
#include "coach/explain.h"

State lesson_state(const Step *step) {
    const Table *table = &step->scene->table;
    const bool is_played = step->picture == PICTURE_GAME || step->picture == PICTURE_WALK;
    if (picture_is_table(step->picture) && view_has_cell(table, step->span))
        return view_state(table, step->span);
    if (is_played && table->variant->next_reach)
        return position_after(step->scene, step->game.moves, step->game.made).state;
    return outlook_state(table, step->span, 1);
}

void lesson_notes(const Step *step, Notes *notes) {
    if (step->shows_work)
        explain_cell(&step->scene->table, step->view, step->span, notes);

    const Question *question = &step->question;
    const bool asks = question->kind != ASKS_NOTHING;
    Note *note =
        notes_add(notes, NULL, asks ? TONE_STRONG : TONE_PLAIN, "%s", asks ? _("Question:") : "");
    text_sentence(&note->text, "%s", step->prose.s);
    note->spaced = true;

    static const char *const numbers[MOST_CHOICES] = {"1", "2", "3"};
    for (int k = 0; k < min_int(question->choice_count, MOST_CHOICES); k++)
        notes_add(notes, numbers[k], TONE_PLAIN, "%s", question->choices[k]);
    if (question->found_count > 0)
        text_sentence(&note->text, _("You have found %d."), question->found_count);
    if (step->command)
        notes_add(notes, NULL, TONE_STRONG, "%s", step->command);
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
