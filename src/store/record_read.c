#include <stdlib.h>
#include <string.h>

#include "base/choice.h"
#include "base/date.h"
#include "game/hotseat.h"
#include "store/comments.h"
#include "store/fields.h"
#include "store/record.h"
#include "store/record_keys.h"
#include "store/record_series.h"
#include "store/settings.h"

/* A record's lines by key, before their values are understood. */
typedef struct {
    const char *values[KEY_COUNT]; /* NULL for a line that is not there */
    int lines[KEY_COUNT];
    Text *error;
} Found;

static bool blame(const Found *found, RecordKey key) {
    return fields_blame(found->lines[key], found->error);
}

static bool refuse(const Found *found, RecordKey key, const char *why) {
    text_fail(found->error, "%s: %s", RECORD_KEYS[key].name, why);
    return blame(found, key);
}

static bool refuse_unreadable(const Found *found, RecordKey key) {
    return refuse(found, key, _("this cannot be read."));
}

static bool refuse_misfit(const Found *found, RecordKey key) {
    return refuse(found, key, _("this does not fit the rest of the record."));
}

/* KEY_COUNT if this version has no such key. */
static RecordKey key_of(const Fields *fields) {
    for (RecordKey key = 0; key < KEY_COUNT; key++)
        if (strcmp(RECORD_KEYS[key].name, fields->key) == 0)
            return RECORD_KEYS[key].since <= fields->version ? key : KEY_COUNT;
    return KEY_COUNT;
}

static bool gather(Found *found, char *bytes, size_t size) {
    Fields fields;
    if (!fields_begin(&fields, bytes, size, "record", RECORD_VERSION, found->error))
        return false;

    while (fields_next(&fields)) {
        const RecordKey key = key_of(&fields);
        if (key == KEY_COUNT || found->values[key] || found->values[KEY_END]) {
            text_fail(found->error, _("\"%s\" does not belong here."), text_excerpt(fields.key).s);
            return fields_blame(fields.line, found->error);
        }
        found->values[key] = fields.value;
        found->lines[key] = fields.line;
    }

    static const RecordKey needed[] = {KEY_END, KEY_PILES, KEY_MOVES};
    for (int k = 0; k < COUNT_OF(needed); k++) {
        if (!found->values[needed[k]]) {
            text_fail(found->error, _("the record stops without its \"%s\" line."),
                      RECORD_KEYS[needed[k]].name);
            return fields_blame(fields.line, found->error);
        }
    }
    return true;
}

/* Both leave the result as it is if the line is not there. */
static bool read_choice(const Found *found, RecordKey key, const char *const *names, int *choice) {
    const char *value = found->values[key];
    return !value || choice_read(names, value, choice, found->error) || blame(found, key);
}

static bool read_count(const Found *found, RecordKey key, int highest, int *count) {
    const char *value = found->values[key];
    return !value || choice_read_number(value, 1, highest, count, found->error) ||
           blame(found, key);
}

/* The lines whose values are spelled as settings are. Of two for one setting, the later wins. */
static bool read_settings(const Found *found, Settings *settings) {
    static const struct {
        RecordKey key;
        Setting setting;
    } lines[] = {{KEY_GAME, SETTING_GAME},         {KEY_RULES, SETTING_RULES},
                 {KEY_DEAL_LEVEL, SETTING_LEVEL},  {KEY_LEVEL, SETTING_LEVEL},
                 {KEY_OPPONENT, SETTING_OPPONENT}, {KEY_NAMES, SETTING_NAMES},
                 {KEY_KEYS, SETTING_KEYS},         {KEY_SEAT, SETTING_SEAT},
                 {KEY_DEAL_SEAT, SETTING_SEAT}};

    for (int k = 0; k < COUNT_OF(lines); k++) {
        const char *value = found->values[lines[k].key];
        if (value && !settings_read(settings, lines[k].setting, value, found->error))
            return blame(found, lines[k].key);
    }

    for (int k = 0; k < COUNT_OF(lines); k++)
        if (found->values[lines[k].key] &&
            !settings_suit_game(settings, lines[k].setting, found->error))
            return blame(found, lines[k].key);

    const Setup suited = settings_setup(settings);
    settings->setup.rules = suited.rules;
    settings->setup.deal.level = suited.deal.level;
    return true;
}

static bool read_setup(const Found *found, Setup *setup) {
    int mode = MODE_PLAY;
    if (!read_choice(found, KEY_MODE, RECORD_MODES, &mode) ||
        !read_count(found, KEY_DEAL_PILES, ROW_LIMIT, &setup->deal.piles))
        return false;
    setup->mode = (Mode)mode;
    if (mode == MODE_PUZZLE && !rules_are_classic(setup->rules))
        return refuse_misfit(found, KEY_GAME);

    const char *range = found->values[KEY_DEAL_RANGE];
    if (range && !dealer_read_range(range, &setup->deal, found->error))
        return blame(found, KEY_DEAL_RANGE);

    const char *seed = found->values[KEY_SEED];
    if (seed && !text_to_unsigned(seed, &setup->seed))
        return refuse_unreadable(found, KEY_SEED);
    return true;
}

static bool start_game(const Found *found, const Setup *setup, Game *game) {
    const char *text = found->values[KEY_PILES];
    OwnedRow piles;
    if (!record_read_piles(text, strlen(text), &piles))
        return refuse_unreadable(found, KEY_PILES);

    const Row row = owned_row_view(&piles);
    const bool started = game_init(game, setup, &row, found->error);
    owned_row_free(&piles);
    game->dealt = found->values[KEY_LEVEL] != NULL;
    return started || blame(found, KEY_PILES);
}

static bool read_match(const Found *found, Game *game) {
    Series *series = &game->series;
    const char *earlier = found->values[KEY_EARLIER];
    const char *score = found->values[KEY_SCORE];
    if (!read_count(found, KEY_MATCH, LONGEST_SERIES, &series->best_of))
        return false;
    if (earlier && !record_read_rows(earlier, game->match.rules, series))
        return refuse_unreadable(found, KEY_EARLIER);
    if (score && !record_read_score(score, &series->carried))
        return refuse_unreadable(found, KEY_SCORE);

    if (earlier && score_decides(series_score(series), series->best_of))
        return refuse_misfit(found, KEY_EARLIER);
    return !(score && hotseat_is_match(game)) || refuse_misfit(found, KEY_SCORE);
}

/* Practice from a row that was bid for has its price, and no bidder. */
static bool read_bidding(const Found *found, Game *game) {
    const char *price = found->values[KEY_PRICE];
    int bidder = 0;
    if (!read_count(found, KEY_BIDDER, 2, &bidder))
        return false;
    if (price && !hotseat_read_price(price, &game->match.price, found->error))
        return blame(found, KEY_PRICE);

    game->series.bids = bidder > 0;
    game->series.bidder = bidder == 2;
    game->series.priced = bidder > 0 && price;
    return !price || game->mode != MODE_PUZZLE || refuse_misfit(found, KEY_PRICE);
}

static bool read_series(const Found *found, Game *game) {
    for (RecordKey key = KEY_MATCH; key <= KEY_BIDDER; key++)
        if (found->values[key] && game->mode != MODE_HOTSEAT)
            return refuse_misfit(found, key);
    return read_match(found, game) && read_bidding(found, game);
}

/* Rows before this one, in order, and fewer than would have ended the run. */
static bool read_run(const Found *found, Puzzle *row) {
    const char *seed = found->values[KEY_RUN];
    if (!seed)
        return refuse_misfit(found, KEY_PUZZLE);
    if (!text_to_unsigned(seed, &row->run_seed))
        return refuse_unreadable(found, KEY_RUN);

    long last = 0;
    for (const char *at = found->values[KEY_RUN_MISSED]; at && *at;) {
        char *end = NULL;
        const long missed = strtol(at, &end, 10);
        if (missed <= last || missed >= row->rank || row->miss_count == RUN_LIVES - 1)
            return refuse_misfit(found, KEY_RUN_MISSED);
        last = missed;
        row->misses[row->miss_count++] = (int)missed;
        at = end;
    }
    return true;
}

static bool read_path(const Found *found, Game *game) {
    int role = PATH_OFF;
    if (!read_choice(found, KEY_PATH, RECORD_PATH_ROLES, &role))
        return false;
    game->path = (PathRole)role;

    const bool can_be_on_path =
        game->mode == MODE_PLAY && game_is_graded(game) && rules_are_classic(game->match.rules);
    return role == PATH_OFF || can_be_on_path || refuse_misfit(found, KEY_PATH);
}

static bool read_puzzle_lines(const Found *found, Puzzle *puzzle) {
    int kind = PUZZLE_MOVE;
    puzzle->rank = 1;
    if (!read_choice(found, KEY_PUZZLE, RECORD_PUZZLES, &kind) ||
        !read_count(found, KEY_RANK, HIGHEST_RANK, &puzzle->rank))
        return false;
    puzzle->kind = (PuzzleKind)kind;

    puzzle->daily = found->values[KEY_DAILY] != NULL;
    if (puzzle->daily && !date_read(found->values[KEY_DAILY], &puzzle->day))
        return refuse_unreadable(found, KEY_DAILY);
    return puzzle->kind != PUZZLE_RUN || read_run(found, puzzle);
}

/* The lines must be sound in any game, but mean something only in a puzzle. */
static bool read_puzzle(const Found *found, Game *game) {
    Puzzle puzzle = {0};
    if (!read_puzzle_lines(found, &puzzle))
        return false;
    if (game->mode == MODE_PUZZLE)
        game->puzzle = puzzle;
    return true;
}

static bool read_seat(const Found *found, Game *game) {
    int seat = SEAT_FIRST;
    int chose = 0;
    if (!read_choice(found, KEY_SEAT, settings_choices(SETTING_SEAT), &seat) ||
        !read_choice(found, KEY_CHOSE_SEAT, RECORD_NO_YES, &chose))
        return false;
    game->seat = (Seat)seat;

    const bool asks_for_seat = game->puzzle.kind == PUZZLE_SEAT;
    const bool may_choose =
        game->mode == MODE_PLAY || asks_for_seat || game->puzzle.kind == PUZZLE_RUN;
    const bool fits =
        game_awaits_seat(game) ? may_choose || game->series.bids : !hotseat_awaits_price(game);
    if (!fits)
        return refuse_misfit(found, found->values[KEY_SEAT] ? KEY_SEAT : KEY_BIDDER);
    game->chose_seat = (chose || asks_for_seat) && may_choose && !game_awaits_seat(game);
    return true;
}

static bool read_standing(const Found *found, Game *game) {
    int assisted = 0;
    int practice = 0;
    if (!read_choice(found, KEY_ASSISTED, RECORD_NO_YES, &assisted) ||
        !read_choice(found, KEY_PRACTICE, RECORD_NO_YES, &practice))
        return false;
    if (assisted)
        game_mark(game, game->mode == MODE_PUZZLE ? STANDING_PRACTICE : STANDING_ASSISTED);
    if (practice)
        game_mark(game, STANDING_PRACTICE);

    const char *started = found->values[KEY_STARTED];
    if (started && !date_read_moment(started, &game->started))
        return refuse_unreadable(found, KEY_STARTED);
    return true;
}

/* Makes the moves of a line on `match`. */
static bool read_moves(const Found *found, RecordKey key, Match *match) {
    const char *rest = match_replay(match, found->values[key]);
    Move move;
    if (!*rest)
        return true;
    if (!line_scan(&rest, match_variant(match), &move))
        return refuse(found, key,
                      variant_takes_ends(match_variant(match)) ? _("a move is L or R.")
                                                               : _("a move is a count of piles."));
    return refuse(found, key,
                  match_is_over(match) ? _("there are more moves than piles.")
                                       : _("a move takes a count of piles that is not allowed."));
}

static bool replay_line(const Found *found, RecordKey key, Game *game) {
    const char *moves = found->values[key];
    if (!moves)
        return true;
    return read_moves(found, key, &game->match) &&
           (!moves[0] || !game_awaits_seat(game) || refuse_misfit(found, key));
}

static bool replay(const Found *found, Game *game) {
    if (!replay_line(found, KEY_MOVES, game))
        return false;
    const int made = game->match.made;
    const bool sound = replay_line(found, KEY_UNDONE, game);
    match_go(&game->match, made);
    return sound;
}

/* Before the moves, as it is replayed on the same match. */
static bool read_first_leg(const Found *found, Game *game) {
    if (!found->values[KEY_FIRST_LEG])
        return true;
    if (!read_moves(found, KEY_FIRST_LEG, &game->match))
        return false;
    const bool has_legs = game->mode == MODE_HOTSEAT && !hotseat_is_match(game) &&
                          !game->series.bids && game->match.price == 0;
    if (!match_is_over(&game->match) || !has_legs)
        return refuse_misfit(found, KEY_FIRST_LEG);

    game->first_leg = strdup(game->match.moves);
    match_cut(&game->match, 0);
    return game->first_leg || text_fail_memory(found->error);
}

bool record_read(char *bytes, size_t size, Record *record, Text *error) {
    *record = (Record){.source = comments_source(bytes, size)};
    Found found = {.error = error};
    Settings settings = settings_default();
    Game *game = &record->game;

    const bool valid = gather(&found, bytes, size) && read_settings(&found, &settings) &&
                       read_setup(&found, &settings.setup) &&
                       start_game(&found, &settings.setup, game) && read_puzzle(&found, game) &&
                       read_path(&found, game) && read_series(&found, game) &&
                       read_seat(&found, game) && read_standing(&found, game) &&
                       read_first_leg(&found, game) && replay(&found, game);
    record->split_keys = settings.split_keys;
    if (!valid)
        record_free(record);
    return valid;
}

void record_free(Record *record) {
    game_free(&record->game);
    free(record->source);
    record->source = NULL;
}
