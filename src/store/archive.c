#include "store/archive.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/lang.h"
#include "base/memory.h"
#include "base/util.h"
#include "game/hotseat.h"

void listener_tell(Listener listener, const Text *message) {
    if (listener.notify)
        listener.notify(listener.context, message);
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
        const bool has_result = round_is_over(&game->round) || game->match.earlier_count > 0;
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

/* How a game in the archive stands to one in a named file; the closest comes last. */
typedef enum { KIN_NONE, KIN_DIVERGED, KIN_LATER, KIN_EARLIER, KIN_SAME } Kinship;

static bool same_row(const Row *row, const Row *other) {
    return row->count == other->count &&
           memcmp(row->piles, other->piles, (size_t)row->count * sizeof *row->piles) == 0;
}

/* How far the choices before the first move have got. */
static int stage_of(const Game *game) {
    return !hotseat_awaits_price(game) + !game_awaits_seat(game);
}

/* Whether `later` is further on in the same match, by way of the row that `game` is at. */
static bool leads_to(const Game *game, const Game *later) {
    const Round *round = &game->round;
    const Round *played = &later->match.earlier[game->match.earlier_count].round;
    return same_row(&round->row, &played->row) && round->made <= played->made &&
           line_agrees(round->moves, played->moves, round->made);
}

static Kinship kinship_of_rows(const Game *kept, const Game *game) {
    if (stage_of(kept) != stage_of(game))
        return stage_of(kept) < stage_of(game) ? KIN_EARLIER : KIN_LATER;

    const int ahead = kept->round.made - game->round.made;
    const int shared = min_int(kept->round.made, game->round.made);
    if (kept->seat != game->seat || kept->round.price != game->round.price ||
        !line_agrees(kept->round.moves, game->round.moves, shared))
        return KIN_DIVERGED;
    if (ahead == 0)
        return KIN_SAME;
    return ahead > 0 ? KIN_LATER : KIN_EARLIER;
}

static Kinship kinship_of(const Game *kept, const Game *game) {
    /* Each row of a match has the next seed. */
    const int rows_ahead = kept->match.earlier_count - game->match.earlier_count;
    const bool same_start = kept->started == game->started && kept->mode == game->mode &&
                            kept->seed == game->seed + (uint64_t)rows_ahead &&
                            kept->match.best_of == game->match.best_of &&
                            !kept->first_leg == !game->first_leg;
    if (!same_start)
        return KIN_NONE;

    if (rows_ahead > 0)
        return leads_to(game, kept) ? KIN_LATER : KIN_DIVERGED;
    if (rows_ahead < 0)
        return leads_to(kept, game) ? KIN_EARLIER : KIN_DIVERGED;
    return same_row(&kept->round.row, &game->round.row) ? kinship_of_rows(kept, game) : KIN_NONE;
}

static void move_text(char **to, char **from) {
    free(*to);
    *to = *from;
    *from = NULL;
}

/* Points `saved` at the archive's file of the same game, if there is one. */
static Kinship find_twin(Saved *saved) {
    Game *game = &saved->record.game;
    Archive archive;
    Text ignored; /* a folder that cannot be read makes the save fail, which is reported */
    archive_open(&archive, saved_folder(saved), ORDER_STARTED, &ignored);

    Kinship closest = KIN_NONE;
    Standing standing = STANDING_UNAIDED;
    for (int k = 0; k < archive.count && closest != KIN_SAME; k++) {
        Saved kept;
        if (!archive_load(&archive, k, &kept, NO_LISTENER))
            continue;
        const Kinship kinship = kinship_of(&kept.record.game, game);
        if (kinship > closest && kinship >= KIN_EARLIER) {
            saved->archived = kept.archived;
            move_text(&saved->archived_source, &kept.record.source);
            standing = kept.record.game.standing;
        }
        if (kinship > closest)
            closest = kinship;
        saved_free(&kept);
    }
    archive_free(&archive);

    const bool counts_elsewhere = closest == KIN_DIVERGED || closest == KIN_LATER;
    game_mark(game, counts_elsewhere ? STANDING_PRACTICE : standing);
    return closest;
}

static LoadStatus load(Saved *saved, const char *path, Kinship *kinship, Text *error) {
    *kinship = KIN_NONE;
    const LoadStatus status = saved_load(saved, path, error);
    if (status != LOAD_OK || folder_holds(saved_folder(saved), path))
        return status;

    saved->named = saved->archived;
    saved->archived = (RecordFile){0};
    if (saved->record.game.started)
        *kinship = find_twin(saved);
    saved_mark_loaded(saved);
    return LOAD_OK;
}

LoadStatus archive_load_named(Saved *saved, const char *path, Text *error) {
    Kinship kinship = KIN_NONE;
    return load(saved, path, &kinship, error);
}

/* Makes sure that the archive has the game, in a file other than the one that is to be taken. */
static bool rescue(Saved *old, Text *error) {
    const bool is_archive_file = !old->named.path.s[0];
    if (is_archive_file)
        old->archived = (RecordFile){0};
    old->loaded = 0;
    old->must_keep = true;
    return saved_save_archived(old, error) != SAVE_FAILED;
}

static Claim make_way(Saved *saved, RecordFile *file, Text *error) {
    Saved old;
    Kinship kinship = KIN_NONE;
    if (load(&old, file->path.s, &kinship, error) != LOAD_OK) {
        text_sentence(error, "%s", _("Only a record is ever overwritten: name another file."));
        return CLAIM_NOT_A_RECORD;
    }

    file->seen = old.named.path.s[0] ? old.named.seen : old.archived.seen;
    const Kinship to_saved = kinship_of(&saved->record.game, &old.record.game);
    const bool is_its_copy =
        saved->archived.seen && (to_saved == KIN_SAME || to_saved == KIN_LATER);
    if (is_its_copy) {
        if (!saved->archived_source)
            move_text(&saved->archived_source, &saved->record.source);
        move_text(&saved->record.source, &old.record.source);
        saved_free(&old);
        return CLAIM_FREE;
    }

    const bool adds_nothing = kinship == KIN_LATER && !old.record.source;
    const bool safe = adds_nothing || rescue(&old, error);
    saved_free(&old);
    if (safe)
        return CLAIM_REPLACES;
    text_sentence(error, _("So the game in %s stays where it is: name another file."),
                  text_clean(file->path.s).s);
    return CLAIM_UNSAFE;
}

Claim archive_claim_named(Saved *saved, const char *path, Text *error) {
    if (files_are_same(path, saved->named.path.s) || files_are_same(path, saved->archived.path.s))
        return CLAIM_FREE;

    RecordFile file = {.asked = true, .holds_another = true};
    if (!files_path(&file.path, path, NULL)) {
        files_fail_read(path, error);
        return CLAIM_NOT_A_RECORD;
    }
    const bool is_taken = !path[0] || access(path, F_OK) == 0;
    const Claim claim = is_taken ? make_way(saved, &file, error) : CLAIM_FREE;
    if (claim != CLAIM_FREE && claim != CLAIM_REPLACES)
        return claim;

    /* A copy inside the archive would be counted beside the original. */
    const bool in_archive = folder_holds(saved_folder(saved), path);
    if (in_archive && saved->archived.path.s[0]) {
        text_fail(error, "%s",
                  _("That game is already among the past games: name another folder."));
        return CLAIM_NOT_A_RECORD;
    }
    if (in_archive) {
        saved->archived = file;
        saved->loaded = 0;
    } else {
        saved->named = file;
    }
    return claim;
}
