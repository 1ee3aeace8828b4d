/* Questions on a row's table. */
#pragma once

#include "solve/view.h"
#include "ui/app.h"

/* The first question is about `span`, if it is long enough. */
void quiz_open(App *app, const Row *row, View view, Span span);
