/* Running commentary on a game between people, or a person and the computer. */
#pragma once

#include "coach/notes.h"
#include "coach/review.h"
#include "game/game.h"

/* Running commentary on a game between people, or a person and the computer. */

/* The rules, in two sentences. */
const char *report_rules(Rules rules);

/* "You against the computer · medium". */
Text report_title(const Game *game);

/* "move 3 of 10"; only "move 3" where the count of moves is not known. */
Text report_move_number(const Match *match);

/* Whether the game is still at the point where report_opening belongs. */
bool report_is_opening(const Game *game);

/* The goal, or how the seats stand, after the rules if they are wanted. */
void report_opening(const Game *game, bool with_rules, Notes *notes);

/* "The computer took 10 from the right." There must be a last move. */
Text report_last_move(const Game *game);

/* "Your move." */
Text report_turn(const Game *game);

/* "Taking the 7 throws away the win." */
Text report_warning(const Game *game, Move move);

/* The totals and the winner of a match that is over; the second adds its standing. */
Text report_totals(const Game *game);
Text report_result(const Game *game);

/* The result, or that there is none yet, and how well each human played. */
void report_summary(const Game *game, Notes *notes);

/* What best play gets between two people; after bidding, the fair price and how to count it. */
void report_hotseat_par(const Game *game, Notes *notes);

/* The whole end of a game. Hot-seat players hear of par only if `with_par`. */
void report_verdict(const Game *game, bool with_par, Notes *notes);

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
Text narrate_title(const Game *game);

/* What is about to happen in the demo's position and why; at the end, the result. */
void narrate_position(const Game *game, Notes *notes);
