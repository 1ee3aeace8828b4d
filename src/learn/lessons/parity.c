/* Keeping to one colour: why it cannot lose an even row, and what it does not give. */
#include "learn/lessons/lessons.h"
#include "learn/parity_game.h"

static int64_t colour_sum(const Match *scene, End end) {
    return strategy_alternate_sum(&scene->row, row_span(&scene->row), end);
}

/* The lead that keeping to the richer colour guarantees. */
static int64_t promise_of(const Match *scene) {
    return abs_i64(colour_sum(scene, END_LEFT) - colour_sum(scene, END_RIGHT));
}

static void set_colours(Script *script, const Match *scene) {
    const int64_t dark = colour_sum(scene, END_LEFT);
    const int64_t light = colour_sum(scene, END_RIGHT);

    script_set(script, "colour", escape_colour(&scene->row, true));
    script_set(script, "other_colour", escape_colour(&scene->row, false));
    script_set_number(script, "dark", dark);
    script_set_number(script, "light", light);
    script_set_number(script, "kept", max_i64(dark, light));
    script_set_number(script, "conceded", min_i64(dark, light));
}

/* `scene` must have an even count of piles. */
static void show_forcing(Script *script, const Match *scene) {
    Step *step = &script->step;

    set_colours(script, scene);
    script_begin(script, scene, PICTURE_COLOURS);
    script_mark(script, CODE_PARITY, "dark ");
    script_say(script, "colour");
    script_say(script, "sums");

    script_mark_line(script, "take_left");
    escape_force(step);
    if (script->lecture) {
        script_ask(script, ASKS_CHOICE, "ask");
    } else {
        step->escapes = true;
        script_say(script, "escape");
    }
    script_say(script, "forced");

    while (step->game.made < scene->row.count)
        escape_try(step, END_LEFT);
    script_say(script, "all");

    script_mark_line(script, "promise");
    script_say(script, "always");
}

void teach_parity(Script *script, const Match *scene) {
    const int64_t par = match_par(scene, SEAT_FIRST);
    const Match *example = script_example(script, "3 2 2 3 1 2");
    const Match *lost = par < 0 ? scene : script_example(script, "1 5 2");
    if (!example || !lost)
        return;

    const bool even = scene->row.count % 2 == 0;
    if (even) {
        show_forcing(script, scene);
    } else {
        script_begin(script, scene, PICTURE_COLOURS);
        script_say(script, "odd_row");
        show_forcing(script, example);
    }

    const bool table_beats_colours = even && promise_of(scene) < par;
    const Match *beaten = table_beats_colours ? scene : example;
    script_begin(script, beaten, PICTURE_COLOURS);
    script_set_number(script, "promise", promise_of(beaten));
    script_say(script, "promises");
    script_show_best_line(script, beaten, PICTURE_COLOURS);
    script_say(script, "not_best");

    script_show_best_line(script, lost, PICTURE_COLOURS);
    script_say(script, "odd_fails");
    script_say(script, "tie_rule");

    script_show_best_line(script, scene, PICTURE_COLOURS);
}

static bool colours_differ(const Match *scene) {
    return promise_of(scene) > 0;
}

static void pose_colour(Script *script, const Match *scene) {
    set_colours(script, scene);
    script_begin(script, scene, PICTURE_COLOURS);
    ask_choice(script, "colour");
}

static void pose_promise(Script *script, const Match *scene) {
    set_colours(script, scene);
    script_begin(script, scene, PICTURE_COLOURS);
    script_trap(script, max_i64(colour_sum(scene, END_LEFT), colour_sum(scene, END_RIGHT)),
                "not_the_lead");
    ask_number(script, "promise", promise_of(scene));
}

static void pose_when_true(Script *script, const Match *scene) {
    script_begin(script, scene, PICTURE_NONE);
    ask_choice(script, "true");
}

const Poser QUIZ_PARITY[] = {{pose_colour, 6, colours_differ},
                             {pose_promise, 6, colours_differ},
                             {pose_when_true, 2, NULL},
                             {0}};
