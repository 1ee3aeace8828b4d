/* Runs other programs within limits, and keeps their temporary folder.
 *
 * Each child gets a process group of its own, so that one kill ends all that it has started.
 * Waiting is a poll over the child's pipes, one short tick at a time. A signal interrupts a poll,
 * so the wait ends at once when the child exits or the user presses Ctrl-C. */
#include "check/process.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MEGABYTES(count) ((rlim_t)(count) << 20)

enum { MOST_OUTPUT = 256 << 20, FIRST_FREE_DESCRIPTOR = 5 };

/* How often a waiting process's processor time is looked at. */
enum { TICK_MS = 50 };

static volatile sig_atomic_t held_signal;

/* Time and signals. */

static double seconds_on(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* A child that has ended keeps its clock until it is reaped. */
static void read_processor_time(Process *process) {
    clockid_t clock;
    const double used = clock_getcpuclockid(process->id, &clock) == 0 ? seconds_on(clock) : 0;
    if (used > process->used)
        process->used = used;
}

static void on_signal(int signal_number) {
    if (signal_number != SIGCHLD)
        held_signal = signal_number;
}

void process_catch_signals(void) {
    static const int signals[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (int k = 0; k < COUNT_OF(signals); k++) {
        struct sigaction old = {0};
        sigaction(signals[k], NULL, &old);
        if (old.sa_handler != SIG_IGN || signals[k] == SIGCHLD) /* what nohup ignores stays so */
            sigaction(signals[k], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN); /* a solution may die while it is being given a row */
}

bool process_is_interrupted(void) {
    return held_signal != 0;
}

void process_exit_if_interrupted(void) {
    if (!held_signal)
        return;
    signal(held_signal, SIG_DFL);
    raise(held_signal);
}

/* Starting and stopping. */

static bool is_on_path(const char *name) {
    const char *path = getenv("PATH");
    for (const char *at = path ? path : "/usr/bin:/bin"; *at;) {
        Path file;
        struct stat status;
        if (files_path(&file, text_take_word(&at, ":").s, name) && stat(file.s, &status) == 0 &&
            S_ISREG(status.st_mode) && access(file.s, X_OK) == 0)
            return true;
    }
    return false;
}

Text process_find(const char *names) {
    while (*names) {
        const Text name = text_take_word(&names, "|");
        if (strchr(name.s, '/') || is_on_path(name.s))
            return name;
    }
    return text_of("");
}

/* Moves a descriptor above the numbers that the child is to have, and closes it on exec. */
static int move_descriptor(int descriptor) {
    const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
    close(descriptor);
    return moved;
}

bool process_open_pipe(int *read_end, int *write_end) {
    int ends[2];
    const bool is_made = pipe(ends) == 0;
    *read_end = is_made ? move_descriptor(ends[0]) : -1;
    *write_end = is_made ? move_descriptor(ends[1]) : -1;
    return *read_end >= 0 && *write_end >= 0;
}

static void set_limit(int resource, rlim_t most) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = most < limit.rlim_max ? most : limit.rlim_max;
    setrlimit(resource, &limit);
}

static void set_limits(const ProcessOptions *options) {
    /* This ends an endless loop even if nobody is left to wait for it. With both limits equal, the
     * signal is SIGKILL. */
    const rlim_t seconds = (rlim_t)options->most_seconds + 1;
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
    set_limit(RLIMIT_CORE, 0);
    if (options->is_compiler)
        return;

    set_limit(RLIMIT_STACK, MEGABYTES(256));
    set_limit(RLIMIT_FSIZE, MEGABYTES(64));
    if (options->limits_memory)
        set_limit(RLIMIT_AS, MEGABYTES(3072));
}

/* A session of its own makes the child a process group, and keeps it away from the terminal. */
static _Noreturn void exec_child(const ProcessOptions *options, const int pipes[PIPES]) {
    const int null = move_descriptor(open("/dev/null", O_RDWR));
    const int input = options->input ? move_descriptor(open(options->input, O_RDWR)) : null;
    const bool drops_prints = options->is_harness && !options->keeps_prints;
    setsid();
    dup2(input, STDIN_FILENO);
    dup2(drops_prints ? null : pipes[PIPE_OUTPUT], STDOUT_FILENO);
    dup2(pipes[PIPE_ERRORS], STDERR_FILENO);
    if (options->is_harness) {
        dup2(pipes[PIPE_ROWS], 3);
        dup2(pipes[PIPE_REPLIES], 4);
    }

    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setenv("TMPDIR", options->tempdir, 1);
    setenv("ONLINE_JUDGE", "1", 1);
    setenv("OPENBLAS_NUM_THREADS", "1", 1); /* numpy reserves memory for each core */
    setenv("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0:stack_trace_format=%S", 1);
    if (options->folder)
        setenv("STONEGAME_FOLDER", options->folder, 1);
    if (options->keeps_prints)
        setenv("STONEGAME_PRINTS", "1", 1);

    set_limits(options);
    if (input >= 0 && (!options->folder || chdir(options->tempdir) == 0))
        execvp(options->words[0], (char *const *)options->words);

    const int failure = errno;
    _exit(write(pipes[PIPE_FAILURE], &failure, sizeof failure) < 0);
}

static void close_pipe(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static void close_pipes(int pipes[PIPES]) {
    for (int k = 0; k < PIPES; k++)
        close_pipe(&pipes[k]);
}

bool process_start(Process *process, const ProcessOptions *options) {
    *process = (Process){0};
    int *ours = process->pipes;
    int theirs[PIPES];
    bool has_pipes = true;
    for (int k = 0; k < PIPES; k++)
        has_pipes &= k == PIPE_ROWS ? process_open_pipe(&theirs[k], &ours[k])
                                    : process_open_pipe(&ours[k], &theirs[k]);
    const pid_t id = has_pipes ? fork() : -1;
    if (id == 0)
        exec_child(options, theirs);

    int failure = errno;
    process->id = max_int(id, 0);
    close_pipes(theirs);
    if (id < 0 || read(ours[PIPE_FAILURE], &failure, sizeof failure) > 0) {
        process_stop(process);
        close_pipes(ours);
        errno = failure;
        return false;
    }

    for (int k = 0; k < PIPES; k++)
        fcntl(ours[k], F_SETFL, O_NONBLOCK);
    return true;
}

void process_stop(Process *process) {
    if (process->id == 0)
        return;
    kill(-process->id, SIGKILL);
    waitpid(process->id, &process->status, 0);
    process->id = 0;
    close_pipes(process->pipes);
}

/* Waiting. */

/* Returns false if there was nothing to read. NUL bytes become ?, so that both parts are
 * strings. */
static bool capture_read(Capture *capture, int *pipe) {
    char bytes[CAPTURE_SIZE];
    const ssize_t got = *pipe < 0 ? -1 : read(*pipe, bytes, sizeof bytes - 1);
    if (got == 0)
        close_pipe(pipe);
    if (got <= 0)
        return false;

    const size_t size = (size_t)got;
    for (char *nul = bytes; (nul = memchr(nul, '\0', size - (size_t)(nul - bytes)));)
        *nul = '?';
    bytes[size] = '\0';

    const size_t started = strlen(capture->head);
    snprintf(capture->head + started, CAPTURE_SIZE - started, "%s", bytes);
    const size_t held = strlen(capture->tail);
    const size_t kept = held + size < CAPTURE_SIZE ? held : CAPTURE_SIZE - 1 - size;
    memmove(capture->tail, capture->tail + held - kept, kept);
    memcpy(capture->tail + kept, bytes, size + 1);
    capture->total += size;
    return true;
}

/* The child is not reaped yet, so that its id cannot be reused before its group has been killed. */
static bool has_ended(const Process *process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool is_flooding(const Process *process) {
    size_t total = 0;
    for (int k = 0; k < CAPTURES; k++)
        total += process->captures[k].total;
    return total > MOST_OUTPUT;
}

/* Reads what is waiting in the pipes. */
static void drain(Process *process) {
    for (int k = 0; k < CAPTURES; k++)
        while (!is_flooding(process) && capture_read(&process->captures[k], &process->pipes[k]))
            continue;
}

/* Ends the process. If it exited by itself, the rest of its output is read first. */
static WaitResult finish(Process *process, WaitResult why) {
    kill(-process->id, SIGKILL);
    if (why == WAITED_END)
        drain(process);
    process_stop(process);
    return why;
}

/* Returns what is still to be sent. */
static const char *send_some(const Process *process, const char *row) {
    const ssize_t sent = row[0] ? write(process->pipes[PIPE_ROWS], row, strlen(row)) : 0;
    if (sent < 0)
        return errno == EAGAIN ? row : "";
    return row + sent;
}

/* Returns after a tick, or once something has happened. A signal that comes just before the poll
 * does not interrupt it, so the poll is brief if the process seems about to end. */
static void poll_once(Process *process, const char *row) {
    struct pollfd watched[] = {[CAPTURES] = {row[0] ? process->pipes[PIPE_ROWS] : -1, POLLOUT, 0}};
    for (int k = 0; k < CAPTURES; k++)
        watched[k] = (struct pollfd){process->pipes[k], POLLIN, 0};
    const bool is_ending = process_is_interrupted() || process->pipes[PIPE_ERRORS] < 0;
    poll(watched, COUNT_OF(watched), is_ending ? 1 : TICK_MS);

    for (int k = 0; k < CAPTURES; k++)
        if (watched[k].revents)
            capture_read(&process->captures[k], &process->pipes[k]);
}

/* A tick counts as idle only if the process hardly ran in it: on a busy machine it still runs a
 * little. A tick that took far too long was spent suspended, and counts as one. */
WaitResult process_wait(Process *process, const char *row, double seconds) {
    const double tick = (double)TICK_MS / 1000;
    const double most_used = process->used + seconds;
    memset(process->captures, 0, sizeof process->captures);
    process->idle = 0;

    double tick_start = seconds_on(CLOCK_MONOTONIC);
    for (double used_before = process->used; process->idle < (double)IDLE_FACTOR * seconds;) {
        row = send_some(process, row);
        poll_once(process, row);
        const bool is_over = has_ended(process);
        read_processor_time(process);

        if (process_is_interrupted())
            return finish(process, WAITED_SIGNAL);
        if (process->used > most_used)
            return finish(process, WAITED_TOO_LONG);
        if (strchr(process->captures[PIPE_REPLIES].tail, '\n')) {
            drain(process);
            return WAITED_LINE;
        }
        if (is_flooding(process))
            return finish(process, WAITED_FLOOD);
        if (is_over)
            return finish(process, WAITED_END);

        if (seconds_on(CLOCK_MONOTONIC) - tick_start >= tick) {
            process->idle += process->used - used_before < tick / 50 ? tick : 0;
            used_before = process->used;
            tick_start = seconds_on(CLOCK_MONOTONIC);
        }
    }
    return finish(process, WAITED_ASLEEP);
}

/* A solution may do anything in its folder, such as making links or taking away permissions. So
 * nothing here follows a link that it finds there. */

bool tempdir_create(Path *tempdir, Text *error) {
    const char *given = getenv("TMPDIR");
    const char *parent = given && given[0] ? given : "/tmp";
    Path absolute; /* a child changes its folder, so the path must not be relative */
    if (files_resolve(&absolute, parent) &&
        files_path(tempdir, absolute.s, "stonegame-check-XXXXXX") && mkdtemp(tempdir->s))
        return true;
    tempdir->s[0] = '\0';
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

void tempdir_remove(const Path *tempdir) {
    remove_entry(AT_FDCWD, tempdir->s);
}

bool tempdir_write(const Path *tempdir, const char *name, const char *text, Text *error) {
    Path path;
    if (strchr(name, '/') &&
        files_path(&path, tempdir->s, text_format("%.*s", (int)strcspn(name, "/"), name).s))
        mkdir(path.s, S_IRWXU);
    if (!files_path(&path, tempdir->s, name))
        return files_fail_write(tempdir->s, error);

    unlink(path.s);
    FILE *file = fopen(path.s, "wx");
    if (!file)
        return files_fail_write(tempdir->s, error);
    const bool is_written = fputs(text, file) != EOF;
    return (fclose(file) == 0 && is_written) || files_fail_write(tempdir->s, error);
}

bool tempdir_has_file(const Path *tempdir, const char *name) {
    Path path;
    return files_path(&path, tempdir->s, name) && access(path.s, F_OK) == 0;
}

bool tempdir_is_full(const Path *tempdir) {
    struct statvfs disk;
    return statvfs(tempdir->s, &disk) == 0 && disk.f_bavail * disk.f_frsize < MEGABYTES(4);
}
