/* A stay on the full screen, with the menu beneath whatever the command opens. */
#pragma once

#include "cli/run.h"
#include "ui/app.h"

/* Takes over the terminal and opens the menu. False, with the terminal untouched, where
 * plain mode is asked for or is all that will work. */
bool full_screen_start(Run *run, App *app);

/* Runs until quit and restores the terminal. After a signal, it raises that signal again. */
Status full_screen_finish(App *app);
