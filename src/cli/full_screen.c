#include "cli/full_screen.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/lang.h"
#include "ui/loop.h"
#include "ui/screens/menu.h"
#include "ui/screens/play.h"

/* After a row has come through a pipe, the keys come from the terminal itself. */
static bool has_keyboard(const Run *run) {
    const char *path = run_option(run, OPTION_FILE);
    return isatty(STDIN_FILENO) ||
           (path && strcmp(path, "-") == 0 && freopen("/dev/tty", "r", stdin));
}

static bool sets_up_game(const Run *run) {
    static const Option options[] = {OPTION_LEVEL, OPTION_OPPONENT, OPTION_SEAT, OPTION_RULES,
                                     OPTION_PILES, OPTION_RANGE,    OPTION_GAME};
    for (int k = 0; k < COUNT_OF(options); k++)
        if (run_option(run, options[k]))
            return true;
    return false;
}

bool full_screen_start(Run *run, App *app) {
    *app = (App){.visit = &run->visit, .open_game = play_open, .notice = run->remarks};
    const bool suits = !run_option(run, OPTION_PLAIN) && isatty(STDOUT_FILENO) && has_keyboard(run);
    if (!suits || !menu_open(app, sets_up_game(run)))
        return false;

    TermOptions options = run->term;
    options.theme = run->visit.settings.theme;
    options.ascii = run->visit.settings.ascii;
    const TermStatus status = term_start(&options);
    if (status == TERM_STARTED) {
        app_listen(app);
        return true;
    }

    app_free(app);
    const char *term = getenv("TERM");
    const Text name = text_clean(term ? term : "");
    output_remark(text_format(status == TERM_UNKNOWN
                                  ? _("This system has no description (terminfo) of TERM=%s, so "
                                      "the game is in plain lines. Try TERM=xterm-256color.")
                                  : _("This terminal (TERM=%s) cannot place its cursor, so the "
                                      "game is in plain lines."),
                              name.s)
                      .s);
    return false;
}

Status full_screen_finish(App *app) {
    loop_run(app);
    app_free(app);
    const int signal_number = term_stop();

    /* A notice goes with the next key, which may have been typed before it could be read. */
    for (Stored stored = 0; stored < STORED_KINDS; stored++)
        if (app->visit->failures[stored].s[0])
            output_remark(app->visit->failures[stored].s);
    if (app->visit->parting.s[0])
        print_line("%s", app->visit->parting.s);
    if (signal_number)
        raise(signal_number);
    return STATUS_DONE;
}
