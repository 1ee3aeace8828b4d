#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/archive.h"
#include "store/record.h"
#include "store/settings.h"
#include "support/oracle.h"
#include "support/shell.h"
#include "support/suite.h"

#define SAMPLES "\"$PROJECT\"/tests/samples/"
#define GAMES ".local/share/stonegame/games"

static void load(Saved *saved, const char *path) {
    Text error;
    REQUIRE(saved_load(saved, path, &error) == FILE_OK, "%s", error.s);
}

static void load_sample(Saved *saved, const char *name) {
    /* As Windows would pass it on: with a BOM and CRLF. */
    shell_output(text_format("(printf '\\357\\273\\277'; awk '{ print $0 \"\\r\" }' " SAMPLES
                             "%s) >sample",
                             name)
                     .s);
    load(saved, "sample");
}

/* The samples stand for files that users have: never edit one. */
TEST(version_1_records_open_whole) {
    Saved saved;
    const Game *game = &saved.record.game;
    load_sample(&saved, "record-1-play.txt");
    ck_assert(game->dealt && game->standing == STANDING_ASSISTED &&
              game->round.rules == RULES_486 && game->started == 1798194788);
    ck_assert(game_player(game, SEAT_SECOND) == STRATEGY_GREEDY && game->round.made == 2);
    ck_assert_str_eq(game->round.moves, "LLRL");
    saved_free(&saved);
    load_sample(&saved, "record-1-hotseat.txt");
    ck_assert_str_eq(game_name(game, SEAT_FIRST), "小明");
    ck_assert(saved.record.split_keys && !game->dealt && game_aggregate(game, SEAT_FIRST) == 8);
    saved_free(&saved);
    load_sample(&saved, "record-1-puzzle.txt");
    ck_assert(game->puzzle.kind == PUZZLE_SEAT && game->puzzle.rank == 9 &&
              game->puzzle.day == 20812);
    saved_free(&saved);
}

TEST(version_2_records_open_whole) {
    Saved saved;
    const Game *game = &saved.record.game;
    load_sample(&saved, "record-2-play.txt");
    ck_assert(game->standing == STANDING_PRACTICE && game->seat == SEAT_SECOND && !game->dealt);
    ck_assert(game->deal.level == LEVEL_MEDIUM && game->deal.for_seat == SEAT_NEITHER);
    ck_assert(game->deal.piles == 7 && game->deal.low == -3 && game->deal.high == 30);

    char *text = record_write(&saved.record);
    ck_assert_str_eq(text, shell_output("cat " SAMPLES "record-2-play.txt"));
    free(text);
    saved_free(&saved);
}

TEST(version_2_runs_and_path_games_open_whole) {
    Saved saved;
    const Game *game = &saved.record.game;
    load_sample(&saved, "record-2-run.txt");
    ck_assert(game->puzzle.kind == PUZZLE_RUN && game->puzzle.rank == 8 &&
              game->puzzle.run_seed == 77);
    ck_assert(game->puzzle.miss_count == 2 && game->puzzle.misses[1] == 5 && game->chose_seat);
    saved_free(&saved);
    load_sample(&saved, "record-2-path.txt");
    ck_assert(game->purpose == PURPOSE_LEVEL && game->deal.level == LEVEL_EXPERT);
    saved_free(&saved);

    static const char *const damage[] = {"s/2 5/2 5 6/", "s/2 5/5 2/", "s/2 5/2 8/",
                                         "s/2 5/x/",     "/^run:/d",   "s/^rules.*/path: step/"};
    for (int k = 0; k < COUNT_OF(damage); k++)
        shell_refused(text_format("sed '%s' " SAMPLES
                                  "record-2-run.txt >game; stonegame resume game",
                                  damage[k])
                          .s,
                      2, "does not fit");
}

TEST(version_3_records_and_settings_open_whole) {
    Saved saved;
    load_sample(&saved, "record-3-run.txt");
    ck_assert_int_eq(saved.record.game.round.played_out, 4);
    char *text = record_write(&saved.record);
    ck_assert_str_eq(text, shell_output("cat " SAMPLES "record-3-run.txt"));
    free(text);
    saved_free(&saved);

    shell_output("mkdir -p .config/stonegame; cp " SAMPLES
                 "settings-3.txt .config/stonegame/settings");
    Settings settings = settings_default();
    Text error;
    ck_assert(settings_file_load(&settings, &error));
    ck_assert(settings.two.game == 1 && settings.two.best_of == 3 && settings.two.bids);
}

TEST(a_record_is_in_the_oldest_version_that_holds_it) {
    ASSERT_HAS(shell_output("echo l | stonegame play --level hard --record a >log; cat a"),
               "stonegame record 1\n");
    ASSERT_HAS(shell_output("echo l | stonegame play --piles 8 --record b >log; cat b"),
               "stonegame record 2\n");
}

TEST(listing_records_builds_no_table) {
    Saved saved;
    load_sample(&saved, "record-1-play.txt");
    ck_assert_ptr_null(saved.record.game.round.table.memory);
    saved_free(&saved);
}

TEST(version_1_settings_open_whole) {
    shell_output("mkdir -p .config/stonegame; cp " SAMPLES
                 "settings-1.txt .config/stonegame/settings");
    Settings settings = settings_default();
    Text error;
    ck_assert(settings_file_load(&settings, &error));
    ck_assert(settings.setup.deal.level == LEVEL_HARD &&
              settings.setup.opponent == STRATEGY_PARITY);
    ck_assert(settings.split_keys && settings.warn && settings.hint == HINT_ENDS &&
              settings.delay_ms == 300);
    ck_assert(text_has_word(settings.lessons, "two-ply") &&
              !text_has_word(settings.lessons, "two"));
    ck_assert(settings.theme == THEME_CONTRAST && settings.language == LANGUAGE_ENGLISH);
    ck_assert_str_eq(settings.setup.names[1].s, "小明");
    ASSERT_HAS(shell_output("stonegame play"), "(parity) - hard");
    ASSERT_HAS(shell_output("stonegame play --level easy"), "(parity) - easy");
    ck_assert_str_eq(shell_output("stonegame deal --seed 1"), "20 19 13 18 9 9\n");
    shell_output("cmp " SAMPLES "settings-1.txt .config/stonegame/settings");
}

TEST(version_2_settings_are_written_only_for_ascii) {
    shell_output("printf '%s\\n' menu 'set level hard' | stonegame play");
    ASSERT_HAS(shell_output("cat .config/stonegame/settings"), "stonegame settings 1\n");
    shell_output("printf '%s\\n' menu 'set drawing ascii' | stonegame play");
    shell_output("sort " SAMPLES
                 "settings-2.txt >sample; sort .config/stonegame/settings | cmp sample");

    Settings settings = settings_default();
    Text error;
    ck_assert(settings_file_load(&settings, &error) && settings.ascii);
}

TEST(every_value_of_every_setting_is_remembered_or_not_as_its_entry_says) {
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        Settings chosen = settings_default();
        const Text initial = settings_text(&chosen, setting);
        for (int step = 0; step < MOST_SETTING_VALUES && setting->size; step++) {
            Settings loaded = settings_default();
            Text error;
            settings_step(&chosen, setting, 1);
            ck_assert(settings_file_store(&chosen, setting, &error) &&
                      settings_file_load(&loaded, &error));
            const Text value = settings_text(&chosen, setting);
            const Text recalled = settings_text(&loaded, setting);
            ck_assert_str_eq(recalled.s, setting->since ? value.s : initial.s);
            ck_assert(step > 0 || strcmp(value.s, initial.s) != 0);
            ck_assert(setting->card == CARD_NONE || (settings_explain(&chosen, setting).s[0] &&
                                                     settings_show(&chosen, setting).s[0]));
        }
        shell_output("rm -f .config/stonegame/settings");
    }
}

TEST(damage_is_reported_with_its_line) {
    static const char *const cases[][2] = {
        {"s/^seed: 1/practice: yes/", "Line 6: \"practice\" does not belong"},
        {"1s/1/2/; s/^seed: 1/deal-range: 9..1/", "Line 6"},
        {"1s/1/9/", "Line 1: version 9 is from a newer"},
        {"1d", "Line 1: it does not start"},
        {"$d", "without its \"end\""},
        {"s/: LL/: LX/", "Line 11: moves"},
        {"s/: RL/: RLLLL/", "Line 12: undone: there are more"},
        {"s/ 19 / 1.9 /", "Line 10: piles"},
        {"s/ 19 / -19 /", "Line 10: The 486"},
        {"s/greedy/gready/", "Line 7"},
        {"s/12-25/02-30/", "Line 2"},
        {"s/^seed/sead/", "Line 6: \"sead\""},
        {"s/seat: first/seat: choose/", "Line 11"},
        /* Found by fuzzing: a long key was cut inside a character. */
        {"s/^seed/一二三四五六七八九十一二三四五/", "\"一二三四五六七八九十一二三四五\""},
        {"s/^seed: 1/seed: x/", "Line 6: seed"},
        {"s/^seed: 1/rank: 0/", "Line 6"},
        {"s/^seed: 1/daily: soon/", "Line 6: daily"},
        {"s/: play/: hotseat/; s/: first/: choose/", "Line 8: seat"},
        {"s/: play/: puzzle/; s/: first/: choose/", "Line 8: seat"},
        {"s/^seed: 1/first-leg: L/", "Line 6"},
    };
    for (int k = 0; k < COUNT_OF(cases); k++) {
        shell_output(
            text_format("sed '%s' " SAMPLES "record-1-play.txt >game; cp game before", cases[k][0])
                .s);
        shell_refused("stonegame resume game", 2, cases[k][1]);
        shell_output("cmp game before");
    }
    shell_refused("stonegame resume nowhere", 1, "Cannot read");
    shell_refused("stonegame resume /dev/zero", 1, "Not an ordinary file");
    shell_refused("stonegame resume", 1, "no unfinished game");
}

TEST(the_rest_load_around_a_damaged_record) {
    shell_output("echo l | stonegame play 1 5 2; echo junk >" GAMES "/z.txt");
    const Outcome outcome = shell_run("stonegame resume");
    ASSERT_HAS(outcome.err, "z.txt: Line 1");
    ASSERT_HAS(outcome.out, "Piles: 2");
    ASSERT_HAS(shell_output("stonegame stats --json; cat " GAMES "/z.txt"), "\"unfinished\":1,");
}

TEST(damaged_settings_are_used_as_far_as_they_go_and_left_alone) {
    shell_output("mkdir -p .config/stonegame; cd .config/stonegame; printf 'stonegame settings "
                 "1\\npace: slow\\nlevel: medium\\n' | tee before >settings");
    const Outcome outcome = shell_run("stonegame play; stonegame learn greedy >/dev/null");
    ASSERT_HAS(outcome.err, "settings: Line 2");
    ASSERT_HAS(outcome.out, "medium");
    shell_output("cd .config/stonegame; cmp before settings");
}

TEST(the_base_directories_are_followed) {
    shell_output("export XDG_DATA_HOME=$PWD/d XDG_CONFIG_HOME=$PWD/c; echo l | stonegame play; "
                 "printf 'menu\\nset warnings on\\n' | stonegame --plain;"
                 "test -f d/stonegame/games/*.txt && grep 'warnings: on' c/stonegame/settings && "
                 "test ! -e .local");
}

TEST_EACH(play_goes_on_where_nothing_can_be_saved, 4) {
    static const char *const troubles[] = {"HOME=$PWD/gone", "unset HOME", "touch .local",
                                           "ulimit -f 0"};
    const char *out = shell_output(
        text_format("(%s; printf 'r\\nl\\n' | stonegame play 3 9 1 2 2>&1) | cat; test ! -e gone",
                    troubles[_i])
            .s);
    const char *first = strstr(out, "Cannot save");
    ck_assert_msg(first && !strstr(first + 1, "Cannot save"), "%s", out);
    ASSERT_HAS(out, "You win, 11 to 4!");
    ck_assert_str_eq(shell_output("find . -type f -name '*.t*'"), "");
}

TEST(two_copies_of_one_game_both_keep_their_moves_and_one_counts) {
    shell_output("echo l | stonegame hotseat 1 2 3 4 5; mv " GAMES "/* " GAMES "/0");
    Saved copies[2];
    Text error;
    for (int k = 0; k < 2; k++)
        load(&copies[k], GAMES "/0");
    for (int k = 0; k < 2; k++) {
        round_take(&copies[k].record.game.round, move_of_end(k ? END_RIGHT : END_LEFT));
        ck_assert_int_eq(saved_save_archived(&copies[k], &error), k ? SAVE_OVERTAKEN : SAVE_DONE);
        saved_free(&copies[k]);
    }
    ck_assert_str_eq(shell_output("grep -hE 'moves|practice' " GAMES "/*"),
                     "moves: LL\npractice: yes\nmoves: LR\n");

    shell_output("for k in 1 2 3 4 5 6; do echo l | stonegame play 1 2 & done; wait");
    ASSERT_HAS(shell_output("stonegame stats --json"), "{\"games\":6,");
}

/* The real binary, fed all its moves at once and killed as soon as it has made some of them. */
static void kill_while_playing(int after_bytes) {
    int ends[2];
    ck_assert(pipe(ends) == 0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", "exec \"$STONEGAME\" hotseat --file row --record game <keys",
              (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    char byte = 0;
    while (after_bytes-- > 0)
        REQUIRE(read(ends[0], &byte, 1) == 1, "the game ended");
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    close(ends[0]);
}

TEST(after_kill_9_the_record_opens_at_a_move_that_was_made) {
    shell_output("seq 400 | xargs >row; yes 'l\nr\nr' | head -n 400 >keys");
    Rng rng = {8};
    for (int pass = 0; pass < 25; pass++) {
        shell_output("rm -f game");
        kill_while_playing((int)rng_between(&rng, 1500, 6000));
        Saved saved;
        load(&saved, "game");
        const Round *round = &saved.record.game.round;
        ck_assert(round->row.count == 400 && round->made > 0);
        for (int move = 0; move < min_int(round->made, 399); move++)
            REQUIRE(round->moves[move] == "LRR"[move % 3], "%s", round->moves);
        saved_free(&saved);
    }
}

TEST(opening_a_record_does_not_rewrite_it) {
    shell_output("printf 'stonegame record 1\\r\\n# mine\\r\\npiles: 1 2 3\\r\\nmoves: "
                 "LL\\r\\nend\\r\\n' | tee before >game; stonegame resume game; cmp before game");
    ASSERT_HAS(shell_output("echo l | stonegame resume game >log; cat game"), "moves: LLL\n");
}

/* Found by fuzzing. */
TEST(a_long_list_of_lessons_can_be_stored_again) {
    Settings settings = settings_default();
    Text name = {""};
    memset(name.s, 'a', LESSONS_SIZE - 10);
    Text error;
    ck_assert(settings_read(&settings, setting_named("lessons"), name.s, &error));
    ck_assert(settings_read(&settings, setting_named("lessons"), name.s, &error));
    ck_assert(!settings_read(&settings, setting_named("lessons"), "one-too-many", &error));
}

TEST(a_puzzle_among_the_games_is_not_resumed_as_one) {
    shell_output("stonegame puzzle --seed 1; mv .local/share/stonegame/puzzles " GAMES);
    shell_refused("stonegame resume", 1, "no unfinished game");
}

TEST(going_back_to_the_position_that_was_opened_is_saved) {
    shell_output("printf '%s\\n' l r undo | stonegame hotseat 1 2 3 4 5;"
                 "printf '%s\\n' redo undo | stonegame resume");
    ASSERT_HAS(shell_output("cat " GAMES "/*"), "moves: L\nundone: R\n");
}

TEST(a_game_that_is_overtaken_leaves_its_named_file_alone) {
    shell_output("echo l | stonegame hotseat 1 2 3 4 5 --record game; cp game before");
    Saved saved;
    Text error;
    ck_assert_int_eq(archive_load_named(&saved, "game", &error), FILE_OK);
    shell_output("echo l | stonegame resume");

    round_take(&saved.record.game.round, move_of_end(END_RIGHT));
    ck_assert_int_eq(saved_save_archived(&saved, &error), SAVE_OVERTAKEN);
    ck_assert_int_eq(saved_save_named(&saved, &error), SAVE_NEEDLESS);
    saved_free(&saved);
    shell_output("cmp game before");
}
