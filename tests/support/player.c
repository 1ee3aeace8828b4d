#include "support/player.h"

#include "support/suite.h"

void player_open(Referee *referee, Visit *visit, Saved *saved) {
    Text error;
    ck_assert_msg(referee_init(referee, visit, saved, OPENING_GAME, &error), "%s", error.s);
    referee_settle(referee);
}

/* Nothing here reads the table: it is what the path teaches. */
static Request best_request(const Game *game, bool well) {
    static Blocks blocks;
    static int64_t sorted[TABLE_LIMIT];
    blocks_init(&blocks, &game->match.row, match_position(&game->match).state.span);
    blocks_fuse_all(&blocks, NULL, 0);

    if (game_awaits_seat(game))
        return (blocks_count_margin(&blocks, sorted) > 0) == well ? REQUEST_FIRST : REQUEST_SECOND;
    const bool left_is_larger = blocks.items[0].worth >= blocks.items[blocks.count - 1].worth;
    return left_is_larger == well ? REQUEST_LEFT : REQUEST_RIGHT;
}

void player_finish(Referee *referee, bool well) {
    if (referee->aids.blocks)
        referee_perform(referee, REQUEST_BLOCKS);

    while (!referee_is_decided(referee)) {
        const Game *game = referee_game(referee);
        const Ruling ruling = referee_perform(
            referee, game_awaits_computer(game) ? REQUEST_REPLY : best_request(game, well));
        REQUIRE(ruling == RULING_MOVED || ruling == RULING_SEATED, "ruling %d", ruling);
    }
    referee_settle(referee);
}
