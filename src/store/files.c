#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/lang.h"

enum { LARGEST_FILE = 1 << 20, LOCK_TRIES = 100, LOCK_WAIT_MS = 5 };

static bool fail_with(int number) {
    errno = number;
    return false;
}

bool files_path(Path *path, const char *folder, const char *name) {
    const int size =
        snprintf(path->s, PATH_SIZE, "%s%s%s", folder, name ? "/" : "", name ? name : "");
    return (size >= 0 && size < PATH_SIZE) || fail_with(ENAMETOOLONG);
}

/* Makes each folder of `path` whose name ends after `from` bytes. */
static bool make_folders(Path path, size_t from) {
    for (char *end = path.s + from; *end;) {
        end += 1 + strcspn(end + 1, "/");
        const char kept = *end;
        *end = '\0';
        if (mkdir(path.s, S_IRWXU) != 0 && errno != EEXIST)
            return false;
        *end = kept;
    }
    return true;
}

bool files_folder(Path *path, Folder folder, bool create) {
    static const char *const names[] = {"stonegame/games", "stonegame/puzzles", "stonegame"};
    const bool config = folder == FOLDER_SETTINGS;
    const char *given = getenv(config ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    const char *home = getenv("HOME");
    const bool use_given = given && given[0] == '/';
    if (!use_given && !(home && home[0]))
        return fail_with(ENOENT);
    Path base;
    if (!files_path(&base, use_given ? given : home,
                    use_given ? NULL
                    : config  ? ".config"
                              : ".local/share") ||
        !files_path(path, base.s, names[folder]))
        return false;
    return !create || make_folders(*path, use_given ? 0 : strlen(home));
}

static char *read_all(int descriptor, size_t *size) {
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return NULL;
    if (!S_ISREG(status.st_mode) || status.st_size > LARGEST_FILE) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : S_ISREG(status.st_mode) ? EFBIG : EINVAL;
        return NULL;
    }
    char *bytes = calloc((size_t)status.st_size + 1, 1);
    const ssize_t got = bytes ? read(descriptor, bytes, (size_t)status.st_size) : -1;
    if (got < 0) {
        free(bytes);
        return NULL;
    }
    *size = (size_t)got;
    return bytes;
}

char *files_read(const char *path, size_t *size) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return NULL;
    char *bytes = read_all(descriptor, size);
    const int failure = errno;
    close(descriptor);
    errno = failure;
    return bytes;
}

static bool write_all(int descriptor, const char *bytes, size_t size) {
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written < 0)
            return false;
        bytes += written;
        size -= (size_t)written;
    }
    return fsync(descriptor) == 0;
}

bool files_write(const char *path, const char *bytes, size_t size) {
    /* A link keeps pointing at its file. */
    char *real = realpath(path, NULL);
    Path target;
    const bool named = files_path(&target, real ? real : path, NULL);
    free(real);
    Path folder = target;
    Path temporary;
    if (!named || !files_path(&temporary, dirname(folder.s),
                              text_format(".stonegame-%ld.tmp", (long)getpid()).s))
        return false;
    if (access(target.s, W_OK) != 0 && errno != ENOENT)
        return false; /* a rename would not respect a file that is read-only */
    unlink(temporary.s);
    const int descriptor = open(temporary.s, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return false;
    struct stat old;
    if (stat(target.s, &old) == 0)
        fchmod(descriptor, old.st_mode);
    int failure = write_all(descriptor, bytes, size) ? 0 : errno;
    if (close(descriptor) != 0 && !failure)
        failure = errno;
    if (!failure && rename(temporary.s, target.s) != 0)
        failure = errno;
    if (failure)
        unlink(temporary.s);
    return !failure || fail_with(failure);
}

int files_lock(const char *path) {
    Path folder;
    const int lock = files_path(&folder, path, NULL) ? open(dirname(folder.s), O_RDONLY) : -1;
    for (int tries = 0; lock >= 0 && tries < LOCK_TRIES; tries++) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            break;
        poll(NULL, 0, LOCK_WAIT_MS);
    }
    return lock;
}

void files_unlock(int lock) {
    const int failure = errno;
    if (lock >= 0)
        close(lock);
    errno = failure;
}

bool files_fail_read(const char *path, Text *error) {
    const char *why = lang_error(errno);
    return text_fail(error, _("Cannot read %s: %s."), text_clean(path).s, why);
}

bool files_fail_write(const char *path, Text *error) {
    const char *why = lang_error(errno);
    return text_fail(error, _("Cannot save to %s: %s. Play goes on."),
                     path[0] ? text_clean(path).s : _("the home folder"), why);
}
