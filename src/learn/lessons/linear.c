/* Fusing peaks into blocks, until taking the larger end is best. */
#include <string.h>

#include "learn/lessons/lessons.h"

/* Lines of CODE_LINEAR. */
enum { LINE_PUSH, LINE_PEAK, LINE_FUSE, LINE_TAKE };

enum { PEAK_BLOCKS = 3 };

/* Follows the solver's stack. The step's blocks are that stack, then the piles still to come. */
typedef struct {
    Script *script;
    int height;
    bool has_fused;
} BlockStack;

static void see_push(BlockStack *stack, int64_t pile) {
    Script *script = stack->script;

    stack->height++;
    script->step.span = (Span){0, stack->height - 1};
    script->step.line = LINE_PUSH;
    script_set_number(script, "pile", pile);
    script_say(script, stack->height == 1 ? "push" : "next");
}

/* Puts one block of `worth` in place of those of `peak`. */
static void fuse_blocks(BlocksPicture *blocks, Span peak, int64_t worth) {
    const size_t following = (size_t)(blocks->count - peak.j - 1);

    blocks->worths[peak.i] = worth;
    memmove(blocks->worths + peak.i + 1, blocks->worths + peak.j + 1, following * sizeof worth);
    blocks->count -= PEAK_BLOCKS - 1;
}

static void see_fuse(BlockStack *stack, int64_t worth) {
    Script *script = stack->script;
    Step *step = &script->step;
    const Span peak = {stack->height - PEAK_BLOCKS, stack->height - 1};
    const int64_t *top = step->blocks.worths + peak.i;

    const Text sum =
        text_format("%s - %s + %s = %s", NUM(top[0]), OPERAND(top[1]), OPERAND(top[2]), NUM(worth));
    script_set_number(script, "a", top[0]);
    script_set_number(script, "b", top[1]);
    script_set_number(script, "c", top[2]);
    script_set(script, "sum", sum.s);

    step->span = peak;
    step->line = LINE_PEAK;
    step->starts_section = true;
    script_say(script, "peak");

    fuse_blocks(&step->blocks, peak, worth);
    stack->height -= PEAK_BLOCKS - 1;
    stack->has_fused = true;

    step->span = (Span){peak.i, peak.i};
    step->line = LINE_FUSE;
    script_say(script, "fuse");
}

static void show_valley(const BlockStack *stack, Span valley) {
    Script *script = stack->script;
    Step *step = &script->step;

    step->span = valley;
    step->line = LINE_TAKE;
    if (!stack->has_fused) {
        step->offers_example = true;
        script_say(script, "no_peak");
    }

    step->starts_section = true;
    script_say(script, "valley");
}

static void see_take(const BlockStack *stack, const Sight *sight) {
    Script *script = stack->script;
    Step *step = &script->step;
    GamePicture *game = &step->blocks.game;
    const Row row = picture_blocks_row(&step->blocks);

    if (game->made == 0)
        show_valley(stack, sight->span);

    script_set_move(script, &row, sight->span, sight->end, game->made);
    script_set_number(script, "lead", sight->value);
    game->moves[game->made++] = (char)sight->end;
    step->span = span_after(sight->span, sight->end);
    script_say(script, "take");
}

static void see(void *stack, const Sight *sight) {
    if (sight->kind == SIGHT_FUSE)
        see_fuse(stack, sight->value);
    else if (sight->kind == SIGHT_TAKE)
        see_take(stack, sight);
    else
        see_push(stack, sight->value);
}

void teach_linear(Script *script, const Match *scene) {
    BlocksPicture *blocks = &script->step.blocks;

    script_begin(script, scene, PICTURE_BLOCKS);
    blocks->count = scene->row.count;
    memcpy(blocks->worths, scene->row.piles, (size_t)blocks->count * sizeof *blocks->worths);
    script_mark(script, CODE_LINEAR, LINE_PUSH);
    script_say(script, "intro");

    BlockStack stack = {.script = script};
    const Watch watch = {see, &stack};
    if (!solve_linear(&(Solution){.row = &scene->row, .watch = &watch}))
        script->failed = true;

    script_say(script, "done");
}
