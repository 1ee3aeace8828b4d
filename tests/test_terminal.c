/* The ways that terminal programs are known to break. */
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "base/utf8.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

static Pty *open_mid_game(void) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2 7");
    pty_press(pty, "r", "move 2 of 5");
    return pty;
}

static void assert_saved(void) {
    ASSERT_HAS(shell_output("stonegame resume"), "Piles: 3 9 1 2\n");
}

TEST_EACH(a_signal_saves_restores_and_is_raised_again, 5) {
    const int number = (int[]){SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT}[_i];
    Pty *pty = open_mid_game();
    if (number == SIGABRT)
        pty_screen(pty); /* a crash cannot wait for the save */
    if (number == SIGINT)
        pty_send(pty, "\003");
    else
        kill(pty->child, number);
    ck_assert_int_eq(pty_wait(pty), 128 + number);
    pty_assert_restored(pty);
    pty_free(pty);
    assert_saved();
}

TEST_EACH(a_closed_terminal_ends_the_game, 2) {
    /* The second has no controlling terminal, so no SIGHUP comes. */
    Pty *pty =
        _i ? pty_spawn(80, 24, "trap '' HUP; exec setsid -w \"$STONEGAME\" hotseat 3 9 1 2 7")
           : pty_open(80, 24, "hotseat 3 9 1 2 7");
    pty_expect(pty, "move 1 of 5");
    pty_press(pty, "r", "move 2 of 5");
    close(pty->master);
    pty->master = -1;
    const int status = pty_wait(pty);
    ck_assert_msg(status == 1 || (!_i && status == 128 + SIGHUP), "exit %d", status);
    pty_free(pty);
    assert_saved();
}

TEST_EACH(every_screen_comes_back_exactly_from_any_size, 12) {
    static const char *const screens[][2] = {
        {"", "jjjjjjjjjjjjjjjjjjjj"},
        {"play --level hard --delay 0", "lthhh"},
        {"demo $(seq 40)", "]]]]"},
        {"learn", END},
        {"learn memo", "]]]"},
        {"learn rolling $(seq 25)", "]]]]]]]]]]]]]]]]"},
        {"learn pairs", "x"},
        {"demo $(seq 40)", "\t" PAGE_DOWN},
        {"play 3 9 1 2 --delay 0", "llv"},
        {"puzzle", "l"},
        {"demo", "e"},
        {"play", "?j"},
    };
    static const int sizes[][2] = {{1, 1},  {39, 12}, {200, 60}, {40, 11}, {40, 12},
                                   {2, 50}, {60, 18}, {90, 1},   {80, 24}};
    Pty *pty = pty_open(80, 24, screens[_i][0]);
    pty_send(pty, screens[_i][1]);
    char *before = strdup(pty_screen(pty));
    for (int k = 0; k < COUNT_OF(sizes); k++) {
        pty_resize(pty, sizes[k][0], sizes[k][1]);
        if (sizes[k][0] == 39 || sizes[k][1] == 11) {
            pty_expect(pty, "Needs 40x12");
            pty_send(pty, "l\r"); /* nothing may happen unseen */
            pty_screen(pty);
        }
    }
    ASSERT_HAS(pty_screen(pty), before);
    free(before);
    pty_escape(pty);
    pty_quit(pty);
}

TEST(no_resize_is_missed_just_after_a_draw) {
    Pty *pty = pty_open(80, 24, "play");
    for (int k = 0; k < 150; k++) {
        pty_send(pty, "h");
        pty_resize(pty, 81 + k % 2, 24);
    }
    pty_quit(pty);
}

TEST_EACH(a_terminal_without_a_cursor_gets_plain_lines, 3) {
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1); /* a newterm that fails leaks inside ncurses */
    const char *term = (const char *[]){"TERM=dumb", "TERM=no-such", "unset TERM;"}[_i];
    Pty *pty = pty_spawn(120, 40, text_format("%s \"$STONEGAME\" play 3 9 1 2", term).s);
    pty_expect(pty, _i == 0 ? "cannot place its cursor" : "no description (terminfo)");
    pty_press(pty, "r\rl\rquit\r", "You win");
    ck_assert_int_eq(pty_wait(pty), 0);
    ASSERT_LACKS(pty->log, "\033");
    pty_free(pty);
}

TEST(parity_game_waits_only_as_long_as_it_is_told_to) {
    setenv("ESCDELAY", "60000", 1);
    Pty *pty = open_mid_game();
    pty_send(pty, "\033");
    pty_press(pty, "OC", "move 3 of 5");
    pty_quit(pty);
    unsetenv("ESCDELAY");
    pty = open_mid_game();
    pty_press(pty, "\033", "Play the computer");
    pty_quit(pty);
}

TEST(clicks_that_come_together_keep_their_order) {
    Pty *pty = pty_open(80, 24, "");
    pty_send(pty, "\t");
    const char *screen = pty_screen(pty);
    int line = 1;
    for (const char *at = screen; at < strstr(screen, "Game "); at++)
        line += *at == '\n';
    Text clicks = {""};
    for (int k = 0; k < 3; k++)
        text_append(&clicks, "\033[<0;40;%dM\033[<0;40;%dm", line + k / 2, line + k / 2);
    pty_press(pty, clicks.s, "Always takes the most points now.");
    ASSERT_HAS(pty_screen(pty), "Stone Game III");
    pty_quit(pty);
    pty = pty_open(80, 24, "--no-mouse");
    pty_screen(pty);
    ASSERT_LACKS(pty->log, "1000h");
    pty_quit(pty);
}

TEST(every_form_of_backspace_and_enter_works) {
    Pty *pty = pty_open(80, 24, "demo 1 2345");
    pty_press(pty,
              "e\b\177"
              "\033[D\033[3~"
              "7\n" RIGHT,
              "Alex takes 27");
    pty_press(pty, "e" HOME "8\033OM" RIGHT, "Alex takes 81");
    pty_quit(pty);
}

TEST(unknown_sequences_pastes_and_bad_bytes_play_no_move) {
    Pty *pty = open_mid_game();
    pty_send(pty, "\033[1;9r\033[?64;1l\033Oa\033l\033]11;rgb:dddd/aaaa/0000\a\033[[A" PASTE(
                      "lllq\033[Dq\r"));
    ASSERT_HAS(pty_screen(pty), "move 2 of 5");
    pty_press(pty, "\xFF\xE4l\xC3r", "move 4 of 5");
    pty_quit(pty);
}

static void assert_ascii(const char *log) {
    for (; *log; log++)
        REQUIRE((unsigned char)*log < 0x80, "not ASCII: %.20s", log);
}

TEST_EACH(lesser_terminals_and_locales_get_ascii, 5) {
    static const char *const settings[][3] = {
        {"LANG", "C", ""},     {"LANG", "xx_XX.UTF-8", ""},    {"LANG", "C", "--lang zh"},
        {"TERM", "vt100", ""}, {"LANG", "C.UTF-8", "--ascii"},
    };
    setenv(settings[_i][0], settings[_i][1], 1);
    Pty *pty =
        pty_open(80, 24, text_format("play 3 -9 1 20 --hint=why --delay 0 %s", settings[_i][2]).s);
    pty_expect(pty, "#####");
    pty_expect(pty, "Left Right take");
    pty_press(pty, "tllv", "REVIEW");
    assert_ascii(pty->log);
    pty_quit(pty);
}

TEST(one_bad_locale_category_spoils_nothing) {
    setenv("LC_TIME", "xx_XX", 1);
    Pty *pty = pty_open(80, 24, "play");
    pty_expect(pty, "●");
    pty_quit(pty);
}

TEST(the_linux_console_gets_only_glyphs_of_its_font) {
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1); /* libgpm, which ncurses loads here, leaks */
    setenv("TERM", "linux", 1);
    setenv("LANGUAGE", "zh", 1);
    Pty *pty = pty_open(80, 24, "play $(seq 9) 50");
    pty_expect(pty, "q quit");
    ASSERT_HAS(pty->text, "▄▄");
    for (int k = 0; k < 7; k++)
        ASSERT_LACKS(pty->log, ((const char *[]){"▁", "▂", "▃", "▅", "▆", "▇", "▶"})[k]);
    pty_quit(pty);
}

TEST_EACH(colour_follows_the_terminal_and_the_user, 7) {
    static const char *const cases[][5] = {
        /* variable, value, options, must be sent, must not be */
        {"TERM", "xterm-256color", "", "38;5;33m", "[37m"},
        {"TERM", "xterm", "", "[35m", "38;5;"},
        {"NO_COLOR", "1", "", ";7m", "38;5;"},
        {"NO_COLOR", "1", "--color always", "38;5;", "48;5;"},
        {"NO_COLOR", "", "--color never", ";7m", "38;5;"},
        {"NO_COLOR", "", "--theme contrast", "38;5;202m", "38;5;245m"},
        {"NO_COLOR", "", "--theme colorblind", "38;5;68m", "38;5;34m"},
    };
    setenv(cases[_i][0], cases[_i][1], 1);
    Pty *pty = pty_open(80, 24, text_format("play --hint=ends %s", cases[_i][2]).s);
    pty_expect(pty, "q quit");
    ASSERT_HAS(pty->log, cases[_i][3]);
    ASSERT_LACKS(pty->log, cases[_i][4]);
    ASSERT_LACKS(pty->log, "[40m"); /* the background stays the user's own */
    pty_quit(pty);
}

TEST(names_line_up_in_any_script_and_stay_text) {
    Pty *pty = pty_open(80, 24,
                        "hotseat 3 9 1 2 --names \"$(printf '\\033]0;x\\007e\\314\\201')\",石头人");
    pty_press(pty, "l", "石头人 to move.");
    const char *screen = pty_screen(pty);
    ASSERT_HAS(screen, "?]0;x?e\xCC\x81 took 3");
    ASSERT_LACKS(pty->log, "\033]0");
    const char *marker = strstr(screen, "◀");
    const char *line = marker;
    while (line[-1] != '\n')
        line--;
    ck_assert_int_eq(utf8_width(text_format("%.*s", (int)(marker - line), line).s), 77);
    pty_quit(pty);
    ASSERT_LACKS(
        shell_run("printf '5 \\033[2Jx' >\"$(printf 'a\\033b')\"; stonegame solve --file a*b").err,
        "\033");
}

TEST(a_row_from_a_pipe_leaves_the_keyboard_working) {
    Pty *pty = pty_spawn(80, 24, "echo 3 9 1 2 | \"$STONEGAME\" hotseat --file -");
    pty_expect(pty, "move 1 of 4");
    pty_press(pty, "l", "move 2 of 4");
    pty_quit(pty);
}
