/* Works out progress by walking over the records. Only the stars depend on their order, and the
 * rank once records have been deleted. */
#include "coach/progress.h"

#include "coach/puzzle.h"

/* Levels */

static bool is_seen(const uint64_t *seen, int count, const Row *row) {
    const uint64_t hash = row_hash(row); /* never 0, which stands for a record that was left out */
    for (int k = 0; k < count; k++)
        if (seen[k] == hash)
            return true;
    return false;
}

/* Two games can leave the very same record, so only the name of its file tells them apart. */
static uint64_t hash_of_name(const Saved *saved) {
    const char *name = strrchr(saved->archived.path.s, '/');
    name = name ? name + 1 : saved->archived.path.s;
    return rng_hash(0, name, strlen(name));
}

void level_progress_count(LevelProgress *progress, uint64_t *seen, const Archive *archive) {
    const Game *game = &archive->current.record.game;
    const int place = archive->next - 1;
    seen[place] = row_hash(&game->round.row);
    if (!game_is_level(game))
        return;

    const Level level = game->deal.level;
    progress->visited[level] |= game->purpose == PURPOSE_LEVEL || game->purpose == PURPOSE_TUTORIAL;

    const bool won = round_is_over(&game->round) && round_winner(&game->round) == game->seat;
    if (won && game->standing == STANDING_UNAIDED && progress->stars[level] < STARS_PER_LEVEL &&
        !is_seen(seen, place, &game->round.row))
        progress->winners[level][progress->stars[level]++] = hash_of_name(&archive->current);
}

/* Counts every game but `left_out`, which may be NULL. True if no other game has its row. */
static bool count_levels(LevelProgress *progress, const Saved *left_out) {
    Archive archive;
    archive_open(&archive, FOLDER_GAMES, ORDER_OLDEST, IGNORED);

    uint64_t *seen = xcalloc((size_t)archive.count, sizeof *seen);
    while (archive_next(&archive, NULL))
        if (!left_out || strcmp(archive.current.archived.path.s, left_out->archived.path.s) != 0)
            level_progress_count(progress, seen, &archive);

    const bool is_new = left_out && !is_seen(seen, archive.count, &left_out->record.game.round.row);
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
        if (progress->winners[level][k] == hash_of_name(saved))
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

static void count_decision(Accuracy skills[SKILL_COUNT], const Game *game, int decision,
                           bool right) {
    Proof proof;
    if (review_prove(&proof, game, decision)) {
        skills[proof.skill].choices++;
        skills[proof.skill].best += right;
    }
}

void skills_count(Accuracy skills[SKILL_COUNT], const Game *game) {
    if (review_seat_mattered(game))
        count_decision(skills, game, DECISION_SEAT, !review_wrong_seat(game));
    for (Judgement judgement = REVIEW_START; review_next(&game->round, &judgement);)
        if (judgement.before.turn == game->seat && judgement.had_choice)
            count_decision(skills, game, judgement.move, judgement.loss == 0);
}

static bool is_weaker(Accuracy accuracy, Accuracy other) {
    if (accuracy.choices == 0 || other.choices == 0)
        return accuracy.choices > 0;
    return (int64_t)accuracy.best * other.choices < (int64_t)other.best * accuracy.choices;
}

Skill skills_weakest(const Accuracy skills[SKILL_COUNT]) {
    Skill weakest = SKILL_LOOK_AHEAD;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        if (is_weaker(skills[skill], skills[weakest]))
            weakest = skill;
    return weakest;
}

/* Puzzles */

/* A count for each rank, or for each day, from 0 to the highest that has been counted. */
typedef struct {
    int *of;
    int size, capacity;
} Counts;

static void add_count(Counts *counts, int index, int change) {
    counts->of = array_grow(counts->of, &counts->capacity, index + 1, sizeof(int));
    while (counts->size <= index)
        counts->of[counts->size++] = 0;
    counts->of[index] += change;
}

static bool keeps_streak(const Game *game) {
    if (game->puzzle.kind == PUZZLE_RUN)
        return run_score(game) > 0 || run_lives(game) == 0;
    return puzzle_state(game) == PUZZLE_SOLVED;
}

static void count_streaks(PuzzleProgress *puzzles, const Counts *days, int today) {
    int streak = 0;
    for (int day = 0; day < days->size; day++) {
        streak = days->of[day] > 0 ? streak + 1 : 0;
        puzzles->best_daily_streak = max_int(puzzles->best_daily_streak, streak);
    }
    const int last_day = days->size - 1;
    puzzles->daily_streak = last_day >= today - 1 ? streak : 0;
}

int puzzle_rank_after(int rank, bool solved) {
    return clamp_int(rank + (solved ? 1 : -1), 1, HIGHEST_RANK);
}

static void count_run_row(PuzzleProgress *puzzles, const Game *game, int today) {
    const Puzzle *row = &game->puzzle;
    const RunStanding run = {row->rank, run_score(game), run_lives(game) == 0};
    puzzles->runs += run.over;
    puzzles->best_run = max_int(puzzles->best_run, run.score);

    const bool is_further = run.row > puzzles->todays_run.row ||
                            (run.row == puzzles->todays_run.row && round_is_over(&game->round));
    if (row->daily && row->day == today && is_further)
        puzzles->todays_run = run;
}

/* `surplus` has, for each rank, how often a result led to it, less how often it was played. A rank
 * with a surplus is where the player stands, in whatever order the records come, so a clock that
 * was set back does no harm. */
static void count_puzzle(PuzzleProgress *puzzles, Counts *surplus, const Game *game) {
    const bool solved = puzzle_state(game) == PUZZLE_SOLVED;
    puzzles->tried++;
    puzzles->solved += solved;
    if (!game->puzzle.daily) {
        puzzles->rank = puzzle_rank_after(game->puzzle.rank, solved);
        add_count(surplus, game->puzzle.rank, -1);
        add_count(surplus, puzzles->rank, 1);
    }
}

/* Several have a surplus if records were deleted. Then the newest record decides, if it can. */
static int rank_reached(const Counts *surplus, int after_newest) {
    int rank = surplus->size - 1;
    while (surplus->of[rank] <= 0)
        rank--;
    return surplus->of[after_newest] > 0 ? after_newest : rank;
}

bool puzzle_attempt_counts(const Game *game) {
    return game->mode == MODE_PUZZLE && game->standing != STANDING_PRACTICE;
}

bool puzzle_progress_read(PuzzleProgress *puzzles, Accuracy skills[SKILL_COUNT], int today,
                          Notice *notice, Text *error) {
    *puzzles = (PuzzleProgress){.rank = 1};
    Archive archive;
    if (!archive_open(&archive, FOLDER_PUZZLES, ORDER_OLDEST, error))
        return false;

    Counts days = {0};
    Counts surplus = {0};
    add_count(&surplus, puzzles->rank, 1);
    bool solved = true;
    for (Saved *saved; solved && (saved = archive_next(&archive, notice));) {
        Game *game = &saved->record.game;
        if (!puzzle_attempt_counts(game) || !(solved = round_solve(&game->round, error)))
            continue;

        const bool is_decided = puzzle_state(game) != PUZZLE_OPEN;
        if (game->puzzle.kind == PUZZLE_RUN)
            count_run_row(puzzles, game, today);
        else if (is_decided)
            count_puzzle(puzzles, &surplus, game);
        if (game->puzzle.daily && game->puzzle.day <= today && keeps_streak(game))
            add_count(&days, game->puzzle.day, 1);
        if (skills && is_decided)
            skills_count(skills, game);
    }

    puzzles->rank = rank_reached(&surplus, puzzles->rank);
    count_streaks(puzzles, &days, today);
    free(surplus.of);
    free(days.of);
    archive_free(&archive);
    return solved;
}

Text puzzle_streak_text(const PuzzleProgress *puzzles) {
    return text_format(_("Daily streak: %d (best %d)."), puzzles->daily_streak,
                       puzzles->best_daily_streak);
}
