/* The benchmark that `make bench` runs. Most figures are ratios to a baseline that is measured in
 * the same run, so they mean the same on any machine. */
#pragma once

#include "base/text.h"

typedef struct {
    double seconds;
    double peak_bytes;
    char output[64]; /* the start of what it printed */
} Measure;

double bench_clock(void);
double bench_median(double *values, int count);

/* The fastest of `runs` whole processes, with `input` on standard input. Exits on a failure, which
 * the exit code of a wrong verdict is not. */
Measure bench_process(const char *const *argv, const char *input, int runs);

/* Prints one figure beside its target, or by itself with NO_TARGET. */
#define NO_TARGET (-1.0)
void bench_report(const char *name, double value, double target, const char *detail);

/* The same for the ratio of two times. */
void bench_compare(const char *name, double our_seconds, double their_seconds, double target);

/* Exits when a result is wrong: a fast wrong answer is no figure. */
_Noreturn void bench_fail(const char *what);
#define bench_require(condition, what) ((condition) ? (void)0 : bench_fail(what))

/* Makes an empty folder the home, so that the user's own games are never touched. */
Text bench_new_home(void);
void bench_remove_home(const Text *home);

/* The baselines, which run as `bench one-row`, `square`, `triangle`, `ii` and `vii`. */
int baseline_one_row(void);
int baseline_table(bool square);
int baseline_ii(void);
int baseline_vii(void);

void bench_solver(const char *self, const char *stonegame);
void bench_check(const char *stonegame);
void bench_records(const char *stonegame);
void bench_feel(const char *stonegame);
