#include "check/workshop.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool workshop_open(Workshop *workshop, Text *error) {
    const char *given = getenv("TMPDIR");
    const char *parent = given && given[0] ? given : "/tmp";
    Path whole; /* a child changes its folder, so the path must not be relative */
    if (files_resolve(&whole, parent) &&
        files_path(&workshop->folder, whole.s, "stonegame-check-XXXXXX") &&
        mkdtemp(workshop->folder.s))
        return true;
    workshop->folder.s[0] = '\0';
    return files_fail_write(parent, error);
}

/* Links are removed, never followed. */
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

void workshop_remove(const Workshop *workshop) {
    remove_entry(AT_FDCWD, workshop->folder.s);
}

FILE *workshop_create(const Workshop *workshop, const char *name, Text *error) {
    Path path;
    FILE *file = NULL;
    if (files_path(&path, workshop->folder.s, name)) {
        unlink(path.s);
        file = fopen(path.s, "w+x");
    }
    if (!file)
        files_fail_write(workshop->folder.s, error);
    return file;
}

bool workshop_close(const Workshop *workshop, FILE *file, Text *error) {
    const bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || files_fail_write(workshop->folder.s, error);
}
