/* Reading the best moves back out of a full table. */
#include "learn/lessons/lessons.h"

/* Lines of CODE_TRACEBACK. */
enum { LINE_START, LINE_LEFT, LINE_RIGHT, LINE_UNTIL };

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
    const Match *scene = step->scene;
    const int move = step->game.made;
    const End end = (End)step->game.moves[move];

    script_set_move(script, &scene->row, step->span, end, move);
    step->starts_section = move % 2 == 0;

    const bool has_choice = span_length(step->span) > 1;
    if (move == ASKED_MOVE && has_choice) {
        step->asks = true;
        step->asks_end = true;
        step->line = LINE_UNTIL; /* either branch would give the answer away */
        script_say(script, "ask");
    }

    step->shows_work = true;
    step->line = end == END_LEFT ? LINE_LEFT : LINE_RIGHT;
    script_say(script, remark_on(&scene->table, step->span, end));

    step->span = span_after(step->span, end);
    step->game.made++;
}

void teach_traceback(Script *script, const Match *scene) {
    Step *step = &script->step;

    script_begin(script, scene, PICTURE_WALK);
    if (!solve_table(&(Solution){.row = &scene->row, .moves = step->game.moves}))
        script->failed = true;
    script_mark(script, CODE_TRACEBACK, LINE_START);
    script_say(script, "intro");

    while (step->game.made < scene->row.count)
        tell_move(script);

    step->line = LINE_UNTIL;
    script_say(script, "end");
}
