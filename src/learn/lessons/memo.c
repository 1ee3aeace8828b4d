/* The memo lesson: it marks the repeated calls of plain recursion, walks the tree again with a
 * memo beside it, and shows why 0 cannot stand for "unknown". */
#include "learn/lessons/common.h"

/* A cell of 0 that is asked for twice, and so is worked out twice by a memo that takes 0 for
 * "unknown". Empty if the row has none. An interval that touches an end of the row is asked for
 * only once. */
static Span costly_zero(const Round *round) {
    const int count = round->row.count;

    for (int length = 2; length < count - 1; length++)
        for (Span span = {1, length}; span.j < count - 1; span.i++, span.j++)
            if (table_margin(&round->table, span) == 0)
                return span;
    return (Span){0, -1};
}

static void show_zero(Script *script, const Round *round) {
    if (span_length(costly_zero(round)) == 0)
        round = script_example(script, "5 5 5 5 5 5");

    const TableTrace *trace = script_trace(script, round, METHOD_MEMO);
    fill_begin(script, round, trace, trace->count);
    script->step.span = costly_zero(round);
    script_show_code(script, CODE_MEMO, "in M");
    script_say(script, "zero");

    script_set_number(script, "slip_work", wrong_zero_memo_work(&round->row));
    script_say(script, "zero_cost");
}

static void teach(Script *script, const Round *round) {
    const CallTree *plain = script_tree(script, round, false);
    const CallTree *pruned = script_tree(script, round, true);
    const TableTrace *memo = script_trace(script, round, METHOD_MEMO);

    const bool has_repeats = plain->count > (int)triangle_size(round->row.count);
    script_set_number(script, "calls", plain->count);
    tree_begin(script, round, plain, plain->moments);
    script->step.tree.marks_repeats = true;
    script->step.offers_example = !has_repeats;
    script_say(script, has_repeats ? "repeats" : "no_repeats");

    fill_begin(script, round, memo, 0);
    script_show_code(script, CODE_MEMO, "M = {}");
    script_say(script, "intro");

    tree_begin(script, round, pruned, 0);
    script->step.tree.marks_repeats = true;
    script->step.tree.memo = memo;
    script->step.code = CODE_MEMO;
    if (script->is_lecture)
        tree_show_first_reuse(script);
    else
        tree_walk(script);
    tree_show_growth(script, round, true);
    show_zero(script, round);

    fill_begin(script, round, memo, memo->count);
    script_show_code(script, CODE_MEMO, "in M");
}

/* ---- The quiz ---- */

static void quiz_size(Script *script, const Round *round) {
    const int count = round->row.count;
    script_trap(script, growth_calls(count), "plain_calls");
    script_trap(script, (int64_t)triangle_size(count) - count, "no_singles");
    ask_number(script, "size", (int64_t)triangle_size(count));
}

const LessonPlan LESSON_MEMO = {
    .teach = teach,
    .example = "3 9 9 1 2",
    .limit = TREE_LIMIT,
    .is_core = true,
    .quiz = {{.piles = 5, .choice = "holds", .picture = PICTURE_INTERVAL, .span = {1, 3}},
             {.piles = 7, .fewest_piles = 4, .picture = PICTURE_GAME, .make = quiz_size},
             {.piles = 2, .choice = "unknown"}},
};
