/* Questions on a row's table. */
#pragma once

#include "solve/view.h"
#include "ui/app.h"

/* Pushes a quiz on a copy of `row`. The first question is about `span`, if it is long enough. When
 * memory runs out, it leaves a notice instead. */
void quiz_open(App *app, const Row *row, View view, Span span);
