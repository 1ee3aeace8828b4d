/* Fusing by hand. A peak is a block at least as large as both its neighbours; with them it acts as
 * one block worth a - b + c. linear.c is the same idea, written for speed. */
#pragma once

#include "solve/table.h"

/* An odd count of piles that acts as one. Its worth is their alternating sum. */
typedef struct {
    Span piles;
    int64_t value;
} Block;

/* The piles in play as blocks, from left to right. It is large: pass it by pointer. */
typedef struct {
    int count;
    Block items[TABLE_LIMIT];
} Blocks;

/* The worths of a peak and its neighbours, and the piles that they cover. */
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

Fusion blocks_fuse(Blocks *blocks, int peak);

/* Fuses until no peak is left. Returns the count of fusions, and notes the first `room` of them. */
int blocks_fuse_all(Blocks *blocks, Fusion *fusions, int room);

/* For blocks without a peak: their worths, largest first, and from those the mover's margin. */
int64_t blocks_count_margin(const Blocks *blocks, int64_t *sorted);
