/* A class's names: one a line, or a spreadsheet as it is saved. */
#pragma once

#include "base/text.h"

enum { ROSTER_LIMIT = 1000, ROSTER_NAME_LIMIT = 80 };

/* Each name is cleaned. For roster_free. */
typedef struct {
    Text *names;
    int count, capacity;
} Roster;

/* False, with the cause and an empty roster. */
bool roster_read(Roster *roster, const char *bytes, size_t size, Text *error);
void roster_free(Roster *roster);
