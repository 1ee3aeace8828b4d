#include "cli/run.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/choice.h"
#include "base/lang.h"
#include "base/rng.h"

static bool apply_settings(Run *run, Text *error) {
    static const struct {
        Option option;
        Setting setting;
    } pairs[] = {
        {OPTION_LEVEL, SETTING_LEVEL},   {OPTION_OPPONENT, SETTING_OPPONENT},
        {OPTION_SEAT, SETTING_SEAT},     {OPTION_RULES, SETTING_RULES},
        {OPTION_KEYS, SETTING_KEYS},     {OPTION_HINT, SETTING_HINT},
        {OPTION_DELAY, SETTING_DELAY},   {OPTION_NAMES, SETTING_NAMES},
        {OPTION_WARN, SETTING_WARN},     {OPTION_THEME, SETTING_THEME},
        {OPTION_LANG, SETTING_LANGUAGE},
    };
    for (int k = 0; k < COUNT_OF(pairs); k++) {
        const char *value = run_option(run, pairs[k].option);
        if (value && !value[0] && pairs[k].option == OPTION_HINT)
            value = "margin";
        if (value && !value[0] && pairs[k].option == OPTION_WARN)
            value = "on";
        if (value && !settings_read(&run->settings, pairs[k].setting, value, error))
            return options_blame(pairs[k].option, error);
    }
    return true;
}

/* Splits "A<joint>B" in `both`; returns B, or NULL. */
static const char *split(Text *both, const char *joint) {
    char *at = strstr(both->s, joint);
    if (at)
        *at = '\0';
    return at ? at + strlen(joint) : NULL;
}

static bool read_players(const char *value, Strategy players[2], Text *error) {
    Text first = text_clean(value);
    const char *second = split(&first, ",");
    if (!second)
        return text_fail(error, "%s",
                         _("Give two strategies with a comma between, like greedy,perfect."));
    for (int seat = 0; seat < 2; seat++) {
        int choice = 0;
        if (!choice_read(STRATEGY_NAMES, seat ? second + strspn(second, " ") : first.s, &choice,
                         error))
            return false;
        players[seat] = (Strategy)choice;
    }
    return true;
}

static bool read_range(const char *value, Deal *deal, Text *error) {
    Text low = text_clean(value);
    const char *high = split(&low, "..");
    deal->has_range = true;
    return (high && text_to_integer(low.s, -PILE_LIMIT, PILE_LIMIT, &deal->low) &&
            text_to_integer(high, deal->low, PILE_LIMIT, &deal->high)) ||
           text_fail(error,
                     _("\"%s\" is not a range like 1..20, low end first, within 10,000,000,000 "
                       "either side of 0."),
                     text_clean(value).s);
}

/* Short enough to read out and type again. */
static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Rng rng =
        rng_stream((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec, (uint64_t)getpid());
    return rng_next(&rng) % 1000000000U;
}

static bool apply_dealing(Run *run, Text *error) {
    Deal *deal = &run->settings.setup.deal;
    const char *piles = run_option(run, OPTION_PILES);
    const char *range = run_option(run, OPTION_RANGE);
    const char *seed = run_option(run, OPTION_SEED);
    if (piles && !choice_read_number(piles, 1, ROW_LIMIT, &deal->piles, error))
        return options_blame(OPTION_PILES, error);
    if (range && !read_range(range, deal, error))
        return options_blame(OPTION_RANGE, error);
    if (range && !run_option(run, OPTION_LEVEL))
        deal->level = LEVEL_RANDOM;
    deal->seed = fresh_seed();
    if (!seed || text_to_unsigned(seed, &deal->seed))
        return true;
    text_fail(error, _("\"%s\" is not a whole number from 0 to 2^64 - 1."), text_clean(seed).s);
    return options_blame(OPTION_SEED, error);
}

bool run_apply_options(Run *run, Text *error) {
    static const char *const colors[] = {"auto", "always", "never", NULL};
    const char *players = run_option(run, OPTION_PLAYERS);
    if (players && !read_players(players, run->settings.setup.players, error))
        return options_blame(OPTION_PLAYERS, error);
    int color = COLOR_AUTO;
    int layout = LAYOUT_AUTO;
    if (!options_choice(&run->arguments, OPTION_COLOR, colors, &color, error) ||
        !options_choice(&run->arguments, OPTION_LAYOUT, LAYOUT_NAMES, &layout, error))
        return false;
    run->layout = (Layout)layout;
    run->term = (TermOptions){.color = (ColorMode)color,
                              .ascii = run_option(run, OPTION_ASCII) != NULL,
                              .no_mouse = run_option(run, OPTION_NO_MOUSE) != NULL};
    return apply_settings(run, error) && apply_dealing(run, error);
}

void run_remark(Run *run, const char *message) {
    output_remark(message);
    if (!run->remark.s[0])
        run->remark = text_of(message);
}

static void hear(void *run, const Text *fault) {
    run_remark(run, fault->s);
}

Listener run_listener(Run *run) {
    return (Listener){hear, run};
}
