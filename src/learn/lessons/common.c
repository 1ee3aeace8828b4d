/* Steps and questions that several lessons share. Most of the code here decides which cells or
 * calls deserve a step of their own, so that a lesson on a long row stays short. */
#include "learn/lessons/common.h"

/* ---- Filling a table ---- */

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

bool fill_cell_or_skip(Script *script, int place) {
    enum { MOST_IN_FULL = 6, FIRST_FEW = 3 };
    const int count = script->step.round->row.count;
    const Span span = script->step.table.trace->order[place];
    const bool is_early = script->step.picture == PICTURE_ROLLING
                              ? span.i >= count - FIRST_FEW
                              : span.i < FIRST_FEW && span_length(span) <= FIRST_FEW;

    if (count > MOST_IN_FULL && !is_early && span.j != count - 1) {
        script->has_skipped = true;
        return false;
    }
    fill_cell(script, place);
    return true;
}

void fill_with_better_ends(Script *script, int first) {
    Step *step = &script->step;
    for (int place = first; place < step->table.trace->count; place++) {
        if (!fill_cell_or_skip(script, place))
            continue;
        const End best = table_best(&step->round->table, step->span);
        step->starts_section = step->span.i == 0;
        script_mark_line(script, best == END_LEFT ? "left " : "right ");
        script_say(script, place == first ? "length" : "cell");
    }
}

static int64_t corner_of(const TableTrace *trace, const Round *round) {
    return trace->cells[0][round->row.count - 1].value;
}

void fill_wrongly(Script *script, const Round *round, Code code, const char *example,
                  const char *name) {
    TableTrace *trace = script_blank_trace(script);
    wrong_fill(trace, &round->row, code);

    const int64_t answer = view_cell(&round->table, trace->view, row_span(&round->row)).value;
    if (corner_of(trace, round) == answer) {
        round = script_example(script, example);
        trace = script_blank_trace(script);
        wrong_fill(trace, &round->row, code);
    }

    fill_begin(script, round, trace, trace->count);
    script->step.table.marks_errors = true;
    script_show_code(script, code, "✗");
    script_set_number(script, "slip", corner_of(trace, round));
    script_say(script, name);
}

/* ---- Questions ---- */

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

void ask_next_cell(Script *script, QuestionKind kind, const char *name) {
    Step *step = &script->step;
    step->span = step->table.trace->order[step->table.filled];
    script_set(script, "cell", view_cell_name(step->view, step->span).s);
    script_ask(script, kind, name);

    const char *answer = is_tie(&step->round->table, step->span) ? "told_tie" : "told_cell";
    fill_cell(script, step->table.filled);
    script_say(script, kind == QUESTION_SOURCES ? "told_sources" : answer);
}

bool is_tie(const Table *table, Span span) {
    return table_value(table, span, END_LEFT) == table_value(table, span, END_RIGHT);
}

bool greedy_fails(const Round *round) {
    const State start = table_start(&round->table);
    const Move greedy = strategy_choose(STRATEGY_GREEDY, NULL, &start, 0);
    return evaluate_loss(&round->table, &start, greedy) > 0;
}

bool ends_differ(const Round *round) {
    return !is_tie(&round->table, row_span(&round->row));
}

/* ---- The tree of calls ---- */

void tree_begin(Script *script, const Round *round, const CallTree *calls, int moment) {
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

/* Sets the {names} of the move that leads to the call `index`, and returns its end. */
static End set_move_to(Script *script, int index) {
    enum { CALLER_WIDTH = 48 };
    const Call *calls = script->step.tree.calls->calls;
    if (index == 0)
        return END_LEFT; /* the root, which goes left first */

    const Call *parent = &calls[calls[index].parent];
    const End end = parent->children[0] == index ? END_LEFT : END_RIGHT;
    const Row *row = &script->step.round->row;
    script_set_move(script, row, parent->span, end, 0);
    script_set(script, "caller",
               text_format("[%s]", row_text(row, parent->span, CALLER_WIDTH).s).s);
    return end;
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

/* Adds steps for the call `index` and all those below it. Once the lesson has more than
 * `last_in_full` steps, a whole subtree is folded into one step. */
static void tell_call(Script *script, int index, int last_in_full) {
    Step *step = &script->step;
    const Call *call = &step->tree.calls->calls[index];
    const bool is_root = call->parent < 0;
    const End end = set_move_to(script, index);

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
    tell_call(script, call->children[0], last_in_full);
    tell_call(script, call->children[1], last_in_full);

    focus(script, index, call->closed, "max(");
    step->shows_work = true;
    step->starts_section = is_root;
    script_say(script, is_root ? "done" : "back");
}

void tree_walk(Script *script) {
    /* The memo gets more steps, as nothing is reused until the walk is well under way. */
    const int steps_in_full = (script->step.tree.memo ? 15 : 5) + script->step.round->row.count / 2;
    tell_call(script, 0, script->lesson->count + (script->is_lecture ? 0 : steps_in_full));
}

void tree_show_first_reuse(Script *script) {
    const CallTree *tree = script->step.tree.calls;
    for (int index = 0; index < tree->count; index++) {
        if (tree->calls[index].reused) {
            set_move_to(script, index);
            tell_leaf(script, index);
            break;
        }
    }
    focus(script, 0, tree->calls[0].closed, "max(");
    script_say(script, "done");
}

void tree_show_growth(Script *script, const Round *round, bool with_cells) {
    script_set_number(script, "large", GROWTH_MOST_PILES);
    script_set(script, "large_calls", text_grouped(growth_calls(GROWTH_MOST_PILES)).s);
    script_set_number(script, "large_cells", (int64_t)triangle_size(GROWTH_MOST_PILES));

    script_begin(script, round, PICTURE_GROWTH);
    script->step.charts_cells = with_cells;
    script_say(script, "growth");
}

/* ---- The sibling games ---- */

void sibling_begin(Script *script, const Round *round, const char *moves) {
    Step *step = &script->step;
    script_begin(script, round, PICTURE_GAME);
    step->hides_motto = true;
    memcpy(step->game.moves, moves, strlen(moves) + 1);
    script_go_to_move(script, line_count_moves(moves));
}

/* The true table, with the fewest piles left first. */
static const TableTrace *full_trace(Script *script, const Round *round) {
    const Table *table = &round->table;
    const int count = round->row.count;
    TableTrace *trace = script_blank_trace(script);

    for (int left = 1; left <= count; left++) {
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

    const Move greedy = strategy_choose(STRATEGY_GREEDY, NULL, &start, 0);
    step->question.answer = evaluate_state(table, &start);
    script_trap(script, evaluate_move(table, &start, greedy), "most_points");
    script_trap(script, state_play(&start, evaluate_best_move(table, &start)).points,
                "only_points");
    script_ask(script, QUESTION_NUMBER, "ask_start");
    script_say(script, "told_start");
}

static const char *sentence_for(const Table *table, Span cell) {
    const State state = view_state(table, cell);
    if (!evaluate_has_choice(table, &state))
        return "cell_forced";
    const Move greedy = strategy_choose(STRATEGY_GREEDY, NULL, &state, 0);
    return evaluate_loss(table, &state, greedy) > 0 ? "cell_patient" : "cell_best";
}

void sibling_fill(Script *script, const Round *round, Code code) {
    enum { TOLD_FIRST = 7, TOLD_LAST = 5 }; /* the cells between these are skipped */
    const TableTrace *trace = full_trace(script, round);

    const int base_cells = variant_takes_ends(round_variant(round)) ? round->row.count : 0;
    fill_begin(script, round, trace, base_cells);
    script_show_code(script, code, "D = ");
    script_say(script, "base");

    script_mark_line(script, "= max(");
    for (int place = base_cells; place < trace->count - 1; place++) {
        const bool is_told = place < base_cells + TOLD_FIRST || place >= trace->count - TOLD_LAST;
        script->has_skipped |= !is_told;
        if (!is_told)
            continue;
        fill_cell(script, place);
        script_say(script, sentence_for(&round->table, script->step.span));
    }
    ask_last_cell(script);
}

bool sibling_goes_wrong(const Round *round, SiblingMistakes mistakes) {
    return wrong_solve_sibling(round_variant(round), &round->row, mistakes, NULL) !=
           round_fair_price(round);
}

void sibling_fill_wrongly(Script *script, const Round *round, SiblingMistakes mistakes,
                          const char *name) {
    if (!sibling_goes_wrong(round, mistakes))
        round = script_example(script, script->example);

    TableTrace *trace = script_blank_trace(script);
    script_set_number(script, "slip",
                      wrong_solve_sibling(round_variant(round), &round->row, mistakes, trace));
    fill_begin(script, round, trace, trace->count);
    script->step.span = view_start(&round->table);
    script->step.table.marks_errors = script->step.hides_motto = true;
    script_say(script, name);
}

void sibling_quiz_cell(Script *script, const Round *round) {
    const TableTrace *trace = full_trace(script, round);
    fill_begin(script, round, trace, trace->count - 1);
    ask_last_cell(script);
}
