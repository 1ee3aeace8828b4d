#include "support/suite.h"

#include <ftw.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"

enum { MOST_TESTS = 512, TIMEOUT_S = 180 };

static struct {
    const char *file;
    const TTest *const *test;
    int repeats;
} tests[MOST_TESTS];
static int test_count;
static char scratch[] = "/tmp/stonegame-tests-XXXXXX";

void suite_register(const char *file, const TTest *const *test, int repeats) {
    if (test_count == MOST_TESTS)
        abort();
    tests[test_count].file = strrchr(file, '/') + 1;
    tests[test_count].test = test;
    tests[test_count++].repeats = repeats;
}

void assert_has(const char *text, const char *part, int wanted, const char *file, int line) {
    REQUIRE((strstr(text, part) != NULL) == wanted, "%s:%d: \"%s\" is %s:\n%.3500s", file, line,
            part, wanted ? "missing from" : "in", text);
}

static void enter_home(void) {
    char home[sizeof scratch + 8];
    snprintf(home, sizeof home, "%s/XXXXXX", scratch);
    ck_assert(mkdtemp(home) && chdir(home) == 0);
    setenv("HOME", home, 1);
}

static void export_path(const char *name, const char *path) {
    char *absolute = path ? realpath(path, NULL) : NULL;
    if (!absolute) {
        fprintf(stderr, "Run the tests from the top folder, with %s set.\n", name);
        exit(1);
    }
    setenv(name, absolute, 1);
    free(absolute);
}

static void set_environment(void) {
    static const char *const unwanted[] = {
        "LC_ALL", "LC_CTYPE", "LC_MESSAGES",   "LANGUAGE",        "NO_COLOR",      "ESCDELAY",
        "LINES",  "COLUMNS",  "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"};
    for (int k = 0; k < COUNT_OF(unwanted); k++)
        unsetenv(unwanted[k]);
    /* A shell's background job inherits some of these ignored. */
    static const int signals[] = {SIGINT, SIGQUIT, SIGHUP, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (int k = 0; k < COUNT_OF(signals); k++)
        signal(signals[k], SIG_DFL);
    /* rustup finds its compilers by the home folder, which each test replaces. */
    if (getenv("HOME"))
        setenv("RUSTUP_HOME", text_format("%s/.rustup", getenv("HOME")).s, 0);
    setenv("LANG", "C.UTF-8", 1);
    setenv("TERM", "xterm-256color", 1);
    /* A sanitizer's finding must not pass for the program's own exit code 1. */
    setenv("ASAN_OPTIONS", "exitcode=99", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99", 1);
    setlocale(LC_CTYPE, "");
    export_path("STONEGAME", getenv("STONEGAME"));
    export_path("PROJECT", ".");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(void) {
    set_environment();
    if (!mkdtemp(scratch))
        return 1;
    Suite *suite = suite_create("stonegame");
    TCase *file_case = NULL;
    for (int k = 0; k < test_count; k++) {
        if (k == 0 || strcmp(tests[k].file, tests[k - 1].file) != 0) {
            file_case = tcase_create(tests[k].file);
            tcase_set_timeout(file_case, TIMEOUT_S);
            tcase_add_checked_fixture(file_case, enter_home, NULL);
            suite_add_tcase(suite, file_case);
        }
        tcase_add_loop_test(file_case, *tests[k].test, 0, tests[k].repeats);
    }
    check_set_max_msg_size(16384);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int run = srunner_ntests_run(runner);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    if (run == 0)
        fputs("No test ran.\n", stderr);
    return run == 0 || failed > 0;
}
