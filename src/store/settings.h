/* What the menu and the options can set. */
#pragma once

#include "base/lang.h"
#include "base/theme.h"
#include "game/game.h"

/* What the menu and the options can set. */

/* Those that are a choice among names come first. */
typedef enum {
    SETTING_GAME,
    SETTING_LEVEL,
    SETTING_OPPONENT,
    SETTING_SEAT,
    SETTING_RULES,
    SETTING_KEYS,
    SETTING_BIDDING,
    SETTING_HINT,
    SETTING_WARN,
    SETTING_THEME,
    SETTING_LANGUAGE,
    SETTING_DRAWING,
    SETTING_MATCH,
    SETTING_DELAY,
    SETTING_NAMES,
    SETTING_LESSONS,
    SETTING_COUNT,
} Setting;

/* As the settings file and plain mode call them. */
extern const char *const SETTING_KEYWORDS[SETTING_COUNT];

enum { LESSONS_SIZE = 400 };

/* The defaults, overlaid with what is remembered and then with the options. */
typedef struct {
    int game;        /* in GAME_NAMES */
    Setup setup;     /* of the next classic game; settings_setup gives that of any */
    bool seat_given; /* otherwise the seat is the level's own */
    bool split_keys; /* each hot-seat player has keys of their own */
    HintLevel hint;
    int delay_ms;
    bool warn;
    Theme theme;
    bool ascii;
    Language language;
    char lessons[LESSONS_SIZE]; /* the names of those finished, each followed by a space */
} Settings;

Settings settings_default(void);

/* The game that the settings ask for. What that game lacks gives way to the nearest that it has. */
Setup settings_setup(const Settings *settings);

/* False, with the reason, if a setting has to give way so. */
bool settings_suit_game(const Settings *settings, Setting setting, Text *error);

/* The same for a strategy, and for `what` only the classic game has, as in "puzzles". */
bool settings_allow(const Settings *settings, const char *what, Text *error);
bool settings_allow_strategy(const Settings *settings, Strategy strategy, Text *error);

/* The names of a setting's choices, NULL-ended; NULL if it is no choice. */
const char *const *settings_choices(Setting setting);
int settings_choice(const Settings *settings, Setting setting);
void settings_choose(Settings *settings, Setting setting, int choice);

bool settings_has_lesson(const Settings *settings, const char *name);

/* The text that settings_read takes. */
Text settings_text(const Settings *settings, Setting setting);

/* Sets one from its text; finished lessons are added to. False with the cause. */
bool settings_read(Settings *settings, Setting setting, const char *value, Text *error);

/* The file of settings that are remembered from run to run. */

/* Lays the text of a settings file over `settings`; see fields_begin for `bytes`. Good lines count
 * even when it returns false with the first bad one. */
bool settings_file_read(char *bytes, size_t size, Settings *settings, Text *error);

/* The same for the user's file, if there is one. */
bool settings_file_load(Settings *settings, Text *error);

/* Stores this one setting, if it is of those that are remembered. The rest of `settings` may come
 * from options, and is not stored. A damaged file is left untouched. False with the cause. */
bool settings_file_store(const Settings *settings, Setting setting, Text *error);
