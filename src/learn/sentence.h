/* Fills in the {names} of a lesson's sentence, so that no number is typed into the text. */
#pragma once

#include "learn/prose.h"
#include "solve/outlook.h"

enum { MOST_PLACEHOLDERS = 24, PLACEHOLDER_SIZE = 96 };

/* The value of one {name}. */
typedef struct {
    const char *name;
    char value[PLACEHOLDER_SIZE];
} Placeholder;

/* The {names} that do not follow from a row and an interval. All zeros is none. */
typedef struct {
    int count;
    Placeholder items[MOST_PLACEHOLDERS];
} Placeholders;

/* Gives `name` a value, or a new one. The value is copied; the name is not. */
void sentence_set(Placeholders *given, const char *name, const char *value);

/* `prose` in the user's language. Each {name} is looked for in `given`, then among the facts of the
 * table's row, then among those of `state`; it must be found. */
Text sentence_fill(const Prose *prose, const Placeholders *given, const Table *table,
                   const State *state);
