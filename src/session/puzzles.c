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
    while ((!found || wanted.like.kind == PUZZLE_RUN) && archive_next(&archive, NULL)) {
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
    while (archive_next(&archive, NULL)) {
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

static Saved deal_puzzle(Session *session, int rank) {
    return (Saved){.record.game = puzzle_make(rank, session_next_seed(session)), .must_keep = true};
}

Saved puzzles_open_next(Session *session, bool seeded) {
    PuzzleProgress progress;
    /* A puzzle can be played even if the folder cannot be read. */
    puzzle_progress_read(&progress, NULL, date_today(), &session->notice, IGNORED);
    const Wanted left_open = {
        .like = {.kind = PUZZLE_MOVE}, .rank = progress.rank, .only_open = true};
    Saved saved;
    return !seeded && find_attempt(&saved, left_open) ? saved : deal_puzzle(session, progress.rank);
}

Saved puzzles_open_daily(Session *session, int day) {
    session_next_seed(session); /* every puzzle takes one, so a seed names those that follow */
    const Puzzle daily = {.daily = true, .day = day};
    Saved saved;
    const bool is_decided = find_attempt(&saved, (Wanted){.like = daily, .only_decided = true});
    saved_free(&saved);
    if (!is_decided && find_attempt(&saved, (Wanted){.like = daily, .only_open = true}))
        return saved;

    saved = (Saved){.record.game = puzzle_make_daily(day)};
    if (is_decided)
        game_mark_standing(&saved.record.game, STANDING_PRACTICE);
    return saved;
}

static Saved deal_run_row(Puzzle row, Standing standing) {
    Saved saved = {.record.game = run_deal(&row), .must_keep = standing != STANDING_PRACTICE};
    game_mark_standing(&saved.record.game, standing);
    return saved;
}

/* Takes over the furthest row of a run, and goes on from it unless the run is over. */
static Saved resume_run(Saved furthest) {
    const Game *game = &furthest.record.game;
    if (!round_is_over(&game->round) || run_lives(game) == 0)
        return furthest;

    const Puzzle next = run_next_row(game);
    saved_free(&furthest);
    return deal_run_row(next, STANDING_UNAIDED);
}

Saved puzzles_open_run(Session *session, bool seeded) {
    const Puzzle first = run_first_row(session_next_seed(session));
    Saved saved;
    if (!(seeded ? find_attempt(&saved, (Wanted){.like = first})
                 : find_unfinished_run(&saved, false)))
        return deal_run_row(first, STANDING_UNAIDED);
    if (run_lives(&saved.record.game) > 0)
        return resume_run(saved);

    saved_free(&saved);
    return deal_run_row(first, STANDING_PRACTICE);
}

Saved puzzles_open_daily_run(int day) {
    const Puzzle first = run_first_daily_row(day);
    Saved saved;
    return find_attempt(&saved, (Wanted){.like = first}) ? resume_run(saved)
                                                         : deal_run_row(first, STANDING_UNAIDED);
}

bool puzzles_resume_run(Saved *saved) {
    const bool found = find_unfinished_run(saved, true);
    if (found)
        *saved = resume_run(*saved);
    return found;
}

/* After a puzzle */

int puzzles_judge(Session *session, Game *game) {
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

static Saved next_in_run(Session *session, const Game *game, Request request) {
    const Puzzle *row = &game->puzzle;
    if (request == REQUEST_AGAIN)
        return deal_run_row(row->daily ? run_first_daily_row(row->day)
                                       : run_first_row(row->run_seed),
                            STANDING_PRACTICE);
    if (run_lives(game) == 0)
        return puzzles_open_run(session, false);

    /* Another window may have taken the run further, or to its end. */
    Standing standing = game->standing;
    Saved furthest;
    if (standing != STANDING_PRACTICE && find_attempt(&furthest, (Wanted){.like = *row})) {
        const bool is_behind = furthest.record.game.puzzle.rank > row->rank;
        if (is_behind && run_lives(&furthest.record.game) > 0)
            return resume_run(furthest);
        standing = is_behind ? STANDING_PRACTICE : standing;
        saved_free(&furthest);
    }
    return deal_run_row(run_next_row(game), standing);
}

void puzzles_go_on(Session *session, Saved *saved, Request request, int rank) {
    Game *game = &saved->record.game;
    const bool in_run = game->puzzle.kind == PUZZLE_RUN;
    session_leave_named_file(session, saved);
    if (request == REQUEST_AGAIN && !in_run) {
        puzzle_restart(game);
        saved_detach(saved);
        return;
    }

    Saved next;
    if (in_run)
        next = next_in_run(session, game, request);
    else /* the rank follows from the last result, so it rises even where nothing can be saved */
        next = rank ? deal_puzzle(session, rank) : puzzles_open_next(session, false);
    saved_free(saved);
    *saved = next;
}
