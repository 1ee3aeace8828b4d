/* What the menu and the options can set. */
#pragma once

#include "game/game.h"

typedef enum { HINT_OFF, HINT_MARGIN, HINT_ENDS, HINT_WHY, HINT_AUTO } HintLevel;

/* Those that are a choice among names come first. */
typedef enum {
    SETTING_LEVEL,
    SETTING_OPPONENT,
    SETTING_SEAT,
    SETTING_RULES,
    SETTING_KEYS,
    SETTING_HINT,
    SETTING_DELAY,
    SETTING_NAMES,
    SETTING_COUNT,
} Setting;

typedef struct {
    Setup setup;
    HintLevel hint;
    int delay_ms;
    unsigned lessons_done; /* a bit for each, in the order of the course */
} Settings;

Settings settings_default(void);

/* The names of a setting's choices, NULL-ended; NULL if it is no choice. */
const char *const *settings_choices(Setting setting);
int settings_choice(const Settings *settings, Setting setting);
void settings_choose(Settings *settings, Setting setting, int choice);

/* Sets one from its text. False with the cause. */
bool settings_read(Settings *settings, Setting setting, const char *value, Text *error);
