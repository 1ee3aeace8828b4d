/* Escape sequences as events. */
#pragma once

#include "term/event.h"

/* Takes a key that the terminal's own description names from the keyboard; 0 if none is next. */
uint32_t sequence_take_described_key(void);

/* Whether `byte`, after an Esc, starts a sequence. */
bool sequence_starts_with(int byte);

/* Reads a sequence whose Esc has been taken. False if it means nothing here. */
bool sequence_read(Event *event);
