/* The colour themes. They are here because both the settings and the terminal need them, and
 * neither of those layers includes the other. */
#pragma once

/* An index into the tables of colours in term/draw.c. */
typedef enum {
    THEME_DEFAULT = 0,
    THEME_CONTRAST = 1,
    THEME_COLOURBLIND = 2,
    THEME_COUNT = 3
} Theme;
