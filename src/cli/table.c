#include <stdio.h>
#include <string.h>

#include "base/lang.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/source.h"
#include "solve/view.h"

typedef enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_MARKDOWN } Format;

typedef struct {
    const Table *table;
    View view;
    Format format;
    bool blank;
    int label_width, cell_width;
} Sheet;

static void print_heading(const Sheet *sheet) {
    static const char *const meanings[] = {
        N_("D[i][j] is the lead of whoever moves next, when piles i to j are left."),
        N_("P[i][j] is (the mover's total, the other's total), when piles i to j are left."),
        N_("F[i][j] is the first player's total on piles i to j, at that player's turn."),
    };
    static const char *const formulas[] = {
        "D[i][j] = max(p[i] - D[i+1][j], p[j] - D[i][j-1])    D[i][i] = p[i]",
        "P[i][j].mover = max(p[i] + P[i+1][j].other, p[j] + P[i][j-1].other)",
        ("F[i][j] = max(p[i] + min(F[i+2][j], F[i+1][j-1]),\n"
         "              p[j] + min(F[i+1][j-1], F[i][j-2]))"),
    };
    if (sheet->format == FORMAT_TEXT)
        output_line("%s\n%s\n", _(meanings[sheet->view]), formulas[sheet->view]);
}

static CellText cell_text(const Sheet *sheet, Span span) {
    const Cell cell = view_cell(sheet->table, sheet->view, span);
    CellText text = {""};
    if (cell.kind == CELL_NONE || (sheet->blank && sheet->format == FORMAT_CSV))
        return text;
    if (sheet->blank)
        text = cell.kind == CELL_PAIR ? (CellText){"(___,___)"} : (CellText){"____"};
    else if (cell.kind == CELL_PAIR)
        snprintf(text.s, sizeof text.s, "(%.40s)", view_cell_text(cell).s);
    else
        text = view_cell_text(cell);
    return text;
}

static void measure(Sheet *sheet) {
    const Row *row = &sheet->table->row;
    const int index_width = (int)strlen(NUM(row->count - 1)) + 2;
    sheet->label_width = max_int(index_width, 4);
    sheet->cell_width = max_int(index_width, (int)strlen(cell_text(sheet, row_span(row)).s));
    for (int i = 0; i < row->count; i++) {
        sheet->cell_width = max_int(sheet->cell_width, (int)strlen(NUM(row->piles[i])));
        for (int j = i; j < row->count && !sheet->blank; j++) {
            const Cell cell = view_cell(sheet->table, sheet->view, (Span){i, j});
            sheet->cell_width =
                max_int(sheet->cell_width, view_cell_width(cell) + 2 * (cell.kind == CELL_PAIR));
        }
    }
}

static void put_label(const Sheet *sheet, const char *label) {
    if (sheet->format == FORMAT_MARKDOWN)
        printf("| %s |", label);
    else
        printf("%-*s", sheet->label_width, label);
}

static void put_field(const Sheet *sheet, const char *text) {
    if (sheet->format == FORMAT_TEXT)
        printf("  %*s", sheet->cell_width, text);
    else if (sheet->format == FORMAT_MARKDOWN)
        printf(strchr(text, '_') ? " `%s` |" : " %s |", text);
    else
        printf(strchr(text, ',') ? ",\"%s\"" : ",%s", text);
}

/* A worksheet is of no use without the piles, so every header has them. */
static void print_header(const Sheet *sheet) {
    const Row *row = &sheet->table->row;
    const bool two_lines = sheet->format == FORMAT_TEXT;
    put_label(sheet, two_lines ? "p[j]" : "pile");
    for (int j = 0; j < row->count; j++)
        put_field(sheet, two_lines ? NUM(row->piles[j])
                                   : text_format("j=%d (%s)", j, NUM(row->piles[j])).s);
    putchar('\n');
    if (sheet->format == FORMAT_CSV)
        return;
    put_label(sheet, two_lines ? "" : "---");
    for (int j = 0; j < row->count; j++)
        put_field(sheet, two_lines ? text_format("j=%d", j).s : "---:");
    putchar('\n');
}

static void print_sheet(Sheet *sheet) {
    const int count = sheet->table->row.count;
    progress_writing();
    if (sheet->format == FORMAT_TEXT)
        measure(sheet);
    print_heading(sheet);
    print_header(sheet);
    for (int i = 0; i < count && output_is_healthy(); i++) {
        progress_amount = 100 * i / count;
        put_label(sheet, text_format("i=%d", i).s);
        for (int j = 0; j < count; j++)
            put_field(sheet, cell_text(sheet, (Span){i, j}).s);
        putchar('\n');
    }
}

Status command_table(Run *run) {
    static const char *const formats[] = {"text", "csv", "markdown", NULL};
    int view = VIEW_MARGIN;
    int format = FORMAT_TEXT;
    Text error;
    if (!options_choice(&run->arguments, OPTION_VIEW, VIEW_NAMES, &view, &error) ||
        !options_choice(&run->arguments, OPTION_FORMAT, formats, &format, &error))
        return output_refuse(&error);
    Rows rows;
    const Status status = source_read_first(run, true, &rows);
    if (status != STATUS_DONE)
        return status;
    const Row row = rows_first(&rows);
    Match match;
    const bool built = match_init(&match, &row, run->settings.setup.deal.rules, &error);
    rows_free(&rows);
    if (!built)
        return output_refuse(&error);
    print_sheet(&(Sheet){.table = &match.table,
                         .view = (View)view,
                         .format = (Format)format,
                         .blank = run_option(run, OPTION_BLANK) != NULL});
    match_free(&match);
    return STATUS_DONE;
}
