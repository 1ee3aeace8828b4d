/* Looking keys up in bindings, and naming them. */
#include "ui/keys.h"

/* In ASCII the arrows are spelled out, since < and > would look like other keys. */
static const struct {
    uint32_t key;
    const char *name, *ascii_name;
} NAMED_KEYS[] = {
    {K_LEFT, "←", "Left"},   {K_RIGHT, "→", "Right"},   {K_UP, "↑", "Up"},
    {K_DOWN, "↓", "Down"},   {K_PAGE_UP, "PgUp", NULL}, {K_PAGE_DOWN, "PgDn", NULL},
    {K_HOME, "Home", NULL},  {K_END, "End", NULL},      {K_ENTER, "Enter", NULL},
    {K_TAB, "Tab", NULL},    {K_ESCAPE, "Esc", NULL},   {K_BACKSPACE, "Backspace", NULL},
    {K_DELETE, "Del", NULL},
};

const Binding *key_find(const Binding *table, uint32_t key) {
    for (; table->action != ACTION_NONE; table++)
        for (int k = 0; k < MOST_KEYS && table->keys[k]; k++)
            if (table->keys[k] == key)
                return table;
    return NULL;
}

uint32_t key_fold(uint32_t key) {
    static const uint32_t lookalikes[][2] = {{U'【', '['}, {U'】', ']'},  {U'「', '['},
                                             {U'」', ']'}, {0x3000, ' '}, {U'−', '-'},
                                             {U'ー', '-'}};
    for (int k = 0; k < COUNT_OF(lookalikes); k++)
        if (key == lookalikes[k][0])
            return lookalikes[k][1];

    if (key >= U'！' && key <= U'～') /* the full-width forms of ASCII */
        key -= U'！' - '!';
    const bool is_capital = key >= 'A' && key <= 'Z' && key != 'U';
    return is_capital ? key - 'A' + 'a' : key;
}

Text key_name(uint32_t key) {
    for (int k = 0; k < COUNT_OF(NAMED_KEYS); k++) {
        const char *ascii_name = draw_is_ascii() ? NAMED_KEYS[k].ascii_name : NULL;
        if (NAMED_KEYS[k].key == key)
            return text_of(ascii_name ? ascii_name : NAMED_KEYS[k].name);
    }
    if (key == ' ')
        return text_of(_("Space"));
    if (key < ' ')
        return text_format("Ctrl-%c", (int)key + '@');

    char bytes[UTF8_LONGEST + 1] = "";
    utf8_encode(key, bytes);
    return text_clean(bytes);
}
