/* Fusing peaks into blocks.
 *
 * Blocks are kept in a plain array. blocks_fuse_all uses the front of that array as a stack: it
 * pushes each block in turn, and fuses the top three for as long as the middle one is a peak. */
#include "solve/blocks.h"

void blocks_init(Blocks *blocks, const Row *row, Span live) {
    blocks->count = 0;
    for (int k = live.i; k <= live.j; k++)
        blocks->items[blocks->count++] = (Block){{k, k}, row->piles[k]};
}

static bool is_peak_of_three(const Block *three) {
    return three[1].value >= max_i64(three[0].value, three[2].value);
}

/* The new block takes the place of the first. */
static Fusion fuse_three(Block *three) {
    const Fusion fusion = {
        three[0].value, three[1].value, three[2].value, {three[0].piles.i, three[2].piles.j}};
    three[0] = (Block){fusion.piles, fusion.a - fusion.b + fusion.c};
    return fusion;
}

bool blocks_is_peak(const Blocks *blocks, int place) {
    return place > 0 && place < blocks->count - 1 && is_peak_of_three(&blocks->items[place - 1]);
}

int blocks_count_peaks(const Blocks *blocks) {
    int peaks = 0;
    for (int place = 1; place < blocks->count - 1; place++)
        peaks += blocks_is_peak(blocks, place);
    return peaks;
}

int blocks_place_of(const Blocks *blocks, int pile) {
    int place = 0;
    while (place < blocks->count - 1 && blocks->items[place].piles.j < pile)
        place++;
    return place;
}

Fusion blocks_fuse(Blocks *blocks, int peak) {
    assert(blocks_is_peak(blocks, peak));
    const Fusion fusion = fuse_three(&blocks->items[peak - 1]);

    blocks->count -= 2;
    memmove(&blocks->items[peak], &blocks->items[peak + 2],
            (size_t)(blocks->count - peak) * sizeof(Block));
    return fusion;
}

int blocks_fuse_all(Blocks *blocks, Fusion *fusions, int room) {
    int kept = 0;
    int fused = 0;
    for (int k = 0; k < blocks->count; k++) {
        blocks->items[kept++] = blocks->items[k];

        /* A new block can make a peak of the one before it. */
        for (; kept >= 3 && is_peak_of_three(&blocks->items[kept - 3]); kept -= 2, fused++) {
            const Fusion fusion = fuse_three(&blocks->items[kept - 3]);
            if (fused < room)
                fusions[fused] = fusion;
        }
    }
    blocks->count = kept;
    return fused;
}
