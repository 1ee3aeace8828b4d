#include "learn/lessons/lessons.h"

void teach_rolling(Script *script, const Match *scene) {
    const Sheet *sheet = script_sheet(script, scene, METHOD_ROLLING);
    if (!sheet)
        return;
    Step *step = &script->step;
    fill_begin(script, scene, sheet, 0);
    step->picture = PICTURE_ROLLING;
    script_mark(script, CODE_ROLLING, 0);
    script_say(script, "intro");
    for (int place = 0; place < sheet->count; place++) {
        fill_cell(script, place);
        const bool opens_row = span_length(step->span) == 1;
        step->starts_section = opens_row;
        step->line = opens_row ? 1 : 5;
        script_say(script, opens_row ? "row" : "cell");
    }
    step->shows_sources = false;
    step->line = 6;
    script_say(script, "done");
}
