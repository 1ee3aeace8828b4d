#include "learn/lessons/lessons.h"

void teach_two_ply(Script *script, const Match *scene) {
    const Sheet *sheet = script_sheet(script, scene, METHOD_TWO_PLY);
    if (!sheet)
        return;
    Step *step = &script->step;
    fill_begin(script, scene, sheet, 0);
    script_mark(script, CODE_TWO_PLY, 5);
    script_say(script, "intro");
    while (step->filled < sheet->count && span_length(sheet->order[step->filled]) <= 2)
        step->filled++;
    script_say(script, "base");
    for (int first = step->filled, place = first; place < sheet->count; place++) {
        fill_cell(script, place);
        step->starts_section = step->span.i == 0;
        step->line = table_best(&scene->table, step->span) == END_LEFT ? 3 : 4;
        script_say(script, place == first ? "length" : "cell");
    }
    fill_cell(script, sheet->count - 1);
    script_say(script, "why_min");
    fill_slip(script, scene, VIEW_TWO_PLY, "5 3 4 5", CODE_MAX_MAX, 3);
    script_say(script, "passes");
    fill_begin(script, scene, sheet, sheet->count);
}
