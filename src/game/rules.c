/* The table of games, and the LeetCode rules' limits on a row. */
#include "game/rules.h"

const char *const RULES_NAMES[] = {
    [RULES_STANDARD] = N_("standard"), [RULES_877] = "877", [RULES_486] = "486", NULL};

const char *const GAME_NAMES[] = {N_("classic"), "ii", "iii", "vii", NULL};

/* In the same order. */
static const struct {
    Rules rules;
    const Variant *variant;
} GAMES[GAME_COUNT] = {{RULES_STANDARD, &GAME_CLASSIC},
                       {RULES_II, &GAME_II},
                       {RULES_III, &GAME_III},
                       {RULES_VII, &GAME_VII}};

int rules_game(Rules rules) {
    for (int game = 0; game < GAME_COUNT; game++)
        if (GAMES[game].rules == rules)
            return game;
    return 0; /* 877 and 486 */
}

Rules rules_of_game(int game) {
    return GAMES[game].rules;
}

const Variant *rules_variant(Rules rules) {
    return GAMES[rules_game(rules)].variant;
}

Rules rules_of_variant(const Variant *variant) {
    for (int game = 0; game < GAME_COUNT; game++)
        if (GAMES[game].variant == variant)
            return GAMES[game].rules;
    return RULES_STANDARD;
}

bool rules_need_classic(Rules rules, const char *what, Text *error) {
    return rules_are_classic(rules) ||
           text_fail(error, _("Only the classic game has %s; %s does not."), what,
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

void rules_remark_on_title(Rules rules, const char *titled_game, Text *remark) {
    if (titled_game && strcmp(titled_game, GAME_NAMES[rules_game(rules)]) != 0)
        text_sentence(remark, _("The title names another game. For its rules, use --game %s."),
                      titled_game);
}
