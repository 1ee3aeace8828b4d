#include "store/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"
#include "base/text.h"
#include "store/fields.h"
#include "store/files.h"

enum { DEFAULT_DELAY_MS = 700, LONGEST_DELAY_MS = 60000 };

static const char NO_MATCH[] = "off";

const char *const SETTING_KEYWORDS[SETTING_COUNT] = {
    [SETTING_GAME] = "game",         [SETTING_LEVEL] = "level",     [SETTING_OPPONENT] = "opponent",
    [SETTING_SEAT] = "seat",         [SETTING_RULES] = "rules",     [SETTING_KEYS] = "keys",
    [SETTING_HINT] = "hints",        [SETTING_WARN] = "warnings",   [SETTING_THEME] = "theme",
    [SETTING_LANGUAGE] = "language", [SETTING_DRAWING] = "drawing", [SETTING_DELAY] = "pace",
    [SETTING_NAMES] = "names",       [SETTING_LESSONS] = "lessons", [SETTING_BIDDING] = "bidding",
    [SETTING_MATCH] = "match",
};

Settings settings_default(void) {
    return (Settings){.hint = HINT_AUTO, .language = LANGUAGE_AUTO, .delay_ms = DEFAULT_DELAY_MS};
}

Setup settings_setup(const Settings *settings) {
    Setup setup = settings->setup;
    if (settings->game > 0) {
        setup.rules = rules_of_game(settings->game);
        if (!variant_has_levels(rules_variant(setup.rules)))
            setup.deal.level = LEVEL_RANDOM;
        if (setup.deal.level == LEVEL_EXPERT || setup.deal.level == LEVEL_MASTER)
            setup.deal.level = LEVEL_HARD;
        if (setup.opponent == STRATEGY_PARITY)
            setup.opponent = STRATEGY_LOOKAHEAD;
    }

    if (setup.deal.level == LEVEL_MASTER && !settings->seat_given)
        setup.deal.for_seat = SEAT_NEITHER;
    return setup;
}

bool settings_allow(const Settings *settings, const char *what, Text *error) {
    return settings->game == 0 || rules_refuse(rules_of_game(settings->game), what, error);
}

bool settings_allow_strategy(const Settings *settings, Strategy strategy, Text *error) {
    return strategy != STRATEGY_PARITY || settings_allow(settings, _("the parity strategy"), error);
}

bool settings_suit_game(const Settings *settings, Setting setting, Text *error) {
    const Setup *setup = &settings->setup;
    const Rules rules = rules_of_game(settings->game);
    if (setting == SETTING_LEVEL)
        return dealer_has_level(setup->deal.level, rules, error);
    if (setting == SETTING_OPPONENT)
        return settings_allow_strategy(settings, setup->opponent, error);
    return setting != SETTING_RULES || setup->rules == RULES_STANDARD ||
           settings_allow(settings, _("the rules of 877 and 486"), error);
}

const char *const *settings_choices(Setting setting) {
    static const char *const seats[] = {N_("first"), N_("second"), N_("choose"), NULL};
    static const char *const keys[] = {N_("shared"), N_("separate"), NULL};
    static const char *const switches[] = {N_("off"), N_("on"), NULL};
    static const char *const themes[] = {N_("default"), N_("contrast"), N_("colorblind"), NULL};
    static const char *const drawings[] = {N_("unicode"), N_("ascii"), NULL};
    static const char *const hints[] = {N_("off"), N_("margin"), N_("ends"),
                                        N_("why"), N_("auto"),   NULL};
    static const char *const *const choices[SETTING_COUNT] = {
        [SETTING_GAME] = GAME_NAMES,         [SETTING_LEVEL] = LEVEL_NAMES,
        [SETTING_OPPONENT] = STRATEGY_NAMES, [SETTING_SEAT] = seats,
        [SETTING_RULES] = RULES_NAMES,       [SETTING_KEYS] = keys,
        [SETTING_BIDDING] = switches,        [SETTING_HINT] = hints,
        [SETTING_WARN] = switches,           [SETTING_THEME] = themes,
        [SETTING_LANGUAGE] = LANGUAGE_NAMES, [SETTING_DRAWING] = drawings,
    };
    return choices[setting];
}

int settings_choice(const Settings *settings, Setting setting) {
    const Setup *setup = &settings->setup;
    const int choices[SETTING_COUNT] = {
        [SETTING_GAME] = settings->game,
        [SETTING_LEVEL] = (int)setup->deal.level,
        [SETTING_OPPONENT] = (int)setup->opponent,
        [SETTING_SEAT] = (int)settings_setup(settings).deal.for_seat,
        [SETTING_RULES] = (int)setup->rules,
        [SETTING_KEYS] = settings->split_keys,
        [SETTING_BIDDING] = setup->bids,
        [SETTING_HINT] = (int)settings->hint,
        [SETTING_WARN] = settings->warn,
        [SETTING_THEME] = (int)settings->theme,
        [SETTING_LANGUAGE] = (int)settings->language,
        [SETTING_DRAWING] = settings->ascii,
    };
    return choices[setting];
}

void settings_choose(Settings *settings, Setting setting, int choice) {
    Setup *setup = &settings->setup;
    settings->seat_given |= setting == SETTING_SEAT;

    if (setting == SETTING_GAME)
        settings->game = choice;
    else if (setting == SETTING_LEVEL)
        setup->deal.level = (Level)choice;
    else if (setting == SETTING_OPPONENT)
        setup->opponent = (Strategy)choice;
    else if (setting == SETTING_SEAT)
        setup->deal.for_seat = (Seat)choice;
    else if (setting == SETTING_RULES)
        setup->rules = (Rules)choice;
    else if (setting == SETTING_KEYS)
        settings->split_keys = choice;
    else if (setting == SETTING_BIDDING)
        setup->bids = choice;
    else if (setting == SETTING_HINT)
        settings->hint = (HintLevel)choice;
    else if (setting == SETTING_WARN)
        settings->warn = choice;
    else if (setting == SETTING_THEME)
        settings->theme = (Theme)choice;
    else if (setting == SETTING_LANGUAGE)
        settings->language = (Language)choice;
    else if (setting == SETTING_DRAWING)
        settings->ascii = choice;
}

bool settings_has_lesson(const Settings *settings, const char *name) {
    return strstr(text_format(" %s", settings->lessons).s, text_format(" %s ", name).s) != NULL;
}

static bool add_lessons(Settings *settings, const char *names, Text *error) {
    while (*(names += strspn(names, " "))) {
        const size_t size = strspn(names, "abcdefghijklmnopqrstuvwxyz-");
        const size_t used = strlen(settings->lessons);
        const Text name = text_format("%.*s", (int)size, names);
        const bool known = size > 0 && settings_has_lesson(settings, name.s);
        const bool fits = size > 0 && used + size + 2 <= LESSONS_SIZE;

        if (!known && !fits)
            return text_fail(error, _("\"%s\" does not belong here."), text_excerpt(names).s);
        if (!known)
            stpcpy(stpcpy(settings->lessons + used, name.s), " ");
        names += size;
    }
    return true;
}

Text settings_text(const Settings *settings, Setting setting) {
    if (setting == SETTING_LESSONS)
        return text_format("%.*s", max_int(0, (int)strlen(settings->lessons) - 1),
                           settings->lessons);
    if (setting == SETTING_NAMES)
        return text_format("%s,%s", settings->setup.names[0].s, settings->setup.names[1].s);
    if (setting == SETTING_DELAY)
        return text_of(NUM(settings->delay_ms));
    if (setting == SETTING_MATCH)
        return text_of(settings->setup.best_of ? NUM(settings->setup.best_of) : NO_MATCH);
    return text_of(settings_choices(setting)[settings_choice(settings, setting)]);
}

static bool read_match(const char *value, int *best_of, Text *error) {
    if (strcmp(value, NO_MATCH) != 0)
        return choice_read_number(value, 1, LONGEST_MATCH, best_of, error);
    *best_of = 0;
    return true;
}

bool settings_read(Settings *settings, Setting setting, const char *value, Text *error) {
    if (setting == SETTING_LESSONS)
        return add_lessons(settings, value, error);
    if (setting == SETTING_NAMES)
        return name_read_pair(value, settings->setup.names, error);
    if (setting == SETTING_DELAY)
        return choice_read_number(value, 0, LONGEST_DELAY_MS, &settings->delay_ms, error);
    if (setting == SETTING_MATCH)
        return read_match(value, &settings->setup.best_of, error);

    int choice = 0;
    if (!choice_read(settings_choices(setting), value, &choice, error))
        return false;
    settings_choose(settings, setting, choice);
    return true;
}

enum { VERSION = 2, NEVER = 0 };

/* The version that brought each line. Some have none: remembered, they would make `play 1 5 2` or
 * `hotseat` a surprise. */
static int version_of(Setting setting) {
    if (setting == SETTING_GAME || setting == SETTING_SEAT || setting == SETTING_RULES ||
        setting == SETTING_MATCH || setting == SETTING_BIDDING)
        return NEVER;
    return setting == SETTING_DRAWING ? 2 : 1;
}

static bool is_in_version(Setting setting, int version) {
    return version_of(setting) != NEVER && version_of(setting) <= version;
}

/* The oldest that holds all that is not at its default. */
static int version_needed(const Settings *settings) {
    const Settings defaults = settings_default();
    const Level level = settings->setup.deal.level;
    int version = level == LEVEL_EXPERT || level == LEVEL_MASTER ? 2 : 1;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (strcmp(settings_text(settings, setting).s, settings_text(&defaults, setting).s) != 0)
            version = max_int(version, version_of(setting));
    return version;
}

static bool read_line(const Fields *fields, Settings *settings, Text *error) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (is_in_version(setting, fields->version) &&
            strcmp(SETTING_KEYWORDS[setting], fields->key) == 0)
            return settings_read(settings, setting, fields->value, error);
    return text_fail(error, _("\"%s\" does not belong here."), text_excerpt(fields->key).s);
}

bool settings_file_read(char *bytes, size_t size, Settings *settings, Text *error) {
    Fields fields;
    if (!fields_begin(&fields, bytes, size, "settings", VERSION, error))
        return false;

    bool sound = true;
    for (Text fault; fields_next(&fields);) {
        if (!read_line(&fields, settings, &fault) && sound) {
            *error = fault;
            sound = fields_blame(fields.line, error);
        }
    }
    return sound;
}

static bool find(Path *path, bool create) {
    Path folder;
    return folder_find(&folder, FOLDER_SETTINGS, create) && files_path(path, folder.s, "settings");
}

/* Sets `source` as comments_source does. */
static bool load(const Path *path, Settings *settings, char **source, Text *error) {
    size_t size = 0;
    char *bytes = files_read(path->s, &size);
    if (!bytes)
        return errno == ENOENT || errno == ENOTDIR || files_fail_read(path->s, error);

    *source = comments_source(bytes, size);
    const bool sound = settings_file_read(bytes, size, settings, error);
    free(bytes);
    return sound || text_fail(error, "%s: %s", text_clean(path->s).s, error->s);
}

bool settings_file_load(Settings *settings, Text *error) {
    Path path;
    char *source = NULL;
    const bool sound = !find(&path, false) || load(&path, settings, &source, error);
    free(source);
    return sound;
}

static bool write_all(const Path *path, const Settings *settings, const char *source, Text *error) {
    const int version = version_needed(settings);
    char fresh[SETTING_COUNT * TEXT_SIZE];
    int size = snprintf(fresh, sizeof fresh, "stonegame settings %d\n", version);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (is_in_version(setting, version))
            size += snprintf(fresh + size, sizeof fresh - (size_t)size, "%s: %s\n",
                             SETTING_KEYWORDS[setting], settings_text(settings, setting).s);

    char *text = comments_restore(fresh, source);
    if (!text)
        return text_fail_memory(error);
    files_sweep(path->s);
    const bool written = files_write(path->s, text, strlen(text));
    if (!written)
        files_fail_write(path->s, error);
    free(text);
    return written;
}

/* Reads the file again, as another copy of the program may have changed the other settings. */
static bool change_one(const Path *path, Setting setting, const char *value, Text *error) {
    Settings stored = settings_default();
    char *source = NULL;
    bool done = false;
    if (load(path, &stored, &source, error))
        done = settings_read(&stored, setting, value, error) &&
               write_all(path, &stored, source, error);
    else
        text_fail(error, _("Settings are not saved until this is mended: %s"), error->s);
    free(source);
    return done;
}

bool settings_file_store(const Settings *settings, Setting setting, Text *error) {
    Path path;
    if (version_of(setting) == NEVER)
        return true;
    if (!find(&path, true))
        return folder_fail_write(FOLDER_SETTINGS, error);

    const int lock = files_lock(path.s);
    const bool done = change_one(&path, setting, settings_text(settings, setting).s, error);
    files_unlock(lock);
    return done;
}
