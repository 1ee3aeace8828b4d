/* Documents in text, Markdown or HTML. Names from a roster pass through here, so everything is
 * escaped. The HTML has its style sheet inside it, and needs no other file. */
#include "cli/markup.h"

#include "base/asset.h"
#include "base/utf8.h"
#include "plain/print.h"

/* Escapes `text`, and puts markup before and after it. */
static void put_html(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    for (; *text; text++) {
        if (strchr("&<>\"'", *text))
            printf("&#%d;", *text);
        else
            putchar(*text);
    }
    fputs(after, stdout);
}

/* No line starts with users' text, so only what acts within a line needs a backslash. A colon, a
 * full stop or an at sign can make a link, but not before a space. */
static void put_markdown(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    for (; *text; text++) {
        const bool may_link = strchr(":.@", *text) && text[1] && text[1] != ' ';
        if (may_link || strchr("\\`*_[]<>&|~$!#", *text))
            putchar('\\');
        putchar(*text);
    }
    fputs(after, stdout);
}

void markup_put(Format format, PagePart part, const char *text) {
    static const char *const tags[][2] = {
        [PART_TITLE] = {"<h1>", "</h1>\n"},
        [PART_PROSE] = {"<p>", "</p>\n"},
        [PART_CODE] = {"<pre>", "</pre>\n"},
        [PART_ROW] = {"<p class=\"row\">", "</p>\n"},
        [PART_ROOM] = {"<p class=\"room\">", "</p>\n"},
        [PART_SMALL] = {"<p class=\"small\">", "</p>\n"},
    };

    if (format == FORMAT_HTML) {
        put_html(tags[part][0], text, tags[part][1]);
    } else if (format == FORMAT_MARKDOWN && (part == PART_CODE || part == PART_ROW)) {
        printf("```\n%s\n```\n\n", text);
    } else if (format == FORMAT_MARKDOWN) {
        put_markdown(part == PART_TITLE ? "# " : "", text,
                     part == PART_ROOM ? "&nbsp;\n\n" : "\n\n");
    } else if (part == PART_PROSE) {
        print_item("", 0, text);
        putchar('\n');
    } else {
        print_line("%s\n", text);
    }
}

static void put_text_table(const Text *cells, int lines, int columns) {
    enum { MOST_COLUMNS = 8, GAP = 2 };
    int widths[MOST_COLUMNS] = {0};
    for (int k = 0; k < lines * columns; k++)
        widths[k % columns] = max_int(widths[k % columns], utf8_width(cells[k].s));

    for (int k = 0; k < lines * columns; k++) {
        if ((k + 1) % columns == 0)
            puts(cells[k].s);
        else
            printf("%s%*s", cells[k].s, widths[k % columns] + GAP - utf8_width(cells[k].s), "");
    }
}

static void put_markdown_table(const Text *cells, int lines, int columns) {
    for (int line = 0; line < lines; line++) {
        for (int column = 0; column < columns; column++)
            put_markdown("| ", cells[line * columns + column].s, " ");
        puts("|");
        for (int column = 0; line == 0 && column < columns; column++)
            fputs(column + 1 < columns ? "|---" : "|---|\n", stdout);
    }
}

static void put_html_table(const Text *cells, int lines, int columns) {
    puts("<table class=\"list\">");
    for (int line = 0; line < lines; line++) {
        fputs("<tr>", stdout);
        for (int column = 0; column < columns; column++)
            put_html(line ? "<td>" : "<th>", cells[line * columns + column].s,
                     line ? "</td>" : "</th>");
        puts("</tr>");
    }
    fputs("</table>", stdout);
}

void markup_put_table(Format format, const Text *cells, int lines, int columns) {
    if (format == FORMAT_HTML)
        put_html_table(cells, lines, columns);
    else if (format == FORMAT_MARKDOWN)
        put_markdown_table(cells, lines, columns);
    else
        put_text_table(cells, lines, columns);
    putchar('\n');
}

void markup_begin(Format format, const char *title) {
    if (format != FORMAT_HTML)
        return;
    printf("<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n", lang_tag());
    put_html("<title>", title, "</title>\n");
    printf("<style>\n%s</style>\n</head>\n<body>\n<section>\n", asset_find("worksheet.css"));
}

void markup_next_page(Format format) {
    if (format == FORMAT_HTML)
        puts("</section>\n<section>");
    else
        puts("------------------------------------------------------------------------\n");
}

void markup_end(Format format) {
    if (format == FORMAT_HTML)
        puts("</section>\n</body>\n</html>");
}
