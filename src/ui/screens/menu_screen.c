/* The menu, which is at the bottom of every stack of screens. It has three pages: what a newcomer
 * needs, more things to do, and the settings.
 *
 * What the records say (stars, streaks) is read after the first frame, so that no number of records
 * slows the start. */
#include <string.h>

#include "base/charset.h"
#include "base/date.h"
#include "coach/commentary.h"
#include "coach/levels.h"
#include "coach/progress.h"
#include "session/activity.h"
#include "term/term.h"
#include "ui/app.h"
#include "ui/screens/screens.h"
#include "ui/widgets/big_digits.h"
#include "ui/widgets/board.h"

enum { MOST_MENU_ITEMS = 32, ROW_LINE = 5 /* of the settings page */ };

typedef enum { PAGE_FIRST, PAGE_MORE, PAGE_SETTINGS } MenuPage;

/* The items of the first two pages, which list them in this order. */
typedef enum {
    MENU_PLAY,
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

typedef struct {
    Screen screen;
    MenuPage page;
    MenuAction action; /* the marked item, on the first two pages */
    int setting;
    Rect areas[MOST_MENU_ITEMS]; /* where the page's items were drawn, by action or setting */
    Rect level_areas[STARRED_LEVELS];

    OwnedRow typed;  /* empty when rows are dealt */
    Row row;         /* the view of it */
    bool customised; /* a game has been set up, so Enter is to start that one */

    bool is_newcomer; /* no game has been kept yet */
    bool knows_records;
    LevelProgress progress;
    PuzzleProgress puzzles;
    Level level;
} Menu;

/* A sibling game has no levels with stars, so there the first item plays the game of the settings.
 */
static bool has_levels(const Menu *menu) {
    return menu->screen.app->session->settings.game == 0;
}

static bool has_custom_game(const Menu *menu) {
    return menu->customised && has_levels(menu);
}

static void turn_to(Menu *menu, MenuPage page) {
    const MenuAction first = has_custom_game(menu) ? MENU_SET_GAME : MENU_PLAY;
    menu->page = page;
    menu->action = page == PAGE_MORE ? MENU_PAST_GAMES : first;

    /* The game heads the settings, but the level is the one that is changed most. */
    menu->setting = has_levels(menu);
}

/* The typed row, or NULL. */
static const Row *menu_row(const Menu *menu) {
    return menu->row.piles ? &menu->row : NULL;
}

/* Things to do */

static const char CUSTOM_ABOUT[] =
    N_("Play the game, level, opponent, seat and row of the settings.");

static const struct {
    const char *label, *about;
    MenuPage page;
    ActivityKind activity; /* for those that start one */
} ACTIONS[MENU_ACTIONS] = {
    [MENU_PLAY] = {N_("Play the computer"), NULL, .page = PAGE_FIRST, .activity = ACTIVITY_LEVEL},
    [MENU_CONTINUE] = {N_("Continue"), N_("Go back to the last game that you left unfinished."),
                       .page = PAGE_FIRST, .activity = ACTIVITY_CONTINUE},
    [MENU_HOTSEAT] = {N_("Hot-seat"),
                      N_("Two people at one keyboard. m makes it a match, and b adds bidding."),
                      .page = PAGE_FIRST, .activity = ACTIVITY_HOTSEAT},
    [MENU_DEMO] = {N_("Watch a demo"), N_("Optimal play, explained move by move."),
                   .page = PAGE_FIRST, .activity = ACTIVITY_DEMO},
    [MENU_LEARN] = {N_("Learn"),
                    N_("Lessons on optimal play and dynamic programming, and a lecture."),
                    .page = PAGE_FIRST},
    [MENU_RUN] = {N_("Puzzle run"),
                  N_("Harder and harder rows, with no help, until you miss three."),
                  .page = PAGE_FIRST, .activity = ACTIVITY_RUN},
    [MENU_DAILY_RUN] = {N_("Daily run"), N_("The same run for everyone today."), .page = PAGE_FIRST,
                        .activity = ACTIVITY_DAILY_RUN},
    [MENU_SET_GAME] = {N_("Custom game"), CUSTOM_ABOUT, .page = PAGE_FIRST,
                       .activity = ACTIVITY_PLAY},
    [MENU_MORE] = {N_("More"),
                   N_("Past games, statistics, single puzzles, other games and settings."),
                   .page = PAGE_FIRST},
    [MENU_SETTINGS] = {N_("Settings"),
                       N_("Stone Game II, III or VII, the level, hints, colours and language."),
                       .page = PAGE_MORE},
    [MENU_PAST_GAMES] = {N_("Past games"),
                         N_("Review a finished game, or go on with an unfinished one."),
                         .page = PAGE_MORE},
    [MENU_STATS] = {N_("Statistics"), N_("Your results, and what to practise."), .page = PAGE_MORE},
    [MENU_CUSTOM] = {N_("Custom game"), CUSTOM_ABOUT, .page = PAGE_MORE, .activity = ACTIVITY_PLAY},
    [MENU_PUZZLES] = {N_("Single puzzles"),
                      N_("Find the winning move, win the row, or pick the seat."),
                      .page = PAGE_MORE, .activity = ACTIVITY_PUZZLE},
    [MENU_DAILY_PUZZLE] = {N_("Daily puzzle"),
                           N_("The same for everyone today. Keep your streak going."),
                           .page = PAGE_MORE, .activity = ACTIVITY_DAILY_PUZZLE},
};

/* Fills `actions` with those of the present page, and returns how many there are. */
static int list_page(const Menu *menu, MenuAction actions[MENU_ACTIONS]) {
    int count = 0;
    for (MenuAction action = 0; action < MENU_ACTIONS; action++) {
        if (ACTIONS[action].page == menu->page &&
            (action != MENU_SET_GAME || has_custom_game(menu)))
            actions[count++] = action;
    }
    return count;
}

static const char *action_label(MenuAction action) {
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
static Text action_state(const Menu *menu, MenuAction action) {
    const PuzzleProgress *puzzles = &menu->puzzles;
    if (action == MENU_RUN && puzzles->best_run > 0)
        return text_format(_("best %d"), puzzles->best_run);
    if (action == MENU_DAILY_RUN && menu->knows_records)
        return daily_run_state(puzzles->todays_run);
    if (action == MENU_HOTSEAT)
        return hotseat_state(&menu->screen.app->session->settings.setup);

    const bool is_custom = action == MENU_CUSTOM || action == MENU_SET_GAME || action == MENU_PLAY;
    const Setup setup = settings_setup(&menu->screen.app->session->settings);
    const char *game = rules_variant(setup.rules)->short_name;
    const char *row = menu_row(menu) ? _("own row") : _(LEVEL_NAMES[setup.deal.level]);
    if (is_custom)
        return game ? text_format("%s · %s", game, row) : text_of(row);
    return text_of("");
}

static Text action_about(const Menu *menu, MenuAction action) {
    Text about =
        text_of(action == MENU_PLAY ? tutorial_about(menu->level) : _(ACTIONS[action].about));
    if (action == MENU_PLAY && !has_levels(menu))
        about =
            text_of(_("Tab changes the game and the level. Only the classic game has the path."));
    if (action == MENU_DAILY_RUN)
        text_sentence(&about, "%s", puzzle_streak_text(&menu->puzzles).s);
    return about;
}

static void start(Menu *menu, ActivityKind kind) {
    App *app = menu->screen.app;
    const Activity activity = {.kind = kind == ACTIVITY_LEVEL && !has_levels(menu) ? ACTIVITY_PLAY
                                                                                   : kind,
                               .row = menu_row(menu),
                               .level = menu->level,
                               .day = date_today()};
    Saved saved;
    Text error;
    if (!activity_is_allowed(app->session, activity.kind, &error)) {
        text_sentence(&error, "%s", _("Tab changes the game."));
        app_add_notice(app, &error);
    } else if (activity_open(&saved, app->session, activity, &error)) {
        activity_screen_open(app, &saved);
        menu->knows_records = false;
    } else {
        app_add_notice(app, &error);
    }
}

static void open_action(Menu *menu, MenuAction action) {
    App *app = menu->screen.app;
    if (action == MENU_MORE || action == MENU_SETTINGS)
        turn_to(menu, action == MENU_MORE ? PAGE_MORE : PAGE_SETTINGS);
    else if (action == MENU_LEARN)
        course_open(app, 0, menu_row(menu));
    else if (action == MENU_PAST_GAMES)
        history_open(app);
    else if (action == MENU_STATS)
        stats_open(app);
    else if (action != MENU_CONTINUE || !app_resume(app))
        start(menu, ACTIONS[action].activity);

    if (app->top != &menu->screen)
        menu->knows_records = false;
}

/* The settings page: a line for each entry of SETTINGS that has a label, and one for the row */

/* NULL for the row's line, and past the last. */
static const Setting *setting_on_line(int line) {
    int before = line - (line > ROW_LINE);
    for (const Setting *setting = SETTINGS; setting->key && line != ROW_LINE; setting++)
        if (setting->label && before-- == 0)
            return setting;
    return NULL;
}

static int count_setting_lines(void) {
    int count = ROW_LINE + 1;
    while (setting_on_line(count))
        count++;
    return count;
}

/* Text is typed in the editor; any other value is stepped through. */
static bool is_typed(const Setting *setting) {
    return !setting || setting->read;
}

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
    turn_to(menu, PAGE_FIRST);
    return true;
}

static bool accept_names(Screen *screen, const char *text, Text *error) {
    const Setting *names = setting_named("names");
    if (!settings_read(&screen->app->session->settings, names, text[0] ? text : ",", error))
        return false;
    session_store_setting(screen->app->session, names);
    return true;
}

static void open_editor(Menu *menu, const Setting *setting) {
    App *app = menu->screen.app;
    const Settings *settings = &app->session->settings;
    const bool has_names = settings->setup.names[0].s[0] || settings->setup.names[1].s[0];
    if (!setting)
        editor_open_row(app, menu_row(menu), true, accept_row);
    else
        editor_open_text(app, _("NAMES"), _("Give two names with a comma between, like Alex,Lee."),
                         has_names ? settings_show(settings, setting).s : "", accept_names);
}

static Text setting_about(const Menu *menu, const Setting *setting) {
    return setting ? settings_explain(&menu->screen.app->session->settings, setting)
                   : text_of(_("Type or paste a row of your own, or have one dealt."));
}

static Text setting_value(const Menu *menu, const Setting *setting) {
    enum { ROW_WIDTH = 13 };
    if (setting)
        return settings_show(&menu->screen.app->session->settings, setting);
    return menu_row(menu) ? row_text(&menu->row, row_span(&menu->row), ROW_WIDTH)
                          : text_of(_("dealt"));
}

/* The character set cannot change under curses, so only a UTF-8 screen can change language. */
static void apply_language(App *app) {
    const Language language = app->session->settings.language;
    const bool shown = charset_is_utf8() ? lang_set(language) : language != LANGUAGE_CHINESE;
    if (!shown)
        app->notice = text_of(_("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8."));
}

/* Gives a setting its next value, or with a `direction` of -1 the one before. */
static void step_setting(Menu *menu, const Setting *setting, int direction) {
    App *app = menu->screen.app;
    Settings *settings = &app->session->settings;
    settings_step(settings, setting, direction);
    menu->customised |= setting->sets_up_game;

    if (setting == setting_named("theme"))
        term_set_theme(settings->theme);
    if (setting == setting_named("drawing"))
        term_set_ascii(settings->ascii);
    if (setting == setting_named("language"))
        apply_language(app);
    session_store_setting(app->session, setting);
}

/* Drawing */

/* The column, from the start of a setting's area, of the arrow that steps it back. */
enum { MENU_ARROW_COLUMN = 12 };

/* How many of the actions beneath the levels stand in the first column. */
enum { MENU_COLUMN = 4 };

enum { MENU_EMBLEM_PILES = 6 };

enum { COLUMN_WIDTH = 29, LIST_WIDTH = 32, STATE_COLUMN = 12, LEVEL_LINES = 3 };
enum { LEAST_EMBLEM = 4, LEAST_FOR_HUGE = 22 /* spare lines */ };

static const char LOGO[] = "STONE GAME";

typedef void ItemDrawer(Menu *menu, int index, Pen pen);

static void draw_marker(Pen *pen, bool focused) {
    if (focused)
        draw_focus(*pen);
    pen_put(pen, STYLE_KEY, focused ? "▶" : " ");
}

static Text level_text(const Menu *menu, Level level) {
    return text_format("%s %s", _(LEVEL_NAMES[level]),
                       level_stars_text(menu->progress.stars[level]).s);
}

static void draw_action(Menu *menu, int index, Pen pen) {
    const bool focused = index == (int)menu->action;
    const int x = pen.x;
    draw_marker(&pen, focused);
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_STRONG,
            text_format(" %s ", action_label((MenuAction)index)).s);

    pen.x = max_int(pen.x + 1, x + STATE_COLUMN);
    if (index == MENU_PLAY && has_levels(menu))
        pen_put(&pen, STYLE_TITLE, level_text(menu, menu->level).s);
    else
        pen_put(&pen, STYLE_QUIET, action_state(menu, (MenuAction)index).s);
}

static void draw_setting(Menu *menu, int index, Pen pen) {
    const Setting *setting = setting_on_line(index);
    const bool focused = index == menu->setting;
    const int x = pen.x;
    draw_marker(&pen, focused);
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_QUIET,
            text_format(" %s ", setting ? _(setting->label) : _("Row")).s);

    const bool steps = focused && !is_typed(setting);
    pen.x = x + MENU_ARROW_COLUMN;
    pen_put(&pen, STYLE_KEY, steps ? "← " : "  ");
    pen_put(&pen, focused ? STYLE_STRONG : STYLE_PLAIN, setting_value(menu, setting).s);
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

/* The label, and beneath it the five levels with their stars. The marked one is in brackets. */
static void draw_levels(Menu *menu, Rect area) {
    const bool focused = menu->action == MENU_PLAY;
    Pen pen = pen_at(area, 0);
    draw_marker(&pen, focused);
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_STRONG,
            text_format(" %s ", action_label(MENU_PLAY)).s);
    menu->areas[MENU_PLAY] = (Rect){area.x, area.y, area.width, 1};

    pen = pen_at(area, 1);
    pen.x++;
    if (!has_levels(menu)) {
        pen_put(&pen, STYLE_TITLE, text_format(" %s", action_state(menu, MENU_PLAY).s).s);
        return;
    }
    for (Level level = 0; level < (Level)STARRED_LEVELS; level++) {
        const bool marked = level == menu->level;
        const int stars = menu->progress.stars[level];
        const int x = pen.x;
        pen_put(&pen, STYLE_TITLE, marked ? "[" : " ");
        pen_put(&pen, marked ? STYLE_TITLE : STYLE_PLAIN,
                text_format("%s ", _(LEVEL_NAMES[level])).s);
        pen_repeat(&pen, STYLE_TITLE, "★", stars);
        pen_repeat(&pen, STYLE_QUIET, "☆", STARS_PER_LEVEL - stars);
        pen_put(&pen, STYLE_TITLE, marked ? "]" : " ");
        menu->level_areas[level] = (Rect){x, pen.y, pen.x - x, 1};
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
    const int count = list_page(menu, actions);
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
        body.height >= rule_lines + LEVEL_LINES + MENU_COLUMN && body.width >= 2 * COLUMN_WIDTH;

    const int list_lines = has_columns ? LEVEL_LINES + MENU_COLUMN : count;
    Rect list = rect_cut_bottom(&body, min_int(list_lines, body.height - rule_lines));
    rect_cut_bottom(&body, rule_lines > 0 && body.height > rule_lines + LEAST_EMBLEM);
    draw_caption(rect_cut_bottom(&body, rule_lines), STYLE_PLAIN, rules);
    draw_title(menu, body);
    if (!has_columns) {
        draw_column(menu, draw_action, ids, count, (int)menu->action, list);
        return;
    }

    list = rect_inset(list, (list.width - 2 * COLUMN_WIDTH) / 2);
    draw_levels(menu, rect_cut_top(&list, LEVEL_LINES));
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

    for (int k = 0; k < count_setting_lines(); k++)
        ids[k] = k;
    draw_column(menu, draw_setting, ids, count_setting_lines(), menu->setting,
                rect_middle(body, (Size){LIST_WIDTH, count_setting_lines()}));
}

static void draw(Screen *screen, Rect body, Header *header) {
    Menu *menu = (Menu *)screen;
    memset(menu->areas, 0, sizeof menu->areas);
    memset(menu->level_areas, 0, sizeof menu->level_areas);

    const bool on_settings = menu->page == PAGE_SETTINGS;
    const Text about = on_settings ? setting_about(menu, setting_on_line(menu->setting))
                                   : action_about(menu, menu->action);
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

/* Keys and clicks */

enum {
    OPEN = ACTION_OWN,
    UP,
    DOWN,
    LESS,
    MORE,
    TUTORIAL,
    MATCH,
    BIDDING,
    TO_SETTINGS,
    TO_FIRST_PAGE
};
enum {
    ON_ACTION = STATE_OWN,
    ON_LEVELS = STATE_OWN << 1,
    ON_CHOICE = STATE_OWN << 2,
    ON_HOTSEAT = STATE_OWN << 3,
    ON_FIRST_PAGE = STATE_OWN << 4
};

// clang-format off
static const Binding KEYS[] = {
    {OPEN, {K_ENTER, ' '}, N_("start"), N_("Open the marked item, or click it"), ON_ACTION, 0},
    {LESS, {K_LEFT}, N_("level"), N_("The step before on the path"), ON_LEVELS, 0},
    {MORE, {K_RIGHT}, N_("level"), N_("The next step; none is locked"), ON_LEVELS, 0},
    {TUTORIAL, {'i'}, N_("method"), N_("Learn this step's method on a row, in a minute"), ON_LEVELS, 0},
    {MATCH, {'m'}, N_("match"), N_("Play single rows, or the best of 3, 5, 7 or 9"), ON_HOTSEAT, 0},
    {BIDDING, {'b'}, N_("bidding"), N_("Bid for the first seat, or stop doing so"), ON_HOTSEAT, 0},
    {LESS, {K_LEFT}, NULL, N_("Go to the other column"), ON_FIRST_PAGE, 0},
    {MORE, {K_RIGHT}, NULL, N_("Go to the other column"), ON_FIRST_PAGE, 0},
    {LESS, {K_LEFT}, N_("change"), N_("The previous value"), ON_CHOICE, 0},
    {MORE, {K_RIGHT, K_ENTER, ' '}, N_("change"), N_("The next value"), ON_CHOICE, 0},
    {OPEN, {K_ENTER, ' '}, N_("edit"), N_("Open the marked item, or click it"), 0, ON_CHOICE},
    {UP, {K_UP, 'k', K_PAGE_UP}, N_("move"), N_("Move up"), 0, 0},
    {DOWN, {K_DOWN, 'j', K_PAGE_DOWN}, N_("move"), N_("Move down"), 0, 0},
    {TO_SETTINGS, {K_TAB}, N_("settings"), N_("Go to the settings"), ON_ACTION, 0},
    {TO_FIRST_PAGE, {K_TAB, K_ESCAPE, K_LEFT}, N_("games"), N_("Go back to the games"), 0, ON_ACTION},
    {TO_FIRST_PAGE, {K_ESCAPE, K_LEFT}, N_("back"), N_("Go back to the games"), 0, ON_FIRST_PAGE},
    {0},
};
// clang-format on

static unsigned state(const Screen *screen) {
    const Menu *menu = (const Menu *)screen;
    if (menu->page == PAGE_SETTINGS)
        return is_typed(setting_on_line(menu->setting)) ? 0 : ON_CHOICE;
    return ON_ACTION | (menu->page == PAGE_FIRST ? ON_FIRST_PAGE : 0) |
           (menu->action == MENU_PLAY && has_levels(menu) ? ON_LEVELS : 0) |
           (menu->action == MENU_HOTSEAT ? ON_HOTSEAT : 0);
}

static Size largest_size(const Screen *screen) {
    (void)screen;
    return app_size_for_row(MENU_EMBLEM_PILES, false);
}

static void move_by(Menu *menu, int places) {
    MenuAction actions[MENU_ACTIONS];
    const int count = list_page(menu, actions);
    int at = 0;
    while (at < count - 1 && actions[at] != menu->action)
        at++;
    menu->action = actions[clamp_int(at + places, 0, count - 1)];
}

static void move_sideways(Menu *menu, int direction) {
    if (menu->action == MENU_PLAY && !has_levels(menu))
        return;
    if (menu->action == MENU_PLAY)
        menu->level = (Level)clamp_int((int)menu->level + direction, 0, STARRED_LEVELS - 1);
    else if ((direction > 0) == ((int)menu->action <= MENU_COLUMN))
        move_by(menu, direction * MENU_COLUMN);
}

static void act_on_actions(Menu *menu, int action) {
    if (action == UP || action == DOWN)
        move_by(menu, action == UP ? -1 : 1);
    else if (action == LESS || action == MORE)
        move_sideways(menu, action == LESS ? -1 : 1);
    else if (action == MATCH || action == BIDDING)
        step_setting(menu, setting_named(action == MATCH ? "match" : "bidding"), 1);
    else if (action == TUTORIAL)
        start(menu, ACTIVITY_TUTORIAL);
    else
        open_action(menu, menu->action);
}

static void act_on_settings(Menu *menu, int action) {
    const Setting *setting = setting_on_line(menu->setting);
    if (action == UP || action == DOWN)
        menu->setting =
            clamp_int(menu->setting + (action == UP ? -1 : 1), 0, count_setting_lines() - 1);
    else if (is_typed(setting))
        open_editor(menu, setting);
    else
        step_setting(menu, setting, action == LESS ? -1 : 1);
}

static void act(Screen *screen, int action) {
    Menu *menu = (Menu *)screen;
    if (action == TO_SETTINGS || action == TO_FIRST_PAGE)
        turn_to(menu, action == TO_SETTINGS ? PAGE_SETTINGS : PAGE_FIRST);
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

static bool handle_event(Screen *screen, const Event *event) {
    Menu *menu = (Menu *)screen;
    const int level = find_clicked(menu->level_areas, STARRED_LEVELS, event);
    const int item = level >= 0 ? MENU_PLAY : find_clicked(menu->areas, MOST_MENU_ITEMS, event);
    if (item < 0)
        return false;

    const bool on_settings = menu->page == PAGE_SETTINGS;
    const bool on_arrow =
        on_settings && item == menu->setting && event->x == menu->areas[item].x + MENU_ARROW_COLUMN;
    if (on_settings)
        menu->setting = item;
    else
        menu->action = (MenuAction)item;
    if (level >= 0)
        menu->level = (Level)level;
    act(screen, on_arrow ? LESS : OPEN);
    return true;
}

/* A folder that cannot be read is reported by whatever then needs it. */
static bool after_draw(Screen *screen) {
    Menu *menu = (Menu *)screen;
    if (menu->knows_records)
        return false;

    const Level reached = level_progress_current(&menu->progress);
    Text ignored;
    menu->progress = level_progress_read();
    puzzle_progress_read(&menu->puzzles, date_today(), NO_LISTENER, &ignored);
    if (level_progress_current(&menu->progress) != reached)
        menu->level = level_progress_current(&menu->progress);
    menu->is_newcomer &= !archive_has_games();
    menu->knows_records = true;
    return true;
}

static void release(Screen *screen) {
    owned_row_free(&((Menu *)screen)->typed);
}

void menu_open(App *app, bool customised) {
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
        .handle_event = handle_event,
        .after_draw = after_draw,
        .release = release};

    Menu *menu = app_push(app, &kind, sizeof *menu);
    menu->customised = customised;
    menu->is_newcomer = !archive_has_games();
    turn_to(menu, PAGE_FIRST);
}

void activity_screen_open(App *app, Saved *saved) {
    if (saved->record.game.mode == MODE_DEMO)
        demo_open(app, &saved->record.game);
    else
        play_open(app, saved, OPENING_GAME);
}
