#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "store/comments.h"
#include "store/fields.h"
#include "store/record.h"
#include "store/record_keys.h"
#include "store/record_series.h"
#include "store/settings.h"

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
    if (game->path != PATH_OFF)
        put(writer, KEY_PATH, RECORD_PATH_ROLES[game->path]);

    if (rules_are_classic(game->match.rules))
        put(writer, KEY_RULES, RULES_NAMES[game->match.rules]);
    else
        put(writer, KEY_GAME, GAME_NAMES[rules_game(game->match.rules)]);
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
    const Series *series = &game->series;
    if (series->best_of > 0)
        put(writer, KEY_MATCH, NUM(series->best_of));
    if (series->earlier_count > 0) {
        fprintf(writer->file, "%s: ", RECORD_KEYS[KEY_EARLIER].name);
        record_write_rows(writer->file, series);
        fputc('\n', writer->file);
    }
    if (score_rows(series->carried) > 0)
        put(writer, KEY_SCORE, record_score_text(series->carried).s);

    if (series->bids)
        put(writer, KEY_BIDDER, NUM(series->bidder + 1));
    if (series->priced || game->match.price != 0)
        put(writer, KEY_PRICE, NUM(game->match.price));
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

static void put_line(Writer *writer, RecordKey key, const Match *match, const char *line,
                     int piles) {
    fprintf(writer->file, "%s:%s", RECORD_KEYS[key].name, piles > 0 ? " " : "");
    line_print(writer->file, match_variant(match), line, piles, ' ');
    fputc('\n', writer->file);
}

static void put_moves(Writer *writer, const Game *game) {
    const Match *match = &game->match;
    fputs("piles:", writer->file);
    for (int k = 0; k < match->row.count; k++)
        fprintf(writer->file, " %s", NUM(match->row.piles[k]));
    fputc('\n', writer->file);

    if (game->first_leg)
        put_line(writer, KEY_FIRST_LEG, match, game->first_leg, match->row.count);
    put_line(writer, KEY_MOVES, match, match->moves, match->gone);

    const char *undone = match->moves + match->gone;
    if (game_can_redo(game))
        put_line(writer, KEY_UNDONE, match, undone, (int)strlen(undone));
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
