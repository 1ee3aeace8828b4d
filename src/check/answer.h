/* What a solution's output means, and reading it. */
#pragma once

#include "game/rules.h"
#include "solve/state.h"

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
    bool tie_wins;              /* for the first player */
    Rules rules;                /* only for which game it is */
    const char *const *winners; /* by seat, the only words that will do; may be NULL */
} Demand;

/* The answer for a game that ends so, in the one spelling that answer_read gives too. */
Text answer_of(Demand demand, Totals totals);

/* The answer at the end of `output`, past any prompts and prints. If there is none, the last line,
 * cleaned and cut short. */
Text answer_read(Demand demand, const char *output);

/* Cleaned, and cut short. */
Text answer_last_line(const char *output);

/* The next amount in `text` from `at` on, or the end of the text. */
const char *answer_next_number(const char *text, const char *at);

/* Whether an output ends in a line that is only a number, as a judge's programs print it. */
bool answer_is_bare(const char *output);

/* "the first player's total". */
const char *answer_describe(Demand demand);
