/* The record format: a game as "key: value" lines. The man page documents each line.
 *
 * Writing uses the oldest version that can hold the game, so that an older stonegame can read it. A
 * new line therefore needs a new version in KEYS, and a sample in tests/samples/.
 *
 * Reading first gathers the lines by key, so their order does not matter. It then builds the game
 * and replays its moves, which is what checks them. Nothing that can be derived is stored. */
#include "store/record.h"

#include "base/date.h"
#include "game/hotseat.h"
#include "game/match.h"
#include "reader/reader.h"
#include "store/fields.h"
#include "store/settings.h"

enum { RECORD_VERSION = 3, HIGHEST_SCORE = 1000000 };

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
    KEY_PLAYED_OUT,
    KEY_END,
    KEY_COUNT,
} RecordKey;

/* Each key's name, and the version that brought it. */
static const struct {
    const char *name;
    int since;
} KEYS[KEY_COUNT] = {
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
    [KEY_PLAYED_OUT] = {"played-out", 3},
    [KEY_END] = {"end", 1},
};

/* The words of some values, NULL-ended. */
static const char *const MODES[] = {
    [MODE_PLAY] = "play", [MODE_HOTSEAT] = "hotseat", [MODE_PUZZLE] = "puzzle", [MODE_DEMO] = NULL};
static const char *const PUZZLE_KIND_NAMES[] = {[PUZZLE_MOVE] = "move",
                                                [PUZZLE_WIN] = "win",
                                                [PUZZLE_SEAT] = "seat",
                                                [PUZZLE_RUN] = "run",
                                                NULL};
static const char *const PURPOSES[] = {[PURPOSE_FREE_PLAY] = "no",
                                       [PURPOSE_LEVEL] = "step",
                                       [PURPOSE_TUTORIAL] = "primer",
                                       [PURPOSE_DRILL] = "drill",
                                       NULL};
static const char *const SEATS[] = {
    [SEAT_FIRST] = "first", [SEAT_SECOND] = "second", [SEAT_NEITHER] = "choose", NULL};
static const char *const NO_OR_YES[] = {"no", "yes", NULL};

/* Writing */

/* A text being written, and the version that its lines so far call for. */
typedef struct {
    FILE *file;
    int version;
} Writer;

static void put(Writer *writer, RecordKey key, const char *value) {
    fprintf(writer->file, "%s:%s%s\n", KEYS[key].name, value[0] ? " " : "", value);
    writer->version = max_int(writer->version, KEYS[key].since);
}

static void put_piles(Writer *writer, const Row *row) {
    for (int k = 0; k < row->count; k++)
        fprintf(writer->file, " %s", NUM(row->piles[k]));
}

static void put_puzzle(Writer *writer, const Puzzle *puzzle) {
    put(writer, KEY_PUZZLE, PUZZLE_KIND_NAMES[puzzle->kind]);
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
        put(writer, KEY_DEAL_SEAT, SEATS[deal->for_seat]);
    if (deal->piles)
        put(writer, KEY_DEAL_PILES, NUM(deal->piles));
    if (deal->has_range)
        put(writer, KEY_DEAL_RANGE, text_format("%s..%s", NUM(deal->low), NUM(deal->high)).s);
}

static void put_origin(Writer *writer, const Game *game) {
    put(writer, KEY_STARTED, date_moment_text(game->started).s);
    put(writer, KEY_MODE, MODES[game->mode]);
    if (game->mode == MODE_PUZZLE)
        put_puzzle(writer, &game->puzzle);
    if (game->purpose != PURPOSE_FREE_PLAY)
        put(writer, KEY_PATH, PURPOSES[game->purpose]);

    if (rules_are_classic(game->round.rules))
        put(writer, KEY_RULES, RULES_NAMES[game->round.rules]);
    else
        put(writer, KEY_GAME, GAME_NAMES[rules_game(game->round.rules)]);
    if (game->dealt)
        put(writer, KEY_LEVEL, LEVEL_NAMES[game->deal.level]);
    put(writer, KEY_SEED, text_format("%" PRIu64, game->seed).s);
    if (game->mode != MODE_PUZZLE)
        put_deal(writer, game);

    if (level_is_expert_or_master(game->deal.level)) /* version 1 had neither */
        writer->version = max_int(writer->version, 2);
}

/* "first 3 LLRL 3 9 1 2; second 0 ...": for each earlier round of a match, the first name's seat,
 * the price, the moves and the piles. */
static void put_earlier_rounds(Writer *writer, const Match *match) {
    fprintf(writer->file, "%s:", KEYS[KEY_EARLIER].name);
    for (int k = 0; k < match->earlier_count; k++) {
        const Round *round = &match->earlier[k].round;
        fprintf(writer->file, "%s %s %s ", k ? ";" : "", SEATS[match->earlier[k].seat],
                NUM(round->price));
        line_print(writer->file, round_variant(round), round->moves, round->gone, ',');
        put_piles(writer, &round->row);
    }
    fputc('\n', writer->file);
}

static void put_match(Writer *writer, const Game *game) {
    const Match *match = &game->match;
    const Score score = match->carried;
    if (match->best_of > 0)
        put(writer, KEY_MATCH, NUM(match->best_of));
    if (match->earlier_count > 0)
        put_earlier_rounds(writer, match);
    if (score_rows(score) > 0)
        put(writer, KEY_SCORE,
            text_format("%d %d %d", score.wins[0], score.wins[1], score.draws).s);

    if (match->bids)
        put(writer, KEY_BIDDER, NUM(match->bidder + 1));
    if (match->priced || game->round.price != 0)
        put(writer, KEY_PRICE, NUM(game->round.price));
}

static void put_players(Writer *writer, const Record *record) {
    const Game *game = &record->game;
    if (game->mode == MODE_HOTSEAT) {
        put(writer, KEY_NAMES, text_format("%s,%s", game->names[0].s, game->names[1].s).s);
        put(writer, KEY_KEYS, setting_named("keys")->words[record->split_keys]);
    } else {
        put(writer, KEY_OPPONENT, STRATEGY_NAMES[game_opponent(game)]);
    }
    put_match(writer, game);
    put(writer, KEY_SEAT, SEATS[game->seat]);
    if (game->chose_seat && game->puzzle.kind != PUZZLE_SEAT) /* there it goes without saying */
        put(writer, KEY_CHOSE_SEAT, "yes");

    /* A puzzle has no help, so there "assisted" already means practice. */
    put(writer, KEY_ASSISTED, NO_OR_YES[game->standing != STANDING_UNAIDED]);
    if (game->standing == STANDING_PRACTICE && game->mode != MODE_PUZZLE)
        put(writer, KEY_PRACTICE, "yes");
}

static void put_line(Writer *writer, RecordKey key, const Round *round, const char *line,
                     int piles) {
    fprintf(writer->file, "%s:%s", KEYS[key].name, piles > 0 ? " " : "");
    line_print(writer->file, round_variant(round), line, piles, ' ');
    fputc('\n', writer->file);
}

static void put_moves(Writer *writer, const Game *game) {
    const Round *round = &game->round;
    fprintf(writer->file, "%s:", KEYS[KEY_PILES].name);
    put_piles(writer, &round->row);
    fputc('\n', writer->file);

    if (game->first_leg)
        put_line(writer, KEY_FIRST_LEG, round, game->first_leg, round->row.count);
    put_line(writer, KEY_MOVES, round, round->moves, round->gone);

    const char *undone = round->moves + round->gone;
    if (game_can_redo(game))
        put_line(writer, KEY_UNDONE, round, undone, (int)strlen(undone));
    if (round->played_out > 0)
        put(writer, KEY_PLAYED_OUT, NUM(round->played_out));
}

char *record_write(const Record *record) {
    static const char heading[] = "stonegame record ";
    char *bytes = NULL;
    size_t size = 0;
    Writer writer = {xopen_memstream(&bytes, &size), 1};

    fprintf(writer.file, "%s?\n", heading);
    put_origin(&writer, &record->game);
    put_players(&writer, record);
    put_moves(&writer, &record->game);
    fputs("end\n", writer.file);
    xclose_memstream(writer.file);

    /* The version is known only now. */
    _Static_assert(RECORD_VERSION < 10, "the version takes the place of one character");
    bytes[sizeof heading - 1] = (char)('0' + writer.version);
    return fields_restore_comments(bytes, record->commented);
}

/* Reading */

/* A record's lines by key, before their values are understood. Reading goes on after a bad line,
 * as far as it can, and only the first error is kept. */
typedef struct {
    const char *values[KEY_COUNT]; /* NULL for a line that is not there */
    int numbers[KEY_COUNT];
    Text error; /* empty while all is well */
} RecordLines;

static void fail_at(RecordLines *lines, RecordKey key, Text why) {
    if (!lines->error.s[0])
        fields_fail(&lines->error, lines->numbers[key], why);
}

static void refuse(RecordLines *lines, RecordKey key, const char *why) {
    fail_at(lines, key, text_format("%s: %s", KEYS[key].name, why));
}

static void refuse_unreadable(RecordLines *lines, RecordKey key) {
    refuse(lines, key, _("this cannot be read."));
}

static void refuse_conflict(RecordLines *lines, RecordKey key) {
    refuse(lines, key, _("this does not fit the rest of the record."));
}

/* KEY_COUNT if this version has no such key. */
static RecordKey key_of(const Fields *fields) {
    for (RecordKey key = 0; key < KEY_COUNT; key++)
        if (strcmp(KEYS[key].name, fields->key) == 0)
            return KEYS[key].since <= fields->version ? key : KEY_COUNT;
    return KEY_COUNT;
}

static bool gather(RecordLines *lines, char *bytes, size_t size) {
    Text *error = &lines->error;
    Fields fields;
    if (!fields_begin(&fields, bytes, size, "record", RECORD_VERSION, error))
        return false;

    while (fields_next(&fields)) {
        const RecordKey key = key_of(&fields);
        if (key == KEY_COUNT || lines->values[key] || lines->values[KEY_END])
            return fields_fail(
                error, fields.line,
                text_format(_("\"%s\" does not belong here."), text_excerpt(fields.key).s));
        lines->values[key] = fields.value;
        lines->numbers[key] = fields.line;
    }

    static const RecordKey needed[] = {KEY_END, KEY_PILES, KEY_MOVES};
    for (int k = 0; k < COUNT_OF(needed); k++)
        if (!lines->values[needed[k]])
            return fields_fail(
                error, fields.line,
                text_format(_("the record stops without its \"%s\" line."), KEYS[needed[k]].name));
    return true;
}

/* The place of the value in `names`. A line that is missing or bad gives the first of them. */
static int read_choice(RecordLines *lines, RecordKey key, const char *const *names) {
    int choice = 0;
    Text why;
    if (lines->values[key] && !choice_read(names, lines->values[key], &choice, &why))
        fail_at(lines, key, why);
    return max_int(choice, 0);
}

/* A number from 1 to `highest`. A line that is missing or bad gives 0. */
static int read_count(RecordLines *lines, RecordKey key, int highest) {
    int count = 0;
    Text why;
    if (lines->values[key] && !choice_read_number(lines->values[key], 1, highest, &count, &why))
        fail_at(lines, key, why);
    return count;
}

/* The lines whose values are spelled as settings are. Of two for one setting, the later wins. The
 * game comes first, as the others must suit it. */
static void read_settings(RecordLines *lines, Settings *settings) {
    static const struct {
        RecordKey key;
        const char *setting;
    } spelled[] = {{KEY_GAME, "game"},   {KEY_RULES, "rules"},       {KEY_DEAL_LEVEL, "level"},
                   {KEY_LEVEL, "level"}, {KEY_OPPONENT, "opponent"}, {KEY_NAMES, "names"},
                   {KEY_KEYS, "keys"},   {KEY_SEAT, "seat"},         {KEY_DEAL_SEAT, "seat"}};

    for (int k = 0; k < COUNT_OF(spelled); k++) {
        const char *value = lines->values[spelled[k].key];
        const Setting *setting = value ? setting_named(spelled[k].setting) : NULL;
        Text why;
        if (setting && !(settings_read(settings, setting, value, &why) &&
                         settings_suit_game(settings, setting, &why)))
            fail_at(lines, spelled[k].key, why);
    }

    const Setup suited = settings_setup(settings);
    settings->setup.rules = suited.rules;
    settings->setup.deal.level = suited.deal.level;
}

static void read_setup(RecordLines *lines, Setup *setup) {
    setup->mode = (Mode)read_choice(lines, KEY_MODE, MODES);
    setup->deal.piles = read_count(lines, KEY_DEAL_PILES, ROW_LIMIT);
    if (setup->mode == MODE_PUZZLE && !rules_are_classic(setup->rules))
        refuse_conflict(lines, KEY_GAME);

    const char *range = lines->values[KEY_DEAL_RANGE];
    Text why;
    if (range && !dealer_read_range(range, &setup->deal, &why))
        fail_at(lines, KEY_DEAL_RANGE, why);

    const char *seed = lines->values[KEY_SEED];
    if (seed && !text_to_unsigned(seed, &setup->seed))
        refuse_unreadable(lines, KEY_SEED);
}

/* For rows_free. It is strict, as a damaged record must not pass for a loosely typed row. */
static bool read_piles(const char *text, size_t size, Rows *rows) {
    Text ignored;
    return strspn(text, "-0123456789 ") >= size &&
           reader_read_bytes(text, size, LAYOUT_ROW, rows, &ignored) == READ_OK;
}

/* Starts the game at its first move. False if that fails, or if any line so far was bad. */
static bool start_game(RecordLines *lines, const Setup *setup, Game *game) {
    const char *text = lines->values[KEY_PILES];
    Rows rows = {0};
    if (!read_piles(text, strlen(text), &rows))
        refuse_unreadable(lines, KEY_PILES);

    if (!lines->error.s[0]) {
        const Row row = rows_first(&rows);
        Text why;
        if (!game_init(game, setup, &row, &why))
            fail_at(lines, KEY_PILES, why);
        game->dealt = lines->values[KEY_LEVEL] != NULL;
    }
    rows_free(&rows);
    return !lines->error.s[0];
}

/* Moves `text` past a word and the spaces after it, and returns the word's size. */
static size_t skip_word(const char **text) {
    const size_t size = strcspn(*text, " ;");
    *text += size + strspn(*text + size, " ");
    return size;
}

static Text take_word(const char **text) {
    const char *word = *text;
    return text_format("%.*s", (int)skip_word(text), word);
}

/* "2 1 0": the rounds that each name has won, and the draws. */
static bool read_score(const char *text, Score *score) {
    int *const counts[] = {&score->wins[0], &score->wins[1], &score->draws};
    for (int k = 0; k < COUNT_OF(counts); k++) {
        int64_t count = 0;
        if (!text_to_integer(take_word(&text).s, 0, HIGHEST_SCORE, &count))
            return false;
        *counts[k] = (int)count;
    }
    return !*text;
}

/* Adds the round that `text` starts with to `match`. False unless it is a whole game. */
static bool read_earlier_round(const char *text, Rules rules, Match *match) {
    const int seat = text_find(SEATS, take_word(&text).s);
    int64_t price = 0;
    if ((seat != SEAT_FIRST && seat != SEAT_SECOND) ||
        !text_to_integer(take_word(&text).s, -PRICE_LIMIT, PRICE_LIMIT, &price))
        return false;

    const char *moves_start = text;
    const size_t moves_size = skip_word(&text);
    Rows rows;
    if (!read_piles(text, strcspn(text, ";"), &rows))
        return false;

    const Row row = rows_first(&rows);
    char *moves = xstrndup(moves_start, moves_size);
    Round round;
    Text ignored;
    const bool valid = round_init_unsolved(&round, &row, rules, &ignored) &&
                       !*round_replay(&round, moves) && round_is_over(&round);
    round.price = price;
    if (valid)
        match_add(match, &round, (Seat)seat);

    round_free(&round);
    free(moves);
    rows_free(&rows);
    return valid;
}

static bool read_earlier_rounds(const char *text, Rules rules, Match *match) {
    for (; text; text = strchr(text, ';')) {
        text += *text == ';';
        if (match->earlier_count == LONGEST_MATCH ||
            !read_earlier_round(text + strspn(text, " "), rules, match))
            return false;
    }
    return true;
}

static void read_match(RecordLines *lines, Game *game) {
    static const RecordKey for_hotseat[] = {KEY_MATCH, KEY_EARLIER, KEY_SCORE, KEY_BIDDER};
    for (int k = 0; k < COUNT_OF(for_hotseat); k++)
        if (lines->values[for_hotseat[k]] && game->mode != MODE_HOTSEAT)
            refuse_conflict(lines, for_hotseat[k]);

    Match *match = &game->match;
    const char *earlier = lines->values[KEY_EARLIER];
    const char *score = lines->values[KEY_SCORE];
    match->best_of = read_count(lines, KEY_MATCH, LONGEST_MATCH);
    if (earlier && !read_earlier_rounds(earlier, game->round.rules, match))
        refuse_unreadable(lines, KEY_EARLIER);
    if (score && !read_score(score, &match->carried))
        refuse_unreadable(lines, KEY_SCORE);

    if (earlier && score_decides(match_score(match), match->best_of))
        refuse_conflict(lines, KEY_EARLIER);
    if (score && hotseat_is_match(game))
        refuse_conflict(lines, KEY_SCORE);
}

/* Practice from a row that was bid for has its price, and no bidder. */
static void read_bidding(RecordLines *lines, Game *game) {
    const char *price = lines->values[KEY_PRICE];
    const int bidder = read_count(lines, KEY_BIDDER, 2);
    Text why;
    if (price && !hotseat_read_price(price, &game->round.price, &why))
        fail_at(lines, KEY_PRICE, why);
    if (price && game->mode == MODE_PUZZLE)
        refuse_conflict(lines, KEY_PRICE);

    game->match.bids = bidder > 0;
    game->match.bidder = bidder == 2;
    game->match.priced = bidder > 0 && price;
}

/* The misses must be rows before this one, in order, and fewer than would have ended the run. */
static void read_run(RecordLines *lines, Puzzle *row) {
    const char *seed = lines->values[KEY_RUN];
    if (!seed)
        refuse_conflict(lines, KEY_PUZZLE);
    else if (!text_to_unsigned(seed, &row->run_seed))
        refuse_unreadable(lines, KEY_RUN);

    long last = 0;
    for (const char *at = lines->values[KEY_RUN_MISSED]; at && *at;) {
        char *end = NULL;
        const long missed = strtol(at, &end, 10);
        if (missed <= last || missed >= row->rank || row->miss_count == RUN_LIVES - 1) {
            refuse_conflict(lines, KEY_RUN_MISSED);
            return;
        }
        last = missed;
        row->misses[row->miss_count++] = (int)missed;
        at = end;
    }
}

/* The lines must be valid in any game, but mean something only in a puzzle. */
static void read_puzzle(RecordLines *lines, Game *game) {
    Puzzle puzzle = {.daily = lines->values[KEY_DAILY] != NULL};
    puzzle.kind = (PuzzleKind)read_choice(lines, KEY_PUZZLE, PUZZLE_KIND_NAMES);
    puzzle.rank = max_int(1, read_count(lines, KEY_RANK, HIGHEST_RANK));
    if (puzzle.daily && !date_read(lines->values[KEY_DAILY], &puzzle.day))
        refuse_unreadable(lines, KEY_DAILY);
    if (puzzle.kind == PUZZLE_RUN)
        read_run(lines, &puzzle);

    if (game->mode == MODE_PUZZLE)
        game->puzzle = puzzle;
}

static void read_purpose(RecordLines *lines, Game *game) {
    game->purpose = (Purpose)read_choice(lines, KEY_PATH, PURPOSES);

    const bool can_be_level =
        game->mode == MODE_PLAY && game_is_graded(game) && rules_are_classic(game->round.rules);
    if (game->purpose != PURPOSE_FREE_PLAY && !can_be_level)
        refuse_conflict(lines, KEY_PATH);
}

static void read_seat(RecordLines *lines, Game *game) {
    game->seat = (Seat)read_choice(lines, KEY_SEAT, SEATS);
    const bool chose = read_choice(lines, KEY_CHOSE_SEAT, NO_OR_YES);

    const bool asks_for_seat = game->puzzle.kind == PUZZLE_SEAT;
    const bool may_choose =
        game->mode == MODE_PLAY || asks_for_seat || game->puzzle.kind == PUZZLE_RUN;
    const bool fits =
        game_awaits_seat(game) ? may_choose || game->match.bids : !hotseat_awaits_price(game);
    if (!fits)
        refuse_conflict(lines, lines->values[KEY_SEAT] ? KEY_SEAT : KEY_BIDDER);
    game->chose_seat = (chose || asks_for_seat) && may_choose && !game_awaits_seat(game);
}

static void read_standing(RecordLines *lines, Game *game) {
    if (read_choice(lines, KEY_ASSISTED, NO_OR_YES))
        game_mark_standing(game, game->mode == MODE_PUZZLE ? STANDING_PRACTICE : STANDING_ASSISTED);
    if (read_choice(lines, KEY_PRACTICE, NO_OR_YES))
        game_mark_standing(game, STANDING_PRACTICE);

    const char *started = lines->values[KEY_STARTED];
    if (started && !date_read_moment(started, &game->started))
        refuse_unreadable(lines, KEY_STARTED);
}

/* Makes the moves of a line on `round`. */
static void replay(RecordLines *lines, RecordKey key, Round *round) {
    const char *rest = round_replay(round, lines->values[key]);
    if (!*rest)
        return;

    Move move;
    if (!line_scan(&rest, round_variant(round), &move))
        refuse(lines, key,
               variant_takes_ends(round_variant(round)) ? _("a move is L or R.")
                                                        : _("a move is a count of piles."));
    else
        refuse(lines, key,
               round_is_over(round) ? _("there are more moves than piles.")
                                    : _("a move takes a count of piles that is not allowed."));
}

/* Before the moves, as it is replayed on the same round. */
static void read_first_leg(RecordLines *lines, Game *game) {
    if (!lines->values[KEY_FIRST_LEG])
        return;

    replay(lines, KEY_FIRST_LEG, &game->round);
    const bool has_legs = game->mode == MODE_HOTSEAT && !hotseat_is_match(game) &&
                          !game->match.bids && game->round.price == 0;
    if (!round_is_over(&game->round) || !has_legs)
        refuse_conflict(lines, KEY_FIRST_LEG);

    game->first_leg = xstrdup(game->round.moves);
    round_truncate(&game->round, 0);
}

/* Nobody can move until the seats are chosen. */
static void replay_if_any(RecordLines *lines, RecordKey key, Game *game) {
    if (!lines->values[key] || !lines->values[key][0])
        return;

    replay(lines, key, &game->round);
    if (game_awaits_seat(game))
        refuse_conflict(lines, key);
}

static void read_moves(RecordLines *lines, Game *game) {
    Round *round = &game->round;
    replay_if_any(lines, KEY_MOVES, game);
    const int made = round->made;
    replay_if_any(lines, KEY_UNDONE, game);
    round_seek(round, made);

    if (lines->values[KEY_PLAYED_OUT] && (game->mode != MODE_PUZZLE || !round_is_over(round)))
        refuse_conflict(lines, KEY_PLAYED_OUT);
    round->played_out = read_count(lines, KEY_PLAYED_OUT, made);
}

static void read_record(RecordLines *lines, Record *record) {
    Game *game = &record->game;
    Settings settings = settings_default();
    read_settings(lines, &settings);
    read_setup(lines, &settings.setup);
    record->split_keys = settings.split_keys;
    if (!start_game(lines, &settings.setup, game))
        return;

    read_puzzle(lines, game);
    read_purpose(lines, game);
    read_match(lines, game);
    read_bidding(lines, game);
    read_seat(lines, game);
    read_standing(lines, game);
    read_first_leg(lines, game);
    read_moves(lines, game);
}

bool record_read(char *bytes, size_t size, Record *record, Text *error) {
    *record = (Record){.commented = fields_copy_if_commented(bytes, size)};
    RecordLines lines = {0};
    if (gather(&lines, bytes, size))
        read_record(&lines, record);
    if (!lines.error.s[0])
        return true;

    record_free(record);
    return text_fail_with(error, lines.error);
}

void record_free(Record *record) {
    game_free(&record->game);
    free(record->commented);
    record->commented = NULL;
}
