#include "store/archive.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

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
        entry.changed = (int64_t)((uint64_t)status.st_mtim.tv_sec * 1000000000U +
                                  (uint64_t)status.st_mtim.tv_nsec);
    entries[archive->count++] = entry;
    return true;
}

void archive_open(Archive *archive, Folder folder, Order order) {
    *archive = (Archive){0};
    DIR *listing =
        files_folder(&archive->folder, folder, false) ? opendir(archive->folder.s) : NULL;
    if (!listing)
        return;
    /* A hidden file is a save that was cut short. */
    for (const struct dirent *found = NULL; (found = readdir(listing));)
        if (found->d_name[0] != '.' && !add(archive, listing, found->d_name, order))
            break;
    closedir(listing);
    if (archive->count > 0)
        qsort(archive->entries, (size_t)archive->count, sizeof *archive->entries, newest_first);
}

void archive_free(Archive *archive) {
    for (int k = 0; k < archive->count; k++)
        free(archive->entries[k].name);
    free(archive->entries);
    *archive = (Archive){0};
}

bool archive_load(const Archive *archive, int index, Saved *saved, Listener listener) {
    const char *name = archive->entries[index].name;
    Path path;
    Text fault;
    if (!files_path(&path, archive->folder.s, name))
        files_fail_read(name, &fault);
    else if (saved_load(saved, path.s, &fault) == LOAD_OK)
        return true;
    listener.hear(listener.context, &fault);
    return false;
}

bool archive_newest(bool finished, Saved *saved, Listener listener) {
    Archive archive;
    archive_open(&archive, FOLDER_GAMES, ORDER_CHANGED);
    bool found = false;
    for (int k = 0; k < archive.count && !found; k++) {
        if (!archive_load(&archive, k, saved, listener))
            continue;
        found =
            match_is_over(&saved->game.match) == finished && saved->game.setup.mode != MODE_PUZZLE;
        if (!found)
            game_free(&saved->game);
    }
    archive_free(&archive);
    return found;
}
