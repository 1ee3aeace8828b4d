/* The lessons in order, and lectures made from them. */
#pragma once

#include "learn/script.h"
#include "session/session.h"

/* Whole solutions by each lesson's method, compiled in from assets/solutions/. */

/* As --code calls them, NULL-ended; and as a person does. */
enum { SOLUTION_LANGUAGES = 3 };
extern const char *const SOLUTION_NAMES[SOLUTION_LANGUAGES + 1];
extern const char *const SOLUTION_TITLES[SOLUTION_LANGUAGES];

/* NULL for a lesson with no method of its own. */
const char *solutions_find(const char *lesson, int language);

/* The lessons in order, and lectures made from them. */

/* By index, and NULL-ended. */
extern const char *const COURSE_NAMES[COURSE_ENTRIES + 1];

/* A lesson by itself, or the usual lecture. */
Syllabus course_syllabus(int index);

/* A lecture of the lessons "A,B,...", by name or number. False with the cause. */
bool course_read_syllabus(const char *names, Syllabus *syllabus, Text *error);

/* A lesson by name or number. False, listing them, for anything else. */
bool course_read(const char *word, int *index, Text *error);

/* A lesson's "title", "about", "motto" or "cost", in the user's language. */
const char *course_text(const char *name, const char *part);

/* The short road is the lessons that everyone needs. */
bool course_is_core(int index);

/* The lesson after one, by all of them or by the short road; -1 after the last. */
int course_next(int index, bool core_only);

/* Whether those two differ, and both go somewhere. */
bool course_has_short_cut(int index);

/* Adds which lesson comes next, and why one would take it. */
void course_next_notes(int index, Notes *notes);

/* Says of a lesson with no method that it has no code, and names those that have. */
Text course_explain_no_code(const char *name);

/* Those of the game that a lesson is on. */
Rules course_rules(const char *name);

/* The most piles that a lesson takes. */
int course_limit(int index);

/* Ends with a NULL `make`. */
const QuestionMaker *course_quiz(int index);

/* Builds a lesson on `row`, or on its own row if that is NULL; for lesson_free. A row that is too
 * long is cut, and the first step says so. False when memory runs out. */
bool course_build(Lesson *lesson, const Syllabus *syllabus, const Row *row);

/* Remembers a lesson as done. */
void course_finish(Session *session, int index);

/* The lecture does not count. */
int course_count_done(const Settings *settings);
