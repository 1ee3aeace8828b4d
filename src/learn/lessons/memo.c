/* Repeated calls, the memo that saves them, and why 0 cannot stand for "unknown". */
#include "learn/lessons/lessons.h"
#include "learn/wrong_solvers.h"

static void begin_with_repeats(Script *script, const Round *round, const CallTree *calls,
                               int moment) {
    call_walk_begin(script, round, calls, moment);
    script->step.tree.marks_repeats = true;
}

/* A zero cell on which the slip really repeats work; empty if the row has none. An interval that
 * touches an end of the row is asked for only once. */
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
    if (!round)
        return;

    const TableTrace *trace = script_trace(script, round, METHOD_MEMO);
    if (!trace)
        return;

    fill_begin(script, round, trace, trace->count);
    script->step.span = costly_zero(round);
    script_mark(script, CODE_MEMO, "in M");
    script_say(script, "zero");

    script_set_number(script, "slip_work", wrong_zero_memo_work(&round->row));
    script_say(script, "zero_cost");
}

void teach_memo(Script *script, const Round *round) {
    const CallTree *plain = script_tree(script, round, false);
    const CallTree *pruned = script_tree(script, round, true);
    const TableTrace *memo = script_trace(script, round, METHOD_MEMO);
    if (!plain || !pruned || !memo)
        return;

    const bool has_repeats = plain->count > (int)triangle_size(round->row.count);
    script_set_number(script, "calls", plain->count);
    begin_with_repeats(script, round, plain, plain->moments);
    script->step.offers_example = !has_repeats;
    script_say(script, has_repeats ? "repeats" : "no_repeats");

    fill_begin(script, round, memo, 0);
    script_mark(script, CODE_MEMO, "M = {}");
    script_say(script, "intro");

    begin_with_repeats(script, round, pruned, 0);
    script->step.tree.memo = memo;
    script->step.code = CODE_MEMO;
    call_walk_tell(script);
    call_walk_show_growth(script, round, true);
    if (!script->lecture)
        show_zero(script, round);

    fill_begin(script, round, memo, memo->count);
    script_mark(script, CODE_MEMO, "in M");
}

static void pose_contents(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_INTERVAL);
    script->step.span = (Span){1, 3};
    ask_choice(script, "holds");
}

static void pose_size(Script *script, const Round *round) {
    const int count = (int)rng_between(&script->rng, 4, round->row.count);
    round = script_round(script, &(Row){round->row.piles, count});
    if (!round)
        return;

    script_begin(script, round, PICTURE_GAME);
    script_trap(script, (1 << count) - 1, "plain_calls");
    script_trap(script, (int64_t)triangle_size(count) - count, "no_singles");
    ask_number(script, "size", (int64_t)triangle_size(count));
}

static void pose_unknown(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_NONE);
    ask_choice(script, "unknown");
}

const QuestionMaker QUIZ_MEMO[] = {
    {pose_contents, 5, NULL}, {pose_size, 7, NULL}, {pose_unknown, 2, NULL}, {0}};
