#include "row/bulk.h"

#include <limits.h>
#include <string.h>

enum { MOST_DIGITS = 10 }; /* so that no pile can pass the limit */

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

static const char *separator_of(Gap gap, char next) {
    static const char *const separators[GAP_SEMICOLON + 1] = {
        [GAP_SPACE] = " ",  [GAP_TAB] = "\t",      [GAP_BARE_COMMA] = ",",
        [GAP_COMMA] = ", ", [GAP_SEMICOLON] = ";",
    };
    if (gap == GAP_NONE)
        return next == '\r' ? "\r\n" : "\n";
    return separators[gap];
}

/* Reads the digits among the next eight bytes without a branch; returns their count. */
static int read_eight(const char *at, uint64_t *value) {
    uint64_t word = 0;
    memcpy(&word, at, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    word ^= EACH_BYTE('0');
    const uint64_t others = ((word + EACH_BYTE(0x76)) | word) & EACH_BYTE(0x80);
    const int digits = others ? __builtin_ctzll(others) / 8 : 8;
    word <<= (64 - 8 * digits) & 63;
    word = (word * 10 + (word >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word * 100 + (word >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *value = (word * 10000 + (word >> 32)) & UINT32_MAX;
    return digits;
}

/* Returns the end of the plain number at `at`, or NULL. */
static const char *read_plain(const char *at, int64_t *pile) {
    const bool negative = *at == '-';
    at += negative;
    uint64_t value = 0;
    int digits = read_eight(at, &value);
    if (digits == 8) {
        for (int k = 8; k < MOST_DIGITS; k++) {
            const unsigned digit = (unsigned)(at[digits] - '0');
            value = digit <= 9 ? value * 10 + digit : value;
            digits += digit <= 9;
        }
    }
    *pile = negative ? -(int64_t)value : (int64_t)value;
    return digits == 0 || (at[0] == '0' && digits > 1) ? NULL : at + digits;
}

int bulk_read(Input *input, Gap gap, int64_t *piles, int room) {
    const char *const start = input->bytes + input->at;
    const char *separator = separator_of(gap, *start);
    if (input->encoding != ENCODING_UTF8 || !separator)
        return 0;
    const size_t size = strlen(separator);
    const char first = separator[0];
    const char last = separator[size - 1];
    if (start[0] != first || start[size - 1] != last)
        return 0;
    const char *at = start;
    int count = 0;
    for (; count < room; count++) {
        const char *end = read_plain(at + size, &piles[count]);
        if (!end || end[0] != first || end[size - 1] != last)
            break;
        at = end;
    }
    input->at += (size_t)(at - start);
    input->peeked_size = 0;
    if (gap == GAP_NONE)
        input->line = min_int(input->line + count, INT_MAX / 2);
    else
        input->column = min_int(input->column + (int)(at - start), INT_MAX / 2);
    return count;
}
