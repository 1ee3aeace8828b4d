/* Lines of numbers to rows: which of them are counts, and where each row ends. */
#pragma once

#include "reader/lines.h"
#include "reader/rows.h"

/* Lines of numbers to rows: which of them are counts, and where each row ends. */

/* Chooses a layout by the shape of the lines. False, with the cause, when none or two would fit;
 * `layout` is then LAYOUT_AUTO if, and only if, the cause asks the user to name one. */
bool layout_choose(const Lines *lines, Layout *layout, Text *error);

/* Whether the lines start like a judge's "n k" above n piles, or are T cases of that. If so,
 * `error` gets the cause. */
bool layout_has_parameters(const Rows *lines, Text *error);

/* Regroups `rows`, which holds a row for each line, in place. READ_NEEDS_LAYOUT, with the cause,
 * when the counts do not fit. */
ReadStatus layout_apply(Rows *rows, Layout layout, Text *error);

/* Finds the column of indexes that a Series, a data frame or a console prints beside its values. */

/* Where the lines are surely indexes and values, leaves the values as one row, and sets
 * `lines->printed`. Refuses where they may be, unless `layout` is named. */
ReadStatus indexes_remove(Lines *lines, Layout layout, Text *error);
