#include <stdio.h>

#include "base/choice.h"
#include "base/lang.h"
#include "cli/commands.h"
#include "cli/progress.h"

Status command_deal(Run *run) {
    const Deal deal = settings_setup(&run->visit.settings).deal;
    const Rules rules = run_rules(run);
    const char *wanted = run_option(run, OPTION_COUNT);
    int count = 1;
    Text error;
    if (wanted && !choice_read_number(wanted, 1, ROW_LIMIT, &count, &error)) {
        options_blame(OPTION_COUNT, &error);
        return output_refuse(&error);
    }

    for (int dealt = 0; dealt < count && print_is_healthy(); dealt++) {
        OwnedRow row;
        if (!dealer_deal(&deal, rules, visit_next_seed(&run->visit), &row, &error))
            return output_refuse(&error);
        if (dealt == 0 && dealer_deals_for_first(&deal, rules))
            output_remark(_("With an even count, the row is dealt for the first seat."));

        progress_writing();
        progress_amount = (sig_atomic_t)(INT64_C(100) * dealt / count);
        const Row piles = owned_row_view(&row);
        output_piles(&piles, ' ');
        putchar('\n');
        owned_row_free(&row);
    }
    return STATUS_DONE;
}
