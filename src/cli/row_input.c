/* Reads the rows that a command line gives: as its words, in --file, or on standard input. */
#include <fcntl.h>
#include <unistd.h>

#include "base/charset.h"
#include "cli/cli.h"
#include "plain/progress_line.h"
#include "reader/reader.h"

enum { MEGABYTE = 1000000 };

/* An open file as a ByteSource. */
typedef struct {
    const char *path;
    int descriptor;
    size_t bytes; /* read so far */
} File;

static size_t read_some(void *context, char *bytes, size_t size) {
    File *file = context;
    ssize_t got = 0;
    do
        got = read(file->descriptor, bytes, size);
    while (got < 0 && errno == EINTR);
    if (got < 0)
        die_cannot_read(file->path);

    file->bytes += (size_t)got;
    progress_amount = (sig_atomic_t)(file->bytes / MEGABYTE);
    return (size_t)got;
}

static bool is_refusal(ReadStatus status) {
    return status == READ_REFUSED || status == READ_NEEDS_LAYOUT;
}

/* Prints the reader's message, if any, and ends the program if it failed. */
static void report(ReadStatus status, const Text *message) {
    if (status != READ_OK)
        die(is_refusal(status) ? STATUS_BAD_INPUT : STATUS_FAILED, message->s);
    if (message->s[0])
        output_remark(message->s);
}

static void read_file(const Invocation *invocation, const char *path, Rows *rows) {
    const bool standard = strcmp(path, "-") == 0;
    File file = {path, standard ? STDIN_FILENO : open(path, O_RDONLY), 0};
    if (file.descriptor < 0)
        die_cannot_read(path);

    Text message = {""};
    const ReadStatus status = reader_read(read_some, &file, invocation->layout, rows, &message);
    if (!standard)
        close(file.descriptor);

    rules_remark_on_title(options_rules(invocation), rows->titled_game, &message);
    if (!standard && message.s[0])
        message = text_format("%s: %s", text_clean(path).s, message.s);
    report(status, &message);
}

static void read_words(const Invocation *invocation, Rows *rows) {
    StringStream text;
    FILE *stream = string_open(&text);
    for (int k = 0; k < invocation->word_count; k++)
        fprintf(stream, "%s%s", k ? " " : "", invocation->words[k]);
    char *joined = string_close(&text);

    Text message;
    const ReadStatus status =
        reader_read_bytes(joined, text.size, invocation->layout, rows, &message);
    if (is_refusal(status) && access(joined, R_OK) == 0)
        refuse(_("To read the row from a file, use --file %s."), text_clean(joined).s);
    if (is_refusal(status) && charset_is_foreign(joined))
        refuse("%s", _(NEEDS_UTF8)); /* not sooner: a label may be in any set */

    free(joined);
    rules_remark_on_title(options_rules(invocation), rows->titled_game, &message);
    report(status, &message);
}

void invocation_read_rows(Invocation *invocation, bool needed) {
    const char *path = options_value(invocation, "file");
    if (invocation->word_count > 0) {
        if (path)
            refuse(_("Give a row or --file, not both."));
        read_words(invocation, &invocation->rows);
    } else if (path || needed) {
        if (!path && isatty(STDIN_FILENO))
            refuse(_("Give a row of piles, like 5 3 4 5, or --file FILE."));
        const bool being_typed = path && strcmp(path, "-") == 0 && isatty(STDIN_FILENO);
        if (needed && !being_typed)
            progress_stage(_("Reading"), " MB");
        read_file(invocation, path ? path : "-", &invocation->rows);
    }
}

Row invocation_read_row(Invocation *invocation, bool needed) {
    const Rows *rows = &invocation->rows;
    invocation_read_rows(invocation, needed);
    if (rows->count > 1)
        session_tell(&invocation->session,
                     text_format(_("There are %d rows; this is the first."), rows->count).s);
    return rows->count ? rows_first(rows) : (Row){0};
}
