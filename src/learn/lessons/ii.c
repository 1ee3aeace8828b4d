/* Stone Game II: a state must hold everything that the future depends on. */
#include "learn/lessons/lessons.h"

static const Mishaps I_ALONE = {.keeps_reach = true};

/* Both ways to pile 2 leave the same piles. Here they leave different games. */
static bool shows_the_point(const Match *scene) {
    return scene->row.count > 4 && sibling_goes_wrong(scene, I_ALONE) &&
           *table_front_cell(&scene->table, 2, 1) != *table_front_cell(&scene->table, 2, 2);
}

static void find_the_state(Script *script, const Match *scene) {
    sibling_begin(script, scene, "");
    script_ask(script, ASKS_CHOICE, "ask_state");

    sibling_begin(script, scene, "LL");
    script_say(script, "by_ones");
    sibling_begin(script, scene, "L+");
    script_set_number(script, "by_ones", *table_front_cell(&scene->table, 2, 1));
    script_say(script, "by_two");
    sibling_show_mishap(script, scene, I_ALONE, script->example, "i_alone");
}

void teach_ii(Script *script, const Match *scene) {
    sibling_begin(script, scene, "");
    script_say(script, "rules");

    const Match *telling = shows_the_point(scene) ? scene : script_example(script, script->example);
    if (!telling)
        return;
    find_the_state(script, telling);

    sibling_begin(script, scene, "");
    ask_choice(script, "step");
    sibling_fill(script, scene, CODE_II);

    script_show_best_line(script, scene, PICTURE_WALK);
    script_say(script, "verdict");
}

static void pose_key(Script *script, const Match *scene) {
    script_begin(script, scene, PICTURE_NONE);
    ask_choice(script, "key");
}

/* After takes of 2, of 2 or 3, and of 1, so that M is not the last take. */
static void pose_reach(Script *script, const Match *scene) {
    const bool takes_three = rng_between(&script->rng, 0, 1);
    script_begin(script, scene, PICTURE_NONE);
    script_set_number(script, "middle", 2 + takes_three);
    script_trap(script, 2, "last_take");
    script_trap(script, 2 + takes_three, "not_doubled");
    ask_number(script, "reach", takes_three ? 6 : 4);
}

const Poser QUIZ_II[] = {
    {pose_key, 2, NULL}, {pose_reach, 2, NULL}, {sibling_pose_cell, 6, ask_greed_fails}, {0}};
