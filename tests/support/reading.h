/* Tables of texts, and what the row reader makes of them. */
#pragma once

#include <string.h>

#include "reader/reader.h"

/* The rows as "1 2 | 3", or "refused: " and the message. */
Text reading_of(const char *bytes, size_t size, Layout layout);
#define READ(text, layout) (reading_of((text), strlen(text), (layout)).s)

/* Each case is a text and its rows, or a text and part of its refusal. */
void assert_readings(const char *const (*cases)[2], int count);
void assert_refusals(const char *const (*cases)[2], int count);
