#include "referee/sequel.h"

#include "coach/review.h"
#include "game/hotseat.h"
#include "referee/path_games.h"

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
