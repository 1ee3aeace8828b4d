/* Writes the parts of JSON and CSV that several commands share, and messages with their exit codes.
 */
#include "cli/output.h"

#include "base/utf8.h"
#include "plain/progress_line.h"
#include "store/files.h"

void output_json_row(Rules rules, const Row *row) {
    if (!rules_are_classic(rules))
        printf("\"game\":\"%s\",", GAME_NAMES[rules_game(rules)]);
    fputs("\"piles\":[", stdout);
    row_print(stdout, row, ',');
    putchar(']');
}

void output_json_totals(Totals totals) {
    printf(",\"margin\":%s,\"first\":%s,\"second\":%s", NUM(totals_margin(totals)),
           NUM(totals.first), NUM(totals.second));
}

void output_json_moves(Rules rules, const char *line, int piles) {
    const Variant *variant = rules_variant(rules);
    fputs(variant_takes_ends(variant) ? ",\"moves\":\"" : ",\"takes\":[", stdout);
    line_print(stdout, variant, line, piles, ',');
    putchar(variant_takes_ends(variant) ? '"' : ']');
}

void output_json_string(const char *text) {
    if (!text) {
        fputs("null", stdout);
        return;
    }

    putchar('"');
    while (*text) {
        const char *start = text;
        const uint32_t character = utf8_next(&text);
        const bool is_bad_byte = text - start == 1 && (unsigned char)*start >= UTF8_ASCII_END;
        if (is_bad_byte)
            putchar('?');
        else if (character == '"' || character == '\\')
            printf("\\%c", (char)character);
        else if (utf8_is_control(character) && character <= UINT16_MAX)
            printf("\\u%04x", (unsigned)character);
        else
            fwrite(start, 1, (size_t)(text - start), stdout);
    }
    putchar('"');
}

void output_csv_cell(const char *text) {
    Text clean = text_of(text);
    for (char *end = clean.s; (end = strchr(end, '\n'));)
        *end = ' ';
    clean = text_clean(clean.s);

    int64_t number = 0;
    const char *start = clean.s + strspn(clean.s, " ");
    const bool is_negative_number = *start == '-' && text_to_integer(start, INT64_MIN, 0, &number);
    const bool is_formula = *start && strchr("=+-@", *start) && !is_negative_number;
    const bool needs_quotes = strpbrk(clean.s, ",;\"") != NULL;

    printf("%s%s", needs_quotes ? "\"" : "", is_formula ? "'" : "");
    for (const char *at = clean.s; *at; at++)
        printf(*at == '"' ? "%c\"" : "%c", *at);
    fputs(needs_quotes ? "\"" : "", stdout);
}

void output_remark(const char *message) {
    progress_hide();
    fflush(stdout);
    fprintf(stderr, "stonegame: %s\n", message);
}

_Noreturn void die(Status status, const char *message) {
    output_remark(message);
    exit((int)output_finish(text_memory_has_failed() ? STATUS_FAILED : status));
}

_Noreturn void die_cannot_read(const char *path) {
    Text error;
    files_fail_read(path, &error);
    die(STATUS_FAILED, error.s);
}

Status output_finish(Status status) {
    progress_hide();
    if (fflush(stdout) == 0 && print_is_healthy())
        return status;
    if (errno != EPIPE) /* a reader that has gone wants no complaint */
        output_remark(text_format(_("Cannot write the output: %s."), lang_error(errno)).s);
    return STATUS_FAILED;
}
