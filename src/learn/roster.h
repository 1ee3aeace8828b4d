/* Reads the names of a class's students, for worksheets: one name a line, or a spreadsheet saved as
 * CSV or with tabs. */
#pragma once

#include "base/text.h"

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
} Roster;

/* False, with the cause and an empty roster. */
bool roster_read(Roster *roster, const char *bytes, size_t size, Text *error);
void roster_free(Roster *roster);
