#include "check/complaint.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "base/lang.h"

enum { MOST_LINES = 4, LONGEST_LINE = 170 };

static const char *start_of_line(const char *text, const char *at) {
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

static const char *first_error(const char *text) {
    static const char *const signs[] = {"error",     "Error",     "Exception", "panicked",
                                        "Assertion", "terminate", "undefined"};
    const char *first = NULL;
    for (int k = 0; k < COUNT_OF(signs); k++) {
        const char *found = strstr(text, signs[k]);
        if (found && (!first || found < first))
            first = found;
    }
    return first ? start_of_line(text, first) : NULL;
}

static const char *last_lines(const char *text) {
    const char *at = text + strlen(text);
    for (int lines = 0; lines < MOST_LINES && at > text; lines += *at != '\n')
        at = start_of_line(text, at - 1);
    return at;
}

Text complaint_lines(const Capture *errors, bool prefers_last) {
    const char *at = prefers_last ? NULL : first_error(errors->head);
    if (!at)
        at = last_lines(errors->tail);

    Text text = {""};
    for (int lines = 0; *(at += strspn(at, "\r\n")) && lines < MOST_LINES; lines++) {
        const int size = (int)strcspn(at, "\r\n");
        Text line = text_format("%.*s", min_int(size, LONGEST_LINE), at);
        for (char *tab = line.s; (tab = strchr(tab, '\t'));)
            *tab = ' ';
        text_append(&text, "%s%s", lines ? "\n" : "", text_clean(line.s).s);
        at += size;
    }
    return text;
}

Text complaint_ending(int status) {
    if (!WIFSIGNALED(status))
        return text_format(_("It ended with exit code %d."), WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGSEGV)
        return text_of(_("Segmentation fault: an index out of range, or recursion without end."));
    return text_format(_("It was ended by a signal: %s."),
                       text_clean(strsignal(WTERMSIG(status))).s);
}
