/* A session is one run of the program. It holds the settings, hands out seeds, and passes messages
 * to whichever front end is showing. */
#pragma once

#include "store/archive.h"
#include "store/settings.h"

/* What can fail to be saved. Each is warned of once, and none hides another. */
typedef enum { STORED_SETTINGS, STORED_ARCHIVE, STORED_NAMED_FILE, STORED_KINDS } Stored;

typedef struct {
    Settings settings;
    Notice notice;
    Text failures[STORED_KINDS]; /* why the last save of each failed; empty if it did not */
    bool has_played;             /* a game, even one that could not be kept */
    Text farewell;               /* a line to leave in the terminal, where it can be copied */
} Session;

/* Seeds count up from --seed, so that `deal --count` lists the rows that a player will meet. */
uint64_t session_next_seed(Session *session);

/* The setup of a new game, with the next seed. The second is for the game that `table` is of. */
Setup session_new_setup_from(Session *session, const Settings *settings, Mode mode);
Setup session_new_setup_on(Session *session, Mode mode, const Table *table);

/* Adds a message to the notice. */
void session_tell(Session *session, const char *message);

/* Remembers the present value of one setting for later sessions. */
void session_store_setting(Session *session, const Setting *setting);

/* Saves a game to its files. Play goes on whatever happens. */
void session_save(Session *session, Saved *saved);

/* Before another game takes the place of `saved`: the file that the user named keeps the old one.
 */
void session_leave_named_file(Session *session, Saved *saved);
