/* The seeded random number generator. A seed must give the same row in every release, so its
 * output must never change. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* A generator. Any state is valid, so a seed can be used as it is. */
typedef struct {
    uint64_t state;
} Rng;

uint64_t rng_next(Rng *rng);

/* A uniform draw from low..high, both included. */
int64_t rng_between(Rng *rng, int64_t low, int64_t high);

/* A generator for the `stream`-th independent use of one seed. */
Rng rng_stream(uint64_t seed, uint64_t stream);

/* Mixes some bytes into `seed`. */
uint64_t rng_hash(uint64_t seed, const char *bytes, size_t size);
