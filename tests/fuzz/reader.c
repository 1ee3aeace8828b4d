/* libFuzzer target for the row reader. The first byte picks the layout. The rest is read whole, a
 * byte at a time, as UTF-16 and without the fast path, and all of those readings must agree. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "reader/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A source that hands out one byte at a time. */
typedef struct {
    const uint8_t *next, *end;
} Drip;

static size_t drip(void *context, char *bytes, size_t size) {
    Drip *source = context;
    if (size == 0 || source->next == source->end)
        return 0;
    *bytes = (char)*source->next++;
    return 1;
}

static void check_rows(const Rows *rows) {
    int piles = 0;
    Row row;
    for (RowCursor cursor = {0}; rows_next(rows, &cursor, &row); piles += row.count) {
        assert(row.count > 0);
        for (int k = 0; k < row.count; k++)
            assert(abs_i64(row.piles[k]) <= PILE_LIMIT);
    }
    assert(piles > 0 && piles == rows->pile_count);
}

/* Frees `other`, which must be the same as `rows`. */
static void check_same(const Rows *rows, Rows *other) {
    assert(other->count == rows->count && other->pile_count == rows->pile_count);
    for (int k = 0; k < other->pile_count; k++)
        assert(other->piles[k] == rows->piles[k]);
    rows_free(other);
}

/* Reads ASCII text in two more forms: as UTF-16, and with a zero-width space before each separator
 * that follows a number, which keeps it off the fast path. Neither form would keep HTML as it is.
 */
static void check_other_forms(const uint8_t *text, size_t size, Layout layout, const Rows *rows) {
    enum { LONGEST = 1024 };
    char wide[2 * LONGEST + 2] = "\xFF\xFE";
    char spaced[4 * LONGEST + 1];
    char *end = spaced;
    if (size > LONGEST)
        return;

    for (size_t k = 0; k < size; k++) {
        if (text[k] == 0 || text[k] >= UTF8_ASCII_END || text[k] == '<' || text[k] == '&')
            return;
        if (k > 0 && strchr("0123456789.", text[k - 1]) && strchr(" \t\r\n,;\"'", text[k]))
            end = stpcpy(end, "\u200B");
        *end++ = wide[2 * k + 2] = (char)text[k];
    }

    Rows other;
    Text message;
    reader_read_bytes(wide, 2 * size + 2, layout, &other, &message);
    check_same(rows, &other);
    reader_read_bytes(spaced, (size_t)(end - spaced), layout, &other, &message);
    check_same(rows, &other);
}

static void check_message(ReadStatus status, const char *message) {
    assert(status == READ_OK || message[0]);
    assert(status != READ_NEEDS_LAYOUT || strstr(message, "--layout"));
    while (*message) {
        const uint32_t character = utf8_next(&message);
        assert(!utf8_is_control(character) && character != UTF8_INVALID);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Layout layouts[] = {LAYOUT_ROW,  LAYOUT_LINES, LAYOUT_COUNTED, LAYOUT_CASES,
                                     LAYOUT_AUTO, LAYOUT_AUTO,  LAYOUT_AUTO,    LAYOUT_AUTO};
    if (size == 0)
        return 0;

    const Layout layout = layouts[data[0] % COUNT_OF(layouts)];
    Rows whole;
    Text message;
    const ReadStatus status =
        reader_read_bytes((const char *)data + 1, size - 1, layout, &whole, &message);
    check_message(status, message.s);
    if (status == READ_OK)
        check_rows(&whole);

    Rows dripped;
    const ReadStatus again =
        reader_read(drip, &(Drip){data + 1, data + size}, layout, &dripped, &message);
    assert(again == status);
    check_same(&whole, &dripped);

    check_other_forms(data + 1, size - 1, layout, &whole);
    rows_free(&whole);
    return 0;
}
