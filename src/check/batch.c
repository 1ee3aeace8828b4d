/* Each solution is checked in a process of its own, which sends its CheckResult back through a
 * pipe. That process is a fork of this one, so pointers to constants stay good; only the failing
 * row is sent apart. */
#include "check/batch.h"

#include <dirent.h>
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

/* Hidden entries are passed over, and so are links to folders, which could go round in a circle. */
static bool add_folder(FileList *list, const char *folder, Text *error) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    bool is_read = count >= 0 || files_fail_read(folder, error);
    for (int k = 0; k < count; k++) {
        Path path;
        struct stat status;
        if (is_read && entries[k]->d_name[0] != '.' &&
            files_path(&path, folder, entries[k]->d_name)) {
            if (lstat(path.s, &status) == 0 && S_ISDIR(status.st_mode))
                is_read = add_folder(list, path.s, error);
            else if (language_find(&(LanguageSpec){0}, entries[k]->d_name, IGNORED))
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
    pid_t id;
    int index; /* of its solution */
    FILE *pipe;
} Worker;

/* There is only one, as the search goes beyond the limits only if nothing failed within them. */
static Row *failing_row(CheckResult *result) {
    return result->looked_beyond ? &result->beyond.failure.row : &result->within.failure.row;
}

static CheckResult *check_here(const CheckOptions *options) {
    CheckResult *result = xcalloc(1, sizeof *result);
    check_run(result, options);
    return result;
}

static _Noreturn void work(const CheckOptions *options, FILE *pipe) {
    CheckResult *result = check_here(options);
    const Row *row = failing_row(result);
    fwrite(result, sizeof *result, 1, pipe);
    if (row->count > 0)
        fwrite(row->piles, sizeof *row->piles, (size_t)row->count, pipe);
    _exit(fclose(pipe) != 0);
}

static bool start(Worker *worker, const CheckOptions *options, int index) {
    int ends[2];
    fflush(stdout); /* or the worker would have a copy of what is waiting there */
    const pid_t id = process_open_pipe(&ends[0], &ends[1]) ? fork() : -1;
    close(ends[id == 0 ? 0 : 1]);
    if (id < 0) {
        close(ends[0]);
        return false;
    }

    *worker = (Worker){id, index, id == 0 ? fdopen(ends[1], "w") : fdopen(ends[0], "r")};
    need_memory(worker->pipe);
    if (id == 0)
        work(&options[index], worker->pipe);
    return true;
}

static bool read_row(FILE *pipe, Row *row) {
    int64_t *piles = xcalloc((size_t)row->count, sizeof *piles);
    row->piles = piles;
    if (fread(piles, sizeof *piles, (size_t)row->count, pipe) == (size_t)row->count)
        return true;
    row_free(row);
    return false;
}

static CheckResult *collect(const Worker *worker) {
    CheckResult *result = xcalloc(1, sizeof *result);
    if (fread(result, sizeof *result, 1, worker->pipe) != 1 ||
        !read_row(worker->pipe, failing_row(result))) {
        const Failure failure = {VERDICT_ERROR, .got = text_of(_("The check was interrupted."))};
        *result = (CheckResult){.machine_failed = true, .within.failure = failure};
    }
    fclose(worker->pipe);
    waitpid(worker->id, NULL, 0);
    return result;
}

/* Returns how many workers are still busy. They stay at the start of the array. */
static int collect_finished(Worker *workers, int busy, CheckResult **results) {
    struct pollfd watched[MOST_WORKERS];
    for (int k = 0; k < busy; k++)
        watched[k] = (struct pollfd){fileno(workers[k].pipe), POLLIN, 0};
    poll(watched, (nfds_t)busy, POLL_MS);

    for (int k = busy - 1; k >= 0; k--) {
        if (watched[k].revents) {
            results[workers[k].index] = collect(&workers[k]);
            workers[k] = workers[--busy];
        }
    }
    return busy;
}

void batch_run(const CheckOptions *options, int count, BatchListener *listener, void *context) {
    const int cores = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_WORKERS);
    const int most_busy = count > 1 ? cores : 0;
    Worker workers[MOST_WORKERS];
    CheckResult **results = xcalloc((size_t)count, sizeof(CheckResult *));
    int busy = 0;
    int told = 0;

    bool goes_on = true;
    for (int next = 0; told < count && goes_on && !process_is_interrupted();) {
        while (next < count && busy < most_busy && start(&workers[busy], options, next)) {
            busy++;
            next++;
        }
        if (busy > 0) {
            busy = collect_finished(workers, busy, results);
        } else { /* it is the only one, or no worker could be started */
            results[next] = check_here(&options[next]);
            next++;
        }
        for (; told < count && results[told] && goes_on; told++) {
            goes_on = listener(context, told, results[told]);
            free(results[told]);
        }
    }

    /* Workers that are told to stop still clean up after themselves. */
    for (int k = 0; k < busy; k++)
        kill(workers[k].id, SIGTERM);
    for (int k = 0; k < busy; k++)
        results[workers[k].index] = collect(&workers[k]);
    for (int k = told; k < count; k++) {
        if (results[k])
            check_result_free(results[k]);
        free(results[k]);
    }
    free(results);
}
