/* The rolling lesson: the table kept in one array, each row written over the one below. */
#include "learn/lessons/common.h"

static void teach(Script *script, const Round *round) {
    Step *step = &script->step;
    const TableTrace *trace = script_trace(script, round, METHOD_ROLLING);
    fill_begin(script, round, trace, 0);
    step->picture = PICTURE_ROLLING;
    script_show_code(script, CODE_ROLLING, "d = ");
    script_say(script, "intro");

    for (int place = 0; place < trace->count; place++) {
        if (!fill_cell_or_skip(script, place))
            continue;

        const bool opens_row = span_length(step->span) == 1;
        step->starts_section = opens_row || script->has_skipped;
        script_mark_line(script, opens_row ? "d[i]" : "max(");
        script_say(script, opens_row ? "row" : "cell");
    }

    step->table.shows_sources = false;
    script_mark_line(script, "margin");
    script_say(script, "done");
}

const LessonPlan LESSON_ROLLING = {
    .teach = teach,
    .example = "3 9 1 2 7",
    .quiz = {{.piles = 5, .choice = "slot", .picture = PICTURE_INTERVAL, .span = {1, 3}},
             {.piles = 4, .suits = ends_differ, .corner = QUESTION_CELL, .method = METHOD_ROLLING},
             {.piles = 2, .choice = "loss"}},
};
