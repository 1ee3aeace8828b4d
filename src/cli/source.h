/* Where a command's rows come from: its words, --file, or standard input. */
#pragma once

#include "cli/run.h"

/* Reads every row, for rows_free, reporting any failure. Unless `needed`, giving no row is
 * fine and leaves `rows` empty; if needed, standard input is read when it is no terminal. */
Status source_read(const Run *run, bool needed, Rows *rows);

/* The same for a command that takes one row; it says so if there are more. */
Status source_read_first(const Run *run, bool needed, Rows *rows);
