/* libFuzzer target for the row reader. The first byte picks the layout. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "reader/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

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

/* UTF-16 never takes the fast path, so the same text in it checks that path. Tags are read only in
 * UTF-8. */
static void check_slow_path(const uint8_t *text, size_t size, Layout layout, const Rows *fast) {
    char wide[2 * 1024 + 2] = "\xFF\xFE";
    if (2 * size + 2 > sizeof wide)
        return;

    for (size_t k = 0; k < size; k++) {
        if (text[k] == 0 || text[k] >= UTF8_ASCII_END || text[k] == '<' || text[k] == '&')
            return;
        wide[2 * k + 2] = (char)text[k];
    }

    Rows slow;
    Text message;
    reader_read_bytes(wide, 2 * size + 2, layout, &slow, &message);
    assert(slow.count == fast->count && slow.pile_count == fast->pile_count);
    for (int k = 0; k < slow.pile_count; k++)
        assert(slow.piles[k] == fast->piles[k]);
    rows_free(&slow);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    const Layout layout = (Layout)min_int(data[0] % 8, LAYOUT_AUTO);
    Rows whole;
    Rows dripped;
    Text message;
    const ReadStatus status =
        reader_read_bytes((const char *)data + 1, size - 1, layout, &whole, &message);
    for (const char *at = message.s; *at;) {
        const uint32_t character = utf8_next(&at);
        assert(!utf8_is_control(character) && character != UTF8_INVALID);
    }
    assert(status == READ_OK || message.s[0]);
    assert(status != READ_NEEDS_LAYOUT || strstr(message.s, "--layout"));
    /* How the input is cut up must change nothing. */
    const ReadStatus again =
        reader_read(drip, &(Drip){data + 1, data + size}, layout, &dripped, &message);
    assert(again == status && dripped.count == whole.count &&
           dripped.pile_count == whole.pile_count);
    if (status == READ_OK) {
        check_rows(&whole);
        assert(memcmp(whole.piles, dripped.piles, (size_t)whole.pile_count * sizeof *whole.piles) ==
               0);
    }
    check_slow_path(data + 1, size - 1, layout, &whole);
    rows_free(&whole);
    rows_free(&dripped);
    return 0;
}
