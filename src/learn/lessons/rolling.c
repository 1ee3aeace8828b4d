/* The table kept in one array, each row written over the one below. */
#include "learn/lessons/fill.h"
#include "learn/lessons/lessons.h"

/* Lines of CODE_ROLLING. */
enum { LINE_ROWS = 0, LINE_DIAGONAL = 1, LINE_MAX = 5, LINE_RETURN = 6 };

void teach_rolling(Script *script, const Match *scene) {
    Step *step = &script->step;
    const Sheet *sheet = script_sheet(script, scene, METHOD_ROLLING);
    if (!sheet)
        return;

    fill_begin(script, scene, sheet, 0);
    step->picture = PICTURE_ROLLING;
    script_mark(script, CODE_ROLLING, LINE_ROWS);
    script_say(script, "intro");

    for (int place = 0; place < sheet->count; place++) {
        fill_cell(script, place);

        const bool opens_row = span_length(step->span) == 1;
        step->starts_section = opens_row;
        step->line = opens_row ? LINE_DIAGONAL : LINE_MAX;
        script_say(script, opens_row ? "row" : "cell");
    }

    step->table.shows_sources = false;
    step->line = LINE_RETURN;
    script_say(script, "done");
}
