/* Past games, newest first. */
#pragma once

#include "ui/app.h"

/* With no games, this only leaves a notice. */
void history_open(App *app);
