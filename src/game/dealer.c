#include "game/dealer.h"

#include <string.h>

#include "base/lang.h"
#include "base/rng.h"
#include "game/heuristics.h"
#include "game/round.h"

const char *const LEVEL_NAMES[] = {N_("easy"),   N_("medium"), N_("hard"), N_("expert"),
                                   N_("master"), N_("random"), NULL};

enum { DEFAULT_HIGH = 20, MASTER_LOW = -10, TOP_LEVELS_HIGHEST_PAR = 6 };
enum { MOST_TRIES = 200000, TRIES_A_CLIMB = 1500, CELL_BUDGET = 250000000 };

/* A deal with its defaults filled in. */
typedef struct {
    Level level;
    Rules rules;
    Seat seat;
    int count;
    int64_t low, high;
} Wanted;

static int usual_count(const Deal *deal, Rules rules) {
    static const int other_counts[] = {
        [LEVEL_EXPERT] = 13, [LEVEL_MASTER] = 15, [LEVEL_RANDOM] = 10};
    const int count = deal->level <= LEVEL_HARD ? rules_variant(rules)->counts[deal->level]
                                                : other_counts[deal->level];

    /* The classic game's second seat can win only an odd count, which 877 forbids. */
    const bool wants_odd =
        deal->for_seat != SEAT_FIRST && rules_are_classic(rules) && rules != RULES_877;
    return count | wants_odd;
}

static Wanted wanted_of(const Deal *deal, Rules rules) {
    const int64_t usual_low =
        deal->level == LEVEL_MASTER ? MASTER_LOW : rules_variant(rules)->lowest;

    return (Wanted){.level = deal->level,
                    .rules = rules,
                    .seat = deal->for_seat,
                    .count = deal->piles ? deal->piles : usual_count(deal, rules),
                    .low = deal->has_range ? deal->low : usual_low,
                    .high = deal->has_range ? deal->high : DEFAULT_HIGH};
}

int dealer_count(const Deal *deal, Rules rules) {
    return wanted_of(deal, rules).count;
}

static bool is_for_first_only(const Wanted *wanted) {
    return rules_are_classic(wanted->rules) && wanted->count % 2 == 0;
}

bool dealer_has_level(Level level, Rules rules, Text *error) {
    const Variant *variant = rules_variant(rules);
    if (level == LEVEL_RANDOM || rules_are_classic(rules))
        return true;
    if (!variant_has_levels(variant))
        return text_fail(error, _("%s has no levels: its rows are dealt at random."),
                         _(variant->title));
    return level <= LEVEL_HARD || rules_refuse(rules, _("the levels expert and master"), error);
}

bool dealer_deals_for_first(const Deal *deal, Rules rules) {
    const Wanted wanted = wanted_of(deal, rules);
    return deal->level != LEVEL_RANDOM && deal->for_seat == SEAT_SECOND &&
           is_for_first_only(&wanted);
}

static int64_t lead_against_perfect(const Table *table, Seat seat, Strategy strategy) {
    Strategy players[2] = {STRATEGY_PERFECT, STRATEGY_PERFECT};
    players[seat] = strategy;
    return seat_lead(seat, strategy_play_out(players, table, 0, NULL));
}

static bool lead_wins(const Wanted *wanted, int64_t lead) {
    return rules_winner(wanted->rules, seat_lead(wanted->seat, lead)) == wanted->seat;
}

/* The habit is to take so many piles, or as many as may be taken; and perhaps to finish the row as
 * soon as that is allowed. */
static bool habit_wins(const Wanted *wanted, const Table *table, int habit, bool finishes) {
    Position at = {.state = table_start(table)};
    for (int moves = 0; (moves = state_count_moves(&at.state)) > 0;) {
        const bool takes_all = finishes && moves == span_length(at.state.span);
        const Move own = state_move(&at.state, (takes_all ? moves : min_int(habit, moves)) - 1);
        position_take(&at, at.turn == wanted->seat ? own : evaluate_best_move(table, &at.state));
    }
    return lead_wins(wanted, position_lead(&at, wanted->seat));
}

static bool some_habit_wins(const Wanted *wanted, const Table *table) {
    const int habits[] = {1, 2, wanted->count};
    for (int k = 0; k < COUNT_OF(habits); k++)
        if (habit_wins(wanted, table, habits[k], false) ||
            habit_wins(wanted, table, habits[k], true))
            return true;
    return false;
}

static bool meets_level(const Wanted *wanted, const Table *table) {
    const Seat seat = wanted->seat;
    const State start = table_start(table);
    const int64_t par = seat_lead(seat, evaluate_state(table, &start));
    if (par <= 0 || lead_wins(wanted, lead_against_perfect(table, seat, STRATEGY_GREEDY)))
        return false;

    const int64_t lookahead = lead_against_perfect(table, seat, STRATEGY_LOOKAHEAD);
    if (wanted->level == LEVEL_EASY)
        return lookahead > 0;
    if (lead_wins(wanted, lookahead))
        return false;
    if (wanted->level == LEVEL_MEDIUM)
        return true;
    if (!rules_are_classic(wanted->rules))
        return !some_habit_wins(wanted, table);

    /* Moving first on an even row, parity never loses: it always wins under 877, and under 486
     * the most that can be asked is that it only ties. */
    const int64_t parity = lead_against_perfect(table, seat, STRATEGY_PARITY);
    if (wanted->rules == RULES_877)
        return parity < par;
    if (wanted->count % 2 == 0)
        return parity <= 0;
    return !lead_wins(wanted, parity);
}

static bool is_possible(const Wanted *wanted, Text *error) {
    if (!dealer_has_level(wanted->level, wanted->rules, error))
        return false;
    if (wanted->level != LEVEL_RANDOM && wanted->count > GRADED_LIMIT)
        return text_fail(error, _("Graded levels go up to %d piles; the random level takes more."),
                         GRADED_LIMIT);
    if (wanted->rules == RULES_486 && wanted->low < 0)
        return text_fail(error, "%s", _("The 486 rules need a range with no negative pile."));
    if (wanted->rules != RULES_877)
        return true;

    if (wanted->count % 2)
        return text_fail(error, _("The 877 rules need an even count of piles; this row has %d."),
                         wanted->count);
    if (wanted->low < 1)
        return text_fail(error, "%s", _("The 877 rules need a range of positive piles."));
    if (wanted->low == wanted->high)
        return text_fail(error, "%s", _("The 877 rules need an odd total: widen the range."));
    return true;
}

/* As many as take a second or so, however long the row is. */
static int most_tries(int count) {
    const int64_t cost = (int64_t)triangle_size(count) + INT64_C(100) * count;
    return (int)min_i64(MOST_TRIES, max_i64(CELL_BUDGET / cost, 100));
}

static void draw_all(const Wanted *wanted, Rng *rng, OwnedRow *row) {
    for (int k = 0; k < row->count; k++)
        row->piles[k] = rng_between(rng, wanted->low, wanted->high);
}

static bool breaks_877(const Wanted *wanted, const Row *row) {
    return wanted->rules == RULES_877 && row_sum(row) % 2 == 0;
}

static bool give_up(const Wanted *wanted, Text *error) {
    return text_fail(error,
                     _("No row of %s met the %s level in %d tries: such rows are too rare, or do "
                       "not exist. Try another count, or the random level."),
                     row_count_text(wanted->count).s, _(LEVEL_NAMES[wanted->level]),
                     most_tries(wanted->count));
}

static bool draw_until_met(const Wanted *wanted, Rng *rng, OwnedRow *row, Text *error) {
    const Row view = owned_row_view(row);
    for (int tries = most_tries(row->count); tries > 0; tries--) {
        draw_all(wanted, rng, row);
        if (breaks_877(wanted, &view))
            continue;
        if (wanted->level == LEVEL_RANDOM)
            return true;

        Table table;
        if (!table_init_for(&table, rules_variant(wanted->rules), &view))
            return text_fail_memory(error);
        const bool met = meets_level(wanted, &table);
        table_free(&table);
        if (met)
            return true;
    }
    return give_up(wanted, error);
}

/* How near a row is to the top two levels: from -1, if par is wrong, to HEURISTIC_COUNT. */
static int nearness(const Wanted *wanted, const Table *table) {
    const int64_t par = seat_lead(wanted->seat, table_margin(table, row_span(&table->row)));
    const bool too_plain = par > TOP_LEVELS_HIGHEST_PAR;
    if (par <= 0 || too_plain || breaks_877(wanted, &table->row))
        return -1;
    return heuristics_count_failures(table, wanted->rules, wanted->seat);
}

/* Rows that beat the common rules of thumb are too rare to draw whole in the time of a first frame.
 * So one pile is drawn again at a time, and kept unless that is a step back. */
static bool climb(const Wanted *wanted, Rng *rng, OwnedRow *row, const Table *table) {
    int reached = -1;
    for (int tries = 0, most = most_tries(row->count); tries < most; tries++) {
        if (tries % TRIES_A_CLIMB == 0)
            reached = -1;
        if (reached < 0)
            draw_all(wanted, rng, row);

        int64_t *pile = &row->piles[rng_between(rng, 0, row->count - 1)];
        const int64_t before = *pile;
        *pile = rng_between(rng, wanted->low, wanted->high);
        if (*pile == before && reached >= 0)
            continue;

        table->variant->fill(table); /* its sums go stale, and are not read */
        const int near = nearness(wanted, table);
        if (near >= COMMON_HEURISTICS)
            return true;
        if (near < reached)
            *pile = before;
        reached = max_int(reached, near);
    }
    return false;
}

static bool climb_until_met(const Wanted *wanted, Rng *rng, OwnedRow *row, Text *error) {
    Table table;
    if (!table_init(&table, &(Row){row->piles, row->count}, NULL))
        return text_fail_memory(error);
    const bool met = climb(wanted, rng, row, &table);
    table_free(&table);
    return met || give_up(wanted, error);
}

bool dealer_deal(const Deal *deal, Rules rules, uint64_t seed, OwnedRow *row, Text *error) {
    Wanted wanted = wanted_of(deal, rules);
    if (!is_possible(&wanted, error))
        return false;

    Rng rng = {seed};
    if (is_for_first_only(&wanted))
        wanted.seat = SEAT_FIRST;
    else if (wanted.seat == SEAT_NEITHER)
        wanted.seat = (Seat)rng_between(&rng, 0, 1);

    *row = owned_row_new(wanted.count);
    const bool is_top_level = wanted.level == LEVEL_EXPERT || wanted.level == LEVEL_MASTER;
    if ((is_top_level ? climb_until_met : draw_until_met)(&wanted, &rng, row, error))
        return true;
    owned_row_free(row);
    return false;
}

bool dealer_read_range(const char *text, Deal *deal, Text *error) {
    Text low = text_clean(text);
    char *dots = strstr(low.s, "..");
    if (dots)
        *dots = '\0';

    deal->has_range = dots && text_to_integer(low.s, -PILE_LIMIT, PILE_LIMIT, &deal->low) &&
                      text_to_integer(dots + 2, deal->low, PILE_LIMIT, &deal->high);
    if (deal->has_range)
        return true;
    return text_fail(error,
                     _("\"%s\" is not a range like 1..20, low end first, within 10,000,000,000 "
                       "either side of 0."),
                     text_clean(text).s);
}
