/* What the menu and the options can set. */
#pragma once

#include "base/lang.h"
#include "base/theme.h"
#include "game/game.h"

/* Those that are a choice among names come first. */
typedef enum {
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
    Setup setup;     /* of the next game */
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

/* The kind of row that the settings ask for. */
Deal settings_deal(const Settings *settings);

/* The names of a setting's choices, NULL-ended; NULL if it is no choice. */
const char *const *settings_choices(Setting setting);
int settings_choice(const Settings *settings, Setting setting);
void settings_choose(Settings *settings, Setting setting, int choice);

bool settings_has_lesson(const Settings *settings, const char *name);

/* The text that settings_read takes. */
Text settings_text(const Settings *settings, Setting setting);

/* Sets one from its text; finished lessons are added to. False with the cause. */
bool settings_read(Settings *settings, Setting setting, const char *value, Text *error);
