#include "store/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"
#include "store/fields.h"
#include "store/files.h"

enum { VERSION = 1 };

/* Not the seat or the rules: remembered, they would make `play 1 5 2` a surprise. */
static const char *const KEYS[SETTING_COUNT] = {
    [SETTING_LEVEL] = "level",       [SETTING_OPPONENT] = "opponent", [SETTING_KEYS] = "keys",
    [SETTING_HINT] = "hints",        [SETTING_WARN] = "warnings",     [SETTING_DELAY] = "pace",
    [SETTING_NAMES] = "names",       [SETTING_LESSONS] = "lessons",   [SETTING_THEME] = "theme",
    [SETTING_LANGUAGE] = "language",
};

static bool read_line(const Fields *fields, Settings *settings, Text *error) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (KEYS[setting] && strcmp(KEYS[setting], fields->key) == 0)
            return settings_read(settings, setting, fields->value, error);
    return text_fail(error, _("\"%s\" does not belong here."), text_excerpt(fields->key).s);
}

bool memory_read(char *bytes, size_t size, Settings *settings, Text *error) {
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
    return files_folder(&folder, FOLDER_SETTINGS, create) && files_path(path, folder.s, "settings");
}

bool memory_load(Settings *settings, Text *error) {
    Path path;
    size_t size = 0;
    if (!find(&path, false))
        return true;
    char *bytes = files_read(path.s, &size);
    if (!bytes)
        return errno == ENOENT || errno == ENOTDIR || files_fail_read(path.s, error);
    const bool sound = memory_read(bytes, size, settings, error);
    free(bytes);
    return sound || text_fail(error, "%s: %s", text_clean(path.s).s, error->s);
}

static bool write_all(const char *path, const Settings *settings) {
    char bytes[SETTING_COUNT * TEXT_SIZE];
    int size = snprintf(bytes, sizeof bytes, "stonegame settings %d\n", VERSION);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (KEYS[setting])
            size += snprintf(bytes + size, sizeof bytes - (size_t)size, "%s: %s\n", KEYS[setting],
                             settings_text(settings, setting).s);
    return files_write(path, bytes, (size_t)size);
}

bool memory_store(const Settings *settings, Setting setting, Text *error) {
    Path path;
    if (!KEYS[setting])
        return true;
    if (!find(&path, true))
        return files_fail_write("", error);
    /* Read again, as another copy of the program may have changed the others. */
    const int lock = files_lock(path.s);
    Settings stored = settings_default();
    const bool sound = memory_load(&stored, error);
    if (!sound)
        text_fail(error, _("Settings are not saved until this is mended: %s"), error->s);
    const bool done = sound &&
                      settings_read(&stored, setting, settings_text(settings, setting).s, error) &&
                      (write_all(path.s, &stored) || files_fail_write(path.s, error));
    files_unlock(lock);
    return done;
}
