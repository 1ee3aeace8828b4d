#include "game/rules.h"

#include <stddef.h>

#include "base/lang.h"

const char *const RULES_NAMES[] = {N_("standard"), "877", "486", NULL};

const char *const GAME_NAMES[] = {N_("classic"), "ii", "iii", "vii", NULL};

const Variant *rules_variant(Rules rules) {
    static const Variant *const games[GAME_COUNT] = {&GAME_CLASSIC, &GAME_II, &GAME_III, &GAME_VII};
    return games[rules_game(rules)];
}

Rules rules_of_variant(const Variant *variant) {
    Rules rules = RULES_STANDARD;
    while (rules_variant(rules) != variant)
        rules++;
    return rules;
}

bool rules_refuse(Rules rules, const char *what, Text *error) {
    return text_fail(error, _("Only the classic game has %s; %s does not."), what,
                     _(rules_variant(rules)->title));
}

bool rules_allow(Rules rules, const Row *row, Text *error) {
    if (rules != RULES_877 && rules != RULES_486)
        return true;
    if (rules == RULES_877 && row->count % 2)
        return text_fail(error, _("The 877 rules need an even count of piles; this row has %d."),
                         row->count);

    for (int k = 0; k < row->count; k++) {
        if (rules == RULES_877 && row->piles[k] <= 0)
            return text_fail(error, _("The 877 rules need positive piles; pile %d is %s."), k + 1,
                             NUM(row->piles[k]));
        if (row->piles[k] < 0)
            return text_fail(error, _("The 486 rules allow no negative pile; pile %d is %s."),
                             k + 1, NUM(row->piles[k]));
    }

    if (rules == RULES_877 && row_sum(row) % 2 == 0)
        return text_fail(error, _("The 877 rules need an odd total; this row adds up to %s."),
                         NUM(row_sum(row)));
    return true;
}

Seat rules_winner(Rules rules, int64_t margin) {
    if (margin == 0)
        return rules == RULES_486 ? SEAT_FIRST : SEAT_NEITHER;
    return margin > 0 ? SEAT_FIRST : SEAT_SECOND;
}
