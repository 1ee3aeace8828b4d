/* Puts the result of a check into sentences. cli/check_command.c lays them out. */
#pragma once

#include "check/check.h"
#include "coach/notes.h"

/* A verdict's name for CSV and JSON, and the same word translated. */
const char *report_verdict_name(Verdict verdict);
const char *report_verdict_word(Verdict verdict);

/* The word with any qualification, such as "right under 877's rules, but not beyond them". */
Text report_verdict(const CheckResult *result);

/* One line for a table of several files. It may be empty. */
Text report_summary(const CheckResult *result);

/* The name of the lesson that fits a search's failure, or NULL. */
const char *report_lesson(const CheckResult *result, const SearchResult *search);

/* Adds notes on what was run, what was assumed, and how much was tried. */
void report_method(const CheckResult *result, Notes *notes);

/* A failure is told in three parts, each of which goes into empty notes. First come the row, both
 * answers and best play; then the lines of the solution's own table; and last the likely mistake
 * and the lesson. A note may have several lines. */
void report_failure(const CheckResult *result, const SearchResult *search, Notes *notes);
void report_table(const CheckResult *result, Notes *notes);
void report_advice(const CheckResult *result, const SearchResult *search, Notes *notes);
