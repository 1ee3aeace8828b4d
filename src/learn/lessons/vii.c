/* The lesson on Stone Game VII. The state is the classic interval, but a move scores the piles
 * that remain, which prefix sums give in constant time. */
#include "learn/lessons/common.h"

enum { SUMS_WIDTH = 40 };

static void ask_sum(Script *script, const Round *round, Span span) {
    const Row sums = {round->table.sums, round->row.count + 1};
    script_begin(script, round, PICTURE_INTERVAL);
    script->step.span = span;
    script->step.hides_motto = true;
    script_set(script, "sums", row_text(&sums, row_span(&sums), SUMS_WIDTH).s);
    script_set_number(script, "after", span.j + 1);
    script_set_number(script, "upper", sums.piles[span.j + 1]);
    script_set(script, "lower", OPERAND(sums.piles[span.i]));
    script_trap(script, sums.piles[span.j] - sums.piles[span.i], "one_short");
    ask_number(script, "range", table_sum(&round->table, span));
}

static void teach(Script *script, const Round *round) {
    sibling_begin(script, round, "");
    script_say(script, "rules");

    sibling_begin(script, round, "L");
    script_set_number(script, "removed", round->row.piles[0]);
    script_set_number(script, "points", row_sum(&round->row) - round->row.piles[0]);
    ask_choice(script, "state");
    ask_choice(script, "step");

    ask_sum(script, round, (Span){1, round->row.count - 1});
    sibling_fill(script, round, CODE_VII);
    sibling_fill_wrongly(script, round, (SiblingMistakes){.scores_all = true}, "whole_sum");

    script_begin_best_line(script, round, PICTURE_WALK);
    script_say(script, "verdict");
}

/* ---- The quiz ---- */

static void quiz_sum(Script *script, const Round *round) {
    const int first = (int)rng_between(&script->rng, 1, 2);
    ask_sum(script, round, (Span){first, (int)rng_between(&script->rng, first + 2, 5)});
}

static void quiz_base_case(Script *script, const Round *round) {
    script_trap(script, round->row.piles[script->step.span.i], "classic_base");
    ask_number(script, "single", 0);
}

const LessonPlan LESSON_VII = {
    .teach = teach,
    .example = "6 7 1 3",
    .quiz = {{.piles = 7, .make = quiz_sum},
             {.piles = 4, .picture = PICTURE_INTERVAL, .span = {2, 2}, .make = quiz_base_case},
             {.piles = 4, .suits = greedy_fails, .make = sibling_quiz_cell}},
};
