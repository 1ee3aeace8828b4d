/* What a solution's output means, and reading it. */
#pragma once

#include "base/text.h"
#include "game/rules.h"
#include "solve/state.h"

/* What a solution's output means, and reading it. */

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

/* The words before an answer that is not the last thing that a program prints. */

enum { LABEL_SIZE = 32 };

/* All zeros is none. With no words, the answer is the first number. */
typedef struct {
    bool is_set;
    char words[LABEL_SIZE];
} Label;

/* The label of the next number from `*at` on that could be the answer, moving `*at` past it. False
 * if there are no more. */
bool label_next(const char *output, const char **at, Label *label);

/* The number after the label's last place in `output`; empty if there is none. */
Text label_read(const Label *label, const char *output);
