/* What the commands share: applying the options, choosing a front end, and reading the rows or the
 * record that the command line names. */
#include "cli/invocation.h"

#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "base/rng.h"
#include "plain/plain.h"
#include "plain/progress_line.h"
#include "session/activity.h"
#include "store/archive.h"
#include "ui/loop.h"
#include "ui/screens/screens.h"

/* Options */

static bool apply_settings(Invocation *invocation, Text *error) {
    Settings *settings = &invocation->session.settings;
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const OptionSpec *spec = &OPTIONS[option];
        const char *value = invocation_option(invocation, option);
        if (!value || !spec->setting)
            continue;

        const Setting *setting = setting_named(spec->setting);
        if (!settings_read(settings, setting, !value[0] && spec->implied ? spec->implied : value,
                           error))
            return options_blame(option, error);
    }

    /* What is only remembered gives way to the game, but not what is asked for. */
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (invocation_option(invocation, option) && OPTIONS[option].setting &&
            !settings_suit_game(settings, setting_named(OPTIONS[option].setting), error))
            return options_blame(option, error);
    for (int seat = 0; seat < 2; seat++)
        if (!settings_allow_strategy(settings, settings->setup.players[seat], error))
            return options_blame(OPTION_PLAYERS, error);
    return true;
}

static bool read_players(const char *value, Strategy players[2], Text *error) {
    Text both = text_clean(value);
    char *comma = strchr(both.s, ',');
    if (!comma)
        return text_fail(error,
                         _("Give two strategies with a comma between, like greedy,perfect."));
    *comma++ = '\0';

    const char *const names[2] = {both.s, comma + strspn(comma, " ")};
    for (int seat = 0; seat < 2; seat++) {
        int choice = 0;
        if (!choice_read(STRATEGY_NAMES, names[seat], &choice, error))
            return false;
        players[seat] = (Strategy)choice;
    }
    return true;
}

/* Short enough to read out and type again. */
static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Rng rng =
        rng_stream((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec, (uint64_t)getpid());
    return rng_next(&rng) % 1000000000U;
}

static bool apply_dealing(Invocation *invocation, Text *error) {
    Deal *deal = &invocation->session.settings.setup.deal;
    const char *range = invocation_option(invocation, OPTION_RANGE);
    const char *seed = invocation_option(invocation, OPTION_SEED);

    if (!options_count(&invocation->arguments, OPTION_PILES, ROW_LIMIT, &deal->piles, error))
        return false;
    if (range && !dealer_read_range(range, deal, error))
        return options_blame(OPTION_RANGE, error);
    if (range && !invocation_option(invocation, OPTION_LEVEL))
        deal->level = LEVEL_RANDOM;

    invocation->session.settings.setup.seed = fresh_seed();
    if (!seed || text_to_unsigned(seed, &invocation->session.settings.setup.seed))
        return true;
    text_fail(error, _("\"%s\" is not a whole number from 0 to 2^64 - 1."), text_clean(seed).s);
    return options_blame(OPTION_SEED, error);
}

bool invocation_apply_options(Invocation *invocation, Text *error) {
    static const char *const colors[] = {"auto", "always", "never", NULL};
    const char *players = invocation_option(invocation, OPTION_PLAYERS);
    if (players && !read_players(players, invocation->session.settings.setup.players, error))
        return options_blame(OPTION_PLAYERS, error);

    const char *names = invocation_option(invocation, OPTION_NAMES);
    if (names && !options_check_charset(names, error))
        return options_blame(OPTION_NAMES, error);

    int color = COLOR_AUTO;
    int layout = LAYOUT_AUTO;
    if (!options_choice(&invocation->arguments, OPTION_COLOR, colors, &color, error) ||
        !options_choice(&invocation->arguments, OPTION_LAYOUT, LAYOUT_NAMES, &layout, error))
        return false;

    invocation->layout = (Layout)layout;
    invocation->color = (ColorMode)color;
    return apply_settings(invocation, error) && apply_dealing(invocation, error);
}

Rules invocation_rules(const Invocation *invocation) {
    return settings_setup(&invocation->session.settings).rules;
}

bool invocation_read_view(const Invocation *invocation, View *view, Text *error) {
    int choice = VIEW_MARGIN;
    const bool is_read =
        options_choice(&invocation->arguments, OPTION_VIEW, VIEW_NAMES, &choice, error);
    *view = (View)choice;
    return is_read &&
           (choice == VIEW_MARGIN ||
            settings_allow(&invocation->session.settings, _("the views pairs and two-ply"), error));
}

/* Messages, and the two front ends */

Status invocation_leave_plain(Invocation *invocation, Leaving leaving) {
    if (leaving == LEAVING_MENU)
        plain_menu(&invocation->session);
    return leaving == LEAVING_FAILED ? STATUS_FAILED : STATUS_DONE;
}

void invocation_remark(Invocation *invocation, const char *message) {
    output_remark(message);
    text_sentence(&invocation->remarks, "%s", message);
}

static void on_news(void *invocation, const Text *message) {
    invocation_remark(invocation, message->s);
}

/* The screen has room for the first only. */
static void on_damage(void *context, const Text *message) {
    Invocation *invocation = context;
    if (invocation->remarks.s[0])
        output_remark(message->s);
    else
        invocation_remark(invocation, message->s);
}

void invocation_listen(Invocation *invocation) {
    invocation->session.news = (Listener){on_news, invocation};
    invocation->session.damage = (Listener){on_damage, invocation};
}

/* After a row has come through a pipe, the keys come from the terminal itself. */
static bool has_keyboard(const Invocation *invocation) {
    const char *path = invocation_option(invocation, OPTION_FILE);
    return isatty(STDIN_FILENO) ||
           (path && strcmp(path, "-") == 0 && freopen("/dev/tty", "r", stdin));
}

bool full_screen_start(Invocation *invocation, App *app) {
    *app = (App){.session = &invocation->session, .notice = invocation->remarks};
    if (invocation_option(invocation, OPTION_PLAIN) || !isatty(STDOUT_FILENO) ||
        !has_keyboard(invocation))
        return false;

    const TermOptions options = {.color = invocation->color,
                                 .theme = invocation->session.settings.theme,
                                 .ascii = invocation->session.settings.ascii,
                                 .no_mouse =
                                     invocation_option(invocation, OPTION_NO_MOUSE) != NULL};
    const TermStatus status = term_start(&options);
    if (status == TERM_STARTED) {
        menu_open(app, invocation_option(invocation, OPTION_LEVEL) != NULL);
        app_listen(app);
        return true;
    }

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
        if (app->session->failures[stored].s[0])
            output_remark(app->session->failures[stored].s);
    if (app->session->farewell.s[0])
        print_line("%s", app->session->farewell.s);
    if (signal_number)
        raise(signal_number);
    return STATUS_DONE;
}

/* Rows and records */

enum { MEGABYTE = 1000000 };

/* An open file as a ByteSource. */
typedef struct {
    int descriptor;
    int failure;  /* errno, or 0 */
    size_t bytes; /* read so far */
} File;

static size_t read_some(void *context, char *bytes, size_t size) {
    File *file = context;
    ssize_t got = 0;
    do
        got = read(file->descriptor, bytes, size);
    while (got < 0 && errno == EINTR);

    if (got < 0) {
        file->failure = errno;
        got = 0;
    }

    file->bytes += (size_t)got;
    progress_amount = (sig_atomic_t)(file->bytes / MEGABYTE);
    return (size_t)got;
}

static bool is_refusal(ReadStatus status) {
    return status == READ_REFUSED || status == READ_NEEDS_LAYOUT;
}

/* Prints the reader's message, if any, and turns its status into the program's. */
static Status report(ReadStatus status, const Text *message) {
    if (message->s[0])
        output_remark(message->s);

    if (status == READ_OK)
        return STATUS_DONE;
    return is_refusal(status) ? STATUS_BAD_INPUT : STATUS_FAILED;
}

static Status read_file(const Invocation *invocation, const char *path, Rows *rows) {
    const bool standard = strcmp(path, "-") == 0;
    File file = {standard ? STDIN_FILENO : open(path, O_RDONLY), 0, 0};
    Text message = {""};
    ReadStatus status = READ_OK;

    if (file.descriptor < 0)
        file.failure = errno;
    else
        status = reader_read(read_some, &file, invocation->layout, rows, &message);
    if (!standard && file.descriptor >= 0)
        close(file.descriptor);

    if (file.failure) {
        rows_free(rows);
        errno = file.failure;
        files_fail_read(path, &message);
        return output_fail(STATUS_FAILED, message.s);
    }

    rules_remark_on_title(invocation_rules(invocation), rows->titled_game, &message);
    if (!standard && message.s[0])
        message = text_format("%s: %s", text_clean(path).s, message.s);
    return report(status, &message);
}

static Status read_words(const Invocation *invocation, Rows *rows) {
    char *joined = NULL;
    size_t size = 0;
    FILE *stream = xopen_memstream(&joined, &size);
    for (int k = 0; k < invocation->arguments.word_count; k++)
        fprintf(stream, "%s%s", k ? " " : "", invocation->arguments.words[k]);
    xclose_memstream(stream);

    Text message;
    const ReadStatus status = reader_read_bytes(joined, size, invocation->layout, rows, &message);
    if (is_refusal(status) && access(joined, R_OK) == 0)
        message =
            text_format(_("To read the row from a file, use --file %s."), text_clean(joined).s);
    else if (is_refusal(status))
        options_check_charset(joined, &message); /* not sooner: a label may be in any set */

    free(joined);
    rules_remark_on_title(invocation_rules(invocation), rows->titled_game, &message);
    return report(status, &message);
}

Status invocation_read_rows(Invocation *invocation, bool needed) {
    const char *path = invocation_option(invocation, OPTION_FILE);
    Rows *rows = &invocation->rows;

    if (invocation->arguments.word_count > 0) {
        if (path)
            return output_fail(STATUS_BAD_INPUT, _("Give a row or --file, not both."));
        return read_words(invocation, rows);
    }

    if (!path && !needed)
        return STATUS_DONE;
    if (!path && isatty(STDIN_FILENO))
        return output_fail(STATUS_BAD_INPUT,
                           _("Give a row of piles, like 5 3 4 5, or --file FILE."));

    const bool being_typed = path && strcmp(path, "-") == 0 && isatty(STDIN_FILENO);
    if (needed && !being_typed)
        progress_stage(_("Reading"), " MB");
    return read_file(invocation, path ? path : "-", rows);
}

Status invocation_read_row(Invocation *invocation, bool needed, Row *row) {
    const Status status = invocation_read_rows(invocation, needed);
    const Rows *rows = &invocation->rows;
    *row = rows->count ? rows_first(rows) : (Row){0};
    if (rows->count > 1)
        invocation_remark(invocation,
                          text_format(_("There are %d rows; this is the first."), rows->count).s);
    return status;
}

Status invocation_read_record(Invocation *invocation, bool finished, Saved *saved) {
    const Arguments *arguments = &invocation->arguments;
    if (arguments->word_count > 1)
        return output_fail(STATUS_BAD_INPUT, _("Give one record at a time."));

    Text error;
    if (arguments->word_count == 0) {
        const bool found = finished
                               ? archive_newest(true, saved, invocation->session.damage, &error)
                               : activity_open(saved, &invocation->session,
                                               (Activity){.kind = ACTIVITY_CONTINUE}, &error);
        return found ? STATUS_DONE : output_fail(STATUS_FAILED, error.s);
    }

    /* A review changes nothing, so it has no need of the game's place in the archive. */
    const char *path = arguments->words[0];
    const LoadStatus status =
        finished ? saved_load(saved, path, &error) : archive_load_named(saved, path, &error);
    if (status == LOAD_UNREADABLE)
        return output_fail(STATUS_FAILED, error.s);
    return status == LOAD_OK ? STATUS_DONE : output_refuse(&error);
}
