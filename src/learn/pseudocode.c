#include "learn/pseudocode.h"

#include "base/lang.h"

enum { MOST_LINES = 8 };

#define LEFT_BRANCH "  left  = p[i] - D[i+1][j]"
#define RIGHT_BRANCH "  right = p[j] - D[i][j-1]"
#define KEEP_LARGER "  D[i][j] = max(left, right)"
#define BY_LENGTH "D[i][i] = p[i]", "for len = 2 to n", " for i = 0 to n - len", "  j = i + len - 1"
#define PAIR_SOURCES "P[i][i] = (p[i], 0)", "L = P[i+1][j]; R = P[i][j-1]"
#define PAIR_CHOICE "if left >= right", "  P[i][j] = (left, L.mover)", "else (right, R.mover)"
#define TWO_PLY_SOURCES "a = F[i+2][j]", "b = F[i+1][j-1]", "c = F[i][j-2]"

static const char *const LINES[CODE_COUNT][MOST_LINES] = {
    [CODE_RECURRENCE] = {"D[i][i] = p[i]", "left  = p[i] - D[i+1][j]", "right = p[j] - D[i][j-1]",
                         "D[i][j] = max(left, right)"},
    [CODE_RECURSION] = {"function D(i, j)", " if i = j: return p[i]", " left  = p[i] - D(i+1, j)",
                        " right = p[j] - D(i, j-1)", " return max(left, right)"},
    [CODE_MEMO] = {"function D(i, j)", " if known: return M[i][j]", " if i = j: M[i][j] = p[i]",
                   " left  = p[i] - D(i+1, j)", " right = p[j] - D(i, j-1)",
                   " M[i][j] = max(left,right)"},
    [CODE_BY_LENGTH] = {BY_LENGTH, LEFT_BRANCH, RIGHT_BRANCH, KEEP_LARGER},
    [CODE_BY_ROWS] = {"for i = n-1 down to 0", " D[i][i] = p[i]", " for j = i+1 to n-1",
                      LEFT_BRANCH, RIGHT_BRANCH, KEEP_LARGER},
    [CODE_FROM_TOP] = {"D[i][i] = p[i]", "for i = 0 to n-1  ✗", " for j = i+1 to n-1", LEFT_BRANCH,
                       RIGHT_BRANCH, KEEP_LARGER},
    [CODE_SAME_PILE] = {BY_LENGTH, LEFT_BRANCH, "  right = p[i] - D[i][j-1] ✗", KEEP_LARGER},
    [CODE_TRACEBACK] = {"i = 0; j = n - 1",
                        N_("if p[i] - D[i+1][j] = D[i][j]: take left, i = i + 1"),
                        N_("else: take right, j = j - 1"), "until i > j"},
    [CODE_PAIRS] = {PAIR_SOURCES, "left  = p[i] + L.other", "right = p[j] + R.other", PAIR_CHOICE},
    [CODE_WRONG_HALF] = {"left  = p[i] + L.mover  ✗", "right = p[j] + R.mover  ✗"},
    [CODE_TWO_PLY] = {TWO_PLY_SOURCES, "left  = p[i] + min(a, b)", "right = p[j] + min(b, c)",
                      "F[i][j] = max(left, right)"},
    [CODE_MAX_MAX] = {TWO_PLY_SOURCES, "left  = p[i] + max(a, b) ✗", "right = p[j] + max(b, c) ✗",
                      "F[i][j] = max(left, right)"},
    [CODE_PARITY] = {N_("pick the colour with more"), N_("take the end of that colour"),
                     "877: return true", "486: return D[0][n-1] >= 0"},
    [CODE_ROLLING] = {"for i = n-1 down to 0", " d[i] = p[i]", " for j = i+1 to n-1",
                      "  left  = p[i] - d[j]", "  right = p[j] - d[j-1]",
                      "  d[j] = max(left, right)", "return d[n-1]"},
    [CODE_LINEAR] = {N_("for each pile: push it"), " while b >= a and b >= c",
                     N_("  fuse them: a - b + c"), N_("take the larger end")},
};

const char *const *code_lines(Code code) {
    return LINES[code];
}
