/* Saving a game to its files.
 *
 * Several copies of the program may have one game open. Each remembers a hash of the file as it
 * last saw it, and compares before it writes. If another copy has written the file since, this one
 * leaves it alone and goes on in a new file, as practice, so that the game counts only once. */
#include "store/saved.h"

#include <time.h>
#include <unistd.h>

#include "base/date.h"
#include "store/fields.h"

uint64_t saved_hash_record(const Record *record) {
    char *text = record_write(record);
    const uint64_t hash = rng_hash(0, text, strlen(text));
    free(text);
    return hash;
}

FileStatus saved_load(Saved *saved, const char *path, Text *error) {
    *saved = (Saved){0};
    size_t size = 0;
    char *bytes = files_path(&saved->archived.path, path, NULL) ? files_read(path, &size) : NULL;
    if (!bytes) {
        files_fail_read(path, error);
        return FILE_FAILED;
    }

    saved->archived.seen = rng_hash(0, bytes, size);
    const bool valid = record_read(bytes, size, &saved->record, error);
    free(bytes);
    if (!valid)
        text_fail(error, "%s: %s", text_clean(path).s, error->s);
    return valid ? FILE_OK : FILE_REFUSED;
}

bool saved_solve(Saved *saved, Text *error) {
    if (round_solve(&saved->record.game.round, error))
        return true;
    saved_free(saved);
    return false;
}

void saved_mark_loaded(Saved *saved) {
    saved->loaded = saved_hash_record(&saved->record);
}

Folder saved_folder(const Saved *saved) {
    return saved->record.game.mode == MODE_PUZZLE ? FOLDER_PUZZLES : FOLDER_GAMES;
}

void saved_free(Saved *saved) {
    record_free(&saved->record);
    free(saved->archived_commented);
    saved->archived_commented = NULL;
}

static bool has_path(const RecordFile *file) {
    return file->path.s[0] != '\0';
}

/* A file that has gone is not changed: nothing in it can be lost. */
static bool changed_by_another(const RecordFile *file) {
    size_t size = 0;
    char *bytes = files_read(file->path.s, &size);
    const bool changed =
        bytes ? rng_hash(0, bytes, size) != file->seen : access(file->path.s, F_OK) == 0;
    free(bytes);
    return changed;
}

bool saved_is_current(const Saved *saved) {
    return !has_path(&saved->archived) || !changed_by_another(&saved->archived);
}

/* Once it has changed it stays so, even if an undo brings it back to what was read. */
static bool is_as_loaded(Saved *saved) {
    if (saved->loaded && saved->loaded != saved_hash_record(&saved->record))
        saved->loaded = 0;
    return saved->loaded != 0;
}

/* Names sort by when the game began, and no two copies of the program pick the same. */
static bool pick_name(Saved *saved, Text *error) {
    Game *game = &saved->record.game;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (!game->started)
        game->started = now.tv_sec;

    Text name = text_format("%s-%09ld-%ld.txt", date_moment_text(game->started).s, now.tv_nsec,
                            (long)getpid());
    for (char *colon = name.s; (colon = strchr(colon, ':'));)
        *colon = '-';

    saved->archived = (RecordFile){0};
    return folder_prepare(&saved->archived.path, saved_folder(saved), name.s, error);
}

/* For the caller to free. */
static char *text_for(const Saved *saved, const RecordFile *file) {
    char *text = record_write(&saved->record);
    return file == &saved->archived ? fields_restore_comments(text, saved->archived_commented)
                                    : text;
}

bool saved_is_archived(const Saved *saved) {
    char *text = text_for(saved, &saved->archived);
    const bool same = rng_hash(0, text, strlen(text)) == saved->archived.seen;
    free(text);
    return same;
}

/* Only the archive's file can be without a name yet. */
static SaveStatus write_file(Saved *saved, RecordFile *file, Text *error) {
    if (!has_path(file) && !pick_name(saved, error))
        return SAVE_FAILED;
    if (!file->stale_removed)
        files_remove_stale(file->path.s);
    file->stale_removed = true;

    char *text = text_for(saved, file);
    const uint64_t hash = rng_hash(0, text, strlen(text));
    SaveStatus status = SAVE_DONE;
    if (hash != file->seen) {
        const int lock = files_lock(file->path.s);
        if (changed_by_another(file))
            status = SAVE_OVERTAKEN;
        else if (files_write(file->path.s, text, error))
            file->seen = hash;
        else
            status = SAVE_FAILED;
        files_unlock(lock);
    }
    free(text);
    return status;
}

SaveStatus saved_save_archived(Saved *saved, Text *error) {
    Game *game = &saved->record.game;

    /* Help must be remembered even before a move, or the row could be played again for a star. */
    const bool has_lost_star =
        game->mode == MODE_PLAY && game->dealt && game->standing == STANDING_ASSISTED;
    const bool worth_a_file =
        has_path(&saved->archived) || game_has_begun(game) || saved->must_keep || has_lost_star;
    if (!worth_a_file || is_as_loaded(saved))
        return SAVE_NEEDLESS;

    const SaveStatus status = write_file(saved, &saved->archived, error);
    if (status != SAVE_OVERTAKEN)
        return status;

    /* The game that went on in the old file is the one that counts. */
    game_mark_standing(game, STANDING_PRACTICE);
    saved->archived = saved->named = (RecordFile){0};
    return write_file(saved, &saved->archived, error) == SAVE_DONE ? SAVE_OVERTAKEN : SAVE_FAILED;
}

SaveStatus saved_save_named(Saved *saved, Text *error) {
    RecordFile *file = &saved->named;
    if (!has_path(file) || (is_as_loaded(saved) && !file->holds_another))
        return SAVE_NEEDLESS;

    Game *game = &saved->record.game;
    if (!game->started && !saved->loaded)
        game->started = time(NULL);
    const SaveStatus status = write_file(saved, file, error);
    if (status == SAVE_DONE)
        file->holds_another = false;
    if (status == SAVE_OVERTAKEN)
        *file = (RecordFile){0};
    return status;
}

void saved_detach(Saved *saved) {
    saved->archived = (RecordFile){0};
    free(saved->archived_commented);
    saved->archived_commented = NULL;
    saved->loaded = 0;
    saved->must_keep = false;
    saved->record.game.started = 0;
}
