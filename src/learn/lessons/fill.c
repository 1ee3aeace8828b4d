#include "learn/lessons/fill.h"

#include "learn/slips.h"

void fill_begin(Script *script, const Match *scene, const Sheet *sheet, int filled) {
    Step *step = &script->step;

    script_begin(script, scene, PICTURE_TABLE);
    step->table = (TablePicture){.sheet = sheet, .filled = filled};
    step->view = sheet->view;
    if (filled < sheet->count)
        step->span = (Span){0, -1};
}

void fill_cell(Script *script, int place) {
    Step *step = &script->step;

    step->span = step->table.sheet->order[place];
    step->shows_work = true;
    step->table.filled = place + 1;
    step->table.shows_sources = true;
}

/* NULL when memory runs out, here or in making `scene`. */
static const Sheet *slipped_sheet(Script *script, const Match *scene, View view) {
    if (!scene)
        return NULL;

    Sheet *sheet = script_blank_sheet(script);
    if (sheet)
        slip_fill(sheet, &scene->row, view);
    return sheet;
}

static int64_t corner_of(const Sheet *sheet, const Match *scene) {
    return sheet->cells[0][scene->row.count - 1].value;
}

void fill_slip(Script *script, const Match *scene, View view, const char *example, Code code,
               int line) {
    const Sheet *sheet = slipped_sheet(script, scene, view);
    if (!sheet)
        return;

    const int64_t answer = view_cell(&scene->table, view, row_span(&scene->row)).value;
    const bool right_by_luck = corner_of(sheet, scene) == answer;
    if (right_by_luck) {
        scene = script_example(script, example);
        sheet = slipped_sheet(script, scene, view);
        if (!sheet)
            return;
    }

    fill_begin(script, scene, sheet, sheet->count);
    script->step.table.marks_errors = true;
    script_mark(script, code, line);
    script_set_number(script, "slip", corner_of(sheet, scene));
    script_say(script, "slip");
}
