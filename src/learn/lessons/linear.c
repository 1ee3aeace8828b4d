#include <string.h>

#include "learn/lessons/lessons.h"

/* `blocks` holds the stack, followed by the piles still to come. */
typedef struct {
    Script *script;
    int height;
    bool fused;
} Stack;

static void see_fuse(Stack *stack, int64_t worth) {
    Script *script = stack->script;
    Step *step = &script->step;
    int64_t *top = step->blocks + stack->height - 3;
    script_set_number(script, "a", top[0]);
    script_set_number(script, "b", top[1]);
    script_set_number(script, "c", top[2]);
    script_set(
        script, "sum",
        text_format("%s - %s + %s = %s", NUM(top[0]), OPERAND(top[1]), OPERAND(top[2]), NUM(worth))
            .s);
    step->span = (Span){stack->height - 3, stack->height - 1};
    step->line = 1;
    step->starts_section = true;
    script_say(script, "peak");
    top[0] = worth;
    memmove(top + 1, top + 3, (size_t)(step->block_count - stack->height) * sizeof *top);
    step->block_count -= 2;
    stack->height -= 2;
    stack->fused = true;
    step->span.j = step->span.i;
    step->line = 2;
    script_say(script, "fuse");
}

static void see_take(Stack *stack, const Sight *sight) {
    Script *script = stack->script;
    Step *step = &script->step;
    if (step->made == 0) {
        step->span = sight->span;
        step->line = 3;
        step->offers_example = !stack->fused;
        if (!stack->fused)
            script_say(script, "no_peak");
        step->starts_section = true;
        script_say(script, "valley");
    }
    script_set_move(script, &(Row){step->blocks, step->block_count}, sight->span, sight->end,
                    step->made);
    script_set_number(script, "lead", sight->value);
    step->moves[step->made++] = (char)sight->end;
    step->span = span_after(sight->span, sight->end);
    script_say(script, "take");
}

static void see(void *context, const Sight *sight) {
    Stack *stack = context;
    Script *script = stack->script;
    if (sight->kind == SIGHT_FUSE) {
        see_fuse(stack, sight->value);
    } else if (sight->kind == SIGHT_TAKE) {
        see_take(stack, sight);
    } else {
        script->step.span = (Span){0, stack->height++};
        script->step.line = 0;
        script_set_number(script, "pile", sight->value);
        script_say(script, stack->height == 1 ? "push" : "next");
    }
}

void teach_linear(Script *script, const Match *scene) {
    Step *step = &script->step;
    script_begin(script, scene, PICTURE_BLOCKS);
    step->block_count = scene->row.count;
    memcpy(step->blocks, scene->row.piles, (size_t)step->block_count * sizeof *step->blocks);
    script_mark(script, CODE_LINEAR, 0);
    script_say(script, "intro");
    script->failed |= !solve_linear(
        &(Solution){.row = &scene->row, .watch = &(Watch){see, &(Stack){.script = script}}});
    script_say(script, "done");
}
