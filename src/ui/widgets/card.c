#include "ui/widgets/card.h"

#include "base/utf8.h"
#include "coach/scoreboard.h"
#include "ui/widgets/panel.h"

enum {
    EDGE = 2, /* a side and the space within it */
    NARROWEST = 44,
    WIDEST = 72,
    SCOREBOARD_LINES = 3,
    NAME_WIDTH = 14,
};

static Size totals_size(const CardView *view) {
    if (view->scale == SCALE_TEXT)
        return (Size){0, 0};

    const Size left = figures_size(view->totals[0].s, view->scale);
    const Size right = figures_size(view->totals[1].s, view->scale);
    const int gap = 6 * (int)view->scale;
    return (Size){2 * (max_int(left.width, right.width) + gap),
                  left.height + 1 + (view->scale == SCALE_HUGE)};
}

/* A huge card has an empty line around each of its parts. */
static int air_of(const CardView *view) {
    return view->scale == SCALE_HUGE;
}

Size card_size(const CardView *view, int width) {
    const Size totals = totals_size(view);
    int longest = 0;
    for (int k = 0; k < view->notes->count; k++)
        longest = max_int(longest, utf8_width(view->notes->items[k].text.s));
    const int wanted = clamp_int(longest + 4 * EDGE, NARROWEST, WIDEST);

    Size size = {max_int(min_int(wanted, width), totals.width + 2 * EDGE), 2 + totals.height};
    size.height += panel_height(view->notes, size.width - 2 * EDGE) + 4 * air_of(view);
    size.height += view->match ? SCOREBOARD_LINES + air_of(view) : 0;
    return size;
}

static void draw_edges(Rect box) {
    for (int line = 0; line < box.height; line++) {
        const bool is_top = line == 0;
        const bool is_side = !is_top && line < box.height - 1;
        Pen pen = pen_at(box, line);
        pen_put(&pen, STYLE_TITLE, is_side ? "│" : (const char *[]){"└", "┌"}[is_top]);
        pen_repeat(&pen, STYLE_TITLE, is_side ? " " : "─", box.width - 2);
        pen_put(&pen, STYLE_TITLE, is_side ? "│" : (const char *[]){"┘", "┐"}[is_top]);
    }
}

/* A note is shown whole or not at all, unless it is the headline. */
static void place_note(const Note *note, bool is_headline, Rect *inside) {
    const char *text = note->text.s;
    const int lines = utf8_line_count(text, inside->width);
    if (!is_headline && lines > inside->height)
        return;

    /* Centred lines look best when they are about as long as each other. */
    int width = inside->width;
    while (lines > 1 && width > 1 && utf8_line_count(text, width - 1) == lines)
        width--;

    while (*text && inside->height > 0) {
        const char *rest = NULL;
        const size_t size = utf8_wrap(text, width, &rest);
        draw_centered(rect_cut_top(inside, 1), 0, panel_style(note->tone),
                      text_format("%.*s", (int)size, text).s);
        text = rest;
    }
}

static void place_totals(const CardView *view, Rect *inside) {
    const Size size = totals_size(view);
    const int width = min_int(inside->width, max_int(size.width, NARROWEST - 2 * EDGE));
    const Rect area = rect_inset(rect_cut_top(inside, size.height), (inside->width - width) / 2);

    for (int side = 0; side < 2 && size.height > 0; side++) {
        const Rect half = {area.x + side * area.width / 2, area.y, area.width / 2, area.height};
        const Style style = side ? STYLE_SECOND : STYLE_FIRST;
        figures_draw(half, style, view->totals[side].s, view->scale);
        draw_centered(rect_inset(half, 1), size.height - 1, style, view->names[side]);
    }
}

static int widest_total(const Game *game, int rows) {
    int widest = 2;
    for (int index = 0; index < rows; index++) {
        int64_t totals[2];
        scoreboard_totals(game, index, totals);
        widest = max_int(widest, max_int(utf8_width(NUM(totals[0])), utf8_width(NUM(totals[1]))));
    }
    return widest;
}

/* A column for each row, as in tennis; the latest, if all do not fit. A tick marks the winner. */
static void draw_scoreboard(const CardView *view, Rect area) {
    const Game *game = view->match;
    const int rows = game->series.earlier_count + 1;
    const int column = widest_total(game, rows) + 3;
    const int longest = max_int(utf8_width(view->names[0]), utf8_width(view->names[1]));
    const int names = min_int(longest, NAME_WIDTH);
    const int shown = min_int(rows, (area.width - names) / column);

    Rect place = {area.x + (area.width - names - shown * column) / 2, area.y, names, area.height};
    for (int side = 0; side < 2; side++)
        draw_right(place, 1 + side, side ? STYLE_SECOND : STYLE_FIRST, view->names[side]);

    for (int index = rows - shown; index < rows; index++) {
        place = (Rect){place.x + place.width, area.y, column, area.height};
        int64_t totals[2];
        const int winner = scoreboard_totals(game, index, totals);
        draw_right(place, 0, STYLE_QUIET, text_format("#%d ", index + 1).s);
        for (int side = 0; side < 2; side++)
            draw_right(place, 1 + side, side == winner ? STYLE_STRONG : STYLE_PLAIN,
                       text_format("%s%s", NUM(totals[side]), side == winner ? "✓" : " ").s);
    }
}

Rect card_draw(const CardView *view, Rect area) {
    const Size size = card_size(view, area.width);
    const Rect box = {area.x + (area.width - size.width) / 2, area.y, size.width,
                      min_int(size.height, area.height)};
    draw_edges(box);
    if (view->badge.s[0])
        draw_centered(box, 0, STYLE_TITLE, text_format(" %s ", view->badge.s).s);

    const Text key = text_format(" %s ", view->key.s);
    const int key_width = utf8_width(key.s);
    draw_centered(box, box.height - 1, STYLE_SELECTED, key.s);

    Rect inside = {box.x + EDGE, box.y + 1, box.width - 2 * EDGE, box.height - 2};
    rect_cut_top(&inside, air_of(view));
    draw_focus(pen_at(inside, 0));
    place_note(&view->notes->items[0], true, &inside);
    rect_cut_top(&inside, air_of(view));
    place_totals(view, &inside);
    rect_cut_top(&inside, air_of(view));

    if (view->match && inside.height >= SCOREBOARD_LINES)
        draw_scoreboard(view, rect_cut_top(&inside, SCOREBOARD_LINES + air_of(view)));
    for (int k = 1; k < view->notes->count; k++)
        place_note(&view->notes->items[k], false, &inside);
    return (Rect){box.x + (box.width - key_width) / 2, box.y + box.height - 1, key_width, 1};
}
