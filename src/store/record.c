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
#include "reader/reader.h"
#include "store/fields.h"
#include "store/settings.h"

enum { RECORD_VERSION = 3, HIGHEST_SCORE = 1000000 };

/* Each key, and the version that brought it. */
static const struct {
    const char *name;
    int since;
} KEYS[] = {
    {"started", 1},    {"mode", 1},       {"puzzle", 1},     {"rank", 1},      {"daily", 1},
    {"run", 2},        {"run-missed", 2}, {"path", 2},       {"game", 2},      {"rules", 1},
    {"level", 1},      {"seed", 1},       {"deal-level", 2}, {"deal-seat", 2}, {"deal-piles", 2},
    {"deal-range", 2}, {"opponent", 1},   {"names", 1},      {"keys", 1},      {"match", 2},
    {"earlier", 2},    {"score", 2},      {"bidder", 2},     {"price", 2},     {"seat", 1},
    {"chose-seat", 2}, {"assisted", 1},   {"practice", 2},   {"piles", 1},     {"first-leg", 1},
    {"moves", 1},      {"undone", 1},     {"played-out", 3}, {"end", 1},
};

/* The place of a key in KEYS, or -1. Comparing initials first keeps a large archive quick. */
static int find_key(const char *name) {
    for (int k = 0; k < COUNT_OF(KEYS); k++)
        if (KEYS[k].name[0] == name[0] && strcmp(KEYS[k].name, name) == 0)
            return k;
    return -1;
}

/* The same for a key that this file names, so that a misspelt one is caught. */
static int place_of(const char *key) {
    const int place = find_key(key);
    assert(place >= 0);
    return place;
}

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

static void put_puzzle(FILE *file, const Puzzle *puzzle) {
    fprintf(file, "puzzle: %s\n", PUZZLE_KIND_NAMES[puzzle->kind]);
    fprintf(file, "rank: %d\n", puzzle->rank);
    if (puzzle->daily)
        fprintf(file, "daily: %s\n", date_text(puzzle->day).s);
    if (puzzle->kind != PUZZLE_RUN)
        return;

    fprintf(file, "run: %" PRIu64 "\nrun-missed:", puzzle->run_seed);
    for (int k = 0; k < puzzle->miss_count; k++)
        fprintf(file, " %d", puzzle->misses[k]);
    fputc('\n', file);
}

/* Only what the other lines do not imply. */
static void put_deal(FILE *file, const Game *game) {
    const Deal *deal = &game->deal;
    if (!game->dealt && deal->level != LEVEL_EASY)
        fprintf(file, "deal-level: %s\n", LEVEL_NAMES[deal->level]);
    if (game->mode == MODE_PLAY && deal->for_seat != game->seat)
        fprintf(file, "deal-seat: %s\n", SEATS[deal->for_seat]);
    if (deal->piles)
        fprintf(file, "deal-piles: %d\n", deal->piles);
    if (deal->has_range)
        fprintf(file, "deal-range: %s..%s\n", NUM(deal->low), NUM(deal->high));
}

static void put_origin(FILE *file, const Game *game) {
    fprintf(file, "started: %s\n", date_moment_text(game->started).s);
    fprintf(file, "mode: %s\n", MODES[game->mode]);
    if (game->mode == MODE_PUZZLE)
        put_puzzle(file, &game->puzzle);
    if (game->purpose != PURPOSE_FREE_PLAY)
        fprintf(file, "path: %s\n", PURPOSES[game->purpose]);

    if (rules_are_classic(game->round.rules))
        fprintf(file, "rules: %s\n", RULES_NAMES[game->round.rules]);
    else
        fprintf(file, "game: %s\n", GAME_NAMES[rules_game(game->round.rules)]);
    if (game->dealt)
        fprintf(file, "level: %s\n", LEVEL_NAMES[game->deal.level]);
    fprintf(file, "seed: %" PRIu64 "\n", game->seed);
    if (game->mode != MODE_PUZZLE)
        put_deal(file, game);
}

/* "first 3 LLRL 3 9 1 2; second 0 ...": for each earlier round of a match, the first name's seat,
 * the price, the moves and the piles. */
static void put_earlier_rounds(FILE *file, const Match *match) {
    fputs("earlier:", file);
    for (int k = 0; k < match->earlier_count; k++) {
        const Round *round = &match->earlier[k].round;
        fprintf(file, "%s %s %s ", k ? ";" : "", SEATS[match->earlier[k].seat], NUM(round->price));
        line_print(file, round_variant(round), round->moves, round->gone, ',');
        fputc(' ', file);
        row_print(file, &round->row, ' ');
    }
    fputc('\n', file);
}

static void put_match(FILE *file, const Game *game) {
    const Match *match = &game->match;
    const Score score = match->carried;
    if (match->best_of > 0)
        fprintf(file, "match: %d\n", match->best_of);
    if (match->earlier_count > 0)
        put_earlier_rounds(file, match);
    if (score_rows(score) > 0)
        fprintf(file, "score: %d %d %d\n", score.wins[0], score.wins[1], score.draws);

    if (match->bids)
        fprintf(file, "bidder: %d\n", match->bidder + 1);
    if (match->priced || game->round.price != 0)
        fprintf(file, "price: %s\n", NUM(game->round.price));
}

static void put_players(FILE *file, const Record *record) {
    const Game *game = &record->game;
    if (game->mode == MODE_HOTSEAT) {
        fprintf(file, "names: %s,%s\n", game->names[0].s, game->names[1].s);
        fprintf(file, "keys: %s\n", setting_named("keys")->words[record->split_keys]);
    } else {
        fprintf(file, "opponent: %s\n", STRATEGY_NAMES[game_opponent(game)]);
    }
    put_match(file, game);
    fprintf(file, "seat: %s\n", SEATS[game->seat]);
    if (game->chose_seat && game->puzzle.kind != PUZZLE_SEAT) /* there it goes without saying */
        fputs("chose-seat: yes\n", file);

    /* A puzzle has no help, so there "assisted" already means practice. */
    fprintf(file, "assisted: %s\n", NO_OR_YES[game->standing != STANDING_UNAIDED]);
    if (game->standing == STANDING_PRACTICE && game->mode != MODE_PUZZLE)
        fputs("practice: yes\n", file);
}

static void put_line(FILE *file, const char *key, const Round *round, const char *line, int piles) {
    fprintf(file, "%s:%s", key, piles > 0 ? " " : "");
    line_print(file, round_variant(round), line, piles, ' ');
    fputc('\n', file);
}

static void put_moves(FILE *file, const Game *game) {
    const Round *round = &game->round;
    char *piles = row_to_string(&round->row);
    fprintf(file, "piles: %s\n", piles);
    free(piles);

    if (game->first_leg)
        put_line(file, "first-leg", round, game->first_leg, round->row.count);
    put_line(file, "moves", round, round->moves, round->gone);

    const char *undone = round->moves + round->gone;
    if (game_can_redo(game))
        put_line(file, "undone", round, undone, (int)strlen(undone));
    if (round->played_out > 0)
        fprintf(file, "played-out: %d\n", round->played_out);
}

/* The oldest version that has every line of `text`. */
static int version_needed(const char *text, Level level) {
    int version = level_is_expert_or_master(level) ? 2 : 1; /* version 1 had neither */
    for (int k = 0; k < COUNT_OF(KEYS); k++)
        if (KEYS[k].since > version && strstr(text, text_format("\n%s:", KEYS[k].name).s))
            version = KEYS[k].since;
    return version;
}

char *record_write(const Record *record) {
    static const char heading[] = "stonegame record ";
    StringStream text;
    FILE *file = string_open(&text);

    fprintf(file, "%s?\n", heading);
    put_origin(file, &record->game);
    put_players(file, record);
    put_moves(file, &record->game);
    fputs("end\n", file);
    char *bytes = string_close(&text);

    /* The version is known only now. */
    _Static_assert(RECORD_VERSION < 10, "the version takes the place of one character");
    bytes[sizeof heading - 1] = (char)('0' + version_needed(bytes, record->game.deal.level));
    return fields_restore_comments(bytes, record->commented);
}

/* Reading */

/* A record's lines by key, before their values are understood. Reading goes on after a bad line,
 * as far as it can, and only the first error is kept. */
typedef struct {
    const char *values[COUNT_OF(KEYS)]; /* NULL for a line that is not there */
    int numbers[COUNT_OF(KEYS)];
    Text error; /* empty while all is well */
} RecordLines;

static const char *value_of(const RecordLines *lines, const char *key) {
    return lines->values[place_of(key)];
}

static void fail_at(RecordLines *lines, const char *key, Text why) {
    if (!lines->error.s[0])
        fields_fail(&lines->error, lines->numbers[place_of(key)], why);
}

static void refuse(RecordLines *lines, const char *key, const char *why) {
    fail_at(lines, key, text_format("%s: %s", key, why));
}

static void refuse_unreadable(RecordLines *lines, const char *key) {
    refuse(lines, key, _("this cannot be read."));
}

static void refuse_conflict(RecordLines *lines, const char *key) {
    refuse(lines, key, _("this does not fit the rest of the record."));
}

static bool gather(RecordLines *lines, char *bytes, size_t size) {
    Text *error = &lines->error;
    Fields fields;
    if (!fields_begin(&fields, bytes, size, "record", RECORD_VERSION, error))
        return false;

    const int end = place_of("end");
    while (fields_next(&fields)) {
        const int key = find_key(fields.key);
        const bool is_known = key >= 0 && KEYS[key].since <= fields.version;
        if (!is_known || lines->values[key] || lines->values[end])
            return fields_fail(
                error, fields.line,
                text_format(_("\"%s\" does not belong here."), text_excerpt(fields.key).s));
        lines->values[key] = fields.value;
        lines->numbers[key] = fields.line;
    }

    static const char *const needed[] = {"end", "piles", "moves"};
    for (int k = 0; k < COUNT_OF(needed); k++)
        if (!value_of(lines, needed[k]))
            return fields_fail(
                error, fields.line,
                text_format(_("the record stops without its \"%s\" line."), needed[k]));
    return true;
}

/* The place of the value in `names`. A line that is missing or bad gives the first of them. */
static int read_choice(RecordLines *lines, const char *key, const char *const *names) {
    int choice = 0;
    Text why;
    if (value_of(lines, key) && !choice_read(names, value_of(lines, key), &choice, &why))
        fail_at(lines, key, why);
    return max_int(choice, 0);
}

/* A number from 1 to `highest`. A line that is missing or bad gives 0. */
static int read_count(RecordLines *lines, const char *key, int highest) {
    int count = 0;
    Text why;
    if (value_of(lines, key) && !choice_read_number(value_of(lines, key), 1, highest, &count, &why))
        fail_at(lines, key, why);
    return count;
}

/* The lines whose values are spelled as settings are. Of two for one setting, the later wins. The
 * game comes first, as the others must suit it. */
static void read_settings(RecordLines *lines, Settings *settings) {
    static const char *const keys[] = {"game",  "rules", "deal-level", "level",    "opponent",
                                       "names", "keys",  "seat",       "deal-seat"};

    for (int k = 0; k < COUNT_OF(keys); k++) {
        const char *value = value_of(lines, keys[k]);
        const char *dash = strchr(keys[k], '-'); /* "deal-seat" is a "seat" */
        const Setting *setting = value ? setting_named(dash ? dash + 1 : keys[k]) : NULL;
        Text why;
        if (setting && !(settings_read(settings, setting, value, &why) &&
                         settings_suit_game(settings, setting, &why)))
            fail_at(lines, keys[k], why);
    }

    const Setup suited = settings_setup(settings);
    settings->setup.rules = suited.rules;
    settings->setup.deal = suited.deal;
}

static void read_setup(RecordLines *lines, Setup *setup) {
    setup->mode = (Mode)read_choice(lines, "mode", MODES);
    setup->deal.piles = read_count(lines, "deal-piles", ROW_LIMIT);
    if (setup->mode == MODE_PUZZLE && !rules_are_classic(setup->rules))
        refuse_conflict(lines, "game");

    const char *range = value_of(lines, "deal-range");
    Text why;
    if (range && !dealer_read_range(range, &setup->deal, &why))
        fail_at(lines, "deal-range", why);

    const char *seed = value_of(lines, "seed");
    if (seed && !text_to_unsigned(seed, &setup->seed))
        refuse_unreadable(lines, "seed");
}

/* For rows_free. It is strict, as a damaged record must not pass for a loosely typed row. */
static bool read_piles(const char *text, size_t size, Rows *rows) {
    return strspn(text, "-0123456789 ") >= size &&
           reader_read_bytes(text, size, LAYOUT_ROW, rows, IGNORED) == READ_OK;
}

/* Starts the game at its first move. False if that fails, or if any line so far was bad. */
static bool start_game(RecordLines *lines, const Setup *setup, Game *game) {
    const char *text = value_of(lines, "piles");
    Rows rows = {0};
    if (!read_piles(text, strlen(text), &rows))
        refuse_unreadable(lines, "piles");

    if (!lines->error.s[0]) {
        const Row row = rows_first(&rows);
        Text why;
        if (!game_init_unsolved(game, setup, &row, &why))
            fail_at(lines, "piles", why);
        game->dealt = value_of(lines, "level") != NULL;
    }
    rows_free(&rows);
    return !lines->error.s[0];
}

/* "2 1 0": the rounds that each name has won, and the draws. */
static bool read_score(const char *text, Score *score) {
    int *const counts[] = {&score->wins[0], &score->wins[1], &score->draws};
    for (int k = 0; k < COUNT_OF(counts); k++)
        if (!choice_read_number(text_take_word(&text, " ").s, 0, HIGHEST_SCORE, counts[k], IGNORED))
            return false;
    return !*text;
}

/* Adds the round that `text` starts with to `match`. False unless it is a whole game. */
static bool read_earlier_round(const char *text, Rules rules, Match *match) {
    const int seat = text_find(SEATS, text_take_word(&text, " ").s);
    int64_t price = 0;
    if ((seat != SEAT_FIRST && seat != SEAT_SECOND) ||
        !text_to_integer(text_take_word(&text, " ").s, -PRICE_LIMIT, PRICE_LIMIT, &price))
        return false;

    const char *moves_start = text;
    const size_t moves_size = strcspn(text, " ;"); /* they may be too many for a Text */
    text += moves_size + strspn(text + moves_size, " ");
    Rows rows;
    if (!read_piles(text, strcspn(text, ";"), &rows))
        return false;

    const Row row = rows_first(&rows);
    char *moves = xstrndup(moves_start, moves_size);
    Round round;
    const bool valid = round_init_unsolved(&round, &row, rules, IGNORED) &&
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
    static const char *const for_hotseat[] = {"match", "earlier", "score", "bidder"};
    for (int k = 0; k < COUNT_OF(for_hotseat); k++)
        if (value_of(lines, for_hotseat[k]) && game->mode != MODE_HOTSEAT)
            refuse_conflict(lines, for_hotseat[k]);

    Match *match = &game->match;
    const char *earlier = value_of(lines, "earlier");
    const char *score = value_of(lines, "score");
    match->best_of = read_count(lines, "match", LONGEST_MATCH);
    if (earlier && !read_earlier_rounds(earlier, game->round.rules, match))
        refuse_unreadable(lines, "earlier");
    if (score && !read_score(score, &match->carried))
        refuse_unreadable(lines, "score");

    if (earlier && score_decides(match_score(match), match->best_of))
        refuse_conflict(lines, "earlier");
    if (score && hotseat_is_match(game))
        refuse_conflict(lines, "score");
}

/* Practice from a row that was bid for has its price, and no bidder. */
static void read_bidding(RecordLines *lines, Game *game) {
    const char *price = value_of(lines, "price");
    const int bidder = read_count(lines, "bidder", 2);
    Text why;
    if (price && !hotseat_read_price(price, &game->round.price, &why))
        fail_at(lines, "price", why);
    if (price && game->mode == MODE_PUZZLE)
        refuse_conflict(lines, "price");

    game->match.bids = bidder > 0;
    game->match.bidder = bidder == 2;
    game->match.priced = bidder > 0 && price;
}

/* The misses must be rows before this one, in order, and fewer than would have ended the run. */
static void read_run(RecordLines *lines, Puzzle *row) {
    const char *seed = value_of(lines, "run");
    if (!seed)
        refuse_conflict(lines, "puzzle");
    else if (!text_to_unsigned(seed, &row->run_seed))
        refuse_unreadable(lines, "run");

    int missed = 0;
    for (const char *at = value_of(lines, "run-missed"); at && *at;) {
        const Text word = text_take_word(&at, " \t");
        if (row->miss_count < RUN_LIVES - 1 &&
            choice_read_number(word.s, missed + 1, row->rank - 1, &missed, IGNORED))
            row->misses[row->miss_count++] = missed;
        else
            refuse_conflict(lines, "run-missed");
    }
}

/* The lines must be valid in any game, but mean something only in a puzzle. */
static void read_puzzle(RecordLines *lines, Game *game) {
    Puzzle puzzle = {.daily = value_of(lines, "daily") != NULL};
    puzzle.kind = (PuzzleKind)read_choice(lines, "puzzle", PUZZLE_KIND_NAMES);
    puzzle.rank = max_int(1, read_count(lines, "rank", HIGHEST_RANK));
    if (puzzle.daily && !date_read(value_of(lines, "daily"), &puzzle.day))
        refuse_unreadable(lines, "daily");
    if (puzzle.kind == PUZZLE_RUN)
        read_run(lines, &puzzle);

    if (game->mode == MODE_PUZZLE)
        game->puzzle = puzzle;
}

static void read_purpose(RecordLines *lines, Game *game) {
    game->purpose = (Purpose)read_choice(lines, "path", PURPOSES);

    const bool can_be_level =
        game->mode == MODE_PLAY && game_is_graded(game) && rules_are_classic(game->round.rules);
    if (game->purpose != PURPOSE_FREE_PLAY && !can_be_level)
        refuse_conflict(lines, "path");
}

static void read_seat(RecordLines *lines, Game *game) {
    game->seat = (Seat)read_choice(lines, "seat", SEATS);
    const bool chose = read_choice(lines, "chose-seat", NO_OR_YES);

    const bool asks_for_seat = game->puzzle.kind == PUZZLE_SEAT;
    const bool may_choose =
        game->mode == MODE_PLAY || asks_for_seat || game->puzzle.kind == PUZZLE_RUN;
    const bool fits =
        game_awaits_seat(game) ? may_choose || game->match.bids : !hotseat_awaits_price(game);
    if (!fits)
        refuse_conflict(lines, value_of(lines, "seat") ? "seat" : "bidder");
    game->chose_seat = (chose || asks_for_seat) && may_choose && !game_awaits_seat(game);
}

static void read_standing(RecordLines *lines, Game *game) {
    if (read_choice(lines, "assisted", NO_OR_YES))
        game_mark_standing(game, game->mode == MODE_PUZZLE ? STANDING_PRACTICE : STANDING_ASSISTED);
    if (read_choice(lines, "practice", NO_OR_YES))
        game_mark_standing(game, STANDING_PRACTICE);

    const char *started = value_of(lines, "started");
    if (started && !date_read_moment(started, &game->started))
        refuse_unreadable(lines, "started");
}

/* Makes the moves of a line on `round`. */
static void replay(RecordLines *lines, const char *key, Round *round) {
    const char *rest = round_replay(round, value_of(lines, key));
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
    if (!value_of(lines, "first-leg"))
        return;

    replay(lines, "first-leg", &game->round);
    const bool has_legs = game->mode == MODE_HOTSEAT && !hotseat_is_match(game) &&
                          !game->match.bids && game->round.price == 0;
    if (!round_is_over(&game->round) || !has_legs)
        refuse_conflict(lines, "first-leg");

    game->first_leg = xstrdup(game->round.moves);
    round_truncate(&game->round, 0);
}

/* Nobody can move until the seats are chosen. */
static void replay_if_any(RecordLines *lines, const char *key, Game *game) {
    if (!value_of(lines, key) || !value_of(lines, key)[0])
        return;

    replay(lines, key, &game->round);
    if (game_awaits_seat(game))
        refuse_conflict(lines, key);
}

static void read_moves(RecordLines *lines, Game *game) {
    Round *round = &game->round;
    replay_if_any(lines, "moves", game);
    const int made = round->made;
    replay_if_any(lines, "undone", game);
    round_seek(round, made);

    if (value_of(lines, "played-out") && (game->mode != MODE_PUZZLE || !round_is_over(round)))
        refuse_conflict(lines, "played-out");
    round->played_out = read_count(lines, "played-out", made);
}

static void read_record(RecordLines *lines, Record *record) {
    Game *game = &record->game;
    Settings settings = settings_default();
    settings.seat = SEAT_FIRST; /* for a record that names none, even at master */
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
