/* The themes, which both the settings and the terminal know. */
#pragma once

/* A set of colours; term/draw.c has a line for each. */
typedef enum { THEME_DEFAULT, THEME_CONTRAST, THEME_COLOURBLIND, THEME_COUNT } Theme;
