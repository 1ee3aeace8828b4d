/* Whole screens, held against tests/frames/. `make frames` renews them: read what changed. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

/* A screen, and the way to it from a home that holds the games below. */
typedef struct {
    const char *name;
    int columns, rows;
    const char *arguments;
    const char *keys;
} StoredFrame;

#define TEN_PILES "play 4 11 17 5 3 20 13 10 20 11 --delay 0"

static const StoredFrame FRAMES[] = {
    {"menu", 80, 24, "", ""},
    {"menu-small", 40, 12, "", ""},
    {"menu-chinese", 80, 24, "--lang zh", ""},
    {"menu-projector", 60, 18, "", ""},
    {"settings", 80, 24, "", "jjjjj\rjj\r"},
    {"game-options", 80, 24, "", "o" RIGHT},
    {"two-players", 80, 24, "", "j\rAnn,Bo" DOWN DOWN RIGHT},
    {"two-players-small", 40, 12, "", "j\r"},
    {"menu-puzzles", 60, 18, "", "jjjj\r"},
    {"tutorial-mistake", 60, 18, "--seed 1 --delay 0", "\rr"},
    {"tutorial-fusing", 60, 18, "--seed 1 --delay 0 --level hard", "\r\r"},
    {"play-pencil", 80, 24, TEN_PILES, "p" RIGHT "  -1" RIGHT "  -4" LEFT LEFT "  9"},
    {"tutorial", 80, 24, "--seed 1 --delay 0", "\r"},
    {"tutorial-projector", 60, 18, "--seed 1 --delay 0", "\r"},
    {"tutorial-small", 40, 12, "--seed 1 --delay 0", "\r"},
    {"tutorial-counting-chinese", 80, 24, "--seed 1 --delay 0 --lang zh",
     RIGHT RIGHT RIGHT RIGHT "\r"},
    {"play-aids", 80, 24, TEN_PILES, "lrcb\r"},
    {"run-missed", 80, 24, "puzzle --run --daily=2026-12-25 --delay 0", "rrr"},
    {"review-trying", 80, 24, "play 3 9 1 2 --delay 0", "llvrlr"},
    {"play-opening", 80, 24, "play --seed 1 --delay 0", ""},
    {"play-why", 80, 24, TEN_PILES, "lrhhh"},
    {"play-why-projector", 60, 18, TEN_PILES, "lrhhh"},
    {"play-why-small", 40, 12, TEN_PILES, "lrhhh"},
    {"play-table", 80, 24, TEN_PILES, "lrt"},
    {"play-negative-ascii", 80, 24, "play 3 -9 1 20 -4 --delay 0 --ascii", "l"},
    {"play-long", 80, 24, "play $(seq 300) --delay 0", "lr"},
    {"play-seat", 80, 24, "play --seat choose --seed 1", ""},
    {"play-warning", 80, 24, "play 3 9 1 2 --warn", "l"},
    {"play-lost", 80, 24, "play 1 5 233 7 --delay 0", "rr"},
    {"play-won", 80, 24, "play --seed 1 --delay 0 --opponent greedy", "lrl"},
    {"play-help", 80, 24, TEN_PILES, "l?"},
    {"hotseat", 80, 24, "hotseat 3 9 1 2 --names Ann,小明 --keys separate", "a"},
    {"hotseat-both-legs", 80, 24, "hotseat 3 9 1 2 --names Ann,Bo", "llrl\rrlll"},
    {"hotseat-bidding", 80, 24, "hotseat 3 9 1 2 --names Ann,Bo --bid", "-12"},
    {"hotseat-fair-price", 80, 24, "hotseat 11 17 5 3 20 13 --names Ann,Bo --bid", "5\r2llllllh"},
    {"hotseat-match-won", 80, 24, "hotseat --names Ann,Bo --match 3 --seed 1",
     "llllll\rrlrrll\rllllll"},
    {"hotseat-match-small", 40, 12, "hotseat --match 3 --seed 1 --lang zh", "llllll\rllllll"},
    {"menu-more", 80, 24, "", "jjjjj\r"},
    {"menu-large", 200, 55, "", ""},
    {"play-large", 200, 55, TEN_PILES, "lrcb\r"},
    {"play-won-large", 200, 55, "play --seed 1 --delay 0 --opponent greedy", "lrl"},
    {"play-won-ascii", 60, 18, "play --seed 1 --delay 0 --opponent greedy --ascii", "lrl"},
    {"review-summary", 80, 24, "play 3 9 1 2 --delay 0", "llv"},
    {"review-mistake", 80, 24, "play 3 9 1 2 --delay 0", "llv]"},
    {"review-retry", 80, 24, "play 3 9 1 2 --delay 0", "llvxrl"},
    {"puzzle", 80, 24, "puzzle --seed 1", ""},
    {"puzzle-missed", 80, 24, "puzzle --daily=2026-12-05 --delay 0", "r"},
    {"puzzle-seat", 60, 18, "puzzle --daily=2026-12-03", "1"},
    {"past-games", 80, 24, "", "jjjjj\r\r"},
    {"statistics", 80, 24, "", "jjjjj\rj\r"},
    {"demo", 80, 24, "demo 3 9 1 2 7 4 --players greedy,perfect", RIGHT RIGHT},
    {"demo-projector", 60, 18, "demo 19 11 14 20 13 16", "r"},
    {"demo-large", 200, 55, "demo 19 11 14 20 13 16", ""},
    {"lesson-tree-large", 200, 55, "learn recursion", END LEFT LEFT LEFT LEFT},
    {"demo-summary", 60, 18, "demo 19 11 14 20 13 16", END},
    {"lesson-problems", 60, 18, "learn table", END LEFT LEFT},
    {"explore", 80, 24, "demo 3 9 1 2 7 4", "\t" DOWN "+"},
    {"editor", 80, 24, "demo 3 9 1 2", "e" END " 4o\r"},
    {"course", 80, 24, "learn", ""},
    {"lesson-greedy", 80, 24, "learn greedy", RIGHT RIGHT RIGHT},
    {"lesson-recursion", 80, 24, "learn recursion", "]]" RIGHT RIGHT},
    {"lesson-growth", 80, 24, "learn memo", END "[["},
    {"lesson-table", 80, 24, "learn table", "]]]]"},
    {"lesson-traceback", 80, 24, "learn traceback", "]" RIGHT},
    {"lesson-parity", 80, 24, "learn parity", RIGHT RIGHT "l"},
    {"lesson-rolling", 80, 24, "learn rolling", "]]]" RIGHT},
    {"lesson-linear", 80, 24, "learn linear", "]]"},
    {"iii-marked", 80, 24, "play --game iii --seed 1 --delay 0", "2h"},
    {"iii-demo", 80, 24, "demo --game iii 1 -1 2 1 3", RIGHT},
    {"iii-review-chinese", 80, 24, "play --game iii 1 -1 2 1 3 --delay 0 --lang zh", "3\rv]"},
    {"ii-table", 80, 24, "play --game ii --level hard --seed 2 --delay 0", "2\r3t"},
    {"ii-small", 40, 12, "play --game ii --level hard --seed 1 --delay 0", "2\r4"},
    {"vii-opening", 60, 18, "play --game vii --seed 2", ""},
    {"lesson-ii", 80, 24, "learn ii", END LEFT LEFT LEFT},
    {"quiz", 80, 24, "learn pairs --seed 1", "xl"},
};

static void store_past_games(void) {
    shell_output("mkdir -p .local/share/stonegame/games; cd .local/share/stonegame/games;"
                 "cp \"$PROJECT\"/tests/samples/record-1-play.txt 1.txt;"
                 "cp \"$PROJECT\"/tests/samples/record-1-hotseat.txt 2.txt;"
                 "sed '/undone/d; s/^seed: /&1/; s/: LL/: LLRLLL/' 1.txt >3.txt;"
                 "sed '/undone/d; s/^seed: /&2/; s/: LL/: RRRRRL/; s/easy/hard/' 1.txt >4.txt");
}

TEST_EACH(each_screen_is_as_it_was_stored, COUNT_OF(FRAMES)) {
    const StoredFrame *frame = &FRAMES[_i];
    const Text path = text_format("%s/tests/frames/%s.txt", getenv("PROJECT"), frame->name);
    setenv("TZ", "UTC", 1);
    store_past_games();

    Pty *pty = pty_open(frame->columns, frame->rows, frame->arguments);
    pty_send(pty, frame->keys);
    const char *shown = pty_screen(pty);

    if (getenv("RENEW_FRAMES")) {
        FILE *file = fopen(path.s, "w");
        ck_assert(file && fputs(shown, file) >= 0 && fclose(file) == 0);
    }
    const char *stored = shell_output(text_format("cat '%s'", path.s).s);
    ck_assert_msg(strcmp(shown, stored) == 0, "%s now looks like this:\n%.7000s", frame->name,
                  shown);
    pty_free(pty);
}
