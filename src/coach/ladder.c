#include "coach/ladder.h"

#include <stdlib.h>

#include "base/lang.h"
#include "coach/puzzle.h"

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

static void count_attempt(Ladder *ladder, SolvedDays *days, const Saved *saved, int day) {
    const Puzzle *puzzle = &saved->record.game.puzzle;
    const PuzzleState state = puzzle_state(&saved->record.game);
    const bool is_asked_about = (puzzle->daily ? puzzle->day : NO_DAY) == day;
    if (is_asked_about)
        files_path(&ladder->open, state == PUZZLE_OPEN ? saved->archived.path.s : "", NULL);
    if (state == PUZZLE_OPEN)
        return;

    const bool solved = state == PUZZLE_SOLVED;
    ladder->tried++;
    ladder->solved += solved;
    ladder->day_tried |= puzzle->daily && is_asked_about;
    if (!puzzle->daily)
        ladder->rank = ladder_rank_after(puzzle->rank, solved);
    else if (solved)
        days->days[days->count++] = puzzle->day;
}

bool ladder_read(Ladder *ladder, int today, int day, Listener listener, Text *error) {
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
        const bool counts = game->mode == MODE_PUZZLE && game->standing != STANDING_PRACTICE;
        sound = !counts || match_solve(&game->match, error);
        if (counts && sound)
            count_attempt(ladder, &days, &saved, day);
        saved_free(&saved);
    }

    if (sound)
        count_streaks(ladder, days, today);
    free(days.days);
    archive_free(&archive);
    return sound;
}

static bool decides(Game *attempt, const Game *puzzle) {
    Text ignored;
    const bool same =
        attempt->seed == puzzle->seed && attempt->puzzle.rank == puzzle->puzzle.rank &&
        attempt->puzzle.daily == puzzle->puzzle.daily && attempt->puzzle.day == puzzle->puzzle.day;
    return same && attempt->standing != STANDING_PRACTICE &&
           match_solve(&attempt->match, &ignored) && puzzle_state(attempt) != PUZZLE_OPEN;
}

bool ladder_has_decided(const Game *puzzle) {
    Archive archive;
    Text ignored; /* the save that follows says what is wrong with the folder */
    archive_open(&archive, FOLDER_PUZZLES, ORDER_STARTED, &ignored);

    bool decided = false;
    for (int k = 0; k < archive.count && !decided; k++) {
        Saved saved;
        if (!archive_load(&archive, k, &saved, LISTENER_DEAF))
            continue;
        decided = decides(&saved.record.game, puzzle);
        saved_free(&saved);
    }
    archive_free(&archive);
    return decided;
}

Text ladder_streak_text(const Ladder *ladder) {
    return text_format(_("Daily streak: %d (best %d)."), ladder->daily_streak,
                       ladder->best_daily_streak);
}
