#include "ui/screens/play_keys.h"

#include "base/lang.h"
#include "coach/report.h"

enum {
    SHARED_TURN = STATE_OWN << 0,
    LETTERS_TURN = STATE_OWN << 1,
    ARROWS_TURN = STATE_OWN << 2,
    WAITING = STATE_OWN << 3,
    CHOOSING = STATE_OWN << 4,
    OVER = STATE_OWN << 5,
    HOTSEAT = STATE_OWN << 6,
    TABLE = STATE_OWN << 7,
    CAN_UNDO = STATE_OWN << 8,
    CAN_REDO = STATE_OWN << 9,
    CAN_RETRY = STATE_OWN << 10,
    CAN_RISE = STATE_OWN << 11,
    CAN_RETURN = STATE_OWN << 12,
    SPLIT = STATE_OWN << 13,
    WARNED = STATE_OWN << 14,
};

/* No key that takes a pile does anything at the end, where a double tap would hide the result. */
const Binding PLAY_KEYS[] = {
    {PLAY_LEFT,
     {K_LEFT, 'l', 'a'},
     N_("take"),
     N_("Take the left pile, or click it"),
     SHARED_TURN,
     0},
    {PLAY_RIGHT,
     {K_RIGHT, 'r', 'd'},
     N_("take"),
     N_("Take the right pile, or click it"),
     SHARED_TURN,
     0},
    {PLAY_LEFT, {'a'}, N_("take"), N_("Take the left pile, or click it"), LETTERS_TURN, 0},
    {PLAY_RIGHT, {'d'}, N_("take"), N_("Take the right pile, or click it"), LETTERS_TURN, 0},
    {PLAY_LEFT, {K_LEFT}, N_("take"), N_("Take the left pile, or click it"), ARROWS_TURN, 0},
    {PLAY_RIGHT, {K_RIGHT}, N_("take"), N_("Take the right pile, or click it"), ARROWS_TURN, 0},
    {PLAY_INSIST,
     {K_ENTER, 'y'},
     N_("play anyway"),
     N_("Make the move in spite of the warning"),
     WARNED,
     0},
    {PLAY_RETHINK, {K_ESCAPE}, N_("cancel"), N_("Think again"), WARNED, 0},
    {PLAY_SKIP, {' '}, N_("skip"), N_("End the computer's pause"), WAITING, 0},
    {PLAY_FIRST, {'1', 'f'}, N_("move first"), N_("Take the first seat"), CHOOSING, 0},
    {PLAY_SECOND, {'2', 's'}, N_("move second"), N_("Take the second seat"), CHOOSING, 0},
    {PLAY_RETRY, {K_ENTER}, N_("retry"), N_("Retry from the move that cost most"), CAN_RETRY, 0},
    {PLAY_SEQUEL + SEQUEL_RETURN_LEG,
     {K_ENTER, 's'},
     N_("return leg"),
     N_("Play this row with seats swapped, and add the totals"),
     CAN_RETURN,
     0},
    {PLAY_REVIEW, {'v'}, N_("review"), N_("Review the game with the coach"), OVER, 0},
    {PLAY_SEQUEL + SEQUEL_NEXT_LEVEL,
     {'+', '='},
     N_("next level"),
     N_("Deal a row of the next level"),
     CAN_RISE,
     0},
    {PLAY_SEQUEL + SEQUEL_NEW_ROW, {'n'}, N_("new row"), N_("Deal a new row"), OVER, 0},
    {PLAY_SEQUEL + SEQUEL_REMATCH, {'m'}, N_("rematch"), N_("Play this row again"), OVER, 0},
    {PLAY_SEQUEL + SEQUEL_SWAP,
     {'s'},
     N_("swap seats"),
     N_("Play this row from the other seat"),
     OVER,
     0},
    {PLAY_PAR, {'h'}, N_("par"), N_("Show what best play gets"), OVER | HOTSEAT, 0},
    {PLAY_HINT,
     {'h'},
     N_("hint"),
     N_("Hints: off, the margin, each end's value, the reason"),
     0,
     OVER | CHOOSING},
    {PLAY_TABLE,
     {'t'},
     N_("table"),
     N_("Show or hide the table: [now], (its sources), <earlier>"),
     0,
     OVER},
    {PLAY_TABLE, {'t'}, NULL, N_("Show or hide the table: [now], (its sources), <earlier>"), 0, 0},
    {PLAY_EXPLORE,
     {K_TAB},
     N_("explain"),
     N_("Go into the table, where each cell is explained"),
     TABLE,
     0},
    {PLAY_EXPLORE, {K_TAB}, NULL, N_("Go into the table, where each cell is explained"), 0, 0},
    {PLAY_UNDO, {'u'}, N_("undo"), N_("Undo"), CAN_UNDO, OVER},
    {PLAY_UNDO, {'u'}, NULL, N_("Undo"), CAN_UNDO, 0},
    {PLAY_REDO, {'U'}, N_("redo"), N_("Redo"), CAN_REDO, 0},
    {PLAY_SEQUEL + SEQUEL_NEW_ROW, {'n'}, N_("new"), N_("Deal a new row"), 0, WARNED | CHOOSING},
    {PLAY_SEQUEL + SEQUEL_NEW_ROW, {'n'}, NULL, N_("Deal a new row"), CHOOSING, 0},
    {PLAY_SPLIT,
     {'k'},
     N_("own keys"),
     N_("Give each player their own keys: a d against ← →"),
     HOTSEAT,
     OVER | SPLIT},
    {PLAY_SPLIT, {'k'}, N_("share keys"), N_("Let both players use the same keys"), HOTSEAT, OVER},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Go back; a game is kept"), 0, 0},
    {0},
};

static unsigned phase_of(const Game *game) {
    if (game_awaits_seat(game))
        return CHOOSING;
    if (match_is_over(&game->match))
        return OVER;
    if (game_awaits_computer(game))
        return WAITING;
    if (game->setup.mode != MODE_HOTSEAT || !game->setup.split_keys)
        return SHARED_TURN;
    return game->match.made % 2 == (int)game->seat ? LETTERS_TURN : ARROWS_TURN;
}

unsigned play_keys_state(const Game *game, bool table_shown, bool warning_shown) {
    const bool hotseat = game->setup.mode == MODE_HOTSEAT;
    const unsigned phase = phase_of(game);
    return phase | (hotseat ? HOTSEAT : 0) | (table_shown ? TABLE : 0) |
           (game->setup.split_keys ? SPLIT : 0) | (match_can_undo(&game->match) ? CAN_UNDO : 0) |
           (match_can_redo(&game->match) ? CAN_REDO : 0) |
           (report_retry_move(game) >= 0 ? CAN_RETRY : 0) |
           (game_offers_next_level(game) ? CAN_RISE : 0) |
           (game_offers_return_leg(game) ? CAN_RETURN : 0) | (warning_shown ? WARNED : 0);
}
