/* Reading and writing whole files, and finding the folders in which the game keeps them.
 *
 * A save must survive a crash or a power cut, so files_write writes a temporary file beside the
 * target, calls fsync, renames it over the target, and then calls fsync on the folder. */
#include "store/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <signal.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << 20, LOCK_TRIES = 100, LOCK_WAIT_MS = 5, DAY_SECONDS = 24 * 60 * 60 };

/* A temporary file has its writer's process id between these. */
static const char TEMPORARY_START[] = ".stonegame-";
static const char TEMPORARY_END[] = ".tmp";

static bool fail_with(int number) {
    errno = number;
    return false;
}

bool files_path(Path *path, const char *folder, const char *name) {
    const int size = name ? snprintf(path->s, PATH_SIZE, "%s/%s", folder, name)
                          : snprintf(path->s, PATH_SIZE, "%s", folder);
    return (size >= 0 && size < PATH_SIZE) || fail_with(ENAMETOOLONG);
}

bool files_resolve(Path *path, const char *given) {
    char *real = realpath(given, NULL);
    const bool fits = files_path(path, real ? real : given, NULL);
    free(real);
    return fits;
}

static Path parent_of(const char *path) {
    Path copy;
    Path parent;
    files_path(&copy, path, NULL);
    files_path(&parent, dirname(copy.s), NULL);
    return parent;
}

bool files_are_same(const char *path, const char *other) {
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

uint64_t files_changed(const struct stat *status) {
#ifdef __APPLE__
    const struct timespec when = status->st_mtimespec;
#else
    const struct timespec when = status->st_mtim;
#endif
    return (uint64_t)when.tv_sec * 1000000000U + (uint64_t)when.tv_nsec;
}

static bool is_small_file(const struct stat *status) {
    if (S_ISDIR(status->st_mode))
        return fail_with(EISDIR);
    if (!S_ISREG(status->st_mode))
        return fail_with(EINVAL);
    return status->st_size <= LARGEST_FILE || fail_with(EFBIG);
}

static char *read_all(int descriptor, size_t *size) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !is_small_file(&status))
        return NULL;

    char *bytes = xcalloc((size_t)status.st_size + 1, 1);
    const ssize_t got = read(descriptor, bytes, (size_t)status.st_size);
    if (got < 0) {
        free(bytes);
        return NULL;
    }
    *size = (size_t)got;
    return bytes;
}

char *files_read(const char *path, size_t *size) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK); /* a named pipe must not hang it */
    if (descriptor < 0)
        return NULL;

    char *bytes = read_all(descriptor, size);
    const int failure = errno;
    close(descriptor);
    errno = failure;
    return bytes;
}

/* Makes the name of `path` outlast a power cut, where the system can. */
static void sync_folder(const char *path) {
    const int folder = open(parent_of(path).s, O_RDONLY);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

/* Writes a new file with the permissions of `target`. False with errno. */
static bool write_temporary(const char *path, const char *target, const char *text) {
    unlink(path);
    FILE *file = fopen(path, "wx");
    if (!file)
        return false;

    struct stat old;
    if (stat(target, &old) == 0)
        fchmod(fileno(file), old.st_mode);
    const bool written = fputs(text, file) != EOF && fflush(file) == 0 && fsync(fileno(file)) == 0;
    const int failure = errno;
    const bool closed = fclose(file) == 0;
    return written ? closed : fail_with(failure);
}

bool files_write(const char *path, const char *text, Text *error) {
    const Text name = text_format("%s%ld%s", TEMPORARY_START, (long)getpid(), TEMPORARY_END);
    Path target; /* so that a link keeps pointing at its file */
    Path temporary;
    if (!files_resolve(&target, path) || !files_path(&temporary, parent_of(target.s).s, name.s))
        return files_fail_write(path, error);
    /* A rename would not respect a file that is read-only. */
    if (access(target.s, W_OK) != 0 && errno != ENOENT)
        return files_fail_write(path, error);

    if (!write_temporary(temporary.s, target.s, text) || rename(temporary.s, target.s) != 0) {
        files_fail_write(path, error);
        unlink(temporary.s);
        return false;
    }
    sync_folder(target.s);
    return true;
}

/* A temporary file whose writer has gone. After a day, its id may well be another process's. */
static bool is_stale(int folder, const char *name) {
    if (!starts_with(name, TEMPORARY_START))
        return false;
    char *end = NULL;
    const long writer = strtol(name + strlen(TEMPORARY_START), &end, 10);
    if (writer <= 0 || writer > INT32_MAX || strcmp(end, TEMPORARY_END) != 0)
        return false;

    struct stat status;
    const bool is_old =
        fstatat(folder, name, &status, 0) == 0 && time(NULL) - status.st_mtime > DAY_SECONDS;
    return is_old || (kill((pid_t)writer, 0) != 0 && errno == ESRCH);
}

void files_remove_stale(const char *path) {
    Path target;
    DIR *folder = files_resolve(&target, path) ? opendir(parent_of(target.s).s) : NULL;
    if (!folder)
        return;

    for (const struct dirent *found = NULL; (found = readdir(folder));)
        if (is_stale(dirfd(folder), found->d_name))
            unlinkat(dirfd(folder), found->d_name, 0);
    closedir(folder);
}

int files_lock(const char *path) {
    const int lock = open(parent_of(path).s, O_RDONLY);
    for (int tries = 0; lock >= 0 && tries < LOCK_TRIES; tries++) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        poll(NULL, 0, LOCK_WAIT_MS);
    }
    return lock;
}

void files_unlock(int lock) {
    if (lock >= 0)
        close(lock);
}

bool files_fail_read(const char *path, Text *error) {
    const char *why = lang_error(errno);
    return text_fail(error, _("Cannot read %s: %s."), text_clean(path).s, why);
}

bool files_fail_write(const char *path, Text *error) {
    const char *why = lang_error(errno);
    return text_fail(error, _("Cannot save to %s: %s."), text_clean(path).s, why);
}

/* The folders */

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
            sync_folder(path.s);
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
    if (!home || !home[0])
        return fail_with(ENOENT);

    Path base;
    return files_path(&base, home, PLACES[folder].under_home) &&
           files_path(path, base.s, PLACES[folder].name) &&
           (!create || make_folders(*path, strlen(home)));
}

bool folder_prepare(Path *path, Folder folder, const char *name, Text *error) {
    Path place;
    if (!folder_find(&place, folder, false))
        return files_fail_write(_("the home folder"), error);
    return (folder_find(&place, folder, true) && files_path(path, place.s, name)) ||
           files_fail_write(place.s, error);
}

bool folder_holds(Folder folder, const char *path) {
    Path target;
    Path wanted;
    return files_resolve(&target, path) && folder_find(&wanted, folder, false) &&
           files_are_same(parent_of(target.s).s, wanted.s);
}
