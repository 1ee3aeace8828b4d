/* A Game is a Round together with everything around it: who plays, in which seats, how the row was
 * dealt, the match or puzzle that it belongs to, and whether the player had help. It is what a
 * record stores, and what a front end shows.
 *
 * A Setup describes a game that is yet to start. game_init turns one into a Game, and game_setup
 * gives back the Setup for another like it.
 *
 * A seat is first or second to move. A person is 0 or 1 whatever their seat: 0 is the human against
 * the computer, or the first of two names. */
#pragma once

#include "base/utf8.h"
#include "game/dealer.h"
#include "game/match.h"

enum { NAME_LIMIT = 32, HIGHEST_RANK = 1000000, RUN_LIVES = 3 };

/* How much a hint shows. This is a scale, and each step includes those below it. HINT_AUTO is
 * outside the scale, and is only ever a setting. */
typedef enum {
    HINT_OFF = 0,
    HINT_MARGIN = 1,
    HINT_ENDS = 2,
    HINT_WHY = 3,
    HINT_AUTO = 4
} HintLevel;

/* How a game counts in the statistics. This is a scale too: game_mark_standing keeps the higher
 * number. */
typedef enum {
    STANDING_UNAIDED = 0,
    STANDING_ASSISTED = 1, /* it counts, and is marked as played with help */
    STANDING_PRACTICE = 2, /* it replays a game that has had its result, and does not count */
} Standing;

/* A player's name, safe to print. Empty stands for the default name in the user's language. */
typedef struct {
    char s[NAME_LIMIT * UTF8_LONGEST + 1];
} Name;

/* Who plays: a person and the computer, two people, a person at a puzzle, or two strategies. */
typedef enum { MODE_PLAY, MODE_HOTSEAT, MODE_PUZZLE, MODE_DEMO } Mode;

/* What a puzzle asks for. Single puzzles come in PUZZLE_KINDS kinds, and a run's rows are a fourth.
 * The numbers are indexes into lists of names. */
typedef enum {
    PUZZLE_MOVE = 0, /* find the winning move */
    PUZZLE_WIN = 1,  /* play the row out and win */
    PUZZLE_SEAT = 2, /* choose the winning seat */
    PUZZLE_RUN = 3,  /* win one row of a run */
} PuzzleKind;
enum { PUZZLE_KINDS = 3 };

/* Which puzzle a MODE_PUZZLE game is. */
typedef struct {
    PuzzleKind kind;
    int rank; /* its number, from 1; in a run, that of the row */
    bool daily;
    int day;

    uint64_t run_seed;
    int miss_count, misses[RUN_LIVES]; /* the earlier rows of the run that were missed */
} Puzzle;

/* Why a game is played: freely, for a level's star, as a level's tutorial, or to drill a skill. */
typedef enum { PURPOSE_FREE_PLAY = 0, PURPOSE_LEVEL, PURPOSE_TUTORIAL, PURPOSE_DRILL } Purpose;

/* What a new game is to be like. */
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

/* The two arrays are indexed by person, not by seat. */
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

    char *first_leg; /* in a return leg (the same row with seats swapped), the earlier moves */
    Match match;
    Puzzle puzzle;
    Purpose purpose;
    Standing standing;
    int64_t started; /* seconds since 1970; 0 until it is first saved */
} Game;

/* Starting and ending. Every Game made here is freed with game_free. */

/* Starts a solved game on `row`, or on a dealt one if that is NULL. False with the cause. */
bool game_init(Game *game, const Setup *setup, const Row *row, Text *error);

/* The same without the table, for a record: listing past games needs none. */
bool game_init_unsolved(Game *game, const Setup *setup, const Row *row, Text *error);

/* A game on `part` of a row that is already solved, whose table it shares. */
Game game_within(const Setup *setup, const Table *table, Span part);

/* A copy of a solved game's current round, which shares its table. */
Game game_copy(const Game *game);

/* The same as a new game of practice, from the position after `made` moves. */
Game game_branch(const Game *game, int made);

void game_free(Game *game);

/* The Setup that would give a game like this one. */
Setup game_setup(const Game *game);

/* The players. */

/* Reads two names, as in "Alex,Lee". Changes nothing when it fails. */
bool game_read_names(const char *typed, Name names[2], Text *error);

Strategy game_player(const Game *game, Seat seat);
Strategy game_opponent(const Game *game);

/* Whether the players go by name, as in hot-seat and demos, and not as "you" and "the computer". */
bool game_uses_names(const Game *game);

/* The name to show for whoever is in `seat`. */
const char *game_name(const Game *game, Seat seat);

/* The same by person, 0 or 1; and the untranslated name of one who has given none. */
const char *game_person(const Game *game, int person);
const char *game_default_name(Mode mode, int person);

/* Playing. */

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

/* Marks the game as played with help, or as practice. It never takes a mark away. */
void game_mark_standing(Game *game, Standing standing);

/* Starts the same row again, unaided, with the first person in `seat`. */
void game_restart(Game *game, Seat seat);

/* Starts the same row with seats swapped, keeping the totals. */
void game_start_return_leg(Game *game);

/* How the first leg ended, during a return leg. */
Position game_first_leg_end(const Game *game);

/* The total of `seat`'s player over both legs so far. */
int64_t game_aggregate(const Game *game, Seat seat);

/* Whether it is a tutorial or a drill. In a drill, a choice that throws away the win is explained
 * and not made. */
static inline bool game_is_coached(const Game *game) {
    return game->purpose == PURPOSE_TUTORIAL || game->purpose == PURPOSE_DRILL;
}

/* Levels. Each of the five graded levels is played from the seat in which its method is needed. */

enum { STARRED_LEVELS = 5, STARS_PER_LEVEL = 3 };

/* Whether the row was dealt to meet a level's condition. */
bool game_is_graded(const Game *game);

/* The Setup for a game at a level. */
Setup game_level_setup(Level level, uint64_t seed);

/* Whether a game is set up as its level would set it, however it was started. */
bool game_is_level(const Game *game);
