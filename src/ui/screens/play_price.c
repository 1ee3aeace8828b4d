#include "ui/screens/play_price.h"

#include "game/hotseat.h"
#include "term/event.h"

int64_t play_price_value(PriceEntry entry) {
    return entry.negative ? -entry.size : entry.size;
}

void play_price_step(PriceEntry *entry, int step) {
    const int64_t price = play_price_value(*entry) + step;
    *entry = (PriceEntry){.size = min_i64(abs_i64(price), PRICE_LIMIT), .negative = price < 0};
}

bool play_price_type(PriceEntry *entry, uint32_t key) {
    if (key >= '0' && key <= '9') {
        if (!entry->typed)
            *entry = (PriceEntry){0};
        const int64_t longer = entry->size * 10 + (key - '0');
        entry->size = longer <= PRICE_LIMIT ? longer : entry->size;
    } else if (key == '-') {
        *entry = entry->typed ? (PriceEntry){entry->size, !entry->negative, true}
                              : (PriceEntry){.negative = true};
    } else if (key == K_BACKSPACE) {
        entry->negative &= entry->size > 0;
        entry->size /= 10;
    } else {
        return false;
    }
    entry->typed = true;
    return true;
}
