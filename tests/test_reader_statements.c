/* The row reader on pasted problem statements. */
#include "support/reading.h"
#include "support/shell.h"
#include "support/suite.h"

TEST(headings_are_known_however_decorated) {
    static const char *const cases[][2] = {
        {"## Input\n3\n2 9 4\n## Output\n6 9\n", "2 9 4"},
        {"# Input\n3\n2 9 4\n# Output\n6 9\n", "2 9 4"},
        {"**Input**\n3\n2 9 4\n**Output**\n6 9\n", "2 9 4"},
        {"**Input:**\n3\n2 9 4\n__Output__:\n6 9\n", "2 9 4"},
        {"【样例输入】\n3\n2 9 4\n【样例输出】\n6 9\n", "2 9 4"},
        {"Sample Input 2 Copy\n3\n2 9 4\nSample Output 2 Copy\n6 9\n", "2 9 4"},
        {"InputCopy\n3\n2 9 4\nOutputCopy\n6 9\n", "2 9 4"},
        {"input\nCopy\n3\n2 9 4\noutput\nCopy\n6 9\n", "2 9 4"},
        {"入力例 1\n3\n2 9 4\n出力例 1\n6 9\n", "2 9 4"},
        {"输入 #1复制\n3\n2 9 4\n输出 #1复制\n6 9\n", "2 9 4"},
        {"输入样例#1： 复制\n3\n2 9 4\n输出样例#1： 复制\n6 9\n", "2 9 4"},
        {"SAMPLE INPUT (file row.in):\n3\n2 9 4\nSAMPLE OUTPUT (file row.out):\n6 9\n", "2 9 4"},
        {"Input\n-----\n3\n2 9 4\n---\nExpected Output\n6 9\n", "2 9 4"},
        {"📥 Input\n3\n2 9 4\n📤 Output\n6 9\n", "2 9 4"},
        {"### 样例一 输入\n3\n2 9 4\n### 样例一 解释\n6 9\n", "2 9 4"},
        {"<h3>Sample Input 1</h3><pre>3\n2 9 4\n</pre><h3>Sample Output 1</h3><pre>6</pre>",
         "2 9 4"},
        {"<p><strong class=\"x\">Input:</strong>&nbsp;a = [2,9,4]<br><b>Output:</b> [6,9]</p>",
         "2 9 4"},
        {"> **Input:**\n> 3\n> 2 9 4\n>\n> **Output:** 6", "2 9 4"},
        {"- **Input**: `a = [2,9,4]`\n- **Output**: `[6,9]`", "2 9 4"},
        {"Input [2,9,4]\nOutput [6,9]", "2 9 4"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(only_the_samples_of_a_page_are_read) {
    static const char *const cases[][2] = {
        {"12. Two Ends\nPick from a[i], i in [0, n), scoring (1, 2).\nExample 1:\nInput: a = "
         "[2,9,4]\nOutput: false\nExplanation:\nTake 2, leaving [9, 4].\nExample 2:\nInput: a = "
         "[6,1,8,3]\nOutput: true\nConstraints:\n2 <= n <= 500\nFollow up: try [1, 2]",
         "2 9 4 | 6 1 8 3"},
        {"示例 1：\n输入：a = [2,9,4]\n输出：false\n解释：剩下 [9,4] 。\n示例 "
         "2：\n输入：[6,1,8,3]\n提示：\n1 <= n <= 20",
         "2 9 4 | 6 1 8 3"},
        {"Example 1: Input: a = [2,9,4] Output: 6 Explanation: then [9,4] Example 2: Input: a = "
         "[6,1,8,3] Output: 14",
         "2 9 4 | 6 1 8 3"},
        {"输入：[2,9,4]输出：6解释：剩下[9,4]。输入：[6,1,8,3]输出：14", "2 9 4 | 6 1 8 3"},
        {"Input: A[] = {6,1,8,3}\nOutput: 14\nExplanation: for the input: {8,3} the best is 14(6 + "
         "8",
         "6 1 8 3"},
        {"Time limit: 1.00 s\nInput\nLine one gives a length n (1 ≤ n ≤ 5000).\nThen come values "
         "from [1, 100].\nOutput\nPrint 1 number.\nExample\nInput:\n3\n2 9 4\nOutput:\n6",
         "2 9 4"},
        {"Input\nThe data comes in this shape:\nN\na \n1\n  a \n2\nOutput\nOne number.\nSample "
         "Input 1\n3\n2 9 4\nSample Output 1\n-3\nSample Input 2\n1\n7\nSample Output 2\n7",
         "2 9 4 | 7"},
        {"input\nstandard input\noutput\nstandard output\nInput\nn\na1 a2 ... "
         "an\nOutput\nExamples\nInput\n1\n7\nOutput\n7 0\nInput\n3\n2 9 4\nOutput\n6 9\nNote\n2 + "
         "4",
         "7 | 2 9 4"},
        {"制約\n1 ≤ N ≤ 30\n入力\n数列は次のように並んでいます。\nN\n出力\n答え\n入力例 1\n3\n2 9 "
         "4\n出力例 1\n-3",
         "2 9 4"},
        {"## 输入格式\n第 1 行有 1 个数。\n## 输出格式\n2 个数。\n## 输入输出样例 #1\n### 输入 "
         "#1\n```\n3\n2 9 4\n```\n### 输出 #1\n```\n6 9\n```\n## 说明/提示\n1 2 3",
         "2 9 4"},
        {"Input\n3\n2 9 4\nOutput\n6\nInput\n6 1 8 3\nOutput\n14\nInput\n[5,1]\nInput\n1\n2\n7 8",
         "2 9 4 | 6 1 8 3 | 5 1 | 7 8"},
        {"Input\nThese are the piles for today\n3\n2 9 4\nOutput\n6", "2 9 4"},
        {"Input\n2 9 4 # the row that we played\nInput: 7 Output: the only pile wins", "2 9 4 | 7"},
        {"2 9 4\nOutput: 6", "2 9 4"},
        {"Example 1:\n[2,9,4]\nOutput: 6\nExample 2:\n[6,1,8,3]\nOutput: 14", "2 9 4 | 6 1 8 3"},
        {"```text\n3\n2 9 4\n```\n", "2 9 4"},
        {"~~~ c++\n2 9 4\n~~~", "2 9 4"},
        {"1. Input: 2 9 4\nOutput: 6\n2. Input: 6 1 8 3\nOutput: 14\nInput size\n1 <= n <= 9",
         "2 9 4 | 6 1 8 3"},
        {"Input: [5,3,4,5]\nReturns: [9,8]", "5 3 4 5"},
        {"Input: 5 3 4 5\nReturns: 9 8", "5 3 4 5"},
        {"输入：[5,3,4,5]\n返回值：[9,8]", "5 3 4 5"},
        {"Input: 5 3 4 5\nOuput: 9 8", "5 3 4 5"},
        {"Input: [5,3,4,5]\nReturns: true\nSo the row becomes [3,4,5].", "5 3 4 5"},
        {"Input: 5 3 4 5\nCorrect Output: 9\nYour Output: 8", "5 3 4 5"},
        {"Input: [5,3,4,5]\nk: 2", "5 3 4 5"},
        {"Input:\nn: 4\nk: 2\npiles: [5,3,4,5]", "5 3 4 5"},
        {"Input:\nRow 1: 5 3\nRow 2: 1 5 2", "5 3 | 1 5 2"},
        {"Input\n5 3 4 5\n1 5 2", "5 3 4 5 | 1 5 2"},
        {"4 2\n5 3 4 5", "4 2 | 5 3 4 5"},
        {"Input\n* Line 1: A single integer, N\nOutput\nthe answer\nSample Input 1\n4\n5 3 4 "
         "5\nSample Output 1\n9",
         "5 3 4 5"},
        {"Notes\n2 9 4", "2 9 4"},
        {"2 9 4\n# output: 6\n6 1 8 3", "2 9 4 | 6 1 8 3"},
        {"{\n input: [2,9,4],\n output: 6\n}", "2 9 4"},
    };
    assert_readings(cases, COUNT_OF(cases));
}

TEST(a_statement_in_doubt_is_refused) {
    static const char *const cases[][2] = {
        {"## Output\n14\n", "no input section"},
        {"Input\nLine one gives a length in [1, 100].\nOutput\n5", "heads no row"},
        {"Sample Input 1\nSample Output 1\n3\nSample Input 2\n5 3",
         "Line 1, column 1: \"Sample Input 1\" heads no row"},
        {"Input\nHere is a column to try\n5\n3\nInput\n1 2", "no sentence between"},
        {"Input: 5 3 4o\nOutput: 1\nInput: 1 2", "4o"},
        {"Input: [5,3\nOutput: 1\nInput: [1,2]", "never closed"},
        {"Input\n5 3\nOutput\n5\nInput\n4\n1 2\n", "Line 6, column 1: the count"},
        {"Input\n1\n7\nOutput\n7", "--layout"},
        {"Input: [5,3,4,5]\nScores: [9,8]", "Line 2, column 1: \"Scores\" follows"},
        {"Input: 5 3 4 5\nScores: [9,8]", "may label an answer"},
        {"Input: a = [1,2], np.float64(b) = [3,4]", "column 19"},
        {"Input: 5 3 4 5\nScores:\n9 8", "may label an answer"},
        {"Input: [5,3,4,5]\nWins: true\nSo the row becomes [3,4,5].", "may label an answer"},
        {"Input\n4 2\n5 3 4 5\nOutput\n9", "Line 2, column 1: \"4\" counts"},
        {"Input\n3 2\n5\n3\n4", "parameters"},
        {"Input\n2\n4 2\n5 3 4 5\n3 1\n1 5 2\nOutput\n9", "Line 3, column 1: \"4\" counts"},
        {"// Input: piles = [5,3,4,5]\n// Output: true", "Line 1, column 1: this is a comment"},
        {"Input: [5,3,4,5] Scores: [9,8]", "may label an answer"},
        {"Input\tOutput\n5 3\t5", "side by side"},
        {"[5,3]\nOutput: 5\n[1,2]\nOutput: 2", "second output"},
        {"Input\n5 3\nOutput\n5\nAnother input\n1 2", "\"Another input\" may head"},
    };
    assert_refusals(cases, COUNT_OF(cases));
}

TEST(a_named_layout_holds_for_each_sample) {
    ck_assert_str_eq(READ("Input\n2\n5 3\nOutput\n5\nInput\n1\n7", LAYOUT_ROW), "2 5 3 | 1 7");
}

TEST(a_list_in_a_sentence_does_not_win_over_a_counted_sample) {
    static const char *const refused[][2] = {
        {"Soit la suite [8, 1] par exemple.\n\nEntrée\n3\n2 9 4\nSortie\n6",
         "list in line 1, or the piles counted by line 4"},
        {"3\n2\n9\n4\nSoit la suite [8, 1].", "list in line 5, or the piles counted by line 1"},
        {"Soit la suite [8, 1].\n2\n3\n2 9 4\n2\n6 1", "counted by line 3"},
    };
    static const char *const read[][2] = {
        {"Try the row [8, 1] first\n7", "8 1"},
        {"Try the row [8, 1] first\n3\n2 9", "8 1"},
        {"Try the row [8, 1] first\nInput:\n3\n2 9 4", "2 9 4"},
    };
    assert_refusals(refused, COUNT_OF(refused));
    assert_readings(read, COUNT_OF(read));
}

TEST(the_title_of_another_game_gets_a_note) {
    shell_output("printf '1406. Stone Game III\\nInput: [2,9,4]\\n' >iii;"
                 "printf 'Stone Game is fun\\nSee Stone Game II\\nInput: [2,9,4]\\n' >classic");
    const Outcome outcome = shell_run("stonegame solve --print margin <iii");
    ck_assert_str_eq(outcome.out, "-3\n");
    ASSERT_HAS(outcome.err, "--game iii.");
    ck_assert_str_eq(shell_run("stonegame solve --game iii <iii").err, "");
    ck_assert_str_eq(shell_run("stonegame solve <classic").err, "");
}
