#include "term/palette.h"

enum { OWN = -1 }; /* the terminal's own foreground, which suits its background */
enum { INDEXED_COLORS = 256 };

/* Colours by meaning, so that a theme is one line. */
typedef enum { INK, FAINT, ACCENT, LINK, GOOD, BAD, STONE, END, FIRST, SECOND, INK_COUNT } Ink;

/* A theme's colours for any background, and for one that is known to be dark. The first have a
 * contrast of at least 4.5 to 1 on white, and of about 4 on black. */
typedef struct {
    short any[INK_COUNT], dark[INK_COUNT];
} Inks;

/* The colour-blind theme never sets red against green: it is blue against orange. */
static const Inks OF_256[THEME_COUNT] = {
    [THEME_DEFAULT] = {{OWN, 243, 130, 27, 28, 160, 95, 130, 27, 162},
                       {OWN, 244, 172, 31, 34, 167, 137, 172, 33, 169}},
    [THEME_CONTRAST] = {{OWN, OWN, OWN, OWN, OWN, 160, OWN, 130, 27, 162},
                        {OWN, OWN, OWN, OWN, OWN, 196, OWN, 202, 33, 199}},
    [THEME_COLOURBLIND] = {{OWN, 243, OWN, 62, 27, 130, 243, OWN, 27, 130},
                           {OWN, 244, OWN, 67, 32, 166, 245, OWN, 32, 172}},
};

/* Most of the eight vanish on one background or the other, so text keeps its own colour. */
static const Inks OF_8[THEME_COUNT] = {
    [THEME_DEFAULT] = {{OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, OWN, COLOR_MAGENTA},
                       {OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, COLOR_CYAN, COLOR_MAGENTA}},
    [THEME_CONTRAST] = {{OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, OWN, COLOR_RED},
                        {OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, OWN, COLOR_RED}},
    [THEME_COLOURBLIND] = {{OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, OWN, COLOR_RED},
                           {OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, COLOR_CYAN, COLOR_RED}},
};

/* Each style, whatever the theme. */
static const struct {
    Ink ink;
    attr_t attributes;
} LOOKS[STYLE_COUNT] = {
    [STYLE_PLAIN] = {INK, A_NORMAL},
    [STYLE_STRONG] = {INK, A_BOLD},
    [STYLE_QUIET] = {FAINT, A_NORMAL},
    [STYLE_TITLE] = {ACCENT, A_BOLD},
    [STYLE_KEY] = {LINK, A_BOLD},
    [STYLE_GOOD] = {GOOD, A_BOLD},
    [STYLE_BAD] = {BAD, A_BOLD},
    [STYLE_PILE] = {STONE, A_NORMAL},
    [STYLE_END] = {END, A_NORMAL},
    [STYLE_FIRST] = {FIRST, A_NORMAL},
    [STYLE_SECOND] = {SECOND, A_NORMAL},
    [STYLE_FIRST_TURN] = {FIRST, A_REVERSE | A_BOLD},
    [STYLE_SECOND_TURN] = {SECOND, A_REVERSE | A_BOLD},
    [STYLE_CURRENT] = {ACCENT, A_REVERSE | A_BOLD},
    [STYLE_SOURCE] = {LINK, A_BOLD},
    [STYLE_SELECTED] = {LINK, A_REVERSE | A_BOLD},
};

static bool colored, all_bold, on_dark;
static Theme chosen;

bool palette_start(bool color) {
    colored = color && has_colors() && start_color() == OK && use_default_colors() == OK;
    return colored;
}

void palette_choose(Theme theme) {
    chosen = theme;
    all_bold = theme == THEME_CONTRAST;

    /* With more than 256, a colour's number is its RGB value. */
    const Inks *both = &(COLORS == INDEXED_COLORS ? OF_256 : OF_8)[theme];
    const short *inks = on_dark ? both->dark : both->any;
    for (short ink = FAINT; colored && ink < INK_COUNT; ink++)
        init_pair(ink, inks[ink], OWN);
}

bool palette_set_dark(bool dark) {
    if (dark == on_dark)
        return false;
    on_dark = dark;
    palette_choose(chosen);
    return true;
}

attr_t palette_attributes(Style style) {
    const Ink ink = LOOKS[style].ink;
    attr_t attributes = LOOKS[style].attributes;

    /* Where all is bold, a source cell needs another way to stand out. */
    if (all_bold && style == STYLE_SOURCE)
        attributes |= A_UNDERLINE;
    else if (all_bold && style != STYLE_QUIET)
        attributes |= A_BOLD;

    if (!colored)
        return attributes;

    /* With eight colours, bold means a bright one, which is lost on white. */
    if (COLORS != INDEXED_COLORS && (ink >= FIRST || ink == BAD))
        attributes &= ~A_BOLD;
    return attributes | (attr_t)COLOR_PAIR((int)ink);
}
