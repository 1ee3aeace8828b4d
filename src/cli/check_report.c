#include "cli/check_report.h"

#include <string.h>

#include "base/lang.h"
#include "base/utf8.h"
#include "check/write_up.h"
#include "cli/output.h"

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

void check_report_begin(Report report) {
    if (report.form == REPORT_CSV)
        puts("file,judge,verdict,piles,expected,got,slip,lesson,beyond,message");
    if (report.form == REPORT_TABLE)
        print_table_line(
            report, (const char *[]){_("File"), _("Judge"), _("Verdict"), _("Smallest failure")});
}

void check_report(Report report, const char *name, const Finding *finding) {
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
