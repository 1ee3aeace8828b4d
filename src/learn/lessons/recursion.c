/* The recurrence run as it is written, and what that costs. */
#include "learn/lessons/call_walk.h"
#include "learn/lessons/lessons.h"

void teach_recursion(Script *script, const Match *scene) {
    const CallTree *calls = script_tree(script, scene, false);
    if (!calls)
        return;

    script_set_number(script, "calls", calls->count);
    call_walk_begin(script, scene, calls, 0);
    script_mark(script, CODE_RECURSION, 0);
    script_say(script, "intro");

    call_walk_tell(script);
    call_walk_show_growth(script, scene, false);

    call_walk_begin(script, scene, calls, calls->moments);
}
