/* A demo as a list of steps, and what is said at each. Both front ends step through it.
 *
 * A real decision takes two steps: one asks which move is better, and the next shows the
 * arithmetic. A position with nothing to decide has only the second. The last step sums up. */
#pragma once

#include "coach/notes.h"
#include "game/game.h"

typedef struct {
    int made; /* the moves before it */
    bool asks;
} DemoStep;

typedef struct {
    int count;
    DemoStep items[2 * TABLE_LIMIT + 1];
} DemoSteps;

/* `game` is of MODE_DEMO, so all its moves are known. */
void demo_list_steps(const Game *game, DemoSteps *steps);

/* "Alex (perfect) against Lee (greedy)". */
Text demo_title(const Game *game);

/* For the rest, the game's round must stand at the step's move. */

void demo_notes(const Game *game, DemoStep step, Notes *notes);

/* Whether the step's question can be answered with an end, and what to say to that answer. */
bool demo_wants_end(const Game *game, DemoStep step);
Note demo_verdict(const Game *game, End answer);
