/* The table that looks a move and its reply ahead, and keeps the first player's total. */
#include "learn/lessons/lessons.h"

/* The cells of one or two piles, which read no others and are written first. */
static int count_base_cells(const TableTrace *trace) {
    int count = 0;
    while (count < trace->count && span_length(trace->order[count]) <= 2)
        count++;
    return count;
}

void teach_two_ply(Script *script, const Round *round) {
    Step *step = &script->step;
    const TableTrace *trace = script_trace(script, round, METHOD_TWO_PLY);
    if (!trace)
        return;

    fill_begin(script, round, trace, 0);
    script_mark(script, CODE_TWO_PLY, "def");
    script_say(script, "intro");

    const int base_cells = count_base_cells(trace);
    step->table.filled = base_cells;
    script_mark_line(script, "max(p[i]");
    script_say(script, "base");

    for (int place = base_cells; place < trace->count; place++) {
        if (!fill_is_told(script, place))
            continue;
        fill_cell(script, place);
        step->starts_section = step->span.i == 0;
        script_mark_line(script,
                         table_best(&round->table, step->span) == END_LEFT ? "left " : "right ");
        script_say(script, place == base_cells ? "length" : "cell");
    }

    fill_cell(script, trace->count - 1);
    script_say(script, "why_min");

    fill_slip(script, round, CODE_MAX_MAX, "5 3 4 5", "slip");
    script_say(script, "passes");

    fill_begin(script, round, trace, trace->count);
}

static void pose_reply(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_GAME);
    ask_choice(script, "reply");
}

static void pose_sources(Script *script, const Round *round) {
    if (ask_begin_corner(script, round, METHOD_TWO_PLY))
        ask_corner(script, QUESTION_SOURCES);
}

static void pose_cell(Script *script, const Round *round) {
    if (ask_begin_corner(script, round, METHOD_TWO_PLY))
        ask_corner(script, QUESTION_CELL);
}

const QuestionMaker QUIZ_TWO_PLY[] = {
    {pose_reply, 4, NULL}, {pose_sources, 6, NULL}, {pose_cell, 4, ask_ends_differ}, {0}};
