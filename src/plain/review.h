/* A review in lines. */
#pragma once

#include "plain/prompt.h"

/* All of it, with no waiting. */
void plain_print_review(const Game *game);

/* Reads commands about its positions. Returns the one that ends that: leaving, asking for
 * REQUEST_MISTAKES, or being done. */
Answer plain_study(const Game *game);

/* The table's cell for the piles in play, and its arithmetic. */
void plain_print_arithmetic(const Match *match);
