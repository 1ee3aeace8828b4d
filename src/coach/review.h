/* The moves of a match, judged by its table. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

/* One move, and what it did. */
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

/* Steps through the moves made, from REVIEW_START; false after the last. */
#define REVIEW_START ((Judgement){.move = -1})
bool review_next(const Match *match, Judgement *judgement);

/* The earliest of `seat`'s moves with the largest loss; its loss is 0 if none lost anything. */
Judgement review_costliest(const Match *match, Seat seat);

/* How far `seat` finished above par; negative below it. */
int64_t review_lead_over_par(const Match *match, Seat seat);

/* Steps through the humans' moves with a loss: the mistakes that are counted, and retried. */
bool review_next_mistake(const Game *game, Judgement *judgement);
int review_mistake_count(const Game *game);

/* Of the moves in which one end was better, those that took it. */
typedef struct {
    int choices, best;
} Accuracy;

/* Forced and tied moves are left out. The percentage is 100 only with no mistake. */
Accuracy review_accuracy(const Match *match, Seat seat);
int review_percent(Accuracy accuracy);

/* Whether taking `end` now would give up a win. */
bool review_throws_win(const Match *match, End end);
