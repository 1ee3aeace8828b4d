/* The themes, which both the settings and the terminal know. */
#pragma once

typedef enum { THEME_DEFAULT, THEME_CONTRAST, THEME_COLOURBLIND, THEME_COUNT } Theme;
