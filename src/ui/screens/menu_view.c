#include "ui/screens/menu_view.h"

#include <string.h>

#include "coach/report.h"
#include "ui/screens/menu_actions.h"
#include "ui/screens/menu_settings.h"
#include "ui/widgets/board.h"
#include "ui/widgets/figures.h"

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
    return text_format("%s %s", _(LEVEL_NAMES[step]), progress_stars(menu->progress.stars[step]).s);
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
    for (Level step = 0; step < (Level)PATH_STEPS; step++) {
        const bool marked = step == menu->step;
        const int stars = menu->progress.stars[step];
        const int x = pen.x;
        pen_put(&pen, STYLE_TITLE, marked ? "[" : " ");
        pen_put(&pen, marked ? STYLE_TITLE : STYLE_PLAIN,
                text_format("%s ", _(LEVEL_NAMES[step])).s);
        pen_repeat(&pen, STYLE_TITLE, "★", stars);
        pen_repeat(&pen, STYLE_QUIET, "☆", PATH_STARS - stars);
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
        area.height >= LEAST_FOR_HUGE && figures_size(LOGO, SCALE_HUGE).width <= area.width;
    const Scale scale = is_huge ? SCALE_HUGE : SCALE_LARGE;
    const Size size = figures_size(LOGO, scale);
    if (size.width > area.width || size.height > area.height)
        return;

    const bool has_emblem = area.height >= size.height + LEAST_EMBLEM;
    rect_cut_top(&area, has_emblem ? is_huge : (area.height - size.height) / 2);
    figures_draw(rect_cut_top(&area, size.height), STYLE_TITLE, LOGO, scale);
    if (has_emblem)
        draw_emblem(menu, area);
}

static void draw_first_page(Menu *menu, Rect body) {
    int ids[MOST_MENU_ITEMS] = {0};
    const int count = list_actions(menu, ids);
    const char *rules = report_rules(rules_of_game(menu->screen.app->visit->settings.game));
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

void menu_view_draw(Menu *menu, Rect body, Header *header) {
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
