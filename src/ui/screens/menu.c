#include "ui/screens/menu.h"

#include "base/lang.h"
#include "coach/report.h"
#include "ui/screens/menu_items.h"
#include "ui/widgets/board.h"

enum { OPEN = ACTION_OWN, UP, DOWN, LESS, MORE, OTHER_SIDE };
enum { ON_ACTION = STATE_OWN, ON_CHOICE = STATE_OWN << 1 };
enum { ACTIONS_WIDTH = 22, SETTINGS_WIDTH = 27, LABEL_WIDTH = 9 };

static const Binding KEYS[] = {
    {OPEN, {K_ENTER, ' '}, N_("start"), N_("Open the marked item, or click it"), ON_ACTION, 0},
    {LESS, {K_LEFT}, N_("change"), N_("The previous value"), ON_CHOICE, 0},
    {MORE, {K_RIGHT, K_ENTER, ' '}, N_("change"), N_("The next value"), ON_CHOICE, 0},
    {OPEN, {K_ENTER, ' '}, N_("edit"), N_("Open the marked item, or click it"), 0, ON_CHOICE},
    {UP, {K_UP, 'k', K_PAGE_UP}, N_("move"), N_("Move up"), 0, 0},
    {DOWN, {K_DOWN, 'j', K_PAGE_DOWN}, N_("move"), N_("Move down"), 0, 0},
    {OTHER_SIDE, {K_TAB, K_RIGHT}, N_("settings"), N_("Go to the settings"), ON_ACTION, 0},
    {OTHER_SIDE, {K_TAB, K_ESCAPE, K_LEFT}, N_("games"), N_("Go back to the games"), 0, ON_ACTION},
    {0},
};

static unsigned state(const Screen *screen) {
    const int focus = ((const Menu *)screen)->focus;
    if (focus < MENU_ACTION_COUNT)
        return ON_ACTION;
    return MENU_ITEMS[focus].open ? 0 : ON_CHOICE;
}

static void draw_item(Menu *menu, int index, Rect line) {
    const MenuItem *item = &MENU_ITEMS[index];
    const bool focused = index == menu->focus;
    menu->areas[index] = line;

    Pen pen = pen_at(line, 0);
    if (focused)
        draw_focus(pen);
    pen_put(&pen, STYLE_KEY, focused ? "▶" : " ");
    if (index < MENU_ACTION_COUNT) {
        pen_put(&pen, focused ? STYLE_SELECTED : STYLE_STRONG,
                text_format(" %s ", _(item->label)).s);
        return;
    }

    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_QUIET, text_format(" %s ", _(item->label)).s);
    pen.x = line.x + LABEL_WIDTH + 2;
    const bool steps = focused && !item->open;
    pen_put(&pen, STYLE_KEY, steps ? "← " : "  ");
    pen_put(&pen, focused ? STYLE_STRONG : STYLE_PLAIN, menu_item_value(menu, item).s);
    pen_put(&pen, STYLE_KEY, steps ? " →" : "");
}

/* Draws `count` items from `first` on, scrolled to the focus if that is among them. */
static void draw_column(Menu *menu, int first, int count, Rect area) {
    const int focus = menu->focus - first;
    const int scroll =
        focus < count ? clamp_int(focus - area.height + 2, 0, count - area.height) : 0;

    for (int k = 0; k < count; k++)
        menu->areas[first + k] = (Rect){0};
    for (int line = 0; line < min_int(area.height, count); line++)
        draw_item(menu, first + scroll + line, (Rect){area.x, area.y + line, area.width, 1});

    if (scroll + area.height < count)
        draw_right(area, area.height - 1, STYLE_KEY, "↓");
    if (scroll > 0)
        draw_right(area, 0, STYLE_KEY, "↑");
}

static void draw_emblem(const Menu *menu, Rect area) {
    int64_t piles[] = {3, 9, 1, 2, 7, 4};
    const Row sample = {piles, COUNT_OF(piles)};
    const Row *row = menu->row.piles ? &menu->row : &sample;
    board_draw(&(BoardView){.row = row, .live = row_span(row), .mark_ends = true}, area);
}

static void draw(Screen *screen, Rect body, Header *header) {
    Menu *menu = (Menu *)screen;
    const int settings_count = MENU_ITEM_COUNT - MENU_ACTION_COUNT;
    const int setting_columns = min_int((body.width - ACTIONS_WIDTH) / SETTINGS_WIDTH, 2);
    const int per_column = (settings_count + setting_columns - 1) / max_int(setting_columns, 1);
    const int list_height =
        setting_columns ? max_int(MENU_ACTION_COUNT, per_column) : MENU_ITEM_COUNT;
    (void)header;

    const char *about = menu_item_about(menu, &MENU_ITEMS[menu->focus]);
    const Rect about_area = rect_cut_bottom(&body, utf8_line_count(about, body.width) > 1 ? 2 : 1);
    if (utf8_width(about) <= body.width)
        draw_centered(about_area, about_area.height - 1, STYLE_QUIET, about);
    else
        draw_paragraph(about_area, STYLE_QUIET, about);

    const int rule_lines = utf8_line_count(report_rules(), body.width);
    const int spare = body.height - rule_lines - list_height;
    if (spare >= 5)
        draw_emblem(menu, rect_cut_top(&body, min_int(spare - 1 - (spare > 6), 14)));
    if (rule_lines == 1)
        draw_centered(body, 0, STYLE_PLAIN, report_rules());
    else
        draw_paragraph(body, STYLE_PLAIN, report_rules());
    rect_cut_top(&body, rule_lines + (body.height > 8));

    if (!setting_columns) {
        draw_column(menu, 0, MENU_ITEM_COUNT, body);
        return;
    }
    body = rect_inset(body, (body.width - ACTIONS_WIDTH - setting_columns * SETTINGS_WIDTH) / 2);
    for (int column = setting_columns - 1; column >= 0; column--)
        draw_column(menu, MENU_ACTION_COUNT + column * per_column,
                    min_int(per_column, settings_count - column * per_column),
                    rect_cut_right(&body, SETTINGS_WIDTH));
    draw_column(menu, 0, MENU_ACTION_COUNT, body);
}

static void act(Screen *screen, int action) {
    Menu *menu = (Menu *)screen;
    const MenuItem *item = &MENU_ITEMS[menu->focus];
    if (action == UP || action == DOWN)
        menu->focus = clamp_int(menu->focus + (action == UP ? -1 : 1), 0, MENU_ITEM_COUNT - 1);
    else if (action == OTHER_SIDE)
        menu->focus = menu->focus < MENU_ACTION_COUNT ? MENU_ACTION_COUNT : 0;
    else if (item->open)
        item->open(menu);
    else
        menu_item_step(menu, item, action == LESS ? -1 : 1);
}

static bool intercept(Screen *screen, const Event *event) {
    Menu *menu = (Menu *)screen;
    for (int k = 0; event->kind == EVENT_CLICK && k < MENU_ITEM_COUNT; k++) {
        if (rect_holds(menu->areas[k], event->x, event->y)) {
            const bool on_arrow =
                k == menu->focus && event->x == menu->areas[k].x + LABEL_WIDTH + 2;
            menu->focus = k;
            act(screen, on_arrow ? LESS : OPEN);
            return true;
        }
    }
    return false;
}

static void release(Screen *screen) {
    owned_row_free(&((Menu *)screen)->typed);
}

bool menu_open(App *app) {
    static const ScreenKind kind = {
        .keys = KEYS,
        .about = N_("Two players take turns to take one whole pile from either end of a row. When "
                    "the piles are gone, the larger total wins."),
        .state = state,
        .draw = draw,
        .act = act,
        .intercept = intercept,
        .release = release};
    return app_push(app, &kind, sizeof(Menu)) != NULL;
}
