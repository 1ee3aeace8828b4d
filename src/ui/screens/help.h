/* The help, made from the live keys of the screen beneath it. */
#pragma once

#include "ui/app.h"

void help_open(App *app);
