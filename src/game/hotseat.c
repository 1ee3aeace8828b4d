/* The rules between two people.
 *
 * A Game holds only the current round. To go on, a new Game is dealt, and the Match moves into it
 * with the finished round added. People go by number, because their seats change. */
#include "game/hotseat.h"

Score hotseat_score(const Game *game) {
    const bool is_match = hotseat_is_match(game);
    Score score = is_match ? match_score(&game->match) : game->match.carried;
    if (!is_match && game->standing == STANDING_PRACTICE)
        return score;

    if (game->first_leg) {
        const Position end = game_first_leg_end(game);
        score_add(&score, rules_winner(game->round.rules, position_lead(&end, SEAT_FIRST)),
                  seat_other(game->seat));
    }
    if (round_is_over(&game->round))
        score_add(&score, round_winner(&game->round), game->seat);
    return score;
}

bool hotseat_is_finished(const Game *game) {
    return round_is_over(&game->round) &&
           (!hotseat_is_match(game) || score_decides(hotseat_score(game), game->match.best_of));
}

bool hotseat_awaits_price(const Game *game) {
    return game->match.bids && !game->match.priced;
}

int hotseat_chooser(const Game *game) {
    return !game->match.bidder;
}

bool hotseat_read_price(const char *text, int64_t *price, Text *error) {
    if (text_to_integer(text, -PRICE_LIMIT, PRICE_LIMIT, price))
        return true;
    return text_fail(error, _("\"%s\" is no price: give a whole number, such as 3, 0 or -2."),
                     text_excerpt(text).s);
}

static void set_opener(Game *game, int person) {
    if (game->match.bids)
        game->match.bidder = person;
    else
        game->seat = (Seat)person;
}

void hotseat_carry_over(Game *game, Game *next) {
    /* A round that was abandoned does not use up its opener's turn. */
    const bool was_played = round_is_over(&game->round) || game->first_leg;

    /* The person who opened the round, by moving or by bidding. */
    const int first_mover = (game->seat == SEAT_SECOND) != (game->first_leg != NULL);
    const int opener = game->match.bids ? game->match.bidder : first_mover;
    if (!hotseat_is_match(game) || !was_played) {
        next->match.carried = hotseat_score(game);
        set_opener(next, was_played ? !opener : opener);
        return;
    }

    /* A new match is opened by the person who did not open the last one. */
    if (hotseat_is_finished(game)) {
        const int began_match = (opener + game->match.earlier_count) % 2;
        set_opener(next, !began_match);
        return;
    }

    match_add(&game->match, &game->round, game->seat);
    next->match = game->match;
    next->match.priced = false;
    next->standing = game->standing;
    next->started = game->started;
    set_opener(next, !opener);
    game->match = (Match){0};
}

bool hotseat_game_after_round(Game *then, const Game *game, int index, Text *error) {
    const Match *match = &game->match;
    const bool is_latest = index == match->earlier_count;
    *then = *game;
    then->first_leg = game->first_leg ? xstrdup(game->first_leg) : NULL;
    then->match.earlier = NULL;
    then->match.earlier_count = then->match.earlier_capacity = 0;
    if (!is_latest) {
        then->seat = match->earlier[index].seat;
        then->match.priced = match->bids;
        then->match.bidder = (match->bidder + match->earlier_count - index) % 2;
    }

    for (int k = 0; k < index; k++) {
        Round earlier = round_copy(&match->earlier[k].round);
        match_add(&then->match, &earlier, match->earlier[k].seat);
    }

    then->round = round_copy(is_latest ? &game->round : &match->earlier[index].round);
    if (round_solve(&then->round, error))
        return true;
    game_free(then);
    return false;
}
