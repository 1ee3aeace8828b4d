/* A review: a place in a game, from which moves can be tried for both sides. Nothing is saved. */
#pragma once

#include "coach/review.h"
#include "session/aids.h"

/* Step 0 sums up; step k shows move k about to be made; the last shows where the game stopped. */
typedef struct {
    const Game *game;
    const Game *whole; /* the match of which it is a row; it may be set after study_init */
    int step;
    Game shown; /* the game up to that step, then the moves that are being tried */
    Aids aids;
} Study;

/* Borrows `game`, which must be solved; for study_free. False when memory runs out. */
bool study_init(Study *study, const Game *game, Text *error);
void study_free(Study *study);

int study_last_step(const Study *study);

/* Goes to a step, and forgets the moves that were being tried. */
void study_go(Study *study, int step);

/* It takes moves, undo, and the aids. */
bool study_allows(const Study *study, Request request);
void study_perform(Study *study, Request request);

/* Where REQUEST_TAKE is allowed, tries so many piles. False, with the cause, if too many. */
bool study_take(Study *study, int64_t count, Text *error);

Span study_live(const Study *study);
bool study_is_trying(const Study *study);

/* The move that the notes are about: the game's next, or the last one tried. False if none is. */
bool study_judge(const Study *study, Judgement *judgement);

/* The proof to draw on the board; false if there is none. */
bool study_proof(const Study *study, Proof *proof);

/* `most_moves` is how many of each line to show; with 0 there is room only for the essentials. */
void study_notes(const Study *study, int most_moves, bool in_words, Notes *notes);
