#include "learn/lessons/sibling.h"

#include <string.h>

#include "learn/lessons/fill.h"

/* Of a long table, only so many cells are told from each end of its filling. */
enum { TOLD_FIRST = 7, TOLD_LAST = 5 };

void sibling_begin(Script *script, const Match *scene, const char *moves) {
    Step *step = &script->step;
    script_begin(script, scene, PICTURE_GAME);
    step->hides_motto = true;
    memcpy(step->game.moves, moves, strlen(moves) + 1);
    step->game.made = line_count_moves(moves);
    step->span = position_after(scene, moves, step->game.made).state.span;
}

/* The true table, with the fewest piles left first. */
static const Sheet *full_sheet(Script *script, const Match *scene) {
    const Table *table = &scene->table;
    const int count = scene->row.count;
    Sheet *sheet = script_blank_sheet(script);

    for (int left = 1; sheet && left <= count; left++) {
        for (int line = 0; line < view_count_lines(table); line++) {
            const Span cell = {line,
                               variant_takes_ends(table->variant) ? line + left - 1 : count - left};
            if (view_has_cell(table, cell))
                sheet_write(sheet, cell, view_cell(table, VIEW_MARGIN, cell).value, 0);
        }
    }
    return sheet;
}

static void ask_last_cell(Script *script) {
    Step *step = &script->step;
    const Table *table = &step->scene->table;
    const State start = outlook_start(table);
    fill_cell(script, step->table.sheet->count - 1);
    step->shows_work = false;

    const Move greedy = strategy_choose(STRATEGY_GREEDY, NULL, &start, 0);
    step->question.answer = outlook_margin(table, &start);
    script_trap(script, outlook_value(table, &start, greedy), "most_points");
    script_trap(script, state_play(&start, outlook_best(table, &start)).points, "only_points");
    script_ask(script, ASKS_NUMBER, "ask_start");

    step->shows_work = true;
    script_say(script, "told_start");
}

static const char *remark_on(const Table *table, Span cell) {
    const State state = view_state(table, cell);
    if (!outlook_has_choice(table, &state))
        return "cell_forced";
    const Move greedy = strategy_choose(STRATEGY_GREEDY, NULL, &state, 0);
    return outlook_loss(table, &state, greedy) > 0 ? "cell_patient" : "cell_best";
}

void sibling_fill(Script *script, const Match *scene, Code code) {
    const Sheet *sheet = full_sheet(script, scene);
    if (!sheet)
        return;

    const int base_cells = variant_takes_ends(match_variant(scene)) ? scene->row.count : 0;
    fill_begin(script, scene, sheet, base_cells);
    script_mark(script, code, "D = ");
    script_say(script, "base");

    script_mark_line(script, "= max(");
    for (int place = base_cells; place < sheet->count - 1; place++) {
        const bool is_told = place < base_cells + TOLD_FIRST || place >= sheet->count - TOLD_LAST;
        script->skips |= !is_told;
        if (!is_told)
            continue;
        fill_cell(script, place);
        script_say(script, remark_on(&scene->table, script->step.span));
    }
    ask_last_cell(script);
}

bool sibling_goes_wrong(const Match *scene, Mishaps mishaps) {
    return mishaps_solve(match_variant(scene), &scene->row, mishaps, NULL) !=
           match_fair_price(scene);
}

void sibling_show_mishap(Script *script, const Match *scene, Mishaps mishaps, const char *example,
                         const char *name) {
    if (!sibling_goes_wrong(scene, mishaps))
        scene = script_example(script, example);
    Sheet *sheet = scene ? script_blank_sheet(script) : NULL;
    if (!sheet)
        return;

    script_set_number(script, "slip",
                      mishaps_solve(match_variant(scene), &scene->row, mishaps, sheet));
    fill_begin(script, scene, sheet, sheet->count);
    script->step.span = view_start(&scene->table);
    script->step.table.marks_errors = script->step.hides_motto = true;
    script_say(script, name);
}

void sibling_pose_cell(Script *script, const Match *scene) {
    const Sheet *sheet = full_sheet(script, scene);
    if (!sheet)
        return;
    fill_begin(script, scene, sheet, sheet->count - 1);
    ask_last_cell(script);
}
