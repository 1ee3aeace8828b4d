/* Steps through one lesson. */
#pragma once

#include "ui/app.h"

/* `row` may be NULL for the lesson's own. */
void lesson_open(App *app, int index, const Row *row);
