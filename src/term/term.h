/* Taking over the terminal, and giving it back on every way out. */
#pragma once

#include <stdbool.h>

#include "base/theme.h"

/* The values of --color. COLOR_AUTO honours NO_COLOR. */
typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorMode;

/* What the user has asked of the terminal. */
typedef struct {
    ColorMode color;
    Theme theme;
    bool ascii;
    bool no_mouse;
} TermOptions;

/* Unless it started, the terminal is untouched. */
typedef enum { TERM_STARTED, TERM_UNKNOWN, TERM_NO_CURSOR } TermStatus;

/* In the background, this waits to be brought to the foreground. */
TermStatus term_start(const TermOptions *options);

/* Restores the terminal. Returns the signal that ended the run, or 0. */
int term_stop(void);

/* Whom to stop: the whole job, as Ctrl-Z does; this process; or nobody, as it has just been. */
typedef enum { STOP_JOB, STOP_SELF, STOP_NONE } Stop;

/* Gives the terminal back, stops, and takes it again once in the foreground. */
void term_suspend(Stop stop);

void term_set_theme(Theme theme);
void term_set_ascii(bool ascii);

/* Says whether the background is dark. True if that changes the colours. */
bool term_set_dark(bool dark);

/* Makes the next frame a full repaint. */
void term_repaint(void);

/* Takes up the window's present size. */
void term_fit(void);

/* A terminfo string; empty if the terminal lacks it. */
const char *term_capability(const char *name);
