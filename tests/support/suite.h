/* Tests register themselves: write TEST(name) { ... } in any file. */
#pragma once

#include <check.h>
#include <string.h>

#include "base/util.h"

/* How long to wait for what must come. Only a test that fails waits this long. */
enum { PATIENCE_MS = 60000 };

/* One case, which runs `test` with `_i` as `index`. The label picks it, and heads its failure. */
void suite_add(const char *file, const char *name, const TTest *const *test, int index,
               const char *label);
void suite_register(const char *file, const char *name, const TTest *const *test, int repeats);

/* Runs with `_i` from 0 to repeats - 1, each in a process and a home folder of its own. */
#define TEST_EACH(name, repeats)                                                                   \
    static const TTest *(name);                                                                    \
    __attribute__((constructor)) static void name##_register(void) {                               \
        suite_register(__FILE__, #name, &(name), repeats);                                         \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

/* Check writes to a file for each assertion that passes, which is too slow for inner loops. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

#define ASSERT_HAS(text, part) assert_has((text), (part), 1, __FILE__, __LINE__)
#define ASSERT_LACKS(text, part) assert_has((text), (part), 0, __FILE__, __LINE__)
void assert_has(const char *text, const char *part, int wanted, const char *file, int line);

/* How often `part` stands in `text`. */
int count_of(const char *text, const char *part);
