#include "game/path.h"

/* The first seat on an even row always has the colours, so after medium the rows are odd. */
static const Seat SEATS[PATH_STEPS] = {
    [LEVEL_EASY] = SEAT_FIRST,   [LEVEL_MEDIUM] = SEAT_FIRST,   [LEVEL_HARD] = SEAT_SECOND,
    [LEVEL_EXPERT] = SEAT_FIRST, [LEVEL_MASTER] = SEAT_NEITHER,
};

Setup path_setup(Level step, uint64_t seed) {
    return (Setup){
        .mode = MODE_PLAY, .deal = {.level = step, .for_seat = SEATS[step]}, .seed = seed};
}

bool path_is_step(const Game *game) {
    const Deal *deal = &game->deal;
    if (!rules_are_classic(game->match.rules) || game->mode != MODE_PLAY || !game_is_graded(game) ||
        game_opponent(game) != STRATEGY_PERFECT)
        return false;

    const Seat seat = SEATS[deal->level];
    const bool has_its_seat =
        seat == SEAT_NEITHER ? game->chose_seat || game_awaits_seat(game) : game->seat == seat;
    /* A first-version record does not say whether --piles was given, but its row does. */
    const Deal usual = path_setup(deal->level, 0).deal;
    const bool has_its_size = game->match.row.count == dealer_count(&usual, RULES_STANDARD);
    return has_its_seat && has_its_size && !deal->has_range;
}
