/* Where a command's rows come from (its words, --file, or standard input), or its record. */
#pragma once

#include "cli/run.h"

/* Reads every row, for rows_free, reporting any failure. Unless `needed`, giving no row is
 * fine and leaves `rows` empty; if needed, standard input is read when it is no terminal. */
Status source_read(const Run *run, bool needed, Rows *rows);

/* The same for a command that takes one row; it says so if there are more. */
Status source_read_first(Run *run, bool needed, Rows *rows);

/* Loads the record that is named, or else the newest finished or unfinished game. */
Status source_read_record(Run *run, bool finished, Saved *saved);
