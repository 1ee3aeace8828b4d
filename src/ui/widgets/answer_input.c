#include "ui/widgets/answer_input.h"

#include <string.h>

static bool wants_number(const Step *step) {
    return step->question.kind == ASKS_NUMBER || step->question.kind == ASKS_CELL;
}

Asker asker_start(const Step *step) {
    return (Asker){.cursor = step->span};
}

bool asker_allows(const Asker *asker, const Step *step, int action) {
    const Question *question = &step->question;
    int64_t number = 0;
    if (action <= ASKER_RIGHT_END)
        return question->kind == ASKS_END || step->escapes;
    if (action == ASKER_SUBMIT) /* nothing, or a sign alone, is not yet an answer */
        return wants_number(step) && text_to_integer(asker->typed, INT64_MIN, INT64_MAX, &number);
    if (action >= ASKER_CHOICE)
        return action - ASKER_CHOICE < question->choice_count;
    return question->kind == ASKS_SOURCES;
}

bool asker_act(Asker *asker, const Step *step, int action, Response *response) {
    *response = (Response){action - ASKER_CHOICE + 1, asker->cursor};
    if (action <= ASKER_RIGHT_END)
        response->number = action == ASKER_LEFT_END ? END_LEFT : END_RIGHT;
    if (action == ASKER_SUBMIT)
        text_to_integer(asker->typed, INT64_MIN, INT64_MAX, &response->number);
    if (action < ASKER_LEFT || action > ASKER_DOWN)
        return true;

    asker->cursor =
        grid_move(asker->cursor, &step->scene->table, (action == ASKER_DOWN) - (action == ASKER_UP),
                  (action == ASKER_RIGHT) - (action == ASKER_LEFT));
    return false;
}

bool asker_type(Asker *asker, const Step *step, const Event *event) {
    const size_t size = strlen(asker->typed);
    const uint32_t key = event->kind == EVENT_KEY && wants_number(step) ? event->key : 0;
    if (key == K_BACKSPACE && size > 0) {
        asker->typed[size - 1] = '\0';
        return true;
    }

    const bool is_digit = key >= '0' && key <= '9';
    const bool is_leading_sign = size == 0 && (key == '-' || key == '+');
    if ((is_digit || is_leading_sign) && size + 1 < sizeof asker->typed) {
        asker->typed[size] = (char)key;
        asker->typed[size + 1] = '\0';
    }
    return is_digit || is_leading_sign;
}

void asker_notes(const Asker *asker, const Step *step, Notes *notes) {
    if (wants_number(step))
        notes_add(notes, _("Type it"), TONE_STRONG, "%s_", asker->typed);
}
