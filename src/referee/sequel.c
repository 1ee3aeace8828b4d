#include "referee/sequel.h"

#include <string.h>

#include "coach/review.h"

bool sequel_allows(const Game *game, Request request) {
    if (request == REQUEST_NEW_ROW)
        return true;
    if (!match_is_over(&game->match))
        return false;

    switch (request) {
    case REQUEST_RETRY:
        return game->mode == MODE_PLAY && review_lead_over_par(&game->match, game->seat) < 0;
    case REQUEST_RETURN_LEG:
        return game->mode == MODE_HOTSEAT && !game->first_leg;
    case REQUEST_NEXT_LEVEL:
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
    if (!match_solve(&dealt.match, error)) {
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

static bool replace_game(Visit *visit, Game *game, Request request, Text *error) {
    const Seat opening_seat = game->first_leg ? seat_other(game->seat) : game->seat;
    switch (request) {
    case REQUEST_RETRY:
        match_cut(&game->match, review_costliest(&game->match, game->seat).move);
        game_mark(game, STANDING_PRACTICE);
        return true;
    case REQUEST_RETURN_LEG:
        return game_start_return_leg(game) || text_fail_memory(error);
    case REQUEST_REMATCH:
        game_restart(game, opening_seat);
        return true;
    case REQUEST_SWAP:
        game_restart(game, seat_other(opening_seat));
        return true;
    default:
        return deal_again(visit, game, request == REQUEST_NEXT_LEVEL, error);
    }
}

bool sequel_start(Visit *visit, Saved *saved, Request request, Text *error) {
    Game *game = &saved->record.game;
    const bool had_begun = game_has_begun(game);
    const bool left_unfinished = saved->archived.seen && !match_is_over(&game->match);
    /* A named file can hold both legs, and need not hold a row that was only glanced at. */
    const bool file_follows = request == REQUEST_RETURN_LEG || (!had_begun && saved->named.asked);
    if (!replace_game(visit, game, request, error))
        return false;

    if (left_unfinished)
        visit_tell(visit, _("The game that you left is kept in the menu's Past games."));
    saved_detach(saved);
    if (!file_follows)
        visit_leave_named_file(visit, saved);
    return true;
}

bool sequel_branch(Saved *branch, const Visit *visit, const Game *game, int made, Text *error) {
    const Match *match = &game->match;
    Setup setup = game_setup(game);
    if (setup.mode != MODE_HOTSEAT)
        setup.mode = MODE_PLAY;

    *branch = (Saved){.record.split_keys = visit->settings.split_keys};
    Game *copy = &branch->record.game;
    if (!game_init_within(copy, &setup, &match->table, row_span(&match->row), error))
        return false;

    copy->dealt = game->dealt;
    copy->seat = game->seat;
    memcpy(copy->match.moves, match->moves, (size_t)made);
    match_cut(&copy->match, made);
    game_mark(copy, STANDING_PRACTICE);
    return true;
}

bool sequel_within(Saved *practice, Visit *visit, const Game *origin, const Table *table, Span part,
                   Text *error) {
    Setup setup = visit_order(visit, MODE_PLAY);
    if (origin && origin->mode != MODE_PUZZLE)
        setup.deal = origin->deal;
    setup.rules = RULES_STANDARD; /* a part of a row need not keep 877's */
    setup.opponent = STRATEGY_PERFECT;

    *practice = (Saved){0};
    Game *game = &practice->record.game;
    if (!game_init_within(game, &setup, table, part, error))
        return false;
    game->seat = SEAT_FIRST;
    game_mark(game, STANDING_PRACTICE);
    return true;
}
