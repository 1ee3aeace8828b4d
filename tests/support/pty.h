/* The real binary on a real pty, its screen read by libvterm. Nothing here sleeps. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>
#include <vterm.h>

#define LEFT "\033OD"
#define RIGHT "\033OC"
#define UP "\033OA"
#define DOWN "\033OB"
#define HOME "\033OH"
#define END "\033OF"
#define PAGE_UP "\033[5~"
#define PAGE_DOWN "\033[6~"
#define PASTE(text) "\033[200~" text "\033[201~"

enum { PTY_TEXT = 1 << 16, PTY_LOG = 1 << 22 };

typedef struct {
    pid_t child;
    int master;
    VTerm *terminal;
    int columns, rows;
    char *log; /* all that the program wrote */
    size_t logged, fed;
    char text[PTY_TEXT];
} Pty;

/* Starts `stonegame ARGUMENTS`, split by the shell, and waits for the first frame. */
Pty *pty_open(int columns, int rows, const char *arguments);

/* Starts a shell line, and does not wait. */
Pty *pty_spawn(int columns, int rows, const char *line);

void pty_send(Pty *pty, const char *keys);

/* Waits until `text` is on screen. */
void pty_expect(Pty *pty, const char *text);
void pty_press(Pty *pty, const char *keys, const char *expected);

/* Waits until the program has written `bytes` at or after `from`; returns where they end. */
size_t pty_expect_bytes(Pty *pty, size_t from, const char *bytes);

/* The whole screen once all keys sent so far are dealt with; valid until the next call. */
const char *pty_screen(Pty *pty);

/* Presses Esc, alone, and returns the screen. */
const char *pty_escape(Pty *pty);

/* Clicks the first place where `text` is shown. */
void pty_click(Pty *pty, const char *text);

/* Clicks an item of the menu's second page, going there if need be. */
void pty_open_more(Pty *pty, const char *item);

/* Resizes, and waits until the repaint begins. */
void pty_resize(Pty *pty, int columns, int rows);

/* Waits for the end, and returns the exit code, or 128 plus the signal. */
int pty_wait(Pty *pty);

/* Requires that the terminal is as a shell would want it. */
void pty_assert_restored(Pty *pty);

/* Presses q, requires a clean exit and a restored terminal, and frees. */
void pty_quit(Pty *pty);
void pty_free(Pty *pty);

/* Waits until all keys sent so far are dealt with, and drops the output unread. */
void pty_skip(Pty *pty);
