/* The benchmark's main, and the timing of whole processes. Given a baseline's name in place of the
 * game's path, the program acts as that baseline, so that both sides pay for starting a process. */
#include "bench.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double bench_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

void bench_fail(const char *what) {
    fprintf(stderr, "bench: %s\n", what);
    exit(1);
}

Text bench_new_home(void) {
    Text home = text_of("/tmp/stonegame-bench-XXXXXX");
    bench_require(mkdtemp(home.s), "no home");
    setenv("HOME", home.s, 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    return home;
}

void bench_remove_home(const Text *home) {
    bench_process((const char *[]){"rm", "-r", home->s, NULL}, "/dev/null", 1);
}

static Measure run_once(const char *const *argv, const char *input) {
    int ends[2];
    bench_require(pipe(ends) == 0, "no pipe");
    const double start = bench_clock();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(input, O_RDONLY), STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        execvp(argv[0], (char *const *)argv);
        _exit(127);
    }
    close(ends[1]);
    Measure measure = {0};
    char rest[65536];
    if (read(ends[0], measure.output, sizeof measure.output - 1) > 0)
        while (read(ends[0], rest, sizeof rest) > 0)
            continue;
    close(ends[0]);
    int status = 0;
    struct rusage usage;
    bench_require(wait4(child, &status, 0, &usage) == child && WIFEXITED(status) &&
                      (status == 0 || WEXITSTATUS(status) == 3),
                  argv[0]);
    measure.seconds = bench_clock() - start;
    measure.peak_bytes = (double)usage.ru_maxrss * 1024;
    return measure;
}

Measure bench_process(const char *const *argv, const char *input, int runs) {
    Measure best = run_once(argv, input);
    while (--runs > 0) {
        const Measure measure = run_once(argv, input);
        best = measure.seconds < best.seconds ? measure : best;
    }
    return best;
}

void bench_report(const char *name, double value, double target, const char *detail) {
    printf("%-46s %7.2f", name, value);
    if (target >= 0)
        printf("  (at most %g)%s", target, value > target ? " MISSED" : "");
    printf("  %s\n", detail);
    fflush(stdout);
}

void bench_compare(const char *name, double our_seconds, double their_seconds, double target) {
    bench_report(name, our_seconds / their_seconds, target,
                 text_format("%.2f ms / %.2f ms", our_seconds * 1e3, their_seconds * 1e3).s);
}

int main(int argc, char **argv) {
    bench_require(argc == 2, "usage: bench STONEGAME");
    if (strcmp(argv[1], "one-row") == 0)
        return baseline_one_row();
    if (strcmp(argv[1], "square") == 0 || strcmp(argv[1], "triangle") == 0)
        return baseline_table(argv[1][0] == 's');
    if (strcmp(argv[1], "ii") == 0)
        return baseline_ii();
    if (strcmp(argv[1], "vii") == 0)
        return baseline_vii();
    setenv("LC_ALL", "C.UTF-8", 1);
    bench_feel(argv[1]);
    bench_records(argv[1]);
    bench_check(argv[1]);
    bench_solver(argv[0], argv[1]);
    return 0;
}
