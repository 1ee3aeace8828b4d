/* The table that looks a move and its reply ahead, and keeps the first player's total. */
#include "learn/lessons/fill.h"
#include "learn/lessons/lessons.h"

/* Lines of CODE_TWO_PLY and CODE_MAX_MAX. */
enum { LINE_LEFT = 3, LINE_RIGHT = 4, LINE_MAX = 5 };

/* The cells of one or two piles, which read no others and are written first. */
static int count_base_cells(const Sheet *sheet) {
    int count = 0;
    while (count < sheet->count && span_length(sheet->order[count]) <= 2)
        count++;
    return count;
}

void teach_two_ply(Script *script, const Match *scene) {
    Step *step = &script->step;
    const Sheet *sheet = script_sheet(script, scene, METHOD_TWO_PLY);
    if (!sheet)
        return;

    fill_begin(script, scene, sheet, 0);
    script_mark(script, CODE_TWO_PLY, LINE_MAX);
    script_say(script, "intro");

    const int base_cells = count_base_cells(sheet);
    step->table.filled = base_cells;
    script_say(script, "base");

    for (int place = base_cells; place < sheet->count; place++) {
        fill_cell(script, place);
        step->starts_section = step->span.i == 0;
        step->line = table_best(&scene->table, step->span) == END_LEFT ? LINE_LEFT : LINE_RIGHT;
        script_say(script, place == base_cells ? "length" : "cell");
    }

    fill_cell(script, sheet->count - 1);
    script_say(script, "why_min");

    fill_slip(script, scene, VIEW_TWO_PLY, "5 3 4 5", CODE_MAX_MAX, LINE_LEFT);
    script_say(script, "passes");

    fill_begin(script, scene, sheet, sheet->count);
}
