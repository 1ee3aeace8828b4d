/* A run: rows that rise from easy to master and then grow, each played out, until three are
 * missed. Each row is a puzzle whose record holds the run so far. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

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
