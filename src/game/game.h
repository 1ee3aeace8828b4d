/* A game is a match and what sits around it: who plays, how the row was dealt, the first leg. */
#pragma once

#include "game/dealer.h"
#include "game/match.h"
#include "game/name.h"

typedef enum { MODE_PLAY, MODE_HOTSEAT, MODE_PUZZLE, MODE_DEMO } Mode;

typedef enum { PUZZLE_MOVE, PUZZLE_WIN, PUZZLE_SEAT, PUZZLE_KINDS } PuzzleKind;
enum { HIGHEST_RANK = 1000000 };

typedef struct {
    PuzzleKind kind;
    int rank;
    bool daily;
    int day;
} Puzzle;

typedef struct {
    Mode mode;
    Deal deal;
    Strategy opponent;
    Strategy players[2]; /* of a demo */
    Name names[2];
    bool split_keys;
} Setup;

typedef struct {
    Setup setup;
    Match match;
    bool dealt;
    Seat seat;       /* of the human, or of the first name; SEAT_NEITHER until it is chosen */
    bool assisted;   /* by hints, the table, warnings or undo */
    char *first_leg; /* its moves, during a return leg */
    Puzzle puzzle;
    int64_t started; /* seconds since 1970; 0 until it is first saved */
} Game;

/* Starts on `row`, or on a dealt one if that is NULL; for game_free. False with the cause. */
bool game_init(Game *game, const Setup *setup, const Row *row, Text *error);
void game_free(Game *game);

/* Puts the human, or the first name, in `seat`. */
void game_sit(Game *game, Seat seat);
bool game_awaits_seat(const Game *game);
bool game_awaits_computer(const Game *game);
bool game_awaits_human(const Game *game);

/* Undoes, and marks the game as assisted. */
void game_undo(Game *game);

/* Starts the same row again with the human, or the first name, in `seat`. */
void game_restart(Game *game, Seat seat);

/* Goes back to the position after `made` moves, as an assisted game. */
void game_retry(Game *game, int made);

/* The same on a copy, for game_free. False with the cause. */
bool game_branch(Game *branch, const Game *game, int made, Text *error);

/* Starts the same row with seats swapped, keeping the totals. False when memory runs out. */
bool game_start_return_leg(Game *game);

/* The total of `seat`'s player over both legs so far. */
int64_t game_aggregate(const Game *game, Seat seat);

/* Whether the row was dealt to meet a level's condition. */
bool game_is_graded(const Game *game);

/* Whether the human has won a graded game below the top level. */
bool game_offers_next_level(const Game *game);

bool game_offers_return_leg(const Game *game);

/* The name to show for whoever is in `seat`. */
const char *game_name(const Game *game, Seat seat);
