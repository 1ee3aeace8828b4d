#include "store/archive.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/lang.h"
#include "game/hotseat.h"

void listener_tell(Listener listener, const Text *message) {
    if (listener.hear)
        listener.hear(listener.context, message);
}

static int newest_first(const void *a, const void *b) {
    const Entry *first = a;
    const Entry *second = b;
    if (first->changed != second->changed)
        return first->changed < second->changed ? 1 : -1;
    return strcmp(second->name, first->name);
}

static bool add(Archive *archive, DIR *folder, const char *name, Order order) {
    Entry *entries =
        array_grow(archive->entries, &archive->capacity, archive->count + 1, sizeof *entries);
    if (!entries)
        return false;
    archive->entries = entries;

    Entry entry = {strdup(name), 0};
    if (!entry.name)
        return false;
    struct stat status;
    if (order == ORDER_CHANGED && fstatat(dirfd(folder), name, &status, 0) == 0)
        entry.changed = (int64_t)files_changed(&status);
    entries[archive->count++] = entry;
    return true;
}

/* Returns 0, or the errno that cut the listing short. */
static int add_all(Archive *archive, DIR *folder, Order order) {
    for (;;) {
        errno = 0;
        const struct dirent *found = readdir(folder);
        if (!found)
            return errno;

        const bool is_hidden = found->d_name[0] == '.'; /* as a save in progress is */
        if (!is_hidden && !add(archive, folder, found->d_name, order))
            return ENOMEM;
    }
}

bool archive_open(Archive *archive, Folder folder, Order order, Text *error) {
    *archive = (Archive){0};
    DIR *listing = folder_find(&archive->folder, folder, false) ? opendir(archive->folder.s) : NULL;
    if (!listing)
        return errno == ENOENT || files_fail_read(archive->folder.s, error);

    const int failure = add_all(archive, listing, order);
    closedir(listing);
    if (failure) {
        errno = failure;
        files_fail_read(archive->folder.s, error);
        archive_free(archive);
        return false;
    }

    if (archive->count > 0)
        qsort(archive->entries, (size_t)archive->count, sizeof *archive->entries, newest_first);
    return true;
}

void archive_free(Archive *archive) {
    for (int k = 0; k < archive->count; k++)
        free(archive->entries[k].name);
    free(archive->entries);
    *archive = (Archive){0};
}

bool archive_has_games(void) {
    Path path;
    struct stat status;
    return folder_find(&path, FOLDER_GAMES, false) && stat(path.s, &status) == 0;
}

bool archive_load(const Archive *archive, int index, Saved *saved, Listener listener) {
    const char *name = archive->entries[index].name;
    Path path;
    Text fault;
    if (!files_path(&path, archive->folder.s, name))
        files_fail_read(name, &fault);
    else if (saved_load(saved, path.s, &fault) == LOAD_OK)
        return true;

    listener_tell(listener, &fault);
    return false;
}

bool archive_newest(bool finished, Saved *saved, Listener listener, Text *error) {
    Archive archive;
    if (!archive_open(&archive, FOLDER_GAMES, ORDER_CHANGED, error))
        return false;

    bool found = false;
    for (int k = 0; k < archive.count && !found; k++) {
        if (!archive_load(&archive, k, saved, listener))
            continue;
        const Game *game = &saved->record.game;
        const bool has_result = match_is_over(&game->match) || game->series.earlier_count > 0;
        found = (finished ? has_result : !hotseat_is_finished(game)) && game->mode != MODE_PUZZLE;
        if (!found)
            saved_free(saved);
    }
    archive_free(&archive);

    if (found)
        return true;
    return text_fail(error, "%s",
                     finished ? _("There is no finished game.")
                              : _("There is no unfinished game."));
}
