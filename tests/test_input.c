/* What people really press and paste, and what their terminals make of it. */
#include <math.h>
#include <poll.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

#define WHEEL_UP "\033[<64;5;5M"
#define WHEEL_DOWN "\033[<65;5;5M"

/* As over a slow link: each "|" is a gap, well past the time that Esc waits. The pause is what is
 * tested. */
static void send_slowly(Pty *pty, const char *parts) {
    for (;; parts++) {
        const size_t size = strcspn(parts, "|");
        pty_send(pty, text_format("%.*s", (int)size, parts).s);
        parts += size;
        if (!*parts)
            return;
        poll(NULL, 0, 90);
    }
}

TEST_EACH(the_keypad_types_what_is_on_it, 3) {
    setenv("TERM", (const char *[]){"xterm-256color", "screen", "vt100"}[_i], 1);
    Pty *pty = pty_open(80, 24, "demo 1 2");
    pty_press(pty, "e\033Om\033Ox \033Ok\033Oq\033Op\033Ow\033OM" RIGHT, "Alex takes 107");
    pty_press(pty, END, "107 to -8");
    pty_quit(pty);
}

TEST(a_sequence_that_is_split_is_still_one_key) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2 7 4");
    send_slowly(pty, "\033[|C\033O|D\033[<0;|1;1M\033[<0;1|;1m\033[20|0~ll|ll\033[2|01~");
    ASSERT_HAS(pty_screen(pty), "Player 2 took 3 from the left.");
    ASSERT_HAS(pty->text, "move 3 of 6");
    pty_quit(pty);
}

TEST_EACH(a_tail_that_follows_a_lone_escape_is_dropped, 3) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2");
    pty_press(pty, "\033", "Play the computer");
    send_slowly(pty, (const char *[]){"[B", "[|<0;5;5M", "[200~\rlllq\033[201~"}[_i]);
    ASSERT_HAS(pty_screen(pty), "▶ Play the computer");
    ASSERT_LACKS(pty->text, "does nothing");
    pty_quit(pty);
}

TEST(escape_loses_no_typing) {
    Pty *pty = pty_open(80, 24, "demo 1 2");
    pty_press(pty, "e31 5", "31 5");
    send_slowly(pty, "\033|[D4");
    ASSERT_HAS(pty_screen(pty), "31 45");

    ASSERT_LACKS(pty_escape(pty), "45");
    pty_press(pty, "e", "before Esc");
    pty_send(pty, "\r");
    pty_press(pty, RIGHT, "Alex takes 45");
    pty_quit(pty);
}

TEST_EACH(a_paste_that_is_not_bracketed_stays_in_the_editor, 4) {
    static const char *const pastes[] = {"3\r20 90 40\r", "Input\n3\n20 90 40\nOutput\nquite",
                                         "20\t90\t40\r\n", "20\r\n90\r\n40"};
    Pty *pty = pty_open(80, 24, "demo 1 2");
    pty_press(pty, "e", "EDIT THE ROW");
    pty_press(pty, pastes[_i], "40");
    ASSERT_HAS(pty_screen(pty), "EDIT THE ROW");

    pty_press(pty, "\r", "move 1 of 3");
    pty_press(pty, END, "Lee wins, 90 to 60.");
    pty_quit(pty);
}

TEST(a_comma_in_another_encoding_does_not_join_two_piles) {
    Pty *pty = pty_open(80, 24, "demo 1 2");
    pty_press(pty,
              "e5\xA3\xAC"
              "3\r",
              "not UTF-8");
    ASSERT_LACKS(pty_escape(pty), "53");
    pty_quit(pty);
}

TEST(a_statement_pasted_into_a_game_without_brackets_plays_nothing) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2");
    pty_press(pty, "Example 1: all read, quite\r", "does nothing here");
    ASSERT_HAS(pty_screen(pty), "move 1 of 4");
    pty_quit(pty);
}

TEST(the_wheel_scrolls_and_only_the_first_button_clicks) {
    Pty *pty = pty_open(80, 24, "--seed 4"); /* a row whose first moves are no ties */
    pty_press(pty, WHEEL_DOWN WHEEL_DOWN WHEEL_DOWN WHEEL_UP, "▶ Watch a demo");
    pty_press(pty, "\r" WHEEL_DOWN WHEEL_DOWN WHEEL_DOWN WHEEL_UP, "move 2 of 6");
    pty_quit(pty);

    pty = pty_open(80, 24, "hotseat 3 9 1 2");
    pty_send(pty, "\033[<1;2;24M\033[<2;2;24M\033[<66;2;24M\033[<32;2;24M\033[<0;2;24m" WHEEL_DOWN);
    ASSERT_HAS(pty_screen(pty), "move 1 of 4");
    pty_press(pty, "\033[<0;2;24M", "move 2 of 4");
    pty_press(pty, "\033[M \"8", "move 3 of 4"); /* the same click, in the old form */
    pty_quit(pty);
}

TEST(caps_lock_and_input_methods_do_not_kill_the_keys) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2 7");
    pty_press(pty, "Lｒ", "move 3 of 5");
    pty_press(pty, "U", "Caps Lock");
    pty_press(pty, "uU", "move 3 of 5");
    pty_press(pty, "z", "The key z does nothing here.");
    pty_press(pty, "д", "Latin letters");
    pty_press(pty, "？", "HELP");
    pty_send(pty, "Q");
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);

    pty = pty_open(80, 24, "demo 3 9 1 2");
    pty_press(pty, "】", "move 3 of 4");
    pty_quit(pty);
}

/* The line of the screen on which the cursor rests. */
static Text cursor_line(Pty *pty) {
    const char *line = pty_screen(pty);
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->terminal), &place);
    for (; place.row > 0; place.row--)
        line = strchr(line, '\n') + 1;
    return text_format("%.*s", (int)strcspn(line, "\n"), line);
}

TEST_EACH(the_cursor_rests_on_the_selection, 4) {
    static const char *const cases[][3] = {
        {"", "j", "▶ Two players"},
        {"learn", "j", "recursion"},
        {"demo 3 9 1 2", "\t" DOWN, "i=1"},
        {"hotseat 3 9 1 2", "l", "Player 2 to move."},
    };
    Pty *pty = pty_open(80, 24, cases[_i][0]);
    pty_send(pty, cases[_i][1]);
    ASSERT_HAS(cursor_line(pty).s, cases[_i][2]);
    pty_quit(pty);
}

TEST(an_unknown_xterm_is_taken_for_a_known_one) {
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1); /* a newterm that fails leaks inside ncurses */
    setenv("TERM", "xterm-of-the-future", 1);
    Pty *pty = pty_open(80, 24, "play 3 9 1 2");
    pty_expect(pty, "●");
    pty_quit(pty);
}

TEST(ascii_drawing_is_remembered) {
    Pty *pty = pty_open(80, 24, "");
    pty_open_more(pty, "Settings");
    pty_click(pty, "Drawing");
    pty_expect(pty, "< ascii >");
    pty_quit(pty);

    pty = pty_open(80, 24, "play 3 9 1 2");
    pty_expect(pty, "* *");
    pty_quit(pty);
}

/* By WCAG's formula, for one of xterm's 256 colours above the first 16. */
static double luminance_of(int color) {
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double luminance = 0;
    for (int k = 0, divisor = 36; k < 3; k++, divisor /= 6) {
        const int step = (color - 16) / divisor % 6;
        const int level = color >= 232 ? 8 + 10 * (color - 232) : 55 * (step > 0) + 40 * step;
        luminance += weights[k] * (level ? pow((level / 255.0 + 0.055) / 1.055, 2.4) : 0);
    }
    return luminance;
}

/* A terminal that does not report its background may have either. */
TEST_EACH(every_colour_reads_on_its_background, 9) {
    static const struct {
        const char *report;
        double on_white, on_black;
    } backgrounds[] = {{"\033]11;rgb:ffff/ffff/ffff\033\\", 4.5, 0},
                       {"\033]11;rgb:1e1e/1e1e/2e2e\a", 0, 6.5},
                       {"", 2.8, 5}};
    const char *theme = (const char *[]){"default", "contrast", "colorblind"}[_i % 3];
    Pty *pty =
        pty_open(80, 24, text_format("play 3 9 1 2 --delay 0 --hint=ends --theme %s", theme).s);
    pty_expect_bytes(pty, 0, "\033]11;?");
    pty_send(pty, backgrounds[_i / 3].report);
    pty_screen(pty);

    const size_t from = pty->logged;
    pty_press(pty, "\fllv]", "you lose by 5");
    int seen = 0;
    for (const char *at = pty->log + from; (at = strstr(at, "38;5;")); seen++) {
        const int color = (int)strtol(at += 5, NULL, 10);
        const double light = luminance_of(color) + 0.05;
        REQUIRE(1.05 / light >= backgrounds[_i / 3].on_white &&
                    light / 0.05 >= backgrounds[_i / 3].on_black,
                "colour %d", color);
    }
    ck_assert_int_gt(seen, 10);
    pty_quit(pty);
}

TEST(keys_of_putty_rxvt_and_alt_lose_nothing) {
    Pty *pty = pty_open(80, 24, "demo 1 2");
    pty_press(pty, "e\033OS4\033\177\033\033[D3 \033[7$9 \033Ol2", "-43 9 +2");
    pty_send(pty, "\r");
    pty_quit(pty);
}
