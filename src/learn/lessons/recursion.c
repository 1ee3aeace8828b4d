/* The recurrence run as it is written, and what that costs. */
#include "learn/lessons/lessons.h"

void teach_recursion(Script *script, const Match *scene) {
    const CallTree *calls = script_tree(script, scene, false);
    if (!calls)
        return;

    script_set_number(script, "calls", calls->count);
    call_walk_begin(script, scene, calls, 0);
    script_mark(script, CODE_RECURSION, "def");
    script_say(script, "intro");

    call_walk_tell(script);
    call_walk_show_growth(script, scene, false);

    call_walk_begin(script, scene, calls, calls->moments);
}

static void pose_calls(Script *script, const Match *scene) {
    scene = script_scene(
        script, &(Row){scene->row.piles, (int)rng_between(&script->rng, 3, scene->row.count)});
    const CallTree *calls = scene ? script_tree(script, scene, false) : NULL;
    if (!calls)
        return;

    script_begin(script, scene, PICTURE_GAME);
    script_trap(script, calls->count + 1, "no_first_call");
    script_trap(script, (calls->count + 1) / 2, "only_leaves");
    ask_number(script, "calls", calls->count);
}

static void pose_base_case(Script *script, const Match *scene) {
    script_begin(script, scene, PICTURE_INTERVAL);
    script->step.span = (Span){2, 2};
    ask_choice(script, "base");
}

static void pose_return(Script *script, const Match *scene) {
    const CallTree *calls = script_tree(script, scene, false);
    if (!calls)
        return;

    const Span all = row_span(&scene->row);
    const End best = table_best(&scene->table, all);
    call_walk_begin(script, scene, calls, calls->calls[0].closed - 1);
    script->step.tree.depth = 1;
    script->step.question.answer = table_margin(&scene->table, all);
    script_trap(script, table_value(&scene->table, all, end_other(best)), "took_min");
    script_ask(script, ASKS_NUMBER, "ask_return");

    script->step.tree.moment++;
    script->step.shows_work = true;
    script_say(script, "told_return");
}

const Poser QUIZ_RECURSION[] = {
    {pose_calls, 6, NULL}, {pose_base_case, 4, NULL}, {pose_return, 4, ask_ends_differ}, {0}};
