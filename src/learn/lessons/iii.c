/* Stone Game III: a suffix is enough for a state. */
#include "learn/lessons/lessons.h"

void teach_iii(Script *script, const Round *round) {
    sibling_begin(script, round, "");
    script_say(script, "rules");

    sibling_begin(script, round, round->row.count > 2 ? "L+" : "L");
    ask_choice(script, "state");
    ask_choice(script, "step");

    sibling_fill(script, round, CODE_III);
    sibling_show_mishap(script, round, (SiblingMistakes){.floor_zero = true}, script->example,
                        "zero");

    script_show_best_line(script, round, PICTURE_WALK);
    script_say(script, "verdict");
}

static void pose_states(Script *script, const Round *round) {
    const int count = (int)rng_between(&script->rng, 5, round->row.count);
    round = script_round(script, &(Row){round->row.piles, count});
    if (!round)
        return;

    sibling_begin(script, round, "");
    script_trap(script, (int64_t)triangle_size(count), "intervals");
    ask_number(script, "states", count);
}

static void pose_start_of_best(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_NONE);
    ask_choice(script, "best");
}

const QuestionMaker QUIZ_III[] = {{pose_states, 9, NULL},
                                  {sibling_pose_cell, 6, ask_greed_fails},
                                  {pose_start_of_best, 2, NULL},
                                  {0}};
