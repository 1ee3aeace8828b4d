/* Starting a game, and whose turn it is.
 *
 * A Game stores its players by person, and `seat` says where person 0 sits. Swapping seats
 * therefore changes one field, and person_in translates. The moves themselves are the Round's
 * business. */
#include "game/game.h"

#include "base/charset.h"

/* Starting and ending. */

static Game game_of_setup(const Setup *setup) {
    Game game = {.mode = setup->mode,
                 .players = {STRATEGY_HUMAN, setup->opponent},
                 .deal = setup->deal,
                 .seed = setup->seed};
    memcpy(game.names, setup->names, sizeof game.names);

    if (setup->mode == MODE_HOTSEAT) {
        game.players[1] = STRATEGY_HUMAN;
        game.match = (Match){.best_of = setup->best_of, .bids = setup->bids};
    }
    if (setup->mode == MODE_DEMO)
        memcpy(game.players, setup->players, sizeof game.players);
    if (game_uses_names(&game))
        game.deal.for_seat = SEAT_FIRST;
    game.seat = game.match.bids ? SEAT_NEITHER : game.deal.for_seat;
    return game;
}

/* A demo's moves are all known from the start; stepping only moves the place among them. */
static void plan_demo(Game *game) {
    if (game->mode == MODE_DEMO)
        strategy_play_out(game->players, &game->round.table, game->seed, game->round.moves);
}

static bool deal_round(Game *game, Rules rules, Text *error) {
    /* Refuse a row that is too long before millions of piles are drawn. */
    if (game->deal.level == LEVEL_RANDOM && game->deal.piles > TABLE_LIMIT)
        return round_allows(&(Row){.count = game->deal.piles}, rules, error);

    Row dealt;
    if (!dealer_deal(&game->deal, rules, game->seed, &dealt, error))
        return false;
    game->dealt = round_init_unsolved(&game->round, &dealt, rules, error);
    row_free(&dealt);
    return game->dealt;
}

/* A match that starts on the user's own row must be able to deal its later rows. Trying one now
 * reports a bad option at the start, instead of after the first round. */
static bool can_deal_more(const Game *game, Rules rules, Text *error) {
    if (game->match.best_of < 2)
        return true;

    Game next = {.deal = game->deal, .seed = game->seed + 1};
    const bool is_dealt = deal_round(&next, rules, error);
    game_free(&next);
    return is_dealt;
}

bool game_init_unsolved(Game *game, const Setup *setup, const Row *row, Text *error) {
    *game = game_of_setup(setup);
    if (!row)
        return deal_round(game, setup->rules, error);
    return can_deal_more(game, setup->rules, error) &&
           round_init_unsolved(&game->round, row, setup->rules, error);
}

bool game_init(Game *game, const Setup *setup, const Row *row, Text *error) {
    if (!game_init_unsolved(game, setup, row, error) || !round_solve(&game->round, error)) {
        game_free(game);
        return false;
    }
    plan_demo(game);
    return true;
}

Game game_within(const Setup *setup, const Table *table, Span part) {
    const Row row = row_part(&table->row, part);
    Game game = game_of_setup(setup);
    round_init_unsolved(&game.round, &row, setup->rules, IGNORED); /* a part breaks no rule */
    game.round.table = table_share(table, &game.round.row, part.i);
    plan_demo(&game);
    return game;
}

Game game_copy(const Game *game) {
    Game copy = *game;
    copy.round = round_copy(&game->round);
    copy.first_leg = NULL;
    copy.match = (Match){0};
    return copy;
}

Game game_branch(const Game *game, int made) {
    Game branch = game_copy(game);
    round_truncate(&branch.round, made);
    if (game->mode == MODE_PUZZLE)
        branch.mode = MODE_PLAY;
    if (game->purpose != PURPOSE_FREE_PLAY)
        branch.purpose = PURPOSE_LEVEL;
    branch.puzzle = (Puzzle){0};
    branch.chose_seat = false;
    branch.started = 0;
    branch.standing = STANDING_PRACTICE;
    return branch;
}

void game_free(Game *game) {
    round_free(&game->round);
    match_free(&game->match);
    free(game->first_leg);
    game->first_leg = NULL;
}

Setup game_setup(const Game *game) {
    Setup setup = {.mode = game->mode,
                   .rules = game->round.rules,
                   .deal = game->deal,
                   .seed = game->seed,
                   .best_of = game->match.best_of,
                   .bids = game->match.bids};
    memcpy(setup.names, game->names, sizeof setup.names);

    if (game->mode == MODE_DEMO)
        memcpy(setup.players, game->players, sizeof setup.players);
    else if (game->mode != MODE_HOTSEAT)
        setup.opponent = game_opponent(game);
    return setup;
}

/* The players. */

/* Trims `typed` and makes it safe. False, with the cause, when it is too long. */
static bool read_name(const char *typed, Name *name, Text *error) {
    Text clean = text_clean(typed + strspn(typed, " "));
    size_t size = strlen(clean.s);
    while (size > 0 && clean.s[size - 1] == ' ')
        clean.s[--size] = '\0';

    int characters = 0;
    for (const char *at = clean.s; utf8_next(&at);)
        characters++;
    if (characters > NAME_LIMIT)
        return text_fail(error, _("A name has at most %d characters."), NAME_LIMIT);
    memcpy(name->s, clean.s, size + 1);
    return true;
}

static char *find_comma(char *text) {
    char *comma = strchr(text, ',');
    return comma ? comma : strstr(text, "，");
}

static bool read_pair(const char *typed, Name names[2], Text *error) {
    Text both = text_clean(typed);
    char *comma = find_comma(both.s);
    char *second = comma ? comma + utf8_length(*comma) : NULL;
    if (!second || find_comma(second))
        return text_fail(error, _("Give two names with a comma between, like Alex,Lee."));

    *comma = '\0';
    Name read[2];
    if (!read_name(both.s, &read[0], error) || !read_name(second, &read[1], error))
        return false;
    if (read[0].s[0] && strcmp(read[0].s, read[1].s) == 0)
        return text_fail(error, _("The two names must differ."));
    memcpy(names, read, sizeof read);
    return true;
}

bool game_read_names(const char *typed, Name names[2], Text *error) {
    if (read_pair(typed, names, error))
        return true;

    /* Bad bytes all read as '?', which makes names look alike or too long, and hides a comma. */
    if (charset_is_malformed(typed))
        text_fail(error, _("The text is not UTF-8: save it again as UTF-8."));
    return false;
}

/* The person in `seat`. Until seats are chosen, person 0 is shown in the first. */
static int person_in(const Game *game, Seat seat) {
    return game_awaits_seat(game) ? (int)seat : seat != game->seat;
}

Strategy game_player(const Game *game, Seat seat) {
    return game->players[person_in(game, seat)];
}

Strategy game_opponent(const Game *game) {
    return game->players[1];
}

bool game_uses_names(const Game *game) {
    return game->mode == MODE_HOTSEAT || game->mode == MODE_DEMO;
}

const char *game_default_name(Mode mode, int person) {
    static const char *const names[][2] = {
        [MODE_PLAY] = {N_("You"), N_("Computer")},
        [MODE_HOTSEAT] = {N_("Player 1"), N_("Player 2")},
        [MODE_PUZZLE] = {N_("You"), N_("Computer")},
        [MODE_DEMO] = {N_("Alex"), N_("Lee")},
    };
    return names[mode][person];
}

const char *game_person(const Game *game, int person) {
    const char *given = game->names[person].s;
    return game_uses_names(game) && given[0] ? given : _(game_default_name(game->mode, person));
}

const char *game_name(const Game *game, Seat seat) {
    return game_person(game, person_in(game, seat));
}

/* Playing. */

static bool is_human_move(const Game *game, int move) {
    return game_player(game, (Seat)(move % 2)) == STRATEGY_HUMAN;
}

static bool awaits_move(const Game *game) {
    return !game_awaits_seat(game) && !round_is_over(&game->round);
}

bool game_awaits_seat(const Game *game) {
    return game->seat == SEAT_NEITHER;
}

bool game_awaits_computer(const Game *game) {
    return awaits_move(game) && !is_human_move(game, game->round.made);
}

bool game_awaits_human(const Game *game) {
    return awaits_move(game) && is_human_move(game, game->round.made);
}

void game_play_computer(Game *game) {
    assert(game_awaits_computer(game));
    Round *round = &game->round;
    const Position position = round_position(round);
    const Strategy strategy = game_player(game, position.turn);
    round_take(round, strategy_choose(strategy, &round->table, &position.state, game->seed));
}

bool game_can_undo(const Game *game) {
    const int first_human_move = is_human_move(game, 0) ? 0 : 1;
    return game->round.made > first_human_move;
}

bool game_can_redo(const Game *game) {
    return game->round.moves[game->round.gone] != '\0';
}

void game_undo(Game *game) {
    assert(game_can_undo(game));
    do
        round_seek(&game->round, game->round.made - 1);
    while (!is_human_move(game, game->round.made));
}

void game_redo(Game *game) {
    assert(game_can_redo(game));
    do
        round_seek(&game->round, game->round.made + 1);
    while (game_can_redo(game) && game_awaits_computer(game));
}

bool game_has_begun(const Game *game) {
    const bool match_has_begun = game->match.priced || game->match.earlier_count > 0;
    return game->round.moves[0] || game->first_leg || game->chose_seat || match_has_begun;
}

void game_mark_standing(Game *game, Standing standing) {
    if (standing > game->standing)
        game->standing = standing;
}

void game_restart(Game *game, Seat seat) {
    free(game->first_leg);
    game->first_leg = NULL;
    game->standing = STANDING_UNAIDED;
    game->seat = seat;
    game->chose_seat = false;
    round_truncate(&game->round, 0);
}

void game_start_return_leg(Game *game) {
    char *played = xstrdup(game->round.moves);
    const Standing standing = game->standing;
    game_restart(game, seat_other(game->seat));
    game->first_leg = played;
    game->standing = standing;
}

Position game_first_leg_end(const Game *game) {
    return position_after(&game->round, game->first_leg, line_count_moves(game->first_leg));
}

int64_t game_aggregate(const Game *game, Seat seat) {
    int64_t total = round_position(&game->round).scores[seat];
    if (game->first_leg)
        total += game_first_leg_end(game).scores[seat_other(seat)];
    return total;
}

/* Levels. */

bool game_is_graded(const Game *game) {
    return game->dealt && game->deal.level != LEVEL_RANDOM;
}

/* The human's seat at each level. At master, choosing it is part of the task. */
static const Seat LEVEL_SEATS[STARRED_LEVELS] = {
    [LEVEL_EASY] = SEAT_FIRST,   [LEVEL_MEDIUM] = SEAT_FIRST,   [LEVEL_HARD] = SEAT_SECOND,
    [LEVEL_EXPERT] = SEAT_FIRST, [LEVEL_MASTER] = SEAT_NEITHER,
};

Setup game_level_setup(Level level, uint64_t seed) {
    return (Setup){
        .mode = MODE_PLAY, .deal = {.level = level, .for_seat = LEVEL_SEATS[level]}, .seed = seed};
}

bool game_is_level(const Game *game) {
    const Deal *deal = &game->deal;
    if (!rules_are_classic(game->round.rules) || game->mode != MODE_PLAY || !game_is_graded(game) ||
        game_opponent(game) != STRATEGY_PERFECT)
        return false;

    const Seat seat = LEVEL_SEATS[deal->level];
    const bool has_its_seat =
        seat == SEAT_NEITHER ? game->chose_seat || game_awaits_seat(game) : game->seat == seat;
    /* A first-version record does not say whether --piles was given, but its row does. */
    const Deal usual = game_level_setup(deal->level, 0).deal;
    const bool has_its_size = game->round.row.count == dealer_count(&usual, RULES_STANDARD);
    return has_its_seat && has_its_size && !deal->has_range;
}
