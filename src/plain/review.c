/* A review in lines, and the round of its mistakes. */
#include "coach/critique.h"
#include "coach/report.h"
#include "plain/plain.h"
#include "plain/print.h"
#include "plain/prompt.h"
#include "referee/drill.h"

void plain_print_review(const Game *game) {
    const Match *match = &game->match;
    prompt_position(game, 0);
    for (Judgement judgement = REVIEW_START;
         print_is_healthy() && review_next(match, &judgement);) {
        Notes notes = {0};
        critique_move(game, &judgement, &notes);
        print_notes(&notes, false);
    }

    Notes notes = {0};
    critique_summary(game, &notes);
    print_notes(&notes, false);
}

static void tell_drill(const Drill *drill) {
    Notes notes = {0};
    drill_notes(drill, &notes);
    print_notes(&notes, false);
}

Leaving plain_drill(const Game *game) {
    static const Word ends[] = {{"left", "l", N_("Choose the left end"), END_LEFT, NULL},
                                {"right", "r", N_("Choose the right end"), END_RIGHT, NULL},
                                {0}};

    for (Drill drill = drill_start(game);; drill_next(&drill)) {
        prompt_position(game, drill.mistake.move);
        tell_drill(&drill);
        const Answer answer = prompt_read(ends, ALL_WORDS);
        if (answer.leaving)
            return answer.leaving;

        drill_answer(&drill, (End)answer.meaning);
        tell_drill(&drill);
        if (drill_is_over(&drill))
            return LEAVING_DONE;
    }
}

Leaving plain_review(const Game *game) {
    static const Word words[] = {
        {"mistakes", "x", N_("Try each mistake again, with the values hidden"), 0, NULL}, {0}};
    print_line("%s", print_without_symbols(report_title(game).s).s);
    plain_print_review(game);
    if (!prompt_is_conversation() || review_mistake_count(game) == 0)
        return LEAVING_DONE;

    prompt_mention(words, ALL_WORDS);
    const Leaving leaving = prompt_read(words, ALL_WORDS).leaving;
    return leaving ? leaving : plain_drill(game);
}
