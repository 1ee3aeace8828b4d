/* The pairs lesson: a table whose cells keep both players' totals, and the likely mistake of
 * adding the wrong one. */
#include "learn/lessons/common.h"

static void teach(Script *script, const Round *round) {
    Step *step = &script->step;
    const int piles = round->row.count;
    const TableTrace *trace = script_trace(script, round, METHOD_PAIRS);
    fill_begin(script, round, trace, 0);
    script_show_code(script, CODE_PAIRS, "(x,0)");
    script_say(script, "intro");

    step->table.filled = piles;
    script_say(script, "diagonal");

    fill_with_better_ends(script, piles);

    step->table.shows_sources = false;
    script_set(script, "second_operand", OPERAND(trace->cells[0][piles - 1].other));
    script_say(script, "margin");

    fill_wrongly(script, round, CODE_WRONG_HALF, script->example, "slip");

    fill_begin(script, round, trace, trace->count);
}

/* ---- The quiz ---- */

static void quiz_margin(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_PAIRS);
    fill_begin(script, round, trace, trace->count);
    script->step.span = (Span){0, -1};
    ask_number(script, "margin", round_best_margin(round, SEAT_FIRST));
}

const LessonPlan LESSON_PAIRS = {
    .teach = teach,
    .example = "5 3 7 1",
    .quiz = {{.piles = 4, .suits = ends_differ, .corner = QUESTION_CELL, .method = METHOD_PAIRS},
             {.piles = 3, .choice = "base", .picture = PICTURE_INTERVAL, .span = {1, 1}},
             {.piles = 3, .make = quiz_margin}},
};
