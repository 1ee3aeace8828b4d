/* The lesson on Stone Game III. Piles are taken only from the front, so the index of the first
 * pile that is left is enough for a state. */
#include "learn/lessons/common.h"

static void teach(Script *script, const Round *round) {
    sibling_begin(script, round, "");
    script_say(script, "rules");

    sibling_begin(script, round, round->row.count > 2 ? "L+" : "L");
    ask_choice(script, "state");
    ask_choice(script, "step");

    sibling_fill(script, round, CODE_III);
    sibling_fill_wrongly(script, round, (SiblingMistakes){.floor_zero = true}, "zero");

    script_begin_best_line(script, round, PICTURE_WALK);
    script_say(script, "verdict");
}

/* ---- The quiz ---- */

static void quiz_states(Script *script, const Round *round) {
    script_trap(script, (int64_t)triangle_size(round->row.count), "intervals");
    ask_number(script, "states", round->row.count);
}

const LessonPlan LESSON_III = {
    .teach = teach,
    .example = "3 -1 7 8 9 -7",
    .quiz = {{.piles = 9, .fewest_piles = 5, .picture = PICTURE_GAME, .make = quiz_states},
             {.piles = 6, .suits = greedy_fails, .make = sibling_quiz_cell},
             {.piles = 2, .choice = "best"}},
};
