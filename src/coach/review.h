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
