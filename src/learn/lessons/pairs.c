/* The table that keeps both players' totals. */
#include "learn/lessons/lessons.h"

void teach_pairs(Script *script, const Round *round) {
    Step *step = &script->step;
    const int piles = round->row.count;
    const TableTrace *trace = script_trace(script, round, METHOD_PAIRS);
    if (!trace)
        return;

    fill_begin(script, round, trace, 0);
    script_mark(script, CODE_PAIRS, "(x,0)");
    script_say(script, "intro");

    step->table.filled = piles;
    script_say(script, "diagonal");

    for (int place = piles; place < trace->count; place++) {
        if (!fill_is_told(script, place))
            continue;
        fill_cell(script, place);
        step->starts_section = step->span.i == 0;
        script_mark_line(script,
                         table_best(&round->table, step->span) == END_LEFT ? "left " : "right ");
        script_say(script, place == piles ? "length" : "cell");
    }

    step->table.shows_sources = false;
    script_set(script, "second_operand", OPERAND(trace->cells[0][piles - 1].other));
    script_say(script, "margin");

    fill_slip(script, round, CODE_WRONG_HALF, script->example, "slip");

    fill_begin(script, round, trace, trace->count);
}

static void pose_cell(Script *script, const Round *round) {
    if (ask_begin_corner(script, round, METHOD_PAIRS))
        ask_corner(script, QUESTION_CELL);
}

static void pose_base_case(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_INTERVAL);
    script->step.span = (Span){1, 1};
    ask_choice(script, "base");
}

static void pose_margin(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_PAIRS);
    if (!trace)
        return;
    fill_begin(script, round, trace, trace->count);
    script->step.span = (Span){0, -1};
    ask_number(script, "margin", round_best_margin(round, SEAT_FIRST));
}

const QuestionMaker QUIZ_PAIRS[] = {
    {pose_cell, 4, ask_ends_differ}, {pose_base_case, 3, NULL}, {pose_margin, 3, NULL}, {0}};
