/* Signals while the full screen is in use. They are blocked except inside signals_wait, so that
 * none is missed and none cuts a save short. A crash restores the terminal first. */
#pragma once

#include "base/base.h"

/* Why a wait ended. */
typedef enum { WAKE_INPUT, WAKE_TIMEOUT, WAKE_RESIZE, WAKE_SUSPEND, WAKE_CONTINUE, WAKE_QUIT } Wake;

/* Installs the handlers, and notes the terminal's modes for a crash to restore. Until signals_stop,
 * the terminal can be given back even from the background. */
void signals_start(void);

/* Puts the old handlers back, and returns the signal that asked to quit, or 0. */
int signals_stop(void);

/* Waits for input, a signal or `timeout_ms` (-1: no limit). */
Wake signals_wait(int timeout_ms);

/* Whether a signal has asked to quit. It does not wait. */
bool signals_ask_to_quit(void);

/* Stays stopped until the process is in the foreground. Call it while the handlers are not
 * installed, so that `kill %1` can still end the process. */
void signals_await_foreground(void);

/* Adds to what a crash writes to restore the terminal. */
void signals_add_crash_output(const char *sequence);
