/* Stepping through a game with the coach. At any step, moves can be tried for both sides. Nothing
 * is saved. */
#pragma once

#include "coach/review.h"
#include "session/aids.h"

/* Step 0 sums up; step k shows move k about to be made; the last shows where the game stopped. */
typedef struct {
    const Game *whole; /* a game, or a match */
    Game game;         /* a copy of it, as it stood after the round under review */
    int step;
    Game shown; /* the game up to that step, then the moves that are being tried */
    Aids aids;
} GameReview;

/* Borrows `whole`, which must be solved. Of a match it reviews the round `index`, and returns false
 * if there is no memory for that round's table. For game_review_free either way. */
bool game_review_init(GameReview *review, const Game *whole, int index, Text *error);
void game_review_free(GameReview *review);

int game_review_last_step(const GameReview *review);

/* Goes to a step, and forgets the moves that were being tried. */
void game_review_go(GameReview *review, int step);

/* It takes moves, undo, and the aids. It also rules on REQUEST_MISTAKES, which the front end
 * carries out by opening practice_from_position. */
bool game_review_allows(const GameReview *review, Request request);
void game_review_perform(GameReview *review, Request request);

/* Where REQUEST_TAKE is allowed, tries so many piles. False, with the cause, if too many. */
bool game_review_take(GameReview *review, int64_t count, Text *error);

bool game_review_is_trying(const GameReview *review);

/* The move that the notes are about: the game's next, or the last one tried. False if none is. */
bool game_review_judge(const GameReview *review, Judgement *judgement);

/* The proof to draw on the board; false if there is none. */
bool game_review_proof(const GameReview *review, Proof *proof);

/* `most_moves` is how many of each line to show; with 0 there is room only for the essentials. */
void game_review_notes(const GameReview *review, int most_moves, bool in_words, Notes *notes);
