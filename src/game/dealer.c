/* Deals rows.
 *
 * The dealer grades a row by playing simple strategies on it against perfect play. At every graded
 * level the player's seat wins with best play, and:
 *
 *     easy      greedy play fails, but looking one move ahead wins
 *     medium    looking ahead fails too
 *     hard      so do the colours; in a sibling game, so does always taking the same count
 *     expert    the margin is small, and every common heuristic fails (see heuristics.c)
 *     master    the same, with more piles, some of them negative
 *
 * For the first three it draws whole rows until one passes. Rows for the last two are too rare for
 * that, so it improves one row a pile at a time. Limits are counts of tries and never times, so
 * that a seed gives the same row on every machine. */
#include "game/dealer.h"

#include "base/rng.h"
#include "game/heuristics.h"
#include "game/strategy.h"

enum {
    GRADED_LIMIT = 100, /* the most piles at a graded level */
    DEFAULT_HIGH = 20,
    MASTER_LOW = -10,
    EXPERT_HIGHEST_MARGIN = 6,
    MOST_TRIES = 200000,
    TRIES_PER_CLIMB = 1500,
    CELL_BUDGET = 250000000, /* about a second of filling tables */
};

const char *const LEVEL_NAMES[] = {[LEVEL_EASY] = N_("easy"),
                                   [LEVEL_MEDIUM] = N_("medium"),
                                   [LEVEL_HARD] = N_("hard"),
                                   [LEVEL_EXPERT] = N_("expert"),
                                   [LEVEL_MASTER] = N_("master"),
                                   [LEVEL_RANDOM] = N_("random"),
                                   NULL};

/* What is asked for. */

/* A deal with its defaults filled in. */
typedef struct {
    Level level;
    Rules rules;
    Seat seat;
    int count;
    int64_t low, high;
} RowSpec;

int dealer_count(const Deal *deal, Rules rules) {
    if (deal->piles)
        return deal->piles;

    /* The counts of the other levels depend on the game. */
    static const int fixed_counts[] = {
        [LEVEL_EXPERT] = 13, [LEVEL_MASTER] = 15, [LEVEL_RANDOM] = 10};
    const int count = fixed_counts[deal->level] ? fixed_counts[deal->level]
                                                : rules_variant(rules)->counts[deal->level];

    /* The classic game's second seat can win only an odd count, which 877 forbids. */
    const bool wants_odd =
        deal->for_seat != SEAT_FIRST && rules_are_classic(rules) && rules != RULES_877;
    return count | wants_odd;
}

static RowSpec spec_of(const Deal *deal, Rules rules) {
    const int64_t usual_low =
        deal->level == LEVEL_MASTER ? MASTER_LOW : rules_variant(rules)->lowest;
    return (RowSpec){.level = deal->level,
                     .rules = rules,
                     .seat = deal->for_seat,
                     .count = dealer_count(deal, rules),
                     .low = deal->has_range ? deal->low : usual_low,
                     .high = deal->has_range ? deal->high : DEFAULT_HIGH};
}

/* On an even count of the classic game the first seat can take either colour, so it never loses. */
static bool is_for_first_only(const RowSpec *spec) {
    return rules_are_classic(spec->rules) && spec->count % 2 == 0;
}

bool dealer_has_level(Level level, Rules rules, Text *error) {
    const Variant *variant = rules_variant(rules);
    if (level == LEVEL_RANDOM || rules_are_classic(rules))
        return true;
    if (!variant_has_levels(variant))
        return text_fail(error, _("%s has no levels: its rows are dealt at random."),
                         _(variant->title));
    return !level_is_expert_or_master(level) ||
           rules_need_classic(rules, _("the levels expert and master"), error);
}

bool dealer_deals_for_first(const Deal *deal, Rules rules) {
    const RowSpec spec = spec_of(deal, rules);
    return deal->level != LEVEL_RANDOM && deal->for_seat == SEAT_SECOND && is_for_first_only(&spec);
}

static bool is_possible(const RowSpec *spec, Text *error) {
    if (!dealer_has_level(spec->level, spec->rules, error))
        return false;
    if (spec->level != LEVEL_RANDOM && spec->count > GRADED_LIMIT)
        return text_fail(error, _("Graded levels go up to %d piles; the random level takes more."),
                         GRADED_LIMIT);
    if (spec->rules == RULES_486 && spec->low < 0)
        return text_fail(error, _("The 486 rules need a range with no negative pile."));
    if (spec->rules != RULES_877)
        return true;

    if (spec->count % 2)
        return text_fail(
            error,
            _("The 877 rules need an even count of piles, and this level or --piles gives %d."),
            spec->count);
    if (spec->low < 1)
        return text_fail(error, _("The 877 rules need a range of positive piles."));
    if (spec->low == spec->high)
        return text_fail(error, _("The 877 rules need an odd total: widen the range."));
    return true;
}

/* Grading a row for easy, medium and hard. */

static bool lead_wins(const RowSpec *spec, int64_t lead) {
    return rules_winner(spec->rules, seat_lead(spec->seat, lead)) == spec->seat;
}

static bool any_fixed_count_wins(const RowSpec *spec, const Table *table) {
    const int counts[] = {1, 2, spec->count};
    for (int k = 0; k < COUNT_OF(counts); k++)
        if (lead_wins(spec, heuristics_fixed_move_lead(table, spec->seat, counts[k], false)) ||
            lead_wins(spec, heuristics_fixed_move_lead(table, spec->seat, counts[k], true)))
            return true;
    return false;
}

static bool meets_level(const RowSpec *spec, const Table *table) {
    const Seat seat = spec->seat;
    const State start = table_start(table);
    const int64_t margin = seat_lead(seat, evaluate_state(table, &start));
    if (margin <= 0 || lead_wins(spec, strategy_lead(STRATEGY_GREEDY, table, seat)))
        return false;

    const int64_t lookahead = strategy_lead(STRATEGY_LOOKAHEAD, table, seat);
    if (spec->level == LEVEL_EASY)
        return lookahead > 0;
    if (lead_wins(spec, lookahead))
        return false;
    if (spec->level == LEVEL_MEDIUM)
        return true;
    if (!rules_are_classic(spec->rules))
        return !any_fixed_count_wins(spec, table);

    /* Moving first on an even row, parity never loses: it always wins under 877, and under 486
     * the most that can be asked is that it only ties. */
    const int64_t parity = strategy_lead(STRATEGY_PARITY, table, seat);
    if (spec->rules == RULES_877)
        return parity < margin;
    if (spec->count % 2 == 0)
        return parity <= 0;
    return !lead_wins(spec, parity);
}

/* Searching for a row. Only graded rows get a table, so the tables here are small. */

/* As many tries as take a second or so, however long the row is. */
static int most_tries(int count) {
    const int64_t cost = (int64_t)triangle_size(count) + INT64_C(100) * count;
    return (int)min_i64(MOST_TRIES, max_i64(CELL_BUDGET / cost, 100));
}

static void draw_all(const RowSpec *spec, Rng *rng, int64_t *piles) {
    for (int k = 0; k < spec->count; k++)
        piles[k] = rng_between(rng, spec->low, spec->high);
}

static bool breaks_877(const RowSpec *spec, const Row *row) {
    return spec->rules == RULES_877 && row_sum(row) % 2 == 0;
}

static bool draw_until_met(const RowSpec *spec, Rng *rng, int64_t *piles) {
    const Row row = {piles, spec->count};
    for (int tries = most_tries(spec->count); tries > 0; tries--) {
        draw_all(spec, rng, piles);
        if (breaks_877(spec, &row))
            continue;
        if (spec->level == LEVEL_RANDOM)
            return true;

        Table table;
        need_memory(table_init(&table, rules_variant(spec->rules), &row, NULL));
        const bool met = meets_level(spec, &table);
        table_free(&table);
        if (met)
            return true;
    }
    return false;
}

/* How many heuristics fail on a row, or -1 if its margin or the rules rule it out. A large margin
 * would forgive too many mistakes. */
static int difficulty_of(const RowSpec *spec, const Table *table) {
    const int64_t margin = seat_lead(spec->seat, table_margin(table, row_span(&table->row)));
    if (margin <= 0 || margin > EXPERT_HIGHEST_MARGIN || breaks_877(spec, &table->row))
        return -1;
    return heuristics_count_failures(table, spec->rules, spec->seat);
}

/* Hill climbing: redraws one pile at a time, and keeps the change unless it makes the row easier.
 * A climb that takes too long starts again from a new row. */
static bool climb_until_met(const RowSpec *spec, Rng *rng, int64_t *piles) {
    Table table;
    need_memory(table_init(&table, &GAME_CLASSIC, &(Row){piles, spec->count}, NULL));

    const int most = most_tries(spec->count);
    int reached = -1;
    for (int tries = 0; tries < most && reached < COMMON_HEURISTICS; tries++) {
        if (tries % TRIES_PER_CLIMB == 0)
            reached = -1;
        if (reached < 0)
            draw_all(spec, rng, piles);

        int64_t *pile = &piles[rng_between(rng, 0, spec->count - 1)];
        const int64_t before = *pile;
        *pile = rng_between(rng, spec->low, spec->high);
        if (*pile == before && reached >= 0)
            continue;

        /* The table is refilled in place. Its sums go stale, but nothing here reads them. */
        table.variant->fill(&table);
        const int difficulty = difficulty_of(spec, &table);
        if (difficulty < reached)
            *pile = before;
        reached = max_int(reached, difficulty);
    }

    table_free(&table);
    return reached >= COMMON_HEURISTICS;
}

bool dealer_deal(const Deal *deal, Rules rules, uint64_t seed, Row *row, Text *error) {
    RowSpec spec = spec_of(deal, rules);
    if (!is_possible(&spec, error))
        return false;

    Rng rng = {seed};
    if (is_for_first_only(&spec))
        spec.seat = SEAT_FIRST;
    else if (spec.seat == SEAT_NEITHER)
        spec.seat = (Seat)rng_between(&rng, 0, 1);

    int64_t *piles = xcalloc((size_t)spec.count, sizeof *piles);
    *row = (Row){piles, spec.count};
    if (level_is_expert_or_master(spec.level) ? climb_until_met(&spec, &rng, piles)
                                              : draw_until_met(&spec, &rng, piles))
        return true;

    row_free(row);
    return text_fail(error,
                     _("No row of %s met the %s level in %d tries: such rows are too rare, or do "
                       "not exist. Try another count, or the random level."),
                     row_count_text(spec.count).s, _(LEVEL_NAMES[spec.level]),
                     most_tries(spec.count));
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
