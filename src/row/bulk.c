/* Separators are found 64 bytes at a time, and digits are read eight at a time. Knowing where each
 * number ends lets the processor work on several at once. */
#include "row/bulk.h"

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    MOST_DIGITS = 10, /* so that no pile can pass the limit */
    BLOCK = 64,
    LONGEST_ITEM = 16, /* bytes; more than any pile with its sign and separator */
    LOW_DIGITS = 6,    /* split here, rows of 8, 9 and 10 digits all take one branch */
    LOW_SCALE = 1000000,
};
_Static_assert(BLOCK + 32 <= (int)INPUT_PADDING, "a block may start at the end of the data");

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The bytes of `gap`, or NULL if the fast path does not handle it. */
static const char *separator_of(Gap gap, char next) {
    static const char *const separators[GAP_SEMICOLON + 1] = {
        [GAP_SPACE] = " ",  [GAP_TAB] = "\t",      [GAP_BARE_COMMA] = ",",
        [GAP_COMMA] = ", ", [GAP_SEMICOLON] = ";",
    };

    if (gap == GAP_NONE)
        return next == '\r' ? "\r\n" : "\n";
    return separators[gap];
}

/* The first byte is the lowest. */
static uint64_t load(const char *at) {
    uint64_t word = 0;
    memcpy(&word, at, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* A bit for each byte of a block that equals `wanted`. */
static uint64_t find_all(const char *block, char wanted) {
    uint64_t found = 0;
#ifdef __SSE2__
    for (int k = 0; k < BLOCK; k += 16) {
        const __m128i same =
            _mm_cmpeq_epi8(_mm_loadu_si128((const void *)(block + k)), _mm_set1_epi8(wanted));
        found |= (uint64_t)_mm_movemask_epi8(same) << k;
    }
#else
    for (int k = 0; k < BLOCK; k += 8) {
        const uint64_t word = load(block + k) ^ EACH_BYTE((unsigned char)wanted);
        const uint64_t zeros =
            ~(((word & EACH_BYTE(0x7F)) + EACH_BYTE(0x7F)) | word) & EACH_BYTE(0x80);
        found |= (zeros * UINT64_C(0x0002040810204081)) >> 56 << k;
    }
#endif
    return found;
}

/* The value of 1 to 8 digits. Sets bits in `flaws` if any is no digit. */
static inline uint64_t read_digits(const char *at, size_t count, uint64_t *flaws) {
    uint64_t word = (load(at) ^ EACH_BYTE('0')) << (64 - 8 * count);
    *flaws |= ((word + EACH_BYTE(0x76)) | word) & EACH_BYTE(0x80);

    /* Neighbours are joined into pairs of digits, then fours, then all eight. */
    word = (word * (1 + (10 << 8)) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
    return word * (1 + (UINT64_C(10000) << 32)) >> 32;
}

/* False unless the bytes are an optional minus and digits, with no leading zero. */
static inline bool read_plain(const char *at, const char *end, int64_t *pile) {
    const bool negative = *at == '-';
    at += negative;

    const size_t digits = (size_t)(end - at);
    if (digits == 0 || digits > MOST_DIGITS || (*at == '0' && digits > 1))
        return false;

    uint64_t flaws = 0;
    uint64_t value = 0;
    if (digits <= LOW_DIGITS)
        value = read_digits(at, digits, &flaws);
    else
        value = read_digits(at, digits - LOW_DIGITS, &flaws) * LOW_SCALE +
                read_digits(end - LOW_DIGITS, LOW_DIGITS, &flaws);

    *pile = negative ? -(int64_t)value : (int64_t)value;
    return !flaws;
}

/* `at` is the separator before the first number, and is left at the one after the last. */
SPECIALISED int read_numbers(const char **at, const char *separator, size_t size, int64_t *piles,
                             int room) {
    const char last = separator[size - 1];
    const char *before = *at;
    int count = 0;
    bool going = before[0] == separator[0] && before[size - 1] == last;

    for (const char *block = before + size; going && count + BLOCK <= room; block += BLOCK) {
        uint64_t ends = find_all(block, separator[0]);
        for (going = ends != 0; ends; ends &= ends - 1) {
            const char *end = block + __builtin_ctzll(ends);
            if ((size > 1 && end[size - 1] != last) ||
                !read_plain(before + size, end, &piles[count])) {
                going = false;
                break;
            }
            before = end;
            count++;
        }
        going &= block + BLOCK - before <= LONGEST_ITEM; /* or the data has ended */
    }

    *at = before;
    return count;
}

int bulk_read(Input *input, Gap gap, int64_t *piles, int room) {
    const char *const start = input->bytes + input->at;
    const char *separator = separator_of(gap, *start);
    if (input->encoding != ENCODING_UTF8 || !separator)
        return 0;

    const char *at = start;
    const int count = separator[1] ? read_numbers(&at, separator, 2, piles, room)
                                   : read_numbers(&at, separator, 1, piles, room);

    input->at += (size_t)(at - start);
    input->peeked_size = 0;

    if (gap == GAP_NONE)
        input->line = min_int(input->line + count, INPUT_FARTHEST);
    else
        input->column = min_int(input->column + (int)(at - start), INPUT_FARTHEST);
    return count;
}
