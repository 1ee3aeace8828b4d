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

bool fill_is_told(Script *script, int place) {
    enum { MOST_IN_FULL = 6, FIRST_FEW = 3 };
    const Sheet *sheet = script->step.table.sheet;
    const int count = script->step.scene->row.count;
    const Span span = sheet->order[place];
    const bool is_early = script->step.picture == PICTURE_ROLLING
                              ? span.i >= count - FIRST_FEW
                              : span.i < FIRST_FEW && span_length(span) <= FIRST_FEW;
    const bool is_told = count <= MOST_IN_FULL || is_early || span.j == count - 1;
    script->skips |= !is_told;
    return is_told;
}

/* NULL when memory runs out, here or in making `scene`. */
static const Sheet *slipped_sheet(Script *script, const Match *scene, Code code) {
    Sheet *sheet = scene ? script_blank_sheet(script) : NULL;
    if (sheet)
        slip_fill(sheet, &scene->row, code);
    return sheet;
}

static int64_t corner_of(const Sheet *sheet, const Match *scene) {
    return sheet->cells[0][scene->row.count - 1].value;
}

void fill_slip(Script *script, const Match *scene, Code code, const char *example,
               const char *name) {
    const Sheet *sheet = slipped_sheet(script, scene, code);
    if (!sheet)
        return;

    const int64_t answer = view_cell(&scene->table, sheet->view, row_span(&scene->row)).value;
    const bool right_by_luck = corner_of(sheet, scene) == answer;
    if (right_by_luck) {
        scene = script_example(script, example);
        sheet = slipped_sheet(script, scene, code);
        if (!sheet)
            return;
    }

    fill_begin(script, scene, sheet, sheet->count);
    script->step.table.marks_errors = true;
    script_mark(script, code, "✗");
    script_set_number(script, "slip", corner_of(sheet, scene));
    script_say(script, name);
}
