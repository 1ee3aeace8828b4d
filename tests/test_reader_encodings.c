/* Character encodings: UTF-8 itself, the row reader's input, and text files. All must work in any
 * locale, so each test runs in several. */
#include <locale.h>
#include <stdlib.h>
#include <uchar.h>

#include "base/charset.h"
#include "base/decoder.h"
#include "base/utf8.h"
#include "support/reading.h"
#include "support/shell.h"
#include "support/suite.h"

enum { LONG_TEXT = 100000 }; /* characters; several times what any buffer holds */

static const char *const LOCALES[] = {"C.UTF-8", "C", "xx_XX.UTF-8", "xx_XX.GBK"};

/* Starts as the program does, from the C locale. */
static void use_locale(int index) {
    setenv("LC_ALL", LOCALES[index], 1);
    setlocale(LC_CTYPE, "C");
    charset_start();
}

/* The bytes of a text in UTF-16, and how many a source has handed out. */
typedef struct {
    char bytes[2 * LONG_TEXT + 2];
    size_t size, given;
} Utf16;

/* The result is valid until the next call. */
static Utf16 *utf16(const char16_t *text, bool big_endian) {
    static Utf16 result;
    result.size = result.given = 0;
    for (; *text; text++, result.size += 2) {
        result.bytes[result.size + big_endian] = (char)(*text & 0xFF);
        result.bytes[result.size + !big_endian] = (char)(*text >> 8);
    }
    return &result;
}

static Text read_utf16(const char16_t *text, bool big_endian) {
    const Utf16 *encoded = utf16(text, big_endian);
    return reading_of(encoded->bytes, encoded->size, LAYOUT_AUTO);
}

/* Hands out an odd number of bytes at a time, so that characters are cut in two. */
static size_t odd_source(void *context, char *bytes, size_t size) {
    Utf16 *text = context;
    size = (size_t)min_i64(min_i64((int64_t)size, 777), (int64_t)(text->size - text->given));
    memcpy(bytes, text->bytes + text->given, size);
    text->given += size;
    return size;
}

static void assert_decodes(const char *bytes, size_t size, const char *expected, bool valid) {
    bool is_valid = !valid;
    char *text = decode_text(bytes, size, &is_valid);
    ck_assert_str_eq(text, expected);
    ck_assert(is_valid == valid);
    free(text);
}

TEST_EACH(utf8_is_decoded_and_encoded_without_changing_the_locale, COUNT_OF(LOCALES)) {
    use_locale(_i);
    const char *text = "aé石😀";
    char again[16] = "";
    size_t used = 0;
    for (const char32_t *expected = U"aé石😀"; *expected; expected++) {
        ck_assert_uint_eq(utf8_next(&text), *expected);
        used += utf8_encode(*expected, again + used);
    }
    ck_assert_str_eq(again, "aé石😀");

    /* Cut short, overlong, a surrogate, and beyond Unicode. */
    ck_assert_str_eq(text_clean("\xE7\x9F|\xC0\xAF|\xED\xA0\x80|\xF4\x90\x80\x80").s,
                     "??|??|???|????");
    ck_assert(charset_is_utf8() == (_i == 0));
}

TEST_EACH(rows_are_read_from_utf16_with_or_without_its_mark, 2 * COUNT_OF(LOCALES)) {
    use_locale(_i / 2);
    const bool big = _i % 2;

    ck_assert_str_eq(read_utf16(u"\uFEFF5\r\n−3", big).s, "5 -3");
    ck_assert_str_eq(read_utf16(u"5 3", big).s, "5 3");
    ck_assert_str_eq(read_utf16(u"\uFEFF输入：【５，３】\n输出：7", big).s, "5 3");
    ck_assert_str_eq(read_utf16(u"\uFEFFHomework 😀\n5 3", big).s, "5 3");
    ck_assert_str_eq(read_utf16(u"\uFEFF时间 10：30\n5 3", big).s, "5 3");
    ck_assert_str_eq(read_utf16(u"\uFEFF# \xD800\n5 3", big).s, "5 3");
    ASSERT_HAS(read_utf16(u"5 3\xDC00 4", big).s, "column 3: \"3?\" is not a number");
    ASSERT_HAS(read_utf16(u"5 3\xD800", big).s, "column 3: \"3?\" is not a number");
}

TEST(a_line_end_appended_to_utf16_does_no_harm) {
    static const char text[] = {'5', 0, ' ', 0, '3', 0, '\n'};
    ck_assert_str_eq(reading_of(text, sizeof text, LAYOUT_AUTO).s, "5 3");
}

TEST_EACH(long_utf16_is_read_across_buffers, 2) {
    static char16_t text[LONG_TEXT + 1] = u"\uFEFF";
    for (int k = 1; k < LONG_TEXT; k++)
        text[k] = k % 2 ? (char16_t)(u'０' + k % 10) : u'，';

    Rows rows;
    Text message;
    ck_assert(reader_read(odd_source, utf16(text, _i), LAYOUT_AUTO, &rows, &message) == READ_OK);
    ck_assert_int_eq(rows.pile_count, LONG_TEXT / 2);
    for (int k = 0; k < rows.pile_count; k++)
        REQUIRE(rows.piles[k] == (2 * k + 1) % 10, "pile %d", k);
    rows_free(&rows);
}

TEST_EACH(text_files_become_utf8_with_plain_line_ends, 2 * COUNT_OF(LOCALES)) {
    use_locale(_i / 2);
    const bool big = _i % 2;

    const Utf16 *file = utf16(u"\uFEFF李\u3000😀\r\nb\r", big);
    assert_decodes(file->bytes, file->size, "李 😀\nb\n", true);
    assert_decodes(file->bytes, file->size - 1, "李 😀\nb?", false);

    file = utf16(u"\uFEFFx\xDC00y\xD800z\xD800", big);
    assert_decodes(file->bytes, file->size, "x?y?z?", false);

    assert_decodes("\uFEFF李\r\n", 8, "李\n", true);
    assert_decodes("\xC0\xEE\0", 3, "???", false);
}

TEST_EACH(the_program_reads_and_quotes_utf8_in_any_locale, COUNT_OF(LOCALES)) {
    use_locale(_i);
    const Text solve = text_format("LC_ALL=%s stonegame solve --print margin", LOCALES[_i]);

    ck_assert_str_eq(shell_output(text_format("echo '【５，３】' | %s", solve.s).s), "2\n");
    ASSERT_HAS(shell_run(text_format("echo '5 3石' | %s", solve.s).s).err, "\"3石\"");
}
