#include "store/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "game/hotseat.h"
#include "game/match.h"
#include "reader/reader.h"
#include "store/fields.h"
#include "store/settings.h"

/* The lines of a record, for its reader and its writer. */

enum { RECORD_VERSION = 2 };

/* In the order in which they are written. */
typedef enum {
    KEY_STARTED,
    KEY_MODE,
    KEY_PUZZLE,
    KEY_RANK,
    KEY_DAILY,
    KEY_RUN,
    KEY_RUN_MISSED,
    KEY_PATH,
    KEY_GAME,
    KEY_RULES,
    KEY_LEVEL,
    KEY_SEED,
    KEY_DEAL_LEVEL,
    KEY_DEAL_SEAT,
    KEY_DEAL_PILES,
    KEY_DEAL_RANGE,
    KEY_OPPONENT,
    KEY_NAMES,
    KEY_KEYS,
    KEY_MATCH,
    KEY_EARLIER,
    KEY_SCORE,
    KEY_BIDDER,
    KEY_PRICE,
    KEY_SEAT,
    KEY_CHOSE_SEAT,
    KEY_ASSISTED,
    KEY_PRACTICE,
    KEY_PILES,
    KEY_FIRST_LEG,
    KEY_MOVES,
    KEY_UNDONE,
    KEY_END,
    KEY_COUNT,
} RecordKey;

/* A key's name, and the version that brought it. */
typedef struct {
    const char *name;
    int since;
} RecordKeySpec;

extern const RecordKeySpec RECORD_KEYS[KEY_COUNT];

/* The words of some values, NULL-ended. */
extern const char *const RECORD_MODES[], *const RECORD_PUZZLES[], *const RECORD_PATH_ROLES[],
                                                                      *const RECORD_NO_YES[];

/* The lines of a record that hold a hot-seat series: a running score, and a match's earlier rows.
 */

enum { HIGHEST_COUNT = 1000000 };

static const char *const SEATS[] = {"first", "second", NULL};

/* Moves `text` past a word and the spaces after it, and returns the word's size. */
static size_t pass_word(const char **text) {
    const size_t size = strcspn(*text, " ;");
    *text += size + strspn(*text + size, " ");
    return size;
}

static Text take_word(const char **text) {
    const char *word = *text;
    return text_format("%.*s", (int)pass_word(text), word);
}

/* "2 1 0": the rows that each name has won, and the draws. */
static Text record_score_text(Score score) {
    return text_format("%d %d %d", score.wins[0], score.wins[1], score.draws);
}

static bool record_read_score(const char *text, Score *score) {
    int *const counts[] = {&score->wins[0], &score->wins[1], &score->draws};
    for (int k = 0; k < COUNT_OF(counts); k++) {
        int64_t count = 0;
        if (!text_to_integer(take_word(&text).s, 0, HIGHEST_COUNT, &count))
            return false;
        *counts[k] = (int)count;
    }
    return !*text;
}

/* "first 3 LLRL 3 9 1 2; second 0 ...": the first name's seat, the price, the moves, the piles. */
static void record_write_rows(FILE *file, const Match *match) {
    for (int k = 0; k < match->earlier_count; k++) {
        const Round *round = &match->earlier[k].round;
        fprintf(file, "%s%s %s ", k ? "; " : "", SEATS[match->earlier[k].seat], NUM(round->price));
        line_print(file, round_variant(round), round->moves, round->gone, ',');
        for (int pile = 0; pile < round->row.count; pile++)
            fprintf(file, " %s", NUM(round->row.piles[pile]));
    }
}

/* Strictly, as a damaged record must not pass for a row that someone typed loosely. For
 * owned_row_free. */
static bool record_read_piles(const char *text, size_t size, OwnedRow *piles) {
    Rows rows;
    Text ignored;
    if (strspn(text, "-0123456789 ") < size ||
        reader_read_bytes(text, size, LAYOUT_ROW, &rows, &ignored) != READ_OK)
        return false;

    const Row row = rows_first(&rows);
    *piles = owned_row_copy(&row);
    rows_free(&rows);
    return true;
}

/* Reads the moves and the piles, up to the end of the row. For round_free. */
static bool read_match(const char *text, Rules rules, Round *round) {
    const char *word = text;
    char *moves = strndup(word, pass_word(&text));
    OwnedRow piles = {0};
    bool sound = moves && record_read_piles(text, strcspn(text, ";"), &piles);

    const Row row = owned_row_view(&piles);
    Text ignored;
    sound = sound && round_init_unsolved(round, &row, rules, &ignored);
    if (sound && (*round_replay(round, moves) || !round_is_over(round))) {
        round_free(round);
        sound = false;
    }
    owned_row_free(&piles);
    free(moves);
    return sound;
}

static bool read_row(const char *text, Rules rules, Match *match) {
    const int seat = text_find(SEATS, take_word(&text).s);
    int64_t price = 0;
    Round round;
    if (seat < 0 || !text_to_integer(take_word(&text).s, -PRICE_LIMIT, PRICE_LIMIT, &price) ||
        !read_match(text, rules, &round))
        return false;

    round.price = price;
    match_add(match, &round, (Seat)seat);
    return true;
}

/* Adds them to `match`. False unless each is a whole game under `rules`. */
static bool record_read_rows(const char *text, Rules rules, Match *match) {
    for (; text; text = strchr(text, ';')) {
        text += *text == ';';
        if (match->earlier_count == LONGEST_MATCH ||
            !read_row(text + strspn(text, " "), rules, match))
            return false;
    }
    return true;
}

const RecordKeySpec RECORD_KEYS[KEY_COUNT] = {
    [KEY_STARTED] = {"started", 1},
    [KEY_MODE] = {"mode", 1},
    [KEY_PUZZLE] = {"puzzle", 1},
    [KEY_RANK] = {"rank", 1},
    [KEY_DAILY] = {"daily", 1},
    [KEY_RUN] = {"run", 2},
    [KEY_RUN_MISSED] = {"run-missed", 2},
    [KEY_PATH] = {"path", 2},
    [KEY_GAME] = {"game", 2},
    [KEY_RULES] = {"rules", 1},
    [KEY_LEVEL] = {"level", 1},
    [KEY_SEED] = {"seed", 1},
    [KEY_DEAL_LEVEL] = {"deal-level", 2},
    [KEY_DEAL_SEAT] = {"deal-seat", 2},
    [KEY_DEAL_PILES] = {"deal-piles", 2},
    [KEY_DEAL_RANGE] = {"deal-range", 2},
    [KEY_OPPONENT] = {"opponent", 1},
    [KEY_NAMES] = {"names", 1},
    [KEY_KEYS] = {"keys", 1},
    [KEY_MATCH] = {"match", 2},
    [KEY_EARLIER] = {"earlier", 2},
    [KEY_SCORE] = {"score", 2},
    [KEY_BIDDER] = {"bidder", 2},
    [KEY_PRICE] = {"price", 2},
    [KEY_SEAT] = {"seat", 1},
    [KEY_CHOSE_SEAT] = {"chose-seat", 2},
    [KEY_ASSISTED] = {"assisted", 1},
    [KEY_PRACTICE] = {"practice", 2},
    [KEY_PILES] = {"piles", 1},
    [KEY_FIRST_LEG] = {"first-leg", 1},
    [KEY_MOVES] = {"moves", 1},
    [KEY_UNDONE] = {"undone", 1},
    [KEY_END] = {"end", 1},
};
const char *const RECORD_MODES[] = {"play", "hotseat", "puzzle", NULL};
const char *const RECORD_PUZZLES[] = {"move", "win", "seat", "run", NULL};
const char *const RECORD_PATH_ROLES[] = {"no", "step", "primer", "drill", NULL};
const char *const RECORD_NO_YES[] = {"no", "yes", NULL};

/* A text being written, and the version that its lines so far call for. */
typedef struct {
    FILE *file;
    int version;
} Writer;

static void put(Writer *writer, RecordKey key, const char *value) {
    fprintf(writer->file, "%s:%s%s\n", RECORD_KEYS[key].name, value[0] ? " " : "", value);
    writer->version = max_int(writer->version, RECORD_KEYS[key].since);
}

static void put_puzzle(Writer *writer, const Puzzle *puzzle) {
    put(writer, KEY_PUZZLE, RECORD_PUZZLES[puzzle->kind]);
    put(writer, KEY_RANK, NUM(puzzle->rank));
    if (puzzle->daily)
        put(writer, KEY_DAILY, date_text(puzzle->day).s);
    if (puzzle->kind != PUZZLE_RUN)
        return;

    Text misses = {""};
    for (int k = 0; k < puzzle->miss_count; k++)
        text_append(&misses, "%s%d", k ? " " : "", puzzle->misses[k]);
    put(writer, KEY_RUN, text_format("%" PRIu64, puzzle->run_seed).s);
    put(writer, KEY_RUN_MISSED, misses.s);
}

/* Only what the other lines do not imply. */
static void put_deal(Writer *writer, const Game *game) {
    const Deal *deal = &game->deal;
    if (!game->dealt && deal->level != LEVEL_EASY)
        put(writer, KEY_DEAL_LEVEL, LEVEL_NAMES[deal->level]);
    if (game->mode == MODE_PLAY && deal->for_seat != game->seat)
        put(writer, KEY_DEAL_SEAT, settings_choices(SETTING_SEAT)[deal->for_seat]);
    if (deal->piles)
        put(writer, KEY_DEAL_PILES, NUM(deal->piles));
    if (deal->has_range)
        put(writer, KEY_DEAL_RANGE, text_format("%s..%s", NUM(deal->low), NUM(deal->high)).s);
}

static void put_origin(Writer *writer, const Game *game) {
    put(writer, KEY_STARTED, date_moment_text(game->started).s);
    put(writer, KEY_MODE, RECORD_MODES[game->mode]);
    if (game->mode == MODE_PUZZLE)
        put_puzzle(writer, &game->puzzle);
    if (game->purpose != PURPOSE_FREE_PLAY)
        put(writer, KEY_PATH, RECORD_PATH_ROLES[game->purpose]);

    if (rules_are_classic(game->round.rules))
        put(writer, KEY_RULES, RULES_NAMES[game->round.rules]);
    else
        put(writer, KEY_GAME, GAME_NAMES[rules_game(game->round.rules)]);
    if (game->dealt)
        put(writer, KEY_LEVEL, LEVEL_NAMES[game->deal.level]);
    put(writer, KEY_SEED, text_format("%" PRIu64, game->seed).s);
    if (game->mode != MODE_PUZZLE)
        put_deal(writer, game);

    const bool level_is_new = game->deal.level == LEVEL_EXPERT || game->deal.level == LEVEL_MASTER;
    if (level_is_new)
        writer->version = 2;
}

static void put_series(Writer *writer, const Game *game) {
    const Match *match = &game->match;
    if (match->best_of > 0)
        put(writer, KEY_MATCH, NUM(match->best_of));
    if (match->earlier_count > 0) {
        fprintf(writer->file, "%s: ", RECORD_KEYS[KEY_EARLIER].name);
        record_write_rows(writer->file, match);
        fputc('\n', writer->file);
    }
    if (score_rows(match->carried) > 0)
        put(writer, KEY_SCORE, record_score_text(match->carried).s);

    if (match->bids)
        put(writer, KEY_BIDDER, NUM(match->bidder + 1));
    if (match->priced || game->round.price != 0)
        put(writer, KEY_PRICE, NUM(game->round.price));
}

static void put_players(Writer *writer, const Record *record) {
    const Game *game = &record->game;
    if (game->mode == MODE_HOTSEAT) {
        put(writer, KEY_NAMES, text_format("%s,%s", game->names[0].s, game->names[1].s).s);
        put(writer, KEY_KEYS, settings_choices(SETTING_KEYS)[record->split_keys]);
    } else {
        put(writer, KEY_OPPONENT, STRATEGY_NAMES[game_opponent(game)]);
    }
    put_series(writer, game);
    put(writer, KEY_SEAT, settings_choices(SETTING_SEAT)[game->seat]);
    if (game->chose_seat && game->puzzle.kind != PUZZLE_SEAT) /* there it goes without saying */
        put(writer, KEY_CHOSE_SEAT, "yes");

    /* A puzzle has no help, so there "assisted" already means practice. */
    put(writer, KEY_ASSISTED, RECORD_NO_YES[game->standing != STANDING_UNAIDED]);
    if (game->standing == STANDING_PRACTICE && game->mode != MODE_PUZZLE)
        put(writer, KEY_PRACTICE, "yes");
}

static void put_line(Writer *writer, RecordKey key, const Round *round, const char *line,
                     int piles) {
    fprintf(writer->file, "%s:%s", RECORD_KEYS[key].name, piles > 0 ? " " : "");
    line_print(writer->file, round_variant(round), line, piles, ' ');
    fputc('\n', writer->file);
}

static void put_moves(Writer *writer, const Game *game) {
    const Round *round = &game->round;
    fputs("piles:", writer->file);
    for (int k = 0; k < round->row.count; k++)
        fprintf(writer->file, " %s", NUM(round->row.piles[k]));
    fputc('\n', writer->file);

    if (game->first_leg)
        put_line(writer, KEY_FIRST_LEG, round, game->first_leg, round->row.count);
    put_line(writer, KEY_MOVES, round, round->moves, round->gone);

    const char *undone = round->moves + round->gone;
    if (game_can_redo(game))
        put_line(writer, KEY_UNDONE, round, undone, (int)strlen(undone));
}

char *record_write(const Record *record) {
    static const char heading[] = "stonegame record ";
    char *bytes = NULL;
    size_t size = 0;
    Writer writer = {open_memstream(&bytes, &size), 1};
    if (!writer.file)
        return NULL;

    fprintf(writer.file, "%s?\n", heading);
    put_origin(&writer, &record->game);
    put_players(&writer, record);
    put_moves(&writer, &record->game);
    fputs("end\n", writer.file);
    if (!fields_close(writer.file, &bytes))
        return NULL;

    _Static_assert(RECORD_VERSION < 10, "the version takes the place of one character");
    bytes[sizeof heading - 1] = (char)('0' + writer.version);
    char *commented = comments_restore(bytes, record->source);
    free(bytes);
    return commented;
}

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

static bool record_read_read_match(const Found *found, Game *game) {
    Match *match = &game->match;
    const char *earlier = found->values[KEY_EARLIER];
    const char *score = found->values[KEY_SCORE];
    if (!read_count(found, KEY_MATCH, LONGEST_MATCH, &match->best_of))
        return false;
    if (earlier && !record_read_rows(earlier, game->round.rules, match))
        return refuse_unreadable(found, KEY_EARLIER);
    if (score && !record_read_score(score, &match->carried))
        return refuse_unreadable(found, KEY_SCORE);

    if (earlier && score_decides(match_score(match), match->best_of))
        return refuse_misfit(found, KEY_EARLIER);
    return !(score && hotseat_is_match(game)) || refuse_misfit(found, KEY_SCORE);
}

/* Practice from a row that was bid for has its price, and no bidder. */
static bool read_bidding(const Found *found, Game *game) {
    const char *price = found->values[KEY_PRICE];
    int bidder = 0;
    if (!read_count(found, KEY_BIDDER, 2, &bidder))
        return false;
    if (price && !hotseat_read_price(price, &game->round.price, found->error))
        return blame(found, KEY_PRICE);

    game->match.bids = bidder > 0;
    game->match.bidder = bidder == 2;
    game->match.priced = bidder > 0 && price;
    return !price || game->mode != MODE_PUZZLE || refuse_misfit(found, KEY_PRICE);
}

static bool read_series(const Found *found, Game *game) {
    for (RecordKey key = KEY_MATCH; key <= KEY_BIDDER; key++)
        if (found->values[key] && game->mode != MODE_HOTSEAT)
            return refuse_misfit(found, key);
    return record_read_read_match(found, game) && read_bidding(found, game);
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
    int purpose = PURPOSE_FREE_PLAY;
    if (!read_choice(found, KEY_PATH, RECORD_PATH_ROLES, &purpose))
        return false;
    game->purpose = (Purpose)purpose;

    const bool can_be_on_path =
        game->mode == MODE_PLAY && game_is_graded(game) && rules_are_classic(game->round.rules);
    return purpose == PURPOSE_FREE_PLAY || can_be_on_path || refuse_misfit(found, KEY_PATH);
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
        game_awaits_seat(game) ? may_choose || game->match.bids : !hotseat_awaits_price(game);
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

/* Makes the moves of a line on `round`. */
static bool read_moves(const Found *found, RecordKey key, Round *round) {
    const char *rest = round_replay(round, found->values[key]);
    Move move;
    if (!*rest)
        return true;
    if (!line_scan(&rest, round_variant(round), &move))
        return refuse(found, key,
                      variant_takes_ends(round_variant(round)) ? _("a move is L or R.")
                                                               : _("a move is a count of piles."));
    return refuse(found, key,
                  round_is_over(round) ? _("there are more moves than piles.")
                                       : _("a move takes a count of piles that is not allowed."));
}

static bool replay_line(const Found *found, RecordKey key, Game *game) {
    const char *moves = found->values[key];
    if (!moves)
        return true;
    return read_moves(found, key, &game->round) &&
           (!moves[0] || !game_awaits_seat(game) || refuse_misfit(found, key));
}

static bool replay(const Found *found, Game *game) {
    if (!replay_line(found, KEY_MOVES, game))
        return false;
    const int made = game->round.made;
    const bool sound = replay_line(found, KEY_UNDONE, game);
    round_go(&game->round, made);
    return sound;
}

/* Before the moves, as it is replayed on the same match. */
static bool read_first_leg(const Found *found, Game *game) {
    if (!found->values[KEY_FIRST_LEG])
        return true;
    if (!read_moves(found, KEY_FIRST_LEG, &game->round))
        return false;
    const bool has_legs = game->mode == MODE_HOTSEAT && !hotseat_is_match(game) &&
                          !game->match.bids && game->round.price == 0;
    if (!round_is_over(&game->round) || !has_legs)
        return refuse_misfit(found, KEY_FIRST_LEG);

    game->first_leg = strdup(game->round.moves);
    round_cut(&game->round, 0);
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
