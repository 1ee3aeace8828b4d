/* Signals are blocked except while waiting, so none is missed and none cuts a save short. */
#pragma once

#include <stdbool.h>

/* Why a wait ended. */
typedef enum { WAKE_INPUT, WAKE_TIMEOUT, WAKE_RESIZE, WAKE_SUSPEND, WAKE_QUIT } Wake;

/* Installs the handlers, and notes the terminal's modes for a crash to restore. */
void signals_start(void);

/* Puts the old handlers back, and returns the signal that asked to quit, or 0. */
int signals_stop(void);

/* Waits for input, a signal or `timeout_ms` (-1: no limit). A closed terminal is WAKE_QUIT. */
Wake signals_wait(int timeout_ms);

/* Stops the process until it is continued. */
void signals_suspend(void);

/* Adds to what a crash writes to restore the terminal. */
void signals_add_crash_output(const char *sequence);
