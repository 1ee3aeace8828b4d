#include "ui/screens/help.h"

#include "base/lang.h"

typedef struct {
    Screen screen;
    KeyMap keys;
    int scroll, page, lines;
} Help;

enum { UP = REQUEST_OWN, DOWN, PAGE_UP, PAGE_DOWN };

static const Binding KEYS[] = {
    {REQUEST_BACK, {K_ESCAPE, K_ENTER, '?'}, N_("back"), NULL, 0, 0},
    {UP, {K_UP, 'k'}, N_("scroll"), NULL, 0, 0},
    {DOWN, {K_DOWN, 'j'}, N_("scroll"), NULL, 0, 0},
    {PAGE_UP, {K_PAGE_UP}, NULL, NULL, 0, 0},
    {PAGE_DOWN, {K_PAGE_DOWN, ' '}, NULL, NULL, 0, 0},
    {0},
};

static Text names_of(const Binding *binding) {
    Text names = {""};
    for (int k = 0; k < MOST_KEYS && binding->keys[k]; k++)
        text_append(&names, "%s%s", k ? " " : "", key_name(binding->keys[k]).s);
    return names;
}

static void put_wrapped(Help *help, Rect body, int indent, const char *text) {
    while (*text) {
        const char *rest = NULL;
        Pen pen = pen_at(body, help->lines++ - help->scroll);
        pen.x += indent;
        pen_put_bytes(&pen, STYLE_PLAIN, text, utf8_wrap(text, body.width - indent, &rest));
        text = rest;
    }
}

static void draw(Screen *screen, Rect body, Header *header) {
    Help *help = (Help *)screen;
    int indent = 0;
    for (int k = 0; k < help->keys.count; k++)
        indent = max_int(indent, utf8_width(names_of(help->keys.bindings[k]).s) + 2);
    help->page = body.height;
    help->lines = 0;
    put_wrapped(help, body, 0, _(screen->below->kind->about));
    help->lines++;
    for (int k = 0; k < help->keys.count; k++) {
        Pen pen = pen_at(body, help->lines - help->scroll);
        pen_put(&pen, STYLE_KEY, names_of(help->keys.bindings[k]).s);
        put_wrapped(help, body, indent, _(help->keys.bindings[k]->help));
    }
    header->title = text_of(_("HELP"));
    if (help->scroll + help->page < help->lines)
        header->status = text_of(_("more below ↓"));
}

static void act(Screen *screen, int request) {
    Help *help = (Help *)screen;
    const int distance = request == UP || request == DOWN ? 1 : help->page - 1;
    help->scroll =
        clamp_int(help->scroll + (request == UP || request == PAGE_UP ? -distance : distance), 0,
                  help->lines - help->page);
}

void help_open(App *app) {
    static const ScreenKind kind = {.keys = KEYS, .draw = draw, .act = act};
    const KeyMap keys = app_keys(app);
    Help *help = app_push(app, &kind, sizeof *help);
    if (help)
        help->keys = keys;
}
