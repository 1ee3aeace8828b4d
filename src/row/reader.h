/* The one reader of rows, for arguments, files, standard input and the editor. */
#pragma once

#include "row/input.h"
#include "row/rows.h"

typedef enum { LAYOUT_ROW, LAYOUT_LINES, LAYOUT_COUNTED, LAYOUT_CASES, LAYOUT_AUTO } Layout;
extern const char *const LAYOUT_NAMES[];

typedef enum { READ_OK, READ_REFUSED, READ_NO_MEMORY } ReadStatus;

/* Reads at least one row into `rows`, for rows_free. Otherwise `rows` is empty and `message`
 * says why. With READ_OK, `message` is empty or a remark worth showing. */
ReadStatus reader_read(InputSource *source, void *context, Layout layout, Rows *rows,
                       Text *message);
ReadStatus reader_read_bytes(const char *bytes, size_t size, Layout layout, Rows *rows,
                             Text *message);
