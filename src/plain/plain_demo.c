#include "base/lang.h"
#include "coach/commentary.h"
#include "plain/plain.h"
#include "plain/print.h"
#include "plain/prompt.h"

/* A demo, told a step at a time. */

/* A place among the steps from 0 to `last`. */
typedef struct {
    int step, last;
    bool waits;
    Leaving leaving;
    const Round *round; /* on which the aids work */
    Aids aids;
} Telling;

enum { NEXT = REQUEST_COUNT, BACK, ALL };

/* `back` comes first, so that b stays its letter here. */
static const Word WORDS[] = {{"next", "", N_("Step forward"), NEXT, NULL},
                             {"back", "b", N_("Step back"), BACK, NULL},
                             {"all", "a", N_("Tell the rest without waiting"), ALL, NULL},
                             AID_WORDS,
                             {0}};

static LiveWords live_words(const Telling *telling) {
    const Span live_piles = round_live(telling->round);
    LiveWords live = 0;
    for (int k = 0; WORDS[k].name; k++)
        if (WORDS[k].meaning >= NEXT ||
            aids_allows(&telling->aids, (Request)WORDS[k].meaning, live_piles))
            live |= (LiveWords)1 << k;
    return live;
}

/* Works the aids until a word comes that steps or leaves. */
static Answer read_step_word(Telling *telling) {
    for (;;) {
        const Answer answer = prompt_read(WORDS, live_words(telling));
        if (answer.leaving || answer.meaning >= NEXT)
            return answer;

        const Row *row = &telling->round->row;
        const Span live = round_live(telling->round);
        if (!aid_words_point(&telling->aids, &answer, row, live))
            continue;
        aids_forget_remark(&telling->aids);
        aids_perform(&telling->aids, (Request)answer.meaning, row, live);
        aid_words_tell(&telling->aids, row, live, false);
    }
}

/* Moves to the step to tell next. False when it is over. */
static bool go_on(Telling *telling) {
    if (telling->step == telling->last || !print_is_healthy())
        return false;

    Answer answer = {.meaning = ALL};
    if (telling->waits && telling->step == 0)
        print_line("%s", _("Press Enter for the next step, or type back, all or quit."));
    if (telling->waits)
        answer = read_step_word(telling);
    telling->leaving = answer.leaving;
    if (answer.leaving)
        return false;

    telling->waits = answer.meaning != ALL;
    telling->step = answer.meaning == BACK ? max_int(telling->step - 1, 0) : telling->step + 1;
    return true;
}

Leaving plain_demo(Game *game) {
    Telling telling = {.round = &game->round,
                       .last = line_count_moves(game->round.moves),
                       .waits = prompt_is_conversation()};
    aids_start(&telling.aids, game->round.rules);
    print_line("%s", commentary_demo_title(game).s);
    if (!rules_are_classic(game->round.rules))
        print_line("%s", commentary_rules(game->round.rules));

    do {
        Notes notes = {0};
        round_go(&game->round, telling.step);
        prompt_position(game, telling.step);
        commentary_demo_position(game, &notes);
        aids_forget_remark(&telling.aids);
        aids_notes(&telling.aids, &game->round.row, round_live(&game->round),
                   (AidsAudience){.in_words = true}, &notes);
        print_notes(&notes, false);
    } while (go_on(&telling));
    return telling.leaving;
}
