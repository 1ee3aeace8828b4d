/* The table of settings, and the file that remembers them.
 *
 * The file is written in the oldest format version that can hold it, so that an older stonegame can
 * still read it unless a newer setting is in use. Storing a setting reads the file again and
 * changes only that setting, because another copy of the program may have changed the others. */
#include "store/settings.h"

#include "base/charset.h"
#include "store/fields.h"
#include "store/files.h"

/* The settings that are text, and the values that the menu shows in a way of their own */

static Text write_names(const Settings *settings) {
    return text_format("%s,%s", settings->setup.names[0].s, settings->setup.names[1].s);
}

static bool read_names(Settings *settings, const char *text, Text *error) {
    return game_read_names(text, settings->setup.names, error);
}

static Text write_lessons(const Settings *settings) {
    return text_format("%.*s", max_int(0, (int)strlen(settings->lessons) - 1), settings->lessons);
}

/* Adds to the finished lessons, so that two copies of the program lose none of each other's. */
static bool read_lessons(Settings *settings, const char *names, Text *error) {
    while (*(names += strspn(names, " "))) {
        const size_t size = strspn(names, "abcdefghijklmnopqrstuvwxyz-");
        const size_t used = strlen(settings->lessons);
        const Text name = text_format("%.*s", (int)size, names);
        const bool known = size > 0 && text_has_word(settings->lessons, name.s);
        const bool fits = size > 0 && used + size + 2 <= LESSONS_SIZE;

        if (!known && !fits)
            return text_fail(error, _("\"%s\" does not belong here."), text_excerpt(names).s);
        if (!known)
            stpcpy(stpcpy(settings->lessons + used, name.s), " ");
        names += size;
    }
    return true;
}

static Text show_game(int game) {
    return text_of(game ? _(rules_variant(rules_of_game(game))->title) : _(GAME_NAMES[game]));
}

static Text show_match(int best_of) {
    return best_of ? text_format(_("best of %d"), best_of) : text_of(_("one row"));
}

static Text show_pace(int delay_ms) {
    return text_format(_("%.1f s"), delay_ms / 1000.0);
}

/* A language goes by its own name, so that it can be found from any other. */
static Text show_language(int language) {
    if (language == LANGUAGE_CHINESE)
        return text_of(charset_is_utf8() ? "中文" : "zh");
    return text_of(language == LANGUAGE_ENGLISH ? "English" : _("auto"));
}

/* The table */

#define FIELD(name) .offset = offsetof(Settings, name), .size = sizeof(((Settings *)0)->name)
#define WORDS(...)                                                                                 \
    .words = (const char *const[]) {                                                               \
        __VA_ARGS__, NULL                                                                          \
    }
#define MATCH_LENGTHS .steps = {0, 3, 5, 7, 9}, .highest = LONGEST_MATCH, .zero = "off"
#define OFF_OR_ON WORDS(N_("off"), N_("on"))

/* The game, the seat, the rules, the match and bidding are not remembered: they would make a later
 * `play 1 5 2` or `hotseat` a surprise. */
// clang-format off
const Setting SETTINGS[] = {
    {"game", N_("Game"), FIELD(game), .card = CARD_GAME, .words = GAME_NAMES, .show = show_game},

    {"level", N_("Level"), .since = 1, FIELD(setup.deal.level), .card = CARD_NONE,
     .words = LEVEL_NAMES,
     .meanings = {
         [LEVEL_EASY] = N_("Six piles. Greed fails, but looking one move ahead wins."),
         [LEVEL_MEDIUM] = N_("Ten piles. One move ahead is not enough."),
         [LEVEL_HARD] = N_("Twelve piles, and no fixed habit wins."),
         [LEVEL_EXPERT] = N_("Thirteen piles, and no rule of thumb wins."),
         [LEVEL_MASTER] = N_("Fifteen piles, some negative, and no rule of thumb wins."),
         [LEVEL_RANDOM] = N_("Ten piles, with no promise that you can win.")}},

    {"opponent", N_("Opponent"), .since = 1, FIELD(setup.opponent), .card = CARD_GAME,
     .words = STRATEGY_NAMES,
     .meanings = {
         [STRATEGY_PERFECT] = N_("Never makes a mistake."),
         [STRATEGY_GREEDY] = N_("Always takes the larger end."),
         [STRATEGY_LOOKAHEAD] = N_("Thinks one move ahead."),
         [STRATEGY_PARITY] = N_("Goes for the odd or the even piles, whichever hold more."),
         [STRATEGY_RANDOM] = N_("Tosses a coin.")}},

    {"seat", N_("Seat"), FIELD(seat), .card = CARD_GAME, .initial = SEAT_BY_LEVEL,
     WORDS([SEAT_FIRST] = N_("first"), [SEAT_SECOND] = N_("second"), [SEAT_NEITHER] = N_("choose"),
           [SEAT_BY_LEVEL] = N_("auto")),
     .meanings = {
         [SEAT_FIRST] = N_("You move first."),
         [SEAT_SECOND] = N_("The computer moves first."),
         [SEAT_NEITHER] = N_("See the row, then pick the seat that wins."),
         [SEAT_BY_LEVEL] = N_("The level decides who moves first.")}},

    {"rules", N_("Rules"), FIELD(setup.rules), .card = CARD_GAME, .words = RULES_NAMES,
     .meanings = {
         [RULES_STANDARD] = N_("Any whole numbers. A tie is a draw."),
         [RULES_877] = N_("LeetCode 877: an even count of positive piles, with an odd total."),
         [RULES_486] = N_("LeetCode 486: no negative pile, and the first player wins a tie.")}},

    {"names", N_("Names"), .since = 1, .card = CARD_NONE, .read = read_names, .write = write_names},
    {"match", N_("Match"), FIELD(setup.best_of), .card = CARD_NONE, MATCH_LENGTHS},
    {"bidding", N_("Bidding"), FIELD(setup.bids), .card = CARD_NONE, OFF_OR_ON},

    {"two-game", N_("Game"), .since = 3, FIELD(two.game), .card = CARD_TWO_PLAYERS,
     .is_menu_only = true, .words = GAME_NAMES, .show = show_game},

    {"two-match", N_("Match"), .since = 3, FIELD(two.best_of), .card = CARD_TWO_PLAYERS,
     .is_menu_only = true, MATCH_LENGTHS, .show = show_match,
     .about = N_("Play one row, or the best of several, taking turns to begin.")},

    {"two-bidding", N_("Bidding"), .since = 3, FIELD(two.bids), .card = CARD_TWO_PLAYERS,
     .is_menu_only = true, OFF_OR_ON,
     .about = N_("To make a row fair, one of you names a price for moving first, and the other picks who pays it.")},

    {"keys", N_("Keys"), .since = 1, FIELD(split_keys), .card = CARD_TWO_PLAYERS,
     WORDS(N_("shared"), N_("separate")),
     .meanings = {N_("Both players use the same keys."),
                  N_("One player has a and d, and the other ← and →.")}},

    {"hints", N_("Hints"), .since = 1, FIELD(hint), .initial = HINT_AUTO,
     WORDS([HINT_OFF] = N_("off"), [HINT_MARGIN] = N_("margin"), [HINT_ENDS] = N_("ends"),
           [HINT_WHY] = N_("why"), [HINT_AUTO] = N_("auto")),
     .meanings = {
         [HINT_OFF] = N_("Games start with no hints."),
         [HINT_MARGIN] = N_("Show who is ahead with best play."),
         [HINT_ENDS] = N_("Show the value of each move too."),
         [HINT_WHY] = N_("Show the reason for each value too."),
         [HINT_AUTO] = N_("Show the margin on easy rows, and nothing on others.")}},

    {"warnings", N_("Warnings"), .since = 1, FIELD(warn), OFF_OR_ON,
     .meanings = {N_("Moves are played without question."),
                  N_("Ask before a move that throws away a win.")}},

    {"pace", N_("Pace"), .since = 1, FIELD(delay_ms), .initial = 700,
     .steps = {0, 300, 700, 1200, 2000}, .highest = 60000, .show = show_pace,
     .about = N_("How long the computer pauses before it moves.")},

    {"theme", N_("Theme"), .since = 1, FIELD(theme),
     WORDS([THEME_DEFAULT] = N_("default"), [THEME_CONTRAST] = N_("contrast"),
           [THEME_COLOURBLIND] = N_("colorblind")),
     .meanings = {
         [THEME_DEFAULT] = N_("Colours for dark and light backgrounds."),
         [THEME_CONTRAST] = N_("Bold, with nothing faint: for projectors."),
         [THEME_COLOURBLIND] = N_("Blue against orange, never red against green.")}},

    {"language", N_("Language"), .since = 1, FIELD(language), .initial = LANGUAGE_AUTO,
     .words = LANGUAGE_NAMES, .show = show_language,
     .meanings = {
         [LANGUAGE_ENGLISH] = N_("English."),
         [LANGUAGE_CHINESE] = N_("Simplified Chinese, model-translated."),
         [LANGUAGE_AUTO] = N_("English or Chinese, as the locale says.")}},

    {"drawing", N_("Drawing"), .since = 2, FIELD(ascii), WORDS(N_("unicode"), N_("ascii")),
     .meanings = {N_("Blocks, lines and arrows, where the terminal has them."),
                  N_("ASCII only: for terminals that draw symbols badly or too wide.")}},

    {"lessons", .since = 1, .read = read_lessons, .write = write_lessons},
    {0},
};
// clang-format on

static const Setting *find_setting(const char *key) {
    for (const Setting *setting = SETTINGS; setting->key; setting++)
        if (strcmp(setting->key, key) == 0)
            return setting;
    return NULL;
}

const Setting *setting_named(const char *key) {
    const Setting *setting = find_setting(key);
    assert(setting);
    return setting;
}

static bool is(const Setting *setting, const char *key) {
    return strcmp(setting->key, key) == 0;
}

/* Values */

/* The value of a choice or a number. */
static int get(const Settings *settings, const Setting *setting) {
    const void *field = (const char *)settings + setting->offset;
    return setting->size == sizeof(bool) ? *(const bool *)field : *(const int *)field;
}

static void put(Settings *settings, const Setting *setting, int value) {
    void *field = (char *)settings + setting->offset;
    if (setting->size == sizeof(bool))
        *(bool *)field = value;
    else
        *(int *)field = value;
}

Settings settings_default(void) {
    Settings settings = {0};
    for (const Setting *setting = SETTINGS; setting->key; setting++)
        if (setting->size)
            put(&settings, setting, setting->initial);
    return settings;
}

void settings_step(Settings *settings, const Setting *setting, int direction) {
    const int value = get(settings, setting);
    int count = 1;
    if (setting->words) {
        while (setting->words[count])
            count++;
        put(settings, setting, (value + direction + count) % count);
        return;
    }

    while (count < MOST_SETTING_VALUES && setting->steps[count])
        count++;
    int at = 0; /* an option or the file may have given a number between two steps */
    while (at < count - 1 && setting->steps[at] < value)
        at++;
    put(settings, setting, setting->steps[(at + direction + count) % count]);
}

Text settings_text(const Settings *settings, const Setting *setting) {
    if (setting->write)
        return setting->write(settings);

    const int value = get(settings, setting);
    if (setting->words)
        return text_of(setting->words[value]);
    return text_of(value == 0 && setting->zero ? setting->zero : NUM(value));
}

bool settings_read(Settings *settings, const Setting *setting, const char *text, Text *error) {
    if (setting->read)
        return setting->read(settings, text, error);

    int value = 0;
    const bool is_zero = setting->zero && strcmp(text, setting->zero) == 0;
    const int lowest = setting->zero ? 1 : 0;
    const bool is_read =
        setting->words
            ? choice_read(setting->words, text, &value, error)
            : is_zero || choice_read_number(text, lowest, setting->highest, &value, error);
    if (is_read)
        put(settings, setting, value);
    return is_read;
}

Text settings_show(const Settings *settings, const Setting *setting) {
    return setting->show ? setting->show(get(settings, setting))
                         : text_of(_(settings_text(settings, setting).s));
}

/* What a choice means in the sibling games, where that differs; otherwise NULL. */
static const char *sibling_meaning(const Setting *setting, int value) {
    static const char *const levels[MOST_SETTING_VALUES] = {
        [LEVEL_EASY] = N_("Eight piles. Greed fails, but looking one move ahead wins."),
        [LEVEL_MEDIUM] = N_("Twelve piles. One move ahead is not enough."),
        [LEVEL_HARD] = N_("Sixteen piles, and no fixed habit wins.")};
    if (is(setting, "opponent") && value == STRATEGY_GREEDY)
        return N_("Always takes the most points now.");
    return is(setting, "level") ? levels[value] : NULL;
}

Text settings_explain(const Settings *settings, const Setting *setting) {
    Text conflict;
    if (setting->about)
        return text_of(_(setting->about));
    if (setting->words == GAME_NAMES)
        return text_of(_(rules_variant(rules_of_game(get(settings, setting)))->rules));
    if (!settings_suit_game(settings, setting, &conflict))
        return conflict;

    const int value = get(settings, setting);
    const char *own = settings->game > 0 ? sibling_meaning(setting, value) : NULL;
    return text_of(_(own ? own : setting->meanings[value]));
}

/* What the chosen game allows */

Setup settings_setup(const Settings *settings) {
    Setup setup = settings->setup;
    if (settings->game > 0) {
        setup.rules = rules_of_game(settings->game);
        if (!variant_has_levels(rules_variant(setup.rules)))
            setup.deal.level = LEVEL_RANDOM;
        if (level_is_expert_or_master(setup.deal.level))
            setup.deal.level = LEVEL_HARD;
        if (setup.opponent == STRATEGY_PARITY)
            setup.opponent = STRATEGY_LOOKAHEAD;
    }

    if (settings->seat != SEAT_BY_LEVEL)
        setup.deal.for_seat = (Seat)settings->seat;
    else if (setup.deal.level == LEVEL_MASTER)
        setup.deal.for_seat = SEAT_NEITHER;
    return setup;
}

bool settings_suit_game(const Settings *settings, const Setting *setting, Text *error) {
    const Setup *setup = &settings->setup;
    const Rules rules = rules_of_game(settings->game);
    if (is(setting, "level"))
        return dealer_has_level(setup->deal.level, rules, error);
    if (is(setting, "opponent"))
        return strategy_suits(setup->opponent, rules, error);
    if (is(setting, "rules") && setup->rules != RULES_STANDARD)
        return rules_need_classic(rules, _("the rules of 877 and 486"), error);
    return true;
}

/* The file */

static const char FILE_NAME[] = "settings";

static bool is_in_version(const Setting *setting, int version) {
    return setting->since > 0 && setting->since <= version;
}

static int newest_version(void) {
    int version = 1;
    for (const Setting *setting = SETTINGS; setting->key; setting++)
        version = max_int(version, setting->since);
    return version;
}

/* The oldest version that holds everything that is not at its default. */
static int version_needed(const Settings *settings) {
    const Settings defaults = settings_default();
    int version = level_is_expert_or_master(settings->setup.deal.level) ? 2 : 1;
    for (const Setting *setting = SETTINGS; setting->key; setting++)
        if (strcmp(settings_text(settings, setting).s, settings_text(&defaults, setting).s) != 0)
            version = max_int(version, setting->since);
    return version;
}

static bool read_line(const Fields *fields, Settings *settings, Text *error) {
    const Setting *setting = find_setting(fields->key);
    if (setting && is_in_version(setting, fields->version))
        return settings_read(settings, setting, fields->value, error);
    return text_fail(error, _("\"%s\" does not belong here."), text_excerpt(fields->key).s);
}

bool settings_file_read(char *bytes, size_t size, Settings *settings, Text *error) {
    Fields fields;
    if (!fields_begin(&fields, bytes, size, "settings", newest_version(), error))
        return false;

    bool valid = true;
    for (Text fault; fields_next(&fields);)
        if (!read_line(&fields, settings, &fault) && valid)
            valid = fields_fail(error, fields.line, fault);
    return valid;
}

/* Sets `commented`, if given, to the file's text if it has comments, for the caller to free. */
static bool load(const Path *path, Settings *settings, char **commented, Text *error) {
    size_t size = 0;
    char *bytes = files_read(path->s, &size);
    if (!bytes)
        return errno == ENOENT || errno == ENOTDIR || files_fail_read(path->s, error);

    if (commented)
        *commented = fields_copy_if_commented(bytes, size);
    const bool valid = settings_file_read(bytes, size, settings, error);
    free(bytes);
    return valid || text_fail(error, "%s: %s", text_clean(path->s).s, error->s);
}

bool settings_file_load(Settings *settings, Text *error) {
    Path folder;
    Path path;
    const bool has_place =
        folder_find(&folder, FOLDER_SETTINGS, false) && files_path(&path, folder.s, FILE_NAME);
    return !has_place || load(&path, settings, NULL, error);
}

static bool save(const Path *path, const Settings *settings, const char *commented, Text *error) {
    const int version = version_needed(settings);
    StringStream lines;
    FILE *stream = string_open(&lines);
    fprintf(stream, "stonegame settings %d\n", version);
    for (const Setting *setting = SETTINGS; setting->key; setting++)
        if (is_in_version(setting, version))
            fprintf(stream, "%s: %s\n", setting->key, settings_text(settings, setting).s);
    char *text = fields_restore_comments(string_close(&lines), commented);

    files_remove_stale(path->s);
    const bool written = files_write(path->s, text, error);
    free(text);
    return written;
}

bool settings_file_store(const Settings *settings, const Setting *setting, Text *error) {
    Path path;
    if (!setting->since)
        return true;
    if (!folder_prepare(&path, FOLDER_SETTINGS, FILE_NAME, error))
        return false;

    const int lock = files_lock(path.s);
    Settings stored = settings_default();
    char *commented = NULL;
    bool done = false;
    if (load(&path, &stored, &commented, error))
        done = settings_read(&stored, setting, settings_text(settings, setting).s, error) &&
               save(&path, &stored, commented, error);
    else
        text_fail(error, _("Settings are not saved until this is mended: %s"), error->s);

    free(commented);
    files_unlock(lock);
    return done;
}
