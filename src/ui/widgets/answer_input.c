/* Turns keys into a Response. Marking it is left to the screen. */
#include "ui/widgets/answer_input.h"

static bool wants_number(const Step *step) {
    return step->question.kind == QUESTION_NUMBER || step->question.kind == QUESTION_CELL;
}

AnswerInput answer_input_start(const Step *step) {
    return (AnswerInput){.cursor = step->span};
}

bool answer_input_allows(const AnswerInput *input, const Step *step, int action) {
    int64_t number = 0;
    if (action == ANSWER_LEFT_END || action == ANSWER_RIGHT_END)
        return lesson_wants_end(step);
    if (action == ANSWER_SUBMIT) /* nothing, or a sign alone, is not yet an answer */
        return wants_number(step) && text_to_integer(input->typed, INT64_MIN, INT64_MAX, &number);
    if (action > ANSWER_CHOICE)
        return action - ANSWER_CHOICE <= step->question.choice_count;
    return step->question.kind == QUESTION_SOURCES;
}

bool answer_input_act(AnswerInput *input, const Step *step, int action, Response *response) {
    const int down = (action == ANSWER_DOWN) - (action == ANSWER_UP);
    const int right = (action == ANSWER_RIGHT) - (action == ANSWER_LEFT);
    if (down || right) {
        input->cursor = grid_move(input->cursor, &step->round->table, down, right);
        return false;
    }

    *response = (Response){max_int(action - ANSWER_CHOICE, 0), input->cursor};
    if (action == ANSWER_LEFT_END || action == ANSWER_RIGHT_END)
        response->number = action == ANSWER_LEFT_END ? END_LEFT : END_RIGHT;
    else if (action == ANSWER_SUBMIT)
        text_to_integer(input->typed, INT64_MIN, INT64_MAX, &response->number);
    return true;
}

bool answer_input_type(AnswerInput *input, const Step *step, const Event *event) {
    const size_t size = strlen(input->typed);
    const uint32_t key = event->kind == EVENT_KEY && wants_number(step) ? event->key : 0;
    if (key == K_BACKSPACE && size > 0) {
        input->typed[size - 1] = '\0';
        return true;
    }

    const bool is_digit = key >= '0' && key <= '9';
    const bool is_leading_sign = size == 0 && (key == '-' || key == '+');
    if ((is_digit || is_leading_sign) && size + 1 < sizeof input->typed) {
        input->typed[size] = (char)key;
        input->typed[size + 1] = '\0';
    }
    return is_digit || is_leading_sign;
}

void answer_input_notes(const AnswerInput *input, const Step *step, Notes *notes) {
    if (wants_number(step))
        notes_add(notes, _("Type it"), TONE_STRONG, "%s_", input->typed);
}
