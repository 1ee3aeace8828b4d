/* Reads one word or number that a user gave, with a helpful refusal. */
#pragma once

#include "base/text.h"

/* Finds `word` in a NULL-ended list. False, listing the choices, when it is not there. */
bool choice_read(const char *const *choices, const char *word, int *choice, Text *error);

/* Reads a whole number within low..high. False, naming the range, for anything else. */
bool choice_read_number(const char *word, int low, int high, int *number, Text *error);

/* The choice that `word` is most likely a slip for, or NULL when none is close. */
const char *choice_nearest(const char *const *choices, const char *word);
