/* Results go to standard output, messages to standard error. */
#pragma once

#include "coach/notes.h"
#include "row/row.h"
#include "store/archive.h"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT } Status;

/* Here and below, symbols come out as ASCII, which suits pipes and screen readers. */
void output_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* Writes `label`, padded to `indent` columns, and `text` wrapped beside it. */
void output_item(const char *label, int indent, const char *text);

/* A line for each note, labels aligned. Unless `wrapped`, a note stays whole however long. */
void output_notes(const Notes *notes, bool wrapped);

/* The piles, with no line end. */
void output_piles(const Row *row, char separator);

void output_remark(const char *message);

/* Remarks on each damaged record. */
Listener output_listener(void);

/* Prints `message` and returns `status`. */
Status output_fail(Status status, const char *message);

/* The same for a refusal from below: bad input, unless it says that memory ran out. */
Status output_refuse(const Text *error);

/* Whether output still works, so that long loops can stop early. */
bool output_is_healthy(void);

/* Flushes. Returns `status`, or STATUS_FAILED if anything could not be written. */
Status output_finish(Status status);
