/* How long `check` takes, against the work that it cannot avoid: starting the interpreter, or
 * building and running the program. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/util.h"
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

static const char PROGRAM[] =
    "#include <stdio.h>\n"
    "long long p[5000], d[5000];\n"
    "int main(void) {\n"
    "    int n; long long sum = 0;\n"
    "    scanf(\"%d\", &n);\n"
    "    for (int i = 0; i < n; i++) scanf(\"%lld\", &p[i]), sum += d[i] = p[i];\n"
    "    for (int i = n - 2; i >= 0; i--)\n"
    "        for (int j = i + 1; j < n; j++)\n"
    "            d[j] = p[i] - d[j] > p[j] - d[j - 1] ? p[i] - d[j] : p[j] - d[j - 1];\n"
    "    printf(\"%lld\\n\", (sum + d[n - 1]) / 2);\n"
    "}\n";

static double time_shell(const Text *home, const char *line, const char *argument) {
    const Text command = text_format("cd '%s' && %s", home->s, line);
    return bench_process((const char *[]){"sh", "-c", command.s, argument, NULL}, "/dev/null", 3)
        .seconds;
}

static void bench_programs(const char *stonegame, const Text *home) {
    time_shell(home,
               "mkdir -p class; for k in 1 2 3 4 5 6 7 8; do printf %s \"$0\" >class/$k.c; done",
               PROGRAM);
    const double once =
        time_shell(home, "cc -O2 -w class/1.c && (echo 5000; seq 5000) | ./a.out", "");
    const Text folder = text_format("%s/class", home->s);
    const Measure one =
        bench_process((const char *[]){stonegame, "check", text_format("%s/1.c", folder.s).s, NULL},
                      "/dev/null", 3);
    bench_require(strstr(one.output, ": right"), "a wrong verdict");
    bench_compare("check, a C program / (4 builds and runs + 1 s)", one.seconds, 4 * once + 1, 1);

    const double cores = (double)min_int((int)sysconf(_SC_NPROCESSORS_ONLN), 8);
    const Measure all =
        bench_process((const char *[]){stonegame, "check", folder.s, NULL}, "/dev/null", 3);
    bench_compare("check, 8 files / (8 times one, over the cores)", all.seconds,
                  8 * one.seconds / cores, 1.5);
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
    bench_programs(stonegame, &home);
    bench_remove_home(&home);
}
