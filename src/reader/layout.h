/* The reader's last stage: lines of numbers to rows. It decides which numbers are counts or indexes
 * rather than piles, and where each row ends. */
#pragma once

#include "reader/lines.h"

/* Removes a printout's column of indexes from `lines`, which must have a row, and replaces
 * LAYOUT_AUTO with the layout that their shape shows. `is_sample` says that they stand under an
 * input heading. `message` gets the cause of a refusal, or perhaps a remark. */
ReadStatus layout_choose(Lines *lines, bool is_sample, Layout *layout, Text *message);

/* Regroups `rows`, which holds a row for each line, in place. Returns READ_NEEDS_LAYOUT, with the
 * cause, when the counts do not fit. */
ReadStatus layout_apply(Rows *rows, Layout layout, Text *error);
