#include "learn/script.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/lang.h"
#include "coach/explain.h"
#include "row/reader.h"

Text script_sentence(const Script *script, const Prose *prose) {
    const Step *step = &script->step;
    const State state = lesson_state(step);
    return sentence_fill(prose, &script->placeholders, &step->scene->table, &state);
}

static bool same_piles(const Row *one, const Row *other) {
    return one->count == other->count &&
           memcmp(one->piles, other->piles, (size_t)one->count * sizeof *one->piles) == 0;
}

/* A lesson borrows a row where its own would not show the point, and has to say so. */
static Text change_of_row(const Script *script) {
    const Lesson *lesson = script->lesson;
    const Row *row = &script->step.scene->row;

    if (script->is_quiz)
        return text_of("");

    const Match *before = lesson->scene;
    if (lesson->count > 0)
        before = lesson->steps[lesson->count - 1].scene;
    if (same_piles(row, &before->row))
        return text_of("");

    const bool is_own_row = same_piles(row, &lesson->scene->row);
    return script_sentence(script, prose_find("common", is_own_row ? "returning" : "elsewhere"));
}

static void clear_one_time_flags(Step *step) {
    step->starts_section = false;
    step->shows_work = false;
    step->question = (Question){0};
    step->command = NULL;
    step->escapes = false;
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
    if (step->question.kind == ASKS_CHOICE)
        split_choices(script);
    script->skips = false;

    lesson->steps[lesson->count++] = *step;
    clear_one_time_flags(step);
}

void script_ask(Script *script, Asking kind, const char *name) {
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

void script_begin(Script *script, const Match *scene, Picture picture) {
    Step *step = &script->step;
    const char *chapter = step->chapter;

    /* An initialiser need only clear the first member of the union. */
    memset(step, 0, sizeof *step);
    step->chapter = chapter;
    step->hides_motto = script->is_quiz;
    step->starts_section = true;
    step->scene = scene;
    step->span = row_span(&scene->row);
    step->picture = picture;
}

void script_show_best_line(Script *script, const Match *scene, Picture picture) {
    static const Strategy perfect[2] = {STRATEGY_PERFECT, STRATEGY_PERFECT};
    Step *step = &script->step;
    script_begin(script, scene, picture);
    strategy_play_out(perfect, &scene->table, 0, step->game.moves);
    step->game.made = line_count_moves(step->game.moves);
    step->span = position_after(scene, step->game.moves, step->game.made).state.span;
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

const Match *script_scene(Script *script, const Row *row) {
    LessonPart *part = add_part(script->lesson);
    Text error;
    if (!part || !match_init(&part->scene, row, script->rules, &error))
        return fail(script);
    return &part->scene;
}

const Match *script_example(Script *script, const char *piles) {
    Rows rows;
    Text error;
    if (reader_read_bytes(piles, strlen(piles), LAYOUT_ROW, &rows, &error) != READ_OK)
        return fail(script);

    const Row row = rows_first(&rows);
    const Match *scene = script_scene(script, &row);
    rows_free(&rows);
    return scene;
}

Sheet *script_blank_sheet(Script *script) {
    LessonPart *part = add_part(script->lesson);
    if (!part)
        return fail(script);
    return &part->sheet;
}

const Sheet *script_sheet(Script *script, const Match *scene, Method method) {
    Sheet *sheet = script_blank_sheet(script);
    if (!sheet || !sheet_record(sheet, &scene->row, method))
        return fail(script);
    return sheet;
}

const CallTree *script_tree(Script *script, const Match *scene, bool memo) {
    LessonPart *part = add_part(script->lesson);
    if (!part || !calls_record(&part->tree, &scene->row, memo))
        return fail(script);
    return &part->tree;
}
