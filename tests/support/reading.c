/* Writes a reading out as one string, so that a test can compare it with a literal. */
#include "support/reading.h"

#include "support/oracle.h"
#include "support/suite.h"

Text reading_of(const char *bytes, size_t size, Layout layout) {
    Rows rows;
    Text message;
    if (reader_read_bytes(bytes, size, layout, &rows, &message) != READ_OK)
        return text_format("refused: %s", message.s);
    Text text = {""};
    Row row;
    for (RowCursor cursor = {0}; rows_next(&rows, &cursor, &row);)
        text_append(&text, "%s%s", text.s[0] ? " | " : "", SPELL(&row));
    rows_free(&rows);
    return text;
}

void assert_readings(const char *const (*cases)[2], int count) {
    for (int k = 0; k < count; k++) {
        const Text got = text_of(READ(cases[k][0], LAYOUT_AUTO));
        ck_assert_msg(strcmp(got.s, cases[k][1]) == 0, "%s gave %s", cases[k][0], got.s);
    }
}

void assert_refusals(const char *const (*cases)[2], int count) {
    for (int k = 0; k < count; k++) {
        const Text got = text_of(READ(cases[k][0], LAYOUT_AUTO));
        ck_assert_msg(strstr(got.s, "refused: ") && strstr(got.s, cases[k][1]), "%s gave %s",
                      cases[k][0], got.s);
    }
}
