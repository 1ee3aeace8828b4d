/* Stone Game II: a state must hold everything that the future depends on. */
#include "learn/lessons/lessons.h"

static const SiblingMistakes I_ALONE = {.keeps_reach = true};

/* Both ways to pile 2 leave the same piles. Here they leave different games. */
static bool shows_the_point(const Round *round) {
    return round->row.count > 4 && sibling_goes_wrong(round, I_ALONE) &&
           *table_front_cell(&round->table, 2, 1) != *table_front_cell(&round->table, 2, 2);
}

static void find_the_state(Script *script, const Round *round) {
    sibling_begin(script, round, "");
    script_ask(script, QUESTION_CHOICE, "ask_state");

    sibling_begin(script, round, "LL");
    script_say(script, "by_ones");
    sibling_begin(script, round, "L+");
    script_set_number(script, "by_ones", *table_front_cell(&round->table, 2, 1));
    script_say(script, "by_two");
    sibling_show_mishap(script, round, I_ALONE, script->example, "i_alone");
}

void teach_ii(Script *script, const Round *round) {
    sibling_begin(script, round, "");
    script_say(script, "rules");

    const Round *telling = shows_the_point(round) ? round : script_example(script, script->example);
    if (!telling)
        return;
    find_the_state(script, telling);

    sibling_begin(script, round, "");
    ask_choice(script, "step");
    sibling_fill(script, round, CODE_II);

    script_show_best_line(script, round, PICTURE_WALK);
    script_say(script, "verdict");
}

static void pose_key(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_NONE);
    ask_choice(script, "key");
}

/* After takes of 2, of 2 or 3, and of 1, so that M is not the last take. */
static void pose_reach(Script *script, const Round *round) {
    const bool takes_three = rng_between(&script->rng, 0, 1);
    script_begin(script, round, PICTURE_NONE);
    script_set_number(script, "middle", 2 + takes_three);
    script_trap(script, 2, "last_take");
    script_trap(script, 2 + takes_three, "not_doubled");
    ask_number(script, "reach", takes_three ? 6 : 4);
}

const QuestionMaker QUIZ_II[] = {
    {pose_key, 2, NULL}, {pose_reach, 2, NULL}, {sibling_pose_cell, 6, ask_greed_fails}, {0}};
