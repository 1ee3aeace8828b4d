#include "ui/keys.h"

#include <assert.h>

#include "base/lang.h"
#include "base/utf8.h"
#include "term/draw.h"

static const Binding EVERYWHERE[] = {
    {ACTION_BACK, {K_ESCAPE}, N_("back"), N_("Go back; a game is kept"), 0, STATE_ROOT},
    {ACTION_HELP, {'?'}, N_("help"), N_("Show this help"), 0, STATE_TYPING},
    {ACTION_QUIT, {'q'}, N_("quit"), N_("Quit"), 0, STATE_TYPING},
    {ACTION_REDRAW, {K_CTRL_L}, NULL, N_("Redraw the screen"), 0, 0},
    {ACTION_SUSPEND, {K_CTRL_Z}, NULL, N_("Suspend to the shell"), 0, 0},
    {0},
};

KeyMap keymap_of(const Binding *table, unsigned state, ActionFilter *allows, const void *context) {
    const Binding *const tables[] = {table, EVERYWHERE};
    KeyMap map = {.is_bare = state & STATE_BARE};

    for (int k = 0; k < COUNT_OF(tables); k++) {
        for (const Binding *binding = tables[k]; binding->action != ACTION_NONE; binding++) {
            const bool suits_state =
                (state & binding->when) == binding->when && !(state & binding->unless);
            const bool key_is_free = keymap_action(&map, binding->keys[0]) == ACTION_NONE;
            if (!suits_state || !key_is_free || !allows(context, binding->action))
                continue;
            assert(map.count < MOST_BINDINGS);
            map.bindings[map.count++] = binding;
        }
    }
    return map;
}

const Binding *keymap_find(const KeyMap *map, uint32_t key) {
    for (int b = 0; b < map->count; b++)
        for (int k = 0; k < MOST_KEYS && map->bindings[b]->keys[k]; k++)
            if (map->bindings[b]->keys[k] == key)
                return map->bindings[b];
    return NULL;
}

int keymap_action(const KeyMap *map, uint32_t key) {
    const Binding *binding = keymap_find(map, key);
    return binding ? binding->action : ACTION_NONE;
}

uint32_t key_fold(uint32_t key) {
    static const uint32_t lookalikes[][2] = {{U'【', '['}, {U'】', ']'},  {U'「', '['},
                                             {U'」', ']'}, {0x3000, ' '}, {U'−', '-'},
                                             {U'ー', '-'}};
    for (int k = 0; k < COUNT_OF(lookalikes); k++)
        if (key == lookalikes[k][0])
            return lookalikes[k][1];

    if (key >= U'！' && key <= U'～')
        key -= U'！' - '!';
    const bool is_capital = key >= 'A' && key <= 'Z' && key != 'U';
    return is_capital ? key - 'A' + 'a' : key;
}

bool key_is_bound(const Binding *table, uint32_t key) {
    for (; table->action != ACTION_NONE; table++)
        for (int k = 0; k < MOST_KEYS; k++)
            if (table->keys[k] == key)
                return true;
    return false;
}

Text key_name(uint32_t key) {
    static const char *const names[] = {"←",   "→",     "↑",   "↓",   "PgUp",      "PgDn", "Home",
                                        "End", "Enter", "Tab", "Esc", "Backspace", "Del"};
    /* In ASCII an arrow would pass for the key < or >. */
    if (key >= K_LEFT && key <= K_DOWN && draw_is_ascii())
        return text_of((const char *[]){"Left", "Right", "Up", "Down"}[key - K_LEFT]);
    if (key >= K_LEFT)
        return text_of(names[key - K_LEFT]);
    if (key == ' ')
        return text_of(_("Space"));
    if (key < ' ')
        return text_format("Ctrl-%c", (int)key + '@');

    char bytes[UTF8_LONGEST + 1] = "";
    utf8_encode(key, bytes);
    return text_clean(bytes);
}
