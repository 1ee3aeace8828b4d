#include "term/palette.h"

enum { OWN = -1 }; /* the terminal's own foreground, which suits its background */

typedef struct {
    short of_256, of_8;
    attr_t attributes;
} Look;

/* Mid-tones only, so that each is readable on black and on white. */
static const Look LOOKS[STYLE_COUNT] = {
    [STYLE_PLAIN] = {OWN, OWN, A_NORMAL},
    [STYLE_STRONG] = {OWN, OWN, A_BOLD},
    [STYLE_QUIET] = {244, OWN, A_NORMAL},
    [STYLE_TITLE] = {172, OWN, A_BOLD},
    [STYLE_KEY] = {31, COLOR_CYAN, A_BOLD},
    [STYLE_GOOD] = {34, COLOR_GREEN, A_BOLD},
    [STYLE_BAD] = {167, COLOR_RED, A_BOLD},
    [STYLE_PILE] = {137, OWN, A_NORMAL},
    [STYLE_END] = {172, COLOR_YELLOW, A_NORMAL},
    [STYLE_FIRST] = {33, COLOR_CYAN, A_NORMAL},
    [STYLE_SECOND] = {169, COLOR_MAGENTA, A_NORMAL},
    [STYLE_FIRST_TURN] = {33, COLOR_CYAN, A_REVERSE | A_BOLD},
    [STYLE_SECOND_TURN] = {169, COLOR_MAGENTA, A_REVERSE | A_BOLD},
    [STYLE_CURRENT] = {172, OWN, A_REVERSE | A_BOLD},
    [STYLE_SOURCE] = {31, COLOR_CYAN, A_BOLD},
    [STYLE_SELECTED] = {31, OWN, A_REVERSE | A_BOLD},
};

static bool colored;

void palette_start(bool color) {
    colored = color && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (short style = 0; colored && style < STYLE_COUNT; style++)
        init_pair((short)(style + 1),
                  (short)(COLORS == 256 ? LOOKS[style].of_256 : LOOKS[style].of_8), OWN);
}

attr_t palette_attributes(Style style) {
    return LOOKS[style].attributes | (colored ? (attr_t)COLOR_PAIR((int)style + 1) : 0);
}
