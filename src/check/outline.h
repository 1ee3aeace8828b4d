/* The classes and functions that a source file defines. */
#pragma once

#include "check/source.h"

enum { MOST_DEFINITIONS = 256, NO_OWNER = -1 };

/* A module, such as a namespace, holds functions but has no objects. */
typedef enum { DEFINES_FUNCTION, DEFINES_CLASS, DEFINES_MODULE } DefinitionKind;

typedef struct {
    DefinitionKind kind;
    Extent whole, name, parameters;
    int owner; /* the index of the class or module around it, or NO_OWNER */
} Definition;

/* The definitions in the order of the file, without those that are inside a function. */
typedef struct {
    const Source *source;
    int count;
    Definition items[MOST_DEFINITIONS];
} Outline;

void outline_make(Outline *outline, const Source *source);

/* The names around a definition, such as "game::Solution". Empty at the top level. */
Text outline_owners(const Outline *outline, const Definition *definition);
