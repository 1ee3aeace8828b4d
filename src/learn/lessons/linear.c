/* The linear lesson: a peak and its neighbours fuse into one block, until no peak is left and
 * taking the larger end is best. Its steps are made by observing solve_linear.
 *
 * The step's blocks are the solver's stack, then the piles still to come. Until the taking starts,
 * its span ends at the top of the stack. */

#include "coach/proof.h"
#include "learn/lessons/common.h"

enum { PEAK_BLOCKS = 3 };

static bool has_fused(const Step *step) {
    return step->blocks.count < step->round->row.count;
}

static void on_push(Script *script, int64_t pile) {
    Step *step = &script->step;
    step->span = (Span){0, step->span.j + 1};
    script_mark_line(script, "append");
    script_set_number(script, "pile", pile);
    script_say(script, step->span.j == 0 ? "push" : "next");
}

/* Puts one block of `value` in place of those of `peak`. */
static void fuse_blocks(BlocksPicture *blocks, Span peak, int64_t value) {
    const size_t following = (size_t)(blocks->count - peak.j - 1);

    blocks->values[peak.i] = value;
    memmove(blocks->values + peak.i + 1, blocks->values + peak.j + 1, following * sizeof value);
    blocks->count -= PEAK_BLOCKS - 1;
}

static void on_fuse(Script *script, int64_t value) {
    Step *step = &script->step;
    const Span peak = {step->span.j - PEAK_BLOCKS + 1, step->span.j};
    const int64_t *top = step->blocks.values + peak.i;
    script_set_number(script, "a", top[0]);
    script_set_number(script, "b", top[1]);
    script_set_number(script, "c", top[2]);
    script_set(script, "fusion", proof_fusion_text((Fusion){top[0], top[1], top[2], peak}).s);

    step->span = peak;
    script_mark_line(script, "if b <");
    step->starts_section = true;
    script_say(script, has_fused(step) ? "next_peak" : "peak");
    if (!has_fused(step))
        script_say(script, "why");

    fuse_blocks(&step->blocks, peak, value);
    step->span = (Span){peak.i, peak.i};
    script_mark_line(script, "a - b + c");
    script_say(script, "fuse");
}

static void show_valley(Script *script, Span valley) {
    Step *step = &script->step;

    step->span = valley;
    script_mark_line(script, "sort");
    if (!has_fused(step)) {
        step->offers_example = true;
        script_say(script, "no_peak");
    }

    step->starts_section = true;
    script_say(script, "valley");
}

static void on_take(Script *script, const SolverEvent *event) {
    Step *step = &script->step;
    GamePicture *game = &step->blocks.game;
    const Row row = picture_blocks_row(&step->blocks);

    if (game->made == 0)
        show_valley(script, event->span);

    script_set_move(script, &row, event->span, event->end, game->made);
    script_set_number(script, "lead", event->value);
    game->moves[game->made++] = (char)event->end;
    step->span = span_after(event->span, event->end);
    script_say(script, "take");
}

static void on_event(void *script, const SolverEvent *event) {
    if (event->kind == SOLVER_FUSE)
        on_fuse(script, event->value);
    else if (event->kind == SOLVER_TAKE)
        on_take(script, event);
    else
        on_push(script, event->value);
}

static void teach(Script *script, const Round *round) {
    BlocksPicture *blocks = &script->step.blocks;

    script_begin(script, round, PICTURE_BLOCKS);
    blocks->count = round->row.count;
    memcpy(blocks->values, round->row.piles, (size_t)blocks->count * sizeof *blocks->values);
    script_show_code(script, CODE_LINEAR, "s = []");
    script_say(script, "intro");

    script->step.span = (Span){0, -1};
    const Observer observer = {on_event, script};
    need_memory(solve_linear(&(Solution){.row = &round->row, .observer = &observer}));

    script_mark_line(script, "margin");
    script_say(script, "done");

    script_begin_best_line(script, round, PICTURE_GAME);
    script->step.game.shows_blocks = true;
    script_say(script, "on_the_row");
}

/* ---- The quiz ---- */

/* The place of the first peak after `place`; 0 if there is none. */
static int next_peak(const Round *round, int place) {
    const int64_t *piles = round->row.piles;
    for (int k = place + 1; k < round->row.count - 1; k++)
        if (piles[k] >= piles[k - 1] && piles[k] >= piles[k + 1])
            return k;
    return 0;
}

/* The only peak must not be the largest pile, or it could be found without knowing what one is. */
static bool has_modest_peak(const Round *round) {
    const int64_t *piles = round->row.piles;
    const int peak = next_peak(round, 0);
    return peak && !next_peak(round, peak) &&
           piles[peak] < max_i64(piles[0], piles[round->row.count - 1]);
}

/* A valley is a row with no peak. */
static bool is_valley(const Round *round) {
    return !next_peak(round, 0);
}

static void quiz_peak(Script *script, const Round *round) {
    const Row *row = &round->row;
    script_trap(script, max_i64(row->piles[0], row->piles[row->count - 1]), "an_end");
    ask_number(script, "peak", row->piles[next_peak(round, 0)]);
}

static void quiz_block(Script *script, const Round *round) {
    const int64_t *top = round->row.piles + next_peak(round, 0) - 1;
    script_set(script, "fusion",
               text_format("%s - %s + %s", NUM(top[0]), NUM(top[1]), NUM(top[2])).s);
    script_trap(script, top[1] - top[0] - top[2], "upside_down");
    ask_number(script, "block", top[0] - top[1] + top[2]);
}

static void quiz_valley(Script *script, const Round *round) {
    ask_number(script, "valley", round_best_margin(round, SEAT_FIRST));
}

const LessonPlan LESSON_LINEAR = {
    .teach = teach,
    .example = "9 4 7 8 3 2 5 6 8",
    .quiz = {{.piles = 6, .suits = has_modest_peak, .picture = PICTURE_GAME, .make = quiz_peak},
             {.piles = 5, .suits = has_modest_peak, .picture = PICTURE_GAME, .make = quiz_block},
             {.piles = 5, .suits = is_valley, .picture = PICTURE_GAME, .make = quiz_valley}},
};
