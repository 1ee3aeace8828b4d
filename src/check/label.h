/* The words before an answer that is not the last thing that a program prints. */
#pragma once

#include "base/text.h"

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
