/* Finds the column of indexes that a Series, a data frame or a console prints beside its values. */
#pragma once

#include "row/lines.h"
#include "row/reading.h"

/* Where the lines are surely indexes and values, leaves the values as one row, and sets
 * `lines->printed`. Refuses where they may be, unless `layout` is named. */
ReadStatus indexes_remove(Lines *lines, Layout layout, Text *error);
