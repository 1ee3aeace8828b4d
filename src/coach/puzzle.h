/* Puzzles and runs. Both are games in MODE_PUZZLE, generated from a seed and judged by the table.
 *
 * A single puzzle asks for the winning move, a won row or the winning seat, and gets harder with
 * its rank. A run is a series of rows that rise from easy to master and then grow longer, until
 * three are missed. Each of its rows is a puzzle whose record holds the run so far.
 *
 * The daily puzzle and run are the same for everyone: change nothing that affects their draws. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

/* Runs. */

/* The first row of a run, or of a date's run. */
Puzzle run_first_row(uint64_t seed);
Puzzle run_first_daily_row(int day);

/* The row after one that is over, in a run that is not. */
Puzzle run_next_row(const Game *game);

/* Deals that row, for game_free. */
Game run_deal(const Puzzle *row);

/* The rows won and the lives left. These count the game's own row once it is over. */
int run_score(const Game *game);
int run_lives(const Game *game);

/* The one line to paste to a friend. */
Text run_share_line(const Game *game);

/* Puzzles. The functions that take a game also serve for a row of a run. */

/* A puzzle is missed as soon as the win is given up, but a row of a run is played out. */
typedef enum { PUZZLE_OPEN, PUZZLE_SOLVED, PUZZLE_MISSED } PuzzleState;

/* Makes a solved MODE_PUZZLE game, for game_free. */
Game puzzle_make(int rank, uint64_t seed);

/* The same for a date's puzzle. */
Game puzzle_make_daily(int day);

PuzzleState puzzle_state(const Game *game);

/* How a row that is being played out stands: the win is lost, or no choice can lose it any more. */
typedef enum { PROSPECT_OPEN, PROSPECT_LOST, PROSPECT_SAFE } Prospect;

Prospect puzzle_prospect(const Game *game);

/* Sets the same puzzle again. It no longer counts. */
void puzzle_restart(Game *game);

/* "Puzzle 7", or "Daily puzzle 2026-12-25". */
Text puzzle_title(const Game *game);

/* The decision that a verdict explains, as review_prove takes it. */
int puzzle_explained_move(const Game *game);

/* Whether the player's last decision lost the win of a row that goes on. */
bool puzzle_has_just_been_lost(const Game *game);

/* The task, or the verdict with its reason. */
void puzzle_notes(const Game *game, bool with_rules, Notes *notes);
