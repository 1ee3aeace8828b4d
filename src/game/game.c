#include "game/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/lang.h"

bool game_init(Game *game, const Setup *setup, const Row *row, Text *error) {
    *game = (Game){.setup = *setup, .dealt = !row};
    Deal *deal = &game->setup.deal;
    if (setup->mode == MODE_HOTSEAT || setup->mode == MODE_DEMO)
        deal->seat = SEAT_FIRST;
    if (!row && deal->level == LEVEL_RANDOM && deal->piles > TABLE_LIMIT)
        return match_allows(&(Row){.count = deal->piles}, deal->rules, error);
    OwnedRow dealt = {0};
    if (!row && !dealer_deal(deal, &dealt, error))
        return false;
    const Row piles = row ? *row : owned_row_view(&dealt);
    const bool ready = match_init(&game->match, &piles, deal->rules, error);
    owned_row_free(&dealt);
    if (!ready)
        return false;
    game->match.seed = deal->seed;
    game_sit(game, deal->seat);
    if (setup->mode == MODE_DEMO) {
        memcpy(game->match.players, setup->players, sizeof setup->players);
        strategy_play_out(setup->players, &game->match.table, deal->seed, game->match.moves);
    }
    return true;
}

void game_free(Game *game) {
    match_free(&game->match);
    free(game->first_leg);
    game->first_leg = NULL;
}

void game_sit(Game *game, Seat seat) {
    game->seat = seat;
    if (seat == SEAT_NEITHER || game->setup.mode == MODE_HOTSEAT)
        return;
    game->match.players[seat] = STRATEGY_HUMAN;
    game->match.players[seat_other(seat)] = game->setup.opponent;
}

bool game_awaits_seat(const Game *game) {
    return game->seat == SEAT_NEITHER;
}

bool game_awaits_computer(const Game *game) {
    return !game_awaits_seat(game) && match_awaits_computer(&game->match);
}

bool game_awaits_human(const Game *game) {
    return !game_awaits_seat(game) && !match_is_over(&game->match) && !game_awaits_computer(game);
}

void game_undo(Game *game) {
    match_undo(&game->match);
    game->assisted = true;
}

void game_restart(Game *game, Seat seat) {
    free(game->first_leg);
    game->first_leg = NULL;
    game->assisted = false;
    match_cut(&game->match, 0);
    game_sit(game, seat);
}

void game_retry(Game *game, int made) {
    match_cut(&game->match, made);
    game->assisted = true;
}

bool game_branch(Game *branch, const Game *game, int made, Text *error) {
    Setup setup = game->setup;
    setup.mode = setup.mode == MODE_HOTSEAT ? MODE_HOTSEAT : MODE_PLAY;
    if (!game_init(branch, &setup, &game->match.row, error))
        return false;
    branch->dealt = game->dealt;
    game_sit(branch, game->seat);
    memcpy(branch->match.moves, game->match.moves, (size_t)made);
    game_retry(branch, made);
    return true;
}

bool game_start_return_leg(Game *game) {
    char *played = strdup(game->match.moves);
    if (!played)
        return false;
    const bool assisted = game->assisted;
    game_restart(game, seat_other(game->seat));
    game->first_leg = played;
    game->assisted = assisted;
    return true;
}

int64_t game_aggregate(const Game *game, Seat seat) {
    const Row *row = &game->match.row;
    int64_t total = match_position(&game->match).scores[seat];
    if (game->first_leg)
        total += position_after(row, game->first_leg, row->count).scores[seat_other(seat)];
    return total;
}

bool game_is_graded(const Game *game) {
    return game->dealt && game->setup.deal.level != LEVEL_RANDOM;
}

bool game_offers_next_level(const Game *game) {
    return game->setup.mode == MODE_PLAY && game_is_graded(game) &&
           game->setup.deal.level < LEVEL_HARD && match_is_over(&game->match) &&
           match_winner(&game->match) == game->seat;
}

bool game_offers_return_leg(const Game *game) {
    return game->setup.mode == MODE_HOTSEAT && match_is_over(&game->match) && !game->first_leg;
}

const char *game_name(const Game *game, Seat seat) {
    const int person = game_awaits_seat(game) ? (int)seat : seat != game->seat;
    const char *given = game->setup.names[person].s;
    if (game->setup.mode == MODE_DEMO)
        return given[0] ? given : person ? _("Lee") : _("Alex");
    if (game->setup.mode == MODE_HOTSEAT)
        return given[0] ? given : person ? _("Player 2") : _("Player 1");
    return person ? _("Computer") : _("You");
}
