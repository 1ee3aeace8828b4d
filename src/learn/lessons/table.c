/* Filling the table of margins: two orders that work, one that does not, and a common slip. */
#include "learn/lessons/fill.h"
#include "learn/lessons/lessons.h"
#include "learn/slips.h"

/* Lines of CODE_BY_LENGTH. CODE_FROM_TOP and CODE_SAME_PILE each go wrong on one of them. */
enum { LINE_DIAGONAL = 0, LINE_OUTER_LOOP = 1, LINE_RIGHT = 5, LINE_MAX = 6 };

static const char *const SLIP_EXAMPLE = "1 5 2";

/* The name of the sentence that suits a cell. */
static const char *remark_on(const Table *table, Span span) {
    const End best = table_best(table, span);
    const int64_t taken = row_end(&table->row, span, best);
    const int64_t passed = row_end(&table->row, span, end_other(best));

    if (table_margin(table, span) < 0)
        return "behind";
    if (table_loss(table, span, end_other(best)) == 0)
        return "tie";
    if (taken > passed)
        return "larger";
    if (taken < passed)
        return "smaller";
    return "level";
}

/* Asks about the step's cell before showing its arithmetic. */
static void ask_corner(Script *script) {
    Step *step = &script->step;

    step->shows_work = false;
    step->asks = true;
    step->asks_end = true;
    script_say(script, "ask");

    step->shows_work = true;
    script_say(script, "corner");
}

static void fill_by_length(Script *script, const Match *scene, const Sheet *sheet) {
    Step *step = &script->step;
    const int piles = scene->row.count;

    fill_begin(script, scene, sheet, 0);
    script_mark(script, CODE_BY_LENGTH, LINE_OUTER_LOOP);
    script_say(script, "intro");

    step->table.filled = piles;
    step->line = LINE_DIAGONAL;
    step->starts_section = true;
    script_say(script, "diagonal");

    step->line = LINE_MAX;
    for (int place = piles; place < sheet->count; place++) {
        fill_cell(script, place);
        step->starts_section = step->span.i == 0;

        if (place == sheet->count - 1)
            ask_corner(script);
        else if (place == piles)
            script_say(script, "length");
        else
            script_say(script, remark_on(&scene->table, step->span));
    }
}

/* A step for each row of the table but the bottom one, which is a single cell. */
static void fill_by_rows(Script *script, const Match *scene) {
    Step *step = &script->step;
    const Sheet *sheet = script_sheet(script, scene, METHOD_ROLLING);
    if (!sheet)
        return;

    fill_begin(script, scene, sheet, 0);
    script_mark(script, CODE_BY_ROWS, 0);

    for (int place = 1; place < sheet->count; place++) {
        const bool ends_row = sheet->order[place].j == scene->row.count - 1;
        if (!ends_row)
            continue;

        fill_cell(script, place);
        step->shows_work = false;
        script_say(script, step->starts_section ? "by_rows" : "next_row");
    }
}

static void fill_from_top(Script *script, const Match *scene) {
    const bool any_order_works = scene->row.count < 3;
    if (any_order_works)
        scene = script_example(script, SLIP_EXAMPLE);
    if (!scene)
        return;

    Sheet *sheet = script_blank_sheet(script);
    if (!sheet)
        return;
    const Span stuck = slip_fill_from_top(sheet, &scene->table);

    fill_begin(script, scene, sheet, sheet->count);
    script->step.span = stuck;
    script->step.table.shows_sources = true;
    script_mark(script, CODE_FROM_TOP, LINE_OUTER_LOOP);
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
    fill_slip(script, scene, VIEW_MARGIN, SLIP_EXAMPLE, CODE_SAME_PILE, LINE_RIGHT);

    fill_begin(script, scene, sheet, sheet->count);
    script_mark(script, CODE_BY_LENGTH, LINE_OUTER_LOOP);
}
