/* The table lesson: it fills the table of margins in two orders that work, and then shows two
 * likely mistakes, an order that reads empty cells and the same pile in both branches. It ends with
 * two other problems of the same pattern. */
#include "learn/lessons/common.h"

static const char *const MISTAKE_EXAMPLE = "1 5 2";
static const char *const ORDER_EXAMPLE = "3 9 1 2";

/* The name of the sentence that suits a cell. */
static const char *sentence_for(const Table *table, Span span) {
    const End best = table_best(table, span);
    const int64_t taken = row_end(&table->row, span, best);
    const int64_t passed = row_end(&table->row, span, end_other(best));

    if (table_margin(table, span) < 0)
        return "behind";
    if (is_tie(table, span))
        return "tie";
    if (taken == passed)
        return "level";
    return taken > passed ? "larger" : "smaller";
}

static void fill_by_length(Script *script, const Round *round, const TableTrace *trace) {
    Step *step = &script->step;
    const int piles = round->row.count;

    fill_begin(script, round, trace, 0);
    script_show_code(script, CODE_BY_LENGTH, "for size");
    script_say(script, "intro");

    step->table.filled = piles;
    script_mark_line(script, "D[i][i]");
    step->starts_section = true;
    script_say(script, "diagonal");

    script_mark_line(script, "max(");
    for (int place = piles; place < trace->count; place++) {
        const bool is_like_the_rest = script->is_lecture && trace->order[place].i > 0;
        if (is_like_the_rest || !fill_cell_or_skip(script, place)) {
            script->has_skipped = true;
            continue;
        }
        step->starts_section = step->span.i == 0 || script->has_skipped;

        if (place == trace->count - 1) {
            script_ask(script, QUESTION_CELL, "ask");
            script_say(script, "corner");
        } else {
            script_say(script, place == piles ? "length" : sentence_for(&round->table, step->span));
        }
    }
}

/* A step for each row of the table but the bottom one, which is a single cell. */
static void fill_by_rows(Script *script, const Round *round) {
    Step *step = &script->step;
    const TableTrace *trace = script_trace(script, round, METHOD_ROLLING);
    fill_begin(script, round, trace, 0);
    script_show_code(script, CODE_BY_ROWS, "reversed");

    for (int place = 1; place < trace->count; place++) {
        const bool ends_row = trace->order[place].j == round->row.count - 1;
        const bool is_like_the_rest =
            trace->order[place].i > 0 && trace->order[place].i < round->row.count - 4;
        if (!ends_row || is_like_the_rest)
            continue;

        fill_cell(script, place);
        step->shows_work = false;
        script_say(script, step->starts_section ? "by_rows" : "next_row");
    }
}

/* Fills the diagonal and then the top row, until a cell needs one that is still empty. */
static void fill_from_top(Script *script, const Round *round) {
    const bool any_order_works = round->row.count < 3;
    if (any_order_works)
        round = script_example(script, MISTAKE_EXAMPLE);

    /* Up to D[0][1] this is the usual order. The next cell, D[0][2], needs D[1][2]. */
    fill_begin(script, round, script_trace(script, round, METHOD_TABLE), round->row.count + 1);
    script->step.span = (Span){0, 2};
    script->step.table.shows_sources = true;
    script_show_code(script, CODE_FROM_TOP, "✗");
    script_say(script, "wrong_order");
    fill_wrongly(script, round, CODE_FROM_TOP, ORDER_EXAMPLE, "wrong_answer");
}

static void teach(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_TABLE);
    fill_by_length(script, round, trace);
    if (!script->is_lecture)
        fill_by_rows(script, round);
    fill_from_top(script, round);
    fill_wrongly(script, round, CODE_SAME_PILE, MISTAKE_EXAMPLE, "slip");

    script_begin(script, script->lesson->steps[script->lesson->count - 1].round, PICTURE_PROBLEMS);
    script->step.hides_motto = true;
    script_say(script, "other_problems");

    fill_begin(script, round, trace, trace->count);
    script_show_code(script, CODE_BY_LENGTH, "for size");
}

/* ---- The quiz ---- */

static void quiz_order(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_TABLE);
    fill_begin(script, round, trace, round->row.count);
    const bool by_rows = rng_between(&script->rng, 0, 1); /* which a lecture skips */
    ask_choice(script, by_rows && !script->is_lecture ? "order" : "other_order");
}

static void quiz_base_case(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_TABLE);
    const int pile = (int)rng_between(&script->rng, 0, round->row.count - 1);
    fill_begin(script, round, trace, 0);
    script->step.span = (Span){pile, pile};
    script->step.question.answer = round->row.piles[pile];
    script_trap(script, 0, "zero_base");
    script_ask(script, QUESTION_NUMBER, "ask_base");
    script->step.table.filled = round->row.count;
    script_say(script, "told_base");
}

static void quiz_whole_table(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_TABLE);
    for (int place = round->row.count; place < trace->count; place++) {
        fill_begin(script, round, trace, place);
        ask_next_cell(script, QUESTION_CELL,
                      place == round->row.count ? "ask_fill" : "ask_fill_next");
    }
}

const QuestionMaker QUIZ_CELLS[LESSON_QUESTIONS] = {
    {.piles = 4, .suits = greedy_fails, .corner = QUESTION_END, .method = METHOD_TABLE},
    {.piles = 5, .corner = QUESTION_SOURCES, .method = METHOD_TABLE},
    {.piles = 5, .suits = ends_differ, .corner = QUESTION_CELL, .method = METHOD_TABLE},
};

const LessonPlan LESSON_TABLE = {
    .teach = teach,
    .example = "3 9 1 2 7 4",
    .is_core = true,
    .quiz = {{.piles = 4, .make = quiz_order},
             {.piles = 4, .make = quiz_base_case},
             {.piles = 5, .corner = QUESTION_SOURCES, .method = METHOD_TABLE},
             {.piles = 4, .suits = greedy_fails, .make = quiz_whole_table}},
};
