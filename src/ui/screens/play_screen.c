/* The play screen: a game or a puzzle, from its first move to its result. play_view.c draws it.
 *
 * A key becomes a Request, and the referee (session/referee.h) decides whether it is allowed and
 * what it does. What is left for this file is the keys, the clicks and the timing: the computer's
 * pause, the animation of a move, and ignoring a key that was pressed too early to be meant. */
#include "coach/puzzle.h"
#include "game/hotseat.h"
#include "ui/screens/play_view.h"
#include "ui/screens/screens.h"

enum { GUARD_MS = 500 };

/* ---- Keys ---- */

/* The actions that are not simply a request. */
enum { PRICE_DOWN = ACTION_OWN, PRICE_UP, MARK_FEWER, MARK_MORE, USE_HELP, KEEP_STAR };

/* The state bits. Whether a request is allowed is up to the referee; these only choose which keys
 * make it, and which of them the footer shows. */
enum {
    SPLIT = STATE_OWN << 0,        /* two players have their own keys */
    LETTERS_TURN = STATE_OWN << 1, /* and the one with a, d and s is to move */
    ARROWS_TURN = STATE_OWN << 2,  /* or the one with the arrows is */
    CHOOSING = STATE_OWN << 3,     /* a seat is yet to be chosen */
    OVER = STATE_OWN << 4,
    TABLE = STATE_OWN << 5,
    WARNED = STATE_OWN << 6, /* a move waits to be confirmed */
    PUZZLE = STATE_OWN << 7,
    PENCIL = STATE_OWN << 8,
    COACHED = STATE_OWN << 9,
    IN_LEVEL = STATE_OWN << 10,   /* a level, its tutorial or a drill */
    LEVEL_DONE = STATE_OWN << 11, /* this game earned the level's last star */
    IN_RUN = STATE_OWN << 12,
    HOTSEAT = STATE_OWN << 13,
    BIDS = STATE_OWN << 14,
    ASKING = STATE_OWN << 15,         /* whether help is worth the star */
    BEFORE_COLOURS = STATE_OWN << 16, /* the level is below the one that teaches them */
    BEFORE_FUSING = STATE_OWN << 17,
    LAST_ROW = STATE_OWN << 18, /* of a run that is over */
};

static const char TAKE_LEFT[] = N_("Take the left pile, or click it");
static const char TAKE_RIGHT[] = N_("Take the right pile, or click it");
static const char ONE_FEWER[] = N_("Mark one pile fewer");
static const char ONE_MORE[] = N_("Mark one pile more, or type the count; 0 is ten");
static const char TAKE_MARKED[] = N_("Take the marked piles, or click the last that you want");
static const char NEXT_LEVEL[] = N_("Deal a row of the next level");
static const char LOWER_PRICE[] = N_("Lower the price, or type it");
static const char RAISE_PRICE[] = N_("Raise the price");
static const char NEW_ROW[] = N_("Deal a new row");

/* The order matters: see ui/keys.h. The arrows do nothing once the game is over, because a double
 * tap on the last move would otherwise hide the result. */
// clang-format off
static const Binding KEYS[] = {
    PENCIL_BINDINGS(PENCIL),
    {USE_HELP, {K_ENTER, 'y'}, N_("go ahead"), N_("Use the help, and play for no star"), ASKING, 0},
    {KEEP_STAR, {K_ESCAPE, 'n'}, N_("no help"), N_("Play on for the star"), ASKING, 0},

    /* A way on, from a row that is already decided. */
    {ACTION_FOR(TRY_AGAIN), {K_ENTER}, N_("try again"), N_("Go back to the mistake"), 0, 0},
    {ACTION_FOR(NEXT_PUZZLE), {K_ENTER, 'n'}, N_("next row"), N_("Go on to the next row"), IN_RUN, 0},
    {ACTION_FOR(FINISH), {K_ENTER}, N_("finish"), N_("Have the rest of the row played for you"), 0, 0},

    /* Moves. */
    {ACTION_FOR(LEFT), {K_LEFT, 'l', 'a'}, N_("take"), TAKE_LEFT, 0, SPLIT | STATE_FUSING},
    {ACTION_FOR(RIGHT), {K_RIGHT, 'r', 'd'}, N_("take"), TAKE_RIGHT, 0, SPLIT | STATE_FUSING},
    {ACTION_FOR(LEFT), {'a'}, N_("take"), TAKE_LEFT, LETTERS_TURN, STATE_FUSING},
    {ACTION_FOR(RIGHT), {'d'}, N_("take"), TAKE_RIGHT, LETTERS_TURN, STATE_FUSING},
    {ACTION_FOR(LEFT), {K_LEFT}, N_("take"), TAKE_LEFT, ARROWS_TURN, STATE_FUSING},
    {ACTION_FOR(RIGHT), {K_RIGHT}, N_("take"), TAKE_RIGHT, ARROWS_TURN, STATE_FUSING},
    {MARK_FEWER, {K_LEFT, 'a'}, N_("mark"), ONE_FEWER, 0, SPLIT},
    {MARK_MORE, {K_RIGHT, 'd'}, N_("mark"), ONE_MORE, 0, SPLIT},
    {ACTION_FOR(TAKE), {K_ENTER, 's'}, N_("take"), TAKE_MARKED, 0, SPLIT | WARNED},
    {MARK_FEWER, {'a'}, N_("mark"), ONE_FEWER, LETTERS_TURN, 0},
    {MARK_MORE, {'d'}, N_("mark"), ONE_MORE, LETTERS_TURN, 0},
    {ACTION_FOR(TAKE), {'s'}, N_("take"), TAKE_MARKED, LETTERS_TURN, 0},
    {MARK_FEWER, {K_LEFT}, N_("mark"), ONE_FEWER, ARROWS_TURN, 0},
    {MARK_MORE, {K_RIGHT}, N_("mark"), ONE_MORE, ARROWS_TURN, 0},
    {ACTION_FOR(TAKE), {K_ENTER}, N_("take"), TAKE_MARKED, ARROWS_TURN, WARNED},
    {ACTION_FOR(CONFIRM), {K_ENTER, 'y'}, N_("play anyway"),
     N_("Make the move in spite of the warning"), 0, 0},
    {ACTION_FOR(CANCEL), {K_ESCAPE}, N_("cancel"), N_("Think again"), 0, 0},
    FUSING_BINDINGS,
    {ACTION_FOR(LEFT), {'l', 'a'}, N_("take"), TAKE_LEFT, STATE_FUSING, 0},
    {ACTION_FOR(RIGHT), {'r', 'd'}, N_("take"), TAKE_RIGHT, STATE_FUSING, 0},
    {ACTION_FOR(COMPUTER_MOVE), {' '}, N_("skip"), N_("End the computer's pause"), 0, 0},

    /* Bidding, and choosing a seat. */
    {PRICE_DOWN, {K_LEFT}, N_("price"), LOWER_PRICE, 0, 0},
    {PRICE_UP, {K_RIGHT}, N_("price"), RAISE_PRICE, 0, 0},
    {PRICE_DOWN, {K_DOWN}, NULL, LOWER_PRICE, 0, 0},
    {PRICE_UP, {K_UP, '+'}, NULL, RAISE_PRICE, 0, 0},
    {ACTION_FOR(BID), {K_ENTER}, N_("bid"), N_("Name the price of moving first"), 0, 0},
    {ACTION_FOR(FIRST), {'1', 'f'}, N_("move first"), N_("Take the first seat"), 0, 0},
    {ACTION_FOR(SECOND), {'2', 's'}, N_("move second"), N_("Take the second seat"), 0, 0},
    {ACTION_FOR(UNDO_BID), {'u'}, N_("undo"), N_("Take back the price"), 0, 0},

    /* What follows a game. */
    {ACTION_FOR(NEXT_ROW), {K_ENTER, 'n'}, N_("next row"), N_("Go on to the next row of the match"), 0, 0},
    {ACTION_FOR(NEW_MATCH), {K_ENTER, 'n'}, N_("new match"), N_("Start another match"), 0, 0},
    {ACTION_FOR(NEXT_PUZZLE), {K_ENTER, 'n'}, N_("new run"), N_("Start a new run"), LAST_ROW, 0},
    {ACTION_FOR(NEXT_PUZZLE), {K_ENTER, 'n'}, N_("next puzzle"), N_("Go on to the next puzzle"), 0, 0},
    {ACTION_FOR(AGAIN), {'m'}, N_("again"), N_("Try this puzzle again; it no longer counts"), 0, 0},
    {ACTION_FOR(EXPLORE), {K_TAB, 't'}, N_("table"), EXPLORE_HELP, PUZZLE, 0},

    {ACTION_FOR(NEXT_MISTAKE), {K_ENTER, K_PAGE_DOWN}, N_("next mistake"),
     N_("Go on to the next mistake"), OVER, 0},
    {ACTION_FOR(NEXT_MISTAKE), {K_PAGE_DOWN}, NULL, N_("Go on to the next mistake"), 0, 0},
    {ACTION_FOR(NEXT_LEVEL), {K_ENTER, '+', '='}, N_("next level"), NEXT_LEVEL, IN_LEVEL | LEVEL_DONE, 0},
    {ACTION_FOR(RETRY), {K_ENTER}, N_("retry"), N_("Retry from the mistake that cost most"), 0, 0},
    {ACTION_FOR(RETURN_LEG), {K_ENTER, 's'}, N_("return leg"),
     N_("Play this row with seats swapped, and add the totals"), 0, 0},
    {ACTION_FOR(NEW_ROW), {K_ENTER, 'n'}, N_("new row"), NEW_ROW, OVER, 0},
    {ACTION_FOR(REVIEW), {'v'}, N_("review"), N_("Review the game with the coach"), 0, 0},
    {ACTION_FOR(NEXT_LEVEL), {'+', '='}, N_("next level"), NEXT_LEVEL, 0, 0},
    {ACTION_FOR(NEW_ROW), {'n'}, N_("new row"), NEW_ROW, OVER, 0},
    {ACTION_FOR(TUTORIAL), {'i'}, N_("tutorial"), N_("Play this level's tutorial"), ALWAYS_LIVE | OVER, 0},
    {ACTION_FOR(REMATCH), {'m'}, N_("rematch"), N_("Play this row again"), ALWAYS_LIVE, IN_LEVEL},
    {ACTION_FOR(SWAP), {'s'}, N_("swap seats"),
     N_("Play this row from the other seat"), ALWAYS_LIVE, IN_LEVEL},
    {ACTION_FOR(MISTAKES), {'x'}, NULL, N_("Play the row out again from each mistake"), 0, 0},
    {ACTION_FOR(BEST_POSSIBLE), {'h'}, N_("fair price"),
     N_("Show the fair price, and how to count it"), BIDS, 0},
    {ACTION_FOR(BEST_POSSIBLE), {'h'}, N_("best possible"), N_("Show what best play gets"), 0, 0},

    /* Help, and the rest. */
    {ACTION_FOR(HINT), {'h'}, N_("hint"), N_("Hints: off, the margin, each move's value, the reason"),
     ALWAYS_LIVE, COACHED | STATE_FUSING},
    {PENCIL_TOGGLE, {'p'}, N_("pencil"), N_("Pencil marks: group piles, and note your own numbers"),
     ALWAYS_LIVE, BEFORE_FUSING | COACHED | HOTSEAT | STATE_FUSING},
    AID_BINDINGS(BEFORE_COLOURS | COACHED | WARNED | HOTSEAT | TABLE,
                 BEFORE_FUSING | WARNED | HOTSEAT | TABLE),
    {ACTION_FOR(TABLE), {'t'}, N_("table"), N_("Show or hide the table: [now], (its sources), <earlier>"),
     ALWAYS_LIVE, OVER | COACHED | STATE_FUSING | BIDS},
    {ACTION_FOR(EXPLORE), {K_TAB}, N_("explain"), EXPLORE_HELP, ALWAYS_LIVE | TABLE, 0},
    {ACTION_FOR(UNDO), {'u'}, N_("undo"), N_("Undo"), ALWAYS_LIVE, OVER | COACHED | STATE_FUSING},
    {ACTION_FOR(REDO), {'U'}, N_("redo"), N_("Redo"), 0, 0},
    {ACTION_FOR(NEW_ROW), {'n'}, N_("skip tutorial"), NEW_ROW, COACHED, STATE_FUSING},
    {ACTION_FOR(NEW_ROW), {'n'}, N_("new"), NEW_ROW, 0, WARNED | CHOOSING | STATE_FUSING},
    {ACTION_FOR(NEW_ROW), {'n'}, NULL, NEW_ROW, 0, WARNED},
    {ACTION_FOR(KEYS), {'k'}, N_("own keys"),
     N_("Give each player their own keys: a d against ← →"), 0, SPLIT},
    {ACTION_FOR(KEYS), {'k'}, N_("share keys"), N_("Let both players use the same keys"), 0, 0},
    {ACTION_BACK, {K_ESCAPE}, N_("menu"), N_("Go back; a game is kept"), OVER, 0},
    {ACTION_BACK, {K_ESCAPE}, NULL, N_("Go back; a game is kept"), 0, PUZZLE},
    {0},
};
// clang-format on

static unsigned key_state(const Screen *screen) {
    const Play *play = (const Play *)screen;
    const Referee *referee = &play->referee;
    const Game *game = referee_game(referee);
    const bool is_split = game->mode == MODE_HOTSEAT && referee->saved.record.split_keys;
    const bool first_name_moves = game->round.made % 2 == (int)game->seat;
    const Level level =
        game_is_graded(game) || game->mode == MODE_PUZZLE ? game->deal.level : LEVEL_EASY;

    const struct {
        unsigned bits;
        bool are_set;
    } facts[] = {
        {SPLIT | (first_name_moves ? LETTERS_TURN : ARROWS_TURN), is_split},
        {HOTSEAT, game->mode == MODE_HOTSEAT},
        {BIDS, game->match.bids},
        {PUZZLE, game->mode == MODE_PUZZLE},
        {CHOOSING, game_awaits_seat(game)},
        {OVER, referee_is_decided(referee)},
        {TABLE, referee->shows_table},
        {WARNED, referee->warned_move.count > 0},
        {STATE_FUSING, referee_allows(referee, REQUEST_FUSE) &&
                           !referee_allows(referee, REQUEST_TRY_AGAIN) && !play->pencil.is_in_hand},
        {PENCIL, play->pencil.is_in_hand},
        {ASKING, play->asked_help != ACTION_NONE},
        {BEFORE_COLOURS, level == LEVEL_EASY},
        {BEFORE_FUSING, level == LEVEL_EASY || level == LEVEL_MEDIUM},
        {COACHED, game_is_coached(game)},
        {IN_LEVEL, game->purpose != PURPOSE_FREE_PLAY},
        {LEVEL_DONE, referee->earned_star && referee->stars == STARS_PER_LEVEL},
        {IN_RUN, game->puzzle.kind == PUZZLE_RUN && run_lives(game) > 0},
        {LAST_ROW, game->puzzle.kind == PUZZLE_RUN && run_lives(game) <= 0},
    };
    unsigned state = 0;
    for (int k = 0; k < COUNT_OF(facts); k++)
        state |= facts[k].are_set ? facts[k].bits : 0;
    return state;
}

static bool allows(const Screen *screen, int action) {
    const Play *play = (const Play *)screen;
    const Round *round = &referee_game(&play->referee)->round;
    const bool is_game_action =
        action >= ACTION_REQUEST || action == PRICE_DOWN || action == PRICE_UP;
    if (play->pencil.is_in_hand)
        return !is_game_action;

    /* The question about the star can also be answered by asking again, or by moving. */
    const bool asks = play->asked_help != ACTION_NONE;
    if (asks && action >= ACTION_REQUEST && action != play->asked_help &&
        !request_is_move(action_request(action)))
        return false;
    if (action == PENCIL_TOGGLE)
        return rules_are_classic(round->rules) && !referee_is_decided(&play->referee) && !asks;

    if (action == PRICE_DOWN || action == PRICE_UP)
        action = ACTION_FOR(BID);
    if (action == MARK_FEWER || action == MARK_MORE)
        action = ACTION_FOR(MARK);
    return action < ACTION_REQUEST || referee_allows(&play->referee, action_request(action));
}

/* ---- Entering a price ---- */

static int64_t price_value(PriceEntry entry) {
    return entry.negative ? -entry.size : entry.size;
}

static void price_step(PriceEntry *entry, int step) {
    const int64_t price = price_value(*entry) + step;
    *entry = (PriceEntry){.size = min_i64(abs_i64(price), PRICE_LIMIT), .negative = price < 0};
}

/* Handles a digit, a minus or Backspace. False for any other key. */
static bool price_type(PriceEntry *entry, uint32_t key) {
    if (key >= '0' && key <= '9') {
        if (!entry->typed)
            *entry = (PriceEntry){0};
        const int64_t longer = entry->size * 10 + (key - '0');
        entry->size = longer <= PRICE_LIMIT ? longer : entry->size;
    } else if (key == '-') {
        *entry = entry->typed ? (PriceEntry){entry->size, !entry->negative, true}
                              : (PriceEntry){.negative = true};
    } else if (key == K_BACKSPACE) {
        entry->negative &= entry->size > 0;
        entry->size /= 10;
    } else {
        return false;
    }
    entry->typed = true;
    return true;
}

/* ---- Requests and timing ---- */

static RequestResult perform(Play *play, Request request) {
    Referee *referee = &play->referee;
    referee->offer = price_value(play->price);
    const RequestResult result = referee_perform(referee, request);
    if (result == RESULT_BEGUN || result == RESULT_PRICED)
        play->price = (PriceEntry){0};
    if (result == RESULT_BEGUN)
        play->pencil = (Pencil){0};
    play->pencil.is_in_hand &= !referee_is_decided(referee);

    const bool ended = result == RESULT_MOVED && referee_is_decided(referee);
    const int delay_ms = play->screen.settings->delay_ms;
    play->screen.animation =
        result == RESULT_MOVED && !ended ? animation_start(delay_ms) : (Animation){0};

    /* Where Enter takes piles, one press too many would deal a new row and hide the result. */
    const bool enter_takes = !variant_takes_ends(round_variant(&referee_game(referee)->round));
    play->guards_result = ended && enter_takes && delay_ms > 0;
    return result;
}

static void computer_move(Play *play) {
    perform(play, REQUEST_COMPUTER_MOVE);
    play->fresh_position = play->screen.settings->delay_ms > 0;
}

/* Follows the opening and each action, which may have dealt another row or shown the table. With no
 * pause, the computer's move belongs in the same frame as the player's. */
static void catch_up(Play *play) {
    Referee *referee = &play->referee;
    play->screen.largest =
        app_size_for_row(referee_game(referee)->round.row.count, referee->shows_table);
    if (play->screen.settings->delay_ms == 0)
        referee_perform(referee, REQUEST_COMPUTER_MOVE);
}

static int pause_ms(const Screen *screen) {
    const Play *play = (const Play *)screen;
    if (play->guards_result)
        return GUARD_MS;
    if (referee_allows(&play->referee, REQUEST_COMPUTER_MOVE))
        return screen->settings->delay_ms - screen->animation.elapsed_ms;
    return NO_TICK;
}

static void tick(Screen *screen) {
    Play *play = (Play *)screen;
    if (play->guards_result)
        play->guards_result = false;
    else
        computer_move(play);
}

/* ---- Input ---- */

static void open_table(Play *play, Span cell) {
    if (referee_perform(&play->referee, REQUEST_EXPLORE) == RESULT_REFUSED)
        return;
    referee_save(&play->referee); /* this screen will not be shown for a while */
    const Game *game = referee_game(&play->referee);
    table_screen_open(play->screen.app, &game->round.table, VIEW_MARGIN, cell, game);
}

static bool mark(Play *play, int count) {
    play->referee.offer = count;
    return referee_perform(&play->referee, REQUEST_MARK) == RESULT_DONE;
}

/* Holds back help that would cost the star, until it is confirmed. Returns the action to do now. */
static int ask_about_star(Play *play, int action) {
    const int asked = play->asked_help;
    const bool holds_back = asked == ACTION_NONE && action >= ACTION_REQUEST &&
                            referee_would_cost_star(&play->referee, action_request(action));
    play->asked_help = holds_back ? action : ACTION_NONE;

    if (holds_back || action == KEEP_STAR)
        return ACTION_NONE;
    return action == USE_HELP ? asked : action;
}

static void act(Screen *screen, int action) {
    Play *play = (Play *)screen;
    const Game *game = referee_game(&play->referee);
    action = ask_about_star(play, action);
    if (action == ACTION_NONE)
        return;

    const Request request = action_request(action);
    if (action < ACTION_OWN)
        pencil_act(&play->pencil, action, round_remaining(&game->round), screen->app->notice);
    else if (action == PRICE_DOWN || action == PRICE_UP)
        price_step(&play->price, action == PRICE_UP ? 1 : -1);
    else if (action == MARK_FEWER || action == MARK_MORE)
        mark(play, max_int(1, play->referee.marked + (action == MARK_MORE ? 1 : -1)));
    else if (request == REQUEST_COMPUTER_MOVE)
        computer_move(play);
    else if (request == REQUEST_EXPLORE && game->mode == MODE_PUZZLE)
        open_table(play, row_span(&game->round.row));
    else if (request == REQUEST_EXPLORE)
        open_table(play, round_cell(&game->round));
    else if (perform(play, request) == RESULT_DONE && request == REQUEST_REVIEW)
        review_open(screen->app, game);
    catch_up(play);
}

/* Any key ends the computer's pause, unless it changes the game or leaves it. */
static int end_pause(Play *play, int action) {
    const bool only_looks = action == ACTION_NONE || action == ACTION_FOR(HINT) ||
                            action == ACTION_FOR(TABLE) || action == ACTION_FOR(COLOURS) ||
                            action == ACTION_FOR(BLOCKS);
    if (!only_looks || !referee_allows(&play->referee, REQUEST_COMPUTER_MOVE))
        return action;
    computer_move(play);
    return action == ACTION_NONE ? ACTION_USED : action;
}

/* With the pencil in hand, a digit is written and a click moves the cursor. */
static int handle_pencil(Play *play, const Event *event, int action) {
    const Span live = round_remaining(&referee_game(&play->referee)->round);
    const int pile = board_pile_clicked(&play->layout, event);
    if (pile >= 0)
        play->pencil.cursor = pile;
    const bool typed = pencil_type(&play->pencil, event->key, live, play->screen.app->notice);
    return typed ? ACTION_USED : action;
}

static int handle_event(Screen *screen, const Event *event, int action) {
    Play *play = (Play *)screen;
    const BoardLayout *layout = &play->layout;
    if (event->kind == EVENT_PASTE)
        return ACTION_USED;
    if (play->pencil.is_in_hand)
        return handle_pencil(play, event, action);
    if (event->kind == EVENT_CLICK && referee_allows(&play->referee, REQUEST_LEFT))
        action = board_end_action(layout, event);

    const bool may_be_price = action == ACTION_NONE && referee_allows(&play->referee, REQUEST_BID);
    if (may_be_price && price_type(&play->price, event->key))
        return ACTION_USED;

    const bool marks = referee_allows(&play->referee, REQUEST_MARK);
    const int count = marks ? board_count_named(layout, event) : 0;
    const bool takes = action == ACTION_FOR(LEFT) || action == ACTION_FOR(RIGHT) ||
                       action == ACTION_FOR(TAKE) || (count > 0 && event->kind == EVENT_CLICK);

    /* Ignore a move that was typed before the computer's was shown: it was for the old row. */
    play->fresh_position &= event->early && screen->animation.elapsed_ms == 0;
    if (takes && play->fresh_position)
        return ACTION_USED;
    if (play->guards_result && (event->key == K_ENTER || event->key == 's'))
        return ACTION_USED;

    if (count > 0)
        return mark(play, count) && takes ? ACTION_FOR(TAKE) : ACTION_USED;
    if (board_point_aids(&play->referee.aids, layout, event))
        return ACTION_FOR(FUSE_NAMED);

    Span cell;
    if (grid_click(&play->grid, &referee_game(&play->referee)->round.table, event, &cell)) {
        open_table(play, cell);
        return ACTION_USED;
    }
    return end_pause(play, action);
}

/* ---- The screen ---- */

/* Saving waits for the disk, so it is done after the move has been shown. */
static bool after_draw(Screen *screen) {
    return referee_save(&((Play *)screen)->referee);
}

/* A game cannot be resumed once its record has been played on elsewhere, as from Past games. */
static bool can_resume(const Screen *screen) {
    const Referee *referee = &((const Play *)screen)->referee;
    return referee_game(referee)->mode != MODE_PUZZLE &&
           !hotseat_is_finished(referee_game(referee)) && saved_is_current(&referee->saved);
}

static void release(Screen *screen) {
    referee_free(&((Play *)screen)->referee);
}

static const char *help_text(const Game *game) {
    if (!rules_are_classic(game->round.rules))
        return round_variant(&game->round)->rules;
    if (game->mode == MODE_PUZZLE)
        return N_("Puzzles get harder as you solve them, and easier after a miss. The daily "
                  "puzzle is the same for everyone; only your first try counts for the streak. "
                  "A run ends at its third miss, and can be left at any time.");
    return N_("Take turns to take a pile from either end; the larger total wins. The margin is how "
              "far ahead you finish if both play their best. Every move is saved.");
}

void play_open(App *app, Saved *saved, Opening opening) {
    static const ScreenKind kind = {.keys = KEYS,
                                    .draw = play_view_draw,
                                    .after_draw = after_draw,
                                    .state = key_state,
                                    .allows = allows,
                                    .handle_event = handle_event,
                                    .act = act,
                                    .pause_ms = pause_ms,
                                    .tick = tick,
                                    .can_resume = can_resume,
                                    .release = release};

    Play *play = app_push(app, &kind, sizeof *play);
    referee_init(&play->referee, app->session, saved, opening);
    play->screen.about = help_text(referee_game(&play->referee));
    catch_up(play);
}
