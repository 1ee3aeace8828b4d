/* The live keys, along the bottom. They can be clicked. */
#pragma once

#include "term/draw.h"
#include "ui/keys.h"

/* Where each key was drawn. */
typedef struct {
    int count;
    struct {
        Rect area;
        uint32_t key;
    } spots[MOST_BINDINGS];
} Footer;

/* `area` is two lines: a rule and the keys. Keys that do not fit go at the start of the rule. */
void footer_draw(Footer *footer, Rect area, const KeyMap *keys);

/* The key shown at a place, or 0. */
uint32_t footer_key_at(const Footer *footer, int x, int y);
