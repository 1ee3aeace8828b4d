/* SplitMix64, by Steele, Lea and Flood: a counter whose value is scrambled on the way out. The
 * constants are theirs. libc's generators would give different rows on different systems. */
#include "base/rng.h"

uint64_t rng_next(Rng *rng) {
    uint64_t mixed = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

int64_t rng_between(Rng *rng, int64_t low, int64_t high) {
    const uint64_t choices = (uint64_t)(high - low) + 1;
    const uint64_t fair_limit = UINT64_MAX - UINT64_MAX % choices;

    /* Draws past the last whole multiple of `choices` would favour the low results. */
    uint64_t draw = rng_next(rng);
    while (draw >= fair_limit)
        draw = rng_next(rng);

    return low + (int64_t)(draw % choices);
}

Rng rng_stream(uint64_t seed, uint64_t stream) {
    Rng mixer = {seed};
    mixer.state = rng_next(&mixer) + stream;
    return (Rng){rng_next(&mixer)};
}

uint64_t rng_hash(uint64_t seed, const char *bytes, size_t size) {
    uint64_t hash = rng_next(&(Rng){seed});
    for (size_t k = 0; k < size; k++)
        hash = rng_next(&(Rng){hash ^ (unsigned char)bytes[k]});
    return hash;
}
