/* The table that keeps both players' totals. */
#include "learn/lessons/lessons.h"

void teach_pairs(Script *script, const Match *scene) {
    Step *step = &script->step;
    const int piles = scene->row.count;
    const Sheet *sheet = script_sheet(script, scene, METHOD_PAIRS);
    if (!sheet)
        return;

    fill_begin(script, scene, sheet, 0);
    script_mark(script, CODE_PAIRS, "(x,0)");
    script_say(script, "intro");

    step->table.filled = piles;
    script_say(script, "diagonal");

    for (int place = piles; place < sheet->count; place++) {
        if (!fill_is_told(script, place))
            continue;
        fill_cell(script, place);
        step->starts_section = step->span.i == 0;
        script_mark_line(script,
                         table_best(&scene->table, step->span) == END_LEFT ? "left " : "right ");
        script_say(script, place == piles ? "length" : "cell");
    }

    step->table.shows_sources = false;
    script_set(script, "second_operand", OPERAND(sheet->cells[0][piles - 1].other));
    script_say(script, "margin");

    fill_slip(script, scene, CODE_WRONG_HALF, script->example, "slip");

    fill_begin(script, scene, sheet, sheet->count);
}

static void pose_cell(Script *script, const Match *scene) {
    if (ask_begin_corner(script, scene, METHOD_PAIRS))
        ask_corner(script, ASKS_CELL);
}

static void pose_base_case(Script *script, const Match *scene) {
    script_begin(script, scene, PICTURE_INTERVAL);
    script->step.span = (Span){1, 1};
    ask_choice(script, "base");
}

static void pose_margin(Script *script, const Match *scene) {
    const Sheet *sheet = script_sheet(script, scene, METHOD_PAIRS);
    if (!sheet)
        return;
    fill_begin(script, scene, sheet, sheet->count);
    script->step.span = (Span){0, -1};
    ask_number(script, "margin", match_par(scene, SEAT_FIRST));
}

const Poser QUIZ_PAIRS[] = {
    {pose_cell, 4, ask_ends_differ}, {pose_base_case, 3, NULL}, {pose_margin, 3, NULL}, {0}};
