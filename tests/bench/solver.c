#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/text.h"
#include "bench.h"

static const char *const INPUT = "build/bench-row.txt";
static const char *const ANSWER = "build/bench-answer.txt";

/* Random piles up to `largest`; with 0, a sorted row, on which nothing fuses. */
static void write_row(int count, int64_t largest, char separator) {
    FILE *file = fopen(INPUT, "w");
    bench_require(file, INPUT);
    Rng rng = {1};
    for (int k = 0; k < count; k++)
        fprintf(file, "%s%c", NUM(largest ? rng_between(&rng, 1, largest) : k), separator);
    bench_require(fclose(file) == 0, INPUT);
}

static void compare(const char *name, Measure ours, Measure theirs, double target) {
    bench_compare(name, ours.seconds, theirs.seconds, target);
}

static void bench_5000(const char *self, const char *const *solve) {
    write_row(5000, 1000000000, ' ');
    const Measure ours = bench_process(solve, INPUT, 50);
    const Measure one_row = bench_process((const char *[]){self, "one-row", NULL}, INPUT, 50);
    const Measure square = bench_process((const char *[]){self, "square", NULL}, INPUT, 9);
    const Measure triangle = bench_process((const char *[]){self, "triangle", NULL}, INPUT, 9);
    bench_require(!strcmp(ours.output, one_row.output) && !strcmp(square.output, triangle.output) &&
                      !strcmp(ours.output, square.output),
                  "the margins differ");
    compare("5,000 piles: solve / one-row C", ours, one_row, 0.3);
    compare("5,000 piles: triangle / square table", triangle, square, 1);
    bench_report("5,000 piles: triangle, peak MB", triangle.peak_bytes / 1e6, 110, "");
}

static Measure bench_long(const char *const *solve, const char *name, int64_t largest,
                          char separator) {
    enum { COUNT = 10000000, RUNS = 9 };
    write_row(COUNT, largest, separator);
    Measure best[2];
    for (int run = 0; run < 2 * RUNS; run++) { /* by turns, so that both meet the same noise */
        const Measure measure =
            bench_process(run % 2 ? (const char *[]){"wc", "-w", NULL} : solve, INPUT, 1);
        if (run < 2 || measure.seconds < best[run % 2].seconds)
            best[run % 2] = measure;
    }
    const Measure ours = best[0];
    compare(text_format("10 million, %s: solve / wc -w", name).s, ours, best[1], 0.75);
    const Measure moves =
        bench_process((const char *[]){solve[0], "solve", "--json", NULL}, INPUT, 1);
    bench_report("  bytes a pile, with --json", moves.peak_bytes / COUNT, 24,
                 text_format("%.1f for the margin", ours.peak_bytes / COUNT).s);
    return ours;
}

static void bench_euler(const char *stonegame) {
    const double start = bench_clock();
    // NOLINTNEXTLINE(cert-env33-c): the row has to go through a pipe
    FILE *pipe = popen(text_format("%s solve --print first >%s", stonegame, ANSWER).s, "w");
    bench_require(pipe, "no pipe");
    for (int64_t k = 0, s = 0; k < 100000000; k++, s = (s * s + 45) % 1000000007) {
        fputs(NUM(s), pipe);
        putc(' ', pipe);
    }
    bench_require(pclose(pipe) == 0, "solve failed");
    const Measure answer = bench_process((const char *[]){"cat", NULL}, ANSWER, 1);
    bench_require(strcmp(answer.output, "25044905874565165\n") == 0, "Project Euler 477 is wrong");
    printf("Project Euler 477, 10^8 piles through a pipe, in %.1f s: %s", bench_clock() - start,
           answer.output);
}

void bench_solver(const char *self, const char *stonegame) {
    const char *const solve[] = {stonegame, "solve", "--print", "margin", NULL};
    bench_5000(self, solve);
    const Measure ten = bench_long(solve, "1..10^9", 1000000000, ' ');
    bench_long(solve, "a column", 1000000000, '\n');
    bench_long(solve, "sorted", 0, ' ');
    bench_long(solve, "1..500", 500, ' ');
    write_row(1000000, 1000000000, ' ');
    compare("10 million / 1 million piles", ten, bench_process(solve, INPUT, 9), 12);
    bench_euler(stonegame);
    unlink(INPUT);
    unlink(ANSWER);
}
