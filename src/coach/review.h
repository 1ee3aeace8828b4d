/* Judges the moves of a solved round against its table, and describes them.
 *
 * A move's loss is how much it lowers its player's final lead, given best play afterwards. A
 * mistake is any move with a loss, or a choice of the losing seat. */
#pragma once

#include "coach/proof.h"
#include "game/game.h"

/* Judging. */

/* One move, and what it did. */
typedef struct {
    int move; /* from 0 */
    Position before, after;
    Move played;
    int64_t loss;
    bool is_automatic;   /* the game made it for the player */
    bool had_choice;     /* neither automatic, forced nor tied */
    bool changed_result; /* it changed who wins with best play */
} Judgement;

/* Judges a move in `before`. */
Judgement review_judge(const Round *round, Position before, Move move);

/* Steps through the moves made, from REVIEW_START; false after the last. */
#define REVIEW_START ((Judgement){.move = -1})
bool review_next(const Round *round, Judgement *judgement);

/* The human's move to go back to: at a level, the one that threw away the win. Otherwise it is the
 * earliest with the largest loss, and that loss is 0 if no move lost anything. */
Judgement review_move_to_retry(const Game *game);

/* The first of the human's moves that changed the result; at REVIEW_START if none did. */
Judgement review_losing_move(const Game *game);

/* How far `seat` finished above its best possible margin; negative below it. */
int64_t review_lead_over_best(const Round *round, Seat seat);

/* Steps through the humans' moves with a loss: the mistakes that are counted, and retried. */
bool review_next_mistake(const Game *game, Judgement *judgement);

/* Whether the seat was chosen on a row whose margin is not 0, and whether it was the loser's. */
bool review_seat_mattered(const Game *game);
bool review_wrong_seat(const Game *game);

/* The humans' mistakes, of which a wrong seat is one. */
int review_mistake_count(const Game *game);

/* Of the moves in which some were better than others, those that were best. */
typedef struct {
    int choices, best;
} Accuracy;

/* Forced and tied moves are left out, and a choice of seat is counted. The percentage is 100 only
 * with no mistake. */
Accuracy review_accuracy(const Game *game, Seat seat);
int review_percent(Accuracy accuracy);

/* Whether a move now would give up a win. */
bool review_throws_win(const Round *round, Move move);

/* Describing. Every number given is a final result, with best play from that point on. */

/* "you win by 2", "Ann wins by 2" or "a draw", for a final lead of the first seat. */
Text review_result_text(const Game *game, int64_t finish);

/* The same for the result that `position` leads to. */
Text review_result_from(const Game *game, Position position);

/* Each human's accuracy and mistakes, and the move that decided the result. */
void review_summary(const Game *game, Notes *notes);

/* What a move leads to and, for a mistake, what the best would have. */
Note *review_describe_move(const Game *game, const Judgement *judgement, Notes *notes);

/* The same for a seat that was wrongly chosen. */
Note *review_describe_seat(const Game *game, Notes *notes);

/* The reason for one decision: move number `move`, the choice of seat, or the fair price of moving
 * first. Only the classic game has proofs. In the others review_prove returns false, and
 * review_explain quotes the table. DECISION_NONE has no proof, and adds no note. */
enum { DECISION_SEAT = -1, DECISION_PRICE = -2, DECISION_NONE = -3 };
bool review_prove(Proof *proof, const Game *game, int move);
void review_explain(const Game *game, int move, Notes *notes);

/* The decision that is in hand. */
static inline int review_decision(const Game *game) {
    return game_awaits_seat(game) ? DECISION_SEAT : game->round.made;
}

/* The game's moves from `made` on, under `label`, and beneath them those of best play; at most
 * `most` of each. */
void review_compare_lines(const Game *game, const char *label, int made, int most, Notes *notes);
