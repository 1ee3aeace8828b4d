#include "learn/sentence.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/lang.h"
#include "coach/explain.h"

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

    const Totals totals = outlook_totals(table);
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
        {"i", span.i}, {"j", span.j}, {"value", outlook_margin(table, state)}};
    Text number;
    if (find_number(facts, COUNT_OF(facts), name, &number))
        return number;

    if (same_name(name, "piles"))
        return text_format("[%s]", row_text(&table->row, span, ROW_WIDTH).s);
    if (same_name(name, "cell"))
        return text_of(view_name(table, VIEW_MARGIN, view_cell_of(state)).s);
    if (same_name(name, "best_move"))
        return explain_move(state, outlook_best(table, state));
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
