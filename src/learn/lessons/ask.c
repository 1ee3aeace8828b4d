#include "learn/lessons/ask.h"

#include "learn/lessons/fill.h"

void ask_choice(Script *script, const char *name) {
    script_ask(script, ASKS_CHOICE, text_format("ask_%s", name).s);
    script_say(script, text_format("told_%s", name).s);
}

void ask_number(Script *script, const char *name, int64_t answer) {
    script->step.question.answer = answer;
    script_set_number(script, "answer", answer);
    script_ask(script, ASKS_NUMBER, text_format("ask_%s", name).s);
    script_say(script, text_format("told_%s", name).s);
}

bool ask_begin_corner(Script *script, const Match *scene, Method method) {
    const Sheet *sheet = script_sheet(script, scene, method);
    if (!sheet)
        return false;
    fill_begin(script, scene, sheet, sheet->count - 1);
    script->step.span = row_span(&scene->row);
    return true;
}

void ask_corner(Script *script, Asking kind) {
    Step *step = &script->step;
    const char *name = kind == ASKS_CELL ? "ask_cell" : "ask_sources";
    script_set(script, "cell", view_cell_name(step->view, step->span).s);
    script_ask(script, kind, kind == ASKS_END ? "ask_end" : name);

    fill_cell(script, step->table.filled);
    if (kind == ASKS_SOURCES)
        script_say(script, "told_sources");
    else
        ask_tell_cell(script);
}

void ask_tell_cell(Script *script) {
    const Table *table = &script->step.scene->table;
    const Span span = script->step.span;
    const bool is_tie = table_value(table, span, END_LEFT) == table_value(table, span, END_RIGHT);
    script_say(script, is_tie ? "told_tie" : "told_cell");
}

bool ask_greed_fails(const Match *scene) {
    const State start = outlook_start(&scene->table);
    return outlook_loss(&scene->table, &start, strategy_choose(STRATEGY_GREEDY, NULL, &start, 0)) >
           0;
}

bool ask_ends_differ(const Match *scene) {
    const Span all = row_span(&scene->row);
    return table_value(&scene->table, all, END_LEFT) != table_value(&scene->table, all, END_RIGHT);
}
