/* What a solution's answer means, and how to find it in the solution's output. The expected and the
 * actual answer are both brought to one spelling, so that they can be compared as strings. */
#pragma once

#include "game/rules.h"
#include "solve/state.h"

typedef enum {
    MEANING_MARGIN, /* the first player's total less the second's */
    MEANING_FIRST,  /* the first player's total */
    MEANING_SECOND,
    MEANING_TOTALS, /* both */
    MEANING_WINNER, /* who wins, or that it is a draw */
    MEANING_WINS,   /* whether the first player wins */
    MEANING_HIGHER  /* the winner's total, whichever seat wins */
} Meaning;

/* The values of --print, by Meaning. NULL-ended. */
extern const char *const MEANING_NAMES[];

/* What a solution is asked for. */
typedef struct {
    Meaning meaning;
    bool tie_wins;              /* a tie counts as a win for the first player */
    Rules rules;                /* says only which game it is */
    const char *const *winners; /* by seat, the only words that are accepted; may be NULL */
} AnswerSpec;

/* Whether the answer only tells who wins, and whether it is a single number. */
bool answer_is_outcome(AnswerSpec spec);
bool answer_is_number(AnswerSpec spec);

/* The right answer for a game that ends with these totals. */
Text answer_expected(AnswerSpec spec, Totals totals);
bool answer_is_right(AnswerSpec spec, Totals totals, const char *answer);

/* The answer at the end of `output`, after any prompts and debugging prints. If none is there, the
 * result is that of answer_last_line. */
Text answer_read(AnswerSpec spec, const char *output);

/* The last line of `output`, made safe and short enough to quote. */
Text answer_last_line(const char *output);

/* Whether it is what a function gives when it has no return, such as None. */
bool answer_is_nothing(const char *answer);

/* Whether the last line of `output` is just a number. */
bool answer_ends_with_number(const char *output);

enum { LABEL_SIZE = 32 };

/* The words before the answer, such as "Score: ", for a program that prints more after it. If it is
 * set but has no words, the answer is the first number. */
typedef struct {
    bool is_set;
    char words[LABEL_SIZE];
} AnswerLabel;

/* Finds the next number from `*at` on that could be the answer, gives its label, and moves `*at`
 * past it. Returns false if there are no more. */
bool answer_next_label(const char *output, const char **at, AnswerLabel *label);

/* The number after the last occurrence of the label. Empty if there is none. */
Text answer_after_label(const AnswerLabel *label, const char *output);
