/* A finding in words. */
#pragma once

#include "check/check.h"
#include "coach/notes.h"

/* The lesson that fits a search's failure; NULL if none does. */
const char *write_up_lesson(const Search *search);

const char *write_up_word(Verdict verdict);

/* That word, or under 877 "right under 877's rules, but wrong beyond them". */
Text write_up_verdict(const Finding *finding);

/* One line, for a table; it may be empty. */
Text write_up_brief(const Finding *finding);

/* What was run, what was assumed, and how much was tried. */
void write_up_method(const Finding *finding, Notes *notes);

/* The row, both answers, best play, the slip and the lesson. Texts may have several lines. */
void write_up_failure(const Finding *finding, const Search *search, Notes *notes);
