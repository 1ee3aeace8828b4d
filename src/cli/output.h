/* Results go to standard output, messages to standard error. */
#pragma once

#include "game/rules.h"
#include "plain/print.h"

/* The values are the exit codes. */
typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT, STATUS_NOT_RIGHT } Status;

/* The piles, with no line end. */
void output_piles(const Row *row, char separator);

/* Fields of an object, with no comma around them: "piles", after "game" unless that is the classic;
 * and "moves" or "takes", for the first `piles` letters of a line. */
void output_json_row(Rules rules, const Row *row);
void output_json_moves(Rules rules, const char *line, int piles);

/* Users' text in quotes, escaped. Bad bytes become '?'. NULL is null. */
void output_json_string(const char *text);

/* Users' text as one cell: cleaned, quoted if need be, and never a formula. */
void output_csv_cell(const char *text);

void output_remark(const char *message);

/* Prints `message` and returns `status`. */
Status output_fail(Status status, const char *message);

/* The same for a refusal from below: bad input, unless memory has run out. */
Status output_refuse(const Text *error);

/* Flushes. Returns `status`, or STATUS_FAILED if anything could not be written. */
Status output_finish(Status status);
