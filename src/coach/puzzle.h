/* Puzzles: generated, checked by the table, and rising with their rank. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

/* A run: rows that rise from easy to master and then grow, each played out, until three are
 * missed. Each row is a puzzle whose record holds the run so far. */

/* Row 1 of a run. The daily one is the same for everyone: change nothing that affects its draws. */
Puzzle run_first_row(uint64_t seed);
Puzzle run_first_daily_row(int day);

/* The row after one that is over, in a run that is not. */
Puzzle run_next_row(const Game *game);

/* Deals that row, for game_free. False with the cause. */
bool run_deal(Game *game, const Puzzle *row, Text *error);

/* These count the game's own row once it is over. */
int run_score(const Game *game);
int run_lives(const Game *game);

/* "Daily run 2026-12-25 · row 3 · medium · lives 2". */
Text run_title(const Game *game);

/* The one line to paste to a friend. */
Text run_line(const Game *game);

/* Puzzles: generated, checked by the table, and rising with their rank. */

/* A puzzle is missed as soon as the win is given up, but a row of a run is played out. */
typedef enum { PUZZLE_OPEN, PUZZLE_SOLVED, PUZZLE_MISSED } PuzzleState;

/* Makes a MODE_PUZZLE game, for game_free. False with the cause. */
bool puzzle_make(Game *game, int rank, uint64_t seed, Text *error);

/* The same for everyone on a date: change nothing that affects its draws. */
bool puzzle_make_daily(Game *game, int day, Text *error);

PuzzleState puzzle_state(const Game *game);

/* Sets the same puzzle again. It no longer counts. */
void puzzle_restart(Game *game);

/* "Puzzle 7", or "Daily puzzle 2026-12-25". */
Text puzzle_title(const Game *game);

/* The decision that a verdict explains, as review_prove takes it. False if it explains none. */
bool puzzle_explained_move(const Game *game, int *move);

/* The task, or the verdict with its reason. */
void puzzle_notes(const Game *game, bool with_rules, Notes *notes);
