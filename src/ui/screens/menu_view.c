#include "ui/screens/menu_view.h"

#include <string.h>

#include "coach/report.h"
#include "ui/screens/menu_actions.h"
#include "ui/screens/menu_settings.h"
#include "ui/widgets/board.h"

enum {
    COLUMN_WIDTH = 29,
    SETTINGS_WIDTH = 32,
    STATE_COLUMN = 16,
    LEAST_EMBLEM = 4,
    TALLEST_EMBLEM = 14
};
enum { FIRST_COLUMN = MENU_PAST_GAMES - MENU_CONTINUE, PATH_LINES = 3 };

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
    const bool focused = index == menu->action;
    const int x = pen.x;
    draw_marker(&pen, focused);
    pen_put(&pen, focused ? STYLE_SELECTED : STYLE_STRONG,
            text_format(" %s ", menu_actions_label((MenuAction)index)).s);

    pen.x = max_int(pen.x, x + STATE_COLUMN);
    if (index == MENU_PATH)
        pen_put(&pen, STYLE_TITLE, text_format(" %s", step_text(menu, menu->step).s).s);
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

/* Draws `items`, scrolled to `focus` if they do not all fit. */
static void draw_column(Menu *menu, ItemDrawer *draw_item, Span items, int focus, Rect area) {
    const int count = span_length(items);
    const int scroll = clamp_int(focus - items.i - area.height + 2, 0, count - area.height);
    for (int line = 0; line < min_int(area.height, count); line++) {
        const int index = items.i + scroll + line;
        menu->areas[index] = (Rect){area.x, area.y + line, area.width, 1};
        draw_item(menu, index, pen_at(area, line));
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
    static const int64_t piles[] = {3, 9, 1, 2, 7, 4};
    const Row sample = {piles, COUNT_OF(piles)};
    const Row *row = menu_row(menu) ? menu_row(menu) : &sample;
    board_draw(&(BoardView){.row = row, .live = row_span(row), .mark_ends = true}, area);
}

/* In the middle if it takes one line. */
static void draw_caption(Rect area, Style style, const char *text) {
    if (utf8_width(text) <= area.width)
        draw_centered(area, area.height - 1, style, text);
    else
        draw_paragraph(area, style, text);
}

static void draw_actions(Menu *menu, Rect body) {
    const int rule_lines = utf8_line_count(report_rules(), body.width);
    const int list_lines = PATH_LINES + FIRST_COLUMN;
    const int spare = body.height - rule_lines - list_lines;
    const bool fits_whole = spare >= 0 && body.width >= 2 * COLUMN_WIDTH;

    if (fits_whole && spare >= LEAST_EMBLEM + 2) {
        const int emblem = min_int(spare - 2, TALLEST_EMBLEM);
        rect_cut_top(&body, (spare - 2 - emblem) / 2);
        draw_emblem(menu, rect_cut_top(&body, emblem));
    }
    draw_caption(rect_cut_top(&body, rule_lines), STYLE_PLAIN, report_rules());
    rect_cut_top(&body, body.height > list_lines);
    if (!fits_whole) {
        draw_column(menu, draw_action, (Span){0, MENU_ACTIONS - 1}, menu->action, body);
        return;
    }

    body = rect_inset(body, (body.width - 2 * COLUMN_WIDTH) / 2);
    draw_path(menu, rect_cut_top(&body, PATH_LINES));
    draw_column(menu, draw_action, (Span){MENU_PAST_GAMES, MENU_ACTIONS - 1}, 0,
                rect_cut_right(&body, COLUMN_WIDTH - 2));
    draw_column(menu, draw_action, (Span){MENU_CONTINUE, MENU_PAST_GAMES - 1}, 0, body);
}

static void draw_settings(Menu *menu, Rect body) {
    rect_cut_top(&body, (body.height - MENU_ITEM_COUNT) / 2);
    draw_column(menu, draw_setting, (Span){0, MENU_ITEM_COUNT - 1}, menu->setting,
                rect_inset(body, max_int(0, body.width - SETTINGS_WIDTH) / 2));
}

void menu_view_draw(Menu *menu, Rect body, Header *header) {
    memset(menu->areas, 0, sizeof menu->areas);
    memset(menu->step_areas, 0, sizeof menu->step_areas);

    const Text about = menu->on_settings
                           ? text_of(menu_item_about(menu, &MENU_ITEMS[menu->setting]))
                           : menu_actions_about(menu, (MenuAction)menu->action);
    const int about_lines = body.width < 70 ? 2 : 1;
    draw_caption(rect_cut_bottom(&body, about_lines), STYLE_QUIET, about.s);

    if (menu->on_settings) {
        header->title = text_of(_("SETTINGS"));
        draw_settings(menu, body);
    } else {
        draw_actions(menu, body);
    }
}
