#include "learn/script.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"
#include "base/memory.h"
#include "base/util.h"
#include "coach/explain.h"
#include "reader/reader.h"

enum { ROW_WIDTH = 24 };

/* A {name} that stands for a number. */
typedef struct {
    const char *name;
    int64_t value;
} NamedNumber;

static bool same_name(const char *name, const char *wanted) {
    return strcmp(name, wanted) == 0;
}

/* The place of `name`, or the count if it has none yet. */
static int find_placeholder(const Placeholders *given, const char *name) {
    int place = 0;
    while (place < given->count && !same_name(name, given->items[place].name))
        place++;
    return place;
}

void sentence_set(Placeholders *given, const char *name, const char *value) {
    const int place = find_placeholder(given, name);
    assert(place < MOST_PLACEHOLDERS);

    given->count = max_int(given->count, place + 1);
    given->items[place].name = name;
    snprintf(given->items[place].value, PLACEHOLDER_SIZE, "%s", value);
}

static bool find_number(const NamedNumber *numbers, int count, const char *name, Text *value) {
    for (int k = 0; k < count; k++) {
        if (same_name(name, numbers[k].name)) {
            *value = text_of(NUM(numbers[k].value));
            return true;
        }
    }
    return false;
}

static bool find_fact_of_row(const Table *table, const char *name, Text *value) {
    const Row *row = &table->row;
    const Span whole = row_span(row);
    if (same_name(name, "row")) {
        *value = row_text(row, whole, ROW_WIDTH);
        return true;
    }

    const Totals totals = evaluate_totals(table);
    const int64_t margin = totals_margin(totals);
    if (same_name(name, "margin_operand")) {
        *value = text_of(OPERAND(margin));
        return true;
    }

    const NamedNumber facts[] = {
        {"count", row->count},     {"cells", (int64_t)triangle_size(row->count)},
        {"margin", margin},        {"first", totals.first},
        {"second", totals.second}, {"sum", row_sum(row)},
    };
    return find_number(facts, COUNT_OF(facts), name, value);
}

static Text fact_of_classic_span(const Table *table, Span span, const char *name) {
    assert(table->variant == &GAME_CLASSIC);
    const Row *row = &table->row;
    const End best = table_best(table, span);

    const NamedNumber facts[] = {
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
    Text number;
    if (find_number(facts, COUNT_OF(facts), name, &number))
        return number;

    assert(same_name(name, "best_side"));
    return text_of(explain_end(best));
}

static Text fact_of_state(const Table *table, const State *state, const char *name) {
    const Span span = state->span;
    assert(span_length(span) > 0);
    const NamedNumber facts[] = {
        {"i", span.i}, {"j", span.j}, {"value", evaluate_state(table, state)}};
    Text number;
    if (find_number(facts, COUNT_OF(facts), name, &number))
        return number;

    if (same_name(name, "piles"))
        return text_format("[%s]", row_text(&table->row, span, ROW_WIDTH).s);
    if (same_name(name, "cell"))
        return text_of(view_name(table, VIEW_MARGIN, view_cell_of(state)).s);
    if (same_name(name, "best_move"))
        return explain_move(state, evaluate_best_move(table, state));
    return fact_of_classic_span(table, span, name);
}

static Text value_of(const char *name, const Placeholders *given, const Table *table,
                     const State *state) {
    const int place = find_placeholder(given, name);
    if (place < given->count)
        return text_of(given->items[place].value);

    Text value;
    if (find_fact_of_row(table, name, &value))
        return value;
    return fact_of_state(table, state, name);
}

Text sentence_fill(const Prose *prose, const Placeholders *given, const Table *table,
                   const State *state) {
    Text sentence = {""};
    const char *rest = _(prose->text);

    while (*rest) {
        const size_t plain_size = strcspn(rest, "{");
        text_append(&sentence, "%.*s", (int)plain_size, rest);
        rest += plain_size;
        if (*rest != '{')
            break;

        rest++;
        const size_t name_size = strcspn(rest, "}");
        const Text name = text_format("%.*s", (int)name_size, rest);
        text_append(&sentence, "%s", value_of(name.s, given, table, state).s);
        rest += name_size;
        if (*rest == '}')
            rest++;
    }
    return sentence;
}

Text script_sentence(const Script *script, const Prose *prose) {
    const Step *step = &script->step;
    const State state = lesson_state(step);
    return sentence_fill(prose, &script->placeholders, &step->round->table, &state);
}

static bool same_piles(const Row *one, const Row *other) {
    return one->count == other->count &&
           memcmp(one->piles, other->piles, (size_t)one->count * sizeof *one->piles) == 0;
}

/* A lesson borrows a row where its own would not show the point, and has to say so. */
static Text change_of_row(const Script *script) {
    const Lesson *lesson = script->lesson;
    const Row *row = &script->step.round->row;

    if (script->is_quiz)
        return text_of("");

    const Round *before = lesson->round;
    if (lesson->count > 0)
        before = lesson->steps[lesson->count - 1].round;
    if (same_piles(row, &before->row))
        return text_of("");

    const bool is_own_row = same_piles(row, &lesson->round->row);
    return script_sentence(script, prose_find("common", is_own_row ? "returning" : "elsewhere"));
}

static void clear_one_time_flags(Step *step) {
    step->starts_section = false;
    step->shows_work = false;
    step->question = (Question){0};
    step->command = NULL;
    step->plays_parity_game = false;
    step->offers_example = false;
}

/* Cuts the choices off the prose, and turns them so that the right one is not always first. */
static void split_choices(Script *script) {
    Question *question = &script->step.question;
    char *bar = strchr(script->step.prose.s, '|');
    for (const char *at = bar; at; at = strchr(at + 1, '|'))
        question->choice_count++;
    assert(bar && question->choice_count <= MOST_CHOICES);
    question->answer = rng_between(&script->rng, 1, question->choice_count);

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

    Step *steps = array_grow(lesson->steps, &lesson->capacity, lesson->count + 1, sizeof *steps);
    if (!steps) {
        script->failed = true;
        return;
    }
    lesson->steps = steps;

    step->source = prose_find(step->chapter, name);
    step->prose = change_of_row(script);
    if (script->skips)
        text_sentence(&step->prose, "%s",
                      script_sentence(script, prose_find("common", "skipping")).s);
    text_sentence(&step->prose, "%s", script_sentence(script, step->source).s);
    if (step->question.kind == QUESTION_CHOICE)
        split_choices(script);
    script->skips = false;

    lesson->steps[lesson->count++] = *step;
    clear_one_time_flags(step);
}

void script_ask(Script *script, QuestionKind kind, const char *name) {
    script->step.question.kind = kind;
    script_say(script, name);
}

void script_trap(Script *script, int64_t answer, const char *name) {
    Question *question = &script->step.question;
    assert(question->trap_count < MOST_TRAPS);
    question->traps[question->trap_count++] =
        (Trap){answer, script_sentence(script, prose_find(script->step.chapter, name))};
}

void script_set(Script *script, const char *name, const char *value) {
    sentence_set(&script->placeholders, name, value);
}

void script_set_number(Script *script, const char *name, int64_t value) {
    script_set(script, name, NUM(value));
}

void script_set_move(Script *script, const Row *row, Span span, End end, int move) {
    script_set_number(script, "pile", row_end(row, span, end));
    script_set(script, "side", explain_end(end));
    script_set(script, "mover", move % 2 == 0 ? _("first player") : _("second player"));
}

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

void script_show_best_line(Script *script, const Round *round, Picture picture) {
    static const Strategy perfect[2] = {STRATEGY_PERFECT, STRATEGY_PERFECT};
    Step *step = &script->step;
    script_begin(script, round, picture);
    strategy_play_out(perfect, &round->table, 0, step->game.moves);
    step->game.made = line_count_moves(step->game.moves);
    step->span = position_after(round, step->game.moves, step->game.made).state.span;
}

void script_mark(Script *script, Code code, const char *part) {
    script->step.code = code;
    script_mark_line(script, part);
}

void script_mark_line(Script *script, const char *part) {
    script->step.line = code_find(script->step.code, part);
}

/* For `return fail(script)`. */
static void *fail(Script *script) {
    script->failed = true;
    return NULL;
}

static LessonPart *add_part(Lesson *lesson) {
    LessonPart *part = calloc(1, sizeof *part);
    if (!part)
        return NULL;

    part->next = lesson->parts;
    lesson->parts = part;
    return part;
}

const Round *script_round(Script *script, const Row *row) {
    LessonPart *part = add_part(script->lesson);
    Text error;
    if (!part || !round_init(&part->round, row, script->rules, &error))
        return fail(script);
    return &part->round;
}

const Round *script_example(Script *script, const char *piles) {
    Rows rows;
    Text error;
    if (reader_read_bytes(piles, strlen(piles), LAYOUT_ROW, &rows, &error) != READ_OK)
        return fail(script);

    const Row row = rows_first(&rows);
    const Round *round = script_round(script, &row);
    rows_free(&rows);
    return round;
}

TableTrace *script_blank_trace(Script *script) {
    LessonPart *part = add_part(script->lesson);
    if (!part)
        return fail(script);
    return &part->trace;
}

const TableTrace *script_trace(Script *script, const Round *round, Method method) {
    TableTrace *trace = script_blank_trace(script);
    if (!trace || !trace_record(trace, &round->row, method))
        return fail(script);
    return trace;
}

const CallTree *script_tree(Script *script, const Round *round, bool memo) {
    LessonPart *part = add_part(script->lesson);
    if (!part)
        return fail(script);
    calls_record(&part->tree, &round->row, memo);
    return &part->tree;
}
