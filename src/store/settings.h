/* The settings: what the menu, the options and the settings file can set.
 *
 * A setting is a field of Settings and an entry in the SETTINGS table in settings.c. The menu's
 * cards, plain mode's `set` and the settings file all work from that table. */
#pragma once

#include "base/theme.h"
#include "game/game.h"

enum { LESSONS_SIZE = 400, MOST_SETTING_VALUES = 8, SEAT_BY_LEVEL = 3 };

/* The defaults, overlaid with the settings file and then with the options. */
typedef struct {
    int game;        /* an index in GAME_NAMES; 0 is the classic game */
    Setup setup;     /* as chosen; settings_setup adapts it to the game */
    int seat;        /* a Seat, or SEAT_BY_LEVEL */
    bool split_keys; /* each hot-seat player has keys of their own */
    HintLevel hint;
    int delay_ms;
    bool warn;
    Theme theme;
    bool ascii;
    Language language;

    /* The last answers on the menu's card for two players. They are apart from `game` and `setup`,
     * so that remembering them changes nothing on the command line. */
    struct {
        int game, best_of;
        bool bids;
    } two;

    char lessons[LESSONS_SIZE]; /* the names of those finished, each followed by a space */
} Settings;

/* Which of the menu's cards has a setting. */
typedef enum { CARD_SETTINGS, CARD_GAME, CARD_TWO_PLAYERS, CARD_NONE } Card;

/* One entry of the table. A setting is a choice if it has `words`, a number if it has `steps`, and
 * otherwise text. Strings are untranslated. */
typedef struct {
    const char *key;   /* in the settings file, and in plain mode */
    const char *label; /* in the menu; NULL for one that users do not set */

    int since; /* the version of the file that brought it; 0 if it is not remembered */
    Card card;
    bool is_menu_only; /* plain mode does not list it */

    size_t offset, size; /* of a choice's or a number's field, which is a bool, an int or an enum */

    const char *const *words;                  /* of the choices, NULL-ended */
    const char *meanings[MOST_SETTING_VALUES]; /* of the choices, for the menu */
    const char *about;                         /* for the menu, in place of `meanings` */

    int steps[MOST_SETTING_VALUES]; /* the numbers that the menu offers, rising from 0 */
    int highest;
    int initial;      /* of a choice or a number */
    const char *zero; /* the word for 0, if it has one */

    Text (*write)(const Settings *settings);
    bool (*read)(Settings *settings, const char *text, Text *error);

    Text (*show)(int value); /* its value in the menu, if that is not just its word */
} Setting;

/* In the order of the menu, ending with a NULL key. */
extern const Setting SETTINGS[];

/* The entry with that key, which must exist. */
const Setting *setting_named(const char *key);

Settings settings_default(void);

/* Gives a choice or a number its next value, or with a `direction` of -1 the one before. */
void settings_step(Settings *settings, const Setting *setting, int direction);

/* A setting as the file spells it, and back. Reading returns false with the cause. */
Text settings_text(const Settings *settings, const Setting *setting);
bool settings_read(Settings *settings, const Setting *setting, const char *text, Text *error);

/* For the menu, in the user's language: a setting's value, and what that value means. */
Text settings_show(const Settings *settings, const Setting *setting);
Text settings_explain(const Settings *settings, const Setting *setting);

/* The game that the settings ask for. Where a sibling game lacks the chosen level or opponent, it
 * gets the nearest that it has. */
Setup settings_setup(const Settings *settings);

/* False, with the reason, if the chosen game lacks the setting's value. */
bool settings_suit_game(const Settings *settings, const Setting *setting, Text *error);

/* Lays the text of a settings file over `settings`; see fields_begin for `bytes`. Good lines count
 * even when it returns false with the first bad one. */
bool settings_file_read(char *bytes, size_t size, Settings *settings, Text *error);

/* The same for the user's file, if there is one. */
bool settings_file_load(Settings *settings, Text *error);

/* Stores one setting, if it is remembered. The rest of `settings` may come from options, and is not
 * stored. A damaged file is left untouched. False with the cause. */
bool settings_file_store(const Settings *settings, const Setting *setting, Text *error);
