#include <string.h>

#include "base/charset.h"
#include "base/date.h"
#include "coach/commentary.h"
#include "coach/levels.h"
#include "coach/progress.h"
#include "session/next_game.h"
#include "term/term.h"
#include "ui/app.h"
#include "ui/screens/screens.h"
#include "ui/widgets/big_digits.h"
#include "ui/widgets/board.h"

/* The menu's state, which its pages share: things to do, more of them, and settings. */

enum { MOST_MENU_ITEMS = 20 };

/* The first page is all that a newcomer needs. */
typedef enum { PAGE_FIRST, PAGE_MORE, PAGE_SETTINGS } MenuPage;

/* In the order of the first two pages. */
typedef enum {
    MENU_PATH,
    MENU_CONTINUE,
    MENU_HOTSEAT,
    MENU_DEMO,
    MENU_LEARN,
    MENU_RUN,
    MENU_DAILY_RUN,
    MENU_SET_GAME, /* the custom game, once there is one */
    MENU_MORE,

    MENU_PAST_GAMES,
    MENU_STATS,
    MENU_CUSTOM,
    MENU_PUZZLES,
    MENU_DAILY_PUZZLE,
    MENU_SETTINGS,
    MENU_ACTIONS,
} MenuAction;

/* What the records say is read after a frame, so that no number of them slows the first. */
typedef struct {
    Screen screen;
    MenuPage page;
    MenuAction action; /* the marked item, on the first two pages */
    int setting;
    Rect areas[MOST_MENU_ITEMS]; /* where the page's items were drawn, by action or setting */
    Rect step_areas[STARRED_LEVELS];

    OwnedRow typed;  /* empty when rows are dealt */
    Row row;         /* the view of it */
    bool customised; /* a game has been set up, so Enter is to start that one */

    bool is_newcomer; /* no game has been kept yet */
    bool knows_records;
    LevelProgress progress;
    PuzzleProgress puzzles;
    Level step;
} Menu;

/* A sibling game has no path, so there the first item plays the game of the settings. */
static inline bool menu_has_path(const Menu *menu) {
    return menu->screen.app->session->settings.game == 0;
}

static inline bool menu_has_set_game(const Menu *menu) {
    return menu->customised && menu_has_path(menu);
}

static inline void menu_turn_to(Menu *menu, MenuPage page) {
    const MenuAction first = menu_has_set_game(menu) ? MENU_SET_GAME : MENU_PATH;
    menu->page = page;
    menu->action = page == PAGE_MORE ? MENU_PAST_GAMES : first;

    /* The game heads the settings, but the level is the one that is changed most. */
    menu->setting = menu_has_path(menu);
}

/* The typed row, or NULL. */
static inline const Row *menu_row(const Menu *menu) {
    return menu->row.piles ? &menu->row : NULL;
}

/* The menu's path, and the other things to do. */

static const char CUSTOM_ABOUT[] =
    N_("Play the game, level, opponent, seat and row of the settings.");

static const struct {
    const char *label, *about;
} ACTIONS[MENU_ACTIONS] = {
    [MENU_PATH] = {N_("Play the computer"), NULL},
    [MENU_CONTINUE] = {N_("Continue"), N_("Go back to the last game that you left unfinished.")},
    [MENU_HOTSEAT] = {N_("Hot-seat"),
                      N_("Two people at one keyboard. m makes it a match, and b adds bidding.")},
    [MENU_DEMO] = {N_("Watch a demo"), N_("Optimal play, explained move by move.")},
    [MENU_LEARN] = {N_("Learn"),
                    N_("Lessons on optimal play and dynamic programming, and a lecture.")},
    [MENU_RUN] = {N_("Puzzle run"),
                  N_("Harder and harder rows, with no help, until you miss three.")},
    [MENU_DAILY_RUN] = {N_("Daily run"), N_("The same run for everyone today.")},
    [MENU_SET_GAME] = {N_("Custom game"), CUSTOM_ABOUT},
    [MENU_MORE] = {N_("More"),
                   N_("Past games, statistics, single puzzles, other games and settings.")},
    [MENU_SETTINGS] = {N_("Settings"),
                       N_("Stone Game II, III or VII, the level, hints, colours and language.")},
    [MENU_PAST_GAMES] = {N_("Past games"),
                         N_("Review a finished game, or go on with an unfinished one.")},
    [MENU_STATS] = {N_("Statistics"), N_("Your results, and what to practise.")},
    [MENU_CUSTOM] = {N_("Custom game"), CUSTOM_ABOUT},
    [MENU_PUZZLES] = {N_("Single puzzles"),
                      N_("Find the winning move, win the row, or pick the seat.")},
    [MENU_DAILY_PUZZLE] = {N_("Daily puzzle"),
                           N_("The same for everyone today. Keep your streak going.")},
};

/* Fills `actions` with those of the present page, and returns how many there are. */
static int menu_actions_list(const Menu *menu, MenuAction actions[MENU_ACTIONS]) {
    int count = 0;
    for (MenuAction action = 0; action < MENU_ACTIONS; action++) {
        const bool is_on_page = (action > MENU_MORE) == (menu->page == PAGE_MORE);
        if (is_on_page && (action != MENU_SET_GAME || menu_has_set_game(menu)))
            actions[count++] = action;
    }
    return count;
}

static const char *menu_actions_label(MenuAction action) {
    return _(ACTIONS[action].label);
}

static Text daily_run_state(RunStanding run) {
    if (run.row == 0)
        return text_of(_("new today"));
    return run.over ? text_format(_("done: %d won"), run.score)
                    : text_format(_("on row %d"), run.row);
}

static Text hotseat_state(const Setup *setup) {
    if (setup->best_of == 0)
        return text_of(setup->bids ? _("bidding") : "");
    return text_format(setup->bids ? _("best of %d, bids") : _("best of %d"), setup->best_of);
}

/* How it stands, for beside the label; may be empty. */
static Text menu_actions_state(const Menu *menu, MenuAction action) {
    const PuzzleProgress *puzzles = &menu->puzzles;
    if (action == MENU_RUN && puzzles->best_run > 0)
        return text_format(_("best %d"), puzzles->best_run);
    if (action == MENU_DAILY_RUN && menu->knows_records)
        return daily_run_state(puzzles->todays_run);
    if (action == MENU_HOTSEAT)
        return hotseat_state(&menu->screen.app->session->settings.setup);

    const bool is_custom = action == MENU_CUSTOM || action == MENU_SET_GAME || action == MENU_PATH;
    const Setup setup = settings_setup(&menu->screen.app->session->settings);
    const char *game = rules_variant(setup.rules)->short_name;
    const char *row = menu_row(menu) ? _("own row") : _(LEVEL_NAMES[setup.deal.level]);
    if (is_custom)
        return game ? text_format("%s · %s", game, row) : text_of(row);
    return text_of("");
}

static Text menu_actions_about(const Menu *menu, MenuAction action) {
    Text about =
        text_of(action == MENU_PATH ? tutorial_about(menu->step) : _(ACTIONS[action].about));
    if (action == MENU_PATH && !menu_has_path(menu))
        about =
            text_of(_("Tab changes the game and the level. Only the classic game has the path."));
    if (action == MENU_DAILY_RUN)
        text_sentence(&about, "%s", puzzle_streak_text(&menu->puzzles).s);
    return about;
}

static bool make_game(Saved *saved, const Menu *menu, Mode mode, Text *error) {
    Session *session = menu->screen.app->session;
    const Setup setup = session_new_setup(session, mode);
    saved->record.split_keys = session->settings.split_keys;
    return game_init(&saved->record.game, &setup, menu_row(menu), error);
}

static bool set_up(Saved *saved, const Menu *menu, MenuAction action, Text *error) {
    Session *session = menu->screen.app->session;
    const bool is_puzzle = action == MENU_RUN || action == MENU_DAILY_RUN ||
                           action == MENU_PUZZLES || action == MENU_DAILY_PUZZLE;
    if (is_puzzle && !settings_allow(&session->settings, _("puzzles"), error)) {
        text_sentence(error, "%s", _("Tab changes the game."));
        return false;
    }
    if (action == MENU_PATH && !menu_has_path(menu))
        return make_game(saved, menu, MODE_PLAY, error);

    switch (action) {
    case MENU_PATH:
        return level_game_enter(&saved->record.game, session, menu->step, error);
    case MENU_CONTINUE:
        return puzzles_open_unfinished(saved, session, error);
    case MENU_HOTSEAT:
        return make_game(saved, menu, MODE_HOTSEAT, error);
    case MENU_DEMO:
        return make_game(saved, menu, MODE_DEMO, error);
    case MENU_RUN:
        return puzzles_open_run(saved, session, false, error);
    case MENU_DAILY_RUN:
        return puzzles_open_daily_run(saved, date_today(), error);
    case MENU_PUZZLES:
        return puzzles_open_next(saved, session, false, error);
    case MENU_DAILY_PUZZLE:
        return puzzles_open_daily(saved, session, date_today(), error);
    default:
        return make_game(saved, menu, MODE_PLAY, error);
    }
}

static void open_game(Menu *menu, MenuAction action) {
    App *app = menu->screen.app;
    Saved saved = {0};
    Text error;
    if (!set_up(&saved, menu, action, &error))
        app_tell(app, &error);
    else if (action == MENU_DEMO)
        demo_open(app, &saved.record.game);
    else
        play_open(app, &saved, OPENING_GAME);
}

static void menu_actions_open(Menu *menu, MenuAction action) {
    App *app = menu->screen.app;
    if (action == MENU_MORE || action == MENU_SETTINGS)
        menu_turn_to(menu, action == MENU_MORE ? PAGE_MORE : PAGE_SETTINGS);
    else if (action == MENU_LEARN)
        course_open(app, 0, menu_row(menu));
    else if (action == MENU_PAST_GAMES)
        history_open(app);
    else if (action == MENU_STATS)
        stats_open(app);
    else if (action != MENU_CONTINUE || !app_unpark(app))
        open_game(menu, action);

    if (app->top != &menu->screen)
        menu->knows_records = false;
}

/* The opening minute of the marked step, whether or not it has been seen. */
static void menu_actions_open_primer(Menu *menu) {
    App *app = menu->screen.app;
    Saved saved = {0};
    if (level_game_deal(&saved.record.game, app->session, menu->step, PURPOSE_TUTORIAL,
                        &app->notice))
        play_open(app, &saved, OPENING_GAME);
    menu->knows_records = false;
}

/* The menu's page of settings. */

/* One line of the page. */
typedef struct {
    const char *label;
    const char *about;        /* NULL where each value has its own */
    void (*edit)(Menu *menu); /* NULL for a setting that steps through its values */
    Setting setting;
} MenuItem;

extern const MenuItem MENU_ITEMS[];
extern const int MENU_ITEM_COUNT;

static const int PACES_MS[] = {0, 300, 700, 1200, 2000};
static const int MATCH_LENGTHS[] = {0, 3, 5, 7, 9};

static bool accept_row(Screen *screen, const Row *row, Text *error) {
    Menu *menu = (Menu *)screen;
    OwnedRow copy = {0};
    if (row && !round_allows(row, settings_setup(&screen->app->session->settings).rules, error))
        return false;
    if (row)
        copy = owned_row_copy(row);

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
    if (!settings_read(&screen->app->session->settings, SETTING_NAMES, text[0] ? text : ",", error))
        return false;
    session_store_setting(screen->app->session, SETTING_NAMES);
    return true;
}

static Text names_text(const Menu *menu, const char *unset) {
    const Name *names = menu->screen.app->session->settings.setup.names;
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

/* What the item is for, or what its present value means. */
static Text menu_item_about(const Menu *menu, const MenuItem *item) {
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
    const Settings *settings = &menu->screen.app->session->settings;
    Text conflict;
    if (item->about)
        return text_of(_(item->about));
    if (item->setting == SETTING_GAME)
        return text_of(commentary_rules(rules_of_game(settings->game)));
    if (!settings_suit_game(settings, item->setting, &conflict))
        return conflict;

    const int choice = settings_choice(settings, item->setting);
    const char *own = settings->game > 0 ? sibling_about(item->setting, choice) : NULL;
    return text_of(_(own ? own : meanings[item->setting][choice]));
}

static Text menu_item_value(const Menu *menu, const MenuItem *item) {
    enum { ROW_WIDTH = 13 };
    const Settings *settings = &menu->screen.app->session->settings;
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
    const Language language = app->session->settings.language;
    const bool shown = charset_is_utf8() ? lang_set(language) : language != LANGUAGE_CHINESE;
    if (!shown)
        app->notice = text_of(_("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8."));
}

/* Gives a setting its next value, or with a `direction` of -1 the one before. */
static void menu_setting_step(Menu *menu, Setting setting, int direction) {
    App *app = menu->screen.app;
    Settings *settings = &app->session->settings;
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
    session_store_setting(app->session, setting);
}

/* How the menu is drawn. */

/* The column, from the start of a setting's area, of the arrow that steps it back. */
enum { MENU_ARROW_COLUMN = 12 };

/* How many of the actions beneath the path stand in the first column. */
enum { MENU_COLUMN = MENU_LEARN };

enum { MENU_EMBLEM_PILES = 6 };

enum { COLUMN_WIDTH = 29, LIST_WIDTH = 32, STATE_COLUMN = 12, PATH_LINES = 3 };
enum { LEAST_EMBLEM = 4, LEAST_FOR_HUGE = 22 /* spare lines */ };

static const char LOGO[] = "STONE GAME";

typedef void ItemDrawer(Menu *menu, int index, Pen pen);

static void draw_marker(Pen *pen, bool focused) {
    if (focused)
        draw_focus(*pen);
    pen_put(pen, STYLE_KEY, focused ? "▶" : " ");
}

static Text step_text(const Menu *menu, Level step) {
    return text_format("%s %s", _(LEVEL_NAMES[step]),
                       level_stars_text(menu->progress.stars[step]).s);
}

static void draw_action(Menu *menu, int index, Pen pen) {
    const bool focused = index == (int)menu->action;
    const int x = pen.x;
    draw_marker(&pen, focused);
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_STRONG,
            text_format(" %s ", menu_actions_label((MenuAction)index)).s);

    pen.x = max_int(pen.x + 1, x + STATE_COLUMN);
    if (index == MENU_PATH && menu_has_path(menu))
        pen_put(&pen, STYLE_TITLE, step_text(menu, menu->step).s);
    else
        pen_put(&pen, STYLE_QUIET, menu_actions_state(menu, (MenuAction)index).s);
}

static void draw_setting(Menu *menu, int index, Pen pen) {
    const MenuItem *item = &MENU_ITEMS[index];
    const bool focused = index == menu->setting;
    const int x = pen.x;
    draw_marker(&pen, focused);
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_QUIET, text_format(" %s ", _(item->label)).s);

    const bool steps = focused && !item->edit;
    pen.x = x + MENU_ARROW_COLUMN;
    pen_put(&pen, STYLE_KEY, steps ? "← " : "  ");
    pen_put(&pen, focused ? STYLE_STRONG : STYLE_PLAIN, menu_item_value(menu, item).s);
    pen_put(&pen, STYLE_KEY, steps ? " →" : "");
}

/* Draws the items that `ids` lists, scrolled to the one that is `focus` if they do not all fit. */
static void draw_column(Menu *menu, ItemDrawer *draw_item, const int *ids, int count, int focus,
                        Rect area) {
    int place = 0;
    for (int k = 0; k < count; k++)
        if (ids[k] == focus)
            place = k;

    const int scroll = max_int(0, min_int(place - area.height + 2, count - area.height));
    for (int line = 0; line < min_int(area.height, count); line++) {
        const int id = ids[scroll + line];
        menu->areas[id] = (Rect){area.x, area.y + line, area.width, 1};
        draw_item(menu, id, pen_at(area, line));
    }

    if (scroll + area.height < count)
        draw_right(area, area.height - 1, STYLE_KEY, "↓");
    if (scroll > 0)
        draw_right(area, 0, STYLE_KEY, "↑");
}

/* The label, and beneath it the five steps with their stars. The marked one is in brackets. */
static void draw_path(Menu *menu, Rect area) {
    const bool focused = menu->action == MENU_PATH;
    Pen pen = pen_at(area, 0);
    draw_marker(&pen, focused);
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_STRONG,
            text_format(" %s ", menu_actions_label(MENU_PATH)).s);
    menu->areas[MENU_PATH] = (Rect){area.x, area.y, area.width, 1};

    pen = pen_at(area, 1);
    pen.x++;
    if (!menu_has_path(menu)) {
        pen_put(&pen, STYLE_TITLE, text_format(" %s", menu_actions_state(menu, MENU_PATH).s).s);
        return;
    }
    for (Level step = 0; step < (Level)STARRED_LEVELS; step++) {
        const bool marked = step == menu->step;
        const int stars = menu->progress.stars[step];
        const int x = pen.x;
        pen_put(&pen, STYLE_TITLE, marked ? "[" : " ");
        pen_put(&pen, marked ? STYLE_TITLE : STYLE_PLAIN,
                text_format("%s ", _(LEVEL_NAMES[step])).s);
        pen_repeat(&pen, STYLE_TITLE, "★", stars);
        pen_repeat(&pen, STYLE_QUIET, "☆", STARS_PER_LEVEL - stars);
        pen_put(&pen, STYLE_TITLE, marked ? "]" : " ");
        menu->step_areas[step] = (Rect){x, pen.y, pen.x - x, 1};
    }
}

static void draw_emblem(const Menu *menu, Rect area) {
    static const int64_t piles[MENU_EMBLEM_PILES] = {3, 9, 1, 2, 7, 4};
    const Row sample = {piles, COUNT_OF(piles)};
    const Row *row = menu_row(menu) ? menu_row(menu) : &sample;
    board_draw(&(BoardView){.row = row, .live = row_span(row)}, area);
}

/* In the middle if it takes one line. */
static void draw_caption(Rect area, Style style, const char *text) {
    if (utf8_width(text) <= area.width)
        draw_centered(area, area.height - 1, style, text);
    else
        draw_paragraph(area, style, text);
}

static int list_actions(const Menu *menu, int ids[MOST_MENU_ITEMS]) {
    MenuAction actions[MENU_ACTIONS];
    const int count = menu_actions_list(menu, actions);
    for (int k = 0; k < count; k++)
        ids[k] = (int)actions[k];
    return count;
}

/* The game's name and a row of stones, as far as `area` has room for them. */
static void draw_title(const Menu *menu, Rect area) {
    const bool is_huge =
        area.height >= LEAST_FOR_HUGE && big_digits_size(LOGO, SCALE_HUGE).width <= area.width;
    const Scale scale = is_huge ? SCALE_HUGE : SCALE_LARGE;
    const Size size = big_digits_size(LOGO, scale);
    if (size.width > area.width || size.height > area.height)
        return;

    const bool has_emblem = area.height >= size.height + LEAST_EMBLEM;
    rect_cut_top(&area, has_emblem ? is_huge : (area.height - size.height) / 2);
    big_digits_draw(rect_cut_top(&area, size.height), STYLE_TITLE, LOGO, scale);
    if (has_emblem)
        draw_emblem(menu, area);
}

static void draw_first_page(Menu *menu, Rect body) {
    int ids[MOST_MENU_ITEMS] = {0};
    const int count = list_actions(menu, ids);
    const char *rules = commentary_rules(rules_of_game(menu->screen.app->session->settings.game));
    const int rule_lines = menu->is_newcomer ? utf8_line_count(rules, body.width) : 0;
    const bool has_columns =
        body.height >= rule_lines + PATH_LINES + MENU_COLUMN && body.width >= 2 * COLUMN_WIDTH;

    const int list_lines = has_columns ? PATH_LINES + MENU_COLUMN : count;
    Rect list = rect_cut_bottom(&body, min_int(list_lines, body.height - rule_lines));
    rect_cut_bottom(&body, rule_lines > 0 && body.height > rule_lines + LEAST_EMBLEM);
    draw_caption(rect_cut_bottom(&body, rule_lines), STYLE_PLAIN, rules);
    draw_title(menu, body);
    if (!has_columns) {
        draw_column(menu, draw_action, ids, count, (int)menu->action, list);
        return;
    }

    list = rect_inset(list, (list.width - 2 * COLUMN_WIDTH) / 2);
    draw_path(menu, rect_cut_top(&list, PATH_LINES));
    draw_column(menu, draw_action, ids + 1 + MENU_COLUMN, count - 1 - MENU_COLUMN, 0,
                rect_cut_right(&list, COLUMN_WIDTH));
    draw_column(menu, draw_action, ids + 1, MENU_COLUMN, 0, list);
}

static void draw_list_page(Menu *menu, Rect body) {
    int ids[MOST_MENU_ITEMS] = {0};
    if (menu->page == PAGE_MORE) {
        const int count = list_actions(menu, ids);
        draw_column(menu, draw_action, ids, count, (int)menu->action,
                    rect_middle(body, (Size){LIST_WIDTH, count}));
        return;
    }

    for (int k = 0; k < MENU_ITEM_COUNT; k++)
        ids[k] = k;
    draw_column(menu, draw_setting, ids, MENU_ITEM_COUNT, menu->setting,
                rect_middle(body, (Size){LIST_WIDTH, MENU_ITEM_COUNT}));
}

static void menu_view_draw(Menu *menu, Rect body, Header *header) {
    memset(menu->areas, 0, sizeof menu->areas);
    memset(menu->step_areas, 0, sizeof menu->step_areas);

    const bool on_settings = menu->page == PAGE_SETTINGS;
    const Text about = on_settings ? menu_item_about(menu, &MENU_ITEMS[menu->setting])
                                   : menu_actions_about(menu, menu->action);
    const bool needs_two = on_settings && utf8_width(about.s) > body.width;
    const int about_lines = body.width < 70 || body.height >= 20 || needs_two ? 2 : 1;
    draw_caption(rect_cut_bottom(&body, about_lines), STYLE_QUIET, about.s);

    if (on_settings)
        header->title = text_of(_("SETTINGS"));
    if (menu->page == PAGE_FIRST)
        draw_first_page(menu, body);
    else
        draw_list_page(menu, body);
}

enum { OPEN = ACTION_OWN, UP, DOWN, LESS, MORE, TUTORIAL, MATCH, BIDDING, SETTINGS, FIRST_PAGE };
enum {
    ON_ACTION = STATE_OWN,
    ON_PATH = STATE_OWN << 1,
    ON_CHOICE = STATE_OWN << 2,
    ON_HOTSEAT = STATE_OWN << 3,
    ON_FIRST_PAGE = STATE_OWN << 4
};

// clang-format off
static const Binding KEYS[] = {
    {OPEN, {K_ENTER, ' '}, N_("start"), N_("Open the marked item, or click it"), ON_ACTION, 0},
    {LESS, {K_LEFT}, N_("level"), N_("The step before on the path"), ON_PATH, 0},
    {MORE, {K_RIGHT}, N_("level"), N_("The next step; none is locked"), ON_PATH, 0},
    {TUTORIAL, {'i'}, N_("method"), N_("Learn this step's method on a row, in a minute"), ON_PATH, 0},
    {MATCH, {'m'}, N_("match"), N_("Play single rows, or the best of 3, 5, 7 or 9"), ON_HOTSEAT, 0},
    {BIDDING, {'b'}, N_("bidding"), N_("Bid for the first seat, or stop doing so"), ON_HOTSEAT, 0},
    {LESS, {K_LEFT}, NULL, N_("Go to the other column"), ON_FIRST_PAGE, 0},
    {MORE, {K_RIGHT}, NULL, N_("Go to the other column"), ON_FIRST_PAGE, 0},
    {LESS, {K_LEFT}, N_("change"), N_("The previous value"), ON_CHOICE, 0},
    {MORE, {K_RIGHT, K_ENTER, ' '}, N_("change"), N_("The next value"), ON_CHOICE, 0},
    {OPEN, {K_ENTER, ' '}, N_("edit"), N_("Open the marked item, or click it"), 0, ON_CHOICE},
    {UP, {K_UP, 'k', K_PAGE_UP}, N_("move"), N_("Move up"), 0, 0},
    {DOWN, {K_DOWN, 'j', K_PAGE_DOWN}, N_("move"), N_("Move down"), 0, 0},
    {SETTINGS, {K_TAB}, N_("settings"), N_("Go to the settings"), ON_ACTION, 0},
    {FIRST_PAGE, {K_TAB, K_ESCAPE, K_LEFT}, N_("games"), N_("Go back to the games"), 0, ON_ACTION},
    {FIRST_PAGE, {K_ESCAPE, K_LEFT}, N_("back"), N_("Go back to the games"), 0, ON_FIRST_PAGE},
    {0},
};
// clang-format on

static unsigned state(const Screen *screen) {
    const Menu *menu = (const Menu *)screen;
    if (menu->page == PAGE_SETTINGS)
        return MENU_ITEMS[menu->setting].edit ? 0 : ON_CHOICE;
    return ON_ACTION | (menu->page == PAGE_FIRST ? ON_FIRST_PAGE : 0) |
           (menu->action == MENU_PATH && menu_has_path(menu) ? ON_PATH : 0) |
           (menu->action == MENU_HOTSEAT ? ON_HOTSEAT : 0);
}

static void draw(Screen *screen, Rect body, Header *header) {
    menu_view_draw((Menu *)screen, body, header);
}

static Size largest_size(const Screen *screen) {
    (void)screen;
    return app_size_for_row(MENU_EMBLEM_PILES, false);
}

static void move_by(Menu *menu, int places) {
    MenuAction actions[MENU_ACTIONS];
    const int count = menu_actions_list(menu, actions);
    int at = 0;
    while (at < count - 1 && actions[at] != menu->action)
        at++;
    menu->action = actions[clamp_int(at + places, 0, count - 1)];
}

static void move_sideways(Menu *menu, int direction) {
    if (menu->action == MENU_PATH && !menu_has_path(menu))
        return;
    if (menu->action == MENU_PATH)
        menu->step = (Level)clamp_int((int)menu->step + direction, 0, STARRED_LEVELS - 1);
    else if ((direction > 0) == ((int)menu->action <= MENU_COLUMN))
        move_by(menu, direction * MENU_COLUMN);
}

static void act_on_actions(Menu *menu, int action) {
    if (action == UP || action == DOWN)
        move_by(menu, action == UP ? -1 : 1);
    else if (action == LESS || action == MORE)
        move_sideways(menu, action == LESS ? -1 : 1);
    else if (action == MATCH || action == BIDDING)
        menu_setting_step(menu, action == MATCH ? SETTING_MATCH : SETTING_BIDDING, 1);
    else if (action == TUTORIAL)
        menu_actions_open_primer(menu);
    else
        menu_actions_open(menu, menu->action);
}

static void act_on_settings(Menu *menu, int action) {
    const MenuItem *item = &MENU_ITEMS[menu->setting];
    if (action == UP || action == DOWN)
        menu->setting = clamp_int(menu->setting + (action == UP ? -1 : 1), 0, MENU_ITEM_COUNT - 1);
    else if (item->edit)
        item->edit(menu);
    else
        menu_setting_step(menu, item->setting, action == LESS ? -1 : 1);
}

static void act(Screen *screen, int action) {
    Menu *menu = (Menu *)screen;
    if (action == SETTINGS || action == FIRST_PAGE)
        menu_turn_to(menu, action == SETTINGS ? PAGE_SETTINGS : PAGE_FIRST);
    else if (menu->page == PAGE_SETTINGS)
        act_on_settings(menu, action);
    else
        act_on_actions(menu, action);
}

/* The place of the area that holds a click, or -1. */
static int find_clicked(const Rect *areas, int count, const Event *event) {
    for (int k = 0; event->kind == EVENT_CLICK && k < count; k++)
        if (rect_holds(areas[k], event->x, event->y))
            return k;
    return -1;
}

static bool intercept(Screen *screen, const Event *event) {
    Menu *menu = (Menu *)screen;
    const int step = find_clicked(menu->step_areas, STARRED_LEVELS, event);
    const int item = step >= 0 ? MENU_PATH : find_clicked(menu->areas, MOST_MENU_ITEMS, event);
    if (item < 0)
        return false;

    const bool on_settings = menu->page == PAGE_SETTINGS;
    const bool on_arrow =
        on_settings && item == menu->setting && event->x == menu->areas[item].x + MENU_ARROW_COLUMN;
    if (on_settings)
        menu->setting = item;
    else
        menu->action = (MenuAction)item;
    if (step >= 0)
        menu->step = (Level)step;
    act(screen, on_arrow ? LESS : OPEN);
    return true;
}

/* A folder that cannot be read is reported by whatever then needs it. */
static bool shown(Screen *screen) {
    Menu *menu = (Menu *)screen;
    if (menu->knows_records)
        return false;

    const Level reached = level_progress_current(&menu->progress);
    Text ignored;
    level_progress_read(&menu->progress, NO_LISTENER, &ignored);
    puzzle_progress_read(&menu->puzzles, date_today(), NO_LISTENER, &ignored);
    if (level_progress_current(&menu->progress) != reached)
        menu->step = level_progress_current(&menu->progress);
    menu->is_newcomer &= !archive_has_games();
    menu->knows_records = true;
    return true;
}

static void release(Screen *screen) {
    owned_row_free(&((Menu *)screen)->typed);
}

bool menu_open(App *app, bool customised) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about =
            N_("Two players take turns to take one whole pile from either end of a row. When "
               "the piles are gone, the larger total wins. Five steps teach you to beat perfect "
               "play by hand; three wins without help are a step's stars."),
        .state = state,
        .draw = draw,
        .largest_size = largest_size,
        .act = act,
        .intercept = intercept,
        .shown = shown,
        .release = release};

    Menu *menu = app_push(app, &kind, sizeof *menu);
    if (menu) {
        menu->customised = customised;
        menu->is_newcomer = !archive_has_games();
        menu_turn_to(menu, PAGE_FIRST);
    }
    return menu != NULL;
}
