/* The ten lessons in order, and the lecture made from them. */
#pragma once

#include "learn/lesson.h"
#include "store/settings.h"

/* An index in the course is one of the lessons, or the lecture after them. */
enum { COURSE_LESSONS = 10, COURSE_LECTURE = COURSE_LESSONS, COURSE_ENTRIES };

/* By index, and NULL-ended. */
extern const char *const COURSE_NAMES[COURSE_ENTRIES + 1];

/* A lesson's "title", "about" or "motto", in the user's language. */
const char *course_text(const char *name, const char *part);

/* The most piles that a lesson takes. */
int course_limit(int index);

/* The table that a lesson's quiz asks about. */
View course_view(int index);

/* Builds a lesson on `row`, or on its own row if that is NULL; for lesson_free. A row that is too
 * long is cut, and the first step says so. False when memory runs out. */
bool course_build(Lesson *lesson, int index, const Row *row);

/* Marks a lesson as finished; false if it already was. */
bool course_finish(Settings *settings, int index);

/* The lessons finished; the lecture does not count. */
int course_count_done(const Settings *settings);
