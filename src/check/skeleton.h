/* Tells a source's code from its comments, strings and directives. */
#pragma once

#include "check/toolchain.h"

/* Writes a copy of `text` with spaces for all but the code, and _ for what is not ASCII. */
void skeleton_make(Toolchain toolchain, const char *text, char *skeleton);

/* Spaces from one offset up to another, keeping the line ends. */
void skeleton_blank(char *text, int from, int to);

/* The next fence of Markdown that is in no comment or string, or the end of the text. */
int skeleton_find_fence(Toolchain toolchain, const char *text, int at);
