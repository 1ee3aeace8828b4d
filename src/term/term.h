/* Taking over the terminal for the full screen, and giving it back on every way out. Between
 * term_start and term_stop, draw with term/draw.h and read with term/events.h. */
#pragma once

#include "term/draw.h"

/* The values of --color. COLOR_AUTO honours NO_COLOR. */
typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorMode;

/* In the background, this waits to be brought to the foreground. False, with the cause and the
 * terminal untouched, if TERM is unknown or cannot move its cursor, as with "dumb". */
bool term_start(ColorMode color, Theme theme, bool ascii, bool no_mouse, Text *error);

/* Restores the terminal. */
void term_stop(void);

typedef enum {
    STOP_JOB,  /* the whole job, as Ctrl-Z does */
    STOP_SELF, /* only this process, which was sent SIGTSTP */
    STOP_NONE, /* nobody: the process has just been stopped and continued */
} Stop;

/* Gives the terminal back, stops, and takes it again once in the foreground. */
void term_suspend(Stop stop);

void term_set_ascii(bool ascii);

/* Makes the next frame a full repaint. */
void term_repaint(void);

/* Why a wait ended. WAKE_REDRAW follows a resize or a stop. */
typedef enum { WAKE_INPUT, WAKE_TIMEOUT, WAKE_REDRAW, WAKE_QUIT } Wake;

/* Waits for input, a signal or `timeout_ms` (-1: no limit). */
Wake term_wait(int timeout_ms);

/* The signal that has asked to quit, or 0. It does not wait, and works after term_stop too. */
int term_quit_signal(void);

/* A terminfo string; empty if the terminal lacks it. */
const char *term_capability(const char *name);
