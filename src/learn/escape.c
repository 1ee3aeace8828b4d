#include "learn/escape.h"

#include "learn/script.h"

static int chosen_parity(const Row *row) {
    return strategy_choose(STRATEGY_PARITY, &(Table){.row = *row}, row_span(row), 0) == END_RIGHT;
}

const char *escape_colour(const Row *row, bool first_players) {
    return (chosen_parity(row) == 0) == first_players ? "●" : "○";
}

static void take(Step *step, End end) {
    step->moves[step->made++] = (char)end;
    step->moves[step->made] = '\0';
    step->span = span_after(step->span, end);
}

void escape_force(Step *step) {
    take(step, step->span.i % 2 == chosen_parity(&step->scene->row) ? END_LEFT : END_RIGHT);
}

void escape_try(Step *step, End end) {
    const Row *row = &step->scene->row;
    const bool again = step->made == row->count;
    if (again) {
        step->made = 0;
        step->span = row_span(row);
    } else {
        take(step, end);
    }
    const bool over = step->made == row->count;
    if (!over)
        escape_force(step);
    Script script = {.step = *step};
    script_set(&script, "colour", escape_colour(row, true));
    script_set(&script, "other_colour", escape_colour(row, false));
    step->source = prose_find(step->chapter, again ? "escape" : over ? "caught" : "trying");
    step->prose = script_sentence(&script, step->source);
}
