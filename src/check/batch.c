/* Each solution is checked in a process of its own, which sends its CheckResult back through a
 * pipe. That process is a fork of this one, so pointers to constants stay good; only the rows are
 * sent apart. */
#include "check/batch.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* ---- Listing the files ---- */

static void add_file(FileList *list, const char *path) {
    list->paths = array_grow(list->paths, &list->capacity, list->count + 1, sizeof *list->paths);
    list->paths[list->count++] = xstrdup(path);
}

static int by_name(const struct dirent **one, const struct dirent **other) {
    return strcmp((*one)->d_name, (*other)->d_name);
}

/* Hidden entries are passed over, and so are links to folders, which could go round in a circle. */
static bool add_folder(FileList *list, const char *folder, Text *error) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, by_name);
    bool is_read = count >= 0 || files_fail_read(folder, error);
    for (int k = 0; k < count; k++) {
        Path path;
        struct stat status;
        if (is_read && entries[k]->d_name[0] != '.' &&
            files_path(&path, folder, entries[k]->d_name)) {
            if (lstat(path.s, &status) == 0 && S_ISDIR(status.st_mode))
                is_read = add_folder(list, path.s, error);
            else if (language_is_known(entries[k]->d_name))
                add_file(list, path.s);
        }
        free(entries[k]);
    }
    free(entries);
    return is_read;
}

bool file_list_add(FileList *list, const char *path, Text *error) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
        add_file(list, path);
        return true;
    }

    const int before = list->count;
    const size_t size = strlen(path);
    char *folder = xstrndup(path, size - (size > 1 && path[size - 1] == '/'));
    const bool is_read = add_folder(list, folder, error);
    free(folder);
    return is_read &&
           (list->count > before ||
            text_fail(error, _("There is no solution in the folder %s."), text_clean(path).s));
}

void file_list_free(FileList *list) {
    for (int k = 0; k < list->count; k++)
        free(list->paths[k]);
    free(list->paths);
}

/* ---- Checking them ---- */

enum { MOST_WORKERS = 64, POLL_MS = 100 };

typedef struct {
    pid_t id; /* 0 if it is free */
    int index;
    FILE *pipe;
} Worker;

static _Noreturn void work(const CheckOptions *options, FILE *pipe) {
    CheckResult *result = xcalloc(1, sizeof *result);
    if (!process_catch_signals())
        _exit(EXIT_FAILURE);
    check_run(result, options);

    const OwnedRow rows[] = {result->within.failure.row, result->beyond.failure.row};
    fwrite(result, sizeof *result, 1, pipe);
    for (int k = 0; k < COUNT_OF(rows); k++)
        if (rows[k].count > 0)
            fwrite(rows[k].piles, sizeof *rows[k].piles, (size_t)rows[k].count, pipe);
    _exit(fclose(pipe) != 0);
}

static bool start(Worker *worker, const CheckOptions *options, int index) {
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    for (int end = 0; end < 2; end++)
        fcntl(ends[end], F_SETFD, FD_CLOEXEC);

    fflush(stdout); /* or the worker would have a copy of what is waiting there */
    const pid_t id = fork();
    close(ends[id != 0]);
    FILE *own_end = id < 0 ? NULL : fdopen(ends[id == 0], id == 0 ? "w" : "r");
    if (id >= 0 && !own_end)
        memory_exhausted();
    if (id == 0)
        work(options, own_end);
    if (id < 0)
        close(ends[0]);
    *worker = (Worker){max_int(id, 0), index, own_end};
    return id > 0;
}

static bool read_row(FILE *pipe, OwnedRow *row) {
    const size_t count = (size_t)row->count;
    row->piles = count > 0 ? xcalloc(count, sizeof *row->piles) : NULL;
    return count == 0 || fread(row->piles, sizeof *row->piles, count, pipe) == count;
}

static CheckResult *collect(Worker *worker) {
    CheckResult *result = xcalloc(1, sizeof *result);
    bool is_whole = fread(result, sizeof *result, 1, worker->pipe) == 1;
    if (is_whole) {
        is_whole = read_row(worker->pipe, &result->within.failure.row);
        is_whole &= read_row(worker->pipe, &result->beyond.failure.row);
        if (!is_whole)
            check_result_free(result);
    }
    if (!is_whole)
        *result =
            (CheckResult){.machine_failed = true,
                          .within.failure = {.verdict = VERDICT_ERROR,
                                             .got = text_of(_("The check was interrupted."))}};

    fclose(worker->pipe);
    waitpid(worker->id, NULL, 0);
    worker->id = 0;
    return result;
}

/* Gives each free worker a solution. If none can be started, the next is checked here instead. */
static int hand_out(Worker *workers, int cores, const CheckOptions *options, int count, int next,
                    CheckResult **results) {
    bool is_any_busy = false;
    for (int k = 0; k < cores; k++) {
        if (workers[k].id == 0 && next < count && count > 1 &&
            start(&workers[k], &options[next], next))
            next++;
        is_any_busy |= workers[k].id != 0;
    }
    if (!is_any_busy && next < count) {
        results[next] = xcalloc(1, sizeof **results);
        check_run(results[next], &options[next]);
        next++;
    }
    return next;
}

static void collect_finished(Worker *workers, int cores, CheckResult **results) {
    struct pollfd watched[MOST_WORKERS];
    for (int k = 0; k < cores; k++)
        watched[k] = (struct pollfd){workers[k].id ? fileno(workers[k].pipe) : -1, POLLIN, 0};
    poll(watched, (nfds_t)cores, POLL_MS);
    for (int k = 0; k < cores; k++)
        if (watched[k].revents)
            results[workers[k].index] = collect(&workers[k]);
}

void batch_run(const CheckOptions *options, int count, BatchListener *listener, void *context) {
    const int cores = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_WORKERS);
    Worker workers[MOST_WORKERS] = {0};
    CheckResult **results = xcalloc((size_t)count, sizeof(CheckResult *));

    bool goes_on = true;
    for (int started = 0, told = 0; told < count && goes_on && !process_is_interrupted();) {
        started = hand_out(workers, cores, options, count, started, results);
        if (!results[told])
            collect_finished(workers, cores, results);
        for (; told < count && results[told] && goes_on; told++) {
            goes_on = listener(context, told, results[told]);
            free(results[told]);
            results[told] = NULL;
        }
    }

    /* Workers that are told to stop still clean up after themselves. */
    for (int k = 0; k < cores; k++)
        if (workers[k].id != 0)
            kill(workers[k].id, SIGTERM);
    for (int k = 0; k < cores; k++)
        if (workers[k].id != 0)
            results[workers[k].index] = collect(&workers[k]);
    for (int k = 0; k < count; k++) {
        if (results[k])
            check_result_free(results[k]);
        free(results[k]);
    }
    free(results);
}
