/* How quickly the game starts and answers keys, and its memory, beside nudoku on the same pty. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "bench.h"
#include "screen.h"

enum { PRESSES = 31, IDLE_SECONDS = 2 };

static Terminal terminal;

static const char *find_nudoku(void) {
    static const char *const places[] = {"/usr/games/nudoku", "/usr/bin/nudoku",
                                         "/usr/local/bin/nudoku"};
    for (int k = 0; k < COUNT_OF(places); k++)
        if (access(places[k], X_OK) == 0)
            return places[k];
    return NULL;
}

static double resident_kb(const char *const *argv) {
    double sizes[9];
    for (int k = 0; k < COUNT_OF(sizes); k++) {
        terminal_start(&terminal, argv);
        sizes[k] = (double)terminal_status(&terminal, "VmRSS:");
        terminal_stop(&terminal);
    }
    return bench_median(sizes, COUNT_OF(sizes));
}

static void beside_nudoku(const char *name, const char *const *ours, const char *home) {
    const char *const theirs[] = {find_nudoku(), NULL};
    if (!theirs[0]) {
        puts("nudoku is not installed, so there is no comparison with it: make deps WITH=bench");
        return;
    }
    double seconds[2];
    terminal_race((const char *const *const[]){ours, theirs}, (const char *[]){home, home},
                  seconds);
    bench_compare(text_format("exec to first frame: %s / nudoku", name).s, seconds[0], seconds[1],
                  1.2);
    const double sizes[2] = {resident_kb(ours), resident_kb(theirs)};
    bench_report(text_format("resident memory: %s / nudoku", name).s, sizes[0] / sizes[1], 1.35,
                 text_format("%.0f kB / %.0f kB", sizes[0], sizes[1]).s);
}

static void while_idle(const char *const *argv) {
    terminal_start(&terminal, argv);
    const long before = terminal_status(&terminal, "\nvoluntary_ctxt_switches:");
    sleep(IDLE_SECONDS);
    bench_report("wake-ups in 2 idle seconds",
                 (double)(terminal_status(&terminal, "\nvoluntary_ctxt_switches:") - before), 0,
                 "");
    terminal_stop(&terminal);
}

static void key_to_frame(const char *name, const char *const *argv) {
    static const char *const keys[] = {"l", "u", "h"};
    static const char *const actions[] = {"a move", "undo", "a hint"};
    double times[COUNT_OF(keys)][PRESSES];
    int repaints = 0;
    terminal_start(&terminal, argv);
    for (int press = 0; press < PRESSES * COUNT_OF(keys); press++) {
        const int key = press % COUNT_OF(keys);
        terminal_press(&terminal, keys[key]);
        times[key][press / COUNT_OF(keys)] = terminal.seconds * 1e3;
        repaints += strstr(terminal.frame, "\033[2J") || strstr(terminal.frame, "STONE GAME");
    }
    terminal_stop(&terminal);
    for (int key = 0; key < COUNT_OF(keys); key++)
        bench_report(text_format("%s: ms from key to frame, %s", name, actions[key]).s,
                     bench_median(times[key], PRESSES), 2, "");
    bench_report(text_format("%s: full repaints", name).s, repaints, 0, "");
}

void bench_feel(const char *stonegame) {
    const Text home = bench_new_home();
    const char *const hard[] = {stonegame, "play", "--level", "hard", NULL};
    beside_nudoku("hard", hard, home.s);
    beside_nudoku("expert", (const char *[]){stonegame, "play", "--level", "expert", NULL}, home.s);
    while_idle(hard);
    key_to_frame("12 piles",
                 (const char *[]){stonegame, "play", "--level", "hard", "--delay", "0", NULL});
    key_to_frame("5,000 piles", (const char *[]){stonegame, "play", "--level", "random", "--piles",
                                                 "5000", "--delay", "0", NULL});
    bench_remove_home(&home);
}
