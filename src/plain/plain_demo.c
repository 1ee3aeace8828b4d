/* A demo in lines, told a step at a time. */
#include "coach/demo.h"
#include "plain/plain.h"

typedef struct {
    Game *game;
    DemoSteps steps;
    int step;
    int shown; /* the move whose position was printed last */
    Aids aids;
} PlainDemo;

/* The words that are no requests. */
enum { NEXT = REQUEST_COUNT, BACK, ALL, LEFT, RIGHT };

/* `back` is before AID_WORDS, so that b means back here, and not fusing. */
static const Word WORDS[] = {{"next", "", N_("Step forward"), NEXT, NULL},
                             {"back", "b", N_("Step back"), BACK, NULL},
                             {"all", "a", N_("Tell the rest without waiting"), ALL, NULL},
                             {"left", "l", N_("Choose the left end"), LEFT, NULL},
                             {"right", "r", N_("Choose the right end"), RIGHT, NULL},
                             AID_WORDS,
                             {0}};

static bool is_answer(int meaning) {
    return meaning == LEFT || meaning == RIGHT;
}

static bool is_live(const void *context, int meaning) {
    const PlainDemo *demo = context;
    if (is_answer(meaning))
        return demo_wants_end(demo->game, demo->steps.items[demo->step]);
    return meaning >= REQUEST_COUNT || aids_allows(&demo->aids, (Request)meaning);
}

/* Works the aids until a word comes that steps or leaves. */
static Answer read_step_word(PlainDemo *demo) {
    for (;;) {
        const Answer answer = prompt_read((Commands){WORDS, is_live, demo});
        if (answer.leaving || answer.meaning >= REQUEST_COUNT)
            return answer;

        if (!aid_words_point(&demo->aids, &answer))
            continue;
        aids_forget_remark(&demo->aids);
        aids_perform(&demo->aids, (Request)answer.meaning);
        aid_words_tell(&demo->aids, false);
    }
}

static void tell_step(PlainDemo *demo) {
    Round *round = &demo->game->round;
    const DemoStep step = demo->steps.items[demo->step];
    Notes notes = {0};
    round_seek(round, step.made);
    demo_notes(demo->game, step, &notes);
    aids_forget_remark(&demo->aids);
    if (step.made != demo->shown) {
        prompt_position(demo->game, step.made);
        aids_notes(&demo->aids, (AidsAudience){.in_words = true}, &notes);
    }
    demo->shown = step.made;
    print_notes(&notes);
}

Leaving plain_demo(Game *game) {
    PlainDemo demo = {.game = game, .shown = -1};
    demo_list_steps(game, &demo.steps);
    aids_start(&demo.aids, &game->round);
    print_line("%s", demo_title(game).s);
    tell_step(&demo);

    bool waits = prompt_is_conversation();
    while (demo.step < demo.steps.count - 1 && print_is_healthy()) {
        if (waits && demo.step == 0)
            print_line(_("Press Enter for the next step, or type left, right, back, all or quit."));
        const Answer answer = waits ? read_step_word(&demo) : (Answer){.meaning = ALL};
        if (answer.leaving)
            return answer.leaving;

        const End end = answer.meaning == LEFT ? END_LEFT : END_RIGHT;
        if (is_answer(answer.meaning))
            print_notes(&(Notes){1, {demo_verdict(game, end)}});
        waits = answer.meaning != ALL;
        demo.step = answer.meaning == BACK ? max_int(demo.step - 1, 0) : demo.step + 1;
        tell_step(&demo);
    }
    return LEAVING_DONE;
}
