/* The linear lesson: a peak and its neighbours fuse into one block, until no peak is left and
 * taking the larger end is best. It fuses in the same order as solve_linear.
 *
 * The step's blocks are the stack, then the piles still to come. Until the taking starts,
 * its span ends at the top of the stack. */

#include "coach/proof.h"
#include "learn/lessons/common.h"

static bool has_fused(const Step *step) {
    return step->blocks.count < step->round->row.count;
}

static void show_blocks(Step *step, const Blocks *blocks) {
    step->blocks.count = blocks->count;
    for (int k = 0; k < blocks->count; k++)
        step->blocks.values[k] = blocks->items[k].value;
}

static void fuse_peak(Script *script, Blocks *blocks, int peak) {
    Step *step = &script->step;
    const Fusion fusion = blocks_fuse(blocks, peak);
    script_set_number(script, "a", fusion.a);
    script_set_number(script, "b", fusion.b);
    script_set_number(script, "c", fusion.c);
    script_set(script, "fusion", proof_fusion_text(fusion).s);

    step->span = (Span){peak - 1, peak + 1};
    script_mark_line(script, "if b <");
    step->starts_section = true;
    script_say(script, has_fused(step) ? "next_peak" : "peak");
    if (!has_fused(step))
        script_say(script, "why");

    show_blocks(step, blocks);
    step->span = (Span){peak - 1, peak - 1};
    script_mark_line(script, "a - b + c");
    script_say(script, "fuse");
}

/* Plays out blocks that have no peak, the larger end first. */
static void take_blocks(Script *script) {
    Step *step = &script->step;
    const Row row = picture_blocks_row(&step->blocks);
    step->span = row_span(&row);
    script_mark_line(script, "sort");
    if (!has_fused(step)) {
        step->offers_example = true;
        script_say(script, "no_peak");
    }
    step->starts_section = true;
    script_say(script, "valley");

    GamePicture *game = &step->blocks.game;
    for (int64_t lead = 0; game->made < row.count;) {
        const End end = row.piles[step->span.i] >= row.piles[step->span.j] ? END_LEFT : END_RIGHT;
        lead += seat_lead((Seat)(game->made % 2), row_end(&row, step->span, end));
        script_set_move(script, &row, step->span, end, game->made);
        script_set_number(script, "lead", lead);
        game->moves[game->made++] = (char)end;
        step->span = span_after(step->span, end);
        script_say(script, "take");
    }
}

static void teach(Script *script, const Round *round) {
    Step *step = &script->step;
    Blocks blocks;
    blocks_init(&blocks, &round->row, row_span(&round->row));
    script_begin(script, round, PICTURE_BLOCKS);
    show_blocks(step, &blocks);
    script_show_code(script, CODE_LINEAR, "s = []");
    script_say(script, "intro");

    for (int k = 0; k < round->row.count; k++) {
        step->span = (Span){0, k == 0 ? 0 : step->span.j + 1};
        script_mark_line(script, "append");
        script_set_number(script, "pile", round->row.piles[k]);
        script_say(script, k == 0 ? "push" : "next");
        while (blocks_is_peak(&blocks, step->span.j - 1))
            fuse_peak(script, &blocks, step->span.j - 1);
    }

    take_blocks(script);
    script_mark_line(script, "margin");
    script_say(script, "done");

    script_begin_best_line(script, round, PICTURE_GAME);
    step->game.shows_blocks = true;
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
