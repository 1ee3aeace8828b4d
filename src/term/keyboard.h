/* The bytes that the terminal sends. They are read here rather than by curses, which gives up on
 * a sequence that a slow link has split, and loses keys after a byte that it cannot decode. */
#pragma once

enum { NO_BYTE = -1 };

/* The byte `ahead` places after the next, waiting up to `wait_ms` for each that has yet to come.
 * NO_BYTE if it does not. */
int keyboard_peek(int ahead, int wait_ms);

/* Removes the next byte and returns it, in the same way. */
int keyboard_take(int wait_ms);

/* Removes bytes that have been peeked at. */
void keyboard_drop(int count);

/* How many bytes have been read and not yet removed. */
int keyboard_held(void);
