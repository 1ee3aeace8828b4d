/* What to tell the player about a game as it stands, and the proof to draw with it. Both front ends
 * show these notes, so they say the same. `in_words` is for plain mode, which has words for keys.
 */
#pragma once

#include "coach/proof.h"
#include "session/referee.h"

/* "You against the computer · medium", or a puzzle's title. */
Text briefing_title(const Referee *referee);

/* The rules and the goal, where they belong. A tutorial, a drill or a retry has a task instead. */
void briefing_opening(const Referee *referee, Notes *notes);
void briefing_task(const Referee *referee, bool in_words, Notes *notes);

/* What cannot be seen from the piles alone: how many can be taken, or what each end scores. */
void briefing_choices(const Round *round, Notes *notes);

/* What the marked piles come to, and how many the other player could then take. */
void briefing_marked(const Referee *referee, Notes *notes);

/* Why a move or a seat is being held back. */
void briefing_warning(const Referee *referee, Notes *notes);

/* The aids that are on, and the reason for the better end where that is due. */
void briefing_help(const Referee *referee, HintLevel level, bool in_words, Notes *notes);

/* The end of a game. A `brief` one leaves out the reason for the costliest mistake. */
void briefing_verdict(const Referee *referee, bool brief, bool in_words, Notes *notes);

/* A puzzle's task or verdict, with the streak and how a run stands. */
void briefing_puzzle(const Referee *referee, bool in_words, Notes *notes);

/* The proof that those notes speak of, to draw on the board. False if there is none. */
bool briefing_proof(const Referee *referee, Proof *proof);
