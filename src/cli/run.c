#include "cli/run.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/choice.h"
#include "base/lang.h"
#include "base/rng.h"
#include "plain/menu.h"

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
        {OPTION_LANG, SETTING_LANGUAGE}, {OPTION_MATCH, SETTING_MATCH},
        {OPTION_BID, SETTING_BIDDING},   {OPTION_GAME, SETTING_GAME},
    };

    for (int k = 0; k < COUNT_OF(pairs); k++) {
        const char *value = run_option(run, pairs[k].option);
        if (value && !value[0] && pairs[k].option == OPTION_HINT)
            value = "margin";
        const bool is_switch = pairs[k].option == OPTION_WARN || pairs[k].option == OPTION_BID;
        if (value && !value[0] && is_switch)
            value = "on";
        if (value && !settings_read(&run->visit.settings, pairs[k].setting, value, error))
            return options_blame(pairs[k].option, error);
    }

    /* What is only remembered gives way to the game, but not what is asked for. */
    const Settings *settings = &run->visit.settings;
    for (int k = 0; k < COUNT_OF(pairs); k++)
        if (run_option(run, pairs[k].option) &&
            !settings_suit_game(settings, pairs[k].setting, error))
            return options_blame(pairs[k].option, error);
    for (int seat = 0; seat < 2; seat++)
        if (!settings_allow_strategy(settings, settings->setup.players[seat], error))
            return options_blame(OPTION_PLAYERS, error);
    return true;
}

static bool read_players(const char *value, Strategy players[2], Text *error) {
    Text both = text_clean(value);
    char *comma = strchr(both.s, ',');
    if (!comma)
        return text_fail(error, "%s",
                         _("Give two strategies with a comma between, like greedy,perfect."));
    *comma++ = '\0';

    const char *const names[2] = {both.s, comma + strspn(comma, " ")};
    for (int seat = 0; seat < 2; seat++) {
        int choice = 0;
        if (!choice_read(STRATEGY_NAMES, names[seat], &choice, error))
            return false;
        players[seat] = (Strategy)choice;
    }
    return true;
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
    Deal *deal = &run->visit.settings.setup.deal;
    const char *piles = run_option(run, OPTION_PILES);
    const char *range = run_option(run, OPTION_RANGE);
    const char *seed = run_option(run, OPTION_SEED);

    if (piles && !choice_read_number(piles, 1, ROW_LIMIT, &deal->piles, error))
        return options_blame(OPTION_PILES, error);
    if (range && !dealer_read_range(range, deal, error))
        return options_blame(OPTION_RANGE, error);
    if (range && !run_option(run, OPTION_LEVEL))
        deal->level = LEVEL_RANDOM;

    run->visit.settings.setup.seed = fresh_seed();
    if (!seed || text_to_unsigned(seed, &run->visit.settings.setup.seed))
        return true;
    text_fail(error, _("\"%s\" is not a whole number from 0 to 2^64 - 1."), text_clean(seed).s);
    return options_blame(OPTION_SEED, error);
}

bool run_apply_options(Run *run, Text *error) {
    static const char *const colors[] = {"auto", "always", "never", NULL};
    const char *players = run_option(run, OPTION_PLAYERS);
    if (players && !read_players(players, run->visit.settings.setup.players, error))
        return options_blame(OPTION_PLAYERS, error);

    const char *names = run_option(run, OPTION_NAMES);
    if (names && !options_check_charset(names, error))
        return options_blame(OPTION_NAMES, error);

    int color = COLOR_AUTO;
    int layout = LAYOUT_AUTO;
    if (!options_choice(&run->arguments, OPTION_COLOR, colors, &color, error) ||
        !options_choice(&run->arguments, OPTION_LAYOUT, LAYOUT_NAMES, &layout, error))
        return false;

    run->layout = (Layout)layout;
    run->term = (TermOptions){.color = (ColorMode)color,
                              .no_mouse = run_option(run, OPTION_NO_MOUSE) != NULL};
    run->visit.settings.ascii |= run_option(run, OPTION_ASCII) != NULL;
    return apply_settings(run, error) && apply_dealing(run, error);
}

Rules run_rules(const Run *run) {
    return settings_setup(&run->visit.settings).rules;
}

bool run_is_classic(const Run *run, const char *what, Text *error) {
    return settings_allow(&run->visit.settings, what, error);
}

bool run_read_view(const Run *run, View *view, Text *error) {
    int choice = VIEW_MARGIN;
    const bool is_read = options_choice(&run->arguments, OPTION_VIEW, VIEW_NAMES, &choice, error);
    *view = (View)choice;
    return is_read &&
           (choice == VIEW_MARGIN || run_is_classic(run, _("the views pairs and two-ply"), error));
}

Status run_leave_plain(Run *run, Leaving leaving) {
    if (leaving == LEAVING_MENU)
        plain_menu(&run->visit);
    return leaving == LEAVING_FAILED ? STATUS_FAILED : STATUS_DONE;
}

void run_remark(Run *run, const char *message) {
    output_remark(message);
    text_sentence(&run->remarks, "%s", message);
}

static void hear_news(void *run, const Text *message) {
    run_remark(run, message->s);
}

/* The screen has room for the first only. */
static void hear_damage(void *context, const Text *message) {
    Run *run = context;
    if (run->remarks.s[0])
        output_remark(message->s);
    else
        run_remark(run, message->s);
}

void run_listen(Run *run) {
    run->visit.news = (Listener){hear_news, run};
    run->visit.damage = (Listener){hear_damage, run};
}
