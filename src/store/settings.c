#include "store/settings.h"

#include "base/choice.h"
#include "base/lang.h"

enum { DEFAULT_DELAY_MS = 700, LONGEST_DELAY_MS = 60000 };

Settings settings_default(void) {
    return (Settings){.hint = HINT_AUTO, .delay_ms = DEFAULT_DELAY_MS};
}

const char *const *settings_choices(Setting setting) {
    static const char *const seats[] = {N_("first"), N_("second"), N_("choose"), NULL};
    static const char *const keys[] = {N_("shared"), N_("separate"), NULL};
    static const char *const hints[] = {N_("off"), N_("margin"), N_("ends"),
                                        N_("why"), N_("auto"),   NULL};
    static const char *const *const choices[SETTING_COUNT] = {
        [SETTING_LEVEL] = LEVEL_NAMES, [SETTING_OPPONENT] = STRATEGY_NAMES,
        [SETTING_SEAT] = seats,        [SETTING_RULES] = RULES_NAMES,
        [SETTING_KEYS] = keys,         [SETTING_HINT] = hints,
    };
    return choices[setting];
}

int settings_choice(const Settings *settings, Setting setting) {
    const Setup *setup = &settings->setup;
    const int choices[SETTING_COUNT] = {
        [SETTING_LEVEL] = (int)setup->deal.level, [SETTING_OPPONENT] = (int)setup->opponent,
        [SETTING_SEAT] = (int)setup->deal.seat,   [SETTING_RULES] = (int)setup->deal.rules,
        [SETTING_KEYS] = setup->split_keys,       [SETTING_HINT] = (int)settings->hint,
    };
    return choices[setting];
}

void settings_choose(Settings *settings, Setting setting, int choice) {
    Setup *setup = &settings->setup;
    if (setting == SETTING_LEVEL)
        setup->deal.level = (Level)choice;
    else if (setting == SETTING_OPPONENT)
        setup->opponent = (Strategy)choice;
    else if (setting == SETTING_SEAT)
        setup->deal.seat = (Seat)choice;
    else if (setting == SETTING_RULES)
        setup->deal.rules = (Rules)choice;
    else if (setting == SETTING_KEYS)
        setup->split_keys = choice;
    else if (setting == SETTING_HINT)
        settings->hint = (HintLevel)choice;
}

bool settings_read(Settings *settings, Setting setting, const char *value, Text *error) {
    if (setting == SETTING_NAMES)
        return name_read_pair(value, settings->setup.names, error);
    if (setting == SETTING_DELAY)
        return choice_read_number(value, 0, LONGEST_DELAY_MS, &settings->delay_ms, error);
    int choice = 0;
    if (!choice_read(settings_choices(setting), value, &choice, error))
        return false;
    settings_choose(settings, setting, choice);
    return true;
}
