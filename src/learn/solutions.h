/* Whole solutions by each lesson's method, compiled in from assets/solutions/. */
#pragma once

/* As --code calls them, NULL-ended; and as a person does. */
enum { SOLUTION_LANGUAGES = 3 };
extern const char *const SOLUTION_NAMES[SOLUTION_LANGUAGES + 1];
extern const char *const SOLUTION_TITLES[SOLUTION_LANGUAGES];

/* NULL for a lesson with no method of its own. */
const char *solutions_find(const char *lesson, int language);
