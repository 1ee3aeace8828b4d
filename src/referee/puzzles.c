#include "referee/puzzles.h"

#include "base/date.h"
#include "coach/ladder.h"
#include "coach/puzzle.h"

/* A folder that cannot be read stops no puzzle: the first save says what is wrong. */
static Ladder read_ladder(const Visit *visit, int day) {
    Ladder ladder;
    Text ignored;
    ladder_read(&ladder, date_today(), day, visit->damage, &ignored);
    return ladder;
}

static bool reopen(Saved *saved, const Ladder *ladder) {
    Text ignored;
    return ladder->open.s[0] && saved_load(saved, ladder->open.s, &ignored) == LOAD_OK;
}

/* It is saved before any answer, so that leaving it does not deal another. */
static bool deal_puzzle(Saved *saved, Visit *visit, int rank, Text *error) {
    *saved = (Saved){.must_keep = true};
    return puzzle_make(&saved->record.game, rank, visit_next_seed(visit), error);
}

bool puzzles_open_next(Saved *saved, Visit *visit, bool fresh, Text *error) {
    const Ladder ladder = read_ladder(visit, NO_DAY);
    return (!fresh && reopen(saved, &ladder)) || deal_puzzle(saved, visit, ladder.rank, error);
}

bool puzzles_open_daily(Saved *saved, Visit *visit, int day, Text *error) {
    const Ladder ladder = read_ladder(visit, day);
    visit_next_seed(visit); /* every puzzle takes one, so a seed names those that follow */
    if (!ladder.day_tried && reopen(saved, &ladder))
        return true;

    *saved = (Saved){0};
    if (!puzzle_make_daily(&saved->record.game, day, error))
        return false;
    if (ladder.day_tried)
        game_mark(&saved->record.game, STANDING_PRACTICE);
    return true;
}

int puzzles_judge(const Visit *visit, Game *game) {
    if (game->standing == STANDING_PRACTICE)
        return 0;

    /* In another window, say, or by the same seed. */
    if (ladder_has_decided(game)) {
        game_mark(game, STANDING_PRACTICE);
        visit_tell(visit, _("This puzzle has been tried before, so this try is practice."));
        return 0;
    }

    const bool solved = puzzle_state(game) == PUZZLE_SOLVED;
    return game->puzzle.daily ? 0 : ladder_rank_after(game->puzzle.rank, solved);
}

/* The rank follows from the last result, so it rises even where nothing can be saved. */
static bool open_following(Saved *next, Visit *visit, int rank, Text *error) {
    const bool opened =
        rank ? deal_puzzle(next, visit, rank, error) : puzzles_open_next(next, visit, false, error);
    if (!opened)
        return false;

    if (match_solve(&next->record.game.match, error))
        return true;
    saved_free(next);
    return false;
}

bool puzzles_go_on(Visit *visit, Saved *saved, Request request, int rank, Text *error) {
    if (request == REQUEST_AGAIN) {
        puzzle_restart(&saved->record.game);
        saved_detach(saved);
        visit_leave_named_file(visit, saved);
        return true;
    }

    Saved next;
    if (!open_following(&next, visit, rank, error))
        return false;
    visit_leave_named_file(visit, saved);
    saved_free(saved);
    *saved = next;
    return true;
}

Text puzzles_streak(const Visit *visit) {
    const Ladder ladder = read_ladder(visit, NO_DAY);
    return ladder_streak_text(&ladder);
}
