#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#ifdef __APPLE__
#include <util.h>
#else
#include <pty.h>
#endif

#include "base/text.h"
#include "base/utf8.h"
#include "support/suite.h"

/* A repaint starts by going home and clearing; terminals differ only in what follows. */
static const char *clear_sequence(void) {
    const char *term = getenv("TERM");
    return term && strncmp(term, "xterm", 5) == 0 ? "\033[H\033[2J" : "\033[H\033[J";
}

static void discard_reply(const char *bytes, size_t size, void *context) {
    (void)bytes, (void)size, (void)context;
}

Pty *pty_spawn(int columns, int rows, const char *line) {
    Pty *pty = calloc(1, sizeof *pty);
    REQUIRE(pty, "no memory");
    pty->columns = columns;
    pty->rows = rows;
    pty->log = calloc(PTY_LOG, 1);
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    pty->child = forkpty(&pty->master, NULL, NULL, &size);
    REQUIRE(pty->child >= 0 && pty->log, "no pty");
    if (pty->child == 0) {
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->terminal = vterm_new(rows, columns);
    vterm_set_utf8(pty->terminal, 1);
    vterm_output_set_callback(pty->terminal, discard_reply, NULL);
    vterm_screen_enable_altscreen(vterm_obtain_screen(pty->terminal), 1);
    vterm_screen_reset(vterm_obtain_screen(pty->terminal), 1);
    return pty;
}

Pty *pty_open(int columns, int rows, const char *arguments) {
    Pty *pty = pty_spawn(columns, rows, text_format("exec \"$STONEGAME\" %s", arguments).s);
    pty_expect_bytes(pty, 0, clear_sequence());
    return pty;
}

/* False at the end of output. */
static bool receive(Pty *pty) {
    struct pollfd wanted = {.fd = pty->master, .events = POLLIN};
    if (poll(&wanted, 1, PATIENCE_MS) <= 0)
        return false;
    const ssize_t got = read(pty->master, pty->log + pty->logged, PTY_LOG - 1 - pty->logged);
    for (ssize_t k = 0; k < got; k++, pty->logged++)
        if (!pty->log[pty->logged])
            pty->log[pty->logged] = '\177'; /* padding; terminals ignore both */
    return got > 0;
}

/* libvterm garbles a character that is split over two writes, so its start is held back. */
static void feed(Pty *pty, size_t end) {
    for (size_t back = 1; back < UTF8_LONGEST && back <= end - pty->fed; back++)
        if (utf8_length(pty->log[end - back]) > back)
            end -= back;
    vterm_input_write(pty->terminal, pty->log + pty->fed, end - pty->fed);
    pty->fed = end;
}

static const char *read_screen(Pty *pty) {
    size_t used = 0;
    for (int row = 0; row < pty->rows; row++) {
        const size_t start = used;
        VTermScreenCell cell;
        for (int column = 0; column < pty->columns; column += cell.width) {
            vterm_screen_get_cell(vterm_obtain_screen(pty->terminal), (VTermPos){row, column},
                                  &cell);
            used += utf8_encode(cell.chars[0] ? cell.chars[0] : ' ', pty->text + used);
            for (int k = 1; cell.chars[0] && k < VTERM_MAX_CHARS_PER_CELL && cell.chars[k]; k++)
                used += utf8_encode(cell.chars[k], pty->text + used);
        }
        while (used > start && pty->text[used - 1] == ' ')
            used--;
        pty->text[used++] = '\n';
    }
    pty->text[used] = '\0';
    return pty->text;
}

void pty_send(Pty *pty, const char *keys) {
    while (*keys) {
        struct pollfd wanted = {.fd = pty->master, .events = POLLIN | POLLOUT};
        REQUIRE(poll(&wanted, 1, PATIENCE_MS) > 0, "the program reads no more");
        const ssize_t sent = write(pty->master, keys, strlen(keys));
        if (sent > 0)
            keys += sent;
        else if (wanted.revents & (POLLIN | POLLHUP))
            REQUIRE(receive(pty), "the program has gone");
    }
}

static const char *log_tail(const Pty *pty) {
    const char *report = strstr(pty->log, "runtime error");
    report = report ? report : strstr(pty->log, "ERROR: ");
    return report ? report : "";
}

void pty_expect(Pty *pty, const char *text) {
    for (feed(pty, pty->logged); !strstr(read_screen(pty), text); feed(pty, pty->logged))
        REQUIRE(receive(pty), "\"%s\" never appeared:\n%s%.3000s", text, pty->text, log_tail(pty));
}

void pty_press(Pty *pty, const char *keys, const char *expected) {
    pty_send(pty, keys);
    pty_expect(pty, expected);
}

size_t pty_expect_bytes(Pty *pty, size_t from, const char *bytes) {
    const char *found = NULL;
    while (!(found = strstr(pty->log + from, bytes))) {
        if (!receive(pty)) {
            feed(pty, pty->logged);
            int status = -1;
            waitpid(pty->child, &status, WNOHANG);
            ck_abort_msg("the output stopped (wait status %d):\n%s%.3000s", status,
                         read_screen(pty), log_tail(pty));
        }
    }
    return (size_t)(found - pty->log) + strlen(bytes);
}

const char *pty_screen(Pty *pty) {
    /* Ctrl-L twice: when the second repaint begins, the first is whole. */
    const size_t from = pty->logged;
    const char *clear = clear_sequence();
    pty_send(pty, "\f\f");
    feed(pty, pty_expect_bytes(pty, pty_expect_bytes(pty, from, clear), clear) - strlen(clear));
    return read_screen(pty);
}

const char *pty_escape(Pty *pty) {
    pty_send(pty, "\033");
    return pty_screen(pty);
}

void pty_click(Pty *pty, const char *text) {
    ASSERT_HAS(pty_screen(pty), text);
    const char *found = strstr(pty->text, text);
    int x = 1;
    int y = 1;
    for (const char *at = pty->text; at < found;) {
        const uint32_t character = utf8_next(&at);
        x = character == '\n' ? 1 : x + utf8_character_width(character);
        y += character == '\n';
    }
    pty_send(pty, text_format("\033[<0;%d;%dM\033[<0;%d;%dm", x, y, x, y).s);
}

void pty_open_more(Pty *pty, const char *item) {
    if (strstr(pty_screen(pty), "Play the computer"))
        pty_click(pty, "More");
    pty_click(pty, item);
}

void pty_resize(Pty *pty, int columns, int rows) {
    const size_t from = pty->logged;
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    REQUIRE(ioctl(pty->master, TIOCSWINSZ, &size) == 0, "cannot resize");
    /* What was drawn for the old size is about to be cleared. */
    pty->fed = pty_expect_bytes(pty, from, clear_sequence()) - strlen(clear_sequence());
    vterm_set_size(pty->terminal, rows, max_int(columns, 2));
    pty->columns = columns;
    pty->rows = rows;
}

int pty_wait(Pty *pty) {
    while (pty->master >= 0 && receive(pty))
        continue;
    int status = 0;
    REQUIRE(waitpid(pty->child, &status, 0) == pty->child, "no child");
    pty->child = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void assert_switched_back(const Pty *pty, const char *on, const char *off) {
    const char *last = NULL;
    for (const char *at = pty->log; (at = strstr(at, on)); at++)
        last = at;
    ck_assert_msg(!last || strstr(last, off), "mode %s was left on", on);
}

void pty_assert_restored(Pty *pty) {
    struct termios modes;
    ck_assert(tcgetattr(pty->master, &modes) == 0);
    ck_assert((modes.c_lflag & (ICANON | ECHO)) == (ICANON | ECHO));
    assert_switched_back(pty, "?1049h", "?1049l");
    assert_switched_back(pty, "?2004h", "?2004l");
    assert_switched_back(pty, "1000h", "1000l");
    assert_switched_back(pty, "?25l", "?25h");
}

void pty_quit(Pty *pty) {
    pty_skip(pty); /* a text field would take Enter with q right behind it for a paste */
    pty_send(pty, "q");
    const int status = pty_wait(pty);
    ck_assert_msg(status == 0, "exit %d: %.3000s", status, log_tail(pty));
    pty_assert_restored(pty);
    pty_free(pty);
}

void pty_free(Pty *pty) {
    if (pty->child) {
        kill(pty->child, SIGKILL);
        waitpid(pty->child, NULL, 0);
    }
    if (pty->master >= 0)
        close(pty->master);
    vterm_free(pty->terminal);
    free(pty->log);
    free(pty);
}

void pty_skip(Pty *pty) {
    const size_t from = pty->logged;
    pty_send(pty, "\f");
    const size_t start = pty_expect_bytes(pty, from, clear_sequence());
    /* The rest stays, as it may hold the start of a report. */
    memmove(pty->log, pty->log + start, pty->logged - start);
    memset(pty->log + pty->logged - start, 0, start);
    pty->logged -= start;
    pty->fed = 0;
}
