/* Stand-ins for symbols that a terminal cannot show. Each keeps the width of one column. */
#pragma once

#include <stdint.h>

/* How much a terminal can show, from most to least. */
typedef enum {
    GLYPHS_FULL,
    GLYPHS_CONSOLE,     /* what the Linux console's font has */
    GLYPHS_ASCII_MARKS, /* symbols in ASCII; letters of any script stay */
    GLYPHS_ASCII,
} Glyphs;

/* The character to show for `character`. Control characters become '?'. */
uint32_t glyph_for(Glyphs glyphs, uint32_t character);
