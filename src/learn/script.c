/* Writing a lesson's steps. A {name} in a sentence is looked for first among the values that the
 * lesson has set, then among the facts of the step's row, and last among those of its span. */
#include "learn/script.h"

#include "coach/explain.h"

enum { ROW_WIDTH = 24 }; /* a longer row is abbreviated in a sentence */

/* ---- Filling in sentences ---- */

static void set_row_facts(Script *facts, const Table *table) {
    const Row *row = &table->row;
    const Totals totals = strategy_best_totals(table);
    script_set(facts, "row", row_text(row, row_span(row), ROW_WIDTH).s);
    script_set_number(facts, "count", row->count);
    script_set_number(facts, "cells", (int64_t)triangle_size(row->count));
    script_set_number(facts, "sum", row_sum(row));
    script_set_number(facts, "first", totals.first);
    script_set_number(facts, "second", totals.second);
    script_set_number(facts, "margin", totals_margin(totals));
    script_set(facts, "margin_operand", OPERAND(totals_margin(totals)));
}

static void set_span_facts(Script *facts, const Table *table, const State *state) {
    const Row *row = &table->row;
    const Span span = state->span;
    script_set_number(facts, "i", span.i);
    script_set_number(facts, "j", span.j);
    script_set(facts, "piles", text_format("[%s]", row_text(row, span, ROW_WIDTH).s).s);
    script_set(facts, "cell", view_name(table, VIEW_MARGIN, view_cell_of(state)).s);
    script_set_number(facts, "value", evaluate_state(table, state));
    script_set(facts, "best_move", explain_move(state, evaluate_best_move(table, state)).s);
    if (table->variant != &GAME_CLASSIC)
        return;

    const End best = table_best(table, span);
    script_set_number(facts, "before", span.j - 1);
    script_set_number(facts, "length", span_length(span));
    script_set_number(facts, "left", row->piles[span.i]);
    script_set_number(facts, "right", row->piles[span.j]);
    script_set(facts, "best_side", explain_end(best));
    script_set_number(facts, "best_pile", row_end(row, span, best));
    script_set_number(facts, "other_pile", row_end(row, span, end_other(best)));
    script_set_number(facts, "total", table_total(table, span));
    script_set_number(facts, "other_total", table_sum(table, span) - table_total(table, span));
    script_set_number(facts, "left_rest", table_margin(table, span_after(span, END_LEFT)));
    script_set_number(facts, "right_rest", table_margin(table, span_after(span, END_RIGHT)));
}

Text script_sentence(const Script *script, const char *name) {
    const Table *table = &script->step.round->table;
    const State state = lesson_state(&script->step);
    Script facts = {0};
    set_row_facts(&facts, table);
    if (span_length(state.span) > 0)
        set_span_facts(&facts, table, &state);

    /* text_fill leaves an unknown name as it is. */
    Text sentence =
        text_fill(_(prose_find(script->step.chapter, name)->text), script->placeholders);
    sentence = text_fill(sentence.s, facts.placeholders);
    assert(!strchr(sentence.s, '{'));
    return sentence;
}

/* ---- Setting up the next step ---- */

void script_begin(Script *script, const Round *round, Picture picture) {
    Step *step = &script->step;
    const char *chapter = step->chapter;

    /* An initialiser need only clear the first member of the union. */
    memset(step, 0, sizeof *step);
    step->chapter = chapter;
    step->hides_motto = script->is_quiz;
    step->starts_section = true;
    step->round = round;
    step->span = row_span(&round->row);
    step->picture = picture;
}

void script_begin_best_line(Script *script, const Round *round, Picture picture) {
    script_begin(script, round, picture);
    strategy_play_out(BOTH_PERFECT, &round->table, 0, script->step.game.moves);
    script_go_to_move(script, line_count_moves(script->step.game.moves));
}

void script_go_to_move(Script *script, int made) {
    Step *step = &script->step;
    step->game.made = made;
    step->span = position_after(step->round, step->game.moves, made).state.span;
}

void script_show_code(Script *script, Code code, const char *part) {
    script->step.code = code;
    script_mark_line(script, part);
}

void script_mark_line(Script *script, const char *part) {
    Step *step = &script->step;
    const char *const *lines = PSEUDOCODE[step->code];
    for (step->line = 0; !strstr(lines[step->line], part); step->line++)
        assert(lines[step->line + 1]);
}

void script_set(Script *script, const char *name, const char *value) {
    const int index = placeholder_find(script->placeholders, name);
    assert(index < MOST_PLACEHOLDERS);

    script->placeholders[index] = (Placeholder){name, text_of(value)};
}

void script_set_number(Script *script, const char *name, int64_t value) {
    script_set(script, name, NUM(value));
}

void script_set_move(Script *script, const Row *row, Span span, End end, int move) {
    script_set_number(script, "pile", row_end(row, span, end));
    script_set(script, "side", explain_end(end));
    script_set(script, "mover", move % 2 == 0 ? _("first player") : _("second player"));
}

void script_trap(Script *script, int64_t answer, const char *name) {
    Question *question = &script->step.question;
    assert(question->trap_count < MOST_TRAPS);
    question->traps[question->trap_count++] = (Trap){answer, script_sentence(script, name)};
}

/* ---- Adding it ---- */

/* A lesson borrows another row where the user's would not show the point. This is the sentence that
 * says so on leaving and on returning, or nothing if the row has not changed. */
static Text change_of_row(const Script *script) {
    const Lesson *lesson = script->lesson;
    const Row *row = &script->step.round->row;
    const Round *before =
        lesson->count > 0 ? lesson->steps[lesson->count - 1].round : lesson->round;

    if (script->is_quiz || row_equal(row, &before->row))
        return text_of("");
    return script_sentence(script, row_equal(row, &lesson->round->row) ? "returning" : "elsewhere");
}

/* Cuts the choices off the prose, and rotates them so that the right one is not always first. */
static void split_choices(Script *script) {
    Question *question = &script->step.question;
    char *bar = strchr(script->step.prose.s, '|');
    for (const char *at = bar; at; at = strchr(at + 1, '|'))
        question->choice_count++;
    assert(bar && question->choice_count <= MOST_CHOICES);
    question->answer = rng_between(&script->rng, 1, question->choice_count);

    /* Each bar has a space on either side. */
    const char *choice = bar + 2;
    for (int k = 0; k < question->choice_count; k++) {
        const int size = (int)strcspn(choice, "|");
        snprintf(question->choices[(question->answer - 1 + k) % question->choice_count],
                 CHOICE_SIZE, "%.*s", size - (choice[size] == '|'), choice);
        choice += size + (choice[size] ? 2 : 0);
    }
    bar[-1] = '\0';
}

void script_say(Script *script, const char *name) {
    Lesson *lesson = script->lesson;
    Step *step = &script->step;

    step->source = prose_find(step->chapter, name);
    step->prose = change_of_row(script);
    if (script->has_skipped)
        text_sentence(&step->prose, "%s", script_sentence(script, "skipping").s);
    text_sentence(&step->prose, "%s", script_sentence(script, name).s);
    if (step->question.kind == QUESTION_CHOICE)
        split_choices(script);

    lesson->steps = array_grow(lesson->steps, &lesson->capacity, lesson->count + 1, sizeof *step);
    lesson->steps[lesson->count++] = *step;

    script->has_skipped = false;
    step->starts_section = false;
    step->shows_work = false;
    step->question = (Question){0};
    step->command = NULL;
    step->plays_parity_game = false;
    step->offers_example = false;
}

void script_ask(Script *script, QuestionKind kind, const char *name) {
    const bool shows_work = script->step.shows_work;
    script->step.shows_work = false;
    script->step.question.kind = kind;
    script_say(script, name);
    script->step.shows_work = shows_work;
}

/* ---- Data for steps to point to ---- */

static LessonPart *add_part(Lesson *lesson) {
    LessonPart *part = xcalloc(1, sizeof *part);
    part->next = lesson->parts;
    lesson->parts = part;
    return part;
}

const Round *script_round(Script *script, const Row *row) {
    Round *round = &add_part(script->lesson)->round;
    need_memory(round_init(round, row, script->rules, IGNORED)); /* lessons allow any row */
    return round;
}

const Round *script_example(Script *script, const char *piles) {
    int64_t values[LESSON_LIMIT];
    Row row = {values, 0};
    for (char *end = NULL; *piles; piles = end)
        values[row.count++] = strtoll(piles, &end, 10);
    return script_round(script, &row);
}

TableTrace *script_blank_trace(Script *script) {
    return &add_part(script->lesson)->trace;
}

static void record_cell(void *trace, const SolverEvent *event) {
    if (event->kind == SOLVER_CELL)
        trace_write(trace, event->span, event->value, event->other);
}

const TableTrace *script_trace(Script *script, const Round *round, Method method) {
    TableTrace *trace = script_blank_trace(script);
    if (method == METHOD_PAIRS)
        trace->view = VIEW_PAIRS;
    if (method == METHOD_TWO_PLY)
        trace->view = VIEW_TWO_PLY;

    const Observer observer = {record_cell, trace};
    method_solve(method, &(Solution){.row = &round->row, .observer = &observer});
    return trace;
}

const CallTree *script_tree(Script *script, const Round *round, bool memo) {
    CallTree *tree = &add_part(script->lesson)->tree;
    calls_record(tree, &round->row, memo);
    return tree;
}
