/* Writing a lesson's steps. A {name} in a sentence is looked for first among the values that the
 * lesson has set, then among the facts of the step's row, and last among those of its span. */
#include "learn/script.h"

#include "coach/explain.h"

enum { ROW_WIDTH = 24 }; /* a longer row is abbreviated in a sentence */

/* ---- Filling in sentences ---- */

typedef struct {
    const char *name;
    int64_t value;
} NamedNumber;

static bool find_number(const NamedNumber *numbers, int count, const char *name, Text *value) {
    for (int k = 0; k < count; k++) {
        if (strcmp(name, numbers[k].name) == 0) {
            *value = text_of(NUM(numbers[k].value));
            return true;
        }
    }
    return false;
}

static bool find_row_fact(const Table *table, const char *name, Text *value) {
    const Row *row = &table->row;
    const Totals totals = evaluate_totals(table);
    const int64_t margin = totals_margin(totals);
    const NamedNumber numbers[] = {
        {"count", row->count},     {"cells", (int64_t)triangle_size(row->count)},
        {"margin", margin},        {"first", totals.first},
        {"second", totals.second}, {"sum", row_sum(row)},
    };

    if (strcmp(name, "row") == 0)
        *value = row_text(row, row_span(row), ROW_WIDTH);
    else if (strcmp(name, "margin_operand") == 0)
        *value = text_of(OPERAND(margin));
    else
        return find_number(numbers, COUNT_OF(numbers), name, value);
    return true;
}

static bool find_state_fact(const Table *table, const State *state, const char *name, Text *value) {
    const Span span = state->span;
    const NamedNumber numbers[] = {
        {"i", span.i}, {"j", span.j}, {"value", evaluate_state(table, state)}};

    if (strcmp(name, "piles") == 0)
        *value = text_format("[%s]", row_text(&table->row, span, ROW_WIDTH).s);
    else if (strcmp(name, "cell") == 0)
        *value = text_of(view_name(table, VIEW_MARGIN, view_cell_of(state)).s);
    else if (strcmp(name, "best_move") == 0)
        *value = explain_move(state, evaluate_best_move(table, state));
    else
        return find_number(numbers, COUNT_OF(numbers), name, value);
    return true;
}

/* The facts that only the classic game has. */
static bool find_classic_fact(const Table *table, Span span, const char *name, Text *value) {
    const Row *row = &table->row;
    const End best = table_best(table, span);
    if (strcmp(name, "best_side") == 0) {
        *value = text_of(explain_end(best));
        return true;
    }

    const NamedNumber numbers[] = {
        {"before", span.j - 1},
        {"length", span_length(span)},
        {"left", row->piles[span.i]},
        {"right", row->piles[span.j]},
        {"best_pile", row_end(row, span, best)},
        {"other_pile", row_end(row, span, end_other(best))},
        {"total", table_total(table, span)},
        {"other_total", table_sum(table, span) - table_total(table, span)},
        {"left_rest", table_margin(table, span_after(span, END_LEFT))},
        {"right_rest", table_margin(table, span_after(span, END_RIGHT))},
    };
    return find_number(numbers, COUNT_OF(numbers), name, value);
}

/* The index of the placeholder `name`, or the count if it has not been set. */
static int find_placeholder(const Script *script, const char *name) {
    int index = 0;
    while (index < script->placeholder_count && strcmp(name, script->placeholders[index].name) != 0)
        index++;
    return index;
}

static bool look_up(const void *context, const char *name, Text *value) {
    const Script *script = context;
    const int index = find_placeholder(script, name);
    if (index < script->placeholder_count) {
        *value = text_of(script->placeholders[index].value);
        return true;
    }

    const Table *table = &script->step.round->table;
    if (find_row_fact(table, name, value))
        return true;

    const State state = lesson_state(&script->step);
    if (span_length(state.span) <= 0)
        return false;
    return find_state_fact(table, &state, name, value) ||
           (table->variant == &GAME_CLASSIC && find_classic_fact(table, state.span, name, value));
}

Text script_sentence(const Script *script, const char *name) {
    const Prose *prose = prose_find(script->step.chapter, name);
    const Text sentence = text_fill(_(prose->text), look_up, script);
    assert(!strchr(sentence.s, '{')); /* text_fill leaves an unknown name as it is */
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
    script->step.line = pseudocode_find(script->step.code, part);
}

void script_set(Script *script, const char *name, const char *value) {
    const int index = find_placeholder(script, name);
    assert(index < MOST_PLACEHOLDERS);

    script->placeholder_count = max_int(script->placeholder_count, index + 1);
    script->placeholders[index].name = name;
    snprintf(script->placeholders[index].value, PLACEHOLDER_SIZE, "%s", value);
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
    script->step.question.kind = kind;
    script_say(script, name);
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
    Text error;
    if (!round_init(round, row, script->rules, &error))
        memory_exhausted(); /* a lesson's rules allow any row */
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
    else
        trace->view = method == METHOD_TWO_PLY ? VIEW_TWO_PLY : VIEW_MARGIN;

    const Observer observer = {record_cell, trace};
    if (!method_solve(method, &(Solution){.row = &round->row, .observer = &observer}))
        memory_exhausted();
    return trace;
}

const CallTree *script_tree(Script *script, const Round *round, bool memo) {
    CallTree *tree = &add_part(script->lesson)->tree;
    calls_record(tree, &round->row, memo);
    return tree;
}
