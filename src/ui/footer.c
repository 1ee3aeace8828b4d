#include "ui/footer.h"

#include <string.h>

#include "base/lang.h"
#include "base/utf8.h"

/* Neighbouring bindings that share a word, as in "← → take". */
typedef struct {
    int first, count;
    int width;
    bool essential;
} Group;

static int group_keys(const KeyMap *keys, Group *groups) {
    int count = 0;
    const char *word = NULL;
    for (int k = 0; k < keys->count; k++) {
        const Binding *binding = keys->bindings[k];
        const bool joins = word && binding->footer && strcmp(word, binding->footer) == 0;
        word = binding->footer;
        if (!word)
            continue;

        if (!joins)
            groups[count++] =
                (Group){k, 0, utf8_width(_(word)),
                        binding->action == ACTION_HELP || binding->action == ACTION_QUIT};
        groups[count - 1].count++;
        groups[count - 1].width += utf8_width(key_name(binding->keys[0]).s) + 1;
    }
    return count;
}

/* The first group from which on all fit in one line. */
static int last_line_start(const Group *groups, int count, int width, int gap) {
    for (int used = -gap; count > 0 && used + gap + groups[count - 1].width <= width; count--)
        used += gap + groups[count - 1].width;
    return count;
}

/* The help lists whatever has to go. */
static int drop_last_optional(Group *groups, int count) {
    int last = count - 1;
    while (last > 0 && groups[last].essential)
        last--;
    memmove(groups + last, groups + last + 1, (size_t)(count - last - 1) * sizeof *groups);
    return count - 1;
}

static void draw_group(Footer *footer, Pen *pen, const KeyMap *keys, Group group) {
    for (int k = 0; k < group.count; k++) {
        const Binding *binding = keys->bindings[group.first + k];
        const int x = pen->x;
        pen_put(pen, STYLE_KEY, key_name(binding->keys[0]).s);
        pen->x++;
        if (k == group.count - 1)
            pen_put(pen, STYLE_PLAIN, _(binding->footer));

        footer->spots[footer->count].area = (Rect){x, pen->y, pen->x - x, 1};
        footer->spots[footer->count++].key = binding->keys[0];
    }
}

static void draw_groups(Footer *footer, Pen *pen, const KeyMap *keys, const Group *groups,
                        int count, int gap) {
    for (int k = 0; k < count; k++, pen->x += gap)
        draw_group(footer, pen, keys, groups[k]);
}

void footer_draw(Footer *footer, Rect area, const KeyMap *keys) {
    const Rect inside = rect_inset(area, 1);
    Group groups[MOST_BINDINGS];
    int count = group_keys(keys, groups);
    const bool is_roomy = last_line_start(groups, count, inside.width, 3) == 0;
    const int gap = is_roomy ? 3 : 2;

    int split = last_line_start(groups, count, inside.width, gap);
    while (count > 1 && last_line_start(groups, split, inside.width, gap) > 0) {
        count = drop_last_optional(groups, count);
        split = last_line_start(groups, count, inside.width, gap);
    }

    Pen upper = pen_at(inside, 0);
    draw_groups(footer, &upper, keys, groups, split, gap);
    Pen rule = pen_at(area, 0);
    if (split > 0)
        rule.x = upper.x - 1;
    pen_repeat(&rule, STYLE_QUIET, "─", rule.right - rule.x);

    Pen lower = pen_at(inside, 1);
    draw_groups(footer, &lower, keys, groups + split, count - split, gap);
}

uint32_t footer_key_at(const Footer *footer, int x, int y) {
    for (int k = 0; k < footer->count; k++)
        if (rect_holds(footer->spots[k].area, x, y))
            return footer->spots[k].key;
    return 0;
}
