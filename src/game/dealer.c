#include "game/dealer.h"

#include "base/lang.h"
#include "base/rng.h"
#include "game/strategy.h"

const char *const LEVEL_NAMES[] = {N_("easy"), N_("medium"), N_("hard"), N_("random"), NULL};

enum { DEFAULT_LOW = 1, DEFAULT_HIGH = 20, MOST_TRIES = 200000, CELL_BUDGET = 250000000 };

static int count_of(const Deal *deal) {
    static const int counts[] = {6, 10, 12, 10};
    if (deal->piles)
        return deal->piles;
    return counts[deal->level] + (deal->seat != SEAT_FIRST && deal->rules != RULES_877);
}

bool dealer_deals_for_first(const Deal *deal) {
    return deal->level != LEVEL_RANDOM && deal->seat == SEAT_SECOND && count_of(deal) % 2 == 0;
}

static int64_t lead_against_perfect(const Table *table, Seat seat, Strategy strategy) {
    Strategy players[2] = {STRATEGY_PERFECT, STRATEGY_PERFECT};
    players[seat] = strategy;
    return seat_lead(seat, strategy_play_out(players, table, 0, NULL));
}

static bool meets_level(const Deal *deal, const Table *table, Seat seat) {
    const int64_t par = seat_lead(seat, table_margin(table, row_span(&table->row)));
    if (par <= 0 ||
        rules_winner(deal->rules,
                     seat_lead(seat, lead_against_perfect(table, seat, STRATEGY_GREEDY))) == seat)
        return false;
    const int64_t lookahead = lead_against_perfect(table, seat, STRATEGY_LOOKAHEAD);
    if (deal->level == LEVEL_EASY)
        return lookahead > 0;
    if (rules_winner(deal->rules, seat_lead(seat, lookahead)) == seat)
        return false;
    if (deal->level == LEVEL_MEDIUM)
        return true;
    /* Moving first on an even row, parity never loses: it always wins under 877, and under 486
     * the most that can be asked is that it only ties. */
    const int64_t parity = lead_against_perfect(table, seat, STRATEGY_PARITY);
    if (deal->rules == RULES_877)
        return parity < par;
    if (table->row.count % 2 == 0)
        return parity <= 0;
    return rules_winner(deal->rules, seat_lead(seat, parity)) != seat;
}

static bool check_request(const Deal *deal, int64_t low, Text *error) {
    const int count = count_of(deal);
    if (deal->level != LEVEL_RANDOM && count > GRADED_LIMIT)
        return text_fail(error, _("Graded levels go up to %d piles; the random level takes more."),
                         GRADED_LIMIT);
    if (deal->rules == RULES_877 && count % 2)
        return text_fail(error, _("The 877 rules need an even count of piles; this row has %d."),
                         count);
    if (deal->rules == RULES_877 && low < 1)
        return text_fail(error, "%s", _("The 877 rules need a range of positive piles."));
    if (deal->rules == RULES_486 && low < 0)
        return text_fail(error, "%s", _("The 486 rules need a range with no negative pile."));
    return true;
}

static Seat graded_seat(const Deal *deal, Rng *rng) {
    if (count_of(deal) % 2 == 0)
        return SEAT_FIRST;
    return deal->seat == SEAT_NEITHER ? (Seat)rng_between(rng, 0, 1) : deal->seat;
}

static bool draw_until_met(const Deal *deal, int64_t low, int64_t high, OwnedRow *row,
                           Text *error) {
    const Row view = owned_row_view(row);
    Rng rng = {deal->seed};
    const Seat seat = graded_seat(deal, &rng);
    const int64_t cost = (int64_t)triangle_size(row->count) + INT64_C(100) * row->count;
    const int tries = (int)min_i64(MOST_TRIES, max_i64(CELL_BUDGET / cost, 100));
    for (int attempt = 0; attempt < tries; attempt++) {
        for (int k = 0; k < row->count; k++)
            row->piles[k] = rng_between(&rng, low, high);
        if (deal->rules == RULES_877 && row_sum(&view) % 2 == 0)
            continue;
        if (deal->level == LEVEL_RANDOM)
            return true;
        Table table;
        if (!table_init(&table, &view, NULL))
            return text_fail_memory(error);
        const bool met = meets_level(deal, &table, seat);
        table_free(&table);
        if (met)
            return true;
    }
    if (low == high && deal->rules == RULES_877)
        return text_fail(error, "%s", _("The 877 rules need an odd total: widen the range."));
    return text_fail(error,
                     _("No row of %s met the %s level in %d tries: such rows are too rare, or do "
                       "not exist. Try another count, or the random level."),
                     row_count_text(row->count).s, _(LEVEL_NAMES[deal->level]), tries);
}

bool dealer_deal(const Deal *deal, OwnedRow *row, Text *error) {
    const int64_t low = deal->has_range ? deal->low : DEFAULT_LOW;
    const int64_t high = deal->has_range ? deal->high : DEFAULT_HIGH;
    if (!check_request(deal, low, error))
        return false;
    if (!owned_row_init(row, count_of(deal)))
        return text_fail_memory(error);
    if (draw_until_met(deal, low, high, row, error))
        return true;
    owned_row_free(row);
    return false;
}
