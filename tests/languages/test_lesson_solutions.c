/* The whole solutions that lessons show pass check, in each of their languages. */
#include "base/text.h"
#include "learn/course.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/tools.h"

static const char *const EXTENSIONS[SOLUTION_LANGUAGES] = {".py", ".cpp", ".java"};

static Text file_name(int index) {
    return text_format("%s%s", COURSE_NAMES[index / SOLUTION_LANGUAGES],
                       EXTENSIONS[index % SOLUTION_LANGUAGES]);
}

START_TEST(a_lesson_has_a_right_solution_or_says_it_has_none) {
    const char *lesson = COURSE_NAMES[_i / SOLUTION_LANGUAGES];
    const Text print = text_format("stonegame learn %s --code %s", lesson,
                                   SOLUTION_NAMES[_i % SOLUTION_LANGUAGES]);
    if (!course_solution(lesson, 0)) {
        shell_refused(print.s, 2, "no method of its own");
        return;
    }

    ASSERT_HAS(shell_output(print.s), "Time O(");
    const char *extension = EXTENSIONS[_i % SOLUTION_LANGUAGES];
    if (tools_can_check(extension))
        ASSERT_HAS(
            shell_output(
                text_format("%s >a%s; stonegame check a%s", print.s, extension, extension).s),
            ": right\n");
}

__attribute__((constructor)) static void add_lessons(void) {
    for (int index = 0; index < COURSE_ENTRIES * SOLUTION_LANGUAGES; index++)
        suite_add(__FILE__, "a_lesson_has_a_right_solution_or_says_it_has_none",
                  &a_lesson_has_a_right_solution_or_says_it_has_none, index,
                  text_format("lesson-%s", file_name(index).s).s);
}

TEST(most_lessons_have_a_solution) {
    int count = 0;
    for (int index = 0; index < COURSE_ENTRIES; index++)
        count += course_solution(COURSE_NAMES[index], 0) != NULL;
    ck_assert_int_ge(count, 10);
}
