/* Reads the names of a class's students, for worksheets: one name a line, or a spreadsheet saved as
 * CSV or with tabs. */
#pragma once

#include "coach/notes.h"

enum { ROSTER_LIMIT = 1000, ROSTER_NAME_LIMIT = 80 };

/* Both are safe to print. */
typedef struct {
    Text name;
    Text label; /* the name, with the student's id if another has the same name */
} Student;

/* For roster_free. */
typedef struct {
    Student *students;
    int count, capacity;
    Notes remarks; /* what was read and what was left out, for the teacher */
} Roster;

/* The values of --column and --encoding, or NULL. */
typedef struct {
    const char *columns, *encoding;
} RosterOptions;

/* False, with the cause and an empty roster. */
bool roster_read(Roster *roster, const char *bytes, size_t size, RosterOptions options,
                 Text *error);
void roster_free(Roster *roster);
