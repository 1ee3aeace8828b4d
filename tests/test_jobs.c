/* Job control: stopping, going on, and being killed while stopped. */
#include <signal.h>
#include <stdlib.h>
#include <termios.h>

#include "base/text.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

#define GAME "\"$STONEGAME\" hotseat 3 9 1 2"

/* A shell with job control, as people have. */
static Pty *spawn_jobs(const char *line) {
    setenv("JOBS", line, 1);
    return pty_spawn(80, 24, "exec bash -c \"set -m; $JOBS\"");
}

TEST_EACH(ctrl_z_gives_the_terminal_back_until_fg, 2) {
    shell_output("printf 'run:\\n\\t@\"$$STONEGAME\" hotseat 3 9 1 2\\n' >Makefile");
    unsetenv("MAKEFLAGS");
    enum { ROUNDS = 4 };
    Text line = text_of(_i ? "make -s" : GAME);
    for (int pass = 0; pass < ROUNDS; pass++)
        text_append(&line, "; echo stop %d; read go; fg", pass);

    Pty *pty = spawn_jobs(line.s);
    for (int pass = 0; pass < ROUNDS; pass++) {
        pty_expect(pty, text_format("move %d of 4", pass + 1).s);
        pty_press(pty, "\032", text_format("stop %d", pass).s);
        pty_assert_restored(pty);

        const size_t stopped = pty->logged;
        pty_send(pty, "\r");
        pty_expect_bytes(pty, stopped, "?2004h");
        pty_send(pty, RIGHT);
    }
    pty_expect(pty, "game over");
    pty_quit(pty);
}

/* The job tells its own status, as bash may forget that of one that dies as it goes on. */
TEST(kill_ends_a_stopped_game) {
    Pty *pty = spawn_jobs("sh -c 'trap : TERM; " GAME "; echo ended $?'; kill %1; read stay");
    pty_expect(pty, "move 1 of 4");
    pty_press(pty, "l\032", "ended 143");
    pty_assert_restored(pty);
    pty_free(pty);
    ASSERT_HAS(shell_output("stonegame resume"), "Piles: 9 1 2\n");
}

TEST(timeout_ends_a_game_that_it_runs_in_the_background) {
    Pty *pty = pty_spawn(80, 24, "timeout 0.3 " GAME "; echo ended $?");
    pty_expect(pty, "ended 124");
    pty_assert_restored(pty);
    pty_free(pty);
}

TEST(the_modes_come_back_after_a_stop_that_cannot_be_caught) {
    Pty *pty = pty_open(80, 24, "hotseat 3 9 1 2");
    pty_screen(pty);
    kill(pty->child, SIGSTOP);
    struct termios modes;
    ck_assert(tcgetattr(pty->master, &modes) == 0);
    modes.c_lflag |= ICANON | ECHO;
    ck_assert(tcsetattr(pty->master, TCSANOW, &modes) == 0);

    const size_t stopped = pty->logged;
    kill(pty->child, SIGCONT);
    pty_expect_bytes(pty, stopped, "?2004h");
    pty_press(pty, "l", "move 2 of 4");
    pty_quit(pty);
}
