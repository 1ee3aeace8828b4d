#include "game/hotseat.h"

#include "base/lang.h"

static Seat first_leg_winner(const Game *game) {
    const Match *match = &game->match;
    const Position end = game_first_leg_end(game);
    return rules_winner(match->rules, position_lead(&end, SEAT_FIRST));
}

Score hotseat_score(const Game *game) {
    const bool is_match = hotseat_is_match(game);
    Score score = is_match ? series_score(&game->series) : game->series.carried;
    if (!is_match && game->standing == STANDING_PRACTICE)
        return score;

    if (game->first_leg)
        score_add(&score, first_leg_winner(game), seat_other(game->seat));
    if (match_is_over(&game->match))
        score_add(&score, match_winner(&game->match), game->seat);
    return score;
}

bool hotseat_is_finished(const Game *game) {
    return match_is_over(&game->match) &&
           (!hotseat_is_match(game) || score_decides(hotseat_score(game), game->series.best_of));
}

bool hotseat_awaits_price(const Game *game) {
    return game->series.bids && !game->series.priced;
}

int hotseat_chooser(const Game *game) {
    return !game->series.bidder;
}

bool hotseat_read_price(const char *text, int64_t *price, Text *error) {
    if (text_to_integer(text, -PRICE_LIMIT, PRICE_LIMIT, price))
        return true;
    return text_fail(error, _("\"%s\" is no price: give a whole number, such as 3, 0 or -2."),
                     text_excerpt(text).s);
}

/* The person who began the row, by moving or by bidding. */
static int opener_of(const Game *game) {
    if (game->series.bids)
        return game->series.bidder;
    return (game->seat == SEAT_SECOND) != (game->first_leg != NULL);
}

static void let_open(Game *game, int person) {
    if (game->series.bids)
        game->series.bidder = person;
    else
        game->seat = (Seat)person;
}

bool hotseat_pass_on(Game *game, Game *next) {
    /* A row that was given up uses up nobody's turn to begin. */
    const bool was_played = match_is_over(&game->match) || game->first_leg;
    const int opener = opener_of(game);
    if (!hotseat_is_match(game) || !was_played) {
        next->series.carried = hotseat_score(game);
        let_open(next, opener != was_played);
        return true;
    }
    if (hotseat_is_finished(game)) {
        const int began_match = (opener + game->series.earlier_count) % 2;
        let_open(next, !began_match);
        return true;
    }

    if (!series_add(&game->series, &game->match, game->seat))
        return false;
    next->series = game->series;
    next->series.priced = false;
    next->standing = game->standing;
    next->started = game->started;
    let_open(next, !opener);
    game->series = (Series){0};
    return true;
}

static bool copy_rows(Series *copy, const Series *series, int count, Text *error) {
    for (int k = 0; k < count; k++) {
        Match match;
        if (!match_copy(&match, &series->earlier[k].match, error))
            return false;
        if (!series_add(copy, &match, series->earlier[k].seat)) {
            match_free(&match);
            return text_fail_memory(error);
        }
    }
    return true;
}

bool hotseat_look_back(Game *then, const Game *game, int index, Text *error) {
    const Series *series = &game->series;
    const bool is_latest = index == series->earlier_count;
    *then = *game;
    then->first_leg = NULL;
    then->series.earlier = NULL;
    then->series.earlier_count = 0;
    if (!is_latest) {
        then->seat = series->earlier[index].seat;
        then->series.priced = series->bids;
        then->series.bidder = (series->bidder + series->earlier_count - index) % 2;
    }

    const Match *match = is_latest ? &game->match : &series->earlier[index].match;
    if (match_copy(&then->match, match, error) && match_solve(&then->match, error) &&
        copy_rows(&then->series, series, index, error))
        return true;
    game_free(then);
    return false;
}
