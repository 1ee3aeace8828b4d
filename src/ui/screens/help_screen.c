/* The help. It has no text of its own: it shows the paragraph of the screen below, and the keys
 * that were live there when it was opened. */
#include "ui/screens/screens.h"

typedef struct {
    Pager pager;
    KeyMap keys;
} Help;

static const Binding KEYS[] = {
    {ACTION_BACK, {K_ESCAPE, K_ENTER, '?'}, N_("back"), NULL, 0, 0},
    PAGER_BINDINGS,
    {0},
};

/* The names of all the keys for the action of binding `index`. So that each action is listed once,
 * it is empty unless that is the action's first binding. */
static Text names_of(const KeyMap *map, int index) {
    Text names = {""};
    for (int b = 0; b < map->count; b++) {
        const Binding *binding = &map->bindings[b];
        if (binding->action != map->bindings[index].action)
            continue;
        if (b < index)
            break;
        for (int k = 0; k < MOST_KEYS && binding->keys[k]; k++)
            text_append(&names, "%s%s", names.s[0] ? " " : "", key_name(binding->keys[k]).s);
    }
    return names;
}

static void draw(Screen *screen, Rect body, Header *header) {
    Help *help = (Help *)screen;
    int indent = 0;
    for (int k = 0; k < help->keys.count; k++)
        indent = max_int(indent, utf8_width(names_of(&help->keys, k).s) + 2);

    pager_begin(&help->pager, body);
    pager_put(&help->pager, 0, STYLE_PLAIN, _(screen->below->about));
    pager_put(&help->pager, 0, STYLE_PLAIN, "");
    for (int k = 0; k < help->keys.count; k++) {
        const Text names = names_of(&help->keys, k);
        if (!names.s[0])
            continue;
        Pen pen = pager_pen(&help->pager);
        pen_put(&pen, STYLE_KEY, names.s);
        pager_put(&help->pager, indent, STYLE_PLAIN, _(help->keys.bindings[k].help));
    }

    header->title = text_of(_("HELP"));
    header->status = text_of(pager_status(&help->pager));
}

void help_open(App *app) {
    static const ScreenKind kind = {.keys = KEYS, .draw = draw, .act = pager_act};
    const KeyMap keys = app_keys(app);
    Help *help = app_push(app, &kind, sizeof *help);
    help->keys = keys;
}
