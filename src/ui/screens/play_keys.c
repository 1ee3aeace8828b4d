#include "ui/screens/play_keys.h"

#include "coach/run.h"
#include "game/path.h"
#include "ui/widgets/overlay.h"

enum {
    LETTERS_TURN = STATE_OWN << 0,
    ARROWS_TURN = STATE_OWN << 1,
    SPLIT = STATE_OWN << 2,
    CHOOSING = STATE_OWN << 3,
    OVER = STATE_OWN << 4,
    TABLE = STATE_OWN << 5,
    WARNED = STATE_OWN << 6,
    PUZZLE = STATE_OWN << 7,
    FUSING = STATE_OWN << 8,
    COACHED = STATE_OWN << 9,
    ON_PATH = STATE_OWN << 10,
    STEP_DONE = STATE_OWN << 11,
    IN_RUN = STATE_OWN << 12,
    HOTSEAT = STATE_OWN << 13,
    BIDS = STATE_OWN << 14,
};

static const char TAKE_LEFT[] = N_("Take the left pile, or click it");
static const char TAKE_RIGHT[] = N_("Take the right pile, or click it");
static const char MARK_LEFT[] = N_("Mark one pile fewer");
static const char MARK_RIGHT[] = N_("Mark one pile more, or type the count; 0 is ten");
static const char TAKE_MARKED[] = N_("Take the marked piles, or click the last that you want");
static const char SHOW_TABLE[] = N_("Show or hide the table: [now], (its sources), <earlier>");
static const char ENTER_TABLE[] = N_("Go into the table, where each cell is explained");
static const char HINTS[] = N_("Hints: off, the margin, each move's value, the reason");
static const char NEXT_LEVEL[] = N_("Deal a row of the next level");
static const char LOWER_PRICE[] = N_("Lower the price, or type it");
static const char RAISE_PRICE[] = N_("Raise the price");
static const char NEW_ROW[] = N_("Deal a new row");

/* No key that takes a pile does anything at the end, where a double tap would hide the result.
 * Of two rows for one key the first live one counts, so a row with no word hides it elsewhere. */
// clang-format off
const Binding PLAY_KEYS[] = {
    {ASK(LEFT), {K_LEFT, 'l', 'a'}, N_("take"), TAKE_LEFT, 0, SPLIT | FUSING},
    {ASK(RIGHT), {K_RIGHT, 'r', 'd'}, N_("take"), TAKE_RIGHT, 0, SPLIT | FUSING},
    {ASK(LEFT), {'a'}, N_("take"), TAKE_LEFT, LETTERS_TURN, FUSING},
    {ASK(RIGHT), {'d'}, N_("take"), TAKE_RIGHT, LETTERS_TURN, FUSING},
    {ASK(LEFT), {K_LEFT}, N_("take"), TAKE_LEFT, ARROWS_TURN, FUSING},
    {ASK(RIGHT), {K_RIGHT}, N_("take"), TAKE_RIGHT, ARROWS_TURN, FUSING},
    {MARK_FEWER, {K_LEFT, 'a'}, N_("mark"), MARK_LEFT, 0, SPLIT},
    {MARK_MORE, {K_RIGHT, 'd'}, N_("mark"), MARK_RIGHT, 0, SPLIT},
    {ASK(TAKE), {K_ENTER, 's'}, N_("take"), TAKE_MARKED, 0, SPLIT | WARNED},
    {MARK_FEWER, {'a'}, N_("mark"), MARK_LEFT, LETTERS_TURN, 0},
    {MARK_MORE, {'d'}, N_("mark"), MARK_RIGHT, LETTERS_TURN, 0},
    {ASK(TAKE), {'s'}, N_("take"), TAKE_MARKED, LETTERS_TURN, 0},
    {MARK_FEWER, {K_LEFT}, N_("mark"), MARK_LEFT, ARROWS_TURN, 0},
    {MARK_MORE, {K_RIGHT}, N_("mark"), MARK_RIGHT, ARROWS_TURN, 0},
    {ASK(TAKE), {K_ENTER}, N_("take"), TAKE_MARKED, ARROWS_TURN, WARNED},
    {ASK(INSIST), {K_ENTER, 'y'}, N_("play anyway"),
     N_("Make the move in spite of the warning"), 0, 0},
    {ASK(RETHINK), {K_ESCAPE}, N_("cancel"), N_("Think again"), 0, 0},
    FUSING_BINDINGS,
    {ASK(LEFT), {'l', 'a'}, N_("take"), TAKE_LEFT, FUSING, 0},
    {ASK(RIGHT), {'r', 'd'}, N_("take"), TAKE_RIGHT, FUSING, 0},
    {ASK(REPLY), {' '}, N_("skip"), N_("End the computer's pause"), 0, 0},
    {PRICE_DOWN, {K_LEFT}, N_("price"), LOWER_PRICE, 0, 0},
    {PRICE_UP, {K_RIGHT}, N_("price"), RAISE_PRICE, 0, 0},
    {PRICE_DOWN, {K_DOWN}, NULL, LOWER_PRICE, 0, 0},
    {PRICE_UP, {K_UP, '+'}, NULL, RAISE_PRICE, 0, 0},
    {ASK(BID), {K_ENTER}, N_("bid"), N_("Name the price of moving first"), 0, 0},
    {ASK(FIRST), {'1', 'f'}, N_("move first"), N_("Take the first seat"), 0, 0},
    {ASK(SECOND), {'2', 's'}, N_("move second"), N_("Take the second seat"), 0, 0},
    {ASK(UNBID), {'u'}, N_("undo"), N_("Take back the price"), 0, 0},

    {ASK(NEXT_ROW), {K_ENTER, 'n'}, N_("next row"), N_("Go on to the next row of the match"), 0, 0},
    {ASK(NEW_MATCH), {K_ENTER, 'n'}, N_("new match"), N_("Start another match"), 0, 0},
    {ASK(NEXT_PUZZLE), {K_ENTER, 'n'}, N_("next row"), N_("Go on to the next puzzle"), IN_RUN, 0},
    {ASK(NEXT_PUZZLE), {K_ENTER, 'n'}, N_("next puzzle"), N_("Go on to the next puzzle"), 0, 0},
    {ASK(AGAIN), {'m'}, N_("again"), N_("Try this puzzle again; it no longer counts"), 0, 0},
    {ASK(EXPLORE), {K_TAB, 't'}, N_("table"), ENTER_TABLE, PUZZLE, 0},

    {ASK(NEXT_MISTAKE), {K_ENTER, K_PAGE_DOWN}, N_("next mistake"),
     N_("Go on to the next mistake"), OVER, 0},
    {ASK(NEXT_MISTAKE), {K_PAGE_DOWN}, NULL, N_("Go on to the next mistake"), 0, 0},
    {ASK(NEXT_LEVEL), {K_ENTER, '+', '='}, N_("next level"), NEXT_LEVEL, ON_PATH | STEP_DONE, 0},
    {ASK(RETRY), {K_ENTER}, N_("retry"), N_("Retry from the mistake that cost most"), 0, 0},
    {ASK(RETURN_LEG), {K_ENTER, 's'}, N_("return leg"),
     N_("Play this row with seats swapped, and add the totals"), 0, 0},
    {ASK(NEW_ROW), {K_ENTER, 'n'}, N_("new row"), NEW_ROW, OVER, 0},
    {ASK(REVIEW), {'v'}, N_("review"), N_("Review the game with the coach"), 0, 0},
    {ASK(NEXT_LEVEL), {'+', '='}, N_("next level"), NEXT_LEVEL, 0, 0},
    {ASK(NEW_ROW), {'n'}, N_("new row"), NEW_ROW, OVER, 0},
    {ASK(PRIMER), {'i'}, N_("method"), N_("Learn this step's method on a row, in a minute"), OVER, 0},
    {ASK(PRIMER), {'i'}, NULL, N_("Learn this step's method on a row, in a minute"), 0, 0},
    {ASK(REMATCH), {'m'}, N_("rematch"), N_("Play this row again"), 0, ON_PATH},
    {ASK(REMATCH), {'m'}, NULL, N_("Play this row again"), 0, 0},
    {ASK(SWAP), {'s'}, N_("swap seats"), N_("Play this row from the other seat"), 0, ON_PATH},
    {ASK(SWAP), {'s'}, NULL, N_("Play this row from the other seat"), 0, 0},
    {ASK(MISTAKES), {'x'}, NULL, N_("Play the row out again from each mistake"), 0, 0},
    {ASK(PAR), {'h'}, N_("fair price"), N_("Show the fair price, and how to count it"), BIDS, 0},
    {ASK(PAR), {'h'}, N_("par"), N_("Show what best play gets"), 0, 0},

    {ASK(HINT), {'h'}, N_("hint"), HINTS, 0, COACHED | FUSING},
    {ASK(HINT), {'h'}, NULL, HINTS, 0, 0},
    {ASK(BLOCKS), {'b'}, N_("put away"), OVERLAY_BLOCKS_HELP, FUSING, COACHED},
    AID_BINDINGS(COACHED | WARNED | HOTSEAT | TABLE | FUSING),
    {ASK(TABLE), {'t'}, N_("table"), SHOW_TABLE, 0, OVER | COACHED | FUSING | BIDS},
    {ASK(TABLE), {'t'}, NULL, SHOW_TABLE, 0, 0},
    {ASK(EXPLORE), {K_TAB}, N_("explain"), ENTER_TABLE, TABLE, 0},
    {ASK(EXPLORE), {K_TAB}, NULL, ENTER_TABLE, 0, 0},
    {ASK(UNDO), {'u'}, N_("undo"), N_("Undo"), 0, OVER | COACHED | FUSING},
    {ASK(UNDO), {'u'}, NULL, N_("Undo"), 0, 0},
    {ASK(REDO), {'U'}, N_("redo"), N_("Redo"), 0, 0},
    {ASK(NEW_ROW), {'n'}, N_("skip this"), NEW_ROW, COACHED, 0},
    {ASK(NEW_ROW), {'n'}, N_("new"), NEW_ROW, 0, WARNED | CHOOSING | FUSING},
    {ASK(NEW_ROW), {'n'}, NULL, NEW_ROW, 0, WARNED},
    {ASK(KEYS), {'k'}, N_("own keys"),
     N_("Give each player their own keys: a d against ← →"), 0, SPLIT},
    {ASK(KEYS), {'k'}, N_("share keys"), N_("Let both players use the same keys"), 0, 0},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Go back; a game is kept"), 0, PUZZLE},
    {0},
};
// clang-format on

unsigned play_keys_state(const Referee *referee) {
    const Game *game = referee_game(referee);
    unsigned state = 0;

    if (game->mode == MODE_HOTSEAT && referee->saved.record.split_keys) {
        const bool first_name_moves = game->match.made % 2 == (int)game->seat;
        state |= SPLIT | (first_name_moves ? LETTERS_TURN : ARROWS_TURN);
    }
    if (game->mode == MODE_HOTSEAT)
        state |= HOTSEAT;
    if (game->series.bids)
        state |= BIDS;
    if (game->mode == MODE_PUZZLE)
        state |= PUZZLE;
    if (game_awaits_seat(game))
        state |= CHOOSING;
    if (referee_is_decided(referee))
        state |= OVER;
    if (referee->shows_table)
        state |= TABLE;
    if (referee->doubted.count > 0)
        state |= WARNED;
    if (referee->aids.blocks && !referee_is_decided(referee))
        state |= FUSING;

    if (referee_is_coached(referee))
        state |= COACHED;
    if (game->path != PATH_OFF)
        state |= ON_PATH;
    if (referee->earned_star && referee->stars == PATH_STARS)
        state |= STEP_DONE;
    if (game->puzzle.kind == PUZZLE_RUN && run_lives(game) > 0)
        state |= IN_RUN;
    return state;
}
