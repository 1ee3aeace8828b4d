/* What the commands share: applying the options, and reading the rows that the command line names.
 */
#include "cli/invocation.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "base/charset.h"
#include "base/rng.h"
#include "plain/progress_line.h"

static const char NEEDS_UTF8[] =
    N_("Chinese needs UTF-8, as does all text beyond ASCII. Use a UTF-8 "
       "terminal and locale, such as LANG=C.UTF-8.");

void invocation_remark(Invocation *invocation, const char *message) {
    output_remark(message);
    text_sentence(&invocation->remarks, "%s", message);
}

/* Options */

int invocation_choice(const Invocation *invocation, Option option, const char *const *names,
                      int otherwise) {
    const char *value = invocation_option(invocation, option);
    int choice = otherwise;
    Text error;
    if (value && !choice_read(names, value, &choice, &error))
        refuse_option(option, error.s);
    return choice;
}

int invocation_count(const Invocation *invocation, Option option, int most, int otherwise) {
    const char *value = invocation_option(invocation, option);
    int count = otherwise;
    Text error;
    if (value && !choice_read_number(value, 1, most, &count, &error))
        refuse_option(option, error.s);
    return count;
}

static void apply_settings(Invocation *invocation) {
    Settings *settings = &invocation->session.settings;
    Text error;
    for (Option option = 0; option < OPTION_TOTAL; option++) {
        const OptionSpec *spec = &OPTIONS[option];
        const char *value = invocation_option(invocation, option);
        if (!value || !spec->setting)
            continue;

        const char *meant = !value[0] && spec->implied ? spec->implied : value;
        if (!settings_read(settings, setting_named(spec->setting), meant, &error))
            refuse_option(option, error.s);
    }

    /* What is only remembered gives way to the game, but not what is asked for. */
    for (Option option = 0; option < OPTION_TOTAL; option++)
        if (invocation_option(invocation, option) && OPTIONS[option].setting &&
            !settings_suit_game(settings, setting_named(OPTIONS[option].setting), &error))
            refuse_option(option, error.s);
    for (int seat = 0; seat < 2; seat++)
        if (!settings_allow_strategy(settings, settings->setup.players[seat], &error))
            refuse_option(OPTION_PLAYERS, error.s);
}

static Strategy read_player(const char *name) {
    int choice = 0;
    Text error;
    if (!choice_read(STRATEGY_NAMES, name, &choice, &error))
        refuse_option(OPTION_PLAYERS, error.s);
    return (Strategy)choice;
}

static void read_players(const char *value, Strategy players[2]) {
    Text both = text_clean(value);
    char *comma = strchr(both.s, ',');
    if (!comma)
        refuse_option(OPTION_PLAYERS,
                      _("Give two strategies with a comma between, like greedy,perfect."));

    *comma++ = '\0';
    players[SEAT_FIRST] = read_player(both.s);
    players[SEAT_SECOND] = read_player(comma + strspn(comma, " "));
}

/* Short enough to read out and type again. */
static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Rng rng =
        rng_stream((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec, (uint64_t)getpid());
    return rng_next(&rng) % 1000000000U;
}

static void apply_dealing(const Invocation *invocation, Setup *setup) {
    const char *range = invocation_option(invocation, OPTION_RANGE);
    const char *seed = invocation_option(invocation, OPTION_SEED);
    Text error;

    setup->deal.piles = invocation_count(invocation, OPTION_PILES, ROW_LIMIT, setup->deal.piles);
    if (range && !dealer_read_range(range, &setup->deal, &error))
        refuse_option(OPTION_RANGE, error.s);
    if (range && !invocation_option(invocation, OPTION_LEVEL))
        setup->deal.level = LEVEL_RANDOM;

    setup->seed = fresh_seed();
    if (seed && !text_to_unsigned(seed, &setup->seed)) {
        error =
            text_format(_("\"%s\" is not a whole number from 0 to 2^64 - 1."), text_clean(seed).s);
        refuse_option(OPTION_SEED, error.s);
    }
}

void invocation_apply_options(Invocation *invocation) {
    static const char *const colors[] = {"auto", "always", "never", NULL};
    const char *players = invocation_option(invocation, OPTION_PLAYERS);
    const char *names = invocation_option(invocation, OPTION_NAMES);
    Setup *setup = &invocation->session.settings.setup;
    if (players)
        read_players(players, setup->players);
    if (names && charset_is_foreign(names))
        refuse_option(OPTION_NAMES, _(NEEDS_UTF8));

    invocation->color = (ColorMode)invocation_choice(invocation, OPTION_COLOR, colors, COLOR_AUTO);
    invocation->layout =
        (Layout)invocation_choice(invocation, OPTION_LAYOUT, LAYOUT_NAMES, LAYOUT_AUTO);
    apply_settings(invocation);
    apply_dealing(invocation, setup);
}

Rules invocation_rules(const Invocation *invocation) {
    return settings_setup(&invocation->session.settings).rules;
}

void invocation_need_classic(const Invocation *invocation, const char *what) {
    Text error;
    if (!settings_allow(&invocation->session.settings, what, &error))
        refuse("%s", error.s);
}

View invocation_view(const Invocation *invocation) {
    const View view = (View)invocation_choice(invocation, OPTION_VIEW, VIEW_NAMES, VIEW_MARGIN);
    if (view != VIEW_MARGIN)
        invocation_need_classic(invocation, _("the views pairs and two-ply"));
    return view;
}

/* Rows */

enum { MEGABYTE = 1000000 };

/* An open file as a ByteSource. */
typedef struct {
    const char *path;
    int descriptor;
    size_t bytes; /* read so far */
} File;

static size_t read_some(void *context, char *bytes, size_t size) {
    File *file = context;
    ssize_t got = 0;
    do
        got = read(file->descriptor, bytes, size);
    while (got < 0 && errno == EINTR);
    if (got < 0)
        die_cannot_read(file->path);

    file->bytes += (size_t)got;
    progress_amount = (sig_atomic_t)(file->bytes / MEGABYTE);
    return (size_t)got;
}

static bool is_refusal(ReadStatus status) {
    return status == READ_REFUSED || status == READ_NEEDS_LAYOUT;
}

/* Prints the reader's message, if any, and ends the program if it failed. */
static void report(ReadStatus status, const Text *message) {
    if (status != READ_OK)
        die(is_refusal(status) ? STATUS_BAD_INPUT : STATUS_FAILED, message->s);
    if (message->s[0])
        output_remark(message->s);
}

static void read_file(const Invocation *invocation, const char *path, Rows *rows) {
    const bool standard = strcmp(path, "-") == 0;
    File file = {path, standard ? STDIN_FILENO : open(path, O_RDONLY), 0};
    if (file.descriptor < 0)
        die_cannot_read(path);

    Text message = {""};
    const ReadStatus status = reader_read(read_some, &file, invocation->layout, rows, &message);
    if (!standard)
        close(file.descriptor);

    rules_remark_on_title(invocation_rules(invocation), rows->titled_game, &message);
    if (!standard && message.s[0])
        message = text_format("%s: %s", text_clean(path).s, message.s);
    report(status, &message);
}

static void read_words(const Invocation *invocation, Rows *rows) {
    char *joined = NULL;
    size_t size = 0;
    FILE *stream = xopen_memstream(&joined, &size);
    for (int k = 0; k < invocation->arguments.word_count; k++)
        fprintf(stream, "%s%s", k ? " " : "", invocation->arguments.words[k]);
    xclose_memstream(stream);

    Text message;
    const ReadStatus status = reader_read_bytes(joined, size, invocation->layout, rows, &message);
    if (is_refusal(status) && access(joined, R_OK) == 0)
        refuse(_("To read the row from a file, use --file %s."), text_clean(joined).s);
    if (is_refusal(status) && charset_is_foreign(joined))
        refuse("%s", _(NEEDS_UTF8)); /* not sooner: a label may be in any set */

    free(joined);
    rules_remark_on_title(invocation_rules(invocation), rows->titled_game, &message);
    report(status, &message);
}

void invocation_read_rows(Invocation *invocation, bool needed) {
    const char *path = invocation_option(invocation, OPTION_FILE);
    const bool has_words = invocation->arguments.word_count > 0;
    if (has_words && path)
        refuse(_("Give a row or --file, not both."));
    if (!has_words && !path && needed && isatty(STDIN_FILENO))
        refuse(_("Give a row of piles, like 5 3 4 5, or --file FILE."));

    const bool being_typed = path && strcmp(path, "-") == 0 && isatty(STDIN_FILENO);
    if (!has_words && needed && !being_typed)
        progress_stage(_("Reading"), " MB");
    if (has_words)
        read_words(invocation, &invocation->rows);
    else if (path || needed)
        read_file(invocation, path ? path : "-", &invocation->rows);
}

Row invocation_read_row(Invocation *invocation, bool needed) {
    const Rows *rows = &invocation->rows;
    invocation_read_rows(invocation, needed);
    if (rows->count > 1)
        invocation_remark(invocation,
                          text_format(_("There are %d rows; this is the first."), rows->count).s);
    return rows->count ? rows_first(rows) : (Row){0};
}
