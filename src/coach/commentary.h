/* Running commentary on a game between people, or a person and the computer. */
#pragma once

#include "coach/notes.h"
#include "coach/review.h"
#include "game/game.h"

/* Running commentary on a game between people, or a person and the computer. */

/* The rules, in two sentences. */
const char *commentary_rules(Rules rules);

/* "You against the computer · medium". */
Text commentary_title(const Game *game);

/* "move 3 of 10"; only "move 3" where the count of moves is not known. */
Text commentary_move_number(const Round *round);

/* Whether the game is still at the point where commentary_opening belongs. */
bool commentary_is_opening(const Game *game);

/* The goal, or how the seats stand, after the rules if they are wanted. */
void commentary_opening(const Game *game, bool with_rules, Notes *notes);

/* "The computer took 10 from the right." There must be a last move. */
Text commentary_last_move(const Game *game);

/* "Your move." */
Text commentary_turn(const Game *game);

/* "Taking the 7 throws away the win." */
Text commentary_warning(const Game *game, Move move);

/* The totals and the winner of a match that is over; the second adds its standing. */
Text commentary_totals(const Game *game);
Text commentary_result(const Game *game);

/* The result, or that there is none yet, and how well each human played. */
void commentary_summary(const Game *game, Notes *notes);

/* What best play gets between two people; after bidding, the fair price and how to count it. */
void commentary_best_possible(const Game *game, Notes *notes);

/* The whole end of a game. Hot-seat players hear of par only if `with_best_possible`. */
void commentary_verdict(const Game *game, bool with_best_possible, Notes *notes);

/* A record in a few words, for a list of past games. */

/* "2026-12-25 09:30", "won 11 to 4", "easy · assisted". */
typedef struct {
    Text date, result, about;
    bool unfinished, beat_computer;
} PastGame;

/* The game's match need not be solved. `joint` goes between the parts of `about`. */
void past_game_describe(PastGame *past, const Game *game, const char *joint);

/* The narration of a demo. */

/* "Alex (perfect) against Lee (greedy)". */
Text commentary_demo_title(const Game *game);

/* What is about to happen in the demo's position and why; at the end, the result. */
void commentary_demo_position(const Game *game, Notes *notes);
