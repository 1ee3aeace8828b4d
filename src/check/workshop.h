/* A temporary folder for one solution's files. */
#pragma once

#include <stdio.h>

#include "store/files.h"

/* Only its owner can enter it. */
typedef struct {
    Path folder;
} Workshop;

/* For workshop_remove. False with the cause. */
bool workshop_open(Workshop *workshop, Text *error);

/* Removes all that is in it, whatever the solution has done there. It need not have opened. */
void workshop_remove(const Workshop *workshop);

/* A new, empty file to write and read, for workshop_close. NULL with the cause. */
FILE *workshop_create(const Workshop *workshop, const char *name, Text *error);
bool workshop_close(const Workshop *workshop, FILE *file, Text *error);
