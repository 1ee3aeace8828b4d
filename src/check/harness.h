/* Writes the files that are built and run: the solution, and the harness that calls it. */
#pragma once

#include "check/entry_point.h"
#include "check/tempdir.h"

/* Repairs a copy of the source and writes it to the folder, along with the language's files. */
bool harness_write(const TempDir *tempdir, const Source *source, const EntryPoint *entry,
                   Text *error);
