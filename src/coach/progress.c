#include "coach/progress.h"

#include <stdlib.h>

#include "base/lang.h"
#include "coach/puzzle.h"

/* The rows that have been met, as an open hash table that is never more than half full. */
typedef struct {
    uint64_t *hashes;
    size_t size;
} SeenRows;

/* Notes the row. False if it had been seen. */
static bool is_new_row(SeenRows *seen, const Row *row) {
    const uint64_t hash = row_hash(row); /* 0 is an empty slot */
    size_t slot = (size_t)(hash >> 1) % seen->size;
    while (seen->hashes[slot] && seen->hashes[slot] != hash)
        slot = (slot + 1) % seen->size;
    const bool is_new = !seen->hashes[slot];
    seen->hashes[slot] = hash;
    return is_new;
}

static void count_game(LevelProgress *progress, SeenRows *seen, const Saved *saved) {
    const Game *game = &saved->record.game;
    const bool first_sight = is_new_row(seen, &game->round.row);
    if (!game_is_level(game))
        return;

    const Level step = game->deal.level;
    progress->visited[step] |= game->purpose == PURPOSE_LEVEL || game->purpose == PURPOSE_TUTORIAL;

    const bool won = round_is_over(&game->round) && round_winner(&game->round) == game->seat;
    const bool earns_star = won && first_sight && game->standing == STANDING_UNAIDED;
    if (earns_star && progress->stars[step] < STARS_PER_LEVEL)
        progress->winners[step][progress->stars[step]++] = saved->archived.seen;
}

bool level_progress_read(LevelProgress *progress, Listener listener, Text *error) {
    *progress = (LevelProgress){0};
    Archive archive;
    if (!archive_open(&archive, FOLDER_GAMES, ORDER_STARTED, error))
        return false;

    SeenRows seen = {.size = 2 * (size_t)archive.count + 1};
    seen.hashes = calloc(seen.size, sizeof *seen.hashes);
    const bool sound = seen.hashes || text_fail_memory(error);
    for (int k = archive.count - 1; k >= 0 && sound; k--) {
        Saved saved;
        if (!archive_load(&archive, k, &saved, listener))
            continue;
        count_game(progress, &seen, &saved);
        saved_free(&saved);
    }

    free(seen.hashes);
    archive_free(&archive);
    return sound;
}

Level level_progress_current(const LevelProgress *progress) {
    Level step = LEVEL_MASTER;
    while (step > LEVEL_EASY && progress->stars[step] == 0)
        step--;
    return step + (step < LEVEL_MASTER && progress->stars[step] == STARS_PER_LEVEL);
}

bool level_progress_has_star_for(const LevelProgress *progress, const Saved *saved) {
    const Level step = saved->record.game.deal.level;
    for (int k = 0; k < progress->stars[step]; k++)
        if (progress->winners[step][k] == saved->archived.seen)
            return true;
    return false;
}

Text level_progress_text(const LevelProgress *progress) {
    Text stars = {""};
    for (int step = 0; step < STARRED_LEVELS; step++)
        text_append(&stars, "%s%s %d", step ? ", " : "", _(LEVEL_NAMES[step]),
                    progress->stars[step]);
    return text_format(_("Stars: %s."), stars.s);
}

Text level_stars_text(int stars) {
    Text text = {""};
    for (int k = 0; k < STARS_PER_LEVEL; k++)
        text_append(&text, "%s", k < stars ? "★" : "☆");
    return text;
}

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
    for (Skill skill = SKILL_COLOURS; skill < SKILL_COUNT; skill++)
        if (is_weaker(skills->of[skill], skills->of[weakest]))
            weakest = skill;
    return weakest;
}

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

    if (row->daily && row->day == today)
        puzzles->todays_run = run;
    if (row->daily && (run.score > 0 || run.over))
        days->days[days->count++] = row->day;
}

static void count_attempt(PuzzleProgress *puzzles, SolvedDays *days, const Game *game, int today) {
    const Puzzle *puzzle = &game->puzzle;
    const PuzzleState state = puzzle_state(game);
    if (puzzle->kind == PUZZLE_RUN)
        count_run_row(puzzles, days, game, today);
    if (state != PUZZLE_OPEN)
        skills_count(&puzzles->skills, game);
    if (state == PUZZLE_OPEN || puzzle->kind == PUZZLE_RUN)
        return;

    const bool solved = state == PUZZLE_SOLVED;
    puzzles->tried++;
    puzzles->solved += solved;
    if (!puzzle->daily)
        puzzles->rank = puzzle_rank_after(puzzle->rank, solved);
    else if (solved)
        days->days[days->count++] = puzzle->day;
}

static bool counts(const Game *game) {
    return game->mode == MODE_PUZZLE && game->standing != STANDING_PRACTICE;
}

bool puzzle_progress_read(PuzzleProgress *puzzles, int today, Listener listener, Text *error) {
    *puzzles = (PuzzleProgress){.rank = 1};
    Archive archive;
    if (!archive_open(&archive, FOLDER_PUZZLES, ORDER_STARTED, error))
        return false;

    SolvedDays days = {calloc((size_t)archive.count + 1, sizeof(int)), 0};
    bool sound = days.days || text_fail_memory(error);
    for (int k = archive.count - 1; k >= 0 && sound; k--) {
        Saved saved;
        if (!archive_load(&archive, k, &saved, listener))
            continue;
        Game *game = &saved.record.game;
        sound = !counts(game) || round_solve(&game->round, error);
        if (counts(game) && sound)
            count_attempt(puzzles, &days, game, today);
        saved_free(&saved);
    }

    if (sound)
        count_streaks(puzzles, days, today);
    free(days.days);
    archive_free(&archive);
    return sound;
}

bool puzzle_find_attempt(Saved *saved, PuzzleFilter *wanted, const void *context) {
    Archive archive;
    Text ignored; /* the save that follows says what is wrong with the folder */
    archive_open(&archive, FOLDER_PUZZLES, ORDER_STARTED, &ignored);

    bool found = false;
    for (int k = 0; k < archive.count && !found; k++) {
        if (!archive_load(&archive, k, saved, NO_LISTENER))
            continue;
        Game *game = &saved->record.game;
        found = counts(game) && wanted(game, context) && round_solve(&game->round, &ignored);
        if (!found)
            saved_free(saved);
    }
    archive_free(&archive);
    return found;
}

Text puzzle_streak_text(const PuzzleProgress *puzzles) {
    return text_format(_("Daily streak: %d (best %d)."), puzzles->daily_streak,
                       puzzles->best_daily_streak);
}
