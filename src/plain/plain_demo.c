/* A demo in lines, told a step at a time. */
#include "base/lang.h"
#include "coach/commentary.h"
#include "plain/plain.h"
#include "plain/print.h"
#include "plain/prompt.h"

/* A place among the steps from 0 to `last`. */
typedef struct {
    int step, last;
    bool waits;
    Leaving leaving;
    const Round *round; /* on which the aids work */
    Aids aids;
} PlainDemo;

/* The words that are no requests. */
enum { NEXT = REQUEST_COUNT, BACK, ALL };

/* `back` comes first, so that b stays its letter here. */
static const Word WORDS[] = {{"next", "", N_("Step forward"), NEXT, NULL},
                             {"back", "b", N_("Step back"), BACK, NULL},
                             {"all", "a", N_("Tell the rest without waiting"), ALL, NULL},
                             AID_WORDS,
                             {0}};

static LiveWords live_words(const PlainDemo *demo) {
    const Span live_piles = round_remaining(demo->round);
    LiveWords live = 0;
    for (int k = 0; WORDS[k].name; k++)
        if (WORDS[k].meaning >= REQUEST_COUNT ||
            aids_allows(&demo->aids, (Request)WORDS[k].meaning, &demo->round->row, live_piles))
            live |= (LiveWords)1 << k;
    return live;
}

/* Works the aids until a word comes that steps or leaves. */
static Answer read_step_word(PlainDemo *demo) {
    for (;;) {
        const Answer answer = prompt_read(WORDS, live_words(demo));
        if (answer.leaving || answer.meaning >= REQUEST_COUNT)
            return answer;

        const Row *row = &demo->round->row;
        const Span live = round_remaining(demo->round);
        if (!aid_words_point(&demo->aids, &answer, row, live))
            continue;
        aids_forget_remark(&demo->aids);
        aids_perform(&demo->aids, (Request)answer.meaning, row, live);
        aid_words_tell(&demo->aids, row, live, false);
    }
}

/* Moves to the step to tell next. False when it is over. */
static bool go_on(PlainDemo *demo) {
    if (demo->step == demo->last || !print_is_healthy())
        return false;

    Answer answer = {.meaning = ALL};
    if (demo->waits && demo->step == 0)
        print_line("%s", _("Press Enter for the next step, or type back, all or quit."));
    if (demo->waits)
        answer = read_step_word(demo);
    demo->leaving = answer.leaving;
    if (answer.leaving)
        return false;

    demo->waits = answer.meaning != ALL;
    demo->step = answer.meaning == BACK ? max_int(demo->step - 1, 0) : demo->step + 1;
    return true;
}

Leaving plain_demo(Game *game) {
    PlainDemo demo = {.round = &game->round,
                      .last = line_count_moves(game->round.moves),
                      .waits = prompt_is_conversation()};
    aids_start(&demo.aids, game->round.rules);
    print_line("%s", commentary_demo_title(game).s);
    if (!rules_are_classic(game->round.rules))
        print_line("%s", commentary_rules(game->round.rules));

    do {
        Notes notes = {0};
        round_seek(&game->round, demo.step);
        prompt_position(game, demo.step);
        commentary_demo_position(game, &notes);
        aids_forget_remark(&demo.aids);
        aids_notes(&demo.aids, &game->round.row, round_remaining(&game->round),
                   (AidsAudience){.in_words = true}, &notes);
        print_notes(&notes, false);
    } while (go_on(&demo));
    return demo.leaving;
}
