/* What follows a game: a retry, the return leg, a rematch or a new row. Each replaces the game in
 * place, as a new record. Only the rounds of a match share one. */
#include "session/next_game.h"

#include "game/hotseat.h"
#include "session/activity.h"

/* No round of a match can be dodged or played again. */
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
    if (!round_is_over(&game->round) || game_is_coached(game))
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
static bool deal_again(Session *session, Game *game, bool next_level) {
    Setup setup = game_setup(game);
    setup.seed++;
    setup.deal.level += next_level;

    Game dealt;
    Text error;
    if (!game_init(&dealt, &setup, NULL, &error)) {
        session_tell(session, error.s);
        return false;
    }

    if (game->mode == MODE_HOTSEAT)
        hotseat_carry_over(game, &dealt);
    game_free(game);
    *game = dealt;

    session->settings.setup.seed = setup.seed + 1;
    if (next_level) {
        session->settings.setup.deal.level = setup.deal.level;
        session_store_setting(session, setting_named("level"));
    }
    return true;
}

void next_game_retry(Game *game) {
    if (review_wrong_seat(game))
        game_restart(game, SEAT_NEITHER);
    else
        round_truncate(&game->round, review_move_to_retry(game).move);
    game_mark_standing(game, STANDING_PRACTICE);
}

static bool replace_game(Session *session, Game *game, Request request) {
    if (request == REQUEST_RETRY) {
        next_game_retry(game);
    } else if (request == REQUEST_RETURN_LEG) {
        game_start_return_leg(game);
    } else if (request == REQUEST_REMATCH || request == REQUEST_SWAP) {
        const Seat opening_seat = game->first_leg ? seat_other(game->seat) : game->seat;
        if (game->mode == MODE_HOTSEAT)
            game->match.carried = hotseat_score(game);
        game_restart(game, request == REQUEST_SWAP ? seat_other(opening_seat) : opening_seat);
    } else if (game->purpose == PURPOSE_FREE_PLAY) {
        return deal_again(session, game, request == REQUEST_NEXT_LEVEL);
    } else {
        const Game next = activity_next_at_level(session, game, request).record.game;
        game_free(game);
        *game = next;
    }
    return true;
}

bool next_game_start(Session *session, Saved *saved, Request request) {
    Game *game = &saved->record.game;
    const bool had_begun = game_has_begun(game);
    const bool left_unfinished =
        saved->archived.seen && !round_is_over(&game->round) && game->purpose != PURPOSE_TUTORIAL;
    /* A named file can hold both legs, and need not hold a row that was only glanced at. */
    const bool file_follows = request == REQUEST_RETURN_LEG || (!had_begun && saved->named.asked);
    if (!replace_game(session, game, request))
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

Saved practice_from_position(const Session *session, const Game *game) {
    Saved branch = {.record = {.game = game_branch(game, game->round.made),
                               .split_keys = session->settings.split_keys}};
    branch.record.game.chose_seat = game->chose_seat;
    saved_mark_loaded(&branch); /* not worth a record until it is played */
    return branch;
}

Saved practice_on_part(Session *session, const Game *origin, const Table *table, Span part) {
    Setup setup = session_new_setup_on(session, MODE_PLAY, table);
    if (origin && origin->mode != MODE_PUZZLE)
        setup.deal = origin->deal;
    setup.opponent = STRATEGY_PERFECT;

    Game game = game_within(&setup, table, part);
    game.seat = SEAT_FIRST;
    game_mark_standing(&game, STANDING_PRACTICE);
    return (Saved){.record.game = game};
}

/* Retrying mistakes */

void retry_start(MistakeRetry *retry, Session *session, Saved *saved) {
    const Game *game = &saved->record.game;
    retry_free(retry);
    *retry = (MistakeRetry){
        .origin = game_copy(game), .mistake = REVIEW_START, .count = review_mistake_count(game)};
    retry_next(retry, session, saved);
}

void retry_free(MistakeRetry *retry) {
    game_free(&retry->origin);
    *retry = (MistakeRetry){0};
}

void retry_next(MistakeRetry *retry, Session *session, Saved *saved) {
    const Game *origin = &retry->origin;
    Game *game = &saved->record.game;
    game_free(game);

    if (retry->number == 0 && review_wrong_seat(origin)) {
        *game = game_branch(origin, 0);
        game->seat = SEAT_NEITHER;
        retry->goal = abs_i64(round_best_margin(&origin->round, SEAT_FIRST));
    } else {
        review_next_mistake(origin, &retry->mistake);
        *game = game_branch(origin, retry->mistake.move);
        game->seat = retry->mistake.before.turn;
        retry->goal = position_final_lead(&retry->mistake.before, &origin->round.table, game->seat);
    }
    game->mode = MODE_PLAY;
    game->players[1] = STRATEGY_PERFECT;
    retry->number++;
    retry->judged = false;

    saved_detach(saved);
    session_leave_named_file(session, saved);
    saved_mark_loaded(saved); /* not worth a record until it is played */
}

static bool is_corrected(const MistakeRetry *retry, const Game *game) {
    const Position end = round_position(&game->round);
    return position_lead(&end, game->seat) >= retry->goal;
}

void retry_judge(MistakeRetry *retry, const Game *game) {
    retry->corrected += !retry->judged && is_corrected(retry, game);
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

    const bool corrected = is_corrected(retry, game);
    const Text verdict = corrected ? text_of(_("Mended: that is all that best play gets."))
                                   : text_format(_("Not yet: with best play, %s."), goal.s);
    Note *note = notes_add_verdict(notes, corrected, verdict.s);
    if (retry->number == retry->count)
        text_sentence(&note->text, _("That is the round: %d of %d right."), retry->corrected,
                      retry->count);
}
