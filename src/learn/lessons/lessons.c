#include "learn/lessons/lessons.h"

#include <string.h>

#include "learn/wrong_solvers.h"

void fill_begin(Script *script, const Round *round, const TableTrace *trace, int filled) {
    Step *step = &script->step;

    script_begin(script, round, PICTURE_TABLE);
    step->table = (TablePicture){.trace = trace, .filled = filled};
    step->view = trace->view;
    if (filled < trace->count)
        step->span = (Span){0, -1};
}

void fill_cell(Script *script, int place) {
    Step *step = &script->step;

    step->span = step->table.trace->order[place];
    step->shows_work = true;
    step->table.filled = place + 1;
    step->table.shows_sources = true;
}

bool fill_is_told(Script *script, int place) {
    enum { MOST_IN_FULL = 6, FIRST_FEW = 3 };
    const TableTrace *trace = script->step.table.trace;
    const int count = script->step.round->row.count;
    const Span span = trace->order[place];
    const bool is_early = script->step.picture == PICTURE_ROLLING
                              ? span.i >= count - FIRST_FEW
                              : span.i < FIRST_FEW && span_length(span) <= FIRST_FEW;
    const bool is_told = count <= MOST_IN_FULL || is_early || span.j == count - 1;
    script->skips |= !is_told;
    return is_told;
}

/* NULL when memory runs out, here or in making `round`. */
static const TableTrace *slipped_sheet(Script *script, const Round *round, Code code) {
    TableTrace *trace = round ? script_blank_trace(script) : NULL;
    if (trace)
        wrong_fill(trace, &round->row, code);
    return trace;
}

static int64_t corner_of(const TableTrace *trace, const Round *round) {
    return trace->cells[0][round->row.count - 1].value;
}

void fill_slip(Script *script, const Round *round, Code code, const char *example,
               const char *name) {
    const TableTrace *trace = slipped_sheet(script, round, code);
    if (!trace)
        return;

    const int64_t answer = view_cell(&round->table, trace->view, row_span(&round->row)).value;
    const bool right_by_luck = corner_of(trace, round) == answer;
    if (right_by_luck) {
        round = script_example(script, example);
        trace = slipped_sheet(script, round, code);
        if (!trace)
            return;
    }

    fill_begin(script, round, trace, trace->count);
    script->step.table.marks_errors = true;
    script_mark(script, code, "✗");
    script_set_number(script, "slip", corner_of(trace, round));
    script_say(script, name);
}

void ask_choice(Script *script, const char *name) {
    script_ask(script, QUESTION_CHOICE, text_format("ask_%s", name).s);
    script_say(script, text_format("told_%s", name).s);
}

void ask_number(Script *script, const char *name, int64_t answer) {
    script->step.question.answer = answer;
    script_set_number(script, "answer", answer);
    script_ask(script, QUESTION_NUMBER, text_format("ask_%s", name).s);
    script_say(script, text_format("told_%s", name).s);
}

bool ask_begin_corner(Script *script, const Round *round, Method method) {
    const TableTrace *trace = script_trace(script, round, method);
    if (!trace)
        return false;
    fill_begin(script, round, trace, trace->count - 1);
    script->step.span = row_span(&round->row);
    return true;
}

void ask_corner(Script *script, QuestionKind kind) {
    Step *step = &script->step;
    const char *name = kind == QUESTION_CELL ? "ask_cell" : "ask_sources";
    script_set(script, "cell", view_cell_name(step->view, step->span).s);
    script_ask(script, kind, kind == QUESTION_END ? "ask_end" : name);

    fill_cell(script, step->table.filled);
    if (kind == QUESTION_SOURCES)
        script_say(script, "told_sources");
    else
        ask_tell_cell(script);
}

void ask_tell_cell(Script *script) {
    const Table *table = &script->step.round->table;
    const Span span = script->step.span;
    const bool is_tie = table_value(table, span, END_LEFT) == table_value(table, span, END_RIGHT);
    script_say(script, is_tie ? "told_tie" : "told_cell");
}

bool ask_greed_fails(const Round *round) {
    const State start = table_start(&round->table);
    return evaluate_loss(&round->table, &start, strategy_choose(STRATEGY_GREEDY, NULL, &start, 0)) >
           0;
}

bool ask_ends_differ(const Round *round) {
    const Span all = row_span(&round->row);
    return table_value(&round->table, all, END_LEFT) != table_value(&round->table, all, END_RIGHT);
}

/* Once so many steps have shown how it goes, a call and all below it are told in one. */
enum { STEPS_IN_FULL = 7, MEMO_STEPS_IN_FULL = 17 };

void call_walk_begin(Script *script, const Round *round, const CallTree *calls, int moment) {
    script_begin(script, round, PICTURE_TREE);
    script->step.tree = (TreePicture){.calls = calls, .moment = moment};
}

static void focus(Script *script, int index, int moment, const char *line) {
    Step *step = &script->step;
    step->tree.current = index;
    step->tree.moment = moment;
    step->span = step->tree.calls->calls[index].span;
    script_mark_line(script, line);
}

/* A call that makes no others: a single pile, or an answer from the memo. */
static void tell_leaf(Script *script, int index) {
    const Call *call = &script->step.tree.calls->calls[index];
    focus(script, index, call->closed, call->reused ? "in M" : "i == j");
    script_say(script, call->reused ? "reuse" : "leaf");
}

static void tell_folded(Script *script, int index) {
    const CallTree *tree = script->step.tree.calls;
    const Call *call = &tree->calls[index];
    int below = 0;
    for (int k = index + 1; k < tree->count && tree->calls[k].depth > call->depth; k++)
        below++;

    script_set_number(script, "below", below);
    focus(script, index, call->closed, "max(");
    script_say(script, "folded_call");
}

/* Tells the call `index`, reached by taking `end`, and all those below it. It is folded if it
 * would begin after step `last_in_full`. */
static void tell_call(Script *script, int index, End end, int last_in_full) {
    Step *step = &script->step;
    const Call *calls = step->tree.calls->calls;
    const Call *call = &calls[index];
    const bool is_root = call->parent < 0;

    if (!is_root)
        script_set_move(script, &step->round->row, calls[call->parent].span, end, 0);
    step->starts_section |= call->depth == 1;
    if (!call->children[0]) {
        tell_leaf(script, index);
        return;
    }
    if (script->lesson->count > last_in_full) {
        tell_folded(script, index);
        return;
    }

    focus(script, index, call->opened, end == END_LEFT ? "left " : "right ");
    script_say(script, is_root ? "root" : "call");
    tell_call(script, call->children[0], END_LEFT, last_in_full);
    tell_call(script, call->children[1], END_RIGHT, last_in_full);

    focus(script, index, call->closed, "max(");
    step->shows_work = true;
    step->starts_section = is_root;
    script_say(script, is_root ? "done" : "back");
}

void call_walk_tell(Script *script) {
    const int in_full = script->step.tree.memo ? MEMO_STEPS_IN_FULL : STEPS_IN_FULL;
    tell_call(script, 0, END_LEFT,
              script->lesson->count + in_full + script->step.round->row.count / 2 - 2);
}

static void count_cells(void *context, const SolverEvent *event) {
    int *count = context;
    if (event->kind == SOLVER_CELL)
        (*count)++;
}

/* How many values `method` works out on a row of `piles`; what the piles hold does not matter. */
static int work_of(Script *script, Method method, int piles) {
    const int64_t zeros[2 * GROWTH_ROWS] = {0};
    const Row row = {zeros, piles};
    int count = 0;
    const Observer observer = {count_cells, &count};

    if (!method_solve(method, &(Solution){.row = &row, .observer = &observer}))
        script->failed = true;
    return count;
}

void call_walk_show_growth(Script *script, const Round *round, bool with_cells) {
    Growth *growth = script->lesson->growth;
    for (int k = 0; k < GROWTH_ROWS; k++) {
        const int piles = 2 * (k + 1);
        growth[k] = (Growth){.piles = piles,
                             .calls = work_of(script, METHOD_RECURSION, piles),
                             .cells = work_of(script, METHOD_MEMO, piles)};
    }

    const Growth *large = &growth[GROWTH_ROWS - 1];
    script_set_number(script, "large", large->piles);
    script_set(script, "large_calls", text_grouped(large->calls).s);
    script_set_number(script, "large_cells", large->cells);

    script_begin(script, round, PICTURE_GROWTH);
    script->step.growth.shows_cells = with_cells;
    script_say(script, "growth");
}

/* Of a long table, only so many cells are told from each end of its filling. */
enum { TOLD_FIRST = 7, TOLD_LAST = 5 };

void sibling_begin(Script *script, const Round *round, const char *moves) {
    Step *step = &script->step;
    script_begin(script, round, PICTURE_GAME);
    step->hides_motto = true;
    memcpy(step->game.moves, moves, strlen(moves) + 1);
    step->game.made = line_count_moves(moves);
    step->span = position_after(round, moves, step->game.made).state.span;
}

/* The true table, with the fewest piles left first. */
static const TableTrace *full_sheet(Script *script, const Round *round) {
    const Table *table = &round->table;
    const int count = round->row.count;
    TableTrace *trace = script_blank_trace(script);

    for (int left = 1; trace && left <= count; left++) {
        for (int line = 0; line < view_count_lines(table); line++) {
            const Span cell = {line,
                               variant_takes_ends(table->variant) ? line + left - 1 : count - left};
            if (view_has_cell(table, cell))
                trace_write(trace, cell, view_cell(table, VIEW_MARGIN, cell).value, 0);
        }
    }
    return trace;
}

static void ask_last_cell(Script *script) {
    Step *step = &script->step;
    const Table *table = &step->round->table;
    const State start = table_start(table);
    fill_cell(script, step->table.trace->count - 1);
    step->shows_work = false;

    const Move greedy = strategy_choose(STRATEGY_GREEDY, NULL, &start, 0);
    step->question.answer = evaluate_state(table, &start);
    script_trap(script, evaluate_move(table, &start, greedy), "most_points");
    script_trap(script, state_play(&start, evaluate_best_move(table, &start)).points,
                "only_points");
    script_ask(script, QUESTION_NUMBER, "ask_start");

    step->shows_work = true;
    script_say(script, "told_start");
}

static const char *remark_on(const Table *table, Span cell) {
    const State state = view_state(table, cell);
    if (!evaluate_has_choice(table, &state))
        return "cell_forced";
    const Move greedy = strategy_choose(STRATEGY_GREEDY, NULL, &state, 0);
    return evaluate_loss(table, &state, greedy) > 0 ? "cell_patient" : "cell_best";
}

void sibling_fill(Script *script, const Round *round, Code code) {
    const TableTrace *trace = full_sheet(script, round);
    if (!trace)
        return;

    const int base_cells = variant_takes_ends(round_variant(round)) ? round->row.count : 0;
    fill_begin(script, round, trace, base_cells);
    script_mark(script, code, "D = ");
    script_say(script, "base");

    script_mark_line(script, "= max(");
    for (int place = base_cells; place < trace->count - 1; place++) {
        const bool is_told = place < base_cells + TOLD_FIRST || place >= trace->count - TOLD_LAST;
        script->skips |= !is_told;
        if (!is_told)
            continue;
        fill_cell(script, place);
        script_say(script, remark_on(&round->table, script->step.span));
    }
    ask_last_cell(script);
}

bool sibling_goes_wrong(const Round *round, SiblingMistakes mistakes) {
    return wrong_solve_sibling(round_variant(round), &round->row, mistakes, NULL) !=
           round_fair_price(round);
}

void sibling_show_mishap(Script *script, const Round *round, SiblingMistakes mistakes,
                         const char *example, const char *name) {
    if (!sibling_goes_wrong(round, mistakes))
        round = script_example(script, example);
    TableTrace *trace = round ? script_blank_trace(script) : NULL;
    if (!trace)
        return;

    script_set_number(script, "slip",
                      wrong_solve_sibling(round_variant(round), &round->row, mistakes, trace));
    fill_begin(script, round, trace, trace->count);
    script->step.span = view_start(&round->table);
    script->step.table.marks_errors = script->step.hides_motto = true;
    script_say(script, name);
}

void sibling_pose_cell(Script *script, const Round *round) {
    const TableTrace *trace = full_sheet(script, round);
    if (!trace)
        return;
    fill_begin(script, round, trace, trace->count - 1);
    ask_last_cell(script);
}
