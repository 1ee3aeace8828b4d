#include "cli/session.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/lang.h"
#include "ui/screens/menu.h"

/* After a row has come through a pipe, the keys come from the terminal itself. */
static bool has_keyboard(const Run *run) {
    const char *path = run_option(run, OPTION_FILE);
    return isatty(STDIN_FILENO) ||
           (path && strcmp(path, "-") == 0 && freopen("/dev/tty", "r", stdin));
}

bool session_start(const Run *run, App *app) {
    *app = (App){.settings = run->settings, .notice = run->remark};
    if (run_option(run, OPTION_PLAIN) || !isatty(STDOUT_FILENO) || !has_keyboard(run) ||
        !menu_open(app))
        return false;
    TermOptions options = run->term;
    options.theme = run->settings.theme;
    if (term_start(&options))
        return true;
    app_free(app);
    const char *term = getenv("TERM");
    output_remark(
        text_format(
            _("This terminal (TERM=%s) cannot place its cursor, so the game is in plain lines."),
            text_clean(term ? term : "").s)
            .s);
    return false;
}

Status session_finish(App *app) {
    app_run(app);
    app_free(app);
    const int signal_number = term_stop();
    if (signal_number)
        raise(signal_number);
    return STATUS_DONE;
}
