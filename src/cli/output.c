#include "cli/output.h"

#include <errno.h>
#include <stdio.h>

#include "base/lang.h"
#include "cli/progress.h"

void output_piles(const Row *row, char separator) {
    for (int k = 0; k < row->count && print_is_healthy(); k++) {
        if (k > 0)
            putchar(separator);
        fputs(NUM(row->piles[k]), stdout);
    }
}

void output_remark(const char *message) {
    progress_hide();
    fflush(stdout);
    fprintf(stderr, "stonegame: %s\n", message);
}

Status output_fail(Status status, const char *message) {
    output_remark(message);
    return status;
}

Status output_refuse(const Text *error) {
    return output_fail(text_memory_has_failed() ? STATUS_FAILED : STATUS_BAD_INPUT, error->s);
}

Status output_finish(Status status) {
    progress_hide();
    if (fflush(stdout) == 0 && print_is_healthy())
        return status;
    if (errno == EPIPE)
        return STATUS_FAILED; /* the reader has gone, and wants no complaint */
    return output_fail(STATUS_FAILED,
                       text_format(_("Cannot write the output: %s."), lang_error(errno)).s);
}
