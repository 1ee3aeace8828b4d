/* Printing a table. Text, CSV and Markdown share one loop over the lines, and differ only in how a
 * label and a field are written. A table may have millions of cells, so nothing is buffered: text
 * takes one pass to measure the columns and another to print them. */
#include "cli/table_print.h"

#include "plain/print.h"
#include "plain/progress_line.h"

enum { MOST_IN_FULL_SIZE = 10 }; /* in HTML, a table of more piles gets smaller type */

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
        [VIEW_MARGIN] = variant->meaning,
        [VIEW_PAIRS] =
            N_("P[i][j] is (the mover's total, the other's total), when piles i to j are left."),
        [VIEW_TWO_PLY] =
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

    for (int i = 0; i < printout->lines && !printout->blank; i++)
        for (Span span = {i, i}; span.j < row->count; span.j++)
            printout->cell_width =
                max_int(printout->cell_width, (int)strlen(cell_text(printout, span).s));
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

/* A blank table is of no use without the piles, so every header has them. */
static void print_header(const Printout *printout) {
    const Table *table = printout->table;
    const Row *row = &table->row;
    const bool is_text = printout->format == FORMAT_TEXT;

    const char letter = view_column_name(table, 0).s[0];
    put_label(printout, is_text ? text_format("p[%c]", letter).s : "pile");
    for (int j = 0; j < row->count; j++) {
        const Text named = text_format("%s (%s)", view_column_name(table, j).s, NUM(row->piles[j]));
        put_field(printout, is_text ? NUM(row->piles[j]) : named.s);
    }
    putchar('\n');
    if (printout->format == FORMAT_CSV)
        return;

    put_label(printout, is_text ? "" : "---");
    for (int j = 0; j < row->count; j++)
        put_field(printout, is_text ? view_column_name(table, j).s : "---:");
    putchar('\n');
}

static void print_html(const Printout *printout) {
    const Row *row = &printout->table->row;
    printf("<table%s>\n<tr><th></th>", row->count > MOST_IN_FULL_SIZE ? " class=\"long\"" : "");
    for (int j = 0; j < row->count; j++)
        printf("<th>%s<br><b>%s</b></th>", view_column_name(printout->table, j).s,
               NUM(row->piles[j]));

    for (int i = 0; i < printout->lines && print_is_healthy(); i++) {
        printf("</tr>\n<tr><th>%s</th>", view_line_name(printout->table, i).s);
        for (Span span = {i, 0}; span.j < row->count; span.j++) {
            const CellText text = cell_text(printout, span);
            printf("<td%s>%s</td>", text.s[0] ? " class=\"cell\"" : "",
                   printout->blank ? "" : text.s);
        }
    }
    puts("</tr>\n</table>");
}

/* A tabular that needs no package, to be pasted or \input into a document. Cells are in math mode,
 * for the sake of the minus. */
static void print_latex(const Printout *printout) {
    const Table *table = printout->table;
    const int count = table->row.count;
    printf("\\begin{tabular}{r|*{%d}{r}}\n$p$", count);
    for (int j = 0; j < count; j++)
        printf(" & $%s$", NUM(table->row.piles[j]));
    puts(" \\\\");
    for (int j = 0; j < count; j++)
        printf(" & $%s$", view_column_name(table, j).s);
    puts(" \\\\ \\hline");

    for (int i = 0; i < printout->lines && print_is_healthy(); i++) {
        printf("$%s$", view_line_name(table, i).s);
        for (int j = 0; j < count; j++) {
            const CellText text = cell_text(printout, (Span){i, j});
            if (text.s[0] && printout->blank)
                printf(" & \\framebox[%dem]{\\strut}", printout->view == VIEW_PAIRS ? 4 : 2);
            else
                printf(text.s[0] ? " & $%s$" : " &%s", text.s);
        }
        puts(" \\\\");
    }
    puts("\\end{tabular}");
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
    else if (format == FORMAT_LATEX)
        print_latex(&printout);
    else
        print_lines(&printout);
}
