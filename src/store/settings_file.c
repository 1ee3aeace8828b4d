#include "store/settings_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "store/comments.h"
#include "store/fields.h"
#include "store/folders.h"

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
