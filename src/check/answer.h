/* What a solution's output means, and reading it. */
#pragma once

#include "base/text.h"

/* In the order of MEANING_NAMES, which are those of --print. */
typedef enum {
    MEANING_MARGIN,
    MEANING_FIRST,
    MEANING_SECOND,
    MEANING_TOTALS,
    MEANING_WINNER,
    MEANING_WINS
} Meaning;
extern const char *const MEANING_NAMES[];

/* What is asked of a solution. */
typedef struct {
    Meaning meaning;
    bool tie_wins; /* for the first player */
} Demand;

/* The two totals at the end of a game. */
typedef struct {
    int64_t first, second;
} Totals;

/* The answer for a game that ends so, in the one spelling that answer_read gives too. */
Text answer_of(Demand demand, Totals totals);

/* The answer at the end of `output`, past any prompts and prints. If there is none, the last line,
 * cleaned and cut short. */
Text answer_read(Demand demand, const char *output);

/* "the first player's total". */
const char *answer_describe(Demand demand);
