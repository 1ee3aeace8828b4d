/* The first lesson: why taking the larger end fails, and how that leads to the recurrence.
 *
 * It plays the greedy strategy against best play and returns to its first mistake. Then it builds
 * the solution piece by piece: the subproblem, the state, the base case and the transition. */

#include "learn/lessons/common.h"

static const Strategy GREEDY_FIRST[2] = {STRATEGY_GREEDY, STRATEGY_PERFECT};

/* Whether playing greedily throughout falls short of the best possible. */
static bool has_trap(const Round *round) {
    return strategy_lead(STRATEGY_GREEDY, &round->table, SEAT_FIRST) <
           round_best_margin(round, SEAT_FIRST);
}

static const char *sentence_for_move(int move, bool is_mistake) {
    const bool is_reply = move % 2 == 1;
    if (is_reply)
        return "reply";
    return is_mistake ? "greedy_slip" : "greedy_move";
}

/* Plays greedily against best play, then goes back to the first mistake. There must be one. */
static void play_greedily(Script *script, const Round *round) {
    const Row *row = &round->row;
    Step *step = &script->step;

    script_begin(script, round, PICTURE_GAME);
    const Totals totals = strategy_play_out(GREEDY_FIRST, &round->table, 0, step->game.moves);

    int first_mistake = -1;
    for (int move = 0; move < row->count; move++) {
        const End end = (End)step->game.moves[move];
        const bool is_mistake = table_loss(&round->table, step->span, end) > 0;
        if (is_mistake && first_mistake < 0)
            first_mistake = move;

        script_set_move(script, row, step->span, end, move);
        script_go_to_move(script, move + 1);
        if (is_mistake)
            script_set_number(script, "uncovered", row_end(row, step->span, end));
        if (!script->is_lecture || (first_mistake >= 0 && move <= first_mistake + 1))
            script_say(script, sentence_for_move(move, is_mistake));
    }

    script_set_number(script, "greedy_total", totals.first);
    script_set_number(script, "reply_total", totals.second);
    script_say(script, "greedy_result");

    script_go_to_move(script, first_mistake);
    script_say(script, "why_fails");
}

static void find_the_state(Script *script, const Round *round) {
    Step *step = &script->step;
    const Span rest = span_after(row_span(&round->row), END_LEFT);

    script_begin(script, round, PICTURE_INTERVAL);
    step->span = rest;
    script_say(script, "state");

    script_set_number(script, "taken", round->row.piles[0]);
    if (!script->is_lecture)
        ask_choice(script, "store");
    script_say(script, "margin");

    step->span = (Span){rest.j, rest.j};
    script_show_code(script, CODE_RECURRENCE, "D[i][i]");
    script_say(script, "base");

    step->span = rest;
    step->code = CODE_NONE;
    script_ask(script, QUESTION_CHOICE, "ask_sign");
}

static void find_the_transition(Script *script, const Round *round, const CallTree *calls) {
    Step *step = &script->step;

    tree_begin(script, round, calls, calls->calls[0].closed - 1); /* the root has not returned */
    step->tree.depth = 1;
    step->shows_work = true;
    script_show_code(script, CODE_RECURRENCE, "left ");
    script_say(script, "subtract");

    step->tree.moment++;
    step->shows_work = true;
    script_mark_line(script, "max(");
    script_say(script, "transition");
}

static void teach(Script *script, const Round *round) {
    Step *step = &script->step;

    script_begin(script, round, PICTURE_GAME);
    script_say(script, "rules");
    script_ask(script, QUESTION_END, "ask");
    script_say(script, ends_differ(round) ? "answer" : "answer_tie");

    const Round *trap = round;
    if (!has_trap(round)) {
        step->offers_example = true;
        script_say(script, "no_trap");
        trap = script_example(script, script->example);
    }
    play_greedily(script, trap);

    const CallTree *calls = script_tree(script, round, true);
    tree_begin(script, round, calls, calls->moments);
    step->tree.depth = 1; /* the whole row, and the two rows that a move can leave */
    step->tree.hides_values = true;
    script_say(script, "subproblem");

    find_the_state(script, round);
    find_the_transition(script, round, calls);

    script_begin_best_line(script, round, PICTURE_GAME);
    script_say(script, "totals");
    if (script->is_lecture)
        return;

    script_set(script, "verdict", round_best_margin(round, SEAT_FIRST) >= 0 ? "true" : "false");
    script_say(script, "judges");
}

/* ---- The quiz ---- */

/* The choices are the row, and two shuffles of it on which taking the larger end is right. */
static void quiz_where_greed_fails(Script *script, const Round *round) {
    static const char *const names[] = {"safe", "other_safe"};
    int64_t piles[LESSON_LIMIT];
    const Row row = {piles, round->row.count};
    memcpy(piles, round->row.piles, (size_t)row.count * sizeof *piles);

    Text offered = {""};
    for (int k = 0; k < COUNT_OF(names);) {
        const int64_t place = rng_between(&script->rng, 1, row.count - 1);
        const int64_t first = piles[0];
        piles[0] = piles[place];
        piles[place] = first;

        const Round *other = script_round(script, &row);
        const Text spelled = row_text(&row, row_span(&row), TEXT_SIZE / 2);
        if (!greedy_fails(other) && strcmp(spelled.s, offered.s) != 0) {
            script_set(script, names[k++], spelled.s);
            offered = spelled;
        }
    }

    script_ask(script, QUESTION_CHOICE, "ask_trap");
    script_begin(script, round, PICTURE_GAME);
    script_say(script, "told_trap");
}

static void quiz_subtraction(Script *script, const Round *round) {
    const int64_t rest = table_margin(&round->table, script->step.span);
    script_set_number(script, "taken", round->row.piles[0]);
    script_set(script, "operand", OPERAND(rest));
    script_trap(script, round->row.piles[0] + rest, "added");
    ask_number(script, "lead", round->row.piles[0] - rest);
}

static void quiz_total(Script *script, const Round *round) {
    const int64_t total = table_total(&round->table, row_span(&round->row));
    script_trap(script, row_sum(&round->row) - total, "others_total");
    ask_number(script, "total", total);
}

const LessonPlan LESSON_GREEDY = {
    .teach = teach,
    .example = "3 9 1 2",
    .is_core = true,
    .quiz = {{.piles = 4, .suits = greedy_fails, .make = quiz_where_greed_fails},
             {.piles = 4, .picture = PICTURE_INTERVAL, .span = {1, 3}, .make = quiz_subtraction},
             {.piles = 5, .picture = PICTURE_GAME, .make = quiz_total}},
};
