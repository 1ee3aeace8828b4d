/* A lesson's whole solution, in one language at a time. */
#pragma once

#include "ui/app.h"

/* For a lesson with no method of its own, it leaves a notice that says so. */
void solution_open(App *app, const char *lesson);
