#include "learn/lessons/lessons.h"

void teach_traceback(Script *script, const Match *scene) {
    const Row *row = &scene->row;
    Step *step = &script->step;
    script_begin(script, scene, PICTURE_WALK);
    script->failed |= !solve_table(&(Solution){.row = row, .moves = step->moves});
    script_mark(script, CODE_TRACEBACK, 0);
    script_say(script, "intro");
    for (; step->made < row->count; step->made++) {
        const End end = (End)step->moves[step->made];
        const bool last = span_length(step->span) == 1;
        const bool tie = table_loss(&scene->table, step->span, end_other(end)) == 0;
        script_set_move(script, row, step->span, end, step->made);
        step->starts_section = step->made % 2 == 0;
        if (step->made == 2 && !last) {
            step->asks = step->asks_end = true;
            step->line = 3;
            script_say(script, "ask");
        }
        step->shows_work = true;
        step->line = end == END_LEFT ? 1 : 2;
        script_say(script, last ? "last" : tie ? "tie" : end == END_LEFT ? "left" : "right");
        step->span = span_after(step->span, end);
    }
    step->line = 3;
    script_say(script, "end");
}
