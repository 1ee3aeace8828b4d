/* Starting something to do. Both menus and the command line describe it as an Activity, so that
 * they cannot disagree on what is dealt or on what is refused. */
#pragma once

#include "session/request.h"
#include "session/session.h"

typedef enum {
    ACTIVITY_PLAY, /* against the computer, as the settings say */
    ACTIVITY_HOTSEAT,
    ACTIVITY_DEMO,
    ACTIVITY_LEVEL, /* a row of a level or, the first time, its tutorial */
    ACTIVITY_TUTORIAL,
    ACTIVITY_DRILL, /* a row that starts by needing the method that the player gets wrong most */
    ACTIVITY_PUZZLE,
    ACTIVITY_DAILY_PUZZLE,
    ACTIVITY_RUN,
    ACTIVITY_DAILY_RUN,
    ACTIVITY_CONTINUE, /* the newest unfinished game or, failing that, run */
} ActivityKind;

/* Each kind uses only the fields that it needs. */
typedef struct {
    ActivityKind kind;
    const Settings *settings; /* of a new game; NULL for the session's */
    const Row *row;           /* NULL to deal one */
    Level level;
    int day;
    bool seeded; /* by the user, so a puzzle or run that was left open does not come back */
    bool named;  /* a demo takes the hot-seat names */
} Activity;

/* How to play the computer: at the chosen level, for its stars, unless an option makes it a game
 * of the user's own. `row` may be NULL. */
ActivityKind activity_for_play(const Settings *settings, const Row *row);

/* Whether ACTIVITY_CONTINUE has anything to open. */
bool activity_can_continue(void);

/* Sets up the activity's game with its table, for saved_free. False with the cause. */
bool activity_open(Saved *saved, Session *session, Activity activity, Text *error);

/* What follows a level's row, its tutorial or a drill: another row, the tutorial, or the next
 * level. */
Saved activity_next_at_level(Session *session, const Game *game, Request request);
