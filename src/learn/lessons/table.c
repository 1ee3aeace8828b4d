#include "learn/lessons/lessons.h"
#include "learn/slips.h"

static const char *const SLIP_EXAMPLE = "1 5 2";

static const char *remark_on(const Table *table, Span span) {
    const End best = table_best(table, span);
    const int64_t taken = row_end(&table->row, span, best);
    const int64_t passed = row_end(&table->row, span, end_other(best));
    if (table_margin(table, span) < 0)
        return "behind";
    if (table_loss(table, span, end_other(best)) == 0)
        return "tie";
    return taken > passed ? "larger" : taken < passed ? "smaller" : "level";
}

static void fill_by_length(Script *script, const Match *scene, const Sheet *sheet) {
    Step *step = &script->step;
    fill_begin(script, scene, sheet, 0);
    script_mark(script, CODE_BY_LENGTH, 1);
    script_say(script, "intro");
    step->filled = scene->row.count;
    step->line = 0;
    step->starts_section = true;
    script_say(script, "diagonal");
    step->line = 6;
    for (int place = scene->row.count; place < sheet->count; place++) {
        const bool last = place == sheet->count - 1;
        fill_cell(script, place);
        step->starts_section = step->span.i == 0;
        if (last) {
            step->shows_work = false;
            step->asks = step->asks_end = true;
            script_say(script, "ask");
            fill_cell(script, place);
        }
        const bool opens = place == scene->row.count;
        script_say(script, last    ? "corner"
                           : opens ? "length"
                                   : remark_on(&scene->table, step->span));
    }
}

static void fill_by_rows(Script *script, const Match *scene) {
    const Sheet *sheet = script_sheet(script, scene, METHOD_ROLLING);
    if (!sheet)
        return;
    fill_begin(script, scene, sheet, 0);
    script_mark(script, CODE_BY_ROWS, 0);
    for (int place = 1; place < sheet->count; place++) {
        if (sheet->order[place].j < scene->row.count - 1)
            continue;
        fill_cell(script, place);
        script->step.shows_work = false;
        script_say(script, script->step.starts_section ? "by_rows" : "next_row");
    }
}

static void fill_from_top(Script *script, const Match *scene) {
    if (scene->row.count < 3)
        scene = script_example(script, SLIP_EXAMPLE);
    Sheet *sheet = scene ? script_blank_sheet(script) : NULL;
    if (!sheet)
        return;
    const Span stuck = slip_fill_from_top(sheet, &scene->table);
    fill_begin(script, scene, sheet, sheet->count);
    script->step.span = stuck;
    script->step.shows_sources = true;
    script_mark(script, CODE_FROM_TOP, 1);
    script_say(script, "wrong_order");
}

void teach_table(Script *script, const Match *scene) {
    const Sheet *sheet = script_sheet(script, scene, METHOD_TABLE);
    if (!sheet)
        return;
    fill_by_length(script, scene, sheet);
    if (script->lecture)
        return;
    fill_by_rows(script, scene);
    fill_from_top(script, scene);
    fill_slip(script, scene, VIEW_MARGIN, SLIP_EXAMPLE, CODE_SAME_PILE, 5);
    fill_begin(script, scene, sheet, sheet->count);
    script_mark(script, CODE_BY_LENGTH, 1);
}
