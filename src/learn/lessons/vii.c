/* Stone Game VII: the same interval with another score, by prefix sums. */
#include "learn/lessons/lessons.h"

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

void teach_vii(Script *script, const Round *round) {
    sibling_begin(script, round, "");
    script_say(script, "rules");

    sibling_begin(script, round, "L");
    script_set_number(script, "removed", round->row.piles[0]);
    script_set_number(script, "points", row_sum(&round->row) - round->row.piles[0]);
    ask_choice(script, "state");
    ask_choice(script, "step");

    ask_sum(script, round, (Span){1, round->row.count - 1});
    sibling_fill(script, round, CODE_VII);
    sibling_show_mishap(script, round, (SiblingMistakes){.scores_all = true}, script->example,
                        "whole_sum");

    script_show_best_line(script, round, PICTURE_WALK);
    script_say(script, "verdict");
}

static void pose_sum(Script *script, const Round *round) {
    const int first = (int)rng_between(&script->rng, 1, 2);
    ask_sum(script, round, (Span){first, (int)rng_between(&script->rng, first + 2, 5)});
}

static void pose_base_case(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_INTERVAL);
    script->step.span = (Span){2, 2};
    script_trap(script, round->row.piles[2], "classic_base");
    ask_number(script, "single", 0);
}

const QuestionMaker QUIZ_VII[] = {
    {pose_sum, 7, NULL}, {pose_base_case, 4, NULL}, {sibling_pose_cell, 4, ask_greed_fails}, {0}};
