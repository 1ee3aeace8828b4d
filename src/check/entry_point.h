/* What to run in a listing: one of its functions, or all of it as a program. */
#pragma once

#include "check/judge.h"
#include "check/source.h"

/* The classes and functions that a listing defines. It goes by patterns and brackets, and leaves
 * the rest to the compiler. */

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

/* What to run in a listing: one of its functions, or all of it as a program. */

enum { MOST_PARAMETERS = 3 };

/* A function takes the row, and perhaps its count or its bounds. For a program, `owner` is the
 * class of its main. */
typedef struct {
    bool is_program;
    bool has_example; /* a program that reads nothing, and is given each row in place of its own */
    int sized_for; /* the count of the file's example, if its tables are made for no other; or 0 */
    Text name, owner;
    bool is_method, returns_number;
    char order[MOST_PARAMETERS + 1]; /* r the row, n its count, 0 and l its bounds */
    Text declaration;                /* of the row's parameter */
    const Judge *judge;              /* that its name stands for, or begins like; may be NULL */
    bool has_judges_name;
    int line, place;   /* of its name */
    Text others;       /* the other functions that could have been meant */
    bool has_namesake; /* another version, which no --function could tell from it */
} Target;

/* `function` is the name, or Class.name, that the user gave and `judge` their judge; either may be
 * NULL. False, with the cause, if there is no function to choose, or there are several. */
bool target_find_function(Target *target, const Outline *outline, const char *function,
                          const Judge *judge, Text *error);

void target_find_program(Target *target, const Outline *outline);

static inline bool target_reads(const Target *target) {
    return target->is_program && !target->has_example;
}

/* The only count that it can take, or 0. A function may take any, whatever its driver does. */
static inline int target_fixed_count(const Target *target) {
    return target->has_example ? target->sized_for : 0;
}
