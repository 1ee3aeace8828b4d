/* Stone Game VII: the same interval with another score, by prefix sums. */
#include "learn/lessons/lessons.h"

enum { SUMS_WIDTH = 40 };

static void ask_sum(Script *script, const Match *scene, Span span) {
    const Row sums = {scene->table.sums, scene->row.count + 1};
    script_begin(script, scene, PICTURE_INTERVAL);
    script->step.span = span;
    script->step.hides_motto = true;
    script_set(script, "sums", row_text(&sums, row_span(&sums), SUMS_WIDTH).s);
    script_set_number(script, "after", span.j + 1);
    script_set_number(script, "upper", sums.piles[span.j + 1]);
    script_set(script, "lower", OPERAND(sums.piles[span.i]));
    script_trap(script, sums.piles[span.j] - sums.piles[span.i], "one_short");
    ask_number(script, "range", table_sum(&scene->table, span));
}

void teach_vii(Script *script, const Match *scene) {
    sibling_begin(script, scene, "");
    script_say(script, "rules");

    sibling_begin(script, scene, "L");
    script_set_number(script, "removed", scene->row.piles[0]);
    script_set_number(script, "points", row_sum(&scene->row) - scene->row.piles[0]);
    ask_choice(script, "state");
    ask_choice(script, "step");

    ask_sum(script, scene, (Span){1, scene->row.count - 1});
    sibling_fill(script, scene, CODE_VII);
    sibling_show_mishap(script, scene, (Mishaps){.scores_all = true}, script->example, "whole_sum");

    script_show_best_line(script, scene, PICTURE_WALK);
    script_say(script, "verdict");
}

static void pose_sum(Script *script, const Match *scene) {
    const int first = (int)rng_between(&script->rng, 1, 2);
    ask_sum(script, scene, (Span){first, (int)rng_between(&script->rng, first + 2, 5)});
}

static void pose_base_case(Script *script, const Match *scene) {
    script_begin(script, scene, PICTURE_INTERVAL);
    script->step.span = (Span){2, 2};
    script_trap(script, scene->row.piles[2], "classic_base");
    ask_number(script, "single", 0);
}

const Poser QUIZ_VII[] = {
    {pose_sum, 7, NULL}, {pose_base_case, 4, NULL}, {sibling_pose_cell, 4, ask_greed_fails}, {0}};
