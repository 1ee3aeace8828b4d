/* The parity lesson. Colour the piles alternately: on an even row the first player can take all
 * of either colour, and so cannot lose. The learner plays the second seat and tries to escape. The
 * lesson ends with what this does not give: the best margin, or anything on an odd row. */
#include "learn/lessons/common.h"

static int64_t colour_sum(const Round *round, End end) {
    return strategy_alternate_sum(&round->row, row_span(&round->row), end);
}

/* The lead that keeping to the richer colour guarantees. */
static int64_t promise_of(const Round *round) {
    return abs_i64(colour_sum(round, END_LEFT) - colour_sum(round, END_RIGHT));
}

/* The first player keeps to the colour that holds more. Piles of even index are dark. */
static bool first_takes_dark(const Round *round) {
    return colour_sum(round, END_LEFT) >= colour_sum(round, END_RIGHT);
}

static void set_colours(Script *script, const Round *round) {
    const int64_t dark = colour_sum(round, END_LEFT);
    const int64_t light = colour_sum(round, END_RIGHT);

    script_set(script, "colour", first_takes_dark(round) ? "●" : "○");
    script_set(script, "other_colour", first_takes_dark(round) ? "○" : "●");
    script_set_number(script, "dark", dark);
    script_set_number(script, "light", light);
    script_set_number(script, "kept", max_i64(dark, light));
    script_set_number(script, "conceded", min_i64(dark, light));
}

/* ---- The game in which the learner tries to escape ---- */

static void take(Step *step, End end) {
    GamePicture *game = &step->game;
    game->moves[game->made++] = (char)end;
    game->moves[game->made] = '\0';
    step->span = span_after(step->span, end);
}

static void take_first_players_colour(Step *step) {
    const bool left_is_dark = step->span.i % 2 == 0;
    take(step, left_is_dark == first_takes_dark(step->round) ? END_LEFT : END_RIGHT);
}

void parity_game_try(Step *step, End end) {
    const char *sentence = "trying";
    if (span_length(step->span) > 0) {
        take(step, end);
    } else {
        step->game.made = 0;
        step->span = row_span(&step->round->row);
        sentence = "escape";
    }

    if (span_length(step->span) > 0)
        take_first_players_colour(step);
    else
        sentence = "caught";

    Script script = {.step = *step};
    set_colours(&script, step->round);
    step->source = prose_find(step->chapter, sentence);
    step->prose = script_sentence(&script, sentence);
}

/* ---- The lesson ---- */

/* `round` must have an even count of piles. */
static void show_forcing(Script *script, const Round *round) {
    Step *step = &script->step;

    set_colours(script, round);
    script_begin(script, round, PICTURE_COLOURS);
    script_show_code(script, CODE_PARITY, "dark ");
    script_say(script, "colour");
    script_say(script, "sums");

    script_mark_line(script, "take_left");
    take_first_players_colour(step);
    if (script->is_lecture) {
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

/* On `round`, keeping to a colour must fall short of best play. */
static void show_promise(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_COLOURS);
    script_set_number(script, "promise", promise_of(round));
    script_say(script, "promises");
    script_begin_best_line(script, round, PICTURE_COLOURS);
    script_say(script, "not_best");
}

static void teach(Script *script, const Round *round) {
    const int64_t best_margin = round_best_margin(round, SEAT_FIRST);
    const Round *example = script_example(script, "3 2 2 3 1 2");
    const Round *lost = best_margin < 0 ? round : script_example(script, "1 5 2");

    const bool even = round->row.count % 2 == 0;
    if (even) {
        show_forcing(script, round);
    } else {
        script_begin(script, round, PICTURE_COLOURS);
        script_say(script, "odd_row");
        show_forcing(script, example);
    }

    if (!script->is_lecture)
        show_promise(script, even && promise_of(round) < best_margin ? round : example);

    script_begin_best_line(script, lost, PICTURE_COLOURS);
    script_say(script, "odd_fails");
    if (!script->is_lecture)
        script_say(script, "tie_rule");

    script_begin_best_line(script, round, PICTURE_COLOURS);
}

/* ---- The quiz ---- */

static bool colours_differ(const Round *round) {
    return promise_of(round) > 0;
}

static void quiz_promise(Script *script, const Round *round) {
    set_colours(script, round);
    script_trap(script, max_i64(colour_sum(round, END_LEFT), colour_sum(round, END_RIGHT)),
                "not_the_lead");
    ask_number(script, "promise", promise_of(round));
}

const LessonPlan LESSON_PARITY = {
    .teach = teach,
    .example = "3 2 2 3 1 2",
    .is_core = true,
    .quiz =
        {{.piles = 6,
          .suits = colours_differ,
          .picture = PICTURE_COLOURS,
          .make = set_colours,
          .choice = "colour"},
         {.piles = 6, .suits = colours_differ, .picture = PICTURE_COLOURS, .make = quiz_promise},
         {.piles = 2, .choice = "true"}},
};
