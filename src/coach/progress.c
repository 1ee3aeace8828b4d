/* Works out progress by walking over the records. Only the stars depend on their order, and the
 * rank once records have been deleted. */
#include "coach/progress.h"

#include "coach/puzzle.h"

/* Levels */

/* The table of rows is never more than half full. */
static size_t seen_size(const Archive *archive) {
    return 2 * (size_t)archive->count + 1;
}

uint64_t *level_progress_new_seen(const Archive *archive) {
    return xcalloc(seen_size(archive), sizeof(uint64_t));
}

/* Notes the row. False if it had been seen. */
static bool is_new_row(uint64_t *seen, size_t size, const Row *row) {
    const uint64_t hash = row_hash(row); /* never 0, which is an empty slot */
    size_t slot = (size_t)(hash >> 1) % size;
    while (seen[slot] && seen[slot] != hash)
        slot = (slot + 1) % size;
    const bool is_new = !seen[slot];
    seen[slot] = hash;
    return is_new;
}

void level_progress_count(LevelProgress *progress, uint64_t *seen, const Archive *archive) {
    const Game *game = &archive->current.record.game;
    const bool is_new = is_new_row(seen, seen_size(archive), &game->round.row);
    if (!game_is_level(game))
        return;

    const Level level = game->deal.level;
    progress->visited[level] |= game->purpose == PURPOSE_LEVEL || game->purpose == PURPOSE_TUTORIAL;

    const bool won = round_is_over(&game->round) && round_winner(&game->round) == game->seat;
    const bool earns_star = won && is_new && game->standing == STANDING_UNAIDED;
    if (earns_star && progress->stars[level] < STARS_PER_LEVEL)
        progress->winners[level][progress->stars[level]++] = archive->current.archived.seen;
}

/* Counts every game but `left_out`, which may be NULL. True if no other game has its row. */
static bool count_levels(LevelProgress *progress, const Saved *left_out) {
    Archive archive;
    Text ignored;
    archive_open(&archive, FOLDER_GAMES, ORDER_OLDEST, &ignored);

    uint64_t *seen = level_progress_new_seen(&archive);
    while (archive_next(&archive, NO_LISTENER))
        if (!left_out || strcmp(archive.current.archived.path.s, left_out->archived.path.s) != 0)
            level_progress_count(progress, seen, &archive);

    const bool is_new =
        left_out && is_new_row(seen, seen_size(&archive), &left_out->record.game.round.row);
    free(seen);
    archive_free(&archive);
    return is_new;
}

LevelProgress level_progress_read(void) {
    LevelProgress progress = {0};
    count_levels(&progress, NULL);
    return progress;
}

bool level_star_is_open(const Saved *saved) {
    const Game *game = &saved->record.game;
    LevelProgress progress = {0};
    return game_is_level(game) && game->standing == STANDING_UNAIDED &&
           count_levels(&progress, saved) && progress.stars[game->deal.level] < STARS_PER_LEVEL;
}

Level level_progress_current(const LevelProgress *progress) {
    Level level = LEVEL_MASTER;
    while (level > LEVEL_EASY && progress->stars[level] == 0)
        level--;
    return level + (level < LEVEL_MASTER && progress->stars[level] == STARS_PER_LEVEL);
}

bool level_progress_has_star_for(const LevelProgress *progress, const Saved *saved) {
    const Level level = saved->record.game.deal.level;
    for (int k = 0; k < progress->stars[level]; k++)
        if (progress->winners[level][k] == saved->archived.seen)
            return true;
    return false;
}

Text level_progress_text(const LevelProgress *progress) {
    Text stars = {""};
    for (int level = 0; level < STARRED_LEVELS; level++)
        text_append(&stars, "%s%s %d", level ? ", " : "", _(LEVEL_NAMES[level]),
                    progress->stars[level]);
    return text_format(_("Stars: %s."), stars.s);
}

Text level_stars_text(int stars) {
    Text text = {""};
    for (int k = 0; k < STARS_PER_LEVEL; k++)
        text_append(&text, "%s", k < stars ? "★" : "☆");
    return text;
}

/* Methods */

static void count_decision(Skills *skills, const Proof *proof, bool right) {
    skills->of[proof->skill].choices++;
    skills->of[proof->skill].best += right;
}

void skills_count(Skills *skills, const Game *game) {
    const Round *round = &game->round;
    if (!rules_are_classic(round->rules))
        return;

    Proof proof;
    if (review_seat_mattered(game)) {
        proof_of_seat(&proof, &round->table);
        count_decision(skills, &proof, !review_wrong_seat(game));
    }

    for (Judgement judgement = REVIEW_START; review_next(round, &judgement);) {
        if (judgement.before.turn != game->seat || !judgement.had_choice)
            continue;
        proof_of_move(&proof, &round->table, judgement.before.state.span);
        count_decision(skills, &proof, judgement.loss == 0);
    }
}

static bool is_weaker(Accuracy accuracy, Accuracy other) {
    if (accuracy.choices == 0 || other.choices == 0)
        return accuracy.choices > 0;
    return (int64_t)accuracy.best * other.choices < (int64_t)other.best * accuracy.choices;
}

Skill skills_weakest(const Skills *skills) {
    Skill weakest = SKILL_LOOK_AHEAD;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        if (is_weaker(skills->of[skill], skills->of[weakest]))
            weakest = skill;
    return weakest;
}

/* Puzzles */

/* The days whose puzzles were solved. */
typedef struct {
    int *days;
    int count;
} SolvedDays;

static int compare_days(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void count_streaks(PuzzleProgress *puzzles, SolvedDays solved, int today) {
    const int *days = solved.days;
    qsort(solved.days, (size_t)solved.count, sizeof *days, compare_days);

    int run = 0;
    for (int k = 0; k < solved.count && days[k] <= today; k++) {
        if (k == 0 || days[k] > days[k - 1] + 1)
            run = 1;
        else if (days[k] != days[k - 1])
            run++;
        puzzles->best_daily_streak = max_int(puzzles->best_daily_streak, run);
        puzzles->daily_streak = days[k] >= today - 1 ? run : 0;
    }
}

int puzzle_rank_after(int rank, bool solved) {
    return clamp_int(rank + (solved ? 1 : -1), 1, HIGHEST_RANK);
}

static void count_run_row(PuzzleProgress *puzzles, SolvedDays *days, const Game *game, int today) {
    const Puzzle *row = &game->puzzle;
    const RunStanding run = {row->rank, run_score(game), run_lives(game) == 0};
    puzzles->runs += run.over;
    puzzles->best_run = max_int(puzzles->best_run, run.score);

    const bool is_further = run.row > puzzles->todays_run.row ||
                            (run.row == puzzles->todays_run.row && round_is_over(&game->round));
    if (row->daily && row->day == today && is_further)
        puzzles->todays_run = run;
    if (row->daily && (run.score > 0 || run.over))
        days->days[days->count++] = row->day;
}

/* For each rank, how often a result led to it, less how often it was played. A rank with a surplus
 * is where the player stands, in whatever order the records come, so a clock that was set back does
 * no harm. */
typedef struct {
    int *surplus;
    int count, capacity;
} Ranks;

static void add_to_rank(Ranks *ranks, int rank, int change) {
    ranks->surplus = array_grow(ranks->surplus, &ranks->capacity, rank + 1, sizeof(int));
    while (ranks->count <= rank)
        ranks->surplus[ranks->count++] = 0;
    ranks->surplus[rank] += change;
}

/* Several have a surplus if records were deleted. Then the newest record decides, if it can. */
static int rank_reached(const Ranks *ranks, int after_newest) {
    int rank = ranks->count - 1;
    while (ranks->surplus[rank] <= 0)
        rank--;
    return ranks->surplus[after_newest] > 0 ? after_newest : rank;
}

static void count_attempt(PuzzleProgress *puzzles, SolvedDays *days, Ranks *ranks, const Game *game,
                          int today) {
    const Puzzle *puzzle = &game->puzzle;
    const PuzzleState state = puzzle_state(game);
    if (puzzle->kind == PUZZLE_RUN)
        count_run_row(puzzles, days, game, today);
    if (state == PUZZLE_OPEN || puzzle->kind == PUZZLE_RUN)
        return;

    const bool solved = state == PUZZLE_SOLVED;
    puzzles->tried++;
    puzzles->solved += solved;
    if (!puzzle->daily) {
        puzzles->rank = puzzle_rank_after(puzzle->rank, solved);
        add_to_rank(ranks, puzzle->rank, -1);
        add_to_rank(ranks, puzzles->rank, 1);
    } else if (solved) {
        days->days[days->count++] = puzzle->day;
    }
}

bool puzzle_attempt_counts(const Game *game) {
    return game->mode == MODE_PUZZLE && game->standing != STANDING_PRACTICE;
}

bool puzzle_progress_read(PuzzleProgress *puzzles, Skills *skills, int today, Listener listener,
                          Text *error) {
    *puzzles = (PuzzleProgress){.rank = 1};
    Archive archive;
    if (!archive_open(&archive, FOLDER_PUZZLES, ORDER_OLDEST, error))
        return false;

    SolvedDays days = {xcalloc((size_t)archive.count, sizeof(int)), 0};
    Ranks ranks = {0};
    add_to_rank(&ranks, puzzles->rank, 1);
    bool solved = true;
    for (Saved *saved; solved && (saved = archive_next(&archive, listener));) {
        Game *game = &saved->record.game;
        if (!puzzle_attempt_counts(game) || !(solved = round_solve(&game->round, error)))
            continue;
        count_attempt(puzzles, &days, &ranks, game, today);
        if (skills && puzzle_state(game) != PUZZLE_OPEN)
            skills_count(skills, game);
    }

    puzzles->rank = rank_reached(&ranks, puzzles->rank);
    count_streaks(puzzles, days, today);
    free(ranks.surplus);
    free(days.days);
    archive_free(&archive);
    return solved;
}

Text puzzle_streak_text(const PuzzleProgress *puzzles) {
    return text_format(_("Daily streak: %d (best %d)."), puzzles->daily_streak,
                       puzzles->best_daily_streak);
}
