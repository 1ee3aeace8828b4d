/* A game together with the file that keeps it. */
#pragma once

#include "game/game.h"
#include "store/files.h"

typedef struct {
    Game game;
    Path path;        /* empty until the first save picks a name */
    bool given;       /* the user named the file */
    uint64_t on_disk; /* a hash of the file as last seen; 0 if there was none */
    uint64_t written; /* a hash of the game as last saved */
    Text remark;      /* worth telling the user after a save; they clear it */
} Saved;

typedef enum { LOAD_OK, LOAD_UNREADABLE, LOAD_DAMAGED } LoadStatus;

/* Opens a record, for game_free(&saved->game). The error names the file, and the line. */
LoadStatus saved_load(Saved *saved, const char *path, Text *error);

/* Keeps the game in `path` rather than in the archive. Refuses a file that is not a record; another
 * game that is in it goes to the archive. */
bool saved_keep_in(Saved *saved, const char *path, Text *error);

/* Saves if anything has changed. If another copy of the program has written the file meanwhile,
 * this game moves to a new one. False, with the cause, when it cannot be saved. */
bool saved_save(Saved *saved, Text *error);

/* Leaves the file as it is: from now on this is another game. */
void saved_detach(Saved *saved);

typedef enum {
    SEQUEL_RETURN_LEG,
    SEQUEL_REMATCH,
    SEQUEL_SWAP,
    SEQUEL_NEXT_LEVEL,
    SEQUEL_NEW_ROW,
} Sequel;

/* Replaces the game with the next one. False, with the cause, leaves it as it was. */
bool saved_start_sequel(Saved *saved, Sequel sequel, Text *error);

/* Goes back to the position after `made` moves, as another game. */
void saved_retry(Saved *saved, int made);

/* Undoes a move. A finished game stays in the archive as it ended, and this becomes another. */
void saved_undo(Saved *saved);
