/* The runner: every case in a process and a home folder of its own, several at a time. */
#include "support/suite.h"

#include <fnmatch.h>
#include <ftw.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

enum { MOST_CASES = 4096, LONGEST_LABEL = 64, TIMEOUT_S = 300 };

typedef struct {
    const char *file, *name;
    char label[LONGEST_LABEL];
    const TTest *const *test;
    int index;
    bool chosen;
} Case;

static Case cases[MOST_CASES];
static int case_count;
static char home[] = "/tmp/stonegame-test-XXXXXX";

void suite_add(const char *file, const char *name, const TTest *const *test, int index,
               const char *label) {
    if (case_count == MOST_CASES)
        abort();
    Case *added = &cases[case_count++];
    *added = (Case){.file = strrchr(file, '/') + 1, .name = name, .test = test, .index = index};
    snprintf(added->label, sizeof added->label, "%s", label);
}

void suite_register(const char *file, const char *name, const TTest *const *test, int repeats) {
    for (int index = 0; index < repeats; index++)
        suite_add(file, name, test, index, text_format("%s:%d", name, index).s);
}

void assert_has(const char *text, const char *part, int wanted, const char *file, int line) {
    REQUIRE((strstr(text, part) != NULL) == wanted, "%s:%d: \"%s\" is %s:\n%.3500s", file, line,
            part, wanted ? "missing from" : "in", text);
}

static void enter_home(void) {
    ck_assert(chdir(home) == 0);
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

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Check forks once more, so that it can report a crash or a time-out. */
static bool passes(const Case *one) {
    if (!mkdtemp(home)) {
        perror(home);
        return false;
    }
    TCase *tcase = tcase_create(one->file);
    tcase_set_timeout(tcase, TIMEOUT_S);
    tcase_add_checked_fixture(tcase, enter_home, NULL);
    tcase_add_loop_test(tcase, *one->test, one->index, one->index + 1);
    Suite *suite = suite_create("stonegame");
    suite_add_tcase(suite, tcase);
    SRunner *runner = srunner_create(suite);

    const double start = seconds_now();
    srunner_run_all(runner, CK_SILENT);
    if (getenv("TIMES"))
        printf("%.2f %s %s\n", seconds_now() - start, one->file, one->label);
    nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);

    if (srunner_ntests_failed(runner) == 0)
        return srunner_ntests_run(runner) == 1;
    TestResult *failure = srunner_failures(runner)[0];
    printf("FAILED %s %s\n%s:%d: %s\n", one->file, one->label, tr_lfile(failure), tr_lno(failure),
           tr_msg(failure));
    return false;
}

static bool is_named(const Case *one, const char *pattern) {
    const char *slash = strrchr(pattern, '/');
    return fnmatch(slash ? slash + 1 : pattern, one->file, 0) == 0 ||
           fnmatch(text_format("test_%s.c", pattern).s, one->file, 0) == 0 ||
           strcmp(pattern, one->name) == 0 || fnmatch(pattern, one->label, 0) == 0;
}

static bool choose(const char *pattern) {
    bool found = false;
    for (int k = 0; k < case_count; k++)
        if (is_named(&cases[k], pattern))
            found = cases[k].chosen = true;
    if (!found)
        fprintf(stderr, "No test is called %s.\n", pattern);
    return found;
}

static bool next_to_end_passed(void) {
    int status = 0;
    return wait(&status) > 0 && status == 0;
}

/* Returns how many passed. */
static int run_chosen(int64_t jobs) {
    int passed = 0;
    int running = 0;
    for (int k = 0; k < case_count; k++) {
        if (!cases[k].chosen)
            continue;
        if (running == jobs) {
            passed += next_to_end_passed();
            running--;
        }
        const pid_t child = fork();
        if (child == 0) {
            const bool good = passes(&cases[k]);
            fflush(stdout);
            _exit(!good); /* the test's own process has looked for leaks */
        }
        if (child < 0)
            perror("fork");
        running += child > 0;
    }
    while (running-- > 0)
        passed += next_to_end_passed();
    return passed;
}

int main(int count, char **arguments) {
    set_environment();
    check_set_max_msg_size(16384);

    /* Twice the processors, as many tests spend their time waiting. */
    int64_t jobs = 2 * sysconf(_SC_NPROCESSORS_ONLN);
    if (getenv("TEST_JOBS") && !text_to_integer(getenv("TEST_JOBS"), 1, MOST_CASES, &jobs)) {
        fputs("TEST_JOBS is how many tests to run at a time.\n", stderr);
        return 1;
    }

    bool all_found = count > 1 || choose("*");
    for (int k = 1; k < count; k++)
        all_found = choose(arguments[k]) && all_found;
    int chosen = 0;
    for (int k = 0; k < case_count && all_found; k++)
        chosen += cases[k].chosen;

    const int passed = all_found ? run_chosen(jobs) : 0;
    printf("%d passed, %d failed\n", passed, chosen - passed);
    return passed == 0 || passed < chosen;
}

int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}
