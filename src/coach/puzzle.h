/* Puzzles: generated, checked by the table, and rising with their rank. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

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

/* The decision that a verdict explains, as critique_prove takes it. False if it explains none. */
bool puzzle_culprit(const Game *game, int *move);

/* The task, or the verdict with its reason. */
void puzzle_notes(const Game *game, bool with_rules, Notes *notes);
