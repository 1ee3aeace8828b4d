#include "coach/ladder.h"

#include <stdlib.h>

#include "base/date.h"
#include "base/lang.h"
#include "coach/puzzle.h"

static int compare_days(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void count_streaks(Ladder *ladder, int *days, int count, int today) {
    qsort(days, (size_t)count, sizeof *days, compare_days);
    for (int k = 0, run = 0; k < count && days[k] <= today; k++) {
        const int gap = k > 0 ? days[k] - days[k - 1] : 2;
        run = gap > 1 ? 1 : run + gap;
        ladder->best_daily_streak = max_int(ladder->best_daily_streak, run);
        ladder->daily_streak = days[k] >= today - 1 ? run : 0;
    }
}

static int rank_after(int rank, bool solved) {
    return clamp_int(rank + (solved ? 1 : -1), 1, HIGHEST_RANK);
}

Ladder ladder_read(int today, int day, Listener listener) {
    Ladder ladder = {.rank = 1};
    Archive archive;
    archive_open(&archive, FOLDER_PUZZLES, ORDER_STARTED);
    int *solved_days = calloc((size_t)archive.count + 1, sizeof *solved_days);
    int day_count = 0;
    for (int k = archive.count - 1; k >= 0 && solved_days; k--) {
        Saved saved;
        if (!archive_load(&archive, k, &saved, listener))
            continue;
        const Puzzle puzzle = saved.game.puzzle;
        const PuzzleState state = saved.game.assisted ? PUZZLE_OPEN : puzzle_state(&saved.game);
        game_free(&saved.game);
        if (state == PUZZLE_OPEN)
            continue;
        const bool solved = state == PUZZLE_SOLVED;
        ladder.tried++;
        ladder.solved += solved;
        ladder.day_tried |= puzzle.daily && puzzle.day == day;
        if (!puzzle.daily)
            ladder.rank = rank_after(puzzle.rank, solved);
        else if (solved)
            solved_days[day_count++] = puzzle.day;
    }
    if (solved_days)
        count_streaks(&ladder, solved_days, day_count, today);
    free(solved_days);
    archive_free(&archive);
    return ladder;
}

bool ladder_next(Saved *saved, int day, uint64_t seed, Listener listener, Text *error) {
    const Ladder ladder = ladder_read(date_today(), day, listener);
    *saved = (Saved){0};
    if (day == NO_DAY)
        return puzzle_make(&saved->game, ladder.rank, seed, error);
    if (!puzzle_make_daily(&saved->game, day, error))
        return false;
    saved->game.assisted = ladder.day_tried;
    return true;
}

bool ladder_go_on(Saved *saved, uint64_t seed, Listener listener, Text *error) {
    const Game *game = &saved->game;
    const bool solved = !game->assisted && puzzle_state(game) == PUZZLE_SOLVED;
    Saved next = {0};
    if (game->puzzle.daily
            ? !ladder_next(&next, NO_DAY, seed, listener, error)
            : !puzzle_make(&next.game, rank_after(game->puzzle.rank, solved), seed, error))
        return false;
    game_free(&saved->game);
    *saved = next;
    return true;
}

Text ladder_streak_text(const Ladder *ladder) {
    return text_format(_("Daily streak: %d (best %d)."), ladder->daily_streak,
                       ladder->best_daily_streak);
}
