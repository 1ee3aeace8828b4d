#include "coach/run.h"

#include "base/date.h"
#include "base/lang.h"
#include "base/rng.h"
#include "coach/path_rows.h"

enum { DAILY_STREAM = 486, MASTER_PILES = 15, MOST_PILES = 41, MOST_MARKS = 40 };

static const Level LEVELS[] = {LEVEL_EASY, LEVEL_MEDIUM, LEVEL_MEDIUM, LEVEL_HARD,
                               LEVEL_HARD, LEVEL_EXPERT, LEVEL_EXPERT, LEVEL_MASTER};

Puzzle run_first_row(uint64_t seed) {
    return (Puzzle){.kind = PUZZLE_RUN, .rank = 1, .run_seed = seed};
}

Puzzle run_first_daily_row(int day) {
    Rng rng = rng_stream((uint64_t)day, DAILY_STREAM);
    Puzzle row = run_first_row(rng_next(&rng));
    row.daily = true;
    row.day = day;
    return row;
}

static bool is_missed(const Game *game) {
    return match_is_over(&game->match) && match_winner(&game->match) != game->seat;
}

Puzzle run_next_row(const Game *game) {
    Puzzle row = game->puzzle;
    if (is_missed(game))
        row.misses[row.miss_count++] = row.rank;
    row.rank = min_int(row.rank + 1, HIGHEST_RANK);
    return row;
}

bool run_deal(Game *game, const Puzzle *row, Text *error) {
    const int beyond = row->rank - COUNT_OF(LEVELS);
    Rng rng = rng_stream(row->run_seed, (uint64_t)row->rank);
    Setup setup = path_setup(beyond > 0 ? LEVEL_MASTER : LEVELS[row->rank - 1], rng_next(&rng));
    setup.mode = MODE_PUZZLE;
    if (beyond > 0)
        setup.deal.piles = min_int(MASTER_PILES + 2 * beyond, MOST_PILES);

    if (!path_rows_deal(game, setup, PATH_STEP, error))
        return false;
    game->puzzle = *row;
    return true;
}

int run_lives(const Game *game) {
    return RUN_LIVES - game->puzzle.miss_count - is_missed(game);
}

int run_score(const Game *game) {
    const int played = game->puzzle.rank - !match_is_over(&game->match);
    return played - (RUN_LIVES - run_lives(game));
}

static Text name_of(const Puzzle *row) {
    return row->daily ? text_format(_("Daily run %s"), date_text(row->day).s) : text_of(_("Run"));
}

Text run_title(const Game *game) {
    return text_format("%s · %s · %s", name_of(&game->puzzle).s, _(LEVEL_NAMES[game->deal.level]),
                       text_format(_("row %d, lives %d"), game->puzzle.rank, run_lives(game)).s);
}

static bool was_missed(const Game *game, int rank) {
    for (int k = 0; k < game->puzzle.miss_count; k++)
        if (game->puzzle.misses[k] == rank)
            return true;
    return rank == game->puzzle.rank && is_missed(game);
}

/* In ASCII, so that it survives any chat. */
Text run_line(const Game *game) {
    const Puzzle *row = &game->puzzle;
    Text marks = {""};
    for (int rank = max_int(1, row->rank - MOST_MARKS + 1); rank <= row->rank; rank++)
        text_append(&marks, "%c", was_missed(game, rank) ? 'x' : 'O');

    Text line =
        text_format(_("stonegame %s: %d won, %s"), name_of(row).s, run_score(game), marks.s);
    if (game->standing == STANDING_PRACTICE)
        text_append(&line, " (%s)", _("practice"));
    return line;
}
