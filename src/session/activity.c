/* Deals or loads the game for each kind of activity.
 *
 * The player's place among the puzzles is found by looking through their records. Each puzzle, and
 * each row of a run, is a record of its own. It is saved before any answer, so that leaving a hard
 * one does not deal another. Only the first result of a puzzle counts. The place follows from what
 * was played, and not from which file is newest: a clock can be set back, and a second window can
 * write an old row again. */
#include "session/activity.h"

#include "base/date.h"
#include "coach/levels.h"
#include "coach/puzzle.h"
#include "coach/stats.h"

/* Opening games and levels */

ActivityKind activity_for_play(const Settings *settings, const Row *row) {
    const Setup *setup = &settings->setup;
    const bool is_level = settings->game == 0 && !row && setup->rules == RULES_STANDARD &&
                          setup->opponent == STRATEGY_PERFECT && !settings->seat_given &&
                          setup->deal.level != LEVEL_RANDOM && !setup->deal.piles &&
                          !setup->deal.has_range;
    return is_level ? ACTIVITY_LEVEL : ACTIVITY_PLAY;
}

static bool open_game(Saved *saved, Session *session, Mode mode, Activity activity, Text *error) {
    Setup setup = session_new_setup_from(
        session, activity.settings ? activity.settings : &session->settings, mode);
    if (activity.named)
        memcpy(setup.names, session->settings.setup.names, sizeof setup.names);
    saved->record.split_keys = session->settings.split_keys;
    return game_init(&saved->record.game, &setup, activity.row, error);
}

static bool open_level(Saved *saved, Session *session, Level level, Purpose purpose, Text *error) {
    Game *game = &saved->record.game;
    if (!level_deal(game, game_level_setup(level, session_next_seed(session)), purpose, error))
        return false;
    session->settings.setup.seed = game->seed + 1; /* unsuitable seeds were passed over */

    game->purpose = purpose;
    if (purpose != PURPOSE_LEVEL)
        game_mark_standing(game, STANDING_PRACTICE);
    return true;
}

static Purpose purpose_on_entering(Level level) {
    const LevelProgress progress = level_progress_read();
    const bool is_known = progress.visited[level] || progress.stars[level] == STARS_PER_LEVEL;
    return is_known ? PURPOSE_LEVEL : PURPOSE_TUTORIAL;
}

static bool open_weakest_drill(Saved *saved, Session *session, Text *error) {
    Stats stats;
    const bool gathered = stats_gather(&stats, NO_LISTENER, error);
    const Level level = level_of_skill(skills_weakest(&stats.skills));
    stats_free(&stats);
    return gathered && open_level(saved, session, level, PURPOSE_DRILL, error);
}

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
    /* the save that follows says what is wrong with the folder */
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

/* Opening puzzles and runs. One that was left open comes back, unless it is `seeded`. */

static bool deal_puzzle(Saved *saved, Session *session, int rank, Text *error) {
    *saved = (Saved){.must_keep = true};
    return puzzle_make(&saved->record.game, rank, session_next_seed(session), error);
}

static bool open_puzzle(Saved *saved, Session *session, bool seeded, Text *error) {
    PuzzleProgress progress;
    /* a folder that cannot be read stops no puzzle */
    puzzle_progress_read(&progress, NULL, date_today(), session->damage, IGNORED);

    const Wanted left_open = {
        .like = {.kind = PUZZLE_MOVE}, .rank = progress.rank, .only_open = true};
    return (!seeded && find_attempt(saved, left_open)) ||
           deal_puzzle(saved, session, progress.rank, error);
}

static bool open_daily_puzzle(Saved *saved, Session *session, int day, Text *error) {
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

static bool open_run(Saved *saved, Session *session, bool seeded, Text *error) {
    const Puzzle first = run_first_row(session_next_seed(session));
    if (!(seeded ? find_attempt(saved, (Wanted){.like = first})
                 : find_unfinished_run(saved, false)))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    if (run_lives(&saved->record.game) > 0)
        return resume_run(saved, error);

    saved_free(saved);
    return deal_run_row(saved, first, STANDING_PRACTICE, error);
}

/* One that is over opens at its end. */
static bool open_daily_run(Saved *saved, int day, Text *error) {
    const Puzzle first = run_first_daily_row(day);
    if (!find_attempt(saved, (Wanted){.like = first}))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    return run_lives(&saved->record.game) == 0 || resume_run(saved, error);
}

/* Opening any activity */

static bool open_unfinished(Saved *saved, Listener damage, Text *error) {
    return archive_newest(false, saved, damage, error) ||
           (find_unfinished_run(saved, true) && resume_run(saved, error));
}

bool activity_can_continue(void) {
    Saved saved = {0};
    const bool found = open_unfinished(&saved, NO_LISTENER, IGNORED);
    saved_free(&saved);
    return found;
}

bool activity_open(Saved *saved, Session *session, Activity activity, Text *error) {
    *saved = (Saved){0};
    switch (activity.kind) {
    case ACTIVITY_PLAY:
        return open_game(saved, session, MODE_PLAY, activity, error);
    case ACTIVITY_HOTSEAT:
        return open_game(saved, session, MODE_HOTSEAT, activity, error);
    case ACTIVITY_DEMO:
        return open_game(saved, session, MODE_DEMO, activity, error);
    case ACTIVITY_LEVEL:
        return open_level(saved, session, activity.level, purpose_on_entering(activity.level),
                          error);
    case ACTIVITY_LEVEL_ROW:
        return open_level(saved, session, activity.level, PURPOSE_LEVEL, error);
    case ACTIVITY_TUTORIAL:
        return open_level(saved, session, activity.level, PURPOSE_TUTORIAL, error);
    case ACTIVITY_DRILL:
        return open_level(saved, session, activity.level, PURPOSE_DRILL, error);
    case ACTIVITY_WEAKEST_DRILL:
        return open_weakest_drill(saved, session, error);
    case ACTIVITY_PUZZLE:
        return open_puzzle(saved, session, activity.seeded, error);
    case ACTIVITY_DAILY_PUZZLE:
        return open_daily_puzzle(saved, session, activity.day, error);
    case ACTIVITY_RUN:
        return open_run(saved, session, activity.seeded, error);
    case ACTIVITY_DAILY_RUN:
        return open_daily_run(saved, activity.day, error);
    case ACTIVITY_CONTINUE:
        return open_unfinished(saved, session->damage, error);
    }
    return false;
}

/* After a puzzle */

int activity_judge_puzzle(const Session *session, Game *game) {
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
        return open_run(next, session, false, error);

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
                : open_puzzle(next, session, false, error);
}

bool activity_after_puzzle(Session *session, Saved *saved, Request request, int rank, Text *error) {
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
