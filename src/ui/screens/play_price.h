/* Naming a price with the keys, before it is bid. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* All zeros is a price of 0. The sign is apart, so that it can be typed first. */
typedef struct {
    int64_t size;
    bool negative;
    bool typed; /* a digit goes on from it, rather than starting anew */
} PriceEntry;

int64_t play_price_value(PriceEntry entry);

/* Adds 1 or -1. */
void play_price_step(PriceEntry *entry, int step);

/* Takes a digit, a minus or Backspace; false for any other key. */
bool play_price_type(PriceEntry *entry, uint32_t key);
