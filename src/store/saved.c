#include "store/saved.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/date.h"
#include "base/lang.h"
#include "store/record.h"

/* FNV-1a; 0 stands for no file. */
static uint64_t hash_of(const char *bytes, size_t size) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t k = 0; bytes && k < size; k++)
        hash = (hash ^ (unsigned char)bytes[k]) * UINT64_C(0x100000001b3);
    return bytes ? hash : 0;
}

static uint64_t hash_of_game(const Game *game) {
    size_t size = 0;
    char *bytes = record_write(game, &size);
    const uint64_t hash = hash_of(bytes, size);
    free(bytes);
    return hash;
}

LoadStatus saved_load(Saved *saved, const char *path, Text *error) {
    size_t size = 0;
    char *bytes = files_path(&saved->path, path, NULL) ? files_read(path, &size) : NULL;
    if (!bytes) {
        files_fail_read(path, error);
        return LOAD_UNREADABLE;
    }
    saved->on_disk = hash_of(bytes, size);
    saved->given = false;
    saved->remark.s[0] = '\0';
    const bool valid = record_read(bytes, size, &saved->game, error);
    free(bytes);
    /* So that only looking at a record never rewrites it. */
    saved->written = valid ? hash_of_game(&saved->game) : 0;
    if (!valid)
        text_fail(error, "%s: %s", text_clean(path).s, error->s);
    return valid ? LOAD_OK : LOAD_DAMAGED;
}

/* A game that nobody has touched is not worth a file. */
static bool has_begun(const Game *game) {
    const bool picked = game->setup.mode == MODE_PUZZLE && game->puzzle.kind == PUZZLE_SEAT &&
                        !game_awaits_seat(game);
    return game->match.moves[0] || game->first_leg || picked;
}

/* Moves the game that a named file holds to the archive, before another takes its place. */
static bool rescue(Saved *old, Text *error) {
    old->path.s[0] = '\0';
    old->on_disk = old->written = 0;
    return saved_save(old, error);
}

bool saved_keep_in(Saved *saved, const char *path, Text *error) {
    Saved old = {0};
    uint64_t on_disk = 0;
    if (!path[0] || access(path, F_OK) == 0) {
        if (saved_load(&old, path, error) != LOAD_OK) {
            text_sentence(error, "%s", _("Only a record is ever overwritten: name another file."));
            return false;
        }
        on_disk = old.on_disk;
        const bool replaces = on_disk != saved->on_disk && has_begun(&old.game);
        Text ignored;
        if (replaces && rescue(&old, &ignored))
            saved->remark =
                text_of(_("The game that was in that file is now among the past games."));
        game_free(&old.game);
    }
    saved->given = true;
    saved->on_disk = on_disk;
    saved->written = 0;
    return files_path(&saved->path, path, NULL) || files_fail_read(path, error);
}

/* Names sort by when the game began, and no two copies of the program pick the same. */
static bool pick_name(Saved *saved) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Text name = text_format("%s-%09ld-%ld.txt", date_moment_text(now.tv_sec).s, now.tv_nsec,
                            (long)getpid());
    for (char *colon = name.s; (colon = strchr(colon, ':'));)
        *colon = '-';
    Path folder;
    saved->on_disk = 0;
    saved->given = false;
    saved->path.s[0] = '\0';
    return files_folder(&folder,
                        saved->game.setup.mode == MODE_PUZZLE ? FOLDER_PUZZLES : FOLDER_GAMES,
                        true) &&
           files_path(&saved->path, folder.s, name.s);
}

static bool changed_by_another(const Saved *saved) {
    size_t size = 0;
    char *bytes = files_read(saved->path.s, &size);
    const bool changed =
        bytes ? hash_of(bytes, size) != saved->on_disk : access(saved->path.s, F_OK) == 0;
    free(bytes);
    return changed;
}

static bool write_out(Saved *saved, const char *bytes, size_t size) {
    if (!saved->path.s[0] && !pick_name(saved))
        return false;
    const int lock = files_lock(saved->path.s);
    const bool moves = changed_by_another(saved);
    const bool written = (!moves || pick_name(saved)) && files_write(saved->path.s, bytes, size);
    files_unlock(lock);
    if (written && moves)
        saved->remark = text_of(_("Its file was changed from elsewhere, so this game is now kept "
                                  "separately, among the past games."));
    return written;
}

bool saved_save(Saved *saved, Text *error) {
    if (!saved->path.s[0] && !has_begun(&saved->game))
        return true;
    if (!saved->game.started && !saved->written)
        saved->game.started = time(NULL);
    size_t size = 0;
    char *bytes = record_write(&saved->game, &size);
    if (!bytes)
        return text_fail_memory(error);
    const uint64_t hash = hash_of(bytes, size);
    const bool unchanged = hash == saved->written || hash == saved->on_disk;
    const bool kept = unchanged || write_out(saved, bytes, size);
    if (kept && !unchanged)
        saved->on_disk = hash;
    if (kept)
        saved->written = hash;
    else
        files_fail_write(saved->path.s, error);
    free(bytes);
    return kept;
}

void saved_detach(Saved *saved) {
    if (saved->given)
        saved->remark = text_of(
            _("The file that you named keeps the last game. This one goes among the past games."));
    saved->path.s[0] = '\0';
    saved->given = false;
    saved->on_disk = saved->written = 0;
    saved->game.started = 0;
}

static bool deal_again(Game *game, bool next_level, Text *error) {
    Setup setup = game->setup;
    setup.deal.seed++;
    setup.deal.level += next_level;
    Game dealt;
    if (!game_init(&dealt, &setup, NULL, error))
        return false;
    game_free(game);
    *game = dealt;
    return true;
}

bool saved_start_sequel(Saved *saved, Sequel sequel, Text *error) {
    Game *game = &saved->game;
    const bool untouched = !has_begun(game);
    if (sequel == SEQUEL_RETURN_LEG && !game_start_return_leg(game))
        return text_fail_memory(error);
    if (sequel == SEQUEL_REMATCH || sequel == SEQUEL_SWAP)
        game_restart(game, (sequel == SEQUEL_SWAP) != (game->first_leg != NULL)
                               ? seat_other(game->seat)
                               : game->seat);
    if (sequel >= SEQUEL_NEXT_LEVEL && !deal_again(game, sequel == SEQUEL_NEXT_LEVEL, error))
        return false;
    /* A named file can hold both legs. */
    if (!saved->given || !(untouched || sequel == SEQUEL_RETURN_LEG))
        saved_detach(saved);
    return true;
}

void saved_retry(Saved *saved, int made) {
    game_retry(&saved->game, made);
    saved_detach(saved);
}

void saved_undo(Saved *saved) {
    if (match_is_over(&saved->game.match) && !saved->given)
        saved_detach(saved);
    game_undo(&saved->game);
}
