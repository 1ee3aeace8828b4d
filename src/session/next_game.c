#include "session/next_game.h"

#include "base/date.h"
#include "base/lang.h"
#include "coach/levels.h"
#include "coach/progress.h"
#include "coach/puzzle.h"
#include "coach/review.h"
#include "coach/stats.h"
#include "game/hotseat.h"

bool path_games_deal(Game *game, Visit *visit, Level step, PathRole role, Text *error) {
    if (!path_rows_deal(game, path_setup(step, visit_next_seed(visit)), role, error))
        return false;
    visit->settings.setup.seed = game->seed + 1;

    game->path = role;
    if (role != PATH_STEP)
        game_mark(game, STANDING_PRACTICE);
    return true;
}

bool path_games_enter(Game *game, Visit *visit, Level step, Text *error) {
    Progress progress;
    Text ignored; /* the first save says what is wrong with the folder */
    progress_read(&progress, LISTENER_DEAF, &ignored);

    const bool is_known = progress.visited[step] || progress.stars[step] == PATH_STARS;
    return path_games_deal(game, visit, step, is_known ? PATH_STEP : PATH_PRIMER, error);
}

bool path_games_drill(Game *game, Visit *visit, Text *error) {
    Stats stats;
    const bool gathered = stats_gather(&stats, LISTENER_DEAF, error);
    const Level step = path_rows_step(skills_weakest(&stats.skills));
    stats_free(&stats);
    return gathered && path_games_deal(game, visit, step, PATH_DRILL, error);
}

/* No row of a match can be dodged or played again. */
static bool allows_in_match(const Game *game, Request request) {
    if (request == REQUEST_NEW_ROW)
        return !game_has_begun(game);
    if (request == REQUEST_NEXT_ROW)
        return match_is_over(&game->match) && !hotseat_is_finished(game);
    return request == REQUEST_NEW_MATCH && hotseat_is_finished(game);
}

bool sequel_allows(const Game *game, Request request) {
    if (hotseat_is_match(game))
        return allows_in_match(game, request);
    if (request == REQUEST_NEW_ROW)
        return true;
    if (request == REQUEST_PRIMER)
        return game->path == PATH_STEP || game->path == PATH_DRILL;
    const bool is_coached = game->path == PATH_PRIMER || game->path == PATH_DRILL;
    if (!match_is_over(&game->match) || is_coached)
        return false;

    switch (request) {
    case REQUEST_RETRY:
        return game->mode == MODE_PLAY &&
               (review_wrong_seat(game) || review_lead_over_par(&game->match, game->seat) < 0);
    case REQUEST_RETURN_LEG:
        return game->mode == MODE_HOTSEAT && !game->first_leg && !game->series.bids &&
               game->match.price == 0;
    case REQUEST_NEXT_LEVEL:
        if (game->path == PATH_STEP)
            return game->deal.level < LEVEL_MASTER;
        return game->mode == MODE_PLAY && game_is_graded(game) && game->deal.level < LEVEL_HARD &&
               match_winner(&game->match) == game->seat;
    default:
        return request == REQUEST_REMATCH || request == REQUEST_SWAP;
    }
}

/* Deals with the next seed, so that `deal --count` lists the rows that a player meets. */
static bool deal_again(Visit *visit, Game *game, bool next_level, Text *error) {
    Setup setup = game_setup(game);
    setup.seed++;
    setup.deal.level += next_level;

    Game dealt;
    if (!game_init(&dealt, &setup, NULL, error))
        return false;
    const bool ready =
        match_solve(&dealt.match, error) &&
        (game->mode != MODE_HOTSEAT || hotseat_pass_on(game, &dealt) || text_fail_memory(error));
    if (!ready) {
        game_free(&dealt);
        return false;
    }
    game_free(game);
    *game = dealt;

    visit->settings.setup.seed = setup.seed + 1;
    if (next_level) {
        visit->settings.setup.deal.level = setup.deal.level;
        visit_store_setting(visit, SETTING_LEVEL);
    }
    return true;
}

static bool go_along_path(Visit *visit, Game *game, Request request, Text *error) {
    const Level step = game->deal.level;
    PathRole role = game->path == PATH_DRILL ? PATH_DRILL : PATH_STEP;
    if (request == REQUEST_PRIMER)
        role = PATH_PRIMER;

    Game next;
    const bool dealt = request == REQUEST_NEXT_LEVEL
                           ? path_games_enter(&next, visit, step + 1, error)
                           : path_games_deal(&next, visit, step, role, error);
    if (!dealt)
        return false;
    game_free(game);
    *game = next;
    return true;
}

/* From the seat, if that was the first mistake. */
static void retry(Game *game) {
    if (review_wrong_seat(game))
        game_restart(game, SEAT_NEITHER);
    else
        match_cut(&game->match, review_culprit(game).move);
    game_mark(game, STANDING_PRACTICE);
}

static bool replace_game(Visit *visit, Game *game, Request request, Text *error) {
    const Seat opening_seat = game->first_leg ? seat_other(game->seat) : game->seat;
    switch (request) {
    case REQUEST_RETRY:
        retry(game);
        return true;
    case REQUEST_RETURN_LEG:
        return game_start_return_leg(game) || text_fail_memory(error);
    case REQUEST_REMATCH:
    case REQUEST_SWAP:
        if (game->mode == MODE_HOTSEAT)
            game->series.carried = hotseat_score(game);
        game_restart(game, request == REQUEST_SWAP ? seat_other(opening_seat) : opening_seat);
        return true;
    default:
        if (game->path != PATH_OFF)
            return go_along_path(visit, game, request, error);
        return deal_again(visit, game, request == REQUEST_NEXT_LEVEL, error);
    }
}

bool sequel_start(Visit *visit, Saved *saved, Request request, Text *error) {
    Game *game = &saved->record.game;
    const bool had_begun = game_has_begun(game);
    const bool left_unfinished =
        saved->archived.seen && !match_is_over(&game->match) && game->path != PATH_PRIMER;
    /* A named file can hold both legs, and need not hold a row that was only glanced at. */
    const bool file_follows = request == REQUEST_RETURN_LEG || (!had_begun && saved->named.asked);
    if (!replace_game(visit, game, request, error))
        return false;
    if (request == REQUEST_NEXT_ROW) /* a match is one record */
        return true;

    if (left_unfinished)
        visit_tell(visit,
                   _("The game that you left is kept in Past games, under More in the menu."));
    saved_detach(saved);
    if (!file_follows)
        visit_leave_named_file(visit, saved);
    return true;
}

void sequel_replace(const Visit *visit, Saved *saved, const Game *next) {
    game_free(&saved->record.game);
    saved->record.game = *next;
    saved_detach(saved);
    visit_leave_named_file(visit, saved);
}

bool sequel_branch(Saved *branch, const Visit *visit, const Game *game, Text *error) {
    *branch = (Saved){.record.split_keys = visit->settings.split_keys};
    if (!game_branch(&branch->record.game, game, game->match.made, error))
        return false;

    branch->record.game.chose_seat = game->chose_seat;
    saved_mark_loaded(branch); /* not worth a record until it is played */
    return true;
}

bool sequel_within(Saved *practice, Visit *visit, const Game *origin, const Table *table, Span part,
                   Text *error) {
    Setup setup = visit_order_on(visit, MODE_PLAY, table);
    if (origin && origin->mode != MODE_PUZZLE)
        setup.deal = origin->deal;
    setup.opponent = STRATEGY_PERFECT;

    *practice = (Saved){0};
    Game *game = &practice->record.game;
    if (!game_init_within(game, &setup, table, part, error))
        return false;
    game->seat = SEAT_FIRST;
    game_mark(game, STANDING_PRACTICE);
    return true;
}

/* A folder that cannot be read stops no puzzle: the first save says what is wrong. */
static Ladder read_ladder(const Visit *visit) {
    Ladder ladder;
    Text ignored;
    ladder_read(&ladder, date_today(), visit->damage, &ignored);
    return ladder;
}

/* Runs are one family and single puzzles another; a daily one belongs to its day. */
static bool is_of_family(Game *attempt, const void *context) {
    const Puzzle *like = context;
    const Puzzle *puzzle = &attempt->puzzle;
    return (puzzle->kind == PUZZLE_RUN) == (like->kind == PUZZLE_RUN) &&
           puzzle->daily == like->daily && puzzle->day == like->day;
}

static bool is_of_run(Game *attempt, const void *context) {
    const Puzzle *like = context;
    return is_of_family(attempt, like) && attempt->puzzle.run_seed == like->run_seed;
}

static bool decides_same(Game *attempt, const void *context) {
    const Game *game = context;
    Text ignored;
    const bool same = is_of_run(attempt, &game->puzzle) && attempt->seed == game->seed &&
                      attempt->puzzle.rank == game->puzzle.rank;
    return same && match_solve(&attempt->match, &ignored) && puzzle_state(attempt) != PUZZLE_OPEN;
}

/* What the latest attempt came to. Only an open one is left loaded. */
typedef enum { LATEST_NONE, LATEST_OPEN, LATEST_DECIDED } Latest;

static Latest reopen(Saved *saved, const Puzzle *like) {
    if (!ladder_find(saved, is_of_family, like))
        return LATEST_NONE;
    if (puzzle_state(&saved->record.game) == PUZZLE_OPEN)
        return LATEST_OPEN;
    saved_free(saved);
    return LATEST_DECIDED;
}

/* It is saved before any answer, so that leaving it does not deal another. */
static bool deal_puzzle(Saved *saved, Visit *visit, int rank, Text *error) {
    *saved = (Saved){.must_keep = true};
    return puzzle_make(&saved->record.game, rank, visit_next_seed(visit), error);
}

bool puzzles_open_next(Saved *saved, Visit *visit, bool seeded, Text *error) {
    if (!seeded && reopen(saved, &(Puzzle){.kind = PUZZLE_MOVE}) == LATEST_OPEN)
        return true;
    return deal_puzzle(saved, visit, read_ladder(visit).rank, error);
}

bool puzzles_open_daily(Saved *saved, Visit *visit, int day, Text *error) {
    visit_next_seed(visit); /* every puzzle takes one, so a seed names those that follow */
    const Latest latest = reopen(saved, &(Puzzle){.daily = true, .day = day});
    if (latest == LATEST_OPEN)
        return true;

    *saved = (Saved){0};
    if (!puzzle_make_daily(&saved->record.game, day, error))
        return false;
    if (latest == LATEST_DECIDED)
        game_mark(&saved->record.game, STANDING_PRACTICE);
    return true;
}

static bool deal_run_row(Saved *saved, Puzzle row, Standing standing, Text *error) {
    *saved = (Saved){.must_keep = standing != STANDING_PRACTICE};
    if (!run_deal(&saved->record.game, &row, error))
        return false;
    game_mark(&saved->record.game, standing);
    return true;
}

/* Goes on from the latest row of a run that is not over. */
static bool resume_run(Saved *saved, Text *error) {
    const Game *game = &saved->record.game;
    if (!match_is_over(&game->match))
        return true;

    const Puzzle next = run_next_row(game);
    saved_free(saved);
    return deal_run_row(saved, next, STANDING_UNAIDED, error);
}

bool puzzles_open_run(Saved *saved, Visit *visit, bool seeded, Text *error) {
    const Puzzle first = run_first_row(visit_next_seed(visit));
    if (!ladder_find(saved, seeded ? is_of_run : is_of_family, &first))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    if (run_lives(&saved->record.game) > 0)
        return resume_run(saved, error);

    saved_free(saved);
    return deal_run_row(saved, first, seeded ? STANDING_PRACTICE : STANDING_UNAIDED, error);
}

bool puzzles_open_daily_run(Saved *saved, int day, Text *error) {
    const Puzzle first = run_first_daily_row(day);
    if (!ladder_find(saved, is_of_run, &first))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    return run_lives(&saved->record.game) == 0 || resume_run(saved, error);
}

static bool is_any_run(Game *attempt, const void *context) {
    (void)context;
    return attempt->puzzle.kind == PUZZLE_RUN;
}

bool puzzles_open_unfinished(Saved *saved, Visit *visit, Text *error) {
    if (archive_newest(false, saved, visit->damage, error))
        return true;
    if (!ladder_find(saved, is_any_run, NULL))
        return false;
    if (run_lives(&saved->record.game) > 0)
        return resume_run(saved, error);

    saved_free(saved);
    return false;
}

int puzzles_judge(const Visit *visit, Game *game) {
    if (game->standing == STANDING_PRACTICE)
        return 0;

    /* In another window, say, or by the same seed. */
    Saved earlier;
    if (ladder_find(&earlier, decides_same, game)) {
        saved_free(&earlier);
        game_mark(game, STANDING_PRACTICE);
        visit_tell(visit, _("This puzzle has been tried before, so this try is practice."));
        return 0;
    }

    const bool moves_rank = !game->puzzle.daily && game->puzzle.kind != PUZZLE_RUN;
    return moves_rank ? ladder_rank_after(game->puzzle.rank, puzzle_state(game) == PUZZLE_SOLVED)
                      : 0;
}

/* A row of a run cannot be had again; the whole run can, once it is over. */
bool puzzles_allows(const Game *game, Request request) {
    const bool run_goes_on = game->puzzle.kind == PUZZLE_RUN && run_lives(game) > 0;
    return request == REQUEST_NEXT_PUZZLE || (request == REQUEST_AGAIN && !run_goes_on);
}

static bool open_run_sequel(Saved *next, Visit *visit, const Game *game, Request request,
                            Text *error) {
    const Puzzle *row = &game->puzzle;
    if (request == REQUEST_AGAIN) {
        const Puzzle first =
            row->daily ? run_first_daily_row(row->day) : run_first_row(row->run_seed);
        return deal_run_row(next, first, STANDING_PRACTICE, error);
    }
    if (run_lives(game) > 0)
        return deal_run_row(next, run_next_row(game), game->standing, error);
    return puzzles_open_run(next, visit, false, error);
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
    Game *game = &saved->record.game;
    const bool in_run = game->puzzle.kind == PUZZLE_RUN;
    if (request == REQUEST_AGAIN && !in_run) {
        puzzle_restart(game);
        saved_detach(saved);
        visit_leave_named_file(visit, saved);
        return true;
    }

    Saved next;
    const bool opened = in_run ? open_run_sequel(&next, visit, game, request, error)
                               : open_following(&next, visit, rank, error);
    if (!opened)
        return false;
    visit_leave_named_file(visit, saved);
    saved_free(saved);
    *saved = next;
    return true;
}

Text puzzles_tally(const Visit *visit, const Game *game) {
    const Ladder ladder = read_ladder(visit);
    Text tally = {""};
    if (game->puzzle.kind == PUZZLE_RUN)
        tally = text_format(_("The run is over. Rows won: %d (best %d)."), run_score(game),
                            ladder.best_run);
    if (game->puzzle.daily)
        text_sentence(&tally, "%s", ladder_streak_text(&ladder).s);
    return tally;
}

bool round_init(Round *round, const Game *game, Text *error) {
    *round = (Round){.mistake = REVIEW_START};
    if (!game_copy(&round->origin, game, error))
        return false;
    round->count = review_mistake_count(game);
    return true;
}

void round_free(Round *round) {
    game_free(&round->origin);
    *round = (Round){0};
}

bool round_next(Round *round, Game *game, Text *error) {
    const Game *origin = &round->origin;
    const Match *match = &origin->match;
    if (!game_branch(game, origin, 0, error))
        return false;
    game->mode = MODE_PLAY;
    game->players[1] = STRATEGY_PERFECT;

    const bool is_seat = round->number == 0 && review_wrong_seat(origin);
    if (is_seat) {
        game_restart(game, SEAT_NEITHER);
        round->goal = abs_i64(match_par(match, SEAT_FIRST));
    } else {
        review_next_mistake(origin, &round->mistake);
        while (game->match.made < round->mistake.move)
            match_take(&game->match, line_move(match->moves + game->match.gone));
        game->seat = round->mistake.before.turn;
        round->goal = position_finish(&round->mistake.before, &match->table, game->seat);
    }

    game_mark(game, STANDING_PRACTICE);
    round->number++;
    round->judged = false;
    return true;
}

static bool is_mended(const Round *round, const Game *game) {
    const Position end = match_position(&game->match);
    return position_lead(&end, game->seat) >= round->goal;
}

void round_judge(Round *round, const Game *game) {
    round->mended += !round->judged && is_mended(round, game);
    round->judged = true;
}

void round_notes(const Round *round, const Game *game, Notes *notes) {
    const Seat seat = game_awaits_seat(game) ? SEAT_FIRST : game->seat;
    const Text goal = critique_result(game, seat_lead(seat, round->goal));
    if (!match_is_over(&game->match)) {
        notes_add(notes, NULL, TONE_GOOD,
                  _("Mistake %d of %d. Play the row out. With best play, %s."), round->number,
                  round->count, goal.s);
        return;
    }

    const bool mended = is_mended(round, game);
    const Text verdict = mended ? text_of(_("Mended: that is all that best play gets."))
                                : text_format(_("Not yet: with best play, %s."), goal.s);
    Note *note = notes_add_verdict(notes, mended, verdict.s);
    if (round->number == round->count)
        text_sentence(&note->text, _("That is the round: %d of %d right."), round->mended,
                      round->count);
}
