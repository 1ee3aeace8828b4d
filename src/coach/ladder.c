#include "coach/ladder.h"

#include <stdlib.h>

#include "base/lang.h"
#include "coach/puzzle.h"
#include "coach/run.h"

/* The days whose puzzles were solved. */
typedef struct {
    int *days;
    int count;
} SolvedDays;

static int compare_days(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void count_streaks(Ladder *ladder, SolvedDays solved, int today) {
    const int *days = solved.days;
    qsort(solved.days, (size_t)solved.count, sizeof *days, compare_days);

    int run = 0;
    for (int k = 0; k < solved.count && days[k] <= today; k++) {
        if (k == 0 || days[k] > days[k - 1] + 1)
            run = 1;
        else if (days[k] != days[k - 1])
            run++;
        ladder->best_daily_streak = max_int(ladder->best_daily_streak, run);
        ladder->daily_streak = days[k] >= today - 1 ? run : 0;
    }
}

int ladder_rank_after(int rank, bool solved) {
    return clamp_int(rank + (solved ? 1 : -1), 1, HIGHEST_RANK);
}

static void count_run_row(Ladder *ladder, SolvedDays *days, const Game *game, int today) {
    const Puzzle *row = &game->puzzle;
    const RunStanding run = {row->rank, run_score(game), run_lives(game) == 0};
    ladder->runs += run.over;
    ladder->best_run = max_int(ladder->best_run, run.score);

    if (row->daily && row->day == today)
        ladder->todays_run = run;
    if (row->daily && (run.score > 0 || run.over))
        days->days[days->count++] = row->day;
}

static void count_attempt(Ladder *ladder, SolvedDays *days, const Game *game, int today) {
    const Puzzle *puzzle = &game->puzzle;
    const PuzzleState state = puzzle_state(game);
    if (puzzle->kind == PUZZLE_RUN)
        count_run_row(ladder, days, game, today);
    if (state != PUZZLE_OPEN)
        skills_count(&ladder->skills, game);
    if (state == PUZZLE_OPEN || puzzle->kind == PUZZLE_RUN)
        return;

    const bool solved = state == PUZZLE_SOLVED;
    ladder->tried++;
    ladder->solved += solved;
    if (!puzzle->daily)
        ladder->rank = ladder_rank_after(puzzle->rank, solved);
    else if (solved)
        days->days[days->count++] = puzzle->day;
}

static bool counts(const Game *game) {
    return game->mode == MODE_PUZZLE && game->standing != STANDING_PRACTICE;
}

bool ladder_read(Ladder *ladder, int today, Listener listener, Text *error) {
    *ladder = (Ladder){.rank = 1};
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
        sound = !counts(game) || match_solve(&game->match, error);
        if (counts(game) && sound)
            count_attempt(ladder, &days, game, today);
        saved_free(&saved);
    }

    if (sound)
        count_streaks(ladder, days, today);
    free(days.days);
    archive_free(&archive);
    return sound;
}

bool ladder_find(Saved *saved, PuzzleFilter *wanted, const void *context) {
    Archive archive;
    Text ignored; /* the save that follows says what is wrong with the folder */
    archive_open(&archive, FOLDER_PUZZLES, ORDER_STARTED, &ignored);

    bool found = false;
    for (int k = 0; k < archive.count && !found; k++) {
        if (!archive_load(&archive, k, saved, LISTENER_DEAF))
            continue;
        Game *game = &saved->record.game;
        found = counts(game) && wanted(game, context) && match_solve(&game->match, &ignored);
        if (!found)
            saved_free(saved);
    }
    archive_free(&archive);
    return found;
}

Text ladder_streak_text(const Ladder *ladder) {
    return text_format(_("Daily streak: %d (best %d)."), ladder->daily_streak,
                       ladder->best_daily_streak);
}
