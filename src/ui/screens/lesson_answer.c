/* The answering half of lesson_view.h: it turns keys into a Response, which the screen marks. */
#include "ui/screens/lesson_view.h"

static bool wants_number(const Step *step) {
    return step->question.kind == QUESTION_NUMBER || step->question.kind == QUESTION_CELL;
}

bool lesson_view_allows(const LessonView *view, int action) {
    int64_t number = 0;
    if (action == ANSWER_LEFT_END || action == ANSWER_RIGHT_END)
        return lesson_wants_end(view->step);
    if (action == ANSWER_SUBMIT) /* nothing, or a sign alone, is not yet an answer */
        return wants_number(view->step) &&
               text_to_integer(view->typed, INT64_MIN, INT64_MAX, &number);
    if (action > ANSWER_CHOICE)
        return action - ANSWER_CHOICE <= view->step->question.choice_count;
    return view->step->question.kind == QUESTION_SOURCES;
}

bool lesson_view_act(LessonView *view, int action, Response *response) {
    const int down = (action == ANSWER_DOWN) - (action == ANSWER_UP);
    const int right = (action == ANSWER_RIGHT) - (action == ANSWER_LEFT);
    if (down || right) {
        view->cursor = grid_move(view->cursor, &view->step->round->table, down, right);
        return false;
    }

    *response = (Response){max_int(action - ANSWER_CHOICE, 0), view->cursor};
    if (action == ANSWER_LEFT_END || action == ANSWER_RIGHT_END)
        response->number = action == ANSWER_LEFT_END ? END_LEFT : END_RIGHT;
    else if (action == ANSWER_SUBMIT)
        text_to_integer(view->typed, INT64_MIN, INT64_MAX, &response->number);
    return true;
}

bool lesson_view_type(LessonView *view, uint32_t key) {
    const size_t size = strlen(view->typed);
    if (!wants_number(view->step))
        return false;
    if (key == K_BACKSPACE && size > 0) {
        view->typed[size - 1] = '\0';
        return true;
    }

    const bool is_digit = key >= '0' && key <= '9';
    const bool is_leading_sign = size == 0 && (key == '-' || key == '+');
    if ((is_digit || is_leading_sign) && size + 1 < sizeof view->typed) {
        view->typed[size] = (char)key;
        view->typed[size + 1] = '\0';
    }
    return is_digit || is_leading_sign;
}

void lesson_view_add_typed(const LessonView *view, Notes *notes) {
    if (wants_number(view->step))
        notes_add(notes, _("Type it"), TONE_STRONG, "%s_", view->typed);
}
