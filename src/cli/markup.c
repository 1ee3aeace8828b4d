/* Documents in text, Markdown or HTML. Names from a roster pass through here, so everything is
 * escaped. The HTML has its style sheet inside it, and needs no other file. */
#include "cli/markup.h"

#include "base/asset.h"
#include "base/utf8.h"
#include "plain/print.h"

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
        for (int column = 0; column < columns; column++) {
            fputs("| ", stdout);
            put_markdown(cells[line * columns + column].s);
            putchar(' ');
        }
        puts("|");
        for (int column = 0; line == 0 && column < columns; column++)
            fputs(column + 1 < columns ? "|---" : "|---|\n", stdout);
    }
}

static void put_html_table(const Text *cells, int lines, int columns) {
    puts("<table class=\"list\">");
    for (int k = 0; k < lines * columns; k++) {
        const char *tag = k < columns ? "th" : "td";
        printf("%s<%s>", k % columns == 0 ? "<tr>" : "", tag);
        put_html(cells[k].s);
        printf("</%s>%s", tag, (k + 1) % columns == 0 ? "</tr>\n" : "");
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
    printf("<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n<title>",
           lang_tag());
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
