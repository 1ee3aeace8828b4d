/* The recursion lesson: it runs the recurrence as it is written, call by call, and then charts
 * how the number of calls doubles with each pile. */
#include "learn/lessons/common.h"

static void teach(Script *script, const Round *round) {
    const CallTree *calls = script_tree(script, round, false);
    script_set_number(script, "calls", calls->count);
    tree_begin(script, round, calls, 0);
    script_show_code(script, CODE_RECURSION, "def");
    script_say(script, "intro");

    tree_walk(script);
    tree_show_growth(script, round, false);

    tree_begin(script, round, calls, calls->moments);
}

/* ---- The quiz ---- */

static void quiz_calls(Script *script, const Round *round) {
    const int calls = growth_calls(round->row.count);
    script_trap(script, calls + 1, "no_first_call");
    script_trap(script, (calls + 1) / 2, "only_leaves");
    ask_number(script, "calls", calls);
}

static void quiz_return(Script *script, const Round *round) {
    const CallTree *calls = script_tree(script, round, false);
    const Span all = row_span(&round->row);
    const End best = table_best(&round->table, all);
    tree_begin(script, round, calls, calls->calls[0].closed - 1);
    script->step.tree.depth = 1;
    script->step.question.answer = table_margin(&round->table, all);
    script_trap(script, table_value(&round->table, all, end_other(best)), "took_min");
    script_ask(script, QUESTION_NUMBER, "ask_return");

    script->step.tree.moment++;
    script->step.shows_work = true;
    script_say(script, "told_return");
}

const LessonPlan LESSON_RECURSION = {
    .teach = teach,
    .example = "3 9 1 2",
    .limit = TREE_LIMIT,
    .is_core = true,
    .quiz = {{.piles = 6, .fewest_piles = 3, .picture = PICTURE_GAME, .make = quiz_calls},
             {.piles = 4, .choice = "base", .picture = PICTURE_INTERVAL, .span = {2, 2}},
             {.piles = 4, .suits = ends_differ, .make = quiz_return}},
};
