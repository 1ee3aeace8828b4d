/* A game is a match and what sits around it: who plays, how the row was dealt, the first leg. */
#pragma once

#include "base/text.h"
#include "base/utf8.h"
#include "game/dealer.h"
#include "game/match.h"
#include "game/round.h"

/* The help that a game can have, and what it does to the game's place in the statistics. */

/* Each level adds to the one before. HINT_AUTO is only ever a setting. */
typedef enum { HINT_OFF, HINT_MARGIN, HINT_ENDS, HINT_WHY, HINT_AUTO } HintLevel;

/* A game's standing only ever moves down this list. */
typedef enum {
    STANDING_UNAIDED,
    STANDING_ASSISTED, /* it counts, and is marked */
    STANDING_PRACTICE, /* it goes over a game that has had its result, and does not count */
} Standing;

/* Players' names: short, and safe to print. */

enum { NAME_LIMIT = 32 };

/* Empty stands for the default name, which follows the language. */
typedef struct {
    char s[NAME_LIMIT * UTF8_LONGEST + 1];
} Name;

/* Reads "A,B". Changes nothing when it fails. */
bool name_read_pair(const char *typed, Name names[2], Text *error);

/* A game is a match and what sits around it: who plays, how the row was dealt, the first leg. */

/* Who plays: a person and the computer, two people, a person at a puzzle, or two strategies. */
typedef enum { MODE_PLAY, MODE_HOTSEAT, MODE_PUZZLE, MODE_DEMO } Mode;

/* What a puzzle asks for: the winning move, a won row, the winning seat, or a won row of a run. */
typedef enum { PUZZLE_MOVE, PUZZLE_WIN, PUZZLE_SEAT, PUZZLE_RUN } PuzzleKind;
enum { PUZZLE_KINDS = PUZZLE_RUN /* on the ladder */, HIGHEST_RANK = 1000000, RUN_LIVES = 3 };

/* Which puzzle a MODE_PUZZLE game is. */
typedef struct {
    PuzzleKind kind;
    int rank; /* on the ladder, or the number of the row in its run */
    bool daily;
    int day;

    uint64_t run_seed;
    int miss_count, misses[RUN_LIVES]; /* the earlier rows of the run that were missed */
} Puzzle;

/* What a game is to the path: nothing, a row of a step, its opening minute, or a drill. */
typedef enum { PURPOSE_FREE_PLAY, PURPOSE_LEVEL, PURPOSE_TUTORIAL, PURPOSE_DRILL } Purpose;

/* An order for a new game. The game does not keep it: each part goes to its one owner. */
typedef struct {
    Mode mode;
    Rules rules;
    Deal deal;
    uint64_t seed;
    Strategy opponent;
    Strategy players[2]; /* of a demo */
    Name names[2];
    int best_of; /* in hot-seat; 0 for single rows */
    bool bids;
} Setup;

/* The two arrays are by person, not by seat: the human or the first name, then the other. */
typedef struct {
    Mode mode;
    Round round;
    Strategy players[2];
    Name names[2];
    Seat seat;       /* of the first person; SEAT_NEITHER until it is chosen */
    bool chose_seat; /* after seeing the row */

    Deal deal;     /* how the next row is to be dealt */
    bool dealt;    /* this one was dealt that way, too */
    uint64_t seed; /* of the row, and of a random player */

    char *first_leg; /* its moves, during a return leg */
    Match match;
    Puzzle puzzle;
    Purpose purpose;
    Standing standing;
    int64_t started; /* seconds since 1970; 0 until it is first saved */
} Game;

/* Starts on `row`, or on a dealt one if that is NULL; for game_free. False with the cause.
 * Only a demo comes with its table: others get theirs from round_solve. */
bool game_init(Game *game, const Setup *setup, const Row *row, Text *error);

/* The same on `part` of a row that is already solved, whose table it shares. */
bool game_init_within(Game *game, const Setup *setup, const Table *table, Span part, Text *error);

/* A copy of a solved game's present row that shares its table, for game_free. */
Game game_copy(const Game *game);

/* The same as a new game of practice, from the position after `made` moves. */
Game game_branch(const Game *game, int made);

void game_free(Game *game);

/* The order that would give a game like this one. */
Setup game_setup(const Game *game);

Strategy game_player(const Game *game, Seat seat);
Strategy game_opponent(const Game *game);

/* The name to show for whoever is in `seat`. */
const char *game_name(const Game *game, Seat seat);

/* The same by person, 0 or 1; and the untranslated name of one who has given none. */
const char *game_person(const Game *game, int person);
const char *game_default_name(Mode mode, int person);

bool game_awaits_seat(const Game *game);
bool game_awaits_computer(const Game *game);
bool game_awaits_human(const Game *game);
void game_play_computer(Game *game);

/* Undo and redo stop at a human's turn. */
bool game_can_undo(const Game *game);
bool game_can_redo(const Game *game);
void game_undo(Game *game);
void game_redo(Game *game);

/* Whether anyone has made a choice in it yet. */
bool game_has_begun(const Game *game);

/* Lowers the standing to `standing`, unless it is already as low. */
void game_mark(Game *game, Standing standing);

/* Starts the same row again, unaided, with the first person in `seat`. */
void game_restart(Game *game, Seat seat);

/* Starts the same row with seats swapped, keeping the totals. */
void game_start_return_leg(Game *game);

/* How the first leg ended, during a return leg. */
Position game_first_leg_end(const Game *game);

/* The total of `seat`'s player over both legs so far. */
int64_t game_aggregate(const Game *game, Seat seat);

/* Whether the row was dealt to meet a level's condition. */
bool game_is_graded(const Game *game);

/* The path: the five graded levels in order, each from the seat where its method is needed. */

enum { STARRED_LEVELS = LEVEL_MASTER + 1, STARS_PER_LEVEL = 3 };

/* The order for a row of a step, which is named by its level. */
Setup game_level_setup(Level step, uint64_t seed);

/* Whether a game is set as a step sets it, however it was started. */
bool game_is_level(const Game *game);
