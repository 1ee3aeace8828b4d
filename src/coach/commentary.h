/* What is said about a game as it goes: its title, the goal, whose turn it is, the result and the
 * score of a match. Also a game's line in the list of past games. Anything that mentions best play
 * needs a solved game. session/briefing.c decides which of these to say, and when. */
#pragma once

#include "coach/review.h"
#include "game/hotseat.h"

/* During a game. */

/* The rules, in two sentences. */
const char *commentary_rules(Rules rules);

/* "You against the computer · medium". */
Text commentary_title(const Game *game);

/* "move 3 of 10"; only "move 3" where the count of moves is not known. */
Text commentary_move_number(const Round *round);

/* The goal, or how the seats stand, after the rules if they are wanted. */
void commentary_opening(const Game *game, bool with_rules, Notes *notes);

/* Says what a negative pile does, if the row has one. */
void commentary_negative_piles(const Game *game, Notes *notes);

/* "The computer took 10 from the right." There must be a last move. */
Text commentary_last_move(const Game *game);

/* "Your move." */
Text commentary_turn(const Game *game);

/* After a game. */

/* "You win, 11 to 4!" The round must be over. */
Text commentary_totals(const Game *game);

/* The result, or that there is none yet, and how well each human played. */
void commentary_summary(const Game *game, Notes *notes);

/* What best play gets between two people; after bidding, the fair price and how to count it. */
void commentary_best_possible(const Game *game, Notes *notes);

/* The whole end of a game. Hot-seat players hear the best possible margin only if
 * `with_best_possible`. */
void commentary_verdict(const Game *game, bool with_best_possible, Notes *notes);

/* Past games. */

/* "2026-12-25 09:30", "won 11 to 4", "easy · with help". */
typedef struct {
    Text date, result, about;
    bool unfinished, beat_computer;
} PastGame;

/* Describes a game in a few words. It need not be solved. `joint` goes between the parts of
 * `about`. */
void commentary_past_game(PastGame *past, const Game *game, const char *joint);

/* The score between two people: who leads a match, and how its rounds went. The user sees a round
 * called a row. */

/* "Ann 2, Bo 1", and the draws if there are any. */
Text commentary_score(const char *first, const char *second, Score score);

/* Who leads a match or has won it, or the running score. It adds nothing at 0 to 0, or
 * for a single round. */
void commentary_standing(const Game *game, Notes *notes);

/* The totals of a match's round `index`, which must be over, by person. Returns the person who won
 * it, or -1. */
int commentary_round_totals(const Game *game, int index, int64_t totals[2]);

/* Adds a note for each of a match's latest rounds. */
void commentary_rounds(const Game *game, Notes *notes);

/* "Ann 30, Bo 28". */
Text commentary_pair(const char *first, int64_t first_score, const char *second,
                     int64_t second_score);
