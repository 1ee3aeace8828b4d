/* A programming language, as its file in assets/languages/ describes it. */
#pragma once

#include <regex.h>

#include "base/text.h"

/* The file's text: `key: value` lines, where a key may come several times. */
typedef struct {
    const char *text;
} Toolchain;

/* By the extension of `path`. False, naming those that are known, if there is none. */
bool toolchain_find(Toolchain *toolchain, const char *path, Text *error);

/* The `index`-th value of a key; empty if there are no more. */
Text toolchain_value_at(Toolchain toolchain, const char *key, int index);
Text toolchain_value(Toolchain toolchain, const char *key);

/* For regfree. False if `source` is empty. With `by_line`, ^ and . keep to a line. */
bool toolchain_compile(const char *source, bool by_line, regex_t *pattern);

/* The same for the `index`-th value of a key. */
bool toolchain_pattern(Toolchain toolchain, const char *key, int index, bool by_line,
                       regex_t *pattern);

/* Whether a pattern, or the first of a key, is found in `text`. */
bool toolchain_matches(const char *source, const char *text);
bool toolchain_finds(Toolchain toolchain, const char *key, const char *text);

/* What stands for a {name} in a template. A list of them ends with a NULL name. */
typedef struct {
    const char *name, *value;
} Filler;

/* Other braces stay as they are. */
Text toolchain_fill(const char *template, const Filler *fillers);
