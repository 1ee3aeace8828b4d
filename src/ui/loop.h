/* The main loop of the full screen: draw the top screen, wait for an event, and pass it on. */
#pragma once

#include "ui/app.h"

/* Runs until quit. The terminal must have been started. */
void loop_run(App *app);
