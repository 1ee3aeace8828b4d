#include "cli/session.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "ui/screens/menu.h"

/* After a row has come through a pipe, the keys come from the terminal itself. */
static bool has_keyboard(const Run *run) {
    const char *path = run_option(run, OPTION_FILE);
    return isatty(STDIN_FILENO) ||
           (path && strcmp(path, "-") == 0 && freopen("/dev/tty", "r", stdin));
}

bool session_start(const Run *run, App *app) {
    *app = (App){.settings = run->settings};
    if (!isatty(STDOUT_FILENO) || !has_keyboard(run) || !menu_open(app))
        return false;
    if (term_start(&run->term))
        return true;
    app_free(app);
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
