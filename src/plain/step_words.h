/* A lesson's step in lines: what its picture shows, and reading an answer to its question. */
#pragma once

#include "learn/lesson.h"
#include "plain/prompt.h"

/* Meanings for the two words that answer. */
enum { WORD_END = 1000, WORD_RIGHT_END, WORD_NUMBERS };

// clang-format off
#define ANSWER_WORDS                                                                               \
    {"left", "l", N_("Choose the left end"), WORD_END, NULL},                                      \
    {"right", "r", N_("Choose the right end"), WORD_RIGHT_END, NULL},                              \
    {PROMPT_NUMBERS, NULL, N_("Give a number, the number of a choice, or i and j of a cell"),      \
     WORD_NUMBERS, NULL}
// clang-format on

/* Whether such a word answers this step. */
bool step_words_allows(const Step *step, int meaning);

/* False, after saying what is wanted, if it is no answer. */
bool step_words_read(const Step *step, const Answer *answer, Response *response);

/* Prints what is needed of the picture, and then `notes`. */
void step_words_tell(const Step *step, Notes *notes);
