/* `stonegame check`: checks each file or one command, and prints the results as full reports, a
 * table, CSV or JSON. With --watch it then checks a file again whenever it is saved. The checking
 * itself starts in check/check.h. */
#include <sys/stat.h>
#include <time.h>

#include "base/utf8.h"
#include "check/batch.h"
#include "check/report.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "plain/progress_line.h"

enum { NOTE_INDENT = 16, JUDGE_WIDTH = 10, VERDICT_WIDTH = 10, DETAIL_WIDTH = 160 };
static const double DEFAULT_SECONDS = 3, MOST_SECONDS = 600;

typedef enum { REPORT_TEXT, REPORT_TABLE, REPORT_CSV, REPORT_JSON } ReportFormat;

typedef struct {
    ReportFormat format;
    int name_width; /* of the widest file name, for a table */
} ReportStyle;

/* Printing a result. */

/* Notes are wrapped, apart from commands and the lines of an error message. */
static void print_check_notes(const Notes *notes) {
    for (int k = 0; k < notes->count; k++) {
        const Note *note = &notes->items[k];
        const int indent = note->label ? NOTE_INDENT : 0;
        const char *label = note->label ? note->label : "";
        if (!note->is_command && !strchr(note->text.s, '\n')) {
            print_item(label, indent, note->text.s);
            continue;
        }

        for (const char *line = note->text.s; *line; line += *line == '\n', label = "") {
            const int size = (int)strcspn(line, "\n");
            print_line("%s%*s%.*s", label, max_int(0, indent - utf8_width(label)), "", size, line);
            line += size;
        }
    }
}

static void print_text(const char *name, const CheckResult *result) {
    Notes notes = {0};
    print_line("%s: %s", text_clean(name).s, report_verdict(result).s);
    report_method(result, &notes);
    print_check_notes(&notes);

    const SearchResult *search = result->looked_beyond ? &result->beyond : &result->within;
    if (!search->failure.verdict)
        return;
    notes.count = 0;
    if (result->looked_beyond)
        notes_say(&notes, TONE_PLAIN,
                  _("Under 877's rules the first player always wins, so any code that says true "
                    "passes. On a row outside them:"));
    report_failure(result, search, &notes);
    if (search->failure.verdict != VERDICT_ERROR)
        putchar('\n');
    print_check_notes(&notes);

    notes.count = 0;
    report_table(result, &notes);
    print_check_notes(&notes);
    notes.count = 0;
    report_advice(result, search, &notes);
    print_check_notes(&notes);
}

static void append_padded(Text *line, const char *cell, int width) {
    text_append(line, "%s%*s", cell, max_int(1, width - utf8_width(cell)), "");
}

/* In a pipe each file has one line. On a terminal a long one is wrapped between words. */
static void print_table_line(ReportStyle style, const char *const cells[4]) {
    const char *rest = NULL;
    const Text detail =
        text_format("%.*s", (int)utf8_wrap(cells[3], DETAIL_WIDTH, &rest), cells[3]);
    Text start = {""};
    append_padded(&start, cells[0], style.name_width + 2);
    append_padded(&start, cells[1], JUDGE_WIDTH);
    text_append(&start, "%s", cells[2]);

    const int gap = detail.s[0] ? max_int(1, VERDICT_WIDTH - utf8_width(cells[2])) : 0;
    const int indent = utf8_width(start.s) + gap;
    if (!detail.s[0] || indent + utf8_width(detail.s) < print_columns())
        print_line("%s%*s%s", start.s, gap, "", detail.s);
    else
        print_item(start.s, indent, detail.s);
}

static void print_failing_row(const Failure *failure, char separator) {
    const Row row = owned_row_view(&failure->row);
    putchar('[');
    output_piles(&row, separator);
    putchar(']');
}

static bool has_row(const Failure *failure) {
    return failure->verdict != VERDICT_RIGHT && failure->verdict != VERDICT_ERROR;
}

/* Each failure has either a wrong answer or a message. These return NULL for the other. */
static const char *wrong_answer(const Failure *failure) {
    return failure->verdict == VERDICT_WRONG ? failure->got.s : NULL;
}

static const char *message_of(const Failure *failure) {
    return failure->verdict && failure->verdict != VERDICT_WRONG ? failure->got.s : NULL;
}

static void print_json_field(const char *name, const char *value) {
    printf(",\"%s\":", name);
    output_json_string(value);
}

static void print_json_failure(const Failure *failure) {
    fputs("\"piles\":", stdout);
    if (has_row(failure))
        print_failing_row(failure, ',');
    else
        fputs("null", stdout);
    print_json_field("expected", has_row(failure) ? failure->expected.s : NULL);
    print_json_field("got", wrong_answer(failure));
}

static void print_json_cell(const CheckResult *result) {
    const OwnTable *table = &result->table;
    const Row row = owned_row_view(&result->within.failure.row);
    if (table->cause == CAUSE_NONE) {
        print_json_field("cell", NULL);
        return;
    }

    fputs(",\"cell\":{\"table\":", stdout);
    output_json_string(table->name.s);
    print_json_field("holds", HOLDS_NAMES[table->holds]);
    printf(",\"i\":%d,\"j\":%d", table->cell.i, table->cell.j);
    print_json_field("expected", view_cell_text(trace_right_cell(table, &row, table->cell)).s);
    print_json_field("got", view_cell_text(table->cells[table->cell.i][table->cell.j]).s);
    print_json_field("cause", CAUSE_NAMES[table->cause]);
    putchar('}');
}

static int rows_tried(const CheckResult *result) {
    return result->within.tried + result->beyond.tried;
}

static void print_json(const char *name, const CheckResult *result) {
    const SearchResult *search = &result->within;
    fputs("{\"file\":", stdout);
    output_json_string(name);
    print_json_field("judge", result->judge ? result->judge->name : NULL);
    print_json_field("verdict", report_verdict_name(check_verdict(result)));
    putchar(',');
    print_json_failure(&search->failure);
    print_json_field("slip", search->mistake ? search->mistake->name : NULL);
    print_json_field("lesson", report_lesson(result, search));

    if (has_row(&result->beyond.failure)) {
        fputs(",\"beyond\":{", stdout);
        print_json_failure(&result->beyond.failure);
        putchar('}');
    } else {
        print_json_field("beyond", NULL);
    }
    if (message_of(&search->failure))
        print_json_field("message", message_of(&search->failure));
    printf(",\"rows\":%d,\"line\":%s", rows_tried(result),
           result->line ? NUM(result->line) : "null");
    print_json_field("output", result->printed.s[0] ? result->printed.s : NULL);
    print_json_cell(result);
    puts("}");
}

static void print_csv_cell(const char *text) {
    output_csv_cell(text ? text : "");
    putchar(',');
}

/* A row is put in brackets, so that a spreadsheet does not take a leading minus for a formula. */
static void print_csv(const char *name, const CheckResult *result) {
    const SearchResult *search = &result->within;
    const Failure *failure = &search->failure;
    print_csv_cell(name);
    print_csv_cell(result->judge ? result->judge->name : NULL);
    print_csv_cell(report_verdict_name(failure->verdict));
    if (has_row(failure))
        print_failing_row(failure, ' ');
    putchar(',');

    print_csv_cell(has_row(failure) ? failure->expected.s : NULL);
    print_csv_cell(wrong_answer(failure));
    print_csv_cell(search->mistake ? search->mistake->name : NULL);
    print_csv_cell(report_lesson(result, search));
    if (has_row(&result->beyond.failure))
        print_failing_row(&result->beyond.failure, ' ');
    putchar(',');
    print_csv_cell(message_of(failure));
    printf("%d,%s\n", rows_tried(result), result->line ? NUM(result->line) : "");
}

/* Right for the judge, but perhaps only because any code that says true is. */
static bool is_877_only(const CheckResult *result) {
    return has_row(&result->beyond.failure);
}

static void print_result(ReportStyle style, const char *name, const CheckResult *result) {
    if (style.format == REPORT_TEXT)
        print_text(name, result);
    else if (style.format == REPORT_CSV)
        print_csv(name, result);
    else if (style.format == REPORT_JSON)
        print_json(name, result);
    else
        print_table_line(style, (const char *[]){text_clean(name).s,
                                                 result->judge ? result->judge->name : "-",
                                                 is_877_only(result)
                                                     ? _("877 only")
                                                     : report_verdict_word(check_verdict(result)),
                                                 report_summary(result).s});
    fflush(stdout);
}

/* Reading the options. */

static bool read_time_limit(const char *text, double *seconds, Text *error) {
    char *end = NULL;
    *seconds = text ? strtod(text, &end) : DEFAULT_SECONDS;
    if (!text || (!*end && *seconds > 0 && *seconds <= MOST_SECONDS))
        return true;
    text_fail(error, _("\"%s\" is not a number of seconds above 0 and up to 600."),
              text_excerpt(text).s);
    return options_blame(OPTION_TIME_LIMIT, error);
}

static bool read_options(const Invocation *invocation, CheckOptions *options, Text *error) {
    const char *judge = invocation_option(invocation, OPTION_JUDGE);
    *options = (CheckOptions){.function = invocation_option(invocation, OPTION_FUNCTION),
                              .layout = invocation->layout == LAYOUT_LINES ? LAYOUT_ROW
                                                                           : invocation->layout,
                              .has_meaning = invocation_option(invocation, OPTION_PRINT) != NULL};
    if (judge && !judge_read(judge, &options->judge, error))
        return options_blame(OPTION_JUDGE, error);
    if (options->function &&
        (options->layout != LAYOUT_AUTO || invocation->arguments.dashed_count > 0))
        return text_fail(
            error,
            _("--function is for a function in a file, and --layout and a command for a program."));

    int meaning = 0;
    if (!options_choice(&invocation->arguments, OPTION_PRINT, MEANING_NAMES, &meaning, error))
        return false;
    options->meaning = (Meaning)meaning;
    return read_time_limit(invocation_option(invocation, OPTION_TIME_LIMIT), &options->time_limit,
                           error);
}

static bool read_format(const Invocation *invocation, int jobs, ReportFormat *format, Text *error) {
    static const char *const names[] = {"text", "csv", NULL};
    int choice = 0;
    if (!options_choice(&invocation->arguments, OPTION_FORMAT, names, &choice, error))
        return false;
    if (invocation_option(invocation, OPTION_JSON) && invocation_option(invocation, OPTION_FORMAT))
        return text_fail(error, _("Give --json or --format, not both."));

    if (invocation_option(invocation, OPTION_JSON))
        *format = REPORT_JSON;
    else if (strcmp(names[choice], "csv") == 0)
        *format = REPORT_CSV;
    else
        *format =
            jobs > 1 && !invocation_option(invocation, OPTION_WATCH) ? REPORT_TABLE : REPORT_TEXT;
    return true;
}

/* Checking and watching. */

static uint64_t stamp_of_file(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return files_changed(&status) ^ (uint64_t)status.st_size << 32 ^ (uint64_t)status.st_ino;
}

/* A command has changed if any of its words is a file that has. */
static uint64_t stamp_of(const CheckOptions *job) {
    if (!job->command)
        return stamp_of_file(job->path);

    uint64_t stamp = 0;
    for (const char *const *word = job->command; *word; word++)
        stamp = 31 * stamp + stamp_of_file(*word);
    return stamp;
}

static bool may_go_on(void) {
    return !process_is_interrupted() && print_is_healthy();
}

/* Some jobs that are being run, and how they have come out so far. */
typedef struct {
    CheckOptions *jobs;
    int count;
    ReportStyle style;
    Status status;
    int right, right_only_for_877;
} JobRun;

static void show_progress(const JobRun *run, int done) {
    static Text out_of; /* the progress line keeps a pointer to it */
    out_of = text_format("/%d", run->count);
    progress_stage(_("Checking"), out_of.s);
    progress_amount = run->count > 1 ? done + 1 : -1;
}

static bool take_result(void *context, int index, CheckResult *result) {
    JobRun *run = context;
    CheckOptions *job = &run->jobs[index];
    const Row last = owned_row_view(&job->first);
    const Verdict verdict = check_verdict(result);
    progress_hide();

    if (!process_is_interrupted()) {
        if (last.count && run->style.format == REPORT_TEXT && verdict != VERDICT_ERROR)
            print_line(result->within.first_failed ? _("It still fails on %s.")
                                                   : _("It is now right on %s."),
                       row_text(&last, row_span(&last), 60).s);
        print_result(run->style, job->name, result);
    }
    if (result->machine_failed) {
        output_remark(result->within.failure.got.s);
        run->status = STATUS_FAILED;
    } else if (verdict != VERDICT_RIGHT && run->status == STATUS_DONE) {
        run->status = STATUS_NOT_RIGHT;
    }
    run->right += verdict == VERDICT_RIGHT;
    run->right_only_for_877 += is_877_only(result);

    /* Keep the failing row, to try it first after the next save. */
    if (verdict != VERDICT_ERROR)
        owned_row_free(&job->first);
    if (has_row(&result->within.failure)) {
        job->first = result->within.failure.row;
        result->within.failure.row = (OwnedRow){0};
    }
    check_result_free(result);
    if (index + 1 < run->count)
        show_progress(run, index + 1);
    return may_go_on();
}

static JobRun run_jobs(CheckOptions *jobs, int count, ReportStyle style) {
    JobRun run = {jobs, count, style, .status = STATUS_DONE};
    show_progress(&run, 0);
    batch_run(jobs, count, take_result, &run);
    progress_hide();
    return run;
}

static Status run_all_jobs(CheckOptions *jobs, int count, ReportStyle style) {
    if (style.format == REPORT_CSV)
        puts("file,judge,verdict,piles,expected,got,slip,lesson,beyond,message,rows,line");
    if (style.format == REPORT_TABLE)
        print_table_line(
            style, (const char *[]){_("File"), _("Judge"), _("Verdict"), _("Smallest failure")});

    const JobRun run = run_jobs(jobs, count, style);
    if (style.format == REPORT_TABLE && may_go_on()) {
        print_line(_("Right: %d of %d. Check one file by itself for the whole story."), run.right,
                   count);
        if (run.right_only_for_877 > 0)
            print_line(
                _("Right only under 877's rules, where \"return true\" passes: %d of those."),
                run.right_only_for_877);
    }
    return run.status;
}

/* Checks a job again whenever its stamp changes. An editor may save in several steps, so that waits
 * until it has stopped changing. A signal ends a pause early. */
static void watch(CheckOptions *jobs, uint64_t *stamps, int count, ReportStyle style) {
    static const struct timespec pause = {.tv_nsec = 150000000};
    output_remark(_("Watching for changes. Ctrl-C stops."));
    while (may_go_on()) {
        nanosleep(&pause, NULL);
        for (int k = 0; k < count && may_go_on(); k++) {
            const uint64_t stamp = stamp_of(&jobs[k]);
            if (stamp == stamps[k] || stamp == 0)
                continue;
            nanosleep(&pause, NULL);
            if (stamp != stamp_of(&jobs[k]))
                continue;

            if (style.format == REPORT_TEXT)
                putchar('\n');
            stamps[k] = stamp;
            run_jobs(&jobs[k], 1, style);
        }
    }
}

/* A job is one file to check. With no files, the one job is the command. */
static Status check_all(Invocation *invocation, const CheckOptions *options,
                        const FileList *files) {
    Arguments *arguments = &invocation->arguments;
    const bool is_command = files->count == 0;
    const int count = is_command ? 1 : files->count;
    ReportStyle style = {.name_width = utf8_width(_("File"))};
    Text error;
    if (!read_format(invocation, count, &style.format, &error))
        return output_refuse(&error);
    if (!process_catch_signals())
        return output_fail(STATUS_FAILED, lang_error(errno));

    CheckOptions *jobs = xcalloc((size_t)count, sizeof *jobs);
    uint64_t *stamps = xcalloc((size_t)count, sizeof *stamps);
    Text command = {""};
    arguments->words[arguments->word_count] = NULL; /* the "--" or a command's name has made room */
    for (int k = 0; is_command && k < arguments->word_count; k++)
        text_append(&command, "%s%s", k ? " " : "", arguments->words[k]);
    for (int k = 0; k < count; k++) {
        jobs[k] = *options;
        jobs[k].name = is_command ? command.s : files->paths[k];
        jobs[k].path = is_command ? NULL : files->paths[k];
        jobs[k].command = is_command ? (const char *const *)arguments->words : NULL;
        stamps[k] = stamp_of(&jobs[k]);
        style.name_width = max_int(style.name_width, utf8_width(text_clean(jobs[k].name).s));
    }

    const Status status = run_all_jobs(jobs, count, style);
    if (invocation_option(invocation, OPTION_WATCH))
        watch(jobs, stamps, count, style);

    for (int k = 0; k < count; k++)
        owned_row_free(&jobs[k].first);
    free(jobs);
    free(stamps);
    return status;
}

Status command_check(Invocation *invocation) {
    const Arguments *arguments = &invocation->arguments;
    const bool is_command = arguments->dashed_count > 0;
    if (arguments->word_count == 0 ||
        (is_command && arguments->word_count != arguments->dashed_count))
        return output_fail(STATUS_BAD_INPUT, _("Name the files to check, as in: stonegame check "
                                               "mine.py. Or give one command after --."));

    CheckOptions options;
    FileList files = {0};
    Text error;
    bool is_read = read_options(invocation, &options, &error);
    for (int k = 0; k < arguments->word_count && is_read && !is_command; k++)
        is_read = file_list_add(&files, arguments->words[k], &error);

    const Status status = is_read ? check_all(invocation, &options, &files) : output_refuse(&error);
    file_list_free(&files);
    process_exit_if_interrupted();
    return status;
}
