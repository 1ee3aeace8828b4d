/* Chooses what to run in a source file: one of its functions, or the whole of it as a program. */
#pragma once

#include "check/judge.h"
#include "check/source.h"

enum { MOST_DEFINITIONS = 256, NO_OWNER = -1 };

/* A module, such as a namespace, holds functions but has no objects. */
typedef enum { DEFINES_FUNCTION, DEFINES_CLASS, DEFINES_MODULE } DefinitionKind;

typedef struct {
    DefinitionKind kind;
    Extent whole, name, parameters;
    int owner; /* the index of the class or module around it, or NO_OWNER */
} Definition;

/* The classes and functions that a source file defines, in order, without those in a function. */
typedef struct {
    const Source *source;
    int count;
    Definition items[MOST_DEFINITIONS];
    bool is_full; /* so some may have been left out */
} Outline;

Outline outline_make(const Source *source);

/* The names around a definition, such as "game::Solution". Empty at the top level. */
Text outline_owners(const Outline *outline, const Definition *definition);

enum { MOST_PARAMETERS = 3 };

typedef struct {
    bool is_program;
    Text file_name;       /* under which the solution is built */
    bool has_example;     /* the program reads nothing, so each row replaces its hard-coded one */
    int example_count;    /* the only number of piles that the file's example allows, or 0 */
    Text owner;           /* the class or module around the function, or around main */
    bool repairs;         /* are to be made; see harness.h */
    Text repaired_lines;  /* that they change, as in "1, 7-9" */
    const Judge *judge;   /* whose function name this one's begins with; may be NULL */
    bool has_judges_name; /* the name is exactly that */

    /* The rest is only for a function. */
    Text name;
    int line, offset; /* of the name */
    bool is_method, returns_number;
    /* A letter for each parameter: r for the row, n for its count, 0 and l for its first and last
     * index. */
    char order[MOST_PARAMETERS + 1];
    Text declaration;   /* of the row's parameter */
    Text others;        /* the names of other functions that could have been meant */
    bool has_duplicate; /* another one has the same name, so --function cannot choose it */
} EntryPoint;

/* `function` is the name or Class.name that the user gave, and `judge` is the user's judge. Either
 * may be NULL. Fails if no function takes a row, or if several are equally likely. */
bool entry_point_find_function(EntryPoint *entry, const Outline *outline, const char *function,
                               const Judge *judge, Text *error);

EntryPoint entry_point_of_program(const Outline *outline);

/* The only number of piles that can be sent, or 0 for any. The example does not bind a function. */
static inline int entry_point_fixed_count(const EntryPoint *entry) {
    return entry->has_example ? entry->example_count : 0;
}

static inline bool entry_point_reads_input(const EntryPoint *entry) {
    return entry->is_program && !entry->has_example;
}
