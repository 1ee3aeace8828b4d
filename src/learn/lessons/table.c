/* Filling the table of margins: two orders that work, one that does not, and a common slip. */
#include "learn/lessons/lessons.h"
#include "learn/wrong_solvers.h"

static const char *const SLIP_EXAMPLE = "1 5 2";
static const char *const ORDER_EXAMPLE = "3 9 1 2";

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
static void ask_margin(Script *script) {
    Step *step = &script->step;

    step->shows_work = false;
    script_ask(script, QUESTION_CELL, "ask");

    step->shows_work = true;
    script_say(script, "corner");
}

static void fill_by_length(Script *script, const Round *round, const TableTrace *trace) {
    Step *step = &script->step;
    const int piles = round->row.count;

    fill_begin(script, round, trace, 0);
    script_mark(script, CODE_BY_LENGTH, "for size");
    script_say(script, "intro");

    step->table.filled = piles;
    script_mark_line(script, "D[i][i]");
    step->starts_section = true;
    script_say(script, "diagonal");

    script_mark_line(script, "max(");
    for (int place = piles; place < trace->count; place++) {
        if (!fill_is_told(script, place))
            continue;
        fill_cell(script, place);
        step->starts_section = step->span.i == 0 || script->skips;

        if (place == trace->count - 1)
            ask_margin(script);
        else if (place == piles)
            script_say(script, "length");
        else
            script_say(script, remark_on(&round->table, step->span));
    }
}

/* A step for each row of the table but the bottom one, which is a single cell. */
static void fill_by_rows(Script *script, const Round *round) {
    Step *step = &script->step;
    const TableTrace *trace = script_trace(script, round, METHOD_ROLLING);
    if (!trace)
        return;

    fill_begin(script, round, trace, 0);
    script_mark(script, CODE_BY_ROWS, "reversed");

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

static void fill_from_top(Script *script, const Round *round) {
    const bool any_order_works = round->row.count < 3;
    if (any_order_works)
        round = script_example(script, SLIP_EXAMPLE);
    if (!round)
        return;

    TableTrace *trace = script_blank_trace(script);
    if (!trace)
        return;
    const Span stuck = wrong_fill_from_top(trace, &round->table);

    fill_begin(script, round, trace, trace->count);
    script->step.span = stuck;
    script->step.table.shows_sources = true;
    script_mark(script, CODE_FROM_TOP, "✗");
    script_say(script, "wrong_order");
    fill_slip(script, round, CODE_FROM_TOP, ORDER_EXAMPLE, "wrong_answer");
}

void teach_table(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_TABLE);
    if (!trace)
        return;

    fill_by_length(script, round, trace);
    if (script->lecture)
        return;

    fill_by_rows(script, round);
    fill_from_top(script, round);
    fill_slip(script, round, CODE_SAME_PILE, SLIP_EXAMPLE, "slip");

    fill_begin(script, round, trace, trace->count);
    script_mark(script, CODE_BY_LENGTH, "for size");
}

static void pose_order(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_TABLE);
    if (!trace)
        return;
    fill_begin(script, round, trace, round->row.count);
    ask_choice(script, rng_between(&script->rng, 0, 1) ? "order" : "other_order");
}

static void pose_base_case(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_TABLE);
    if (!trace)
        return;

    const int pile = (int)rng_between(&script->rng, 0, round->row.count - 1);
    fill_begin(script, round, trace, 0);
    script->step.span = (Span){pile, pile};
    script->step.question.answer = round->row.piles[pile];
    script_trap(script, 0, "zero_base");
    script_ask(script, QUESTION_NUMBER, "ask_base");
    script->step.table.filled = round->row.count;
    script_say(script, "told_base");
}

static void pose_end(Script *script, const Round *round) {
    if (ask_begin_corner(script, round, METHOD_TABLE))
        ask_corner(script, QUESTION_END);
}

static void pose_sources(Script *script, const Round *round) {
    if (ask_begin_corner(script, round, METHOD_TABLE))
        ask_corner(script, QUESTION_SOURCES);
}

static void pose_cell(Script *script, const Round *round) {
    if (ask_begin_corner(script, round, METHOD_TABLE))
        ask_corner(script, QUESTION_CELL);
}

static void pose_whole_table(Script *script, const Round *round) {
    const TableTrace *trace = script_trace(script, round, METHOD_TABLE);
    for (int place = round->row.count; trace && place < trace->count; place++) {
        fill_begin(script, round, trace, place);
        script->step.span = trace->order[place];
        script_ask(script, QUESTION_CELL, place == round->row.count ? "ask_fill" : "ask_fill_next");
        fill_cell(script, place);
        ask_tell_cell(script);
    }
}

const QuestionMaker QUIZ_TABLE[] = {{pose_order, 4, NULL},
                                    {pose_base_case, 4, NULL},
                                    {pose_sources, 5, NULL},
                                    {pose_whole_table, 4, ask_greed_fails},
                                    {0}};
const QuestionMaker QUIZ_CELLS[] = {
    {pose_end, 4, ask_greed_fails}, {pose_sources, 5, NULL}, {pose_cell, 5, ask_ends_differ}, {0}};
