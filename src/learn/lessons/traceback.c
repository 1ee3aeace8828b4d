/* Reading the best moves back out of a full table. */
#include "learn/lessons/lessons.h"

/* The learner is asked for a move after seeing one by each player. */
enum { ASKED_MOVE = 2 };

/* The name of the sentence for taking `end`, which is a best move. */
static const char *remark_on(const Table *table, Span span, End end) {
    if (span_length(span) == 1)
        return "last";
    if (table_loss(table, span, end_other(end)) == 0)
        return "tie";
    return end == END_LEFT ? "left" : "right";
}

/* Tells the next move of the step's game, and makes it. */
static void tell_move(Script *script) {
    Step *step = &script->step;
    const Round *round = step->round;
    const int move = step->game.made;
    const End end = (End)step->game.moves[move];

    script_set_move(script, &round->row, step->span, end, move);
    step->starts_section = move % 2 == 0;

    const bool has_choice = span_length(step->span) > 1;
    if (move == ASKED_MOVE && has_choice) {
        script_mark_line(script, "while"); /* either branch would give the answer away */
        script_ask(script, QUESTION_END, "ask");
    }

    step->shows_work = true;
    script_mark_line(script, end == END_LEFT ? "i += 1" : "j -= 1");
    if (!has_choice)
        script_mark_line(script, "last");
    script_say(script, remark_on(&round->table, step->span, end));

    step->span = span_after(step->span, end);
    step->game.made++;
}

void teach_traceback(Script *script, const Round *round) {
    Step *step = &script->step;

    script_begin(script, round, PICTURE_WALK);
    if (!solve_table(&(Solution){.row = &round->row, .moves = step->game.moves}))
        script->failed = true;
    script_mark(script, CODE_TRACEBACK, "0, n-1");
    script_say(script, "intro");

    while (step->game.made < round->row.count)
        tell_move(script);

    script_say(script, "end");
}

/* Begins on the walk after `made` moves. */
static void begin_walk(Script *script, const Round *round, int made) {
    script_show_best_line(script, round, PICTURE_WALK);
    script->step.game.made = made;
    script->step.span = position_after(round, script->step.game.moves, made).state.span;
}

static void pose_move(Script *script, const Round *round) {
    begin_walk(script, round, 0);
    script_ask(script, QUESTION_END, "ask_move");
    script->step.shows_work = true;
    script_say(script, "told_move");
}

static void pose_next_cell(Script *script, const Round *round) {
    const Span all = row_span(&round->row);
    const End best = table_best(&round->table, all);
    begin_walk(script, round, 0);
    script_set(script, "next", view_cell_name(VIEW_MARGIN, span_after(all, best)).s);
    script_set(script, "passed", view_cell_name(VIEW_MARGIN, span_after(all, end_other(best))).s);
    script_set(script, "inner", view_cell_name(VIEW_MARGIN, (Span){1, all.j - 1}).s);
    ask_choice(script, "next");
}

static void pose_second_total(Script *script, const Round *round) {
    const int64_t first = table_total(&round->table, row_span(&round->row));
    begin_walk(script, round, 0);
    script_trap(script, first, "firsts_total");
    ask_number(script, "second", row_sum(&round->row) - first);
}

const QuestionMaker QUIZ_TRACEBACK[] = {{pose_move, 5, ask_ends_differ},
                                        {pose_next_cell, 5, ask_ends_differ},
                                        {pose_second_total, 4, NULL},
                                        {0}};
