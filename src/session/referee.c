/* The rules of play that are not rules of the game itself: when undo is allowed, what counts as
 * help, when a move gets a warning, and when a result counts.
 *
 * referee_allows has the conditions and carry_out the effects. Saving is a separate step, because
 * fsync is slow and must not delay the frame that shows a move. */
#include "session/referee.h"

#include "base/date.h"
#include "coach/progress.h"
#include "coach/puzzle.h"
#include "game/hotseat.h"
#include "session/puzzles.h"

static Game *game_of(Referee *referee) {
    return &referee->saved.record.game;
}

bool referee_is_decided(const Referee *referee) {
    const Game *game = referee_game(referee);
    if (game->mode == MODE_PUZZLE)
        return puzzle_state(game) != PUZZLE_OPEN;
    return round_is_over(&game->round);
}

static bool warns(const Referee *referee) {
    const Game *game = referee_game(referee);
    const bool is_test = game->mode == MODE_PUZZLE || referee->retry.count;
    if (game_is_coached(game))
        return game->purpose == PURPOSE_DRILL;
    return referee->session->settings.warn && !is_test;
}

/* The only place where a game becomes assisted. Help after the result changes nothing, and the
 * margin that HINT_AUTO shows is no help. */
static void mark_help(Referee *referee, bool just_asked) {
    const bool has_hint = referee->hint != HINT_OFF && referee->wanted_hint != HINT_AUTO;
    const bool has_help = just_asked || has_hint || referee->shows_table ||
                          aids_are_on(&referee->aids) || warns(referee);
    if (has_help && !referee_is_decided(referee))
        game_mark_standing(game_of(referee), STANDING_ASSISTED);
}

/* HINT_AUTO is the margin on dealt easy rows against the computer, and otherwise off. */
static HintLevel hint_at_start(const Referee *referee) {
    const Game *game = referee_game(referee);
    if (game->mode == MODE_PUZZLE || game_is_coached(game) || referee->retry.count)
        return HINT_OFF;
    if (referee->wanted_hint != HINT_AUTO)
        return referee->wanted_hint;

    const bool is_easy = game->mode == MODE_PLAY && game->dealt && game->deal.level == LEVEL_EASY;
    return is_easy ? HINT_MARGIN : HINT_OFF;
}

/* Each game starts without the aids, but for a tutorial, which has that of its method. */
static void begin(Referee *referee) {
    const Game *game = referee_game(referee);
    const bool is_tutorial = game->purpose == PURPOSE_TUTORIAL;
    aids_start(&referee->aids, &game->round);
    referee->aids.colours = is_tutorial && game->deal.level == LEVEL_MEDIUM;
    referee->aids.blocks = is_tutorial && game->deal.level >= LEVEL_HARD;

    /* Hints that were chosen in the last game must not cost this one its star unasked. */
    if (game_is_level(game))
        referee->wanted_hint = referee->session->settings.hint;
    referee->hint = hint_at_start(referee);
    referee->is_second_try = false;
    referee->shows_table = referee->shows_best_possible = false;
    referee->knows_stars = referee->earned_star = false;
    referee->tally = text_of("");
    referee->offer = 0;
    referee->marked = 1;
    referee->tells_rules = !referee->session->has_played && !archive_has_games();
}

void referee_init(Referee *referee, Session *session, Saved *saved, Opening opening) {
    memset(referee, 0, sizeof *referee); /* an initialiser would make a large copy on the stack */
    referee->session = session;
    referee->saved = *saved;
    referee->wanted_hint = session->settings.hint;
    if (saved->archived.seen && !saved->archived.holds_another)
        saved_mark_loaded(&referee->saved);

    if (opening == OPENING_MISTAKES)
        retry_start(&referee->retry, session, &referee->saved);

    begin(referee);
    mark_help(referee, false);
}

void referee_free(Referee *referee) {
    session_save(referee->session, &referee->saved);
    saved_free(&referee->saved);
    retry_free(&referee->retry);
}

/* What is allowed */

static bool allows_in_game(const Referee *referee, Request request) {
    const Game *game = referee_game(referee);
    const bool over = round_is_over(&game->round);
    switch (request) {
    case REQUEST_CONFIRM:
    case REQUEST_CANCEL:
        return referee->warned_move.count > 0 && !game_is_coached(game);
    case REQUEST_BID:
        return !over && hotseat_awaits_price(game);
    case REQUEST_UNDO: /* in a match, a result stands */
        return game_can_undo(game) && !(over && hotseat_is_match(game));
    case REQUEST_TRY_AGAIN:
        return game->purpose == PURPOSE_TUTORIAL &&
               (review_wrong_seat(game) || review_losing_move(game).move >= 0);
    case REQUEST_UNDO_BID:
        return game_awaits_seat(game) && game->match.priced;
    case REQUEST_REDO:
        return game_can_redo(game);
    case REQUEST_HINT:
        return !over && !game_awaits_seat(game);
    case REQUEST_ADVICE:
        return game_awaits_human(game);
    case REQUEST_TABLE:
    case REQUEST_EXPLORE:
        return true;
    case REQUEST_BEST_POSSIBLE:
        return over && game->mode == MODE_HOTSEAT;
    case REQUEST_KEYS:
        return !over && game->mode == MODE_HOTSEAT;
    case REQUEST_REVIEW:
        return over;
    case REQUEST_MISTAKES:
        return hotseat_is_finished(game) && !referee->retry.count && review_mistake_count(game) > 0;
    case REQUEST_NEXT_MISTAKE:
        return referee->retry.number < referee->retry.count;
    default:
        return aids_allows(&referee->aids, request) || next_game_allows(game, request);
    }
}

static bool allows_in_puzzle(const Game *game, Request request) {
    const Prospect prospect = puzzle_prospect(game);
    if (request == REQUEST_FINISH)
        return prospect != PROSPECT_OPEN;
    if (request == REQUEST_NEXT_PUZZLE && prospect == PROSPECT_LOST)
        return run_lives(game) > 1; /* the end of a run is not to be skipped */
    if (puzzle_state(game) == PUZZLE_OPEN)
        return false;

    if (request == REQUEST_AGAIN) /* never a row of a run, but the whole run once it is over */
        return game->puzzle.kind != PUZZLE_RUN || run_lives(game) == 0;
    if (request == REQUEST_REVIEW)
        return round_is_over(&game->round);
    return request == REQUEST_NEXT_PUZZLE || request == REQUEST_EXPLORE;
}

bool referee_allows(const Referee *referee, Request request) {
    const Game *game = referee_game(referee);
    const bool is_open = !referee_is_decided(referee);
    if (request_is_move(request))
        return is_open && game_awaits_human(game) && request_fits_round(&game->round, request);
    if (request == REQUEST_COMPUTER_MOVE)
        return is_open && game_awaits_computer(game);
    if (request == REQUEST_FIRST || request == REQUEST_SECOND)
        return is_open && game_awaits_seat(game) && !hotseat_awaits_price(game);
    return game->mode == MODE_PUZZLE ? allows_in_puzzle(game, request)
                                     : allows_in_game(referee, request);
}

bool referee_would_cost_star(const Referee *referee, Request request) {
    const bool is_help = request == REQUEST_HINT || request == REQUEST_ADVICE ||
                         request == REQUEST_TABLE || request == REQUEST_EXPLORE ||
                         request == REQUEST_COLOURS || request == REQUEST_BLOCKS ||
                         request == REQUEST_UNDO;
    return is_help && referee_allows(referee, request) && !referee_is_decided(referee) &&
           level_star_is_open(&referee->saved);
}

/* What each request does */

static RequestResult take(Referee *referee, Move move) {
    Round *round = &game_of(referee)->round;

    if (warns(referee) && review_throws_win(round, move)) {
        referee->warned_move = move;
        return RESULT_WARNED;
    }

    round_take(round, move);
    return RESULT_MOVED;
}

static RequestResult mark(Referee *referee) {
    Text error;
    if (!request_check_count(&referee_game(referee)->round, referee->offer, &error)) {
        session_tell(referee->session, error.s);
        return RESULT_REFUSED;
    }
    referee->marked = (int)referee->offer;
    return RESULT_DONE;
}

static RequestResult take_seat(Referee *referee, Seat seat) {
    Game *game = game_of(referee);

    if (game->purpose == PURPOSE_DRILL && round_best_margin(&game->round, seat) < 0)
        return RESULT_WARNED;

    const bool second_name_chooses = game->match.bids && hotseat_chooser(game) == 1;
    game->seat = second_name_chooses ? seat_other(seat) : seat;
    game->chose_seat = !game->match.bids;
    return RESULT_SEATED;
}

static RequestResult set_price(Referee *referee, bool named) {
    Game *game = game_of(referee);
    game->match.priced = named;
    game->round.price = named ? referee->offer : 0;
    return RESULT_PRICED;
}

/* A game counts once, by its first result: that stays in the archive, and this becomes another. */
static void undo(Referee *referee) {
    Game *game = game_of(referee);
    if (round_is_over(&game->round) && game->standing != STANDING_PRACTICE) {
        session_save(referee->session, &referee->saved);
        if (!saved_is_archived(&referee->saved)) /* a named file may be all that has the result */
            session_leave_named_file(referee->session, &referee->saved);
        saved_detach(&referee->saved);
        if (game->mode == MODE_HOTSEAT)
            game->match.carried = hotseat_score(game);
        game_mark_standing(game, STANDING_PRACTICE);
    }
    game_undo(game);
}

static void judge_result(Referee *referee) {
    Game *game = game_of(referee);
    referee->knows_stars = false;
    referee->session->has_played = true;
    if (referee->retry.count)
        retry_judge(&referee->retry, game);
    if (game->mode == MODE_PUZZLE && !referee->next_rank)
        referee->next_rank = puzzles_judge(referee->session, game);
}

static RequestResult go_on(Referee *referee, Request request) {
    Session *session = referee->session;
    Saved *saved = &referee->saved;
    Game *game = game_of(referee);
    if (puzzle_prospect(game) == PROSPECT_LOST) {
        round_play_out(&game->round);
        judge_result(referee);
    }
    session_save(session, saved);

    if (game->mode == MODE_PUZZLE)
        puzzles_go_on(session, saved, request, referee->next_rank);
    else if (request == REQUEST_MISTAKES)
        retry_start(&referee->retry, session, saved);
    else if (request == REQUEST_NEXT_MISTAKE)
        retry_next(&referee->retry, session, saved);
    else if (!next_game_start(session, saved, request))
        return RESULT_REFUSED;
    else if (request != REQUEST_RETRY)
        retry_free(&referee->retry);

    if (request == REQUEST_NEXT_PUZZLE)
        referee->next_rank = 0;
    begin(referee);
    return request == REQUEST_RETRY ? RESULT_JUMPED : RESULT_BEGUN;
}

static RequestResult change_view(Referee *referee, Request request) {
    if (request == REQUEST_HINT)
        referee->hint = referee->wanted_hint =
            referee->hint == HINT_WHY ? HINT_OFF : referee->hint + 1;
    else if (request == REQUEST_TABLE)
        referee->shows_table = !referee->shows_table;
    else if (request == REQUEST_BEST_POSSIBLE)
        referee->shows_best_possible = !referee->shows_best_possible;
    else if (request == REQUEST_KEYS)
        referee->saved.record.split_keys = !referee->saved.record.split_keys;
    else if (request_is_aid(request))
        aids_perform(&referee->aids, request);
    return RESULT_DONE;
}

static RequestResult carry_out(Referee *referee, Request request, Move warned_move) {
    Game *game = game_of(referee);
    switch (request) {
    case REQUEST_LEFT:
    case REQUEST_RIGHT:
    case REQUEST_TAKE:
        return take(referee, request_move(request, referee->marked));
    case REQUEST_MARK:
        return mark(referee);
    case REQUEST_CONFIRM:
        round_take(&game->round, warned_move);
        return RESULT_MOVED;
    case REQUEST_COMPUTER_MOVE:
        game_play_computer(game);
        return RESULT_MOVED;
    case REQUEST_BID:
    case REQUEST_UNDO_BID:
        return set_price(referee, request == REQUEST_BID);
    case REQUEST_FIRST:
    case REQUEST_SECOND:
        return take_seat(referee, request == REQUEST_FIRST ? SEAT_FIRST : SEAT_SECOND);
    case REQUEST_FINISH:
        round_play_out(&game->round);
        return RESULT_MOVED;
    case REQUEST_TRY_AGAIN:
        next_game_retry(game);
        return RESULT_JUMPED;
    case REQUEST_UNDO:
        undo(referee);
        return RESULT_JUMPED;
    case REQUEST_REDO:
        game_redo(game);
        return RESULT_JUMPED;
    case REQUEST_MISTAKES:
    case REQUEST_NEXT_MISTAKE:
    case REQUEST_NEXT_PUZZLE:
    case REQUEST_AGAIN:
        return go_on(referee, request);
    default:
        return next_game_allows(game, request) ? go_on(referee, request)
                                               : change_view(referee, request);
    }
}

RequestResult referee_perform(Referee *referee, Request request) {
    if (!referee_allows(referee, request))
        return RESULT_REFUSED;
    const Move warned_move = referee->warned_move;
    referee->warned_move = (Move){0};
    aids_forget_remark(&referee->aids);

    const RequestResult result = carry_out(referee, request, warned_move);
    referee->has_warned = result == RESULT_WARNED;
    mark_help(referee,
              request == REQUEST_UNDO || request == REQUEST_ADVICE || request == REQUEST_EXPLORE);

    if (result != RESULT_REFUSED && result != RESULT_DONE && result != RESULT_WARNED) {
        referee->marked = 1;
        referee->is_second_try = request == REQUEST_TRY_AGAIN;
    }
    referee->earned_star &= result != RESULT_JUMPED;
    const bool is_answer = result == RESULT_MOVED || result == RESULT_SEATED;
    if (is_answer && referee_is_decided(referee))
        judge_result(referee);
    return result;
}

/* Saving */

/* A game that was not started as a level hears of stars only when it may have won one. */
static bool read_stars(Referee *referee) {
    const Game *game = referee_game(referee);
    const bool may_have_won = round_is_over(&game->round) && game->standing == STANDING_UNAIDED;
    if (referee->knows_stars || !game_is_level(game) ||
        !(game->purpose == PURPOSE_LEVEL || may_have_won))
        return false;

    const LevelProgress progress = level_progress_read();
    referee->stars = progress.stars[game->deal.level];
    referee->earned_star = level_progress_has_star_for(&progress, &referee->saved);
    referee->knows_stars = true;
    return true;
}

/* What the records say after a daily puzzle or a whole run: the streak, and the best run. */
static bool read_tally(Referee *referee) {
    const Game *game = referee_game(referee);
    const bool ends_run = game->puzzle.kind == PUZZLE_RUN && run_lives(game) == 0;
    const bool ends_daily = game->puzzle.kind != PUZZLE_RUN && game->puzzle.daily;
    if (referee->tally.s[0] || !referee_is_decided(referee) || !(ends_run || ends_daily))
        return false;

    PuzzleProgress puzzles;
    /* If the folder cannot be read, saving the game has already said so. */
    puzzle_progress_read(&puzzles, NULL, date_today(), &referee->session->notice, IGNORED);
    if (ends_run) {
        referee->tally = text_format(_("The run is over. Rows won: %d (best %d)."), run_score(game),
                                     puzzles.best_run);
        referee->session->farewell = run_share_line(game);
    }
    if (game->puzzle.daily)
        text_sentence(&referee->tally, "%s", puzzle_streak_text(&puzzles).s);
    return true;
}

bool referee_save(Referee *referee) {
    const Standing standing = referee_game(referee)->standing;
    session_save(referee->session, &referee->saved);

    const bool has_read = read_stars(referee) || read_tally(referee);
    return has_read || referee_game(referee)->standing != standing;
}
