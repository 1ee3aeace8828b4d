/* Lines of numbers to rows: which of them are counts, and where each row ends. */
#pragma once

#include "row/lines.h"
#include "row/reading.h"

/* Chooses a layout by the shape of the lines. False, with the cause, when none or two would fit;
 * `layout` is then LAYOUT_AUTO if, and only if, the cause asks the user to name one. */
bool layout_choose(const Lines *lines, Layout *layout, Text *error);

/* Whether the lines start like a judge's "n k" above n piles, or are T cases of that. If so,
 * `error` gets the cause. */
bool layout_has_parameters(const Rows *lines, Text *error);

/* Regroups `rows`, which holds a row for each line, in place. READ_NEEDS_LAYOUT, with the cause,
 * when the counts do not fit. */
ReadStatus layout_apply(Rows *rows, Layout layout, Text *error);
