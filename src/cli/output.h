/* Results go to standard output, messages to standard error. */
#pragma once

#include "game/rules.h"
#include "plain/print.h"

/* The values are the exit codes. */
typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT, STATUS_NOT_RIGHT } Status;

/* The first fields of an object: "piles", after "game" unless that is the classic. */
void output_json_row(Rules rules, const Row *row);

/* Later ones, each after its comma: "margin", "first" and "second"; and "moves" or "takes", for the
 * first `piles` letters of a line. */
void output_json_totals(Totals totals);
void output_json_moves(Rules rules, const char *line, int piles);

/* Users' text in quotes, escaped. Bad bytes become '?'. NULL is null. */
void output_json_string(const char *text);

/* Users' text as one cell: cleaned, quoted if need be, and never a formula. */
void output_csv_cell(const char *text);

void output_remark(const char *message);

/* Prints `message` and ends the program: with `status`, or STATUS_FAILED if memory has run out.
 * Nothing is cleaned up, so it is not for use once the full screen has started. */
_Noreturn void die(Status status, const char *message);

/* The same for bad input, with a format as for printf. */
#define refuse(...) die(STATUS_BAD_INPUT, text_format(__VA_ARGS__).s)

/* The same for the value of an option, whose name comes before the cause. */
#define refuse_option(option, ...) refuse("--%s: %s", option, text_format(__VA_ARGS__).s)

/* The same for a file that cannot be read, with the reason that errno gives. */
_Noreturn void die_cannot_read(const char *path);

/* Flushes. Returns `status`, or STATUS_FAILED if anything could not be written. */
Status output_finish(Status status);
