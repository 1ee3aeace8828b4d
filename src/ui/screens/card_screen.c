/* The menu's three cards: the options of a game against the computer, the card for two players, and
 * the settings.
 *
 * A card has a line for each entry of SETTINGS that names it, and ← and → change the marked one.
 * Two kinds of line are typed instead: the players' names, in place, and a row, in the editor. A
 * change takes effect at once, so Esc has nothing to cancel. */

#include "base/charset.h"
#include "coach/commentary.h"
#include "coach/stats.h"
#include "session/activity.h"
#include "term/term.h"
#include "ui/screens/screens.h"

typedef struct {
    enum { LINE_SETTING, LINE_NAME, LINE_ROW } kind;
    const Setting *setting;
} CardLine;

enum { MOST_CARD_LINES = 12 };

typedef struct {
    Screen screen;
    Card card;
    CardLine lines[MOST_CARD_LINES];
    List list;

    /* For two players. The names are the first two lines. */
    TextField names[2];
    bool is_typing_first_name; /* so Enter goes on to the second */
    bool has_unfinished_game;  /* of two players, which Continue would open */
    bool knows_record;
    Text record; /* of the two names against each other */
} CardScreen;

static CardLine focused_line(const CardScreen *self) {
    return self->lines[self->list.focus];
}

/* ---- Changing a line ---- */

/* The character set cannot change under curses, so only a UTF-8 screen can change language. */
static bool apply_language(Language language) {
    return charset_is_utf8() ? lang_set(language) : language != LANGUAGE_CHINESE;
}

static void step_setting(App *app, const Setting *setting, int direction) {
    Settings *settings = &app->session->settings;
    settings_step(settings, setting, direction);

    if (setting == setting_named("theme"))
        draw_set_theme(settings->theme);
    if (setting == setting_named("drawing"))
        term_set_ascii(settings->ascii);
    if (setting == setting_named("language") && !apply_language(settings->language))
        *app->notice = text_of(_("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8."));
    session_store_setting(app->session, setting);
}

static bool accept_row(Screen *screen, const Row *row, Text *error) {
    if (row && !round_allows(row, settings_setup(screen->settings).rules, error))
        return false;

    row_free(&screen->app->own_row);
    screen->app->own_row = row ? row_copy(row) : (Row){0};
    ((CardScreen *)screen)->list.focus = 0; /* where Enter plays it */
    return true;
}

static bool read_names(const CardScreen *self, Name names[2], Text *error) {
    return game_read_names(text_format("%s,%s", self->names[0].text, self->names[1].text).s, names,
                           error);
}

static bool keep_names(CardScreen *self, Text *error) {
    if (self->card != CARD_TWO_PLAYERS)
        return true;
    if (!read_names(self, self->screen.settings->setup.names, error))
        return false;
    session_store_setting(self->screen.app->session, setting_named("names"));
    return true;
}

/* ---- Starting the game ---- */

static bool open_game(CardScreen *self, Saved *saved, Text *error) {
    Settings settings = *self->screen.settings;
    Activity activity = {.settings = &settings, .row = app_own_row(self->screen.app)};
    if (self->card == CARD_TWO_PLAYERS) {
        activity.kind = ACTIVITY_HOTSEAT;
        settings.game = settings.two.game;
        settings.setup.best_of = settings.two.best_of;
        settings.setup.bids = settings.two.bids;
    } else {
        activity.kind = activity_for_play(&settings, activity.row);
        activity.level = settings.setup.deal.level;
    }
    return activity_open(saved, self->screen.app->session, activity, error);
}

/* The game takes the card's place, so that leaving it leads to the title. */
static void start_game(CardScreen *self) {
    App *app = self->screen.app;
    Saved saved;
    Text error;
    if (keep_names(self, &error) && open_game(self, &saved, &error)) {
        app_pop(app);
        activity_screen_open(app, &saved);
    } else {
        session_tell(app->session, error.s);
    }
}

/* ---- Drawing ---- */

enum { CARD_WIDTH = 44, VALUE_COLUMN = 13, ROW_WIDTH = 20, ABOUT_LINES = 3 };

static void draw_name(const CardScreen *self, int person, Pen pen, bool focused) {
    const TextField *field = &self->names[person];
    const Rect area = {pen.x, pen.y, pen.right - pen.x, 1};
    if (field->size == 0)
        pen_put(&pen, STYLE_QUIET,
                focused ? _("type a name") : _(game_default_name(MODE_HOTSEAT, person)));
    if (focused)
        text_field_draw(field, area);
    else
        pen_put(&pen, STYLE_PLAIN, text_clean(field->text).s);
}

static void draw_line(void *context, int index, Pen pen, bool focused) {
    const CardScreen *self = context;
    const CardLine line = self->lines[index];
    const bool has_arrows = focused && line.kind == LINE_SETTING;
    const char *label = line.kind == LINE_NAME ? _("Name") : _("Row");
    list_put_label(&pen, line.setting ? _(line.setting->label) : label, focused);

    pen.x = self->list.area.x + VALUE_COLUMN;
    pen_put(&pen, STYLE_KEY, has_arrows ? "‹ " : "  ");
    const Row *row = app_own_row(self->screen.app);
    if (line.kind == LINE_NAME)
        draw_name(self, index, pen, focused);
    else if (line.kind == LINE_SETTING)
        pen_put(&pen, focused ? STYLE_TITLE : STYLE_PLAIN,
                settings_show(self->screen.settings, line.setting).s);
    else
        pen_put(&pen, STYLE_PLAIN, row ? row_text(row, row_span(row), ROW_WIDTH).s : _("dealt"));
    pen_put(&pen, STYLE_KEY, has_arrows ? " ›" : "");
}

static Text about_line(const CardScreen *self) {
    const CardLine line = focused_line(self);
    if (line.kind == LINE_NAME && self->has_unfinished_game)
        return text_of(
            _("This starts a new game. For your unfinished one, press Esc and choose Continue."));
    if (line.kind == LINE_NAME)
        return text_of(_("With names, the game keeps your record against each other."));
    if (line.kind == LINE_ROW)
        return text_of(_("Type or paste a row of your own, for games, the demo and the lessons."));

    const Settings *settings = self->screen.settings;
    Text about = settings_explain(settings, line.setting);
    if (line.setting->words == GAME_NAMES &&
        (self->card == CARD_GAME ? settings->game : settings->two.game) == 0)
        text_sentence(&about, _("Press → for Stone Game II, III and VII."));
    return about;
}

static void draw(Screen *screen, Rect body, Header *header) {
    static const char *const titles[] = {[CARD_SETTINGS] = N_("SETTINGS"),
                                         [CARD_GAME] = N_("GAME OPTIONS"),
                                         [CARD_TWO_PLAYERS] = N_("TWO PLAYERS")};
    CardScreen *self = (CardScreen *)screen;
    header->title = text_of(_(titles[self->card]));

    /* In a low window the padding goes first, then the border, and then the list scrolls. */
    const int record_lines = self->card == CARD_TWO_PLAYERS;
    const int spare = body.height - self->list.count - ABOUT_LINES - record_lines;
    const int edge = clamp_int(spare / 2, 0, 2);
    body = rect_middle(body, (Size){body.width, self->list.count + 2 * edge + record_lines +
                                                    ABOUT_LINES + (edge == 2)});

    draw_centered(rect_cut_top(&body, record_lines), 0, STYLE_STRONG, self->record.s);
    draw_centered_paragraph(rect_cut_bottom(&body, ABOUT_LINES), STYLE_PLAIN, about_line(self).s);
    Rect box = rect_middle(rect_cut_top(&body, self->list.count + 2 * edge),
                           (Size){CARD_WIDTH, INT16_MAX});
    if (edge > 0) {
        draw_border(box, STYLE_TITLE);
        header->card = self->card == CARD_SETTINGS ? (Rect){0} : box;
        box = rect_middle(rect_inset(box, 2), (Size){box.width, self->list.count});
    }
    list_draw(&self->list, box, draw_line, self);
}

/* Looks up the two names' record, whenever they have changed. */
static bool after_draw(Screen *screen) {
    CardScreen *self = (CardScreen *)screen;
    if (self->card != CARD_TWO_PLAYERS || self->knows_record)
        return false;

    Name names[2];
    self->knows_record = true;
    self->record = text_of("");
    if (!read_names(self, names, IGNORED) || !names[0].s[0] || !names[1].s[0])
        return true;

    const Score score = stats_rivalry(names);
    if (score_rows(score) > 0)
        self->record =
            text_format(_("Wins so far: %s"), commentary_score(names[0].s, names[1].s, score).s);
    return true;
}

/* ---- Keys and clicks ---- */

enum { PREVIOUS = ACTION_OWN, NEXT, EDIT_ROW, START, CLEAR, CLOSE };
enum {
    ON_SETTING = STATE_OWN,
    ON_ROW = STATE_OWN << 1,
    STARTS_GAME = STATE_OWN << 2,
    NEEDS_SECOND_NAME = STATE_OWN << 3
};

// clang-format off
static const Binding KEYS[] = {
    {SCROLL_DOWN, {K_ENTER}, N_("next name"), NULL, NEEDS_SECOND_NAME, 0},
    {EDIT_ROW, {K_ENTER, ' ', K_RIGHT}, N_("edit"), N_("Edit the row"), ON_ROW, 0},
    {START, {K_ENTER}, N_("play"), N_("Start the game"), STARTS_GAME, 0},
    {SCROLL_UP, {K_UP, K_PAGE_UP, 'k'}, N_("move"), N_("Move up"), 0, 0},
    {SCROLL_DOWN, {K_DOWN, K_PAGE_DOWN, K_TAB, 'j'}, N_("move"), N_("Move down"), 0, 0},
    {PREVIOUS, {K_LEFT}, N_("change"), N_("The previous value"), ON_SETTING, 0},
    {NEXT, {K_RIGHT, ' '}, N_("change"), N_("The next value"), ON_SETTING, 0},
    {NEXT, {K_ENTER}, NULL, N_("The next value"), ON_SETTING, 0},
    {CLEAR, {K_CTRL_U}, NULL, NULL, STATE_TYPING, 0},
    {CLOSE, {K_ESCAPE}, N_("back"), N_("Go back"), 0, 0},
    {0},
};
// clang-format on

static unsigned state(const Screen *screen) {
    static const unsigned by_line[] = {
        [LINE_SETTING] = ON_SETTING, [LINE_NAME] = STATE_TYPING, [LINE_ROW] = ON_ROW};
    const CardScreen *self = (const CardScreen *)screen;
    return by_line[focused_line(self).kind] | (self->card != CARD_SETTINGS ? STARTS_GAME : 0) |
           (self->is_typing_first_name ? NEEDS_SECOND_NAME : 0);
}

static void act(Screen *screen, int action) {
    CardScreen *self = (CardScreen *)screen;
    App *app = screen->app;

    if (action == SCROLL_UP || action == SCROLL_DOWN) {
        list_move(&self->list, action);
        self->is_typing_first_name = false;
    } else if (action == PREVIOUS || action == NEXT) {
        step_setting(app, focused_line(self).setting, action == NEXT ? 1 : -1);
    } else if (action == EDIT_ROW) {
        editor_open_row(app, app_own_row(app), true, accept_row);
    } else if (action == CLEAR) {
        text_field_clear(&self->names[self->list.focus]);
        self->knows_record = false;
    } else if (action == START) {
        start_game(self);
    } else {
        keep_names(self, IGNORED);
        app_pop(app);
    }
}

/* A comma ends the first name, as it does in --names. So does the end of a pasted line. */
static bool type_key(CardScreen *self, uint32_t key) {
    const bool ends_name = key_fold(key) == ',' || key == '\n' || key == '\r';
    if (ends_name)
        self->list.focus = 1;
    else if (!text_field_key(&self->names[self->list.focus], key))
        return false;

    self->is_typing_first_name = self->list.focus == 0;
    self->knows_record = false;
    return true;
}

/* A click marks a line, and changes a setting: backwards on its ‹, and otherwise forwards. */
static int handle_event(Screen *screen, const Event *event, int action) {
    CardScreen *self = (CardScreen *)screen;
    const int focus = self->list.focus;

    if (list_click(&self->list, event)) {
        const bool on_arrow =
            focus == self->list.focus && event->x == self->list.area.x + VALUE_COLUMN;
        self->is_typing_first_name = false;
        if (focused_line(self).kind == LINE_SETTING)
            return on_arrow ? PREVIOUS : NEXT;
        return focused_line(self).kind == LINE_ROW ? EDIT_ROW : ACTION_USED;
    }
    if (focused_line(self).kind != LINE_NAME)
        return action;

    const Text pasted = text_of(event->pasted ? event->pasted : "");
    for (const char *at = pasted.s; *at;)
        type_key(self, utf8_next(&at));
    return type_key(self, event->key) ? ACTION_USED : action;
}

static void release(Screen *screen) {
    for (int person = 0; person < 2; person++)
        text_field_free(&((CardScreen *)screen)->names[person]);
}

static bool has_unfinished_game(void) {
    Saved saved = {0};
    const bool found =
        archive_newest(false, &saved, NULL, IGNORED) && saved.record.game.mode == MODE_HOTSEAT;
    saved_free(&saved);
    return found;
}

static void add_line(CardScreen *self, CardLine line) {
    assert(self->list.count < MOST_CARD_LINES);
    self->lines[self->list.count++] = line;
}

void card_open(App *app, Card card) {
    static const ScreenKind kind = {.keys = KEYS,
                                    .state = state,
                                    .draw = draw,
                                    .after_draw = after_draw,
                                    .act = act,
                                    .handle_event = handle_event,
                                    .release = release};

    CardScreen *self = app_push(app, &kind, sizeof *self);
    self->card = card;
    self->has_unfinished_game = card == CARD_TWO_PLAYERS && has_unfinished_game();
    self->screen.about =
        card == CARD_GAME ? N_("These options last until you quit, but for the opponent, which is "
                               "remembered. Stars are earned only with the options as they came.")
                          : N_("Everything on this card is remembered.");

    for (int person = 0; person < 2 && card == CARD_TWO_PLAYERS; person++) {
        self->names[person] = text_field_new(self->screen.settings->setup.names[person].s);
        add_line(self, (CardLine){.kind = LINE_NAME});
    }
    for (const Setting *setting = SETTINGS; setting->key; setting++)
        if (setting->label && setting->card == card)
            add_line(self, (CardLine){LINE_SETTING, setting});
    if (card == CARD_GAME)
        add_line(self, (CardLine){.kind = LINE_ROW});
}
