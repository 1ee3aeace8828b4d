#include "referee/puzzles.h"

#include "base/date.h"
#include "coach/ladder.h"
#include "coach/puzzle.h"
#include "coach/run.h"

/* A folder that cannot be read stops no puzzle: the first save says what is wrong. */
static Ladder read_ladder(const Visit *visit) {
    Ladder ladder;
    Text ignored;
    ladder_read(&ladder, date_today(), visit->damage, &ignored);
    return ladder;
}

/* Runs are one family and single puzzles another; a daily one belongs to its day. */
static bool is_of_family(Game *attempt, const void *context) {
    const Puzzle *like = context;
    const Puzzle *puzzle = &attempt->puzzle;
    return (puzzle->kind == PUZZLE_RUN) == (like->kind == PUZZLE_RUN) &&
           puzzle->daily == like->daily && puzzle->day == like->day;
}

static bool is_of_run(Game *attempt, const void *context) {
    const Puzzle *like = context;
    return is_of_family(attempt, like) && attempt->puzzle.run_seed == like->run_seed;
}

static bool decides_same(Game *attempt, const void *context) {
    const Game *game = context;
    Text ignored;
    const bool same = is_of_run(attempt, &game->puzzle) && attempt->seed == game->seed &&
                      attempt->puzzle.rank == game->puzzle.rank;
    return same && match_solve(&attempt->match, &ignored) && puzzle_state(attempt) != PUZZLE_OPEN;
}

/* What the latest attempt came to. Only an open one is left loaded. */
typedef enum { LATEST_NONE, LATEST_OPEN, LATEST_DECIDED } Latest;

static Latest reopen(Saved *saved, const Puzzle *like) {
    if (!ladder_find(saved, is_of_family, like))
        return LATEST_NONE;
    if (puzzle_state(&saved->record.game) == PUZZLE_OPEN)
        return LATEST_OPEN;
    saved_free(saved);
    return LATEST_DECIDED;
}

/* It is saved before any answer, so that leaving it does not deal another. */
static bool deal_puzzle(Saved *saved, Visit *visit, int rank, Text *error) {
    *saved = (Saved){.must_keep = true};
    return puzzle_make(&saved->record.game, rank, visit_next_seed(visit), error);
}

bool puzzles_open_next(Saved *saved, Visit *visit, bool seeded, Text *error) {
    if (!seeded && reopen(saved, &(Puzzle){.kind = PUZZLE_MOVE}) == LATEST_OPEN)
        return true;
    return deal_puzzle(saved, visit, read_ladder(visit).rank, error);
}

bool puzzles_open_daily(Saved *saved, Visit *visit, int day, Text *error) {
    visit_next_seed(visit); /* every puzzle takes one, so a seed names those that follow */
    const Latest latest = reopen(saved, &(Puzzle){.daily = true, .day = day});
    if (latest == LATEST_OPEN)
        return true;

    *saved = (Saved){0};
    if (!puzzle_make_daily(&saved->record.game, day, error))
        return false;
    if (latest == LATEST_DECIDED)
        game_mark(&saved->record.game, STANDING_PRACTICE);
    return true;
}

static bool deal_run_row(Saved *saved, Puzzle row, Standing standing, Text *error) {
    *saved = (Saved){.must_keep = standing != STANDING_PRACTICE};
    if (!run_deal(&saved->record.game, &row, error))
        return false;
    game_mark(&saved->record.game, standing);
    return true;
}

/* Goes on from the latest row of a run that is not over. */
static bool resume_run(Saved *saved, Text *error) {
    const Game *game = &saved->record.game;
    if (!match_is_over(&game->match))
        return true;

    const Puzzle next = run_next_row(game);
    saved_free(saved);
    return deal_run_row(saved, next, STANDING_UNAIDED, error);
}

bool puzzles_open_run(Saved *saved, Visit *visit, bool seeded, Text *error) {
    const Puzzle first = run_first_row(visit_next_seed(visit));
    if (!ladder_find(saved, seeded ? is_of_run : is_of_family, &first))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    if (run_lives(&saved->record.game) > 0)
        return resume_run(saved, error);

    saved_free(saved);
    return deal_run_row(saved, first, seeded ? STANDING_PRACTICE : STANDING_UNAIDED, error);
}

bool puzzles_open_daily_run(Saved *saved, int day, Text *error) {
    const Puzzle first = run_first_daily_row(day);
    if (!ladder_find(saved, is_of_run, &first))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    return run_lives(&saved->record.game) == 0 || resume_run(saved, error);
}

static bool is_any_run(Game *attempt, const void *context) {
    (void)context;
    return attempt->puzzle.kind == PUZZLE_RUN;
}

bool puzzles_open_unfinished(Saved *saved, Visit *visit, Text *error) {
    if (archive_newest(false, saved, visit->damage, error))
        return true;
    if (!ladder_find(saved, is_any_run, NULL))
        return false;
    if (run_lives(&saved->record.game) > 0)
        return resume_run(saved, error);

    saved_free(saved);
    return false;
}

int puzzles_judge(const Visit *visit, Game *game) {
    if (game->standing == STANDING_PRACTICE)
        return 0;

    /* In another window, say, or by the same seed. */
    Saved earlier;
    if (ladder_find(&earlier, decides_same, game)) {
        saved_free(&earlier);
        game_mark(game, STANDING_PRACTICE);
        visit_tell(visit, _("This puzzle has been tried before, so this try is practice."));
        return 0;
    }

    const bool moves_rank = !game->puzzle.daily && game->puzzle.kind != PUZZLE_RUN;
    return moves_rank ? ladder_rank_after(game->puzzle.rank, puzzle_state(game) == PUZZLE_SOLVED)
                      : 0;
}

/* A row of a run cannot be had again; the whole run can, once it is over. */
bool puzzles_allows(const Game *game, Request request) {
    const bool run_goes_on = game->puzzle.kind == PUZZLE_RUN && run_lives(game) > 0;
    return request == REQUEST_NEXT_PUZZLE || (request == REQUEST_AGAIN && !run_goes_on);
}

static bool open_run_sequel(Saved *next, Visit *visit, const Game *game, Request request,
                            Text *error) {
    const Puzzle *row = &game->puzzle;
    if (request == REQUEST_AGAIN) {
        const Puzzle first =
            row->daily ? run_first_daily_row(row->day) : run_first_row(row->run_seed);
        return deal_run_row(next, first, STANDING_PRACTICE, error);
    }
    if (run_lives(game) > 0)
        return deal_run_row(next, run_next_row(game), game->standing, error);
    return puzzles_open_run(next, visit, false, error);
}

/* The rank follows from the last result, so it rises even where nothing can be saved. */
static bool open_following(Saved *next, Visit *visit, int rank, Text *error) {
    const bool opened =
        rank ? deal_puzzle(next, visit, rank, error) : puzzles_open_next(next, visit, false, error);
    if (!opened)
        return false;

    if (match_solve(&next->record.game.match, error))
        return true;
    saved_free(next);
    return false;
}

bool puzzles_go_on(Visit *visit, Saved *saved, Request request, int rank, Text *error) {
    Game *game = &saved->record.game;
    const bool in_run = game->puzzle.kind == PUZZLE_RUN;
    if (request == REQUEST_AGAIN && !in_run) {
        puzzle_restart(game);
        saved_detach(saved);
        visit_leave_named_file(visit, saved);
        return true;
    }

    Saved next;
    const bool opened = in_run ? open_run_sequel(&next, visit, game, request, error)
                               : open_following(&next, visit, rank, error);
    if (!opened)
        return false;
    visit_leave_named_file(visit, saved);
    saved_free(saved);
    *saved = next;
    return true;
}

Text puzzles_tally(const Visit *visit, const Game *game) {
    const Ladder ladder = read_ladder(visit);
    Text tally = {""};
    if (game->puzzle.kind == PUZZLE_RUN)
        tally = text_format(_("The run is over. Rows won: %d (best %d)."), run_score(game),
                            ladder.best_run);
    if (game->puzzle.daily)
        text_sentence(&tally, "%s", ladder_streak_text(&ladder).s);
    return tally;
}
