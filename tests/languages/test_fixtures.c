/* Each solution in tests/solutions.txt gets its verdict from check, as a case of its own. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "store/files.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/tools.h"

#define HEADING "\n=== "

static char *fixtures;

/* What follows the next heading's mark, or NULL. */
static const char *next_fixture(const char *at) {
    at = strstr(at, HEADING);
    return at ? at + strlen(HEADING) : NULL;
}

static Text field(const char **at, const char *ends) {
    const char *start = *at + strspn(*at, " ");
    int size = (int)strcspn(start, ends);
    *at = start + size + 1;
    while (size > 0 && start[size - 1] == ' ')
        size--;
    return text_format("%.*s", size, start);
}

/* `_i` is where the fixture starts. */
START_TEST(a_fixture_gets_its_verdict) {
    const char *at = fixtures + _i;
    const Text name = field(&at, "|");
    const Text options = field(&at, "|");
    const Text wanted = field(&at, "\n");
    if (!tools_can_check(name.s))
        return;

    const char *end = strstr(at, HEADING);
    FILE *file = fopen(name.s, "w");
    ck_assert(file && fprintf(file, "%.*s\n", (int)(end ? end - at : (long)strlen(at)), at) > 0 &&
              fclose(file) == 0);
    const Outcome outcome =
        shell_run(text_format("stonegame check %s --json %s", name.s, options.s).s);
    ASSERT_HAS(outcome.out, wanted.s);
    ck_assert_int_eq(outcome.status, strstr(outcome.out, "\"verdict\":\"right\"") ? 0 : 3);
}

__attribute__((constructor)) static void add_fixtures(void) {
    size_t size = 0;
    fixtures = files_read("tests/solutions.txt", &size);
    for (const char *at = fixtures; at && (at = next_fixture(at));) {
        const int start = (int)(at - fixtures);
        suite_add(__FILE__, "a_fixture_gets_its_verdict", &a_fixture_gets_its_verdict, start,
                  field(&at, "|").s);
    }
}

TEST_EACH(each_language_has_fixtures, 6) {
    const char *extension = (const char *[]){".py", ".js", ".c", ".cpp", ".java", ".rs"}[_i];
    int count = 0;
    for (const char *at = fixtures; at && (at = next_fixture(at));)
        count += strcmp(strrchr(field(&at, "|").s, '.'), extension) == 0;
    ck_assert_int_ge(count, 3);
}
