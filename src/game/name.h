/* Players' names: short, and safe to print. */
#pragma once

#include "base/text.h"
#include "base/utf8.h"

enum { NAME_LIMIT = 32 };

/* Empty stands for the default name, which follows the language. */
typedef struct {
    char s[NAME_LIMIT * UTF8_LONGEST + 1];
} Name;

/* Reads "A,B". Changes nothing when it fails. */
bool name_read_pair(const char *typed, Name names[2], Text *error);
