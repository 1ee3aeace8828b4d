/* Makes puzzles and the rows of runs, and says how they went.
 *
 * Each puzzle and each row of a run draws from its own random stream, keyed by the seed and the
 * rank, so any one can be made without making those before it. Ranks cycle through the three kinds
 * of puzzle, and each full cycle is one tier harder. Whether a puzzle is solved is not stored: it
 * is worked out from the moves. */
#include "coach/puzzle.h"

#include "base/charset.h"
#include "base/date.h"
#include "base/rng.h"
#include "coach/commentary.h"
#include "coach/levels.h"

enum {
    DAILY_STREAM = 877, /* any two different numbers would do, but they must never change */
    DAILY_RUN_STREAM = 486,
    DAILY_LOWEST_RANK = 7,
    DAILY_HIGHEST_RANK = 12,
    MOST_PILES = 13,
    MASTER_PILES = 15,
    MOST_RUN_PILES = 41,
    MOST_MARKS = 40, /* rows shown in the line to paste */
};

/* Runs. */

/* The levels of a run's first rows. Later rows are master's, each with two more piles. */
static const Level RUN_LEVELS[] = {LEVEL_EASY, LEVEL_MEDIUM, LEVEL_MEDIUM, LEVEL_HARD,
                                   LEVEL_HARD, LEVEL_EXPERT, LEVEL_EXPERT, LEVEL_MASTER};

Puzzle run_first_row(uint64_t seed) {
    return (Puzzle){.kind = PUZZLE_RUN, .rank = 1, .run_seed = seed};
}

Puzzle run_first_daily_row(int day) {
    Rng rng = rng_stream((uint64_t)day, DAILY_RUN_STREAM);
    Puzzle row = run_first_row(rng_next(&rng));
    row.daily = true;
    row.day = day;
    return row;
}

static bool is_missed(const Game *game) {
    return round_is_over(&game->round) && round_winner(&game->round) != game->seat;
}

Puzzle run_next_row(const Game *game) {
    Puzzle row = game->puzzle;
    if (is_missed(game))
        row.misses[row.miss_count++] = row.rank;
    row.rank = min_int(row.rank + 1, HIGHEST_RANK);
    return row;
}

Game run_deal(const Puzzle *row) {
    const int beyond = row->rank - COUNT_OF(RUN_LEVELS);
    Rng rng = rng_stream(row->run_seed, (uint64_t)row->rank);
    Setup setup =
        game_level_setup(beyond > 0 ? LEVEL_MASTER : RUN_LEVELS[row->rank - 1], rng_next(&rng));
    setup.mode = MODE_PUZZLE;
    if (beyond > 0)
        setup.deal.piles = min_int(MASTER_PILES + 2 * beyond, MOST_RUN_PILES);

    Game game = level_deal(setup, PURPOSE_LEVEL);
    game.puzzle = *row;
    return game;
}

int run_lives(const Game *game) {
    return RUN_LIVES - game->puzzle.miss_count - is_missed(game);
}

int run_score(const Game *game) {
    const int played = game->puzzle.rank - !round_is_over(&game->round);
    return played - (RUN_LIVES - run_lives(game));
}

static bool was_missed(const Game *game, int rank) {
    for (int k = 0; k < game->puzzle.miss_count; k++)
        if (game->puzzle.misses[k] == rank)
            return true;
    return rank == game->puzzle.rank && is_missed(game);
}

Text run_share_line(const Game *game) {
    static const char *const signs[2][2] = {{"+", "x"}, {"✓", "✗"}};
    const Puzzle *row = &game->puzzle;
    Text marks = {""};
    for (int rank = max_int(1, row->rank - MOST_MARKS + 1); rank <= row->rank; rank++)
        text_append(&marks, "%s", signs[charset_is_utf8()][was_missed(game, rank)]);

    const Text date =
        text_format("%.10s", row->daily ? date_text(row->day).s : date_local_text(game->started).s);
    Text line = text_format(row->daily ? _("Stone Game daily %s: %d won %s")
                                       : _("Stone Game run %s: %d won %s"),
                            date.s, run_score(game), marks.s);
    if (game->standing == STANDING_PRACTICE)
        text_append(&line, " (%s)", _("practice"));
    return line;
}

/* Making puzzles. */

/* What a puzzle's row has to be like. Two coins, tossed before any row is drawn, decide which seat
 * wins or which simple strategies find the move. That way no habit, such as always taking the
 * smaller end, does better than guessing. */
typedef struct {
    PuzzleKind kind;
    int tier;
    bool coins[2];
} PuzzleSpec;

static bool meets_spec(const PuzzleSpec *spec, const Table *table) {
    const Span all = row_span(&table->row);
    const int64_t margin = table_margin(table, all);
    if (spec->kind == PUZZLE_SEAT)
        return margin != 0 && (margin > 0) == spec->coins[0] &&
               abs_i64(margin) <= max_int(2, 12 - 3 * spec->tier);

    /* One end must win, and the other lose. */
    const End best = table_best(table, all);
    if (margin <= 0 || table_value(table, all, end_other(best)) >= 0)
        return false;

    const State start = table_start(table);
    const bool greedy_finds = strategy_choose(STRATEGY_GREEDY, table, &start, 0).end == best;
    const bool lookahead_finds = strategy_choose(STRATEGY_LOOKAHEAD, table, &start, 0).end == best;
    return greedy_finds == spec->coins[0] && lookahead_finds == (spec->tier < 2 || spec->coins[1]);
}

/* Every spec can be met, so this ends. */
static void draw_row(const PuzzleSpec *spec, Rng *rng, int64_t *piles, int count) {
    for (bool met = false; !met;) {
        for (int k = 0; k < count; k++)
            piles[k] = rng_between(rng, 1, spec->tier == 0 ? 9 : 20);

        Table table;
        need_memory(table_init(&table, &GAME_CLASSIC, &(Row){piles, count}, NULL));
        met = meets_spec(spec, &table);
        table_free(&table);
    }
}

Game puzzle_make(int rank, uint64_t seed) {
    static const Deal deals_by_tier[] = {{.level = LEVEL_EASY, .piles = 4},
                                         {.level = LEVEL_EASY},
                                         {.level = LEVEL_MEDIUM, .piles = 8},
                                         {.level = LEVEL_MEDIUM},
                                         {.level = LEVEL_HARD}};
    static const PuzzleKind cycle[PUZZLE_KINDS] = {PUZZLE_MOVE, PUZZLE_WIN, PUZZLE_SEAT};

    Rng rng = rng_stream(seed, (uint64_t)rank);
    PuzzleSpec spec = {.kind = cycle[(rank - 1) % PUZZLE_KINDS], .tier = (rank - 1) / PUZZLE_KINDS};
    spec.coins[0] = rng_between(&rng, 0, 1);
    spec.coins[1] = rng_between(&rng, 0, 1);

    Setup setup = {.mode = MODE_PUZZLE,
                   .deal = deals_by_tier[min_int(spec.tier, COUNT_OF(deals_by_tier) - 1)]};
    setup.seed = rng_next(&rng);
    setup.deal.for_seat = spec.kind == PUZZLE_SEAT ? SEAT_NEITHER : SEAT_FIRST;

    const bool dealer_deals = spec.kind == PUZZLE_WIN;
    const int fewest = spec.kind == PUZZLE_SEAT ? 3 : 4;
    int64_t piles[MOST_PILES];
    const Row row = {piles, min_int(fewest + 2 * spec.tier, MOST_PILES)};
    if (!dealer_deals)
        draw_row(&spec, &rng, piles, row.count);
    Game game;
    need_memory(game_init(&game, &setup, dealer_deals ? NULL : &row, IGNORED));
    game.puzzle = (Puzzle){.kind = spec.kind, .rank = rank};
    return game;
}

Game puzzle_make_daily(int day) {
    Rng rng = rng_stream((uint64_t)day, DAILY_STREAM);
    const int rank = (int)rng_between(&rng, DAILY_LOWEST_RANK, DAILY_HIGHEST_RANK);
    Game game = puzzle_make(rank, rng_next(&rng));
    game.puzzle.daily = true;
    game.puzzle.day = day;
    return game;
}

/* Judging and describing puzzles. */

PuzzleState puzzle_state(const Game *game) {
    if (game_awaits_seat(game))
        return PUZZLE_OPEN;
    if (game->puzzle.kind == PUZZLE_SEAT)
        return round_best_margin(&game->round, game->seat) > 0 ? PUZZLE_SOLVED : PUZZLE_MISSED;
    if (game->puzzle.kind == PUZZLE_RUN ? is_missed(game) : review_losing_move(game).move >= 0)
        return PUZZLE_MISSED;

    const bool done =
        game->puzzle.kind == PUZZLE_MOVE ? game->round.made > 0 : round_is_over(&game->round);
    return done ? PUZZLE_SOLVED : PUZZLE_OPEN;
}

/* The least that the player to move can gain on `live` against the perfect computer. worst[i] is
 * that for the piles from i on, at each length in turn. A move and its reply make that two shorter.
 */
static int64_t worst_margin(const Table *table, Span live) {
    const int count = span_length(live);
    int64_t worst[TABLE_LIMIT + 2] = {0};
    for (int length = 2 - count % 2; length <= count; length += 2) {
        for (int i = live.i; i + length - 1 <= live.j; i++) {
            const Span span = {i, i + length - 1};
            int64_t least = INT64_MAX;
            for (int side = 0; side < 2; side++) {
                const End end = side ? END_RIGHT : END_LEFT;
                const Span rest = span_after(span, end);
                int64_t gain = row_end(&table->row, span, end);
                if (length > 1) {
                    const End reply = table_best(table, rest);
                    gain += worst[span_after(rest, reply).i] - row_end(&table->row, rest, reply);
                }
                least = min_i64(least, gain);
            }
            worst[i] = least;
        }
    }

    return worst[live.i];
}

Prospect puzzle_prospect(const Game *game) {
    const Round *round = &game->round;
    const bool is_played_out = game->puzzle.kind == PUZZLE_RUN || game->puzzle.kind == PUZZLE_WIN;
    if (game->mode != MODE_PUZZLE || !is_played_out || game_awaits_seat(game) ||
        puzzle_state(game) != PUZZLE_OPEN)
        return PROSPECT_OPEN;

    const Position position = round_position(round);
    if (position_final_lead(&position, &round->table, game->seat) <= 0)
        return PROSPECT_LOST;
    const Span live = position.state.span;
    const bool is_safe =
        position.turn == game->seat && span_length(live) > 1 &&
        position_lead(&position, game->seat) + worst_margin(&round->table, live) > 0;
    return is_safe ? PROSPECT_SAFE : PROSPECT_OPEN;
}

void puzzle_restart(Game *game) {
    game_restart(game, game->puzzle.kind == PUZZLE_SEAT ? SEAT_NEITHER : game->seat);
    game_mark_standing(game, STANDING_PRACTICE);
}

Text puzzle_title(const Game *game) {
    const Puzzle *puzzle = &game->puzzle;
    const Text date = date_text(puzzle->day);
    Text title = puzzle->daily ? text_format(_("Daily puzzle %s"), date.s)
                               : text_format(_("Puzzle %d"), puzzle->rank);
    if (puzzle->kind == PUZZLE_RUN) {
        const int lives = run_lives(game) - (puzzle_prospect(game) == PROSPECT_LOST);
        title = puzzle->daily ? text_format(_("Daily run %s"), date.s) : text_of(_("Run"));
        text_append(&title, " · %s · ", _(LEVEL_NAMES[game->deal.level]));
        text_append(&title, _("row %d, lives %d"), puzzle->rank, lives);
    }
    return game->standing == STANDING_PRACTICE ? text_format("%s · %s", _("practice"), title.s)
                                               : title;
}

static const char *task_text(const Game *game) {
    if (game_awaits_seat(game))
        return _("One seat wins this row with best play. Will you move first or second?");
    if (game->puzzle.kind == PUZZLE_MOVE)
        return _("You move first, and only one end wins. Find it.");
    return game->seat == SEAT_FIRST ? _("You move first. Win this row against best play.")
                                    : _("You move second. Win this row against best play.");
}

static void add_task(const Game *game, bool with_rules, Notes *notes) {
    const bool in_run = game->puzzle.kind == PUZZLE_RUN;
    if (!game_can_undo(game)) {
        if (with_rules)
            notes_say(notes, TONE_PLAIN, commentary_rules(RULES_STANDARD))->spare = in_run;
        commentary_negative_piles(game, notes);
        if (in_run && game->puzzle.rank == 1)
            notes_say(notes, TONE_PLAIN,
                      _("The rows get harder. Each one that you do not win costs a life."));
        notes_say(notes, TONE_STRONG, task_text(game));
    }

    if (game->round.made > 0) {
        Note *turn = notes_say(notes, TONE_STRONG, commentary_last_move(game).s);
        text_sentence(&turn->text, "%s", commentary_turn(game).s);
    }
}

int puzzle_explained_move(const Game *game) {
    const PuzzleKind kind = game->puzzle.kind;
    if (kind == PUZZLE_SEAT || review_wrong_seat(game))
        return review_seat_mattered(game) ? DECISION_SEAT : DECISION_NONE;

    const int move = kind == PUZZLE_MOVE ? 0 : review_losing_move(game).move;
    return move >= 0 && game->round.row.count > 1 ? move : DECISION_NONE;
}

bool puzzle_has_just_been_lost(const Game *game) {
    if (puzzle_prospect(game) != PROSPECT_LOST)
        return false;
    return review_wrong_seat(game) ? !game_can_undo(game)
                                   : game->round.made <= review_losing_move(game).move + 2;
}

void puzzle_notes(const Game *game, bool with_rules, Notes *notes) {
    const PuzzleState state = puzzle_state(game);
    const bool is_lost = puzzle_prospect(game) == PROSPECT_LOST;
    if (state == PUZZLE_OPEN && !puzzle_has_just_been_lost(game)) {
        if (is_lost)
            notes_add_verdict(notes, false, _("The win is lost."));
        add_task(game, with_rules && !is_lost, notes);
        return;
    }

    const bool solved = state == PUZZLE_SOLVED;
    const char *missed = is_lost ? _("That loses the win.") : _("Missed.");
    Note *verdict = notes_add_verdict(notes, solved, solved ? _("Solved.") : missed);
    if (round_is_over(&game->round))
        text_sentence(&verdict->text, "%s", commentary_totals(game).s);
    else if (game->puzzle.kind == PUZZLE_SEAT || solved)
        text_sentence(&verdict->text, _("With best play, %s."),
                      review_result_text(game, round_best_margin(&game->round, SEAT_FIRST)).s);

    const Judgement losing = review_losing_move(game);
    if (game->puzzle.kind == PUZZLE_RUN && review_wrong_seat(game))
        review_describe_seat(game, notes)->tone = TONE_PLAIN;
    else if (losing.move >= 0 && !solved)
        review_describe_move(game, &losing, notes)->tone = TONE_PLAIN;
    review_explain(game, puzzle_explained_move(game), notes);
}
