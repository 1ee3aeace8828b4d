#include "learn/table_sheet.h"

void sheet_write(Sheet *sheet, Span span, int64_t value, int64_t other) {
    const CellKind kind = sheet->view == VIEW_PAIRS ? CELL_PAIR : CELL_NUMBER;

    sheet->cells[span.i][span.j] = (Cell){kind, value, other};
    sheet->places[span.i][span.j] = sheet->count;
    sheet->order[sheet->count++] = span;
}

static void see(void *sheet, const Sight *sight) {
    if (sight->kind == SIGHT_CELL)
        sheet_write(sheet, sight->span, sight->value, sight->other);
}

static View view_of(Method method) {
    if (method == METHOD_PAIRS)
        return VIEW_PAIRS;
    if (method == METHOD_TWO_PLY)
        return VIEW_TWO_PLY;
    return VIEW_MARGIN;
}

bool sheet_record(Sheet *sheet, const Row *row, Method method) {
    const Watch watch = {see, sheet};

    sheet->view = view_of(method);
    return method_solve(method, &(Solution){.row = row, .watch = &watch});
}

Cell sheet_cell(const Sheet *sheet, Span span, int filled) {
    Cell cell = sheet->cells[span.i][span.j];

    const bool still_to_come = cell.kind != CELL_NONE && sheet->places[span.i][span.j] >= filled;
    if (still_to_come)
        cell.kind = CELL_EMPTY;
    return cell;
}
