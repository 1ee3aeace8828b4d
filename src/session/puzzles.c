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

/* Looking through the attempts at puzzles */

/* Which of the attempts that count are looked for. */
typedef struct {
    Puzzle like;          /* gives the series */
    int rank;             /* 0 for any */
    const uint64_t *seed; /* NULL for any */
    bool only_open, only_decided;
} Wanted;

/* Each run is a series, and so is each daily puzzle. The other puzzles together are one more. */
static bool is_same_series(const Puzzle *puzzle, const Puzzle *other) {
    return (puzzle->kind == PUZZLE_RUN) == (other->kind == PUZZLE_RUN) &&
           puzzle->run_seed == other->run_seed && puzzle->daily == other->daily &&
           puzzle->day == other->day;
}

/* Solves the attempt, if it may be wanted. */
static bool is_wanted(Game *attempt, const Wanted *wanted) {
    const bool matches = is_same_series(&attempt->puzzle, &wanted->like) &&
                         (!wanted->rank || attempt->puzzle.rank == wanted->rank) &&
                         (!wanted->seed || attempt->seed == *wanted->seed);
    if (!matches || !puzzle_attempt_counts(attempt) || !round_solve(&attempt->round, IGNORED))
        return false;
    return puzzle_state(attempt) == PUZZLE_OPEN ? !wanted->only_decided : !wanted->only_open;
}

static bool is_further(const Game *row, const Game *other) {
    if (row->puzzle.rank != other->puzzle.rank)
        return row->puzzle.rank > other->puzzle.rank;
    return row->round.made > other->round.made;
}

/* Loads the newest attempt that is wanted or, in a run, the furthest; solved, for saved_free. False
 * if there is none. */
static bool find_attempt(Saved *saved, Wanted wanted) {
    Archive archive;
    /* If the folder cannot be read, the save that follows says so. */
    archive_open(&archive, FOLDER_PUZZLES, ORDER_NEWEST, IGNORED);

    *saved = (Saved){0};
    bool found = false;
    while ((!found || wanted.like.kind == PUZZLE_RUN) && archive_next(&archive, NO_LISTENER)) {
        Game *game = &archive.current.record.game;
        if ((!found || is_further(game, &saved->record.game)) && is_wanted(game, &wanted)) {
            saved_free(saved);
            *saved = archive_take(&archive);
            found = true;
        }
    }
    archive_free(&archive);
    return found;
}

typedef struct {
    Puzzle puzzle;
    bool ends_run;
} RunRow;

static bool has_ended(const RunRow *rows, int count, const Puzzle *run) {
    for (int k = 0; k < count; k++)
        if (rows[k].ends_run && is_same_series(&rows[k].puzzle, run))
            return true;
    return false;
}

/* Loads the furthest row of the newest run that is not over, as find_attempt does. */
static bool find_unfinished_run(Saved *saved, bool may_be_daily) {
    Archive archive;
    archive_open(&archive, FOLDER_PUZZLES, ORDER_NEWEST, IGNORED);

    RunRow *rows = xcalloc((size_t)archive.count, sizeof *rows);
    int count = 0;
    while (archive_next(&archive, NO_LISTENER)) {
        const Game *game = &archive.current.record.game;
        if (puzzle_attempt_counts(game) && game->puzzle.kind == PUZZLE_RUN &&
            (may_be_daily || !game->puzzle.daily))
            rows[count++] = (RunRow){game->puzzle, run_lives(game) == 0};
    }
    archive_free(&archive);

    int k = 0;
    while (k < count && has_ended(rows, count, &rows[k].puzzle))
        k++;
    const bool found = k < count && find_attempt(saved, (Wanted){.like = rows[k].puzzle});
    free(rows);
    return found;
}

/* Opening puzzles and runs */

static bool deal_puzzle(Saved *saved, Session *session, int rank, Text *error) {
    *saved = (Saved){.must_keep = true};
    return puzzle_make(&saved->record.game, rank, session_next_seed(session), error);
}

bool puzzles_open_next(Saved *saved, Session *session, bool seeded, Text *error) {
    PuzzleProgress progress;
    /* A puzzle can be played even if the folder cannot be read. */
    puzzle_progress_read(&progress, NULL, date_today(), session->damage, IGNORED);

    const Wanted left_open = {
        .like = {.kind = PUZZLE_MOVE}, .rank = progress.rank, .only_open = true};
    return (!seeded && find_attempt(saved, left_open)) ||
           deal_puzzle(saved, session, progress.rank, error);
}

bool puzzles_open_daily(Saved *saved, Session *session, int day, Text *error) {
    session_next_seed(session); /* every puzzle takes one, so a seed names those that follow */
    const Puzzle daily = {.daily = true, .day = day};
    const bool is_decided = find_attempt(saved, (Wanted){.like = daily, .only_decided = true});
    saved_free(saved);
    if (!is_decided && find_attempt(saved, (Wanted){.like = daily, .only_open = true}))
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
    if (!(seeded ? find_attempt(saved, (Wanted){.like = first})
                 : find_unfinished_run(saved, false)))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    if (run_lives(&saved->record.game) > 0)
        return resume_run(saved, error);

    saved_free(saved);
    return deal_run_row(saved, first, STANDING_PRACTICE, error);
}

bool puzzles_open_daily_run(Saved *saved, int day, Text *error) {
    const Puzzle first = run_first_daily_row(day);
    if (!find_attempt(saved, (Wanted){.like = first}))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    return run_lives(&saved->record.game) == 0 || resume_run(saved, error);
}

bool puzzles_resume_run(Saved *saved, Text *error) {
    return find_unfinished_run(saved, true) && resume_run(saved, error);
}

/* After a puzzle */

int puzzles_judge(const Session *session, Game *game) {
    if (game->standing == STANDING_PRACTICE)
        return 0;

    /* In another window, say, or by the same seed. */
    const Wanted same = {game->puzzle, game->puzzle.rank, &game->seed, .only_decided = true};
    Saved earlier;
    if (find_attempt(&earlier, same)) {
        saved_free(&earlier);
        game_mark_standing(game, STANDING_PRACTICE);
        session_tell(session, _("This puzzle has been tried before, so this try is practice."));
        return 0;
    }

    const bool moves_rank = !game->puzzle.daily && game->puzzle.kind != PUZZLE_RUN;
    return moves_rank ? puzzle_rank_after(game->puzzle.rank, puzzle_state(game) == PUZZLE_SOLVED)
                      : 0;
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
    if (standing != STANDING_PRACTICE && find_attempt(next, (Wanted){.like = *row})) {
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
