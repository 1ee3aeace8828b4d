/* Fusing, one step at a time, as a person does it at the board.
 *
 * A peak is a pile b that is at least as large as both its neighbours, a and c. The three can be
 * replaced by one block of value a - b + c without changing the margin, and blocks fuse again like
 * piles. When no peak is left, the larger end is always the best move. The linear method in
 * methods.c explains why. This version remembers each fusion, so that it can be shown. */
#pragma once

#include "solve/table.h"

/* An odd count of piles that acts as one. Its value is their alternating sum. */
typedef struct {
    Span piles;
    int64_t value;
} Block;

/* The piles in play as blocks, from left to right. It is large: pass it by pointer. */
typedef struct {
    int count;
    Block items[TABLE_LIMIT];
} Blocks;

/* The values of a peak (b) and its neighbours, and the piles that they cover. */
typedef struct {
    int64_t a, b, c;
    Span piles;
} Fusion;

/* A block for each pile of `live`. */
void blocks_init(Blocks *blocks, const Row *row, Span live);

/* False for an end, and for a place outside the blocks. */
bool blocks_is_peak(const Blocks *blocks, int place);
int blocks_count_peaks(const Blocks *blocks);

/* The place of the block that holds a pile; the nearest one if none does. */
int blocks_place_of(const Blocks *blocks, int pile);

/* Fuses the block at place `peak`, which must be one, with its neighbours. */
Fusion blocks_fuse(Blocks *blocks, int peak);

/* Fuses until no peak is left. Stores the first `room` fusions, and returns the count of all. */
int blocks_fuse_all(Blocks *blocks, Fusion *fusions, int room);
