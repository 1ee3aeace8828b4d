#include "learn/lessons/lessons.h"

static const Strategy GREEDY_FIRST[2] = {STRATEGY_GREEDY, STRATEGY_PERFECT};

static bool has_trap(const Match *scene) {
    return strategy_play_out(GREEDY_FIRST, &scene->table, 0, NULL) < match_par(scene, SEAT_FIRST);
}

static void watch_greed(Script *script, const Match *scene) {
    const Row *row = &scene->row;
    Step *step = &script->step;
    script_begin(script, scene, PICTURE_GAME);
    strategy_play_out(GREEDY_FIRST, &scene->table, 0, step->moves);
    Position position = {.span = row_span(row)};
    int first_slip = -1;
    for (int move = 0; move < row->count; move++) {
        const End end = (End)step->moves[move];
        const bool slip = table_loss(&scene->table, position.span, end) > 0;
        first_slip = slip && first_slip < 0 ? move : first_slip;
        script_set_move(script, row, position.span, end, move);
        position_take(&position, row, end);
        if (slip)
            script_set_number(script, "uncovered", row_end(row, position.span, end));
        step->made = move + 1;
        step->span = position.span;
        script_say(script, move % 2 ? "reply" : slip ? "greedy_slip" : "greedy_move");
    }
    script_set_number(script, "greedy_total", position.scores[SEAT_FIRST]);
    script_set_number(script, "reply_total", position.scores[SEAT_SECOND]);
    script_say(script, "greedy_result");
    step->made = first_slip;
    step->span = position_after(row, step->moves, first_slip).span;
    script_say(script, "why_fails");
}

static void show_split(Script *script, const Match *scene, const CallTree *tree) {
    script_begin(script, scene, PICTURE_TREE);
    script->step.tree = tree;
    script->step.moment = tree->moments;
    script->step.depth = 1;
}

static void find_the_state(Script *script, const Match *scene) {
    Step *step = &script->step;
    const Span rest = span_after(row_span(&scene->row), END_LEFT);
    script_begin(script, scene, PICTURE_INTERVAL);
    step->span = rest;
    script_say(script, "state");
    step->asks = true;
    script_say(script, "ask_store");
    script_set_number(script, "taken", scene->row.piles[0]);
    script_say(script, "not_boolean");
    script_say(script, "margin");
    step->span = (Span){rest.j, rest.j};
    script_mark(script, CODE_RECURRENCE, 0);
    script_say(script, "base");
    step->span = rest;
    step->asks = true;
    script_mark(script, CODE_NONE, 0);
    script_say(script, "ask_sign");
}

void teach_greedy(Script *script, const Match *scene) {
    Step *step = &script->step;
    script_begin(script, scene, PICTURE_GAME);
    script_say(script, "rules");
    step->asks = step->asks_end = true;
    script_say(script, "ask");
    const End best = table_best(&scene->table, step->span);
    script_say(script,
               table_loss(&scene->table, step->span, end_other(best)) ? "answer" : "answer_tie");
    const Match *trap = scene;
    if (!has_trap(scene)) {
        step->offers_example = true;
        script_say(script, "no_trap");
        trap = script_example(script, script->example);
    }
    const CallTree *tree = script_tree(script, scene, true);
    if (!trap || !tree)
        return;
    watch_greed(script, trap);
    show_split(script, scene, tree);
    step->hides_values = true;
    script_say(script, "subproblem");
    find_the_state(script, scene);
    show_split(script, scene, tree);
    step->moment--; /* the root has not returned yet */
    step->shows_work = true;
    script_mark(script, CODE_RECURRENCE, 1);
    script_say(script, "subtract");
    step->moment++;
    step->shows_work = true;
    step->line = 3;
    script_say(script, "transition");
}
