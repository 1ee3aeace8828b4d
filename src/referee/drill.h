/* A round of a game's mistakes, each asked again. Nothing of it is saved. */
#pragma once

#include "coach/review.h"

/* A place in the round. */
typedef struct {
    const Game *game;
    Judgement mistake;
    int number, count; /* the present one, from 1, and all of them */
    int mended;
    bool answered;
    End answer; /* 0 if it was revealed */
} Drill;

/* Borrows `game`, which must have a mistake. */
Drill drill_start(const Game *game);

/* An `answer` of 0 asks to be shown. */
void drill_answer(Drill *drill, End answer);
bool drill_is_over(const Drill *drill);
void drill_next(Drill *drill);

/* The question, or the verdict on its answer and, after the last, on the round. */
void drill_notes(const Drill *drill, Notes *notes);
