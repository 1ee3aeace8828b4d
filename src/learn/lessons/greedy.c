/* Why taking the larger end fails, and how that leads to the recurrence. */
#include <string.h>

#include "learn/lessons/lessons.h"

static const Strategy GREEDY_FIRST[2] = {STRATEGY_GREEDY, STRATEGY_PERFECT};

static bool has_trap(const Round *round) {
    return strategy_play_out(GREEDY_FIRST, &round->table, 0, NULL) <
           round_best_margin(round, SEAT_FIRST);
}

static void ask_first_move(Script *script, const Round *round) {
    Step *step = &script->step;

    script_begin(script, round, PICTURE_GAME);
    script_say(script, "rules");

    script_ask(script, QUESTION_END, "ask");

    const End best = table_best(&round->table, step->span);
    const bool tie = table_loss(&round->table, step->span, end_other(best)) == 0;
    script_say(script, tie ? "answer_tie" : "answer");
}

static const char *remark_on_move(int move, bool slip) {
    const bool is_reply = move % 2 == 1;
    if (is_reply)
        return "reply";
    return slip ? "greedy_slip" : "greedy_move";
}

/* Plays greed against best play, then goes back to its first slip. `round` must have a trap. */
static void watch_greed(Script *script, const Round *round) {
    const Row *row = &round->row;
    Step *step = &script->step;
    GamePicture *game = &step->game;

    script_begin(script, round, PICTURE_GAME);
    strategy_play_out(GREEDY_FIRST, &round->table, 0, game->moves);

    Position position = round_position_at(round, 0);
    int first_slip = -1;
    for (int move = 0; move < row->count; move++) {
        const End end = (End)game->moves[move];
        const bool slip = table_loss(&round->table, position.state.span, end) > 0;
        if (slip && first_slip < 0)
            first_slip = move;

        script_set_move(script, row, position.state.span, end, move);
        position_take(&position, move_of_end(end));
        if (slip)
            script_set_number(script, "uncovered", row_end(row, position.state.span, end));

        game->made = move + 1;
        step->span = position.state.span;
        script_say(script, remark_on_move(move, slip));
    }

    script_set_number(script, "greedy_total", position.scores[SEAT_FIRST]);
    script_set_number(script, "reply_total", position.scores[SEAT_SECOND]);
    script_say(script, "greedy_result");

    game->made = first_slip;
    step->span = position_after(round, game->moves, first_slip).state.span;
    script_say(script, "why_fails");
}

/* Begins a section on the whole row and the two rows that a move can leave. */
static void begin_split(Script *script, const Round *round, const CallTree *calls) {
    script_begin(script, round, PICTURE_TREE);
    script->step.tree = (TreePicture){.calls = calls, .moment = calls->moments, .depth = 1};
}

static void find_the_state(Script *script, const Round *round) {
    Step *step = &script->step;
    const Span rest = span_after(row_span(&round->row), END_LEFT);

    script_begin(script, round, PICTURE_INTERVAL);
    step->span = rest;
    script_say(script, "state");

    script_set_number(script, "taken", round->row.piles[0]);
    ask_choice(script, "store");
    script_say(script, "margin");

    step->span = (Span){rest.j, rest.j};
    script_mark(script, CODE_RECURRENCE, "D[i][i]");
    script_say(script, "base");

    step->span = rest;
    step->code = CODE_NONE;
    script_ask(script, QUESTION_CHOICE, "ask_sign");
}

static void find_the_transition(Script *script, const Round *round, const CallTree *calls) {
    Step *step = &script->step;

    begin_split(script, round, calls);
    step->tree.moment = calls->calls[0].closed - 1; /* the root has not returned yet */
    step->shows_work = true;
    script_mark(script, CODE_RECURRENCE, "left ");
    script_say(script, "subtract");

    step->tree.moment++;
    step->shows_work = true;
    script_mark_line(script, "max(");
    script_say(script, "transition");
}

void teach_greedy(Script *script, const Round *round) {
    Step *step = &script->step;

    ask_first_move(script, round);

    const Round *trap = round;
    if (!has_trap(round)) {
        step->offers_example = true;
        script_say(script, "no_trap");
        trap = script_example(script, script->example);
    }
    const CallTree *calls = script_tree(script, round, true);
    if (!trap || !calls)
        return;

    watch_greed(script, trap);

    begin_split(script, round, calls);
    step->tree.hides_values = true;
    script_say(script, "subproblem");

    find_the_state(script, round);
    find_the_transition(script, round, calls);

    script_show_best_line(script, round, PICTURE_GAME);
    script_say(script, "totals");
    script_set(script, "verdict", round_best_margin(round, SEAT_FIRST) >= 0 ? "true" : "false");
    script_say(script, "judges");
}

/* Beside the scene, two rows of its piles on which the larger end is right. */
static void pose_where_greed_fails(Script *script, const Round *round) {
    static const char *const names[] = {"safe", "other_safe"};
    int64_t piles[LESSON_LIMIT];
    const Row row = {piles, round->row.count};
    memcpy(piles, round->row.piles, (size_t)row.count * sizeof *piles);

    Text offered = {""};
    for (int k = 0; k < COUNT_OF(names) && !script->failed;) {
        const int64_t place = rng_between(&script->rng, 1, row.count - 1);
        const int64_t first = piles[0];
        piles[0] = piles[place];
        piles[place] = first;

        const Round *other = script_round(script, &row);
        const Text spelled = row_text(&row, row_span(&row), PLACEHOLDER_SIZE);
        if (other && !ask_greed_fails(other) && strcmp(spelled.s, offered.s) != 0) {
            script_set(script, names[k++], spelled.s);
            offered = spelled;
        }
    }

    script_begin(script, round, PICTURE_NONE);
    script_ask(script, QUESTION_CHOICE, "ask_trap");
    script_begin(script, round, PICTURE_GAME);
    script_say(script, "told_trap");
}

static void pose_subtraction(Script *script, const Round *round) {
    const Span all = row_span(&round->row);
    const int64_t rest = table_margin(&round->table, span_after(all, END_LEFT));
    script_begin(script, round, PICTURE_INTERVAL);
    script->step.span = span_after(all, END_LEFT);
    script_set_number(script, "taken", round->row.piles[0]);
    script_set(script, "operand", OPERAND(rest));
    script_trap(script, round->row.piles[0] + rest, "added");
    ask_number(script, "lead", table_value(&round->table, all, END_LEFT));
}

static void pose_total(Script *script, const Round *round) {
    const int64_t total = table_total(&round->table, row_span(&round->row));
    script_begin(script, round, PICTURE_GAME);
    script_trap(script, row_sum(&round->row) - total, "others_total");
    ask_number(script, "total", total);
}

const QuestionMaker QUIZ_GREEDY[] = {{pose_where_greed_fails, 4, ask_greed_fails},
                                     {pose_subtraction, 4, NULL},
                                     {pose_total, 5, NULL},
                                     {0}};
