#include "check/suspects.h"

#include <string.h>

#include "base/lang.h"

static bool never_says_false(const Testimony *testimony) {
    return testimony->demand.meaning == MEANING_WINS && strcmp(testimony->got, "true") == 0;
}

static bool loses_ties(const Testimony *testimony) {
    const Demand strict = {testimony->demand.meaning, false};
    return strcmp(testimony->got, answer_of(strict, testimony->totals).s) == 0;
}

static bool minds_only_even_counts(const Testimony *testimony) {
    return testimony->is_right || testimony->row->count % 2;
}

/* Sums wrap in too many ways to imitate, so it is enough to be right wherever none can. */
static bool minds_only_small_sums(const Testimony *testimony) {
    int64_t size = 0;
    for (int k = 0; k < testimony->row->count; k++)
        size += abs_i64(testimony->row->piles[k]);
    return testimony->is_right || 2 * size > INT32_MAX;
}

/* A suspect of a lower rank is named before those of a higher, which say less or may only look
 * alike. */
static const struct {
    Slip slip;
    int rank;
    Impostor *solve;
    bool (*explains)(const Testimony *testimony);
} SUSPECTS[] = {
    {{"always-true", "parity",
      N_("It never answers false. The first player is sure to win only with an even count and an "
         "odd total.")},
     0,
     NULL,
     never_says_false},
    {{"greedy", "greedy",
      N_("It answers as if both players took the larger end. That can uncover a still larger "
         "pile.")},
     1,
     impostor_greedy,
     NULL},
    {{"sorting", "greedy",
      N_("It answers as if the piles were sorted. Only the two ends can be taken.")},
     1,
     impostor_sorting,
     NULL},
    {{"colours", "parity",
      N_("It answers with the sum of every second pile. On an even count that is what the first "
         "player can be sure of, but best play may get more.")},
     1,
     impostor_colours,
     NULL},
    {{"helpful-opponent", "two-ply",
      N_("It answers as if the opponent helped: their reply is a min, not a max.")},
     1,
     impostor_helpful,
     NULL},
    {{"loop-order", "table",
      N_("It answers as if the table were filled from the top row down, so that D[i+1][j] is read "
         "before it is written.")},
     1,
     impostor_loop_order,
     NULL},
    {{"base-case", "recursion",
      N_("It answers as if a single pile were worth 0. The base case is D[i][i] = p[i].")},
     1,
     impostor_base_case,
     NULL},
    {{"dropped-pile", "table",
      N_("It answers as if the last pile were not there. The answer is in D[0][n-1].")},
     1,
     impostor_dropped_pile,
     NULL},
    {{"same-pile", "table",
      N_("It answers as if p[i] stood in both branches. Taking the right end gains p[j].")},
     1,
     impostor_same_pile,
     NULL},
    {{"wrong-half", "pairs",
      N_("It answers as if the first player made every move. After a move, the roles swap.")},
     1,
     impostor_wrong_half,
     NULL},
    {{"strict-tie", "table",
      N_("It is wrong only on ties, which this judge gives to the first player: compare with >=, "
         "not >.")},
     1,
     NULL,
     loses_ties},
    {{"overflow", NULL,
      N_("It is wrong only where sums can pass 2^31 - 1: they overflow 32 bits. Use 64-bit "
         "integers throughout.")},
     2,
     NULL,
     minds_only_small_sums},
    {{"even-only", "parity",
      N_("It is right on every even count, and wrong on odd ones, which this judge allows.")},
     3,
     NULL,
     minds_only_even_counts},
};
_Static_assert(COUNT_OF(SUSPECTS) <= MOST_SUSPECTS, "there is a place for each");

const Slip SLIP_STALE_STATE = {
    "stale-state", "memo",
    N_("By itself it is right on this row, but not after other rows. A global, static or default "
       "memo outlives the call, and the judge also makes many calls in one run.")};

static bool agrees(int index, Form form, const Testimony *testimony) {
    if (SUSPECTS[index].explains)
        return SUSPECTS[index].explains(testimony);
    return testimony->row->count <= IMPOSTOR_PILES &&
           strcmp(testimony->got,
                  answer_of(testimony->demand, SUSPECTS[index].solve(testimony->row, form)).s) == 0;
}

void suspects_hear(Suspects *suspects, const Testimony *testimony) {
    for (int k = 0; k < COUNT_OF(SUSPECTS); k++)
        for (Form form = 0; form < FORM_COUNT; form++)
            suspects->cleared[k][form] = suspects->cleared[k][form] || !agrees(k, form, testimony);
}

static bool is_left(const Suspects *suspects, int index) {
    return memchr(suspects->cleared[index], false, sizeof suspects->cleared[index]) != NULL;
}

bool suspects_has_impostor(const Suspects *suspects) {
    for (int k = 0; k < COUNT_OF(SUSPECTS); k++)
        if (SUSPECTS[k].solve && is_left(suspects, k))
            return true;
    return false;
}

const Slip *suspects_name(const Suspects *suspects) {
    int named = -1;
    for (int k = 0; k < COUNT_OF(SUSPECTS); k++) {
        if (!is_left(suspects, k))
            continue;
        if (named < 0)
            named = k;
        else if (SUSPECTS[k].rank == SUSPECTS[named].rank)
            return NULL;
    }
    return named < 0 ? NULL : &SUSPECTS[named].slip;
}
