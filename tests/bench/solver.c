/* How fast `solve` reads and solves long rows, against textbook solutions and against `wc -w`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/row.h"
#include "base/text.h"
#include "bench.h"

static const char *const INPUT = "build/bench-row.txt";
static const char *const PLAIN = "build/bench-plain.txt";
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

/* The fastest run of each of two commands, taken by turns so that both meet the same noise. */
static void run_by_turns(const char *const *const *commands, const char *const *inputs, int runs,
                         Measure *best) {
    for (int run = 0; run < 2 * runs; run++) {
        const Measure measure = bench_process(commands[run % 2], inputs[run % 2], 1);
        if (run < 2 || measure.seconds < best[run % 2].seconds)
            best[run % 2] = measure;
    }
}

static Measure bench_long(const char *const *solve, const char *name, int64_t largest,
                          char separator, double target) {
    enum { COUNT = 10000000, RUNS = 9 };
    write_row(COUNT, largest, separator);
    Measure best[2];
    run_by_turns((const char *const *[]){solve, (const char *[]){"wc", "-w", NULL}},
                 (const char *[]){INPUT, INPUT}, RUNS, best);
    const Measure ours = best[0];
    compare(text_format("10 million, %s: solve / wc -w", name).s, ours, best[1], target);
    const Measure moves =
        bench_process((const char *[]){solve[0], "solve", "--json", NULL}, INPUT, 1);
    bench_report("  bytes a pile, with --json", moves.peak_bytes / COUNT, 24,
                 text_format("%.1f for the margin", ours.peak_bytes / COUNT).s);
    return ours;
}

/* Against the textbook table that `self` has, or for III against the classic game. */
static void bench_sibling(const char *self, const char *const *solve, const char *game, int count) {
    enum { RUNS = 7 };
    const bool has_baseline = strcmp(game, "iii") != 0;
    const char *const ours[] = {solve[0], "solve", "--print", "margin", "--game", game, NULL};
    const char *const textbook[] = {self, game, NULL};
    Measure best[2];
    write_row(count, 1000, ' ');
    run_by_turns((const char *const *[]){ours, has_baseline ? textbook : solve},
                 (const char *[]){INPUT, INPUT}, RUNS, best);

    bench_require(!has_baseline || !strcmp(best[0].output, best[1].output), "the margins differ");
    compare(text_format("%s, %s piles / %s", game, text_grouped(count).s,
                        has_baseline ? "textbook table" : "classic")
                .s,
            best[0], best[1], has_baseline ? 1 : 2);
}

/* One way of writing a row, and the piles that it is tried on. */
typedef struct {
    const char *name;
    const char *open, *separator, *close;
    int64_t least, most;
} RowFormat;

static double write_formatted(const char *path, RowFormat format) {
    enum { COUNT = 3000000 };
    FILE *file = fopen(path, "w");
    bench_require(file, path);

    Rng rng = {1};
    for (int k = 0; k < COUNT; k++)
        fprintf(file, "%s%s", k ? format.separator : format.open,
                NUM(rng_between(&rng, format.least, format.most)));
    fputs(format.close, file);

    const double bytes = (double)ftell(file);
    bench_require(fclose(file) == 0, path);
    return bytes;
}

/* The cost a byte against the same piles written plainly; for the largest pile, against piles a
 * digit shorter. */
static void bench_format(const char *const *solve, RowFormat format) {
    enum { RUNS = 7 };
    const bool is_largest = format.least == PILE_LIMIT;
    const int64_t less = is_largest ? 1 : 0;
    const char *const paths[] = {INPUT, PLAIN};
    const double bytes[] = {
        write_formatted(INPUT, format),
        write_formatted(PLAIN,
                        (RowFormat){"", "", " ", "\n", format.least - less, format.most - less})};

    Measure best[2];
    run_by_turns((const char *const *[]){solve, solve}, paths, RUNS, best);
    bench_require(!strcmp(best[0].output, best[1].output), "the margins differ");
    bench_report(text_format("A byte of %s / plain", format.name).s,
                 (best[0].seconds / bytes[0]) / (best[1].seconds / bytes[1]), 3,
                 text_format("%.2f ns / %.2f ns", best[0].seconds * 1e9 / bytes[0],
                             best[1].seconds * 1e9 / bytes[1])
                     .s);
}

static void bench_formats(const char *const *solve) {
    static const RowFormat formats[] = {
        {"indented JSON", "[\n    ", ",\n    ", "\n]\n", 1, 1000000000},
        {"5.0", "", ".0 ", ".0\n", 1, 1000000000},
        {"5.0 in a column", "", ".0\n", ".0\n", 1, 500},
        {"quoted cells", "\"", "\",\"", "\"\n", 1, 1000000000},
        {"a quoted column", "\"", "\"\r\n\"", "\"\r\n", 1, 500},
        {"11-digit piles", "", " ", "\n", PILE_LIMIT, PILE_LIMIT},
    };

    for (int k = 0; k < COUNT_OF(formats); k++)
        bench_format(solve, formats[k]);
    unlink(PLAIN);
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
    const Measure ten = bench_long(solve, "1..10^9", 1000000000, ' ', 0.75);
    bench_long(solve, "a column", 1000000000, '\n', 0.75);
    /* wc pays by the byte and solve by the pile, so short piles are shown but have no target. */
    bench_long(solve, "sorted", 0, ' ', NO_TARGET);
    bench_long(solve, "1..500", 500, ' ', NO_TARGET);
    write_row(1000000, 1000000000, ' ');
    compare("10 million / 1 million piles", ten, bench_process(solve, INPUT, 9), 12);
    bench_sibling(self, solve, "iii", 10000000);
    bench_sibling(self, solve, "ii", 1000);
    bench_sibling(self, solve, "vii", 5000);
    bench_formats(solve);
    bench_euler(stonegame);
    unlink(INPUT);
    unlink(ANSWER);
}
