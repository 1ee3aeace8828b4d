/* Stone Game III: a suffix is enough for a state. */
#include "learn/lessons/lessons.h"

void teach_iii(Script *script, const Match *scene) {
    sibling_begin(script, scene, "");
    script_say(script, "rules");

    sibling_begin(script, scene, scene->row.count > 2 ? "L+" : "L");
    ask_choice(script, "state");
    ask_choice(script, "step");

    sibling_fill(script, scene, CODE_III);
    sibling_show_mishap(script, scene, (Mishaps){.floor_zero = true}, script->example, "zero");

    script_show_best_line(script, scene, PICTURE_WALK);
    script_say(script, "verdict");
}

static void pose_states(Script *script, const Match *scene) {
    const int count = (int)rng_between(&script->rng, 5, scene->row.count);
    scene = script_scene(script, &(Row){scene->row.piles, count});
    if (!scene)
        return;

    sibling_begin(script, scene, "");
    script_trap(script, (int64_t)triangle_size(count), "intervals");
    ask_number(script, "states", count);
}

static void pose_start_of_best(Script *script, const Match *scene) {
    script_begin(script, scene, PICTURE_NONE);
    ask_choice(script, "best");
}

const Poser QUIZ_III[] = {{pose_states, 9, NULL},
                          {sibling_pose_cell, 6, ask_greed_fails},
                          {pose_start_of_best, 2, NULL},
                          {0}};
