/* `stonegame check`: checks each file or one command, and prints the results as full reports, a
 * table, CSV or JSON. With --watch it then checks a file again whenever it is saved. The checking
 * itself starts in check/check.h. */
#include <sys/stat.h>
#include <time.h>

#include "check/batch.h"
#include "check/report.h"
#include "cli/cli.h"
#include "plain/progress_line.h"

enum { NOTE_INDENT = 16, JUDGE_WIDTH = 10, VERDICT_WIDTH = 10, DETAIL_WIDTH = 160 };
static const double DEFAULT_SECONDS = 3, MOST_SECONDS = 600;

typedef enum { REPORT_TEXT, REPORT_TABLE, REPORT_CSV, REPORT_JSON } ReportFormat;

/* The jobs that are being run, and how they have come out so far. A job is one file to check, or
 * the command. */
typedef struct {
    CheckOptions *jobs;
    int count;
    ReportFormat format;
    int name_width; /* of the widest file name, for a table */
    Status status;
    int right, right_only_for_877;
} JobRun;

/* Printing a result. */

/* Prints and empties the notes. They are wrapped, apart from commands and the lines of an error. */
static void flush_notes(Notes *notes) {
    for (int k = 0; k < notes->count; k++) {
        const Note *note = &notes->items[k];
        const int indent = note->label ? NOTE_INDENT : 0;
        const char *label = note->label ? note->label : "";
        if (!note->is_command && !strchr(note->text.s, '\n')) {
            print_item(label, indent, note->text.s);
            continue;
        }

        for (const char *line = note->text.s; *line; line = line_after(line), label = "")
            print_line("%s%*s%.*s", label, max_int(0, indent - utf8_width(label)), "",
                       (int)strcspn(line, "\n"), line);
    }
    notes->count = 0;
}

static void print_text(const char *name, const CheckResult *result) {
    Notes notes = {0};
    print_line("%s: %s", text_clean(name).s, report_verdict(result).s);
    report_method(result, &notes);
    flush_notes(&notes);

    const SearchResult *search = result->looked_beyond ? &result->beyond : &result->within;
    if (!search->failure.verdict)
        return;
    if (result->looked_beyond)
        notes_say(&notes, TONE_PLAIN,
                  _("Under 877's rules the first player always wins, so any code that says true "
                    "passes. On a row outside them:"));
    report_failure(result, search, &notes);
    if (search->failure.verdict != VERDICT_ERROR)
        putchar('\n');
    flush_notes(&notes);

    report_table(result, &notes);
    flush_notes(&notes);
    report_advice(result, search, &notes);
    flush_notes(&notes);
}

/* The spaces after a cell in a column of `width`. */
static int padding(const char *cell, int width) {
    return max_int(1, width - utf8_width(cell));
}

/* In a pipe each file has one line. On a terminal a long one is wrapped between words. */
static void print_table_line(const JobRun *run, const char *name, const char *judge,
                             const char *verdict, const char *summary) {
    const char *rest = NULL;
    const Text detail = text_format("%.*s", (int)utf8_wrap(summary, DETAIL_WIDTH, &rest), summary);
    const Text start = text_format("%s%*s%s%*s%s", name, padding(name, run->name_width + 2), "",
                                   judge, padding(judge, JUDGE_WIDTH), "", verdict);

    const int gap = detail.s[0] ? padding(verdict, VERDICT_WIDTH) : 0;
    const int indent = utf8_width(start.s) + gap;
    if (!detail.s[0] || indent + utf8_width(detail.s) < print_columns())
        print_line("%s%*s%s", start.s, gap, "", detail.s);
    else
        print_item(start.s, indent, detail.s);
}

static bool has_row(const Failure *failure) {
    return failure->verdict != VERDICT_RIGHT && failure->verdict != VERDICT_ERROR;
}

/* Right for the judge, but perhaps only because any code that says true is. */
static bool is_877_only(const CheckResult *result) {
    return has_row(&result->beyond.failure);
}

/* A field of JSON or CSV, after its comma. NULL is null, or an empty cell. */
static void print_field(ReportFormat format, const char *name, const char *value) {
    putchar(',');
    if (format == REPORT_JSON) {
        printf("\"%s\":", name);
        output_json_string(value);
    } else {
        output_csv_cell(value ? value : "");
    }
}

/* CSV has the brackets too, so that a spreadsheet does not take a leading minus for a formula. */
static void print_failing_row(ReportFormat format, const Failure *failure) {
    const Row row = failure->row;
    if (has_row(failure)) {
        putchar('[');
        row_print(stdout, &row, format == REPORT_JSON ? ',' : ' ');
        putchar(']');
    } else if (format == REPORT_JSON) {
        fputs("null", stdout);
    }
}

static void print_failure(ReportFormat format, const Failure *failure) {
    fputs(format == REPORT_JSON ? "\"piles\":" : "", stdout);
    print_failing_row(format, failure);
    print_field(format, "expected", has_row(failure) ? failure->expected.s : NULL);
    print_field(format, "got", failure->verdict == VERDICT_WRONG ? failure->got.s : NULL);
}

/* The fields from "judge" to "lesson", which JSON and CSV both have. */
static void print_outcome(ReportFormat format, const CheckResult *result) {
    const SearchResult *search = &result->within;
    print_field(format, "judge", result->judge ? result->judge->name : NULL);
    print_field(format, "verdict", report_verdict_name(check_verdict(result)));
    putchar(',');
    print_failure(format, &search->failure);
    print_field(format, "slip", search->mistake ? search->mistake->name : NULL);
    print_field(format, "lesson", report_lesson(result, search));
}

/* A failure has either a wrong answer or a message. NULL if it has no message. */
static const char *message_of(const Failure *failure) {
    return failure->verdict && failure->verdict != VERDICT_WRONG ? failure->got.s : NULL;
}

static void print_json_cell(const CheckResult *result) {
    const OwnTable *table = &result->table;
    if (table->cause == CAUSE_NONE) {
        print_field(REPORT_JSON, "cell", NULL);
        return;
    }

    const Row row = result->within.failure.row;
    const Cell right = trace_right_cell(table, &row, table->cell);
    fputs(",\"cell\":{\"table\":", stdout);
    output_json_string(table->name.s);
    print_field(REPORT_JSON, "holds", HOLDS_NAMES[table->holds]);
    printf(",\"i\":%d,\"j\":%d", table->cell.i, table->cell.j);
    print_field(REPORT_JSON, "expected", view_cell_text(right).s);
    print_field(REPORT_JSON, "got", view_cell_text(table->cells[table->cell.i][table->cell.j]).s);
    print_field(REPORT_JSON, "cause", CAUSE_NAMES[table->cause]);
    putchar('}');
}

static int rows_tried(const CheckResult *result) {
    return result->within.tried + result->beyond.tried;
}

static void print_json(const char *name, const CheckResult *result) {
    fputs("{\"file\":", stdout);
    output_json_string(name);
    print_outcome(REPORT_JSON, result);

    if (is_877_only(result)) {
        fputs(",\"beyond\":{", stdout);
        print_failure(REPORT_JSON, &result->beyond.failure);
        putchar('}');
    } else {
        print_field(REPORT_JSON, "beyond", NULL);
    }
    if (message_of(&result->within.failure))
        print_field(REPORT_JSON, "message", message_of(&result->within.failure));
    printf(",\"rows\":%d,\"line\":%s", rows_tried(result),
           result->line ? NUM(result->line) : "null");
    print_field(REPORT_JSON, "output", result->printed.s[0] ? result->printed.s : NULL);
    print_json_cell(result);
    puts("}");
}

static void print_csv(const char *name, const CheckResult *result) {
    output_csv_cell(name);
    print_outcome(REPORT_CSV, result);
    putchar(',');
    print_failing_row(REPORT_CSV, &result->beyond.failure);
    print_field(REPORT_CSV, "message", message_of(&result->within.failure));
    printf(",%d,%s\n", rows_tried(result), result->line ? NUM(result->line) : "");
}

static void print_result(const JobRun *run, const char *name, const CheckResult *result) {
    const char *verdict =
        is_877_only(result) ? _("877 only") : report_verdict_word(check_verdict(result));
    if (run->format == REPORT_TEXT)
        print_text(name, result);
    else if (run->format == REPORT_CSV)
        print_csv(name, result);
    else if (run->format == REPORT_JSON)
        print_json(name, result);
    else
        print_table_line(run, text_clean(name).s, result->judge ? result->judge->name : "-",
                         verdict, report_summary(result).s);
    fflush(stdout);
}

/* Reading the options. */

static double read_time_limit(const char *text) {
    if (!text)
        return DEFAULT_SECONDS;

    char *end = NULL;
    const double seconds = strtod(text, &end);
    if (!*end && seconds > 0 && seconds <= MOST_SECONDS)
        return seconds;
    refuse_option("time-limit", _("\"%s\" is not a number of seconds above 0 and up to 600."),
                  text_excerpt(text).s);
}

static CheckOptions read_options(const Invocation *invocation) {
    const char *judge = options_value(invocation, "judge");
    const Layout layout = invocation->layout == LAYOUT_LINES ? LAYOUT_ROW : invocation->layout;
    CheckOptions options = {.function = options_value(invocation, "function"),
                            .layout = layout,
                            .has_meaning = options_value(invocation, "print")};
    Text error;
    if (judge && !judge_read(judge, &options.judge, &error))
        refuse_option("judge", "%s", error.s);
    if (options.function && (layout != LAYOUT_AUTO || invocation->dashed_count > 0))
        refuse(
            _("--function is for a function in a file, and --layout and a command for a program."));

    options.meaning = (Meaning)options_choice(invocation, "print", MEANING_NAMES, 0);
    options.time_limit = read_time_limit(options_value(invocation, "time-limit"));
    return options;
}

static ReportFormat read_format(const Invocation *invocation, int jobs) {
    static const char *const names[] = {"text", "csv", NULL};
    const char *name = names[options_choice(invocation, "format", names, 0)];
    if (options_value(invocation, "json") && options_value(invocation, "format"))
        refuse(_("Give --json or --format, not both."));

    if (options_value(invocation, "json"))
        return REPORT_JSON;
    if (strcmp(name, "csv") == 0)
        return REPORT_CSV;
    return jobs > 1 && !options_value(invocation, "watch") ? REPORT_TABLE : REPORT_TEXT;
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

static void show_progress(const JobRun *run, int done) {
    static Text out_of; /* the progress line keeps a pointer to it */
    out_of = text_format("/%d", run->count);
    progress_stage(_("Checking"), out_of.s);
    progress_amount = run->count > 1 ? done + 1 : -1;
}

static bool take_result(void *context, int index, CheckResult *result) {
    JobRun *run = context;
    CheckOptions *job = &run->jobs[index];
    const Row last = job->first;
    const Verdict verdict = check_verdict(result);
    progress_hide();

    if (!process_is_interrupted()) {
        if (last.count && run->format == REPORT_TEXT && verdict != VERDICT_ERROR)
            print_line(result->within.first_failed ? _("It still fails on %s.")
                                                   : _("It is now right on %s."),
                       row_text(&last, row_span(&last), 60).s);
        print_result(run, job->name, result);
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
        row_free(&job->first);
    if (has_row(&result->within.failure)) {
        job->first = result->within.failure.row;
        result->within.failure.row = (Row){0};
    }
    check_result_free(result);
    if (index + 1 < run->count)
        show_progress(run, index + 1);
    return may_go_on();
}

static void run_jobs(JobRun *run) {
    show_progress(run, 0);
    batch_run(run->jobs, run->count, take_result, run);
    progress_hide();
}

static void run_with_heading(JobRun *run) {
    if (run->format == REPORT_CSV)
        puts("file,judge,verdict,piles,expected,got,slip,lesson,beyond,message,rows,line");
    if (run->format == REPORT_TABLE)
        print_table_line(run, _("File"), _("Judge"), _("Verdict"), _("Smallest failure"));

    run_jobs(run);
    if (run->format != REPORT_TABLE || !may_go_on())
        return;
    print_line(_("Right: %d of %d. Check one file by itself for the whole story."), run->right,
               run->count);
    if (run->right_only_for_877 > 0)
        print_line(_("Right only under 877's rules, where \"return true\" passes: %d of those."),
                   run->right_only_for_877);
}

/* Checks a job again whenever its stamp changes. An editor may save in several steps, so that waits
 * until it has stopped changing. A signal ends a pause early. */
static void watch(const JobRun *run, uint64_t *stamps) {
    static const struct timespec pause = {.tv_nsec = 150000000};
    output_remark(_("Watching for changes. Ctrl-C stops."));
    while (may_go_on()) {
        nanosleep(&pause, NULL);
        for (int k = 0; k < run->count && may_go_on(); k++) {
            const uint64_t stamp = stamp_of(&run->jobs[k]);
            if (stamp == stamps[k] || stamp == 0)
                continue;
            nanosleep(&pause, NULL);
            if (stamp != stamp_of(&run->jobs[k]))
                continue;

            if (run->format == REPORT_TEXT)
                putchar('\n');
            stamps[k] = stamp;
            run_jobs(&(JobRun){&run->jobs[k], .count = 1, .format = run->format});
        }
    }
}

/* With no files, the one job is the command. */
static Status check_all(Invocation *invocation, const CheckOptions *options,
                        const FileList *files) {
    const bool is_command = files->count == 0;
    const int count = is_command ? 1 : files->count;
    const ReportFormat format = read_format(invocation, count);
    process_catch_signals();

    CheckOptions *jobs = xcalloc((size_t)count, sizeof *jobs);
    uint64_t *stamps = xcalloc((size_t)count, sizeof *stamps);
    JobRun run = {jobs, count, format, .name_width = utf8_width(_("File"))};
    Text command = {""};
    /* The "--" or a command's name has made room for the NULL. */
    invocation->words[invocation->word_count] = NULL;
    for (int k = 0; is_command && k < invocation->word_count; k++)
        text_append(&command, "%s%s", k ? " " : "", invocation->words[k]);
    for (int k = 0; k < count; k++) {
        jobs[k] = *options;
        jobs[k].name = is_command ? command.s : files->paths[k];
        jobs[k].path = is_command ? NULL : files->paths[k];
        jobs[k].command = is_command ? (const char *const *)invocation->words : NULL;
        stamps[k] = stamp_of(&jobs[k]);
        run.name_width = max_int(run.name_width, utf8_width(text_clean(jobs[k].name).s));
    }

    run_with_heading(&run);
    if (options_value(invocation, "watch"))
        watch(&run, stamps);

    for (int k = 0; k < count; k++)
        row_free(&jobs[k].first);
    free(jobs);
    free(stamps);
    return run.status;
}

Status command_check(Invocation *invocation) {
    const bool is_command = invocation->dashed_count > 0;
    if (invocation->word_count == 0 ||
        (is_command && invocation->word_count != invocation->dashed_count))
        refuse(_("Name the files to check, as in: stonegame check mine.py. Or give one command "
                 "after --."));

    const CheckOptions options = read_options(invocation);
    FileList files = {0};
    Text error;
    for (int k = 0; k < invocation->word_count && !is_command; k++)
        if (!file_list_add(&files, invocation->words[k], &error))
            refuse("%s", error.s);

    const Status status = check_all(invocation, &options, &files);
    file_list_free(&files);
    process_exit_if_interrupted();
    return status;
}
