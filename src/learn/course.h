/* The course: the lessons in order, lectures made from them, and each lesson's whole solution.
 *
 * A lesson is known by its index in COURSE_NAMES, or by that name. Six of them are the core
 * lessons, which lead from the rules to working code; the usual lecture has those as its chapters.
 */
#pragma once

#include "learn/lessons/lessons.h"
#include "session/session.h"

/* ---- Finding a lesson ---- */

enum { NO_LESSON = -1 }; /* in place of an index */

/* By index. The names end with NULL. */
extern const char *const COURSE_NAMES[COURSE_ENTRIES + 1];
extern const LessonPlan *const COURSE_PLANS[COURSE_LESSONS];

/* A lesson by itself, or the usual lecture. */
Syllabus course_syllabus(int index);

/* A lecture of the lessons "A,B,...", by name or number. False with the cause. */
bool course_read_syllabus(const char *names, Syllabus *syllabus, Text *error);

/* A lesson by name or number. False, listing them, for anything else. */
bool course_read(const char *word, int *index, Text *error);

/* A lesson's "title", "about", "motto" or "cost", in the user's language. */
const char *course_text(const char *name, const char *part);

/* The most piles that a lesson takes. */
int course_limit(int index);

/* The rules of the game that a lesson is about. */
Rules course_rules(const char *name);

/* Builds a lesson on `row`, or on its example if that is NULL; for lesson_free. A row that is too
 * long is cut, and the first step says so. */
void course_build(Lesson *lesson, const Syllabus *syllabus, const Row *row);

/* ---- The way through the course ---- */

bool course_is_core(int index);

/* Lists the lessons in the order in which to take them, and returns how many are core lessons.
 * Those come first. */
int course_order(int order[COURSE_LESSONS]);

/* The lesson that follows `index` in that order, or NO_LESSON if none does. */
int course_next(int index);

/* Adds which lesson comes next, and why one would take it. */
void course_next_notes(int index, Notes *notes);

/* Remembers a lesson as done. */
void course_finish(Session *session, int index);

/* The lecture does not count. */
int course_count_done(const Settings *settings);

/* ---- Whole solutions by each lesson's method, compiled in from assets/solutions ---- */

/* The languages: as --code calls them, NULL-ended; and as a person does. */
enum { SOLUTION_LANGUAGES = 3 };
extern const char *const SOLUTION_NAMES[SOLUTION_LANGUAGES + 1];
extern const char *const SOLUTION_TITLES[SOLUTION_LANGUAGES];

/* NULL for a lesson with no method of its own. */
const char *course_solution(const char *lesson, int language);

/* Says that such a lesson has no code, and names those that have. */
Text course_explain_no_code(const char *name);
