/* The classes and functions that a listing defines. It goes by patterns and brackets, and leaves
 * the rest to the compiler. */
#pragma once

#include "check/listing.h"

enum { MOST_DEFINITIONS = 256, NO_OWNER = -1 };

/* A module is a namespace or its like: it holds functions, but makes no objects. */
typedef enum { DEFINES_FUNCTION, DEFINES_CLASS, DEFINES_MODULE } DefinitionKind;

/* One that is inside a function is not listed. */
typedef struct {
    DefinitionKind kind;
    Extent whole, name, parameters;
    int owner; /* the class or module around it */
} Definition;

/* In the order of the file. */
typedef struct {
    const Listing *listing;
    int count;
    Definition items[MOST_DEFINITIONS];
} Outline;

void outline_make(Outline *outline, const Listing *listing);

/* The names around a definition, outermost first and joined as the language does; may be empty. */
Text outline_owners(const Outline *outline, const Definition *definition);

/* The first place within `extent` where `word` stands by itself, or -1. */
int outline_find_word(const Outline *outline, Extent extent, const char *word);
