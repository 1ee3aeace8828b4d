#include "learn/table_sheet.h"

void sheet_write(Sheet *sheet, Span span, int64_t value, int64_t other) {
    sheet->cells[span.i][span.j] =
        (Cell){sheet->view == VIEW_PAIRS ? CELL_PAIR : CELL_NUMBER, value, other};
    sheet->places[span.i][span.j] = sheet->count;
    sheet->order[sheet->count++] = span;
}

static void see(void *sheet, const Sight *sight) {
    if (sight->kind == SIGHT_CELL)
        sheet_write(sheet, sight->span, sight->value, sight->other);
}

bool sheet_record(Sheet *sheet, const Row *row, Method method) {
    sheet->view = method == METHOD_PAIRS     ? VIEW_PAIRS
                  : method == METHOD_TWO_PLY ? VIEW_TWO_PLY
                                             : VIEW_MARGIN;
    return method_solve(method, &(Solution){.row = row, .watch = &(Watch){see, sheet}});
}

Cell sheet_cell(const Sheet *sheet, Span span, int filled) {
    Cell cell = sheet->cells[span.i][span.j];
    if (cell.kind != CELL_NONE && sheet->places[span.i][span.j] >= filled)
        cell.kind = CELL_EMPTY;
    return cell;
}
