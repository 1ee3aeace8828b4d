/* Separators are found 64 bytes at a time, and digits are read eight at a time. Knowing where each
 * number ends lets the processor work on several at once. */
#include "row/bulk.h"

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "row/row.h"

enum {
    MOST_DIGITS = 10, /* of any pile below the limit */
    LONGEST_SEPARATOR = 64,
    GROUP_DIGITS = 3,
    BLOCK = 64,
    LONGEST_ITEM = 16, /* bytes; more than any pile with its sign and separator */
    LOW_DIGITS = 6,    /* split here, rows of 8, 9 and 10 digits all take one branch */
    LOW_SCALE = 1000000,
};
_Static_assert(BLOCK + 32 <= (int)INPUT_PADDING, "a block may start at the end of the data");
_Static_assert(LONGEST_SEPARATOR + 32 <= (int)INPUT_PADDING, "and so may a separator");

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The bytes between two numbers, in the input's buffer. A size of 0 is none. */
typedef struct {
    const char *bytes;
    size_t size;
} Separator;

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* The separator before the number just read, if repeating it can raise no new doubt. The slow path
 * has accepted it once, so it needs no second description of what a gap may be. */
static Separator last_separator(const Input *input, bool in_column) {
    const char *end = input->bytes + input->at;
    while (end > input->bytes && (is_digit(end[-1]) || end[-1] == '.' || end[-1] == '-'))
        end--;

    int quotes = 0;
    int cell_ends = 0;
    int line_ends = 0;
    const char *start = end;
    for (; start > input->bytes && end - start < LONGEST_SEPARATOR; start--) {
        const char byte = start[-1];
        const bool in_line_end = byte == '\n' || (byte == '\r' && *start == '\n');
        if (byte == '"' || byte == '\'')
            quotes++;
        else if (byte == ',' || byte == ';')
            cell_ends++;
        else if (byte != ' ' && byte != '\t' && !in_line_end)
            break;
        line_ends += byte == '\n';
    }

    const bool after_number = start > input->bytes && (is_digit(start[-1]) || start[-1] == '.');
    const bool quotes_pair = quotes % 2 == 0 && quotes < end - start;
    const bool repeatable = after_number && quotes_pair && cell_ends <= 1 && line_ends == in_column;
    return (Separator){start, repeatable ? (size_t)(end - start) : 0};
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
SPECIALISED bool read_plain(const char *at, const char *end, int64_t *pile) {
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
    const char first = separator[0];
    const char last = separator[size - 1];
    const char *before = *at;
    int count = 0;
    bool going = before[0] == first && before[size - 1] == last;

    for (const char *block = before + size; going && count + BLOCK <= room; block += BLOCK) {
        uint64_t ends = find_all(block, first);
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

/* How many digits `at` starts with, up to 8. */
static inline size_t count_digits(const char *at) {
    const uint64_t word = load(at) ^ EACH_BYTE('0');
    const uint64_t others = (((word & EACH_BYTE(0x7F)) + EACH_BYTE(0x76)) | word) & EACH_BYTE(0x80);
    return others ? (size_t)__builtin_ctzll(others) / 8 : 8;
}

/* The one pile of eleven digits, which the plain loop is faster without. */
static bool read_limit(const char *at, const char *end, int64_t *pile) {
    static const char limit[] = "10000000000";
    const bool negative = *at == '-';
    at += negative;

    *pile = negative ? -PILE_LIMIT : PILE_LIMIT;
    return end - at == sizeof limit - 1 && memcmp(at, limit, sizeof limit - 1) == 0;
}

/* `head` masks the first eight bytes, which are all there is to most separators. */
static inline bool is_at(const char *at, Separator separator, uint64_t head) {
    if ((load(at) ^ load(separator.bytes)) & head)
        return false;
    return separator.size <= 8 || memcmp(at, separator.bytes, separator.size) == 0;
}

/* As read_numbers, but one at a time: for any separator, and for numbers written as 5.0. */
__attribute__((noinline)) static int read_dressed(const char **at, Separator separator,
                                                  int64_t *piles, int room) {
    const uint64_t head = separator.size < 8 ? (UINT64_C(1) << 8 * separator.size) - 1 : UINT64_MAX;
    const char *before = *at;
    int count = 0;
    if (!is_at(before, separator, head))
        return 0;

    for (; count + BLOCK <= room; count++) {
        const char *start = before + separator.size;
        const char *digits = start + (*start == '-');
        const char *point = digits + count_digits(digits);
        if (point - digits == 8)
            point += count_digits(point);

        const char *end = point;
        if (*point == '.')
            for (end++; *end == '0';)
                end++;

        const bool may_be_grouped =
            end - point == GROUP_DIGITS + 1 && point - digits <= GROUP_DIGITS;
        if (may_be_grouped || !is_at(end, separator, head))
            break;
        if (!read_plain(start, point, &piles[count]) && !read_limit(start, point, &piles[count]))
            break;
        before = end;
    }

    *at = before;
    return count;
}

/* Kept apart from its caller, like read_dressed, so that each loop has all the registers. */
__attribute__((noinline)) static int read_bare(const char **at, Separator separator, int64_t *piles,
                                               int room) {
    if (separator.size == 1)
        return read_numbers(at, separator.bytes, 1, piles, room);
    if (separator.size == 2 && separator.bytes[0] != separator.bytes[1])
        return read_numbers(at, separator.bytes, 2, piles, room);
    return 0;
}

int bulk_read(Input *input, bool in_column, int64_t *piles, int room) {
    const Separator separator = last_separator(input, in_column);
    if (input->encoding != ENCODING_UTF8 || separator.size == 0)
        return 0;

    const char *const start = input->bytes + input->at;
    const char *at = start;
    int count = read_bare(&at, separator, piles, room);
    count += read_dressed(&at, separator, piles + count, room - count);

    input->at += (size_t)(at - start);
    input->peeked_size = 0;

    if (in_column)
        input->line = min_int(input->line + count, INPUT_FARTHEST);
    else
        input->column = min_int(input->column + (int)(at - start), INPUT_FARTHEST);
    return count;
}
