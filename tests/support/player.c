#include "support/player.h"

#include "support/suite.h"

void player_open(Referee *referee, Session *session, Saved *saved) {
    Text error;
    ck_assert_msg(round_solve(&saved->record.game.round, &error), "%s", error.s);
    referee_init(referee, session, saved, OPENING_GAME);
    referee_save(referee);
}

int64_t player_count_margin(const Blocks *blocks) {
    static int64_t sorted[TABLE_LIMIT];
    for (int k = 0; k < blocks->count; k++)
        sorted[k] = blocks->items[k].value;
    piles_sort(sorted, blocks->count);

    int64_t margin = 0;
    for (int k = 0; k < blocks->count; k++)
        margin += k % 2 ? -sorted[k] : sorted[k];
    return margin;
}

/* Nothing here reads the table: it is what the levels teach. */
static Request best_request(const Game *game, bool well) {
    static Blocks blocks;
    blocks_init(&blocks, &game->round.row, round_position(&game->round).state.span);
    blocks_fuse_all(&blocks, NULL, 0);

    if (game_awaits_seat(game))
        return (player_count_margin(&blocks) > 0) == well ? REQUEST_FIRST : REQUEST_SECOND;
    const bool left_is_larger = blocks.items[0].value >= blocks.items[blocks.count - 1].value;
    return left_is_larger == well ? REQUEST_LEFT : REQUEST_RIGHT;
}

void player_finish(Referee *referee, bool well) {
    if (referee->aids.blocks)
        referee_perform(referee, REQUEST_BLOCKS);

    while (!referee_is_decided(referee)) {
        const Game *game = referee_game(referee);
        const RequestResult result = referee_perform(
            referee, game_awaits_computer(game) ? REQUEST_COMPUTER_MOVE : best_request(game, well));
        REQUIRE(result == RESULT_MOVED || result == RESULT_SEATED, "ruling %d", result);
    }
    referee_save(referee);
}
