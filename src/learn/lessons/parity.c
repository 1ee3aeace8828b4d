/* Keeping to one colour: why it cannot lose an even row, and what it does not give. */
#include "learn/lessons/lessons.h"
#include "learn/parity_game.h"

static int64_t colour_sum(const Round *round, End end) {
    return strategy_alternate_sum(&round->row, row_span(&round->row), end);
}

/* The lead that keeping to the richer colour guarantees. */
static int64_t promise_of(const Round *round) {
    return abs_i64(colour_sum(round, END_LEFT) - colour_sum(round, END_RIGHT));
}

static void set_colours(Script *script, const Round *round) {
    const int64_t dark = colour_sum(round, END_LEFT);
    const int64_t light = colour_sum(round, END_RIGHT);

    script_set(script, "colour", parity_game_colour(&round->row, true));
    script_set(script, "other_colour", parity_game_colour(&round->row, false));
    script_set_number(script, "dark", dark);
    script_set_number(script, "light", light);
    script_set_number(script, "kept", max_i64(dark, light));
    script_set_number(script, "conceded", min_i64(dark, light));
}

/* `round` must have an even count of piles. */
static void show_forcing(Script *script, const Round *round) {
    Step *step = &script->step;

    set_colours(script, round);
    script_begin(script, round, PICTURE_COLOURS);
    script_mark(script, CODE_PARITY, "dark ");
    script_say(script, "colour");
    script_say(script, "sums");

    script_mark_line(script, "take_left");
    parity_game_force(step);
    if (script->lecture) {
        script_ask(script, QUESTION_CHOICE, "ask");
    } else {
        step->plays_parity_game = true;
        script_say(script, "escape");
    }
    script_say(script, "forced");

    while (step->game.made < round->row.count)
        parity_game_try(step, END_LEFT);
    script_say(script, "all");

    script_mark_line(script, "promise");
    script_say(script, "always");
}

void teach_parity(Script *script, const Round *round) {
    const int64_t par = round_best_margin(round, SEAT_FIRST);
    const Round *example = script_example(script, "3 2 2 3 1 2");
    const Round *lost = par < 0 ? round : script_example(script, "1 5 2");
    if (!example || !lost)
        return;

    const bool even = round->row.count % 2 == 0;
    if (even) {
        show_forcing(script, round);
    } else {
        script_begin(script, round, PICTURE_COLOURS);
        script_say(script, "odd_row");
        show_forcing(script, example);
    }

    const bool table_beats_colours = even && promise_of(round) < par;
    const Round *beaten = table_beats_colours ? round : example;
    script_begin(script, beaten, PICTURE_COLOURS);
    script_set_number(script, "promise", promise_of(beaten));
    script_say(script, "promises");
    script_show_best_line(script, beaten, PICTURE_COLOURS);
    script_say(script, "not_best");

    script_show_best_line(script, lost, PICTURE_COLOURS);
    script_say(script, "odd_fails");
    script_say(script, "tie_rule");

    script_show_best_line(script, round, PICTURE_COLOURS);
}

static bool colours_differ(const Round *round) {
    return promise_of(round) > 0;
}

static void pose_colour(Script *script, const Round *round) {
    set_colours(script, round);
    script_begin(script, round, PICTURE_COLOURS);
    ask_choice(script, "colour");
}

static void pose_promise(Script *script, const Round *round) {
    set_colours(script, round);
    script_begin(script, round, PICTURE_COLOURS);
    script_trap(script, max_i64(colour_sum(round, END_LEFT), colour_sum(round, END_RIGHT)),
                "not_the_lead");
    ask_number(script, "promise", promise_of(round));
}

static void pose_when_true(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_NONE);
    ask_choice(script, "true");
}

const QuestionMaker QUIZ_PARITY[] = {{pose_colour, 6, colours_differ},
                                     {pose_promise, 6, colours_differ},
                                     {pose_when_true, 2, NULL},
                                     {0}};
