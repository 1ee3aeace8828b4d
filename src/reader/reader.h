/* The one reader of rows, for arguments, files, standard input and the editor. It takes rows as
 * people have them: typed, as CSV, in code, as a program printed them, or in a pasted problem
 * statement. */
#pragma once

#include "base/decoder.h"
#include "reader/rows.h"

/* Reads at least one row into `rows`, for rows_free. Otherwise `rows` is empty and `message`
 * says why. With READ_OK, `message` is empty or a remark worth showing. */
ReadStatus reader_read(ByteSource *source, void *context, Layout layout, Rows *rows, Text *message);

/* The same for text in memory. */
ReadStatus reader_read_bytes(const char *bytes, size_t size, Layout layout, Rows *rows,
                             Text *message);
