/* The benchmark: every figure is a ratio to a baseline measured in the same run. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double seconds;
    double peak_bytes;
    char output[64]; /* the start of what it printed */
} Measure;

double bench_clock(void);
double bench_median(double *values, int count);

/* The fastest of `runs` whole processes, with `input` on standard input. Exits on a failure. */
Measure bench_process(const char *const *argv, const char *input, int runs);

/* Prints one figure beside its target. */
void bench_report(const char *name, double value, double target, const char *detail);

/* Exits when a result is wrong: a fast wrong answer is no figure. */
void bench_require(bool condition, const char *what);

/* The baselines, which run as `bench one-row`, `bench square` and `bench triangle`. */
int baseline_one_row(void);
int baseline_table(bool square);

void bench_solver(const char *self, const char *stonegame);
