#include "learn/lessons/lessons.h"
#include "learn/slips.h"

void fill_begin(Script *script, const Match *scene, const Sheet *sheet, int filled) {
    script_begin(script, scene, PICTURE_TABLE);
    script->step.sheet = sheet;
    script->step.view = sheet->view;
    script->step.filled = filled;
    if (filled < sheet->count)
        script->step.span = (Span){0, -1};
}

void fill_cell(Script *script, int place) {
    Step *step = &script->step;
    step->span = step->sheet->order[place];
    step->filled = place + 1;
    step->shows_sources = step->shows_work = true;
}

static const Sheet *slip_on(Script *script, const Match *scene, View view) {
    Sheet *sheet = scene ? script_blank_sheet(script) : NULL;
    if (sheet)
        slip_fill(sheet, &scene->row, view);
    return sheet;
}

static int64_t corner_of(const Sheet *sheet, const Match *scene) {
    return sheet->cells[0][scene->row.count - 1].value;
}

void fill_slip(Script *script, const Match *scene, View view, const char *example, Code code,
               int line) {
    const Sheet *sheet = slip_on(script, scene, view);
    if (sheet &&
        corner_of(sheet, scene) == view_cell(&scene->table, view, row_span(&scene->row)).value) {
        scene = script_example(script, example);
        sheet = slip_on(script, scene, view);
    }
    if (!sheet)
        return;
    fill_begin(script, scene, sheet, sheet->count);
    script->step.marks_errors = true;
    script_mark(script, code, line);
    script_set_number(script, "slip", corner_of(sheet, scene));
    script_say(script, "slip");
}
