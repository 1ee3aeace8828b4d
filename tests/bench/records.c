/* How `stats` and the menu cope with ten thousand stored games. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "screen.h"
#include "store/files.h"
#include "store/record.h"

enum { RECORDS = 10000 };

static void write_record(const Path *folder, int number) {
    const Setup setup = {.deal.level = LEVEL_MEDIUM, .seed = (uint64_t)number};
    Record record = {0};
    Round *round = &record.game.round;
    Text error;
    bench_require(game_init(&record.game, &setup, NULL, &error), error.s);
    strategy_play_out((Strategy[]){STRATEGY_RANDOM, STRATEGY_PERFECT}, &round->table, setup.seed,
                      round->moves);
    round_seek(round, round->row.count);

    char *bytes = record_write(&record);
    FILE *file = fopen(text_format("%s/2026-01-01T00-00-00Z-%09d-1.txt", folder->s, number).s, "w");
    bench_require(bytes && file && fputs(bytes, file) >= 0 && fclose(file) == 0,
                  "cannot write a record");
    free(bytes);
    record_free(&record);
}

void bench_records(const char *stonegame) {
    const Text full = bench_new_home();
    Path folder;
    bench_require(folder_find(&folder, FOLDER_GAMES, true), "no folder");
    for (int number = 0; number < RECORDS; number++)
        write_record(&folder, number);
    const Measure stats =
        bench_process((const char *[]){stonegame, "stats", "--json", NULL}, "/dev/null", 5);
    bench_require(strstr(stats.output, "\"games\":10000,"), "stats lost games");
    bench_report("10,000 records: stats, seconds", stats.seconds, 0.5, "");
    const Text empty = bench_new_home();
    const char *const menu[] = {stonegame, NULL};
    double seconds[2];
    terminal_race((const char *const *const[]){menu, menu}, (const char *[]){full.s, empty.s},
                  seconds);
    bench_compare("10,000 records / none: to the menu's frame", seconds[0], seconds[1], 1.1);
    bench_remove_home(&full);
    bench_remove_home(&empty);
}
