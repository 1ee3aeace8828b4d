/* Finds the player's place among the puzzles by looking through their records.
 *
 * Each puzzle, and each row of a run, is a record of its own. It is saved before any answer, so
 * that leaving a hard one does not deal another. Only the first result of a puzzle counts.
 *
 * The place follows from what was played, and not from which file is newest: a clock can be set
 * back, and a second window can write an old row again. */
#include "session/puzzles.h"

#include "base/date.h"
#include "coach/progress.h"
#include "coach/puzzle.h"

/* Is given a solved attempt. */
typedef bool AttemptFilter(const Game *attempt, const void *context);

/* Loads the latest attempt that counts and is `wanted`, solved; for saved_free. False if none. */
static bool find_attempt(Saved *saved, AttemptFilter *wanted, const void *context) {
    Archive archive;
    Text ignored; /* the save that follows says what is wrong with the folder */
    archive_open(&archive, FOLDER_PUZZLES, ORDER_NEWEST, &ignored);

    bool found = false;
    while (!found && archive_next(&archive, NO_LISTENER)) {
        Game *game = &archive.current.record.game;
        found = puzzle_attempt_counts(game) && round_solve(&game->round, &ignored) &&
                wanted(game, context);
    }
    *saved = archive_take(&archive);
    archive_free(&archive);
    return found;
}

/* A folder that cannot be read stops no puzzle: the first save says what is wrong. */
static PuzzleProgress read_progress(const Session *session) {
    PuzzleProgress puzzles;
    Text ignored;
    puzzle_progress_read(&puzzles, NULL, date_today(), session->damage, &ignored);
    return puzzles;
}

/* Runs are one sort and single puzzles another; a daily one belongs to its day. */
static bool is_same_sort(const Game *attempt, const Puzzle *like) {
    const Puzzle *puzzle = &attempt->puzzle;
    return (puzzle->kind == PUZZLE_RUN) == (like->kind == PUZZLE_RUN) &&
           puzzle->daily == like->daily && puzzle->day == like->day;
}

static bool is_same_run(const Game *attempt, const Puzzle *like) {
    return is_same_sort(attempt, like) && attempt->puzzle.run_seed == like->run_seed;
}

static bool is_result_of(const Game *attempt, const void *context) {
    const Game *game = context;
    return is_same_run(attempt, &game->puzzle) && attempt->seed == game->seed &&
           attempt->puzzle.rank == game->puzzle.rank && puzzle_state(attempt) != PUZZLE_OPEN;
}

/* `context` is a Puzzle that gives the sort and, unless it is daily, the rank. */
static bool is_open_puzzle(const Game *attempt, const void *context) {
    const Puzzle *like = context;
    return is_same_sort(attempt, like) && (like->daily || attempt->puzzle.rank == like->rank) &&
           puzzle_state(attempt) == PUZZLE_OPEN;
}

static bool is_decided_puzzle(const Game *attempt, const void *context) {
    return is_same_sort(attempt, context) && puzzle_state(attempt) != PUZZLE_OPEN;
}

static bool is_further(const Game *row, const Game *other) {
    if (row->puzzle.rank != other->puzzle.rank)
        return row->puzzle.rank > other->puzzle.rank;
    return row->round.made > other->round.made;
}

/* Loads the furthest row of the run that `like` is in, solved; for saved_free. False if none. */
static bool find_furthest_row(Saved *saved, Puzzle like) {
    Archive archive;
    Text ignored;
    archive_open(&archive, FOLDER_PUZZLES, ORDER_NEWEST, &ignored);

    *saved = (Saved){0};
    while (archive_next(&archive, NO_LISTENER)) {
        Game *game = &archive.current.record.game;
        if (puzzle_attempt_counts(game) && is_same_run(game, &like) &&
            is_further(game, &saved->record.game)) {
            saved_free(saved);
            *saved = archive_take(&archive);
        }
    }
    archive_free(&archive);

    Game *game = &saved->record.game;
    if (game->puzzle.rank > 0 && round_solve(&game->round, &ignored))
        return true;
    saved_free(saved);
    return false;
}

/* The last rows of the runs that are over, and which others are wanted. */
typedef struct {
    Puzzle *ended;
    int count, capacity;
    bool may_be_daily;
} Runs;

static bool is_in_unfinished_run(const Game *attempt, const void *context) {
    const Runs *runs = context;
    for (int k = 0; k < runs->count; k++)
        if (is_same_run(attempt, &runs->ended[k]))
            return false;
    return attempt->puzzle.kind == PUZZLE_RUN && (runs->may_be_daily || !attempt->puzzle.daily);
}

/* The same for the newest run that is not over. */
static bool find_unfinished_run(Saved *saved, bool may_be_daily) {
    Runs runs = {.may_be_daily = may_be_daily};
    Archive archive;
    Text ignored;
    archive_open(&archive, FOLDER_PUZZLES, ORDER_NEWEST, &ignored);
    while (archive_next(&archive, NO_LISTENER)) {
        const Game *game = &archive.current.record.game;
        if (puzzle_attempt_counts(game) && game->puzzle.kind == PUZZLE_RUN &&
            run_lives(game) == 0) {
            runs.ended = array_grow(runs.ended, &runs.capacity, runs.count + 1, sizeof(Puzzle));
            runs.ended[runs.count++] = game->puzzle;
        }
    }
    archive_free(&archive);

    const bool found = find_attempt(saved, is_in_unfinished_run, &runs);
    const Puzzle row = saved->record.game.puzzle;
    saved_free(saved);
    free(runs.ended);
    return found && find_furthest_row(saved, row);
}

static bool deal_puzzle(Saved *saved, Session *session, int rank, Text *error) {
    *saved = (Saved){.must_keep = true};
    return puzzle_make(&saved->record.game, rank, session_next_seed(session), error);
}

bool puzzles_open_next(Saved *saved, Session *session, bool seeded, Text *error) {
    const Puzzle like = {.kind = PUZZLE_MOVE, .rank = read_progress(session).rank};
    return (!seeded && find_attempt(saved, is_open_puzzle, &like)) ||
           deal_puzzle(saved, session, like.rank, error);
}

bool puzzles_open_daily(Saved *saved, Session *session, int day, Text *error) {
    session_next_seed(session); /* every puzzle takes one, so a seed names those that follow */
    const Puzzle like = {.daily = true, .day = day};
    const bool is_decided = find_attempt(saved, is_decided_puzzle, &like);
    saved_free(saved);
    if (!is_decided && find_attempt(saved, is_open_puzzle, &like))
        return true;

    *saved = (Saved){0};
    if (!puzzle_make_daily(&saved->record.game, day, error))
        return false;
    if (is_decided)
        game_mark_standing(&saved->record.game, STANDING_PRACTICE);
    return true;
}

static bool deal_run_row(Saved *saved, Puzzle row, Standing standing, Text *error) {
    *saved = (Saved){.must_keep = standing != STANDING_PRACTICE};
    if (!run_deal(&saved->record.game, &row, error))
        return false;
    game_mark_standing(&saved->record.game, standing);
    return true;
}

/* Goes on from the furthest row of a run that is not over. */
static bool resume_run(Saved *saved, Text *error) {
    const Game *game = &saved->record.game;
    if (!round_is_over(&game->round))
        return true;

    const Puzzle next = run_next_row(game);
    saved_free(saved);
    return deal_run_row(saved, next, STANDING_UNAIDED, error);
}

bool puzzles_open_run(Saved *saved, Session *session, bool seeded, Text *error) {
    const Puzzle first = run_first_row(session_next_seed(session));
    if (!(seeded ? find_furthest_row(saved, first) : find_unfinished_run(saved, false)))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    if (run_lives(&saved->record.game) > 0)
        return resume_run(saved, error);

    saved_free(saved);
    return deal_run_row(saved, first, STANDING_PRACTICE, error);
}

bool puzzles_open_daily_run(Saved *saved, int day, Text *error) {
    const Puzzle first = run_first_daily_row(day);
    if (!find_furthest_row(saved, first))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    return run_lives(&saved->record.game) == 0 || resume_run(saved, error);
}

bool puzzles_resume_run(Saved *saved, Text *error) {
    return find_unfinished_run(saved, true) && resume_run(saved, error);
}

int puzzles_judge(const Session *session, Game *game) {
    if (game->standing == STANDING_PRACTICE)
        return 0;

    /* In another window, say, or by the same seed. */
    Saved earlier;
    if (find_attempt(&earlier, is_result_of, game)) {
        saved_free(&earlier);
        game_mark_standing(game, STANDING_PRACTICE);
        session_tell(session, _("This puzzle has been tried before, so this try is practice."));
        return 0;
    }

    const bool moves_rank = !game->puzzle.daily && game->puzzle.kind != PUZZLE_RUN;
    return moves_rank ? puzzle_rank_after(game->puzzle.rank, puzzle_state(game) == PUZZLE_SOLVED)
                      : 0;
}

/* A row of a run cannot be had again; the whole run can, once it is over. */
bool puzzles_allows(const Game *game, Request request) {
    const bool run_goes_on = game->puzzle.kind == PUZZLE_RUN && run_lives(game) > 0;
    return request == REQUEST_NEXT_PUZZLE || (request == REQUEST_AGAIN && !run_goes_on);
}

static bool open_next_in_run(Saved *next, Session *session, const Game *game, Request request,
                             Text *error) {
    const Puzzle *row = &game->puzzle;
    if (request == REQUEST_AGAIN) {
        const Puzzle first =
            row->daily ? run_first_daily_row(row->day) : run_first_row(row->run_seed);
        return deal_run_row(next, first, STANDING_PRACTICE, error);
    }
    if (run_lives(game) == 0)
        return puzzles_open_run(next, session, false, error);

    /* Another window may have taken the run further, or to its end. */
    Standing standing = game->standing;
    if (standing != STANDING_PRACTICE && find_furthest_row(next, *row)) {
        const bool is_behind = next->record.game.puzzle.rank > row->rank;
        if (is_behind && run_lives(&next->record.game) > 0)
            return resume_run(next, error);
        standing = is_behind ? STANDING_PRACTICE : standing;
        saved_free(next);
    }
    return deal_run_row(next, run_next_row(game), standing, error);
}

/* The rank follows from the last result, so it rises even where nothing can be saved. */
static bool open_next_puzzle(Saved *next, Session *session, int rank, Text *error) {
    return rank ? deal_puzzle(next, session, rank, error)
                : puzzles_open_next(next, session, false, error);
}

bool puzzles_go_on(Session *session, Saved *saved, Request request, int rank, Text *error) {
    Game *game = &saved->record.game;
    const bool in_run = game->puzzle.kind == PUZZLE_RUN;
    if (request == REQUEST_AGAIN && !in_run) {
        puzzle_restart(game);
        saved_detach(saved);
        session_leave_named_file(session, saved);
        return true;
    }

    Saved next;
    const bool opened = in_run ? open_next_in_run(&next, session, game, request, error)
                               : open_next_puzzle(&next, session, rank, error);
    if (!opened)
        return false;
    session_leave_named_file(session, saved);
    saved_free(saved);
    *saved = next;
    return true;
}

Text puzzles_tally(const Session *session, const Game *game) {
    const PuzzleProgress puzzles = read_progress(session);
    Text tally = {""};
    if (game->puzzle.kind == PUZZLE_RUN)
        tally = text_format(_("The run is over. Rows won: %d (best %d)."), run_score(game),
                            puzzles.best_run);
    if (game->puzzle.daily)
        text_sentence(&tally, "%s", puzzle_streak_text(&puzzles).s);
    return tally;
}
