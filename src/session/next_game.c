#include "session/next_game.h"

#include "base/date.h"
#include "base/lang.h"
#include "coach/levels.h"
#include "coach/progress.h"
#include "coach/puzzle.h"
#include "coach/review.h"
#include "coach/stats.h"
#include "game/hotseat.h"

bool level_game_deal(Game *game, Session *session, Level step, Purpose purpose, Text *error) {
    if (!level_deal(game, game_level_setup(step, session_next_seed(session)), purpose, error))
        return false;
    session->settings.setup.seed = game->seed + 1;

    game->purpose = purpose;
    if (purpose != PURPOSE_LEVEL)
        game_mark(game, STANDING_PRACTICE);
    return true;
}

bool level_game_enter(Game *game, Session *session, Level step, Text *error) {
    LevelProgress progress;
    Text ignored; /* the first save says what is wrong with the folder */
    level_progress_read(&progress, NO_LISTENER, &ignored);

    const bool is_known = progress.visited[step] || progress.stars[step] == STARS_PER_LEVEL;
    return level_game_deal(game, session, step, is_known ? PURPOSE_LEVEL : PURPOSE_TUTORIAL, error);
}

bool level_game_drill(Game *game, Session *session, Text *error) {
    Stats stats;
    const bool gathered = stats_gather(&stats, NO_LISTENER, error);
    const Level step = level_of_skill(skills_weakest(&stats.skills));
    stats_free(&stats);
    return gathered && level_game_deal(game, session, step, PURPOSE_DRILL, error);
}

/* No row of a match can be dodged or played again. */
static bool allows_in_match(const Game *game, Request request) {
    if (request == REQUEST_NEW_ROW)
        return !game_has_begun(game);
    if (request == REQUEST_NEXT_ROW)
        return round_is_over(&game->round) && !hotseat_is_finished(game);
    return request == REQUEST_NEW_MATCH && hotseat_is_finished(game);
}

bool next_game_allows(const Game *game, Request request) {
    if (hotseat_is_match(game))
        return allows_in_match(game, request);
    if (request == REQUEST_NEW_ROW)
        return true;
    if (request == REQUEST_TUTORIAL)
        return game->purpose == PURPOSE_LEVEL || game->purpose == PURPOSE_DRILL;
    const bool is_coached = game->purpose == PURPOSE_TUTORIAL || game->purpose == PURPOSE_DRILL;
    if (!round_is_over(&game->round) || is_coached)
        return false;

    switch (request) {
    case REQUEST_RETRY:
        return game->mode == MODE_PLAY &&
               (review_wrong_seat(game) || review_lead_over_best(&game->round, game->seat) < 0);
    case REQUEST_RETURN_LEG:
        return game->mode == MODE_HOTSEAT && !game->first_leg && !game->match.bids &&
               game->round.price == 0;
    case REQUEST_NEXT_LEVEL:
        if (game->purpose == PURPOSE_LEVEL)
            return game->deal.level < LEVEL_MASTER;
        return game->mode == MODE_PLAY && game_is_graded(game) && game->deal.level < LEVEL_HARD &&
               round_winner(&game->round) == game->seat;
    default:
        return request == REQUEST_REMATCH || request == REQUEST_SWAP;
    }
}

/* Deals with the next seed, so that `deal --count` lists the rows that a player meets. */
static bool deal_again(Session *session, Game *game, bool next_level, Text *error) {
    Setup setup = game_setup(game);
    setup.seed++;
    setup.deal.level += next_level;

    Game dealt;
    if (!game_init(&dealt, &setup, NULL, error))
        return false;
    if (!round_solve(&dealt.round, error)) {
        game_free(&dealt);
        return false;
    }

    if (game->mode == MODE_HOTSEAT)
        hotseat_pass_on(game, &dealt);
    game_free(game);
    *game = dealt;

    session->settings.setup.seed = setup.seed + 1;
    if (next_level) {
        session->settings.setup.deal.level = setup.deal.level;
        session_store_setting(session, SETTING_LEVEL);
    }
    return true;
}

static bool go_along_path(Session *session, Game *game, Request request, Text *error) {
    const Level step = game->deal.level;
    Purpose purpose = game->purpose == PURPOSE_DRILL ? PURPOSE_DRILL : PURPOSE_LEVEL;
    if (request == REQUEST_TUTORIAL)
        purpose = PURPOSE_TUTORIAL;

    Game next;
    const bool dealt = request == REQUEST_NEXT_LEVEL
                           ? level_game_enter(&next, session, step + 1, error)
                           : level_game_deal(&next, session, step, purpose, error);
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
        round_cut(&game->round, review_move_to_retry(game).move);
    game_mark(game, STANDING_PRACTICE);
}

static bool replace_game(Session *session, Game *game, Request request, Text *error) {
    const Seat opening_seat = game->first_leg ? seat_other(game->seat) : game->seat;
    switch (request) {
    case REQUEST_RETRY:
        retry(game);
        return true;
    case REQUEST_RETURN_LEG:
        game_start_return_leg(game);
        return true;
    case REQUEST_REMATCH:
    case REQUEST_SWAP:
        if (game->mode == MODE_HOTSEAT)
            game->match.carried = hotseat_score(game);
        game_restart(game, request == REQUEST_SWAP ? seat_other(opening_seat) : opening_seat);
        return true;
    default:
        if (game->purpose != PURPOSE_FREE_PLAY)
            return go_along_path(session, game, request, error);
        return deal_again(session, game, request == REQUEST_NEXT_LEVEL, error);
    }
}

bool next_game_start(Session *session, Saved *saved, Request request, Text *error) {
    Game *game = &saved->record.game;
    const bool had_begun = game_has_begun(game);
    const bool left_unfinished =
        saved->archived.seen && !round_is_over(&game->round) && game->purpose != PURPOSE_TUTORIAL;
    /* A named file can hold both legs, and need not hold a row that was only glanced at. */
    const bool file_follows = request == REQUEST_RETURN_LEG || (!had_begun && saved->named.asked);
    if (!replace_game(session, game, request, error))
        return false;
    if (request == REQUEST_NEXT_ROW) /* a match is one record */
        return true;

    if (left_unfinished)
        session_tell(session,
                     _("The game that you left is kept in Past games, under More in the menu."));
    saved_detach(saved);
    if (!file_follows)
        session_leave_named_file(session, saved);
    return true;
}

void next_game_replace(const Session *session, Saved *saved, const Game *next) {
    game_free(&saved->record.game);
    saved->record.game = *next;
    saved_detach(saved);
    session_leave_named_file(session, saved);
}

void practice_from_position(Saved *branch, const Session *session, const Game *game) {
    *branch =
        (Saved){.record = {game_branch(game, game->round.made), session->settings.split_keys}};
    branch->record.game.chose_seat = game->chose_seat;
    saved_mark_loaded(branch); /* not worth a record until it is played */
}

bool practice_on_part(Saved *practice, Session *session, const Game *origin, const Table *table,
                      Span part, Text *error) {
    Setup setup = session_new_setup_on(session, MODE_PLAY, table);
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
static PuzzleProgress read_ladder(const Session *session) {
    PuzzleProgress puzzles;
    Text ignored;
    puzzle_progress_read(&puzzles, date_today(), session->damage, &ignored);
    return puzzles;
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
    return same && round_solve(&attempt->round, &ignored) && puzzle_state(attempt) != PUZZLE_OPEN;
}

/* What the latest attempt came to. Only an open one is left loaded. */
typedef enum { LATEST_NONE, LATEST_OPEN, LATEST_DECIDED } Latest;

static Latest reopen(Saved *saved, const Puzzle *like) {
    if (!puzzle_find_attempt(saved, is_of_family, like))
        return LATEST_NONE;
    if (puzzle_state(&saved->record.game) == PUZZLE_OPEN)
        return LATEST_OPEN;
    saved_free(saved);
    return LATEST_DECIDED;
}

/* It is saved before any answer, so that leaving it does not deal another. */
static bool deal_puzzle(Saved *saved, Session *session, int rank, Text *error) {
    *saved = (Saved){.must_keep = true};
    return puzzle_make(&saved->record.game, rank, session_next_seed(session), error);
}

bool puzzles_open_next(Saved *saved, Session *session, bool seeded, Text *error) {
    if (!seeded && reopen(saved, &(Puzzle){.kind = PUZZLE_MOVE}) == LATEST_OPEN)
        return true;
    return deal_puzzle(saved, session, read_ladder(session).rank, error);
}

bool puzzles_open_daily(Saved *saved, Session *session, int day, Text *error) {
    session_next_seed(session); /* every puzzle takes one, so a seed names those that follow */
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
    if (!round_is_over(&game->round))
        return true;

    const Puzzle next = run_next_row(game);
    saved_free(saved);
    return deal_run_row(saved, next, STANDING_UNAIDED, error);
}

bool puzzles_open_run(Saved *saved, Session *session, bool seeded, Text *error) {
    const Puzzle first = run_first_row(session_next_seed(session));
    if (!puzzle_find_attempt(saved, seeded ? is_of_run : is_of_family, &first))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    if (run_lives(&saved->record.game) > 0)
        return resume_run(saved, error);

    saved_free(saved);
    return deal_run_row(saved, first, seeded ? STANDING_PRACTICE : STANDING_UNAIDED, error);
}

bool puzzles_open_daily_run(Saved *saved, int day, Text *error) {
    const Puzzle first = run_first_daily_row(day);
    if (!puzzle_find_attempt(saved, is_of_run, &first))
        return deal_run_row(saved, first, STANDING_UNAIDED, error);
    return run_lives(&saved->record.game) == 0 || resume_run(saved, error);
}

static bool is_any_run(Game *attempt, const void *context) {
    (void)context;
    return attempt->puzzle.kind == PUZZLE_RUN;
}

bool puzzles_open_unfinished(Saved *saved, Session *session, Text *error) {
    if (archive_newest(false, saved, session->damage, error))
        return true;
    if (!puzzle_find_attempt(saved, is_any_run, NULL))
        return false;
    if (run_lives(&saved->record.game) > 0)
        return resume_run(saved, error);

    saved_free(saved);
    return false;
}

int puzzles_judge(const Session *session, Game *game) {
    if (game->standing == STANDING_PRACTICE)
        return 0;

    /* In another window, say, or by the same seed. */
    Saved earlier;
    if (puzzle_find_attempt(&earlier, decides_same, game)) {
        saved_free(&earlier);
        game_mark(game, STANDING_PRACTICE);
        session_tell(session, _("This puzzle has been tried before, so this try is practice."));
        return 0;
    }

    const bool moves_rank = !game->puzzle.daily && game->puzzle.kind != PUZZLE_RUN;
    return moves_rank ? puzzle_rank_after(game->puzzle.rank, puzzle_state(game) == PUZZLE_SOLVED)
                      : 0;
}

/* A row of a run cannot be had again; the whole run can, once it is over. */
bool puzzles_allows(const Game *game, Request request) {
    const bool run_goes_on = game->puzzle.kind == PUZZLE_RUN && run_lives(game) > 0;
    return request == REQUEST_NEXT_PUZZLE || (request == REQUEST_AGAIN && !run_goes_on);
}

static bool open_run_sequel(Saved *next, Session *session, const Game *game, Request request,
                            Text *error) {
    const Puzzle *row = &game->puzzle;
    if (request == REQUEST_AGAIN) {
        const Puzzle first =
            row->daily ? run_first_daily_row(row->day) : run_first_row(row->run_seed);
        return deal_run_row(next, first, STANDING_PRACTICE, error);
    }
    if (run_lives(game) > 0)
        return deal_run_row(next, run_next_row(game), game->standing, error);
    return puzzles_open_run(next, session, false, error);
}

/* The rank follows from the last result, so it rises even where nothing can be saved. */
static bool open_following(Saved *next, Session *session, int rank, Text *error) {
    const bool opened = rank ? deal_puzzle(next, session, rank, error)
                             : puzzles_open_next(next, session, false, error);
    if (!opened)
        return false;

    if (round_solve(&next->record.game.round, error))
        return true;
    saved_free(next);
    return false;
}

bool puzzles_go_on(Session *session, Saved *saved, Request request, int rank, Text *error) {
    Game *game = &saved->record.game;
    const bool in_run = game->puzzle.kind == PUZZLE_RUN;
    if (request == REQUEST_AGAIN && !in_run) {
        puzzle_restart(game);
        saved_detach(saved);
        session_leave_named_file(session, saved);
        return true;
    }

    Saved next;
    const bool opened = in_run ? open_run_sequel(&next, session, game, request, error)
                               : open_following(&next, session, rank, error);
    if (!opened)
        return false;
    session_leave_named_file(session, saved);
    saved_free(saved);
    *saved = next;
    return true;
}

Text puzzles_tally(const Session *session, const Game *game) {
    const PuzzleProgress puzzles = read_ladder(session);
    Text tally = {""};
    if (game->puzzle.kind == PUZZLE_RUN)
        tally = text_format(_("The run is over. Rows won: %d (best %d)."), run_score(game),
                            puzzles.best_run);
    if (game->puzzle.daily)
        text_sentence(&tally, "%s", puzzle_streak_text(&puzzles).s);
    return tally;
}

void retry_init(MistakeRetry *retry, const Game *game) {
    *retry = (MistakeRetry){
        .origin = game_copy(game), .mistake = REVIEW_START, .count = review_mistake_count(game)};
}

void retry_free(MistakeRetry *retry) {
    game_free(&retry->origin);
    *retry = (MistakeRetry){0};
}

void retry_next(MistakeRetry *retry, Game *game) {
    const Game *origin = &retry->origin;
    const Round *round = &origin->round;
    *game = game_branch(origin, 0);
    game->mode = MODE_PLAY;
    game->players[1] = STRATEGY_PERFECT;

    const bool is_seat = retry->number == 0 && review_wrong_seat(origin);
    if (is_seat) {
        game_restart(game, SEAT_NEITHER);
        retry->goal = abs_i64(round_best_margin(round, SEAT_FIRST));
    } else {
        review_next_mistake(origin, &retry->mistake);
        while (game->round.made < retry->mistake.move)
            round_take(&game->round, line_move(round->moves + game->round.gone));
        game->seat = retry->mistake.before.turn;
        retry->goal = position_finish(&retry->mistake.before, &round->table, game->seat);
    }

    game_mark(game, STANDING_PRACTICE);
    retry->number++;
    retry->judged = false;
}

static bool is_mended(const MistakeRetry *retry, const Game *game) {
    const Position end = round_position(&game->round);
    return position_lead(&end, game->seat) >= retry->goal;
}

void retry_judge(MistakeRetry *retry, const Game *game) {
    retry->corrected += !retry->judged && is_mended(retry, game);
    retry->judged = true;
}

void retry_notes(const MistakeRetry *retry, const Game *game, Notes *notes) {
    const Seat seat = game_awaits_seat(game) ? SEAT_FIRST : game->seat;
    const Text goal = review_result_text(game, seat_lead(seat, retry->goal));
    if (!round_is_over(&game->round)) {
        notes_add(notes, NULL, TONE_GOOD,
                  _("Mistake %d of %d. Play the row out. With best play, %s."), retry->number,
                  retry->count, goal.s);
        return;
    }

    const bool corrected = is_mended(retry, game);
    const Text verdict = corrected ? text_of(_("Mended: that is all that best play gets."))
                                   : text_format(_("Not yet: with best play, %s."), goal.s);
    Note *note = notes_add_verdict(notes, corrected, verdict.s);
    if (retry->number == retry->count)
        text_sentence(&note->text, _("That is the round: %d of %d right."), retry->corrected,
                      retry->count);
}
