/* The lesson on Stone Game II. A state must hold everything that the future depends on, which
 * here is the limit M as well as the index of the first pile. */
#include "learn/lessons/common.h"

static const SiblingMistakes I_ALONE = {.keeps_reach = true};

/* Taking one pile twice and taking two at once leave the same piles. The row shows the point if the
 * two positions have different values. */
static bool shows_the_point(const Round *round) {
    return round->row.count > 4 && sibling_goes_wrong(round, I_ALONE) &&
           *table_front_cell(&round->table, 2, 1) != *table_front_cell(&round->table, 2, 2);
}

static void find_the_state(Script *script, const Round *round) {
    sibling_begin(script, round, "");
    script_ask(script, QUESTION_CHOICE, "ask_state");

    sibling_begin(script, round, "LL");
    script_say(script, "by_ones");
    sibling_begin(script, round, "L+");
    script_set_number(script, "by_ones", *table_front_cell(&round->table, 2, 1));
    script_say(script, "by_two");
    sibling_fill_wrongly(script, round, I_ALONE, "i_alone");
}

static void teach(Script *script, const Round *round) {
    sibling_begin(script, round, "");
    script_say(script, "rules");

    const Round *telling = shows_the_point(round) ? round : script_example(script, script->example);
    find_the_state(script, telling);

    sibling_begin(script, round, "");
    ask_choice(script, "step");
    sibling_fill(script, round, CODE_II);

    script_begin_best_line(script, round, PICTURE_WALK);
    script_say(script, "verdict");
}

/* ---- The quiz ---- */

/* After takes of 2, of 2 or 3, and of 1, so that M is not the last take. */
static void quiz_reach(Script *script, const Round *round) {
    const bool takes_three = rng_between(&script->rng, 0, 1);
    script_begin(script, round, PICTURE_NONE);
    script_set_number(script, "middle", 2 + takes_three);
    script_trap(script, 2, "last_take");
    script_trap(script, 2 + takes_three, "not_doubled");
    ask_number(script, "reach", takes_three ? 6 : 4);
}

const LessonPlan LESSON_II = {
    .teach = teach,
    .example = "2 7 9 4 4",
    .quiz = {{.piles = 2, .choice = "key"},
             {.piles = 2, .make = quiz_reach},
             {.piles = 6, .suits = greedy_fails, .make = sibling_quiz_cell}},
};
