#include "referee/drill.h"

#include "base/lang.h"
#include "coach/critique.h"

Drill drill_start(const Game *game) {
    Drill drill = {.game = game, .mistake = REVIEW_START, .count = review_mistake_count(game)};
    drill_next(&drill);
    return drill;
}

void drill_answer(Drill *drill, End answer) {
    drill->answered = true;
    drill->answer = answer;
    drill->mended += answer && answer != drill->mistake.end;
}

bool drill_is_over(const Drill *drill) {
    return drill->answered && drill->number == drill->count;
}

void drill_next(Drill *drill) {
    drill->answered = false;
    drill->number += review_next_mistake(drill->game, &drill->mistake);
}

void drill_notes(const Drill *drill, Notes *notes) {
    const Game *game = drill->game;
    if (!drill->answered)
        notes_add(notes, NULL, TONE_STRONG, "%s", critique_question(game, &drill->mistake).s);
    else if (drill->answer)
        critique_answer(game, &drill->mistake, drill->answer, notes);
    else
        critique_mistake(&game->match, &drill->mistake, notes);

    if (drill_is_over(drill))
        notes_add(notes, NULL, TONE_PLAIN, _("That is the round: %d of %d right."), drill->mended,
                  drill->count);
}
