#include "cli/source.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/lang.h"
#include "cli/progress.h"
#include "referee/puzzles.h"
#include "store/named.h"

enum { MEGABYTE = 1000000 };

/* An open file as an InputSource. */
typedef struct {
    int descriptor;
    int failure;  /* errno, or 0 */
    size_t bytes; /* read so far */
} File;

static size_t read_some(void *context, char *bytes, size_t size) {
    File *file = context;
    ssize_t got = 0;
    do
        got = read(file->descriptor, bytes, size);
    while (got < 0 && errno == EINTR);

    if (got < 0) {
        file->failure = errno;
        got = 0;
    }

    file->bytes += (size_t)got;
    progress_amount = (sig_atomic_t)(file->bytes / MEGABYTE);
    return (size_t)got;
}

static bool is_refusal(ReadStatus status) {
    return status == READ_REFUSED || status == READ_NEEDS_LAYOUT;
}

/* Prints the reader's message, if any, and turns its status into the program's. */
static Status report(ReadStatus status, const Text *message) {
    if (message->s[0])
        output_remark(message->s);

    if (status == READ_OK)
        return STATUS_DONE;
    return is_refusal(status) ? STATUS_BAD_INPUT : STATUS_FAILED;
}

static Status read_file(const char *path, Layout layout, Rows *rows) {
    const bool standard = strcmp(path, "-") == 0;
    File file = {standard ? STDIN_FILENO : open(path, O_RDONLY), 0, 0};
    Text message = {""};
    ReadStatus status = READ_OK;

    if (file.descriptor < 0)
        file.failure = errno;
    else
        status = reader_read(read_some, &file, layout, rows, &message);
    if (!standard && file.descriptor >= 0)
        close(file.descriptor);

    if (file.failure) {
        rows_free(rows);
        errno = file.failure;
        files_fail_read(path, &message);
        return output_fail(STATUS_FAILED, message.s);
    }

    if (!standard && message.s[0])
        message = text_format("%s: %s", text_clean(path).s, message.s);
    return report(status, &message);
}

static Status read_words(const Run *run, Rows *rows) {
    const Arguments *arguments = &run->arguments;
    size_t size = 1;
    for (int k = 0; k < arguments->word_count; k++)
        size += strlen(arguments->words[k]) + 1;

    Text message;
    char *joined = malloc(size);
    if (!joined) {
        text_fail_memory(&message);
        return output_refuse(&message);
    }

    char *end = joined;
    for (int k = 0; k < arguments->word_count; k++)
        end = stpcpy(stpcpy(end, k ? " " : ""), arguments->words[k]);

    const ReadStatus status =
        reader_read_bytes(joined, (size_t)(end - joined), run->layout, rows, &message);
    if (is_refusal(status) && access(joined, R_OK) == 0)
        message =
            text_format(_("To read the row from a file, use --file %s."), text_clean(joined).s);
    else if (is_refusal(status))
        options_check_charset(joined, &message); /* not sooner: a label may be in any set */

    free(joined);
    return report(status, &message);
}

Status source_read(const Run *run, bool needed, Rows *rows) {
    const char *path = run_option(run, OPTION_FILE);
    *rows = (Rows){0};

    if (run->arguments.word_count > 0) {
        if (path)
            return output_fail(STATUS_BAD_INPUT, _("Give a row or --file, not both."));
        return read_words(run, rows);
    }

    if (!path && !needed)
        return STATUS_DONE;
    if (!path && isatty(STDIN_FILENO))
        return output_fail(STATUS_BAD_INPUT,
                           _("Give a row of piles, like 5 3 4 5, or --file FILE."));

    const bool being_typed = path && strcmp(path, "-") == 0 && isatty(STDIN_FILENO);
    if (needed && !being_typed)
        progress_stage(_("Reading"), " MB");
    return read_file(path ? path : "-", run->layout, rows);
}

Status source_read_first(Run *run, bool needed, Rows *rows) {
    const Status status = source_read(run, needed, rows);
    if (rows->count > 1)
        run_remark(run, text_format(_("There are %d rows; this is the first."), rows->count).s);
    return status;
}

Status source_read_record(Run *run, bool finished, Saved *saved) {
    const Arguments *arguments = &run->arguments;
    if (arguments->word_count > 1)
        return output_fail(STATUS_BAD_INPUT, _("Give one record at a time."));

    Text error;
    if (arguments->word_count == 0) {
        const bool found = finished ? archive_newest(true, saved, run->visit.damage, &error)
                                    : puzzles_open_unfinished(saved, &run->visit, &error);
        return found ? STATUS_DONE : output_fail(STATUS_FAILED, error.s);
    }

    /* A review changes nothing, so it has no need of the game's place in the archive. */
    const char *path = arguments->words[0];
    const LoadStatus status =
        finished ? saved_load(saved, path, &error) : named_load(saved, path, &error);
    if (status == LOAD_UNREADABLE)
        return output_fail(STATUS_FAILED, error.s);
    return status == LOAD_OK ? STATUS_DONE : output_refuse(&error);
}
