#include "coach/puzzle.h"

#include "base/date.h"
#include "base/lang.h"
#include "base/rng.h"
#include "coach/critique.h"
#include "coach/explain.h"
#include "coach/report.h"

enum {
    MOST_PILES = 13,
    MOST_TRIES = 1000000,
    DAILY_STREAM = 877,
    DAILY_LOWEST = 7,
    DAILY_HIGHEST = 12
};

/* What a puzzle's row has to be like. The coins are tossed before any row is drawn, so that no
 * rule of thumb ("the smaller end", "the second seat") beats guessing. */
typedef struct {
    PuzzleKind kind;
    int tier;
    bool coins[2];
} Wish;

static bool grants(const Wish *wish, const Table *table) {
    const Span all = row_span(&table->row);
    const int64_t par = table_margin(table, all);
    if (wish->kind == PUZZLE_SEAT)
        return par != 0 && (par > 0) == wish->coins[0] &&
               abs_i64(par) <= max_int(2, 12 - 3 * wish->tier);

    const End best = table_best(table, all);
    if (par <= 0 || table_value(table, all, end_other(best)) >= 0)
        return false;

    const bool greedy_finds = strategy_choose(STRATEGY_GREEDY, table, all, 0) == best;
    const bool lookahead_finds = strategy_choose(STRATEGY_LOOKAHEAD, table, all, 0) == best;
    return greedy_finds == wish->coins[0] && lookahead_finds == (wish->tier < 2 || wish->coins[1]);
}

static bool draw_row(const Wish *wish, Rng *rng, int64_t *piles, const Row *row) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        for (int k = 0; k < row->count; k++)
            piles[k] = rng_between(rng, 1, wish->tier == 0 ? 9 : 20);

        Table table;
        if (!table_init(&table, row, NULL))
            return false;
        const bool granted = grants(wish, &table);
        table_free(&table);
        if (granted)
            return true;
    }
    return false;
}

bool puzzle_make(Game *game, int rank, uint64_t seed, Text *error) {
    static const Deal wins[] = {{.level = LEVEL_EASY, .piles = 4},
                                {.level = LEVEL_EASY},
                                {.level = LEVEL_MEDIUM, .piles = 8},
                                {.level = LEVEL_MEDIUM},
                                {.level = LEVEL_HARD}};
    Rng rng = rng_stream(seed, (uint64_t)rank);
    Wish wish = {.kind = (PuzzleKind)((rank - 1) % PUZZLE_KINDS),
                 .tier = (rank - 1) / PUZZLE_KINDS};
    wish.coins[0] = rng_between(&rng, 0, 1);
    wish.coins[1] = rng_between(&rng, 0, 1);

    Setup setup = {.mode = MODE_PUZZLE, .deal = wins[min_int(wish.tier, COUNT_OF(wins) - 1)]};
    setup.seed = rng_next(&rng);
    setup.deal.for_seat = wish.kind == PUZZLE_SEAT ? SEAT_NEITHER : SEAT_FIRST;

    const bool dealer_deals = wish.kind == PUZZLE_WIN;
    const int fewest = wish.kind == PUZZLE_SEAT ? 3 : 4;
    int64_t piles[MOST_PILES];
    const Row row = {piles, min_int(fewest + 2 * wish.tier, MOST_PILES)};
    if (!dealer_deals && !draw_row(&wish, &rng, piles, &row))
        return text_fail_memory(error);
    if (!game_init(game, &setup, dealer_deals ? NULL : &row, error))
        return false;

    game->puzzle = (Puzzle){.kind = wish.kind, .rank = rank};
    return true;
}

bool puzzle_make_daily(Game *game, int day, Text *error) {
    Rng rng = rng_stream((uint64_t)day, DAILY_STREAM);
    const int rank = (int)rng_between(&rng, DAILY_LOWEST, DAILY_HIGHEST);
    if (!puzzle_make(game, rank, rng_next(&rng), error))
        return false;
    game->puzzle.daily = true;
    game->puzzle.day = day;
    return true;
}

/* The move that gave up the win; its `move` is -1 if none did. */
static Judgement fatal_move(const Game *game) {
    for (Judgement judgement = REVIEW_START; review_next(&game->match, &judgement);)
        if (judgement.before.turn == game->seat && judgement.changed_result)
            return judgement;
    return REVIEW_START;
}

PuzzleState puzzle_state(const Game *game) {
    if (game_awaits_seat(game))
        return PUZZLE_OPEN;
    if (game->puzzle.kind == PUZZLE_SEAT)
        return match_par(&game->match, game->seat) > 0 ? PUZZLE_SOLVED : PUZZLE_MISSED;
    if (fatal_move(game).move >= 0)
        return PUZZLE_MISSED;

    const bool done =
        game->puzzle.kind == PUZZLE_MOVE ? game->match.made > 0 : match_is_over(&game->match);
    return done ? PUZZLE_SOLVED : PUZZLE_OPEN;
}

void puzzle_restart(Game *game) {
    game_restart(game, game->puzzle.kind == PUZZLE_SEAT ? SEAT_NEITHER : game->seat);
    game_mark(game, STANDING_PRACTICE);
}

Text puzzle_title(const Game *game) {
    const Text title = game->puzzle.daily
                           ? text_format(_("Daily puzzle %s"), date_text(game->puzzle.day).s)
                           : text_format(_("Puzzle %d"), game->puzzle.rank);
    return game->standing == STANDING_PRACTICE ? text_format("%s · %s", _("practice"), title.s)
                                               : title;
}

static void add_task(const Game *game, Notes *notes) {
    static const char *const tasks[PUZZLE_KINDS] = {
        N_("You move first, and only one end wins. Find it."),
        N_("You move first. Win this row against best play."),
        N_("One seat wins this row with best play. Will you move first or second?"),
    };
    if (game->match.made == 0) {
        notes_add(notes, NULL, TONE_PLAIN, "%s", report_rules());
        notes_add(notes, NULL, TONE_STRONG, "%s", _(tasks[game->puzzle.kind]));
        return;
    }
    text_sentence(&notes_add(notes, NULL, TONE_STRONG, "%s", report_last_move(game).s)->text, "%s",
                  report_turn(game).s);
}

void puzzle_notes(const Game *game, Notes *notes) {
    const Match *match = &game->match;
    const PuzzleState state = puzzle_state(game);
    if (state == PUZZLE_OPEN) {
        add_task(game, notes);
        return;
    }

    const bool solved = state == PUZZLE_SOLVED;
    Note *verdict = notes_add_verdict(notes, solved, solved ? _("Solved.") : _("Missed."));
    const Judgement fatal = fatal_move(game);
    if (fatal.move >= 0) {
        text_sentence(
            &verdict->text, _("That gives up the win: with best play you now finish on %s."),
            SIGNED(position_finish(&fatal.before, &match->table, game->seat) - fatal.loss));
        critique_mistake(match, &fatal, notes);
    } else if (game->puzzle.kind == PUZZLE_WIN) {
        text_sentence(&verdict->text, "%s", report_result(game).s);
    } else {
        text_sentence(&verdict->text, _("With best play, the first player's margin is %s."),
                      SIGNED(match_par(match, SEAT_FIRST)));
        explain_cell(&match->table, VIEW_MARGIN, row_span(&match->row), notes);
    }
}
