#include <stdio.h>

#include "cli/commands.h"
#include "cli/source.h"
#include "cli/table_print.h"

Status command_table(Run *run) {
    static const char *const formats[] = {"text", "csv", "markdown", NULL};
    View view = VIEW_MARGIN;
    int format = FORMAT_TEXT;
    Text error;

    if (!run_read_view(run, &view, &error) ||
        !options_choice(&run->arguments, OPTION_FORMAT, formats, &format, &error))
        return output_refuse(&error);

    Rows rows;
    const Status status = source_read_first(run, true, &rows);
    if (status != STATUS_DONE)
        return status;

    const Row row = rows_first(&rows);
    Match match;
    const bool built = match_init(&match, &row, run_rules(run), &error);
    rows_free(&rows);
    if (!built)
        return output_refuse(&error);

    if (format == FORMAT_TEXT)
        print_line("%s\n%s\n", table_print_meaning(match.table.variant, view),
                   table_print_recurrence(match.table.variant, view).s);
    table_print(&match.table, view, (Format)format, run_option(run, OPTION_BLANK) != NULL);
    match_free(&match);
    return STATUS_DONE;
}
