#include "support/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/suite.h"

enum { MOST_OUTPUT = 1 << 20 };

static void read_back(FILE *file, char *text) {
    rewind(file);
    text[fread(text, 1, MOST_OUTPUT - 1, file)] = '\0';
    fclose(file);
}

Outcome shell_run(const char *line) {
    static char out[MOST_OUTPUT];
    static char err[MOST_OUTPUT];
    FILE *files[2] = {tmpfile(), tmpfile()};
    ck_assert(files[0] && files[1]);
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(files[0]), STDOUT_FILENO);
        dup2(fileno(files[1]), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c",
              "stonegame() { \"$STONEGAME\" \"$@\"; }; eval \"$0\" </dev/null", line, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    waitpid(child, &status, 0);
    read_back(files[0], out);
    read_back(files[1], err);
    REQUIRE(!strstr(err, "Sanitizer") && !strstr(err, "runtime error"), "%s\n%.3500s", line, err);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out, err};
}

const char *shell_output(const char *line) {
    const Outcome outcome = shell_run(line);
    ck_assert_msg(outcome.status == 0, "%s: exit %d: %.2000s", line, outcome.status, outcome.err);
    return outcome.out;
}

void shell_refused(const char *line, int status, const char *cause) {
    const Outcome outcome = shell_run(line);
    ck_assert_msg(outcome.status == status && !outcome.out[0] && strstr(outcome.err, cause),
                  "%s: exit %d, wanted \"%s\" in: %.1000s%.1000s", line, outcome.status, cause,
                  outcome.out, outcome.err);
}
