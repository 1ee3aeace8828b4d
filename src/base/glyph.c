#include "base/glyph.h"

#include "base/utf8.h"

/* In step, character for character. */
static const char SYMBOLS[] = "█▇▆▅▄▃▂▁▀▔▓▒░─│┌┐└┘┬┴·…←→↑↓▲▼▶◀●○✓✗↵★☆";
static const char CONSOLE[] = "███▄▄▄__▀-▒▒░─│┌┐└┘┬┴·~←→↑↓▲▼><*o+x/*.";
static const char ASCII[] = "####==__\"-%%:-|++++++.~<>^v^v><*o+x/*.";

uint32_t glyph_for(Glyphs glyphs, uint32_t character) {
    if (utf8_is_control(character))
        return '?';
    if (character < UTF8_ASCII_END || glyphs == GLYPHS_FULL)
        return character;

    const char *stand_ins = glyphs == GLYPHS_CONSOLE ? CONSOLE : ASCII;
    for (const char *symbols = SYMBOLS; *symbols;) {
        const uint32_t stand_in = utf8_next(&stand_ins);
        if (utf8_next(&symbols) == character)
            return stand_in;
    }

    return glyphs == GLYPHS_ASCII ? '?' : character;
}
