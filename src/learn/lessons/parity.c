#include "learn/escape.h"
#include "learn/lessons/lessons.h"

static int64_t colour_sum(const Match *scene, End end) {
    return strategy_alternate_sum(&scene->row, row_span(&scene->row), end);
}

static int64_t promise_of(const Match *scene) {
    return abs_i64(colour_sum(scene, END_LEFT) - colour_sum(scene, END_RIGHT));
}

static void show_forcing(Script *script, const Match *scene) {
    Step *step = &script->step;
    const int64_t dark = colour_sum(scene, END_LEFT);
    const int64_t light = colour_sum(scene, END_RIGHT);
    script_set(script, "colour", escape_colour(&scene->row, true));
    script_set(script, "other_colour", escape_colour(&scene->row, false));
    script_set_number(script, "dark", dark);
    script_set_number(script, "light", light);
    script_set_number(script, "kept", max_i64(dark, light));
    script_set_number(script, "conceded", min_i64(dark, light));
    script_begin(script, scene, PICTURE_COLOURS);
    script_mark(script, CODE_PARITY, 0);
    script_say(script, "colour");
    script_say(script, "sums");
    step->line = 1;
    escape_force(step);
    step->asks = script->lecture;
    step->escapes = !script->lecture;
    script_say(script, script->lecture ? "ask" : "escape");
    script_say(script, "forced");
    while (step->made < scene->row.count)
        escape_try(step, END_LEFT);
    script_say(script, "all");
    step->line = 2;
    script_say(script, "always");
}

void teach_parity(Script *script, const Match *scene) {
    const bool even = scene->row.count % 2 == 0;
    const Match *example = script_example(script, "3 2 2 3 1 2");
    const Match *lost = match_par(scene, SEAT_FIRST) < 0 ? scene : script_example(script, "1 5 2");
    if (!example || !lost)
        return;
    if (!even) {
        script_begin(script, scene, PICTURE_COLOURS);

        script_say(script, "odd_row");
    }
    show_forcing(script, even ? scene : example);
    const Match *better =
        even && promise_of(scene) < match_par(scene, SEAT_FIRST) ? scene : example;
    script_begin(script, better, PICTURE_COLOURS);
    script_set_number(script, "promise", promise_of(better));
    script_say(script, "not_best");
    script_begin(script, lost, PICTURE_COLOURS);
    script_say(script, "odd_fails");
    script_mark(script, CODE_PARITY, 3);
    script_say(script, "tie_rule");
    script_begin(script, scene, PICTURE_COLOURS);
}
