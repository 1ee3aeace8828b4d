/* The menu: the title, and the two lists that it leads to, Puzzles and More. Each page is a screen
 * of its own, so Esc goes back. Whatever is chosen with ← and → is on a card (card_screen.c), but
 * for the level, which is beside Play.
 *
 * What the records say (stars, streaks, whether there is a game to continue) is read after the
 * first frame, so that no number of records slows the start. */

#include "base/date.h"
#include "coach/commentary.h"
#include "coach/levels.h"
#include "coach/progress.h"
#include "session/activity.h"
#include "ui/screens/screens.h"

typedef enum { PAGE_TITLE, PAGE_PUZZLES, PAGE_MORE } MenuPage;

/* Each page lists its entries in this order. */
typedef enum {
    MENU_CONTINUE,
    MENU_PLAY,
    MENU_TWO_PLAYERS,
    MENU_DEMO,
    MENU_LEARN,
    MENU_PUZZLES,
    MENU_MORE,

    MENU_DAILY_RUN,
    MENU_DAILY_PUZZLE,
    MENU_RUN,
    MENU_SINGLE_PUZZLES,

    MENU_PAST_GAMES,
    MENU_STATS,
    MENU_SETTINGS,
    MENU_ENTRIES,
} MenuEntry;

// clang-format off
static const struct {
    MenuPage page;
    const char *label, *about;
} ENTRIES[MENU_ENTRIES] = {
    [MENU_CONTINUE] = {PAGE_TITLE, N_("Continue"), N_("Go back to the game that you left.")},
    [MENU_PLAY] = {PAGE_TITLE, N_("Play the computer"), NULL},
    [MENU_TWO_PLAYERS] = {PAGE_TITLE, N_("Two players"), N_("Play a friend at this keyboard.")},
    [MENU_DEMO] = {PAGE_TITLE, N_("Watch a demo"), N_("Optimal play, explained move by move.")},
    [MENU_LEARN] = {PAGE_TITLE, N_("Learn"), N_("A short course on optimal play and dynamic programming.")},
    [MENU_PUZZLES] = {PAGE_TITLE, N_("Puzzles"),
     N_("Rows to win without help. There are new ones every day.")},
    [MENU_MORE] = {PAGE_TITLE, N_("More"), N_("Past games, statistics and settings.")},

    [MENU_DAILY_RUN] = {PAGE_PUZZLES, N_("Daily run"),
     N_("Today's rows, the same for everyone. Three lives.")},
    [MENU_DAILY_PUZZLE] = {PAGE_PUZZLES, N_("Daily puzzle"),
     N_("Today's one question, the same for everyone.")},
    [MENU_RUN] = {PAGE_PUZZLES, N_("A new run"), N_("Harder and harder rows, with three lives.")},
    [MENU_SINGLE_PUZZLES] = {PAGE_PUZZLES, N_("Single puzzles"),
     N_("Find the winning move, win the row, or pick the seat.")},

    [MENU_PAST_GAMES] = {PAGE_MORE, N_("Past games"), N_("Review a game, or go on with an unfinished one.")},
    [MENU_STATS] = {PAGE_MORE, N_("Statistics"), N_("Your results, and what to practise.")},
    [MENU_SETTINGS] = {PAGE_MORE, N_("Settings"), N_("Hints, pace, theme and language.")},
};
// clang-format on

typedef struct {
    Screen screen;
    MenuPage page;
    MenuEntry focus;
    bool level_given; /* by an option, so progress does not change it */

    /* Where things were drawn, for clicks. */
    Rect areas[MENU_ENTRIES];
    Rect level_arrows[2], options_button;

    /* What the records say. */
    bool knows_records, has_read_before;
    bool can_continue;
    LevelProgress progress;
    PuzzleProgress puzzles;
} Menu;

static void open_page(App *app, MenuPage page, MenuEntry focus);

static bool is_listed(const Menu *menu, MenuEntry entry) {
    return ENTRIES[entry].page == menu->page && (entry != MENU_CONTINUE || menu->can_continue);
}

/* ---- The game that Play starts ---- */

static bool plays_for_stars(const Menu *menu) {
    return activity_for_play(menu->screen.settings, app_own_row(menu->screen.app)) ==
           ACTIVITY_LEVEL;
}

static Level level_of(const Menu *menu) {
    return settings_setup(menu->screen.settings).deal.level;
}

/* Passes over the levels that a sibling game lacks. */
static void step_level(Menu *menu, int direction) {
    Settings *settings = menu->screen.settings;
    const Setting *level = setting_named("level");
    settings->setup.deal.level = level_of(menu);
    do
        settings_step(settings, level, direction);
    while (!settings_suit_game(settings, level, IGNORED));
    session_store_setting(menu->screen.app->session, level);
}

/* The level, or else the options that have been changed. */
static Text about_play(const Menu *menu) {
    if (plays_for_stars(menu))
        return text_of(level_about(level_of(menu)));

    const Settings defaults = settings_default();
    Text changes = {""};
    for (const Setting *setting = SETTINGS; setting->key; setting++) {
        const Text value = settings_show(menu->screen.settings, setting);
        if (setting->card == CARD_GAME && strcmp(value.s, settings_show(&defaults, setting).s) != 0)
            text_sentence(&changes, _("%s: %s."), _(setting->label), value.s);
    }

    if (app_own_row(menu->screen.app))
        text_sentence(&changes, _("You play your own row."));
    return changes.s[0] ? changes : settings_explain(menu->screen.settings, setting_named("level"));
}

/* ---- Drawing ---- */

enum { STATE_COLUMN = 22, TITLE_LIST_WIDTH = 38, TITLE_ENTRIES = 7, PAGE_WIDTH = 57 };
enum { EMBLEM_PILES = 6, LEAST_EMBLEM = 4, LEAST_FOR_HUGE = 22 /* spare lines */ };

/* How an entry stands, for beside its label; may be empty. */
static Text state_of(const Menu *menu, MenuEntry entry) {
    const RunStanding run = menu->puzzles.todays_run;
    if (entry == MENU_PUZZLES && menu->has_read_before && run.row == 0)
        return text_of(_("today's is new"));
    if (entry == MENU_DAILY_RUN && run.over)
        return text_format(_("done: %d won"), run.score);
    if (entry == MENU_DAILY_RUN && run.row > 0)
        return text_format(_("on row %d"), run.row);
    if (entry == MENU_RUN && menu->puzzles.best_run > 0)
        return text_format(_("your best run: %d"), menu->puzzles.best_run);
    return text_of("");
}

/* Writes something that can be clicked, and returns where it is. */
static Rect put_button(Pen *pen, Style style, const char *text) {
    const int x = pen->x;
    pen_put(pen, style, text);
    return (Rect){x, pen->y, pen->x - x, 1};
}

/* ‹ easy ★☆☆ ›   o options */
static void draw_level(Menu *menu, Pen pen) {
    const bool is_focused = menu->focus == MENU_PLAY;
    const Level level = level_of(menu);
    if (app_own_row(menu->screen.app)) {
        pen_put(&pen, STYLE_TITLE, _("own row"));
    } else {
        menu->level_arrows[0] = put_button(&pen, is_focused ? STYLE_KEY : STYLE_QUIET, "‹ ");
        pen_put(&pen, STYLE_TITLE, _(LEVEL_NAMES[level]));
        if (plays_for_stars(menu))
            pen_put(&pen, STYLE_TITLE,
                    text_format(" %s", level_stars_text(menu->progress.stars[level]).s).s);
        menu->level_arrows[1] = put_button(&pen, is_focused ? STYLE_KEY : STYLE_QUIET, " ›");
    }

    const Text options = text_format("  %s", _("options"));
    pen.x += 2;
    if (is_focused && pen.x + utf8_width(options.s) <= pen.right) {
        menu->options_button = (Rect){pen.x, pen.y, utf8_width(options.s), 1};
        pen_put(&pen, STYLE_KEY, "o");
        pen_put(&pen, STYLE_PLAIN, options.s + 1);
    }
}

static void draw_entry(Menu *menu, MenuEntry entry, Rect area) {
    const bool is_focused = entry == menu->focus;
    Pen pen = pen_at(area, 0);
    menu->areas[entry] = area;
    if (is_focused)
        draw_focus(pen);
    pen_put(&pen, STYLE_KEY, is_focused ? "▶" : " ");
    list_put_label(&pen, _(ENTRIES[entry].label), is_focused);

    pen.x = area.x + STATE_COLUMN;
    if (entry == MENU_PLAY)
        draw_level(menu, pen);
    else
        pen_put(&pen, STYLE_QUIET, state_of(menu, entry).s);
}

/* The game's name and a row of stones, as far as `area` has room for them. */
static void draw_logo(const Menu *menu, Rect area) {
    static const char logo[] = "STONE GAME";
    static const int64_t piles[EMBLEM_PILES] = {3, 9, 1, 2, 7, 4};
    const bool is_huge =
        area.height >= LEAST_FOR_HUGE && big_digits_size(logo, SCALE_HUGE).width <= area.width;
    const Scale scale = is_huge ? SCALE_HUGE : SCALE_LARGE;
    const Size size = big_digits_size(logo, scale);
    if (size.width > area.width || size.height > area.height)
        return;

    const bool has_emblem = area.height >= size.height + LEAST_EMBLEM;
    rect_cut_top(&area, has_emblem ? is_huge : (area.height - size.height) / 2);
    big_digits_draw(rect_cut_top(&area, size.height), STYLE_TITLE, logo, scale);

    const Row *own_row = app_own_row(menu->screen.app);
    const Row row = own_row ? *own_row : (Row){piles, EMBLEM_PILES};
    if (has_emblem)
        board_draw(&(BoardView){.row = &row, .live = row_span(&row)}, area);
}

/* From the bottom up: a line about the marked entry, the entries, the rule, and the logo.
 * Continue's line is kept for it, so that nothing moves when it appears. */
static void draw_title(Menu *menu, Rect body) {
    const char *rule = commentary_rules(rules_of_game(menu->screen.settings->game));
    const Text about =
        menu->focus == MENU_PLAY ? about_play(menu) : text_of(_(ENTRIES[menu->focus].about));
    Rect caption = rect_cut_bottom(&body, min_int(2, body.height - TITLE_ENTRIES));
    rect_cut_top(&caption, caption.height - utf8_line_count(about.s, body.width));
    if (utf8_line_count(about.s, body.width) <= caption.height)
        draw_centered_paragraph(caption, STYLE_QUIET, about.s);

    Rect list = rect_cut_bottom(&body, TITLE_ENTRIES);
    const int indent = max_int(0, (list.width - TITLE_LIST_WIDTH) / 2 - 1);
    list = (Rect){list.x + indent, list.y, list.width - indent, list.height};
    for (MenuEntry entry = 0; entry < MENU_ENTRIES; entry++) {
        const Rect line = rect_cut_top(&list, ENTRIES[entry].page == PAGE_TITLE);
        if (is_listed(menu, entry))
            draw_entry(menu, entry, line);
    }

    const int rule_lines = utf8_line_count(rule, body.width);
    rect_cut_bottom(&body, body.height > rule_lines + 3 * LEAST_EMBLEM);
    if (rule_lines <= body.height)
        draw_centered_paragraph(rect_cut_bottom(&body, rule_lines), STYLE_PLAIN, rule);
    draw_logo(menu, body);
}

/* Each entry has its line of explanation beneath it. */
static void draw_list(Menu *menu, Rect body) {
    enum { ABOUT_INDENT = 2 };
    const Text streak =
        menu->puzzles.best_daily_streak > 0 ? puzzle_streak_text(&menu->puzzles) : text_of("");
    int count = 0;
    for (MenuEntry entry = 0; entry < MENU_ENTRIES; entry++)
        count += is_listed(menu, entry);

    const int gap = body.height > 3 * count;
    Rect list = rect_middle(body, (Size){PAGE_WIDTH, (2 + gap) * count + 1});
    for (MenuEntry entry = 0; entry < MENU_ENTRIES; entry++) {
        if (!is_listed(menu, entry))
            continue;
        const Rect area = rect_cut_top(&list, 2);
        draw_entry(menu, entry, area);
        draw_text(area, ABOUT_INDENT, 1, STYLE_PLAIN, _(ENTRIES[entry].about));
        rect_cut_top(&list, gap);
    }
    draw_paragraph(rect_inset(list, ABOUT_INDENT), STYLE_QUIET, streak.s);
}

static void draw(Screen *screen, Rect body, Header *header) {
    Menu *menu = (Menu *)screen;
    memset(menu->areas, 0, sizeof menu->areas);
    menu->level_arrows[0] = menu->level_arrows[1] = menu->options_button = (Rect){0};

    if (menu->page == PAGE_TITLE) {
        draw_title(menu, body);
    } else {
        header->title = text_of(menu->page == PAGE_PUZZLES ? _("PUZZLES") : _("MORE"));
        draw_list(menu, body);
    }
}

/* ---- Opening an entry ---- */

static void start(Menu *menu, ActivityKind kind) {
    App *app = menu->screen.app;

    /* A demo is easiest to follow on a short row, whatever level the player has reached. */
    Settings settings = *menu->screen.settings;
    if (kind == ACTIVITY_DEMO)
        settings.setup.deal.level = LEVEL_EASY;

    const Activity activity = {.kind = kind,
                               .settings = &settings,
                               .row = app_own_row(app),
                               .level = level_of(menu),
                               .day = date_today()};
    Saved saved;
    Text error;
    if (activity_open(&saved, app->session, activity, &error))
        activity_screen_open(app, &saved);
    else
        session_tell(app->session, error.s);
}

// clang-format off
static void open_entry(Menu *menu) {
    App *app = menu->screen.app;
    const Row *own_row = app_own_row(app);

    switch (menu->focus) {
    case MENU_CONTINUE:       if (!app_resume(app)) start(menu, ACTIVITY_CONTINUE); break;
    case MENU_PLAY:           start(menu, activity_for_play(menu->screen.settings, own_row)); break;
    case MENU_TWO_PLAYERS:    card_open(app, CARD_TWO_PLAYERS); break;
    case MENU_DEMO:           start(menu, ACTIVITY_DEMO); break;
    case MENU_LEARN:          course_open(app, 0, own_row); break;
    case MENU_PUZZLES:        open_page(app, PAGE_PUZZLES, MENU_DAILY_RUN); break;
    case MENU_MORE:           open_page(app, PAGE_MORE, MENU_PAST_GAMES); break;
    case MENU_DAILY_RUN:      start(menu, ACTIVITY_DAILY_RUN); break;
    case MENU_DAILY_PUZZLE:   start(menu, ACTIVITY_DAILY_PUZZLE); break;
    case MENU_RUN:            start(menu, ACTIVITY_RUN); break;
    case MENU_SINGLE_PUZZLES: start(menu, ACTIVITY_PUZZLE); break;
    case MENU_PAST_GAMES:     history_open(app); break;
    case MENU_STATS:          stats_open(app); break;
    case MENU_SETTINGS:       card_open(app, CARD_SETTINGS); break;
    case MENU_ENTRIES:        break;
    }
}
// clang-format on

/* ---- Keys and clicks ---- */

enum { OPEN = ACTION_OWN, UP, DOWN, EASIER, HARDER, OPTIONS, TUTORIAL };
enum { ON_PLAY = STATE_OWN, OWN_ROW = STATE_OWN << 1, FOR_STARS = STATE_OWN << 2 };

static const char OPTIONS_HELP[] =
    N_("Choose the game, the opponent, the seat, the rules or your own row");

// clang-format off
static const Binding KEYS[] = {
    {OPEN, {K_ENTER, ' '}, N_("start"), N_("Open the marked item, or click it"), 0, 0},
    {UP, {K_UP, 'k', K_PAGE_UP}, N_("move"), N_("Move up"), 0, 0},
    {DOWN, {K_DOWN, 'j', K_PAGE_DOWN}, N_("move"), N_("Move down"), 0, 0},
    {EASIER, {K_LEFT}, N_("level"), N_("An easier level"), ON_PLAY, OWN_ROW},
    {HARDER, {K_RIGHT}, N_("level"), N_("A harder level; none is locked"), ON_PLAY, OWN_ROW},
    {TUTORIAL, {'i'}, N_("tutorial"), N_("Play this level's tutorial"), ON_PLAY | FOR_STARS, 0},
    {OPTIONS, {'o', K_TAB}, N_("options"), OPTIONS_HELP, ON_PLAY, 0},
    {OPTIONS, {'o', K_TAB}, NULL, OPTIONS_HELP, STATE_ROOT, 0},
    {0},
};
// clang-format on

static unsigned state(const Screen *screen) {
    const Menu *menu = (const Menu *)screen;
    return (menu->focus == MENU_PLAY ? ON_PLAY : 0) |
           (app_own_row(menu->screen.app) ? OWN_ROW : 0) | (plays_for_stars(menu) ? FOR_STARS : 0);
}

static void act(Screen *screen, int action) {
    Menu *menu = (Menu *)screen;
    if (action == UP || action == DOWN) {
        const int next = (int)menu->focus + (action == UP ? -1 : 1);
        if (next >= 0 && next < MENU_ENTRIES && is_listed(menu, (MenuEntry)next))
            menu->focus = (MenuEntry)next;
    } else if (action == EASIER || action == HARDER) {
        step_level(menu, action == EASIER ? -1 : 1);
    } else if (action == OPTIONS) {
        menu->focus = MENU_PLAY;
        card_open(screen->app, CARD_GAME);
    } else if (action == TUTORIAL) {
        start(menu, ACTIVITY_TUTORIAL);
    } else {
        open_entry(menu);
    }
    menu->knows_records &= screen->app->top == screen;
}

static int handle_event(Screen *screen, const Event *event, int action) {
    Menu *menu = (Menu *)screen;
    for (MenuEntry entry = 0; entry < MENU_ENTRIES; entry++) {
        if (!event_clicks(event, menu->areas[entry]))
            continue;

        menu->focus = entry;
        if (event_clicks(event, menu->level_arrows[0]))
            return EASIER;
        if (event_clicks(event, menu->level_arrows[1]))
            return HARDER;
        return event_clicks(event, menu->options_button) ? OPTIONS : OPEN;
    }
    return action;
}

/* ---- The records ---- */

/* The level moves on when the player reaches a new one. At the start, the remembered level is kept
 * unless it is the default or has all its stars. */
static void read_levels(Menu *menu) {
    const Level reached_before = level_progress_current(&menu->progress);
    menu->progress = level_progress_read();
    const Level reached = level_progress_current(&menu->progress);

    Level *level = &menu->screen.settings->setup.deal.level;
    const bool is_stale =
        menu->has_read_before || *level == LEVEL_EASY ||
        (*level != LEVEL_RANDOM && menu->progress.stars[*level] == STARS_PER_LEVEL);
    if (reached != reached_before && is_stale && !menu->level_given && plays_for_stars(menu))
        *level = reached;
}

static bool is_still_wanted(int percent, int64_t elapsed_ms) {
    (void)percent;
    (void)elapsed_ms;
    return !event_quit_is_waiting();
}

/* A folder that cannot be read is reported by whatever then needs it. */
static bool after_draw(Screen *screen) {
    Menu *menu = (Menu *)screen;
    if (menu->knows_records || menu->page == PAGE_MORE)
        return false;

    archive_watch(is_still_wanted);
    puzzle_progress_read(&menu->puzzles, NULL, date_today(), NULL, IGNORED);
    if (menu->page == PAGE_TITLE) {
        read_levels(menu);
        menu->can_continue = app_can_resume(screen->app) || activity_can_continue();
        if (!is_listed(menu, menu->focus))
            menu->focus = MENU_PLAY;
    }
    menu->has_read_before = true;
    menu->knows_records = archive_unwatch();
    return menu->knows_records;
}

static void open_page(App *app, MenuPage page, MenuEntry focus) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about =
            N_("Take turns to take one whole pile from either end of a row. When the piles are "
               "gone, the larger total wins. Five levels teach you to beat perfect play. Each "
               "starts with a tutorial, and a win without help earns one of its three stars."),
        .state = state,
        .draw = draw,
        .act = act,
        .handle_event = handle_event,
        .after_draw = after_draw};

    Menu *menu = app_push(app, &kind, sizeof *menu);
    menu->screen.largest = app_size_for_row(EMBLEM_PILES, false);
    menu->page = page;
    menu->focus = focus;
}

void menu_open(App *app, bool level_given) {
    open_page(app, PAGE_TITLE, MENU_PLAY);
    ((Menu *)app->top)->level_given = level_given;

    /* Options take the place of the last answers on the card for two players. */
    Settings *settings = &app->session->settings;
    if (settings->game > 0)
        settings->two.game = settings->game;
    if (settings->setup.best_of > 0)
        settings->two.best_of = settings->setup.best_of;
    settings->two.bids |= settings->setup.bids;
}

void activity_screen_open(App *app, Saved *saved) {
    if (saved->record.game.mode == MODE_DEMO)
        demo_open(app, &saved->record.game);
    else
        play_open(app, saved, OPENING_GAME);
}
