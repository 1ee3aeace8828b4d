/* Listing the archive, and matching a file that the user names with its game there.
 *
 * Editors and sync tools leave copies in the folder, and a named file may be a stale copy of an
 * archived game, a copy that has gone further, or a friend's game. All are matched by start time,
 * seed and row, so that a game is neither lost nor counted twice. */
#include "store/archive.h"

#include <dirent.h>
#include <unistd.h>

#include "base/date.h"
#include "game/hotseat.h"

/* A file of a listing. */
struct ArchiveEntry {
    char *name;
    int64_t changed;  /* nanoseconds; only for ORDER_LAST_PLAYED */
    bool is_original; /* see is_original_name */
    uint64_t game;    /* a hash that is the same for every stage of one game; 0 if it is not read */
    int64_t stage;    /* higher is further on */
};

/* Watching slow walks */

static struct {
    ArchiveWatcher *tell;
    int64_t start, last; /* in milliseconds */
    bool stopped;
} watch;

void archive_watch(ArchiveWatcher *watcher) {
    watch.tell = watcher;
    watch.start = watch.last = date_clock_ms();
}

bool archive_unwatch(void) {
    const bool is_complete = !watch.stopped;
    watch.tell = NULL;
    watch.stopped = false;
    return is_complete;
}

static bool may_go_on(int done, int total) {
    enum { TELL_EVERY_MS = 200 };
    if (watch.tell && !watch.stopped && date_clock_ms() - watch.last >= TELL_EVERY_MS) {
        watch.last = date_clock_ms();
        watch.stopped = !watch.tell((int)(100LL * done / total), watch.last - watch.start);
    }
    return !watch.stopped;
}

/* Leaving out copies */

/* Whether it is a name that pick_name in saved.c gives. Two such files are always two games. */
static bool is_original_name(const char *name) {
    int size = 0;
    sscanf(name, "%*4[0-9]-%*2[0-9]-%*2[0-9]T%*8[0-9-]Z-%*9[0-9]-%*[0-9].txt%n", &size);
    return size > 0 && !name[size];
}

/* A record written by hand may have no start time. Then only the same moves make it a copy. */
static void identify(ArchiveEntry *entry, const Game *game) {
    const int earlier = game->match.earlier_count;
    const Round *first = earlier > 0 ? &game->match.earlier[0].round : &game->round;
    const uint64_t facts[] = {(uint64_t)game->started,
                              game->seed - (uint64_t)earlier,
                              game->mode,
                              first->rules,
                              game->first_leg != NULL,
                              game->standing == STANDING_PRACTICE,
                              (uint64_t)game->puzzle.rank};
    entry->game = game->started ? rng_hash(row_hash(&first->row), (const char *)facts, sizeof facts)
                                : saved_hash_record(&(Record){.game = *game});
    entry->stage = (int64_t)earlier * INT32_MAX + game->round.made + game->chose_seat;
}

static int furthest_first(const void *a, const void *b) {
    const ArchiveEntry *first = a;
    const ArchiveEntry *second = b;
    if (first->game != second->game)
        return first->game < second->game ? -1 : 1;
    if (first->stage != second->stage)
        return first->stage > second->stage ? -1 : 1;
    if (first->is_original != second->is_original)
        return first->is_original ? -1 : 1;
    return strcmp(first->name, second->name);
}

/* Reads every record. Of each game, the file that is furthest on stays. If that is a copy, it takes
 * the place of one original. */
static void drop_copies(Archive *archive) {
    ArchiveEntry *entries = archive->entries;
    for (int k = 0; k < archive->count && may_go_on(0, 1); k++) {
        Saved saved = {0};
        if (archive_load(archive, k, &saved, NULL))
            identify(&entries[k], &saved.record.game);
        saved_free(&saved);
    }
    qsort(entries, (size_t)archive->count, sizeof *entries, furthest_first);

    int kept = 0;
    bool replaces_original = false;
    for (int k = 0; k < archive->count; k++) {
        const ArchiveEntry entry = entries[k];
        const bool is_furthest = kept == 0 || !entry.game || entry.game != entries[kept - 1].game;
        if (is_furthest || (entry.is_original && !replaces_original))
            entries[kept++] = entry;
        else
            free(entry.name);

        if (is_furthest || entry.is_original)
            replaces_original = !entry.is_original;
    }
    archive->count = kept;
}

/* Listing */

/* A record's name starts with the time at which its game began. */
static int newest_first(const void *a, const void *b) {
    const ArchiveEntry *first = a;
    const ArchiveEntry *second = b;
    if (first->changed != second->changed)
        return first->changed < second->changed ? 1 : -1;
    return strcmp(second->name, first->name);
}

static int oldest_first(const void *a, const void *b) {
    return newest_first(b, a);
}

/* A save in progress is hidden. */
static int is_visible(const struct dirent *file) {
    return file->d_name[0] != '.';
}

/* When a file was last written; 0 if that is not known. */
static int64_t last_change(const char *folder, const char *name) {
    Path path;
    struct stat status;
    const bool is_known = files_path(&path, folder, name) && stat(path.s, &status) == 0;
    return is_known ? (int64_t)files_changed(&status) : 0;
}

bool archive_open(Archive *archive, Folder folder, ArchiveOrder order, Text *error) {
    *archive = (Archive){0};
    const char *path = archive->folder.s;
    struct dirent **files = NULL;
    const int count =
        folder_find(&archive->folder, folder, false) ? scandir(path, &files, is_visible, NULL) : -1;
    if (count < 0)
        return errno == ENOENT || files_fail_read(path, error);

    archive->entries = xcalloc((size_t)count, sizeof *archive->entries);
    archive->count = count;
    bool only_originals = true;
    for (int k = 0; k < count; k++) {
        const char *name = files[k]->d_name;
        const int64_t changed = order == ORDER_LAST_PLAYED ? last_change(path, name) : 0;
        archive->entries[k] =
            (ArchiveEntry){xstrdup(name), changed, .is_original = is_original_name(name)};
        only_originals &= archive->entries[k].is_original;
        free(files[k]);
    }
    free(files);

    /* Originals are never copies of each other, so a folder that holds nothing else is not read. */
    if (!only_originals)
        drop_copies(archive);
    qsort(archive->entries, (size_t)archive->count, sizeof *archive->entries,
          order == ORDER_OLDEST ? oldest_first : newest_first);
    return true;
}

void archive_free(Archive *archive) {
    for (int k = 0; k < archive->count; k++)
        free(archive->entries[k].name);
    free(archive->entries);
    saved_free(&archive->current);
    *archive = (Archive){0};
}

bool archive_has_games(void) {
    Path path;
    return folder_find(&path, FOLDER_GAMES, false) && access(path.s, F_OK) == 0;
}

bool archive_load(const Archive *archive, int index, Saved *saved, Notice *notice) {
    const char *name = archive->entries[index].name;
    Path path;
    Text fault;
    if (!files_path(&path, archive->folder.s, name))
        files_fail_read(name, &fault);
    else if (saved_load(saved, path.s, &fault) == FILE_OK)
        return true;

    /* Many files may be damaged at once, and a screen has room for the first only. */
    if (notice && notice->print)
        notice->print(fault.s);
    if (notice && !notice->text.s[0])
        notice->text = fault;
    return false;
}

Saved *archive_next(Archive *archive, Notice *notice) {
    saved_free(&archive->current);
    while (archive->next < archive->count && may_go_on(archive->next, archive->count))
        if (archive_load(archive, archive->next++, &archive->current, notice))
            return &archive->current;
    return NULL;
}

Saved archive_take(Archive *archive) {
    const Saved taken = archive->current;
    archive->current = (Saved){0};
    return taken;
}

bool archive_newest(bool finished, Saved *saved, Notice *notice, Text *error) {
    Archive archive;
    if (!archive_open(&archive, FOLDER_GAMES, ORDER_LAST_PLAYED, error))
        return false;

    bool found = false;
    while (!found && archive_next(&archive, notice)) {
        const Game *game = &archive.current.record.game;
        const bool has_result = round_is_over(&game->round) || game->match.earlier_count > 0;
        found = (finished ? has_result : !hotseat_is_finished(game)) && game->mode != MODE_PUZZLE;
    }
    *saved = archive_take(&archive);
    archive_free(&archive);
    return found || text_fail(error, finished ? _("There is no finished game.")
                                              : _("There is no unfinished game."));
}

/* Named files */

/* How a game in the archive compares with one in a named file. Higher is a closer match. */
typedef enum {
    ARCHIVED_UNRELATED = 0,
    ARCHIVED_DIVERGED = 1, /* the same game, played another way */
    ARCHIVED_LATER = 2,    /* further on */
    ARCHIVED_EARLIER = 3,
    ARCHIVED_SAME = 4,
} Likeness;

/* How far the choices before the first move have got. */
static int stage_of(const Game *game) {
    return !hotseat_awaits_price(game) + !game_awaits_seat(game);
}

/* Whether `later` is further on in the same match, by way of the round that `game` is at. */
static bool leads_to(const Game *game, const Game *later) {
    const Round *round = &game->round;
    const Round *played = &later->match.earlier[game->match.earlier_count].round;
    return row_equal(&round->row, &played->row) && round->made <= played->made &&
           line_agrees(round->moves, played->moves, round->made);
}

static Likeness compare_rounds(const Game *kept, const Game *game) {
    if (stage_of(kept) != stage_of(game))
        return stage_of(kept) < stage_of(game) ? ARCHIVED_EARLIER : ARCHIVED_LATER;

    const int ahead = kept->round.made - game->round.made;
    const int shared = min_int(kept->round.made, game->round.made);
    if (kept->seat != game->seat || kept->round.price != game->round.price ||
        !line_agrees(kept->round.moves, game->round.moves, shared))
        return ARCHIVED_DIVERGED;
    if (ahead == 0)
        return ARCHIVED_SAME;
    return ahead > 0 ? ARCHIVED_LATER : ARCHIVED_EARLIER;
}

static Likeness compare_games(const Game *kept, const Game *game) {
    /* Each round of a match has the next seed. */
    const int rows_ahead = kept->match.earlier_count - game->match.earlier_count;
    const bool same_start = kept->started == game->started && kept->mode == game->mode &&
                            kept->seed == game->seed + (uint64_t)rows_ahead &&
                            kept->match.best_of == game->match.best_of &&
                            !kept->first_leg == !game->first_leg;
    if (!same_start)
        return ARCHIVED_UNRELATED;

    if (rows_ahead > 0)
        return leads_to(game, kept) ? ARCHIVED_LATER : ARCHIVED_DIVERGED;
    if (rows_ahead < 0)
        return leads_to(kept, game) ? ARCHIVED_EARLIER : ARCHIVED_DIVERGED;
    return row_equal(&kept->round.row, &game->round.row) ? compare_rounds(kept, game)
                                                         : ARCHIVED_UNRELATED;
}

static void move_text(char **to, char **from) {
    free(*to);
    *to = *from;
    *from = NULL;
}

/* Points `saved` at the archive's file of the same game, if there is one. */
static Likeness link_to_archive(Saved *saved) {
    Game *game = &saved->record.game;
    Archive archive;
    /* If the folder cannot be read, the save fails too, and that is reported. */
    archive_open(&archive, saved_folder(saved), ORDER_NEWEST, IGNORED);

    Likeness closest = ARCHIVED_UNRELATED;
    Standing standing = STANDING_UNAIDED;
    for (Saved *kept; closest != ARCHIVED_SAME && (kept = archive_next(&archive, NULL));) {
        const Likeness likeness = compare_games(&kept->record.game, game);
        if (likeness <= closest)
            continue;

        closest = likeness;
        if (likeness == ARCHIVED_EARLIER || likeness == ARCHIVED_SAME) {
            saved->archived = kept->archived;
            move_text(&saved->archived_commented, &kept->record.commented);
            standing = kept->record.game.standing;
        }
    }
    archive_free(&archive);

    const bool counts_elsewhere = closest == ARCHIVED_DIVERGED || closest == ARCHIVED_LATER;
    game_mark_standing(game, counts_elsewhere ? STANDING_PRACTICE : standing);
    return closest;
}

/* Makes the file just loaded the named one, unless it is the archive's own. */
static Likeness adopt_as_named(Saved *saved, const char *path) {
    if (folder_holds(saved_folder(saved), path))
        return ARCHIVED_UNRELATED;

    saved->named = saved->archived;
    saved->archived = (RecordFile){0};
    const Likeness likeness =
        saved->record.game.started ? link_to_archive(saved) : ARCHIVED_UNRELATED;
    saved_mark_loaded(saved);
    return likeness;
}

FileStatus archive_load_named(Saved *saved, const char *path, Text *error) {
    const FileStatus status = saved_load(saved, path, error);
    if (status == FILE_OK)
        adopt_as_named(saved, path);
    return status;
}

/* Makes sure that the archive has the game, in a file other than the one that is to be taken. */
static bool keep_in_archive(Saved *old, Text *error) {
    const bool is_archive_file = !old->named.path.s[0];
    if (is_archive_file)
        old->archived = (RecordFile){0};
    old->loaded = 0;
    old->must_keep = true;
    return saved_save_archived(old, error) != SAVE_FAILED;
}

/* Readies a file that exists to be overwritten with `saved`. */
static FileStatus prepare_to_overwrite(Saved *saved, RecordFile *file, Text *message) {
    Saved old;
    if (saved_load(&old, file->path.s, message) != FILE_OK) {
        text_sentence(message, _("Only a record is ever overwritten: name another file."));
        return FILE_REFUSED;
    }

    file->seen = old.archived.seen;
    const Likeness likeness = adopt_as_named(&old, file->path.s);
    const Likeness to_saved = compare_games(&saved->record.game, &old.record.game);
    const bool is_its_copy =
        saved->archived.seen && (to_saved == ARCHIVED_SAME || to_saved == ARCHIVED_LATER);
    const bool adds_nothing = likeness == ARCHIVED_LATER && !old.record.commented;

    FileStatus status = FILE_OK;
    if (is_its_copy) {
        if (!saved->archived_commented)
            move_text(&saved->archived_commented, &saved->record.commented);
        move_text(&saved->record.commented, &old.record.commented);
    } else if (adds_nothing || keep_in_archive(&old, message)) {
        *message = text_of(_("The game that was in that file is now among the past games."));
    } else {
        text_sentence(message, _("So the game in %s stays where it is: name another file."),
                      text_clean(file->path.s).s);
        status = FILE_FAILED;
    }
    saved_free(&old);
    return status;
}

FileStatus archive_claim_named(Saved *saved, const char *path, Text *message) {
    if (files_are_same(path, saved->named.path.s) || files_are_same(path, saved->archived.path.s))
        return FILE_OK;

    RecordFile file = {.asked = true, .holds_another = true};
    if (!files_path(&file.path, path, NULL)) {
        files_fail_read(path, message);
        return FILE_REFUSED;
    }
    const bool is_taken = !path[0] || access(path, F_OK) == 0;
    const FileStatus status = is_taken ? prepare_to_overwrite(saved, &file, message) : FILE_OK;
    if (status != FILE_OK)
        return status;

    if (!folder_holds(saved_folder(saved), path)) {
        saved->named = file;
    } else if (!saved->archived.path.s[0]) {
        saved->archived = file;
        saved->loaded = 0;
    } else { /* a copy inside the archive would be counted beside the original */
        text_fail(message, _("That game is already among the past games: name another folder."));
        return FILE_REFUSED;
    }
    return FILE_OK;
}
