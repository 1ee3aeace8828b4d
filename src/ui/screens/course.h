/* The list of lessons. */
#pragma once

#include "ui/app.h"

/* Pushes the list, with the lesson `focus` picked out. `row`, which may be NULL, is copied for the
 * lessons to run on. */
void course_open(App *app, int focus, const Row *row);
