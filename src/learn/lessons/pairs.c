#include "learn/lessons/lessons.h"

void teach_pairs(Script *script, const Match *scene) {
    const Sheet *sheet = script_sheet(script, scene, METHOD_PAIRS);
    if (!sheet)
        return;
    Step *step = &script->step;
    fill_begin(script, scene, sheet, 0);
    script_mark(script, CODE_PAIRS, 0);
    script_say(script, "intro");
    step->filled = scene->row.count;
    script_say(script, "diagonal");
    for (int place = scene->row.count; place < sheet->count; place++) {
        fill_cell(script, place);
        step->starts_section = step->span.i == 0;
        step->line = table_best(&scene->table, step->span) == END_LEFT ? 2 : 3;
        script_say(script, place == scene->row.count ? "length" : "cell");
    }
    step->shows_sources = false;
    script_set(script, "second_operand", OPERAND(sheet->cells[0][scene->row.count - 1].other));
    script_say(script, "margin");
    fill_slip(script, scene, VIEW_PAIRS, script->example, CODE_WRONG_HALF, 0);
    fill_begin(script, scene, sheet, sheet->count);
}
