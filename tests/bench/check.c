/* How long `check` takes, against the start of the interpreter that it has to run. */
#include <stdio.h>
#include <string.h>

#include "bench.h"

static const char TABLE[] =
    "class Solution:\n"
    "    def predictTheWinner(self, p: List[int]) -> bool:\n"
    "        n = len(p)\n"
    "        d = [[0] * n for _ in range(n)]\n"
    "        for i in reversed(range(n)):\n"
    "            d[i][i] = p[i]\n"
    "            for j in range(i + 1, n):\n"
    "                d[i][j] = max(p[i] - d[i + 1][j], p[j] - d[i][j - 1])\n"
    "        return d[0][n - 1] ";

static double time_check(const char *stonegame, const Text *home, const char *ending,
                         const char *verdict) {
    const Text path = text_format("%s/a.py", home->s);
    FILE *file = fopen(path.s, "w");
    bench_require(file && fprintf(file, "%s%s\n", TABLE, ending) > 0 && fclose(file) == 0,
                  "no file");

    const Measure measure =
        bench_process((const char *[]){stonegame, "check", path.s, NULL}, "/dev/null", 5);
    bench_require(strstr(measure.output, verdict), "a wrong verdict");
    return measure.seconds;
}

void bench_check(const char *stonegame) {
    const Text home = bench_new_home();
    const double start =
        bench_process((const char *[]){"python3", "-c", "import typing", NULL}, "/dev/null", 9)
            .seconds;
    bench_compare("check, a wrong function / Python's start",
                  time_check(stonegame, &home, "> 0", ": wrong"), start, 10);
    bench_compare("check, a right table / Python's start",
                  time_check(stonegame, &home, ">= 0", ": right"), start, 20);
    bench_remove_home(&home);
}
