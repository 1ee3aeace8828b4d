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

/* False, with the terminal untouched, when it cannot place a cursor. */
bool term_start(const TermOptions *options);

/* Restores the terminal. Returns the signal that ended the run, or 0. */
int term_stop(void);

/* Stops the process as Ctrl-Z does, and returns when it is continued. */
void term_suspend(void);

void term_set_theme(Theme theme);

/* Makes the next frame a full repaint. */
void term_repaint(void);

/* Takes up the window's present size. */
void term_fit(void);
