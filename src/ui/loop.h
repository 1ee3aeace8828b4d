/* The one loop: draw the top screen, wait for an event, and hand it over. */
#pragma once

#include "ui/app.h"

/* Runs until quit. The terminal must have been started. */
void loop_run(App *app);
