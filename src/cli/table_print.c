#include "cli/table_print.h"

#include <stdio.h>
#include <string.h>

#include "base/asset.h"
#include "base/lang.h"
#include "cli/progress_line.h"
#include "plain/print.h"

/* Its translation is the only sign of which language is in use. */
static const char ENGLISH[] = N_("English.");

static void put_html(const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"'", *text))
            printf("&#%d;", *text);
        else
            putchar(*text);
    }
}

/* No line starts with users' text, so only what acts within a line needs a backslash. A colon, a
 * full stop or an at sign can make a link, but not before a space. */
static void put_markdown(const char *text) {
    for (; *text; text++) {
        const bool may_link = strchr(":.@", *text) && text[1] && text[1] != ' ';
        if (may_link || strchr("\\`*_[]<>&|~$!#", *text))
            putchar('\\');
        putchar(*text);
    }
}

static void put_html_part(PagePart part, const char *text) {
    static const char *const tags[][2] = {
        [PART_TITLE] = {"h1", ""},
        [PART_PROSE] = {"p", ""},
        [PART_CODE] = {"pre", ""},
        [PART_ROW] = {"p", " class=\"row\""},
        [PART_ROOM] = {"p", " class=\"room\""},
        [PART_SMALL] = {"p", " class=\"small\""},
    };
    printf("<%s%s>", tags[part][0], tags[part][1]);
    put_html(text);
    printf("</%s>\n", tags[part][0]);
}

static void put_markdown_part(PagePart part, const char *text) {
    if (part == PART_CODE || part == PART_ROW) {
        printf("```\n%s\n```\n\n", text);
        return;
    }
    fputs(part == PART_TITLE ? "# " : "", stdout);
    put_markdown(text);
    fputs(part == PART_ROOM ? "&nbsp;\n\n" : "\n\n", stdout);
}

void markup_put(Format format, PagePart part, const char *text) {
    if (format == FORMAT_HTML) {
        put_html_part(part, text);
    } else if (format == FORMAT_MARKDOWN) {
        put_markdown_part(part, text);
    } else if (part == PART_PROSE) {
        print_item("", 0, text);
        putchar('\n');
    } else {
        print_line("%s\n", text);
    }
}

void markup_begin(Format format, const char *title) {
    if (format != FORMAT_HTML)
        return;
    printf("<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n<title>",
           _(ENGLISH) == ENGLISH ? "en" : "zh-CN");
    put_html(title);
    printf("</title>\n<style>\n%s</style>\n</head>\n<body>\n", asset_find("worksheet.css"));
}

void markup_begin_page(Format format, int page) {
    if (format == FORMAT_HTML)
        puts("<section>");
    else if (page > 0)
        puts("------------------------------------------------------------------------\n");
}

void markup_end_page(Format format) {
    if (format == FORMAT_HTML)
        puts("</section>");
}

void markup_end(Format format) {
    if (format == FORMAT_HTML)
        puts("</body>\n</html>");
}

enum { MOST_IN_FULL_SIZE = 10 };

/* A table and how to print it. The widths are measured only for FORMAT_TEXT. */
typedef struct {
    const Table *table;
    View view;
    Format format;
    bool blank;
    int lines;
    int label_width, cell_width;
} Printout;

const char *table_print_meaning(const Variant *variant, View view) {
    const char *const meanings[] = {
        variant->meaning,
        N_("P[i][j] is (the mover's total, the other's total), when piles i to j are left."),
        N_("F[i][j] is the first player's total on piles i to j, at that player's turn."),
    };
    return _(meanings[view]);
}

Text table_print_recurrence(const Variant *variant, View view) {
    if (view == VIEW_PAIRS)
        return text_of("P[i][i] = (p[i], 0)\n"
                       "P[i][j].mover = max(p[i] + P[i+1][j].other, p[j] + P[i][j-1].other)\n"
                       "P[i][j].other = p[i] + ... + p[j] - P[i][j].mover");
    if (view == VIEW_TWO_PLY)
        return text_of("F[i][i] = p[i]    F[i][i+1] = max(p[i], p[i+1])\n"
                       "F[i][j] = max(p[i] + min(F[i+2][j], F[i+1][j-1]),\n"
                       "              p[j] + min(F[i+1][j-1], F[i][j-2]))");
    return text_format("%s\n%s", variant->base_case, variant->formula);
}

static CellText cell_text(const Printout *printout, Span span) {
    const Cell cell = view_cell(printout->table, printout->view, span);
    const bool left_empty = printout->blank && printout->format == FORMAT_CSV;

    if (cell.kind == CELL_NONE || left_empty)
        return (CellText){""};
    if (printout->blank)
        return cell.kind == CELL_PAIR ? (CellText){"(___,___)"} : (CellText){"____"};
    if (cell.kind != CELL_PAIR)
        return view_cell_text(cell);

    CellText text;
    snprintf(text.s, sizeof text.s, "(%.40s)", view_cell_text(cell).s);
    return text;
}

static void measure(Printout *printout) {
    const Table *table = printout->table;
    const Row *row = &table->row;
    const int index_width = (int)strlen(NUM(row->count - 1)) + (int)strlen("j=");

    printout->label_width = max_int(index_width, (int)strlen("p[j]"));
    printout->cell_width =
        max_int(index_width, (int)strlen(cell_text(printout, view_start(table)).s));
    for (int k = 0; k < row->count; k++)
        printout->cell_width = max_int(printout->cell_width, (int)strlen(NUM(row->piles[k])));

    for (int i = 0; i < printout->lines && !printout->blank; i++) {
        for (int j = i; j < row->count; j++) {
            const Cell cell = view_cell(table, printout->view, (Span){i, j});
            const int brackets = cell.kind == CELL_PAIR ? 2 : 0;
            printout->cell_width = max_int(printout->cell_width, view_cell_width(cell) + brackets);
        }
    }
}

static void put_label(const Printout *printout, const char *label) {
    if (printout->format == FORMAT_MARKDOWN)
        printf("| %s |", label);
    else
        printf("%-*s", printout->label_width, label);
}

/* Markdown would take a blank for emphasis, and CSV a pair's comma for a new field. */
static void put_field(const Printout *printout, const char *text) {
    if (printout->format == FORMAT_TEXT)
        printf("  %*s", printout->cell_width, text);
    else if (printout->format == FORMAT_MARKDOWN)
        printf(strchr(text, '_') ? " `%s` |" : " %s |", text);
    else
        printf(strchr(text, ',') ? ",\"%s\"" : ",%s", text);
}

/* A worksheet is of no use without the piles, so every header has them. */
static void print_header(const Printout *printout) {
    const Row *row = &printout->table->row;
    const bool two_lines = printout->format == FORMAT_TEXT;

    put_label(printout, two_lines
                            ? text_format("p[%c]", view_column_name(printout->table, 0).s[0]).s
                            : "pile");
    for (int j = 0; j < row->count; j++)
        put_field(printout, two_lines
                                ? NUM(row->piles[j])
                                : text_format("%s (%s)", view_column_name(printout->table, j).s,
                                              NUM(row->piles[j]))
                                      .s);
    putchar('\n');
    if (printout->format == FORMAT_CSV)
        return;

    put_label(printout, two_lines ? "" : "---");
    for (int j = 0; j < row->count; j++)
        put_field(printout, two_lines ? view_column_name(printout->table, j).s : "---:");
    putchar('\n');
}

static void print_html(const Printout *printout) {
    const Row *row = &printout->table->row;
    printf("<table%s>\n<tr><th></th>", row->count > MOST_IN_FULL_SIZE ? " class=\"long\"" : "");
    for (int j = 0; j < row->count; j++)
        printf("<th>%s<br><b>%s</b></th>", view_column_name(printout->table, j).s,
               NUM(row->piles[j]));

    for (int i = 0; i < printout->lines; i++) {
        printf("</tr>\n<tr><th>%s</th>", view_line_name(printout->table, i).s);
        for (Span span = {i, 0}; span.j < row->count; span.j++) {
            const CellText text = cell_text(printout, span);
            printf("<td%s>%s</td>", text.s[0] ? " class=\"cell\"" : "",
                   printout->blank ? "" : text.s);
        }
    }
    puts("</tr>\n</table>");
}

static void print_lines(Printout *printout) {
    const int count = printout->table->row.count;

    progress_writing();
    if (printout->format == FORMAT_TEXT)
        measure(printout);
    print_header(printout);

    for (int i = 0; i < printout->lines && print_is_healthy(); i++) {
        progress_amount = 100 * i / printout->lines;
        put_label(printout, view_line_name(printout->table, i).s);
        for (int j = 0; j < count; j++)
            put_field(printout, cell_text(printout, (Span){i, j}).s);
        putchar('\n');
    }
}

void table_print(const Table *table, View view, Format format, bool blank) {
    Printout printout = {.table = table,
                         .view = view,
                         .format = format,
                         .blank = blank,
                         .lines = view_count_lines(table)};
    if (format == FORMAT_HTML)
        print_html(&printout);
    else
        print_lines(&printout);
}
