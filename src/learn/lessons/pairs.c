/* The table that keeps both players' totals. */
#include "learn/lessons/fill.h"
#include "learn/lessons/lessons.h"

/* Lines of CODE_PAIRS. */
enum { LINE_DIAGONAL = 0, LINE_LEFT = 2, LINE_RIGHT = 3 };

void teach_pairs(Script *script, const Match *scene) {
    Step *step = &script->step;
    const int piles = scene->row.count;
    const Sheet *sheet = script_sheet(script, scene, METHOD_PAIRS);
    if (!sheet)
        return;

    fill_begin(script, scene, sheet, 0);
    script_mark(script, CODE_PAIRS, LINE_DIAGONAL);
    script_say(script, "intro");

    step->table.filled = piles;
    script_say(script, "diagonal");

    for (int place = piles; place < sheet->count; place++) {
        fill_cell(script, place);
        step->starts_section = step->span.i == 0;
        step->line = table_best(&scene->table, step->span) == END_LEFT ? LINE_LEFT : LINE_RIGHT;
        script_say(script, place == piles ? "length" : "cell");
    }

    step->table.shows_sources = false;
    script_set(script, "second_operand", OPERAND(sheet->cells[0][piles - 1].other));
    script_say(script, "margin");

    fill_slip(script, scene, VIEW_PAIRS, script->example, CODE_WRONG_HALF, 0);

    fill_begin(script, scene, sheet, sheet->count);
}
