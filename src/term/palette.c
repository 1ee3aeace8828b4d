#include "term/palette.h"

enum { OWN = -1 }; /* the terminal's own foreground, which suits its background */

/* Colours by meaning, so that a theme is one line. */
typedef enum { INK, FAINT, ACCENT, LINK, GOOD, BAD, STONE, END, FIRST, SECOND, INK_COUNT } Ink;

/* Mid-tones only, so that each is readable on black and on white. The colour-blind theme never
 * sets red against green: it is blue against orange. */
static const short OF_256[THEME_COUNT][INK_COUNT] = {
    [THEME_DEFAULT] = {OWN, 244, 172, 31, 34, 167, 137, 172, 33, 169},
    [THEME_CONTRAST] = {OWN, OWN, OWN, OWN, OWN, 196, OWN, 202, 33, 199},
    [THEME_COLOURBLIND] = {OWN, 244, OWN, 67, 32, 166, 245, OWN, 32, 172},
};

/* Most of the eight vanish on one background or the other, so text keeps its own colour. */
static const short OF_8[THEME_COUNT][INK_COUNT] = {
    [THEME_DEFAULT] = {OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, COLOR_CYAN, COLOR_MAGENTA},
    [THEME_CONTRAST] = {OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, OWN, COLOR_RED},
    [THEME_COLOURBLIND] = {OWN, OWN, OWN, OWN, OWN, COLOR_RED, OWN, OWN, COLOR_CYAN, COLOR_RED},
};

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

static bool colored, all_bold;

void palette_start(bool color) {
    colored = color && has_colors() && start_color() == OK && use_default_colors() == OK;
}

void palette_choose(Theme theme) {
    all_bold = theme == THEME_CONTRAST;
    /* With more than 256, a colour's number is its RGB value. */
    const short *inks = (COLORS == 256 ? OF_256 : OF_8)[theme];
    for (short ink = FAINT; colored && ink < INK_COUNT; ink++)
        init_pair(ink, inks[ink], OWN);
}

attr_t palette_attributes(Style style) {
    const attr_t extra = !all_bold || style == STYLE_QUIET ? 0
                         : style == STYLE_SOURCE           ? A_UNDERLINE
                                                           : A_BOLD;
    /* With eight colours, bold means a bright one, which is lost on white. */
    const bool dull = colored && COLORS != 256 && LOOKS[style].ink >= FIRST;
    return ((LOOKS[style].attributes | extra) & (dull ? ~A_BOLD : ~A_NORMAL)) |
           (colored ? (attr_t)COLOR_PAIR((int)LOOKS[style].ink) : 0);
}
