/* The moves of a match, judged by its table. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

typedef struct {
    int move; /* from 0 */
    Position before;
    End end;
    int64_t loss;
    bool had_choice;     /* neither forced nor tied */
    bool changed_result; /* the best finish had a better outcome before it than after */
} Judgement;

/* Judges taking `end` in `before`. */
Judgement review_judge(const Match *match, Position before, End end);

/* Steps through the moves made. Start with `move` at -1; false after the last. */
bool review_next(const Match *match, Judgement *judgement);

/* The earliest of `seat`'s moves with the largest loss; its loss is 0 if none lost anything. */
Judgement review_costliest(const Match *match, Seat seat);

/* The same for the humans' moves with a loss: the mistakes that are counted, and retried. */
bool review_next_mistake(const Match *match, Judgement *judgement);
int review_mistake_count(const Match *match);

typedef struct {
    int choices, best;
} Accuracy;

/* Forced and tied moves are left out. The percentage is 100 only with no mistake. */
Accuracy review_accuracy(const Match *match, Seat seat);
int review_percent(Accuracy accuracy);

/* Whether taking `end` now would give up a win. */
bool review_throws_win(const Match *match, End end);
