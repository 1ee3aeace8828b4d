#include "store/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/choice.h"
#include "base/date.h"
#include "base/lang.h"
#include "row/reader.h"
#include "store/fields.h"
#include "store/settings.h"

enum { VERSION = 1 };

typedef enum {
    STARTED,
    MODE,
    PUZZLE,
    RANK,
    DAILY,
    RULES,
    LEVEL,
    SEED,
    OPPONENT,
    NAMES,
    KEYS,
    SEAT,
    ASSISTED,
    PILES,
    FIRST_LEG,
    MOVES,
    UNDONE,
    END,
    FIELD_COUNT,
} RecordKey;

static const char *const FIELD_NAMES[] = {"started", "mode",   "puzzle",   "rank",     "daily",
                                          "rules",   "level",  "seed",     "opponent", "names",
                                          "keys",    "seat",   "assisted", "piles",    "first-leg",
                                          "moves",   "undone", "end",      NULL};
static const char *const MODES[] = {"play", "hotseat", "puzzle", NULL};
static const char *const PUZZLES[] = {"move", "win", "seat", NULL};
static const char *const NO_YES[] = {"no", "yes", NULL};

static void put(FILE *file, RecordKey field, const char *value) {
    fprintf(file, "%s:%s%s\n", FIELD_NAMES[field], value[0] ? " " : "", value);
}

static void put_setup(FILE *file, const Game *game) {
    const Setup *setup = &game->setup;
    put(file, STARTED, date_moment_text(game->started).s);
    put(file, MODE, MODES[setup->mode]);
    if (setup->mode == MODE_PUZZLE) {
        put(file, PUZZLE, PUZZLES[game->puzzle.kind]);
        put(file, RANK, NUM(game->puzzle.rank));
    }
    if (game->puzzle.daily)
        put(file, DAILY, date_text(game->puzzle.day).s);
    put(file, RULES, RULES_NAMES[setup->deal.rules]);
    if (game->dealt)
        put(file, LEVEL, LEVEL_NAMES[setup->deal.level]);
    put(file, SEED, text_format("%" PRIu64, setup->deal.seed).s);
    if (setup->mode == MODE_HOTSEAT) {
        put(file, NAMES, text_format("%s,%s", setup->names[0].s, setup->names[1].s).s);
        put(file, KEYS, settings_choices(SETTING_KEYS)[setup->split_keys]);
    } else {
        put(file, OPPONENT, STRATEGY_NAMES[setup->opponent]);
    }
    put(file, SEAT, settings_choices(SETTING_SEAT)[game->seat]);
    put(file, ASSISTED, NO_YES[game->assisted]);
}

char *record_write(const Game *game, size_t *size) {
    const Match *match = &game->match;
    char *bytes = NULL;
    char *piles = row_spell(&match->row);
    FILE *file = piles ? open_memstream(&bytes, size) : NULL;
    bool whole = file != NULL;
    if (file) {
        fprintf(file, "stonegame record %d\n", VERSION);
        put_setup(file, game);
        put(file, PILES, piles);
        if (game->first_leg)
            put(file, FIRST_LEG, game->first_leg);
        fprintf(file, "moves:%s%.*s\n", match->made ? " " : "", match->made, match->moves);
        if (match_can_redo(match))
            put(file, UNDONE, match->moves + match->made);
        whole = fputs("end\n", file) >= 0 && !ferror(file);
        whole &= fclose(file) == 0;
    }
    free(piles);
    if (!whole)
        free(bytes);
    return whole ? bytes : NULL;
}

typedef struct {
    const char *values[FIELD_COUNT];
    int lines[FIELD_COUNT];
    Text *error;
} Found;

static bool blame(const Found *found, RecordKey field) {
    return fields_blame(found->lines[field], found->error);
}

static bool refuse(const Found *found, RecordKey field, const char *why) {
    text_fail(found->error, "%s: %s", FIELD_NAMES[field], why);
    return blame(found, field);
}

static bool gather(Found *found, char *bytes, size_t size) {
    Fields fields;
    if (!fields_begin(&fields, bytes, size, "record", VERSION, found->error))
        return false;
    while (fields_next(&fields)) {
        const int field = text_find(FIELD_NAMES, fields.key);
        if (field < 0 || found->values[field] || found->values[END]) {
            text_fail(found->error, _("\"%s\" does not belong here."), text_excerpt(fields.key).s);
            return fields_blame(fields.line, found->error);
        }
        found->values[field] = fields.value;
        found->lines[field] = fields.line;
    }
    static const RecordKey needed[] = {END, PILES, MOVES};
    for (int k = 0; k < COUNT_OF(needed); k++) {
        if (!found->values[needed[k]]) {
            text_fail(found->error, _("the record stops without its \"%s\" line."),
                      FIELD_NAMES[needed[k]]);
            return fields_blame(fields.line, found->error);
        }
    }
    return true;
}

static bool read_choice(const Found *found, RecordKey field, const char *const *names,
                        int *choice) {
    return !found->values[field] ||
           choice_read(names, found->values[field], choice, found->error) || blame(found, field);
}

static bool read_setup(const Found *found, Setup *setup) {
    static const struct {
        RecordKey field;
        Setting setting;
    } shared[] = {{RULES, SETTING_RULES}, {LEVEL, SETTING_LEVEL}, {OPPONENT, SETTING_OPPONENT},
                  {NAMES, SETTING_NAMES}, {KEYS, SETTING_KEYS},   {SEAT, SETTING_SEAT}};
    Settings settings = settings_default();
    for (int k = 0; k < COUNT_OF(shared); k++) {
        const char *value = found->values[shared[k].field];
        if (value && !settings_read(&settings, shared[k].setting, value, found->error))
            return blame(found, shared[k].field);
    }
    *setup = settings.setup;
    int mode = MODE_PLAY;
    if (!read_choice(found, MODE, MODES, &mode))
        return false;
    setup->mode = (Mode)mode;
    if (setup->mode == MODE_HOTSEAT && setup->deal.seat == SEAT_NEITHER)
        return refuse(found, SEAT, _("this does not fit the rest of the record."));
    return !found->values[SEED] || text_to_unsigned(found->values[SEED], &setup->deal.seed) ||
           refuse(found, SEED, _("this cannot be read."));
}

static bool read_details(const Found *found, Game *game) {
    int assisted = 0;
    int kind = PUZZLE_MOVE;
    Puzzle *puzzle = &game->puzzle;
    puzzle->rank = 1;
    if (!read_choice(found, ASSISTED, NO_YES, &assisted) ||
        !read_choice(found, PUZZLE, PUZZLES, &kind))
        return false;
    game->assisted = assisted;
    game->dealt = found->values[LEVEL] != NULL;
    puzzle->kind = (PuzzleKind)kind;
    puzzle->daily = found->values[DAILY] != NULL;
    if (found->values[RANK] &&
        !choice_read_number(found->values[RANK], 1, HIGHEST_RANK, &puzzle->rank, found->error))
        return blame(found, RANK);
    if (puzzle->daily && !date_read(found->values[DAILY], &puzzle->day))
        return refuse(found, DAILY, _("this cannot be read."));
    if (game->setup.mode == MODE_PUZZLE && kind != PUZZLE_SEAT && game_awaits_seat(game))
        return refuse(found, SEAT, _("this does not fit the rest of the record."));
    return !found->values[STARTED] || date_read_moment(found->values[STARTED], &game->started) ||
           refuse(found, STARTED, _("this cannot be read."));
}

static bool check_moves(const Found *found, RecordKey field, int room) {
    const char *moves = found->values[field];
    if (moves[strspn(moves, "LR")])
        return refuse(found, field, _("a move is L or R."));
    return strlen(moves) <= (size_t)room ||
           refuse(found, field, _("there are more moves than piles."));
}

static bool replay(const Found *found, Game *game) {
    Match *match = &game->match;
    int made = 0;
    for (RecordKey field = MOVES; field <= UNDONE && found->values[field]; field++) {
        if (!check_moves(found, field, match->row.count - match->made))
            return false;
        if (found->values[field][0] && game_awaits_seat(game))
            return refuse(found, field, _("this does not fit the rest of the record."));
        for (const char *move = found->values[field]; *move; move++)
            match_take(match, (End)*move);
        made = field == MOVES ? match->made : made;
    }
    match->made = made;
    const char *first_leg = found->values[FIRST_LEG];
    if (!first_leg)
        return true;
    if (!check_moves(found, FIRST_LEG, match->row.count))
        return false;
    if ((int)strlen(first_leg) != match->row.count || game->setup.mode != MODE_HOTSEAT)
        return refuse(found, FIRST_LEG, _("this does not fit the rest of the record."));
    game->first_leg = strdup(first_leg);
    return game->first_leg || text_fail_memory(found->error);
}

/* Strictly: a damaged record must not pass for a row that someone typed loosely. */
static bool start_game(const Found *found, const Setup *setup, Game *game) {
    const char *piles = found->values[PILES];
    Rows rows;
    if (piles[strspn(piles, "-0123456789 ")] ||
        reader_read_bytes(piles, strlen(piles), LAYOUT_ROW, &rows, found->error) != READ_OK)
        return refuse(found, PILES, _("this cannot be read."));
    const Row row = rows_first(&rows);
    const bool started = game_init(game, setup, &row, found->error);
    rows_free(&rows);
    if (started)
        game_sit(game, setup->deal.seat);
    return started || blame(found, PILES);
}

bool record_read(char *bytes, size_t size, Game *game, Text *error) {
    Found found = {.error = error};
    Setup setup;
    if (!gather(&found, bytes, size) || !read_setup(&found, &setup) ||
        !start_game(&found, &setup, game))
        return false;
    if (read_details(&found, game) && replay(&found, game))
        return true;
    game_free(game);
    return false;
}
