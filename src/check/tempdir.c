/* A solution may do anything in its folder, such as making links or taking away permissions. So
 * nothing here follows a link that it finds there. */
#include "check/tempdir.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool tempdir_create(TempDir *tempdir, Text *error) {
    const char *given = getenv("TMPDIR");
    const char *parent = given && given[0] ? given : "/tmp";
    Path absolute; /* a child changes its folder, so the path must not be relative */
    if (files_resolve(&absolute, parent) &&
        files_path(&tempdir->path, absolute.s, "stonegame-check-XXXXXX") &&
        mkdtemp(tempdir->path.s))
        return true;
    tempdir->path.s[0] = '\0';
    return files_fail_write(parent, error);
}

static void remove_entry(int parent, const char *name) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode)) {
        unlinkat(parent, name, 0);
        return;
    }

    fchmodat(parent, name, S_IRWXU, 0);
    const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_entry(descriptor, entry->d_name);

    if (folder)
        closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void tempdir_remove(const TempDir *tempdir) {
    remove_entry(AT_FDCWD, tempdir->path.s);
}

FILE *tempdir_open_file(const TempDir *tempdir, const char *name, Text *error) {
    Path path;
    FILE *file = NULL;
    if (files_path(&path, tempdir->path.s, name)) {
        unlink(path.s);
        file = fopen(path.s, "w+x");
    }
    if (!file)
        files_fail_write(tempdir->path.s, error);
    return file;
}

bool tempdir_close_file(const TempDir *tempdir, FILE *file, Text *error) {
    const bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || files_fail_write(tempdir->path.s, error);
}
