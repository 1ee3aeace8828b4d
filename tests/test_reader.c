/* The row reader: plain rows and lists, what is refused, layouts, and the fast path. */
#include <stdio.h>
#include <stdlib.h>

#include "support/oracle.h"
#include "support/reading.h"
#include "support/suite.h"

TEST(a_refusal_that_asks_for_a_layout_has_its_own_status) {
    static const struct {
        const char *text;
        Layout layout;
        ReadStatus status;
    } cases[] = {
        {"3\n1\n5\n2\n", LAYOUT_AUTO, READ_NEEDS_LAYOUT},
        {"5\n5 3 4 5\n", LAYOUT_AUTO, READ_NEEDS_LAYOUT},
        {"n: 5\n1\n2\n", LAYOUT_AUTO, READ_NEEDS_LAYOUT},
        {"4 3 2 10 4\n2 1 2\n", LAYOUT_AUTO, READ_NEEDS_LAYOUT},
        {"id,size\n7,30\n", LAYOUT_AUTO, READ_NEEDS_LAYOUT},
        {"5 1 2", LAYOUT_COUNTED, READ_NEEDS_LAYOUT},
        {"7\n1,5\n9\n", LAYOUT_AUTO, READ_REFUSED},
        {"1,5\n2\n", LAYOUT_AUTO, READ_REFUSED},
        {"nan\n5\n3\n", LAYOUT_AUTO, READ_REFUSED},
        {"5 3 --layout", LAYOUT_AUTO, READ_REFUSED},
    };

    for (int k = 0; k < COUNT_OF(cases); k++) {
        const char *text = cases[k].text;
        Rows rows;
        Text message;
        const ReadStatus status =
            reader_read_bytes(text, strlen(text), cases[k].layout, &rows, &message);
        REQUIRE(status == cases[k].status, "%s: %s", text, message.s);
    }
}

TEST(rows_are_read_as_people_write_them) {
    static const char *const cases[][2] = {
        {"5 3 4 5\n", "5 3 4 5"},
        {"5,3,4,5", "5 3 4 5"},
        {"[5, 3, 4, 5]\n", "5 3 4 5"},
        {"Example 1:\n\nInput: piles = [5,3,4,5]\nOutput: true\n", "5 3 4 5"},
        {"输入：[5，3，4，5]\n输出：true\n", "5 3 4 5"},
        {"【５，３，４，５】\n", "5 3 4 5"},
        {"N = 4\nQ[] = {8, 15, 3, 7}\n", "8 15 3 7"},
        {"[\n  5,\n  3,\n  4,\n  5,\n]\n", "5 3 4 5"},
        {"[5,3,4,5]\n[1,5,2]\n", "5 3 4 5 | 1 5 2"},
        {"piles: 5 3 4 5\n", "5 3 4 5"},
        {"Week 3 homework\n\n# the first row\n5 3 4 5\n", "5 3 4 5"},
        {"4\n5 3 4 5\n", "5 3 4 5"},
        {"6\n4 7 2 9\n5 2\n", "4 7 2 9 5 2"},
        {"2\n4\n5 3 7 10\n4\n8 15 3 7\n", "5 3 7 10 | 8 15 3 7"},
        {"4 3 2 10 4\n2 1 2\n0\n", "3 2 10 4 | 1 2"},
        {"5 3 4 5\n\n1 5 2\n", "5 3 4 5 | 1 5 2"},
        {"\uFEFFStones\r\n5\r\n3\r\n4\r\n5\r\n", "5 3 4 5"},
        {"\"5\";\"3\";\"4\";\"5\";;\r\n", "5 3 4 5"},
        {"5.0\t3.00\t+4\t5\n", "5 3 4 5"},
        {"−5\u00A03\u00A04\n", "-5 3 4"},
        {"7\n", "7"},
        {"Homework (2024)\n5 3 4 5\n", "5 3 4 5"},
        {"int a[4] = {5,3,4,5};\n", "5 3 4 5"},
        {"100,200,300\n", "100 200 300"},
        {"stoneGame([5,3,4,5]);", "5 3 4 5"},
        {"{\"meta\": {\"n\": 2}, \"tags\": [], \"piles\": [[1,2],[3]]}", "1 2 | 3"},
        {"Arrays.asList(5, 3)", "5 3"},
        {"Input: [7]\nOutput: 1\n", "7"},
        {"dp[0][3] of [1,2]", "1 2"},
        {"piles (5, 3, 4)", "5 3 4"},
        {"Homework (3, 2024)\n5 3 4", "5 3 4"},
        {"[1,000]", "1 0"},
        {"[5. 3.]", "5 3"},
        {"1\n4\n3 1 2 5\n", "3 1 2 5"},
        {"2\n2 5 3\n1 9\n", "5 3 | 9"},
        {"2\n4 -10\n2\n1 2\n0\n", "4 -10 | 1 2"},
        {"n = 3\n1\n5\n2\n", "1 5 2"},
        {"Row 1: 5 3\nRow 2: 1 5 2\n", "5 3 | 1 5 2"},
        {"Case 1:\n5 3\nCase 2:\n1 5 2\n", "5 3 | 1 5 2"},
        {"Exported 2024-01-05 10:30\n5 3 4\n", "5 3 4"},
        {"a,b,c\n5,3,4\n", "5 3 4"},
        {"Week 3\n5\n3\n4\n", "5 3 4"},
        {"5 3\r1 2\r", "5 3 | 1 2"},
        {"5,3, 4,5", "5 3 4 5"},
        {"\"5,3,4,5\"", "5 3 4 5"},
        {"Sample Input\n4\n4 5 1 3\nSample Output\n8\n", "4 5 1 3"},
        {"Input: 5 3\nOutput: 5 3\nInput: 1 5 2\nOutput: 3 5", "5 3 | 1 5 2"},
        {"f(1, 2)\npiles = [5,3] // [7]\nplayer 2 (12), 15 (10 + 5), dfs(0, 3)", "5 3"},
        {"5 3 4 5 \n| 1 | 2 |", "5 3 4 5 | 1 2"},
        {"Case #1: 5 3 4 5", "5 3 4 5"},
        {"\\{5, 3\\}", "5 3"},
        {"5、3、4", "5 3 4"},
        {"005 003 010", "5 3 10"},
        {"1.5E+01 2e0 -0", "15 2 0"},
        {"10000000000 -10000000000", "10000000000 -10000000000"},
        {"5 3 # not 4\n", "5 3"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(what_could_be_misread_is_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"3\n1\n5\n2\n", "--layout"},
        {"5\n5 3 4 5\n", "--layout"},
        {"pile,stones\n1,5\n2,3\n3,4\n", "column"},
        {"1,000 2,500\n", "1,000"},
        {"1,5;2,5;3\n", "1,5"},
        {"5 3.5 4\n", "3.5"},
        {"5 3 4o 5\n", "4o"},
        {"5,,4,5\n", "empty"},
        {"[5,3,4\n", "]"},
        {"5 99999999999999999999 4\n", "99999999999999999999"},
        {"\n\n", "pile"},
        {"5 3 4o 5\n1 5 2\n", "4o"},
        {"1.000 2.000\n", "1.000"},
        {"4 3 2 10 4\n2 1 2\n", "--layout"},
        {"5 3\n1 x2 4\n", "Line 2, column 3: \"x2\""},
        {"o5 3 4 5", "\"o5\""},
        {"$5\n3\n4", "\"$5\""},
        {"stones\nNaN\n3\n4", "\"NaN\""},
        {"stones\nl2\n3\n4", "\"l2\""},
        {"stones\nabout 15\n3\n4", "\"about\""},
        {"5\n\"\"\n3\n4", "empty"},
        {"5,#N/A,4", "#N/A"},
        {"5\n3\nTotal: 8\n", "\"Total\""},
        {"5 3\nthe end\n", "\"the\""},
        {"1. 5 3 4", "\"1.\""},
        {"- 5\n3\n", "\"-\""},
        {"5 (3) 4", "column 3"},
        {"5\n(3)\n4", "list of one"},
        {"5 3 4 [1]", "list of one"},
        {"[5,3,4o]", "\"4o\""},
        {"[5,null,4]", "\"null\""},
        {"[5,,4]", "empty"},
        {"[[5],[]]", "empty"},
        {"[5,3)", "\"]\""},
        {"[\"1,200\",\"3\"]", "1,200"},
        {"1 000 5", "1 000"},
        {"1\u202F200 3", "grouped"},
        {"1 200;3 400", "1 200"},
        {"1,200 3,400", "1,200"},
        {"1'000", "1'000"},
        {"950\n1,200\n3\n", "1,200"},
        {"1,5\n2\n2,5\n", "1,5"},
        {"5,0\n3,0\n", "5,0"},
        {"1,200\n3,400\n", "1,200"},
        {"pile stones\n1 5\n2 3\n", "columns"},
        {",stones\n0,5\n1,3\n", "columns"},
        {"10000000001", "too large"},
        {"1,\"5,3,4,5\"\n2,\"1,5,2\"", "quoted cell"},
        {"id,a,b\n1,5,3\n", "columns"},
        {"1、5 3 4 5", "number the line"},
        {"1) 5 3 4 5", "number the line"},
        {"[0] * 4", "repeats"},
        {"[1,000, 2,000]", "1,000"},
        {"5\xA3\xAC", "UTF-8"},
        {"1e11", "too large"},
        {"1.5e0", "whole"},
        {"Year: 2024\n5\n3\n", "count"},
        {"5 \033[2J]", "?"},
    };
    assert_refusals(cases, COUNT_OF(cases));
}

TEST(a_layout_settles_the_reading) {
    ASSERT_LACKS(READ("3\n1\n5\n2\n", LAYOUT_COUNTED), "3");
    ASSERT_HAS(READ("3\n1\n5\n2\n", LAYOUT_ROW), "3 1 5 2");
    ASSERT_HAS(READ("3\n1\n5\n2\n", LAYOUT_LINES), "3 | 1 | 5 | 2");
    ASSERT_HAS(READ("2 1 7 2 8 9", LAYOUT_CASES), "7 | 8 9");
    ASSERT_HAS(READ("3 1 7 2 8 9", LAYOUT_CASES), "the count \"3\"");
    ASSERT_HAS(READ("1 7 5 8 9", LAYOUT_COUNTED), "the count \"5\"");
    ASSERT_HAS(READ("1 7 0 9", LAYOUT_COUNTED), "refused");
}

/* A source that hands out its text in pieces of random size. */
typedef struct {
    const char *rest;
    Rng rng;
} Trickle;

static size_t trickle(void *context, char *bytes, size_t size) {
    Trickle *source = context;
    const size_t given =
        strnlen(source->rest, (size_t)rng_between(&source->rng, 1, min_i64((int64_t)size, 90)));
    memcpy(bytes, source->rest, given);
    source->rest += given;
    return given;
}

/* Long enough for the fast path, and cut at every kind of place. */
TEST(long_rows_survive_any_separator_and_any_cut) {
    static const char *const separators[] = {" ",  ",",  ", ",    "\t",  ";",     "\n",     "\r\n",
                                             "  ", "，", "\",\"", ".0 ", ".00\n", ",\n    "};
    enum { MOST = 300 };
    static char text[MOST * 24];
    Rng rng = {3};
    for (int pass = 0; pass < 900; pass++) {
        int64_t piles[MOST];
        const Row row = oracle_random_row(&rng, piles, MOST);
        const bool listed = pass % 2;
        char *end = stpcpy(text, listed ? "[" : "");
        for (int k = 0; k < row.count; k++)
            end = stpcpy(stpcpy(end, k ? separators[pass % COUNT_OF(separators)] : ""),
                         NUM(piles[k]));
        stpcpy(end, listed ? "]" : "");
        Rows rows;
        Text message;
        REQUIRE(reader_read(trickle, &(Trickle){text, rng}, LAYOUT_ROW, &rows, &message) == READ_OK,
                "%s", message.s);
        REQUIRE(rows.pile_count == row.count &&
                    memcmp(rows.piles, piles, (size_t)row.count * sizeof *piles) == 0,
                "%.900s", text);
        rows_free(&rows);
    }
}

TEST(faults_after_the_fast_path_have_their_place) {
    ASSERT_HAS(READ("1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7x 8", LAYOUT_AUTO), "Line 1, column 31");
    ASSERT_HAS(READ("1\n2\n3\n4\n5\n6\n7\n8\n9\n1\n2\n3\n4\n5\n6\n7x\n", LAYOUT_AUTO),
               "Line 16, column 1");
    ASSERT_HAS(READ("1 2 3 4 5 6 7 8 9 1 2 3 4 99999999999 6", LAYOUT_AUTO), "too large");
    /* Found by fuzzing: numbers that the fast path read vanished into a label. */
    ASSERT_HAS(READ("x 1 x 2 x 3 x 4 x 5 x 6 x 7 x 8 x 9 x 1 2 3 4 5 6 y: 1", LAYOUT_AUTO),
               "refused");
    /* Found by fuzzing: the fast path hid a doubt that the slow one raised. */
    ASSERT_HAS(READ("1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 100\u00A0200", LAYOUT_AUTO), "grouped");
    ASSERT_LACKS(READ("1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 100\u00A00", LAYOUT_AUTO), "refused");
}

/* Enough copies of `item` for the fast path, then `odd`, then more. */
static Text reading_around(const char *open, const char *item, const char *odd, const char *close) {
    char text[4096];
    char *end = stpcpy(text, open);
    for (int k = 0; k < 30; k++)
        end = stpcpy(end, k == 20 ? odd : item);
    stpcpy(end, close);
    return text_of(READ(text, LAYOUT_AUTO));
}

TEST(formatted_numbers_keep_their_values_and_faults_on_the_fast_path) {
    static const char *const cases[][5] = {
        {"[\n", "    5,\n", "    -70,\n", "    5\n]", "5 5 -70 5 5"},
        {"[\r\n", "\t\t5,\r\n", "\t\t7x,\r\n", "]", "Line 22, column 3"},
        {"[\n", "    5,\n", "    7,,\n", "]", "empty"},
        {"", "5.0 ", "123456789.00 ", "", "5 5 123456789 5 5"},
        {"", "5.0 ", "7.05 ", "", "column 81: \"7.05\" is not a whole"},
        {"", "5.0 ", "7.000 ", "", "grouped"},
        {"", "5.0\n", "7.5\n", "", "Line 21, column 1"},
        {"", "\"5\",", "\"-7\",", "", "5 5 -7 5 5"},
        {"", "\"5\",", "\"\",", "", "empty"},
        {"", "\"5\",", "\"1,200\",", "", "1,200"},
        {"", "\"5\"\n", "\"\"\n", "", "empty"},
        {"", "  5\n", "  7\n", "", "5 5 7 5 5"},
        {"", "5 ", "-10000000000 ", "", "5 5 -10000000000 5 5"},
        {"", "5 ", "10000000001 ", "", "too large"},
        {"", "5.0 ", "10000000001.0 ", "", "too large"},
    };

    for (int k = 0; k < COUNT_OF(cases); k++) {
        const char *const *parts = cases[k];
        ASSERT_HAS(reading_around(parts[0], parts[1], parts[2], parts[3]).s, parts[4]);
    }
}
