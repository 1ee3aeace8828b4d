#include "store/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/lang.h"

/* Where each is: under a variable if that is set, or else under the home. */
static const struct {
    const char *variable, *under_home, *name;
} PLACES[] = {
    [FOLDER_GAMES] = {"XDG_DATA_HOME", ".local/share", "stonegame/games"},
    [FOLDER_PUZZLES] = {"XDG_DATA_HOME", ".local/share", "stonegame/puzzles"},
    [FOLDER_SETTINGS] = {"XDG_CONFIG_HOME", ".config", "stonegame"},
};

/* Makes each folder of `path` whose name ends after `from` bytes. */
static bool make_folders(Path path, size_t from) {
    for (char *end = path.s + from; *end;) {
        end += 1 + strcspn(end + 1, "/");
        const char kept = *end;
        *end = '\0';
        if (mkdir(path.s, S_IRWXU) == 0)
            files_sync_folder(path.s);
        else if (errno != EEXIST)
            return false;
        *end = kept;
    }
    return true;
}

bool folder_find(Path *path, Folder folder, bool create) {
    const char *given = getenv(PLACES[folder].variable);
    if (given && given[0] == '/')
        return files_path(path, given, PLACES[folder].name) && (!create || make_folders(*path, 0));

    const char *home = getenv("HOME");
    if (!home || !home[0]) {
        errno = ENOENT;
        return false;
    }
    Path base;
    return files_path(&base, home, PLACES[folder].under_home) &&
           files_path(path, base.s, PLACES[folder].name) &&
           (!create || make_folders(*path, strlen(home)));
}

bool folder_holds(Folder folder, const char *path) {
    Path target;
    Path wanted;
    return files_resolve(&target, path) && folder_find(&wanted, folder, false) &&
           files_are_same(files_parent(target.s).s, wanted.s);
}

bool folder_fail_write(Folder folder, Text *error) {
    const int failure = errno;
    Path path;
    const bool has_place = folder_find(&path, folder, false);
    errno = failure;
    return files_fail_write(has_place ? path.s : _("the home folder"), error);
}
