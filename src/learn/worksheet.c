#include "learn/worksheet.h"

#include <stdlib.h>

#include "base/lang.h"
#include "base/rng.h"

/* How many repeats in a row mean that there is no other: more, the more rows there are. */
enum { LEAST_PATIENCE = 100, PATIENCE_FOR_EACH = 15 };

static bool is_repeat(const Worksheets *set, const uint64_t *hashes) {
    for (int k = 0; k < set->count; k++)
        if (hashes[k] == hashes[set->count])
            return true;
    return false;
}

/* The seeds are drawn, not counted, so that the set of seed 2 is not that of seed 1 moved along. */
static bool deal_all(Worksheets *set, uint64_t *hashes, int count, const Deal *deal, Rules rules,
                     uint64_t seed, Text *error) {
    Rng seeds = rng_stream(seed, 0);
    for (int repeats = 0; set->count < count;) {
        OwnedRow *row = &set->rows[set->count];
        if (!dealer_deal(deal, rules, rng_next(&seeds), row, error))
            return false;
        hashes[set->count] = row_hash(&(Row){row->piles, row->count});

        repeats = is_repeat(set, hashes) ? repeats + 1 : 0;
        if (repeats == 0)
            set->count++;
        else
            owned_row_free(row);
        if (repeats > LEAST_PATIENCE + PATIENCE_FOR_EACH * set->count)
            return text_fail(error,
                             _("There are too few different rows: %d were found, and %d are "
                               "needed. Give more --piles, or a wider --range."),
                             set->count, count);
    }
    return true;
}

bool worksheet_deal(Worksheets *set, int count, const Deal *deal, Rules rules, uint64_t seed,
                    Text *error) {
    *set = (Worksheets){0};
    if (dealer_count(deal, rules) > WORKSHEET_PILES)
        return text_fail(error, _("A sheet has room for %d piles."), WORKSHEET_PILES);

    set->rows = calloc((size_t)count, sizeof *set->rows);
    uint64_t *hashes = calloc((size_t)count, sizeof *hashes);
    const bool dealt = set->rows && hashes ? deal_all(set, hashes, count, deal, rules, seed, error)
                                           : text_fail_memory(error);
    free(hashes);
    if (!dealt)
        worksheet_free(set);
    return dealt;
}

void worksheet_free(Worksheets *set) {
    for (int k = 0; k < set->count; k++)
        owned_row_free(&set->rows[k]);
    free(set->rows);
    *set = (Worksheets){0};
}
