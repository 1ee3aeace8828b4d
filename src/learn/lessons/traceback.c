/* The traceback lesson: it reads the best moves back out of a full table, one move a step. */
#include "learn/lessons/common.h"

/* The learner is asked for a move after seeing one by each player. */
enum { ASKED_MOVE = 2 };

/* The name of the sentence for taking `end`, which is a best move. */
static const char *sentence_for(const Table *table, Span span, End end) {
    if (span_length(span) == 1)
        return "last";
    if (is_tie(table, span))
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
    script_say(script, sentence_for(&round->table, step->span, end));
    script_go_to_move(script, move + 1);
}

/* Begins on the best line, before its first move. */
static void begin_walk(Script *script, const Round *round) {
    script_begin_best_line(script, round, PICTURE_WALK);
    script_go_to_move(script, 0);
}

static void teach(Script *script, const Round *round) {
    Step *step = &script->step;

    begin_walk(script, round);
    script_show_code(script, CODE_TRACEBACK, "0, n-1");
    script_say(script, "intro");

    while (step->game.made < round->row.count)
        tell_move(script);

    script_say(script, "end");
}

/* ---- The quiz ---- */

static void quiz_move(Script *script, const Round *round) {
    begin_walk(script, round);
    script_ask(script, QUESTION_END, "ask_move");
    script->step.shows_work = true;
    script_say(script, "told_move");
}

static void quiz_next_cell(Script *script, const Round *round) {
    const Span all = row_span(&round->row);
    const End best = table_best(&round->table, all);
    begin_walk(script, round);
    script_set(script, "next", view_cell_name(VIEW_MARGIN, span_after(all, best)).s);
    script_set(script, "passed", view_cell_name(VIEW_MARGIN, span_after(all, end_other(best))).s);
    script_set(script, "inner", view_cell_name(VIEW_MARGIN, (Span){1, all.j - 1}).s);
    ask_choice(script, "next");
}

static void quiz_second_total(Script *script, const Round *round) {
    const int64_t first = table_total(&round->table, row_span(&round->row));
    begin_walk(script, round);
    script_trap(script, first, "firsts_total");
    ask_number(script, "second", row_sum(&round->row) - first);
}

const LessonPlan LESSON_TRACEBACK = {
    .teach = teach,
    .example = "3 9 1 2 7 4",
    .is_core = true,
    .quiz = {{.piles = 5, .suits = ends_differ, .make = quiz_move},
             {.piles = 5, .suits = ends_differ, .make = quiz_next_cell},
             {.piles = 4, .make = quiz_second_total}},
};
