#include "ui/screens/menu_settings.h"

#include "base/charset.h"
#include "coach/report.h"
#include "term/term.h"
#include "ui/screens/editor.h"
#include "ui/screens/menu_actions.h"

static const int PACES_MS[] = {0, 300, 700, 1200, 2000};
static const int MATCH_LENGTHS[] = {0, 3, 5, 7, 9};

static bool accept_row(Screen *screen, const Row *row, Text *error) {
    Menu *menu = (Menu *)screen;
    OwnedRow copy = {0};
    if (row && !match_allows(row, settings_setup(&screen->app->visit->settings).rules, error))
        return false;
    if (row && !owned_row_copy(&copy, row))
        return text_fail_memory(error);

    owned_row_free(&menu->typed);
    menu->typed = copy;
    menu->row = owned_row_view(&copy);

    /* Enter is now to play it. */
    menu->customised |= row != NULL;
    menu_turn_to(menu, PAGE_FIRST);
    return true;
}

static void open_row(Menu *menu) {
    editor_open_row(menu->screen.app, menu_row(menu), true, accept_row);
}

static bool accept_names(Screen *screen, const char *text, Text *error) {
    if (!settings_read(&screen->app->visit->settings, SETTING_NAMES, text[0] ? text : ",", error))
        return false;
    visit_store_setting(screen->app->visit, SETTING_NAMES);
    return true;
}

static Text names_text(const Menu *menu, const char *unset) {
    const Name *names = menu->screen.app->visit->settings.setup.names;
    return names[0].s[0] || names[1].s[0] ? text_format("%s, %s", names[0].s, names[1].s)
                                          : text_of(unset);
}

static void open_names(Menu *menu) {
    editor_open_text(menu->screen.app, _("NAMES"),
                     _("Give two names with a comma between, like Alex,Lee."),
                     names_text(menu, "").s, accept_names);
}

const MenuItem MENU_ITEMS[] = {
    {N_("Game"), NULL, NULL, SETTING_GAME},
    {N_("Level"), NULL, NULL, SETTING_LEVEL},
    {N_("Opponent"), NULL, NULL, SETTING_OPPONENT},
    {N_("Seat"), NULL, NULL, SETTING_SEAT},
    {N_("Rules"), NULL, NULL, SETTING_RULES},
    {N_("Row"), N_("Type or paste a row of your own, or have one dealt."), open_row, SETTING_COUNT},
    {N_("Names"), N_("The two players in hot-seat."), open_names, SETTING_NAMES},
    {N_("Keys"), NULL, NULL, SETTING_KEYS},
    {N_("Match"), N_("In hot-seat, play the best of several rows, taking turns to begin."), NULL,
     SETTING_MATCH},
    {N_("Bidding"),
     N_("In hot-seat, one names the price of moving first and the other picks a seat."), NULL,
     SETTING_BIDDING},
    {N_("Hints"), NULL, NULL, SETTING_HINT},
    {N_("Warnings"), NULL, NULL, SETTING_WARN},
    {N_("Pace"), N_("How long the computer pauses before it moves."), NULL, SETTING_DELAY},
    {N_("Theme"), NULL, NULL, SETTING_THEME},
    {N_("Language"), NULL, NULL, SETTING_LANGUAGE},
    {N_("Drawing"), NULL, NULL, SETTING_DRAWING},
};
const int MENU_ITEM_COUNT = COUNT_OF(MENU_ITEMS);

/* The settings of dealing and playing, as they are for a game other than the classic. */
static const char *sibling_about(Setting setting, int choice) {
    static const char *const meanings[SETTING_RULES + 1][LEVEL_RANDOM + 1] = {
        [SETTING_LEVEL] = {N_("Eight piles. Greed fails, but looking one move ahead wins."),
                           N_("Twelve piles. One move ahead is not enough."),
                           N_("Sixteen piles, and no fixed habit wins.")},
        [SETTING_OPPONENT] = {[STRATEGY_GREEDY] = N_("Always takes the most points now.")},
    };
    return setting <= SETTING_RULES ? meanings[setting][choice] : NULL;
}

Text menu_item_about(const Menu *menu, const MenuItem *item) {
    static const char *const meanings[SETTING_COUNT][LEVEL_RANDOM + 1] = {
        [SETTING_LEVEL] =
            {N_("Six piles. Greed fails, but looking one move ahead wins."),
             N_("Ten piles. One move ahead is not enough."),
             N_("Twelve piles. The first seat still has the colours; the second does not."),
             N_("Thirteen piles, and no rule of thumb wins."),
             N_("Fifteen piles, some negative, and no rule of thumb wins."),
             N_("Ten piles, with no promise that you can win.")},
        [SETTING_OPPONENT] = {N_("Never makes a mistake."), N_("Always takes the larger end."),
                              N_("Thinks one move ahead."),
                              N_("Goes for the odd or the even piles, whichever hold more."),
                              N_("Tosses a coin.")},
        [SETTING_SEAT] = {N_("You move first."), N_("The computer moves first."),
                          N_("See the row, then pick the seat that wins.")},
        [SETTING_RULES] = {N_("Any whole numbers. A tie is a draw."),
                           N_("LeetCode 877: an even count of positive piles, with an odd total."),
                           N_("LeetCode 486: no negative pile, and the first player wins a tie.")},
        [SETTING_KEYS] = {N_("In hot-seat, both players use the same keys."),
                          N_("In hot-seat, one player has a and d, the other ← and →.")},
        [SETTING_WARN] = {N_("Moves are played without question."),
                          N_("Ask before a move that throws away a win.")},
        [SETTING_THEME] = {N_("Colours for dark and light backgrounds."),
                           N_("Bold, with nothing faint: for projectors."),
                           N_("Blue against orange, never red against green.")},
        [SETTING_LANGUAGE] = {N_("English."), N_("Simplified Chinese, model-translated."),
                              N_("English or Chinese, as the locale says.")},
        [SETTING_DRAWING] = {N_("Blocks, lines and arrows, where the terminal has them."),
                             N_("ASCII only: for terminals that draw symbols badly or too wide.")},
        [SETTING_HINT] = {N_("Games start with no hints."), N_("Show who is ahead with best play."),
                          N_("Show the value of each move too."),
                          N_("Show the reason for each value too."),
                          N_("Show the margin on easy rows, and nothing on others.")},
    };
    const Settings *settings = &menu->screen.app->visit->settings;
    Text conflict;
    if (item->about)
        return text_of(_(item->about));
    if (item->setting == SETTING_GAME)
        return text_of(report_rules(rules_of_game(settings->game)));
    if (!settings_suit_game(settings, item->setting, &conflict))
        return conflict;

    const int choice = settings_choice(settings, item->setting);
    const char *own = settings->game > 0 ? sibling_about(item->setting, choice) : NULL;
    return text_of(_(own ? own : meanings[item->setting][choice]));
}

Text menu_item_value(const Menu *menu, const MenuItem *item) {
    enum { ROW_WIDTH = 13 };
    const Settings *settings = &menu->screen.app->visit->settings;
    if (item->edit == open_row)
        return menu->row.piles ? row_text(&menu->row, row_span(&menu->row), ROW_WIDTH)
                               : text_of(_("dealt"));
    if (item->edit == open_names)
        return names_text(menu, _("not set"));

    /* A language goes by its own name, so that it can be found from any other. */
    if (item->setting == SETTING_LANGUAGE && settings->language == LANGUAGE_ENGLISH)
        return text_of("English");
    if (item->setting == SETTING_LANGUAGE && settings->language == LANGUAGE_CHINESE)
        return text_of(charset_is_utf8() ? "中文" : "zh");

    if (item->setting == SETTING_GAME && settings->game > 0)
        return text_of(rules_variant(rules_of_game(settings->game))->short_name);
    if (item->setting == SETTING_MATCH)
        return settings->setup.best_of ? text_format(_("best of %d"), settings->setup.best_of)
                                       : text_of(_("off"));
    if (item->setting == SETTING_DELAY)
        return text_format(_("%.1f s"), settings->delay_ms / 1000.0);
    return text_of(_(settings_choices(item->setting)[settings_choice(settings, item->setting)]));
}

static void step_number(int *number, const int *values, int count, int direction) {
    int at = 0;
    while (at < count - 1 && values[at] < *number)
        at++;
    *number = values[(at + direction + count) % count];
}

static void step_choice(Settings *settings, Setting setting, int direction) {
    int count = 1;
    while (settings_choices(setting)[count])
        count++;
    settings_choose(settings, setting,
                    (settings_choice(settings, setting) + direction + count) % count);
}

/* The character set cannot change under curses, so only a UTF-8 screen can change language. */
static void apply_language(App *app) {
    const Language language = app->visit->settings.language;
    const bool shown = charset_is_utf8() ? lang_set(language) : language != LANGUAGE_CHINESE;
    if (!shown)
        app->notice = text_of(_("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8."));
}

void menu_setting_step(Menu *menu, Setting setting, int direction) {
    App *app = menu->screen.app;
    Settings *settings = &app->visit->settings;
    if (setting == SETTING_DELAY)
        step_number(&settings->delay_ms, PACES_MS, COUNT_OF(PACES_MS), direction);
    else if (setting == SETTING_MATCH)
        step_number(&settings->setup.best_of, MATCH_LENGTHS, COUNT_OF(MATCH_LENGTHS), direction);
    else
        step_choice(settings, setting, direction);

    menu->customised |= setting <= SETTING_RULES;
    if (setting == SETTING_THEME)
        term_set_theme(settings->theme);
    if (setting == SETTING_DRAWING)
        term_set_ascii(settings->ascii);
    if (setting == SETTING_LANGUAGE)
        apply_language(app);
    visit_store_setting(app->visit, setting);
}
