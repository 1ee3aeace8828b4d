/* Steps through one lesson. */
#pragma once

#include "ui/app.h"

/* Pushes the course's lesson `index` on a copy of `row`, or on its own row if that is NULL. When
 * memory runs out, it leaves a notice instead. */
void lesson_open(App *app, int index, const Row *row);
