/* Nothing that a user has is lost, and each failure to save is told. */
#include "base/text.h"
#include "session/session.h"
#include "store/archive.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"
#include <poll.h>

#define GAMES ".local/share/stonegame/games"
#define BY_HAND "printf 'stonegame record 1\\n# For Monday\\npiles: 7 8 9\\nmoves:\\nend\\n' >game;"

TEST(only_a_record_is_overwritten_and_only_once_it_is_kept) {
    shell_refused("echo precious >notes; stonegame play 1 2 --record notes", 2, "Only a record");
    ck_assert_str_eq(shell_output("cat notes"), "precious\n");

    shell_refused(BY_HAND "cp game before; touch .local; stonegame play 1 2 --record game", 1,
                  "stays where it is");
    shell_output("cmp game before; rm .local");

    ASSERT_HAS(shell_run("stonegame play 1 2 --record game").err, "now among the past games");
    ASSERT_HAS(shell_output("cat game"), "piles: 1 2\n");
    ASSERT_HAS(shell_output("cat " GAMES "/*"), "# For Monday\npiles: 7 8 9\n");
}

TEST(a_named_file_keeps_its_game_when_another_follows) {
    shell_output("echo l | stonegame play 3 9 1 2 --record game");
    const Outcome outcome =
        shell_run("printf 'l\\nrematch\\nr\\n' | stonegame resume game --record game");
    ASSERT_LACKS(outcome.err, "was in that file");
    ck_assert_str_eq(shell_output("stonegame review game --json | cut -d, -f5-7"),
                     "\"moves\":\"LLLL\",\"first\":4,\"second\":11\n");
    ASSERT_HAS(shell_output("stonegame resume"), "Score: You 2, Computer 3.");
    ck_assert_str_eq(shell_output("ls " GAMES " | wc -l"), "2\n");
}

TEST(a_named_file_follows_the_return_leg_and_an_untouched_row) {
    shell_output("printf '%s\\n' l l return r | stonegame hotseat 2 9 --record legs");
    ASSERT_HAS(shell_output("cat legs"), "first-leg: LL\nmoves: R\n");
    shell_output("echo new | stonegame play 2 9 --seed 0 --record game");
    ASSERT_HAS(shell_output("cat game"), "piles: 20 19 13 18 9 9\n");

    shell_output("rm game;" BY_HAND
                 "cp game before; printf 'new\\nl\\n' | stonegame resume game; cmp game before");
}

TEST(a_named_file_inside_the_archive_is_not_counted_twice) {
    shell_output("echo l | stonegame play 9 2; echo l | stonegame play 3 9 1 2 --record " GAMES
                 "/mine;"
                 "echo l | stonegame resume " GAMES "/mine");
    ASSERT_HAS(shell_output("stonegame stats --json"), "{\"games\":2,");
    ck_assert_str_eq(shell_output("ls " GAMES " | wc -l"), "2\n");
}

TEST(a_game_whose_named_file_is_unusable_is_still_kept) {
    const Outcome outcome = shell_run("echo l | stonegame play 3 9 1 2 --record no/such/file");
    ASSERT_HAS(outcome.err, "Cannot save to no/such/file");
    ASSERT_HAS(shell_output("stonegame resume"), "Score: You 3, Computer 9.");
}

TEST(no_warning_hides_another) {
    shell_output("touch .local .config");
    Pty *pty = pty_open(80, 24, "--delay 0");
    pty_press(pty, RIGHT, ".config/stonegame: ");
    pty_press(pty, "\rl", "stonegame/games: ");
    pty_send(pty, "lq");
    pty_expect_bytes(pty, 0, "stonegame: Cannot save to"); /* again, once the screen is gone */
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);

    const Outcome outcome = shell_run("echo l | stonegame play --record no/file");
    ASSERT_HAS(outcome.err, "no/file");
    ASSERT_HAS(outcome.err, "stonegame/games");
}

TEST(a_folder_that_cannot_be_read_is_not_taken_for_empty) {
    shell_output("mkdir -p .local/share/stonegame; ln -s games " GAMES);
    shell_refused("stonegame stats", 1, "Cannot read");
    shell_refused("stonegame resume", 1, "Cannot read");
    shell_refused("stonegame review", 1, "Cannot read");

    Pty *pty = pty_open(80, 24, "");
    for (int k = 0; k < 2; k++) {
        pty_open_more(pty, k ? "Statistics" : "Past games");
        ASSERT_HAS(pty_screen(pty), "Cannot read");
    }
    pty_quit(pty);
}

TEST(saves_that_were_cut_short_are_cleared) {
    shell_output("mkdir -p " GAMES "; sh -c 'touch " GAMES "/.stonegame-$$.tmp .stonegame-$$.tmp';"
                 "cd " GAMES "; touch .stonegame-notes.tmp .stonegame-$PPID.tmp; touch -t "
                 "202001010000 .stonegame-1.tmp");
    shell_output("echo l | stonegame play --record game");
    ck_assert_str_eq(shell_output("ls -A . " GAMES " | grep -c '[.]tmp'"), "2\n");
    shell_output("cd " GAMES "; test -e .stonegame-notes.tmp && test -e .stonegame-$PPID.tmp");
}

TEST(comments_stay_where_they_were_written) {
    shell_output(
        "printf '\\357\\273\\277# top\\r\\nstonegame record 1\\n  # row\\n\\npiles: 1 2 3 4\\n"
        "moves:\\n# gone\\nundone: RR\\nend\\n# last' >game; echo l | stonegame resume game");
    ASSERT_HAS(shell_output("head -n 2 game"), "# top\nstonegame record 1\n");
    ASSERT_HAS(shell_output("cat game"), "# row\npiles: 1 2 3 4\nmoves: LR\nend\n# gone\n# last\n");

    shell_output("mkdir -p .config/stonegame; printf 'stonegame settings 1\\n# slow for "
                 "class\\npace: 2000\\n' "
                 ">.config/stonegame/settings; stonegame learn memo");
    ASSERT_HAS(shell_output("cat .config/stonegame/settings"), "# slow for class\npace: 2000\n");
}

TEST(an_undo_leaves_a_result_that_only_a_named_file_has) {
    shell_output("printf 'stonegame record 1\\npiles: 2 9\\nmoves: RL\\nend\\n' | tee before >game;"
                 "printf 'undo\\nl\\n' | stonegame resume game; cmp before game");
    shell_output(
        "rm -r .local; touch .local; printf 'r\\nundo\\nl\\n' | stonegame play 2 9 --record new");
    ASSERT_HAS(shell_output("cat new"), "moves: RL\n");
}

TEST(the_archive_keeps_the_comments_of_every_copy) {
    shell_output(
        "echo r | stonegame play 3 9 1 2 --record a; cp a b; echo '# A' >>a; echo '# B' >>b;"
        "stonegame play 1 2 --record a; echo l | stonegame resume --record b");
    ASSERT_HAS(shell_output("cat b"), "moves: RLLL\nend\n# B\n");
    ASSERT_LACKS(shell_output("cat b"), "# A");
    ASSERT_HAS(shell_output("cat " GAMES "/*"), "moves: RLLL\nend\n# B\n# A\n");
    ASSERT_HAS(shell_output("stonegame stats --json"), "{\"games\":1,\"wins\":1,");
}

TEST(comments_in_an_early_copy_are_kept_when_it_is_overwritten) {
    shell_output("echo r | stonegame play 3 9 1 2 --record game; echo l | stonegame resume;"
                 "echo '# For Monday' >>game; stonegame play 1 2 --record game");
    ASSERT_HAS(shell_output("cat " GAMES "/*"), "# For Monday\n");
}

TEST(a_save_keeps_the_permissions_of_the_file) {
    shell_output(BY_HAND "chmod 600 game; umask 022; echo l | stonegame resume game");
    ASSERT_HAS(shell_output("cat game"), "moves: LR\n");
    ASSERT_HAS(shell_output("ls -l game"), "-rw-------");
}

static int told;

static void count_news(const char *message) {
    ASSERT_HAS(message, "Cannot save");
    told++;
}

TEST(a_failure_after_a_save_that_worked_is_told_again) {
    Session session = {.notice.print = count_news};
    Saved saved = {0};
    Text error;
    ck_assert(game_init(&saved.record.game, &(Setup){.mode = MODE_HOTSEAT}, NULL, &error));

    static const char *const changes[] = {"touch .local", "rm .local",
                                          "rm -r .local; touch .local"};
    for (int k = 0; k < COUNT_OF(changes); k++) {
        shell_output(changes[k]);
        round_take(&saved.record.game.round, move_of_end(END_LEFT));
        session_save(&session, &saved);
        ck_assert_int_eq(session.failures[STORED_ARCHIVE].s[0] != '\0', k != 1);
    }
    ck_assert_int_eq(told, 2);
    saved_free(&saved);
}

TEST(a_game_counts_once_however_many_copies_it_has) {
    shell_output("echo l | stonegame play 3 9 1 2; cd " GAMES "; name=$(ls); cp $name $name~;"
                 "printf 'l\\n' | stonegame resume; cp $name $name.bak; cp $name \"${name%.txt} "
                 "(conflicted copy).txt\"");
    const Text once = text_of(shell_output("stonegame stats --json | cut -c1-600"));
    ASSERT_HAS(once.s, "{\"games\":1,");
    shell_refused("stonegame resume", 1, "no unfinished game");

    /* The copy that has gone furthest stands for the game, whatever it is called. */
    shell_output("cd " GAMES "; for name in *[0-9].txt; do cp $name~ $name; done");
    ck_assert_str_eq(shell_output("stonegame stats --json | cut -c1-600"), once.s);

    shell_output("cd " GAMES
                 "; printf 'stonegame record 1\\npiles: 7 8\\nmoves: LL\\nend\\n' >mine;"
                 "cp mine mine~; sed 's/LL/RL/' mine >other");
    ASSERT_HAS(shell_output("stonegame stats --json"), "{\"games\":3,");
}

TEST(a_hint_before_the_first_move_is_remembered) {
    const char *win =
        "for end in $(stonegame deal --level easy --seed 1 | stonegame solve --print moves | sed "
        "'s/\\(.\\)./\\1 /g');"
        "do echo $end; done | stonegame play --level easy --seed 1 >told; stonegame stats";
    ASSERT_HAS(shell_output(win), "Stars: easy 1");
    shell_output(
        "rm -r " GAMES
        "; printf 'hint\\nquit\\n' | stonegame play --level easy --seed 1 --opponent greedy");
    ASSERT_HAS(shell_output(win), "Stars: easy 0");
}

TEST(names_in_another_letter_case_are_one_rivalry) {
    shell_output("for names in Émile,Bo bo,émile; do printf 'l\\nl\\n' | stonegame hotseat 2 1 "
                 "--names $names; done");
    ck_assert_str_eq(shell_output("LC_ALL=C stonegame stats --json | grep -o mile"), "mile\n");
}

static bool stop_at_once(int percent, int64_t elapsed_ms) {
    ck_assert(percent == 50 && elapsed_ms > 0);
    return false;
}

TEST(a_slow_walk_over_the_games_can_be_stopped) {
    shell_output("echo l | stonegame play 3 9 1 2; echo l | stonegame play 3 9 1 4");
    Archive archive;
    Text error;
    ck_assert(archive_open(&archive, FOLDER_GAMES, ORDER_OLDEST, &error));
    ck_assert(archive_next(&archive, NULL));

    archive_watch(stop_at_once);
    poll(NULL, 0, 250); /* stands for slow work */
    ck_assert(!archive_next(&archive, NULL) && !archive_unwatch());
    ck_assert(archive_next(&archive, NULL));
    archive_free(&archive);
}
