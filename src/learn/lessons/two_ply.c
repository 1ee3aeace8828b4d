/* The two-ply lesson: a table that looks a move and its reply ahead and keeps the first player's
 * total, and the likely mistake of writing max for the opponent's min. */
#include "learn/lessons/common.h"

static void teach(Script *script, const Round *round) {
    Step *step = &script->step;
    const TableTrace *trace = script_trace(script, round, METHOD_TWO_PLY);
    fill_begin(script, round, trace, 0);
    script_show_code(script, CODE_TWO_PLY, "def");
    script_say(script, "intro");

    /* They read no others: the single piles of an odd row, or the pairs of an even one. */
    const int base_cells = round->row.count % 2 ? round->row.count : round->row.count - 1;
    step->table.filled = base_cells;
    script_mark_line(script, "max(p[i]");
    script_say(script, "base");
    fill_with_better_ends(script, base_cells);

    fill_cell(script, trace->count - 1);
    script_say(script, "why_min");

    fill_wrongly(script, round, CODE_MAX_MAX, "5 3 4 5", "slip");
    script_say(script, "passes");

    fill_begin(script, round, trace, trace->count);
}

const LessonPlan LESSON_TWO_PLY = {
    .teach = teach,
    .example = "3 9 1 2 7 5",
    .quiz = {{.piles = 4, .choice = "reply", .picture = PICTURE_GAME},
             {.piles = 6, .corner = QUESTION_SOURCES, .method = METHOD_TWO_PLY},
             {.piles = 4, .suits = ends_differ, .corner = QUESTION_CELL, .method = METHOD_TWO_PLY}},
};
