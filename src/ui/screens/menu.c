#include "ui/screens/menu.h"

#include "base/date.h"
#include "ui/screens/menu_actions.h"
#include "ui/screens/menu_settings.h"
#include "ui/screens/menu_view.h"

enum { OPEN = ACTION_OWN, UP, DOWN, LESS, MORE, PRIMER, MATCH, BIDDING, SETTINGS, FIRST_PAGE };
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
    {PRIMER, {'i'}, N_("method"), N_("Learn this step's method on a row, in a minute"), ON_PATH, 0},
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

static Size stage(const Screen *screen) {
    (void)screen;
    return app_stage_for_row(MENU_EMBLEM_PILES, false);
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
        menu->step = (Level)clamp_int((int)menu->step + direction, 0, PATH_STEPS - 1);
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
    else if (action == PRIMER)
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
    const int step = find_clicked(menu->step_areas, PATH_STEPS, event);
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

    const Level reached = progress_step(&menu->progress);
    Text ignored;
    progress_read(&menu->progress, LISTENER_DEAF, &ignored);
    ladder_read(&menu->ladder, date_today(), LISTENER_DEAF, &ignored);
    if (progress_step(&menu->progress) != reached)
        menu->step = progress_step(&menu->progress);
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
        .stage = stage,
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
