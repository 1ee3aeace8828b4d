/* Saving from the screens. Play goes on whatever happens, and a failure is told once a run. */
#pragma once

#include "store/archive.h"
#include "ui/app.h"

void keep_game(App *app, Saved *saved);
void keep_setting(App *app, Setting setting);

/* Shows the first damaged record as the notice. */
Listener keep_listener(App *app);
