#include "learn/script.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/lang.h"
#include "coach/explain.h"
#include "row/reader.h"

enum { ROW_WIDTH = 24 };

static bool is(const char *name, const char *wanted) {
    return strcmp(name, wanted) == 0;
}

static bool fact_of_row(const Match *scene, const char *name, Text *value) {
    const Span whole = row_span(&scene->row);
    const int64_t first = table_total(&scene->table, whole);
    const int64_t margin = table_margin(&scene->table, whole);
    const struct {
        const char *name;
        int64_t value;
    } facts[] = {
        {"count", scene->row.count}, {"cells", (int64_t)triangle_size(scene->row.count)},
        {"margin", margin},          {"first", first},
        {"second", first - margin},
    };
    *value = row_text(&scene->row, whole, ROW_WIDTH);
    for (int k = 0; k < COUNT_OF(facts); k++) {
        if (is(name, facts[k].name)) {
            *value = text_of(NUM(facts[k].value));
            return true;
        }
    }
    return is(name, "row");
}

static Text fact_of_span(const Table *table, Span span, const char *name) {
    assert(span_length(span) > 0);
    const Row *row = &table->row;
    const End best = table_best(table, span);
    const struct {
        const char *name;
        int64_t value;
    } facts[] = {
        {"i", span.i},
        {"j", span.j},
        {"before", span.j - 1},
        {"length", span_length(span)},
        {"left", row->piles[span.i]},
        {"right", row->piles[span.j]},
        {"best_pile", row_end(row, span, best)},
        {"other_pile", row_end(row, span, end_other(best))},
        {"value", table_margin(table, span)},
        {"total", table_total(table, span)},
        {"other_total", table_sum(table, span) - table_total(table, span)},
        {"left_rest", table_margin(table, span_after(span, END_LEFT))},
        {"right_rest", table_margin(table, span_after(span, END_RIGHT))},
    };
    for (int k = 0; k < COUNT_OF(facts); k++)
        if (is(name, facts[k].name))
            return text_of(NUM(facts[k].value));
    if (is(name, "best_side"))
        return text_of(explain_end(best));
    assert(is(name, "piles"));
    return text_format("[%s]", row_text(row, span, ROW_WIDTH).s);
}

static Text value_of(const Script *script, const char *name) {
    for (int k = 0; k < script->word_count; k++)
        if (is(name, script->words[k].name))
            return text_of(script->words[k].value);
    Text value;
    if (fact_of_row(script->step.scene, name, &value))
        return value;
    return fact_of_span(&script->step.scene->table, script->step.span, name);
}

Text script_sentence(const Script *script, const Prose *prose) {
    Text sentence = {""};
    for (const char *at = _(prose->text); *at;) {
        const size_t plain = strcspn(at, "{");
        text_append(&sentence, "%.*s", (int)plain, at);
        at += plain;
        if (*at) {
            const size_t size = strcspn(at, "}");
            text_append(&sentence, "%s",
                        value_of(script, text_format("%.*s", (int)size - 1, at + 1).s).s);
            at += size + (at[size] != '\0');
        }
    }
    return sentence;
}

static bool same_piles(const Row *a, const Row *b) {
    return a->count == b->count &&
           memcmp(a->piles, b->piles, (size_t)a->count * sizeof *a->piles) == 0;
}

/* A lesson borrows a row where its own would not show the point, and has to say so. */
static Text change_of_row(const Script *script) {
    const Lesson *lesson = script->lesson;
    const Row *row = &script->step.scene->row;
    const Match *before =
        lesson->count > 0 ? lesson->steps[lesson->count - 1].scene : lesson->scene;
    if (same_piles(row, &before->row))
        return text_of("");
    return script_sentence(
        script,
        prose_find("common", same_piles(row, &lesson->scene->row) ? "returning" : "elsewhere"));
}

void script_say(Script *script, const char *name) {
    Lesson *lesson = script->lesson;
    Step *step = &script->step;
    Step *steps = array_grow(lesson->steps, &lesson->capacity, lesson->count + 1, sizeof *steps);
    script->failed |= !steps;
    if (!steps)
        return;
    step->source = prose_find(step->chapter, name);
    lesson->steps = steps;
    step->prose = change_of_row(script);
    text_sentence(&step->prose, "%s", script_sentence(script, step->source).s);
    lesson->steps[lesson->count++] = *step;
    step->starts_section = step->shows_work = step->offers_example = false;
    step->asks = step->asks_end = step->escapes = false;
}

void script_set(Script *script, const char *name, const char *value) {
    int k = 0;
    while (k < script->word_count && !is(name, script->words[k].name))
        k++;
    assert(k < MOST_WORDS);
    script->word_count = max_int(script->word_count, k + 1);
    script->words[k].name = name;
    snprintf(script->words[k].value, WORD_SIZE, "%s", value);
}

void script_set_number(Script *script, const char *name, int64_t value) {
    script_set(script, name, NUM(value));
}

void script_set_move(Script *script, const Row *row, Span span, End end, int move) {
    script_set_number(script, "pile", row_end(row, span, end));
    script_set(script, "side", explain_end(end));
    script_set(script, "mover", move % 2 ? _("second player") : _("first player"));
}

void script_begin(Script *script, const Match *scene, Picture picture) {
    script->step = (Step){.chapter = script->step.chapter,
                          .starts_section = true,
                          .scene = scene,
                          .span = row_span(&scene->row),
                          .picture = picture};
}

void script_mark(Script *script, Code code, int line) {
    script->step.code = code;
    script->step.line = line;
}

static Part *add_part(Script *script) {
    Part *part = calloc(1, sizeof *part);
    if (part) {
        part->next = script->lesson->parts;
        script->lesson->parts = part;
    }
    return part;
}

static const void *made(Script *script, const void *part) {
    script->failed |= !part;
    return part;
}

const Match *script_scene(Script *script, const Row *row) {
    Part *part = add_part(script);
    Text error;
    return made(script, part && match_init(&part->scene, row, RULES_STANDARD, &error) ? &part->scene
                                                                                      : NULL);
}

const Match *script_example(Script *script, const char *piles) {
    Rows rows;
    Text error;
    if (reader_read_bytes(piles, strlen(piles), LAYOUT_ROW, &rows, &error) != READ_OK)
        return made(script, NULL);
    const Row row = rows_first(&rows);
    const Match *scene = script_scene(script, &row);
    rows_free(&rows);
    return scene;
}

Sheet *script_blank_sheet(Script *script) {
    Part *part = add_part(script);
    return made(script, part) ? &part->sheet : NULL;
}

const Sheet *script_sheet(Script *script, const Match *scene, Method method) {
    Sheet *sheet = script_blank_sheet(script);
    return made(script, sheet && sheet_record(sheet, &scene->row, method) ? sheet : NULL);
}

const CallTree *script_tree(Script *script, const Match *scene, bool memo) {
    Part *part = add_part(script);
    return made(script, part && calls_record(&part->tree, &scene->row, memo) ? &part->tree : NULL);
}
