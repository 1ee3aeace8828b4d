/* The table kept in one array, each row written over the one below. */
#include "learn/lessons/lessons.h"

void teach_rolling(Script *script, const Round *round) {
    Step *step = &script->step;
    const TableTrace *trace = script_trace(script, round, METHOD_ROLLING);
    if (!trace)
        return;

    fill_begin(script, round, trace, 0);
    step->picture = PICTURE_ROLLING;
    script_mark(script, CODE_ROLLING, "d = ");
    script_say(script, "intro");

    for (int place = 0; place < trace->count; place++) {
        if (!fill_is_told(script, place))
            continue;
        fill_cell(script, place);

        const bool opens_row = span_length(step->span) == 1;
        step->starts_section = opens_row || script->skips;
        script_mark_line(script, opens_row ? "d[i]" : "max(");
        script_say(script, opens_row ? "row" : "cell");
    }

    step->table.shows_sources = false;
    script_mark_line(script, "margin");
    script_say(script, "done");
}

static void pose_slot(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_INTERVAL);
    script->step.span = (Span){1, 3};
    ask_choice(script, "slot");
}

static void pose_cell(Script *script, const Round *round) {
    if (!ask_begin_corner(script, round, METHOD_ROLLING))
        return;
    script->step.picture = PICTURE_ROLLING;
    ask_corner(script, QUESTION_CELL);
}

static void pose_loss(Script *script, const Round *round) {
    script_begin(script, round, PICTURE_NONE);
    ask_choice(script, "loss");
}

const QuestionMaker QUIZ_ROLLING[] = {
    {pose_slot, 5, NULL}, {pose_cell, 4, ask_ends_differ}, {pose_loss, 2, NULL}, {0}};
