/* The row reader on what consoles, R, numpy and pandas print. */
#include "support/reading.h"
#include "support/suite.h"

TEST(lengths_indexes_and_type_names_are_not_piles) {
    static const char *const cases[][2] = {
        {"(3) [2, 9, 4]", "2 9 4"},
        {"▶ (3) [2, 9, 4]", "2 9 4"},
        {"Array(3) [ 2, 9, 4 ]", "2 9 4"},
        {"Int32Array(3) [ 2, 9, 4 ]", "2 9 4"},
        {"VM7:1 (3) [2, 9, 4]", "2 9 4"},
        {"Int32Array(3) [2, 9, 4, buffer: ArrayBuffer(12), byteLength: 12, length: 3, "
         "Symbol(Symbol.toStringTag): 'Int32Array']",
         "2 9 4"},
        {"(3) [2, 9, 4]\n0: 2\n1: 9\n2: 4\nlength: 3\n[[Prototype]]: Array(0)", "2 9 4"},
        {"Array(3)\n0: 2\n1: 9\n2: 4\nlength: 3\n<prototype>: Array []", "2 9 4"},
        {"[1] 2 9 4", "2 9 4"},
        {"> x\n [1] 2 9\n [3] 4\n> ", "2 9 4"},
        {" int [1:3] 2 9 4", "2 9 4"},
        {"$piles\n[1] 2 9 4", "2 9 4"},
        {"  piles\n1     2\n2     9\n3     4", "2 9 4"},
        {"array([2, 9, 4], dtype=int32)", "2 9 4"},
        {"[2 9 4]", "2 9 4"},
        {"[2. 9. 4.]", "2 9 4"},
        {"[np.float64(2.0), np.int64(9), np.uint8(4)]", "2 9 4"},
        {"array([2, 9, 4], shape=(3,))", "2 9 4"},
        {"tf.Tensor([2 9 4], shape=(3,), dtype=int32)", "2 9 4"},
        {"0    2\n1    9\n2    4\nName: piles, dtype: int64", "2 9 4"},
        {"7    2\n0    9\n3    4\ndtype: int64", "2 9 4"},
        {"In [3]: df\nOut[3]:\n   piles\n0      2\n1      9\n2      4\n\n[3 rows x 1 columns]",
         "2 9 4"},
        {"piles\n0      2\n1      9\n2      4", "2 9 4"},
        {"    piles\n4       2\n17      9\n20      4", "2 9 4"},
        {"\tpiles\n0\t2\n1\t9\n2\t4", "2 9 4"},
        {"Out[3]: array([2, 9, 4])", "2 9 4"},
        {"Array(1) [ 7 ]", "7"},
        {"Array [ 7 ]", "7"},
        {"[1] 7", "7"},
        {"Out[2]: 7", "7"},
        {"   0\n0  2\n1  9\n2  4", "2 9 4"},
        {"    piles\nid\n4       2\n17      9", "2 9"},
        {"torch.Size([3])\ntensor([2, 9, 4])", "2 9 4"},
        {"[1] 2\n[1] 5 3\n[3] 1", "2 | 5 3 1"},
        {"(2) [Array(3), Array(4)]\n0: (3) [2, 9, 4]\n1: (4) [6, 1, 8, 3]", "2 9 4 | 6 1 8 3"},
        {"script.js:12 5 3 4 5", "5 3 4 5"},
        {"VM12:1:7 5 3 4 5", "5 3 4 5"},
        {"VM123:1 5 3 4 5", "5 3 4 5"},
        {"index.html:27 5,3,4,5", "5 3 4 5"},
        {"(index):27 5 3 4 5", "5 3 4 5"},
        {"VM9 my-app.min.js?t=17:3 5 3 4 5", "5 3 4 5"},
        {"app.js:3 5\napp.js:3 3\napp.js:3 4", "5 3 4"},
        {"piles.txt:5 3 4 5", "5 3 4 5"},
        {"[1] 5 3 4 5\nLevels: 3 4 5", "5 3 4 5"},
        {"Levels: 3 4 5", "3 4 5"},
        {">>> a.shape\n(2, 4)\n>>> a\narray([[5, 3, 4, 5],\n [3, 7, 2, 3]])", "5 3 4 5 | 3 7 2 3"},
        {"In [1]: a.shape\nOut[1]: (4,)\nIn [2]: a\nOut[2]: (5, 3)", "5 3"},
        {"> length(x)\n[1] 4\n> x\n[1] 5 3 4 5", "5 3 4 5"},
        {">>> len(a)\n4\n>>> print(*a)\n5 3 4 5", "5 3 4 5"},
        {"(1, 2)\n(3, 4)", "1 2 | 3 4"},
        {"     [,1] [,2] [,3] [,4]\n[1,]    5    3    4    5", "5 3 4 5"},
        {"     [,1] [,2] [,3]\n[1,]    5    3    4\n[2,]    1    5    2", "5 3 4 | 1 5 2"},
        {"c(5, 3, 4, 5)\n## [1] 9 8", "5 3 4 5"},
        {"0 5\n1 3", "0 5 | 1 3"},
        {"length: 3\n2 9 4", "2 9 4"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(arithmetic_beside_a_list_is_prose) {
    static const char *const cases[][2] = {
        {"[6,1,8,3]\nbest = (14)", "6 1 8 3"},
        {"[6,1,8,3] gives 14(6 + 8)", "6 1 8 3"},
        {"best: (6 + 8 = 14) of [6,1,8,3]", "6 1 8 3"},
        {"[6,1,8,3]\n((6+8) - (1 + 3)) = 10", "6 1 8 3"},
        {"max(6 + 8, 1 + 3) for [6,1,8,3]", "6 1 8 3"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(a_printout_in_doubt_is_refused) {
    static const char *const cases[][2] = {
        {"[ 2, 9, ... 5 more items ]", "piles are missing"},
        {"(200) [2, 9, 4, …]", "piles are missing"},
        {"array([2, 9, ..., 1, 4], shape=(2000,))", "piles are missing"},
        {"[[2 9]\n ...\n [1 4]]", "piles are missing"},
        {"[[2, 9], […]]", "piles are missing"},
        {" int [1:40] 2 9 4 ...", "piles are missing"},
        {"0     2\n     ..\n99    4\nLength: 100, dtype: int64", "piles are missing"},
        {"[1] 2 9\n[5] 4", "piles are missing"},
        {"[[1]]\n[1] 2 9 4", "list of one"},
        {"(3,)\n[2 9 4]", "may be a length"},
        {"   0  1\n0  2  6\n1  9  1", "one column"},
        {"   Games\n10  20\n30  40", "may be an index"},
        {"(6) [5, 3, 4, 5]", "the length (6)"},
        {"(2, 2)\n[[5 3]\n [4 5]]", "may be a shape"},
        {"## [1] 5 3 4 5", "this is a comment"},
        {"  [,1] [,2]\n[1,] 5 3\n  [,3]\n[1,] 4", "wrapped"},
        {"  [,1] [,2]\n7 5 3", "number the line"},
        {"2 app.js:3 5", "app.js"},
        {"[13] 2 9", "piles are missing"},
        {"[1] 2 9\n [ reached getOption(\"max.print\") -- omitted 5 entries ]",
         "piles are missing"},
        {"0: 2\n1: 9\nlength: 3", "says it has 3"},
        {"   a  b\n0  2  6\n1  9  1", "one column"},
        {"0    2\ndtype: int64\n0    9\ndtype: int64", "one column"},
        {"0    2\n1    9\n2    4", "may be an index"},
        {"0: 2 9 4", "number the line"},
        {"[np.float64(2.0), np.float64(nan)]", "\"nan\""},
        {"[1] 2 NA 4", "\"NA\""},
        {"[1,2]\n[5, 3+4, 2]", "3+4"},
    };
    assert_refusals(cases, COUNT_OF(cases));
}

TEST(a_column_that_only_may_be_an_index_is_read_when_told) {
    ck_assert_str_eq(READ("0  2\n1  9\n", LAYOUT_LINES), "0 2 | 1 9");
}

TEST(a_row_of_one_pile_beside_its_answer_is_no_printout) {
    static const char *const cases[][2] = {
        {"[2,9,4] -3\n[8] 8\n[6,1] 5", "2 9 4 | 8 | 6 1"},
        {"[8] 8\n[1] 1\n[6,1] 5", "8 | 1 | 6 1"},
        {"[6,1] 5\n[8] 8", "6 1 | 8"},
        {"[6,1] 5\n[1] 8", "6 1"},
        {"a = [6,1]\n[1] 1", "6 1"},
    };
    assert_readings(cases, COUNT_OF(cases));
}
