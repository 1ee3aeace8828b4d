#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/lang.h"
#include "base/utf8.h"
#include "check/check.h"
#include "check/process.h"
#include "check/report.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "cli/progress_line.h"

/* Prints findings: at length, as a table, as CSV or as JSON. */

/* The first two are those of --format. */
typedef enum { REPORT_TEXT, REPORT_CSV, REPORT_JSON, REPORT_TABLE } ReportForm;

/* `name_width` is that of the widest file name, for a table. */
typedef struct {
    ReportForm form;
    int name_width;
} Report;

enum { JUDGE_WIDTH = 10, VERDICT_WIDTH = 9, TABLE_DETAIL = 160 };

/* A program's own lines are kept as they are, and a command whole. */
static void print_part(const Notes *notes) {
    enum { INDENT = 11 };
    for (int k = 0; k < notes->count; k++) {
        const Note *note = &notes->items[k];
        const int indent = note->label ? INDENT : 0;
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

static void print_text(const char *name, const Finding *finding) {
    Notes notes = {0};
    print_line("%s: %s", text_clean(name).s, write_up_verdict(finding).s);
    write_up_method(finding, &notes);
    print_part(&notes);

    const Search *search = finding->looked_beyond ? &finding->beyond : &finding->within;
    if (!search->failure.verdict)
        return;
    notes.count = 0;
    if (finding->looked_beyond)
        notes_add(&notes, NULL, TONE_PLAIN, "%s",
                  _("Under 877's rules the first player always wins, so any code that says true "
                    "passes. On a row outside them:"));
    write_up_failure(finding, search, &notes);
    if (search->failure.verdict != VERDICT_ERROR)
        putchar('\n');
    print_part(&notes);
}

static void append_padded(Text *line, const char *cell, int width) {
    text_append(line, "%s%*s", cell, max_int(1, width - utf8_width(cell)), "");
}

/* In a pipe a file keeps to one line. A terminal would break it inside a word. */
static void print_table_line(Report report, const char *const cells[4]) {
    const char *rest = NULL;
    const Text detail =
        text_format("%.*s", (int)utf8_wrap(cells[3], TABLE_DETAIL, &rest), cells[3]);
    Text start = {""};
    append_padded(&start, cells[0], report.name_width + 2);
    append_padded(&start, cells[1], JUDGE_WIDTH);
    text_append(&start, "%s", cells[2]);

    const int gap = detail.s[0] ? max_int(1, VERDICT_WIDTH - utf8_width(cells[2])) : 0;
    const int indent = utf8_width(start.s) + gap;
    if (!detail.s[0] || indent + utf8_width(detail.s) < print_columns())
        print_line("%s%*s%s", start.s, gap, "", detail.s);
    else
        print_item(start.s, indent, detail.s);
}

static void print_list(const Failure *failure, char separator) {
    const Row row = owned_row_view(&failure->row);
    putchar('[');
    output_piles(&row, separator);
    putchar(']');
}

static bool has_row(const Failure *failure) {
    return failure->verdict != VERDICT_RIGHT && failure->verdict != VERDICT_ERROR;
}

/* Only a wrong answer is an answer; what else happened is in the message. */
static const char *got_of(const Failure *failure) {
    return failure->verdict == VERDICT_WRONG ? failure->got.s : NULL;
}

static void print_json_failure(const Failure *failure) {
    fputs("\"piles\":", stdout);
    if (has_row(failure))
        print_list(failure, ',');
    else
        fputs("null", stdout);
    fputs(",\"expected\":", stdout);
    output_json_string(has_row(failure) ? failure->expected.s : NULL);
    fputs(",\"got\":", stdout);
    output_json_string(got_of(failure));
}

static void print_json_field(const char *name, const char *value) {
    printf(",\"%s\":", name);
    output_json_string(value);
}

static void print_json(const char *name, const Finding *finding) {
    const Search *search = &finding->within;
    fputs("{\"file\":", stdout);
    output_json_string(name);
    print_json_field("judge", finding->judge ? finding->judge->name : NULL);
    print_json_field("verdict", VERDICT_NAMES[finding_verdict(finding)]);
    putchar(',');
    print_json_failure(&search->failure);
    print_json_field("slip", search->slip ? search->slip->name : NULL);
    print_json_field("lesson", write_up_lesson(search));

    fputs(has_row(&finding->beyond.failure) ? ",\"beyond\":{" : ",\"beyond\":null", stdout);
    if (has_row(&finding->beyond.failure)) {
        print_json_failure(&finding->beyond.failure);
        putchar('}');
    }
    if (finding_verdict(finding) > VERDICT_WRONG)
        print_json_field("message", search->failure.got.s);
    puts("}");
}

static void print_csv_cell(const char *text) {
    output_csv_cell(text ? text : "");
    putchar(',');
}

/* A row is in brackets, so that one that starts with a minus is no formula. */
static void print_csv(const char *name, const Finding *finding) {
    const Search *search = &finding->within;
    const Failure *failure = &search->failure;
    print_csv_cell(name);
    print_csv_cell(finding->judge ? finding->judge->name : NULL);
    print_csv_cell(VERDICT_NAMES[failure->verdict]);
    if (has_row(failure))
        print_list(failure, ' ');
    putchar(',');

    print_csv_cell(has_row(failure) ? failure->expected.s : NULL);
    print_csv_cell(got_of(failure));
    print_csv_cell(search->slip ? search->slip->name : NULL);
    print_csv_cell(write_up_lesson(search));
    if (has_row(&finding->beyond.failure))
        print_list(&finding->beyond.failure, ' ');
    putchar(',');
    output_csv_cell(failure->verdict > VERDICT_WRONG ? failure->got.s : "");
    putchar('\n');
}

static void check_report_begin(Report report) {
    if (report.form == REPORT_CSV)
        puts("file,judge,verdict,piles,expected,got,slip,lesson,beyond,message");
    if (report.form == REPORT_TABLE)
        print_table_line(
            report, (const char *[]){_("File"), _("Judge"), _("Verdict"), _("Smallest failure")});
}

static void check_report(Report report, const char *name, const Finding *finding) {
    if (report.form == REPORT_TEXT)
        print_text(name, finding);
    else if (report.form == REPORT_CSV)
        print_csv(name, finding);
    else if (report.form == REPORT_JSON)
        print_json(name, finding);
    else
        print_table_line(report, (const char *[]){text_clean(name).s,
                                                  finding->judge ? finding->judge->name : "-",
                                                  write_up_word(finding_verdict(finding)),
                                                  write_up_brief(finding).s});
    fflush(stdout);
}

/* Checks solutions: once, or again at each save. */

enum { POLL_MS = 150 };
static const double USUAL_SECONDS = 3, MOST_SECONDS = 600;

/* One file, or the command. */
typedef struct {
    Brief brief;
    const char *name;
    uint64_t stamp;    /* of its files, when it was last checked */
    OwnedRow last_row; /* on which it then failed */
} Job;

static bool read_time_limit(const char *text, double *seconds, Text *error) {
    char *end = NULL;
    *seconds = text ? strtod(text, &end) : USUAL_SECONDS;
    if (!text || (!*end && *seconds > 0 && *seconds <= MOST_SECONDS))
        return true;
    text_fail(error, _("\"%s\" is not a number of seconds above 0 and up to 600."),
              text_excerpt(text).s);
    return options_blame(OPTION_TIME_LIMIT, error);
}

static bool read_brief(const Invocation *invocation, Brief *brief, Text *error) {
    const char *judge = invocation_option(invocation, OPTION_JUDGE);
    *brief =
        (Brief){.function = invocation_option(invocation, OPTION_FUNCTION),
                .layout = invocation->layout == LAYOUT_LINES ? LAYOUT_ROW
                                                             : invocation->layout, /* one line */
                .has_meaning = invocation_option(invocation, OPTION_PRINT) != NULL};
    if (judge && !judge_read(judge, &brief->judge, error))
        return options_blame(OPTION_JUDGE, error);
    if (brief->function && (brief->layout != LAYOUT_AUTO || invocation->arguments.dashed_count > 0))
        return text_fail(
            error, "%s",
            _("--function is for a function in a file, and --layout and a command for a program."));

    int meaning = 0;
    if (!options_choice(&invocation->arguments, OPTION_PRINT, MEANING_NAMES, &meaning, error))
        return false;
    brief->meaning = (Meaning)meaning;
    return read_time_limit(invocation_option(invocation, OPTION_TIME_LIMIT), &brief->time_limit,
                           error);
}

static bool read_form(const Invocation *invocation, int jobs, ReportForm *form, Text *error) {
    static const char *const formats[] = {"text", "csv", NULL};
    int format = REPORT_TEXT;
    if (!options_choice(&invocation->arguments, OPTION_FORMAT, formats, &format, error))
        return false;
    if (invocation_option(invocation, OPTION_JSON) && invocation_option(invocation, OPTION_FORMAT))
        return text_fail(error, "%s", _("Give --json or --format, not both."));

    *form = invocation_option(invocation, OPTION_JSON) ? REPORT_JSON : (ReportForm)format;
    if (*form == REPORT_TEXT && jobs > 1 && !invocation_option(invocation, OPTION_WATCH))
        *form = REPORT_TABLE;
    return true;
}

static uint64_t stamp_of_file(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return files_changed(&status) ^ (uint64_t)status.st_size << 32 ^ (uint64_t)status.st_ino;
}

/* A command has changed if any of its words is a file that has. */
static uint64_t stamp_of(const Job *job) {
    if (!job->brief.command)
        return stamp_of_file(job->brief.path);

    uint64_t stamp = 0;
    for (const char *const *word = job->brief.command; *word; word++)
        stamp = 31 * stamp + stamp_of_file(*word);
    return stamp;
}

static void tell_of_last_failure(const Row *last, const Finding *finding) {
    if (finding_verdict(finding) == VERDICT_ERROR)
        return;
    const Text row = row_text(last, row_span(last), 60);
    print_line(finding->within.hunt.first_failed ? _("It still fails on %s.")
                                                 : _("It is now right on %s."),
               row.s);
}

static Status do_job(Job *job, Report report) {
    const Row last = owned_row_view(&job->last_row);
    Finding finding;
    job->stamp = stamp_of(job);
    job->brief.first = last.count ? &last : NULL;
    check_run(&finding, &job->brief);
    progress_hide();

    if (!alarm_has_rung() && last.count && report.form == REPORT_TEXT)
        tell_of_last_failure(&last, &finding);
    if (!alarm_has_rung())
        check_report(report, job->name, &finding);
    if (finding.lacks_tool)
        output_remark(finding.within.failure.got.s);

    const Verdict verdict = finding_verdict(&finding);
    if (verdict != VERDICT_ERROR) {
        owned_row_free(&job->last_row);
        if (verdict != VERDICT_RIGHT) {
            job->last_row = finding.within.failure.row;
            finding.within.failure.row = (OwnedRow){0};
        }
    }
    finding_free(&finding);

    if (finding.lacks_tool)
        return STATUS_FAILED;
    return verdict == VERDICT_RIGHT ? STATUS_DONE : STATUS_NOT_RIGHT;
}

static bool may_go_on(void) {
    return !alarm_has_rung() && print_is_healthy();
}

static Status do_all(Job *jobs, int count, Report report) {
    static Text out_of;
    out_of = text_format("/%d", count);
    Status status = STATUS_DONE;
    int right = 0;

    check_report_begin(report);
    for (int k = 0; k < count && may_go_on(); k++) {
        progress_stage(_("Checking"), out_of.s);
        progress_amount = count > 1 ? k + 1 : -1;
        const Status outcome = do_job(&jobs[k], report);
        right += outcome == STATUS_DONE;
        if (outcome != STATUS_DONE && status != STATUS_FAILED)
            status = outcome;
    }

    if (report.form == REPORT_TABLE && may_go_on())
        print_line(_("Right: %d of %d. Check one file by itself for the whole story."), right,
                   count);
    return status;
}

/* An editor may save in several steps, so a file is checked once it has stood still for a moment.
 */
static void watch(Job *jobs, int count, Report report) {
    output_remark(_("Watching for changes. Ctrl-C stops."));
    while (may_go_on()) {
        alarm_sleep(POLL_MS);
        for (int k = 0; k < count && may_go_on(); k++) {
            const uint64_t stamp = stamp_of(&jobs[k]);
            if (stamp == jobs[k].stamp || stamp == 0)
                continue;
            alarm_sleep(POLL_MS);
            if (stamp != stamp_of(&jobs[k]))
                continue;

            if (report.form == REPORT_TEXT)
                putchar('\n');
            do_job(&jobs[k], report);
        }
    }
}

static Status run_jobs(const Invocation *invocation, Job *jobs, int count, Report report) {
    if (!alarm_start())
        return output_fail(STATUS_FAILED, lang_error(errno));

    const Status status = do_all(jobs, count, report);
    if (invocation_option(invocation, OPTION_WATCH))
        watch(jobs, count, report);
    for (int k = 0; k < count; k++)
        owned_row_free(&jobs[k].last_row);
    alarm_finish();
    return status;
}

Status command_check(Invocation *invocation) {
    Arguments *arguments = &invocation->arguments;
    const bool is_command = arguments->dashed_count > 0;
    const int count = is_command ? 1 : arguments->word_count;
    Brief brief;
    Report report = {.name_width = utf8_width(_("File"))};
    Text error;
    if (count == 0 || (is_command && arguments->word_count != arguments->dashed_count))
        return output_fail(STATUS_BAD_INPUT, _("Name the files to check, as in: stonegame check "
                                               "mine.py. Or give one command after --."));
    if (!read_brief(invocation, &brief, &error) ||
        !read_form(invocation, count, &report.form, &error))
        return output_refuse(&error);

    Job *jobs = calloc((size_t)count, sizeof *jobs);
    if (!jobs)
        return output_fail(STATUS_FAILED, text_no_memory().s);

    Text command = {""};
    arguments->words[arguments->word_count] = NULL; /* the "--" or a command's name has made room */
    for (int k = 0; is_command && k < arguments->word_count; k++)
        text_append(&command, "%s%s", k ? " " : "", arguments->words[k]);
    for (int k = 0; k < count; k++) {
        jobs[k] = (Job){brief, .name = is_command ? command.s : arguments->words[k]};
        jobs[k].brief.path = is_command ? NULL : arguments->words[k];
        jobs[k].brief.command = is_command ? (const char *const *)arguments->words : NULL;
        report.name_width = max_int(report.name_width, utf8_width(text_clean(jobs[k].name).s));
    }

    const Status status = run_jobs(invocation, jobs, count, report);
    free(jobs);
    return status;
}
