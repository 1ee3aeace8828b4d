/* The recurrence run as it is written, and what that costs. */
#include "learn/lessons/lessons.h"

void teach_recursion(Script *script, const Round *round) {
    const CallTree *calls = script_tree(script, round, false);
    if (!calls)
        return;

    script_set_number(script, "calls", calls->count);
    call_walk_begin(script, round, calls, 0);
    script_mark(script, CODE_RECURSION, "def");
    script_say(script, "intro");

    call_walk_tell(script);
    call_walk_show_growth(script, round, false);

    call_walk_begin(script, round, calls, calls->moments);
}

static void pose_calls(Script *script, const Round *round) {
    round = script_round(
        script, &(Row){round->row.piles, (int)rng_between(&script->rng, 3, round->row.count)});
    const CallTree *calls = round ? script_tree(script, round, false) : NULL;
    if (!calls)
        return;

    script_begin(script, round, PICTURE_GAME);
    script_trap(script, calls->count + 1, "no_first_call");
    script_trap(script, (calls->count + 1) / 2, "only_leaves");
    ask_number(script, "calls", calls->count);
}

static void pose_base_case(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_INTERVAL);
    script->step.span = (Span){2, 2};
    ask_choice(script, "base");
}

static void pose_return(Script *script, const Round *round) {
    const CallTree *calls = script_tree(script, round, false);
    if (!calls)
        return;

    const Span all = row_span(&round->row);
    const End best = table_best(&round->table, all);
    call_walk_begin(script, round, calls, calls->calls[0].closed - 1);
    script->step.tree.depth = 1;
    script->step.question.answer = table_margin(&round->table, all);
    script_trap(script, table_value(&round->table, all, end_other(best)), "took_min");
    script_ask(script, QUESTION_NUMBER, "ask_return");

    script->step.tree.moment++;
    script->step.shows_work = true;
    script_say(script, "told_return");
}

const QuestionMaker QUIZ_RECURSION[] = {
    {pose_calls, 6, NULL}, {pose_base_case, 4, NULL}, {pose_return, 4, ask_ends_differ}, {0}};
