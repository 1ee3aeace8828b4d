/* The listings. They are indented by one space, so as to fit beside a table in 80 columns. Lines
 * that several share are macros, so that a wrong listing differs from the right one only where its
 * mistake is, on the line marked ✗. */
#include "learn/pseudocode.h"

// clang-format off
#define EMPTY_TABLE "D = [[0]*n for _ in p]"
#define BASE_CASE "for i in range(n):", " D[i][i] = p[i]"
#define BY_LENGTH "for size in range(2, n+1):", " for i in range(n-size+1):", "  j = i + size - 1"
#define STEP(right) "  left  = p[i] - D[i+1][j]", right, "  D[i][j] = max(left, right)", "margin = D[0][n-1]"
#define RIGHT_END "  right = p[j] - D[i][j-1]"

#define PAIRS(left, right)                                                                         \
    {"P = [[(x,0)]*n for x in p]", BY_LENGTH, "  a, b = P[i+1][j]", "  c, d = P[i][j-1]",          \
     left, right, "  P[i][j] = max(left, right)", "first, second = P[0][n-1]"}
#define TWO_PLY(left, right)                                                                       \
    {"def F(i, j):", " if j - i < 2:", "  return max(p[i], p[j])", " a = F(i+2, j)",               \
     " b = F(i+1, j-1)", " c = F(i, j-2)", left, right, " return max(left, right)",                \
     "first = F(0, n-1)"}

const char *const PSEUDOCODE[CODE_COUNT][PSEUDOCODE_LINES] = {
    [CODE_RECURRENCE] = {
        "if i == j:",
        " D[i][i] = p[i]",
        "else:",
        " left  = p[i] - D[i+1][j]",
        " right = p[j] - D[i][j-1]",
        " D[i][j] = max(left, right)"},
    [CODE_RECURSION] = {
        "def D(i, j):",
        " if i == j: return p[i]",
        " left  = p[i] - D(i+1, j)",
        " right = p[j] - D(i, j-1)",
        " return max(left, right)",
        "margin = D(0, n-1)"},
    [CODE_MEMO] = {
        "M = {}",
        "def D(i, j):",
        " if (i,j) in M: return M[i,j]",
        " if i == j: M[i,j] = p[i]",
        " else:",
        "  left  = p[i] - D(i+1, j)",
        "  right = p[j] - D(i, j-1)",
        "  M[i,j] = max(left, right)",
        " return M[i,j]",
        "margin = D(0, n-1)"},
    [CODE_BY_LENGTH] = {EMPTY_TABLE, BASE_CASE, BY_LENGTH, STEP(RIGHT_END)},
    [CODE_BY_ROWS] = {
        EMPTY_TABLE, "for i in reversed(range(n)):", " D[i][i] = p[i]", " for j in range(i+1, n):",
        STEP(RIGHT_END)},
    [CODE_FROM_TOP] = {
        EMPTY_TABLE, BASE_CASE, "for i in range(n):  # ✗", " for j in range(i+1, n):",
        STEP(RIGHT_END)},
    [CODE_SAME_PILE] = {EMPTY_TABLE, BASE_CASE, BY_LENGTH, STEP("  right = p[i] - D[i][j-1] # ✗")},
    [CODE_TRACEBACK] = {
        "# D is the full table",
        "i, j, moves = 0, n-1, ''",
        "while i < j:",
        " left = p[i] - D[i+1][j]",
        " if left == D[i][j]:",
        "  moves += 'L'; i += 1",
        " else:",
        "  moves += 'R'; j -= 1",
        "moves += 'L'  # the last"},
    [CODE_PAIRS] = PAIRS("  left  = (p[i] + b, a)", "  right = (p[j] + d, c)"),
    [CODE_WRONG_HALF] = PAIRS("  left  = (p[i] + a, b) # ✗", "  right = (p[j] + c, d) # ✗"),
    [CODE_TWO_PLY] = TWO_PLY(" left  = p[i] + min(a, b)", " right = p[j] + min(b, c)"),
    [CODE_MAX_MAX] = TWO_PLY(" left  = p[i] + max(a, b) # ✗", " right = p[j] + max(b, c) # ✗"),
    [CODE_PARITY] = {
        "dark  = sum(p[0::2])  # ●",
        "light = sum(p[1::2])  # ○",
        "take_left = dark >= light",
        "promise = abs(dark - light)"},
    [CODE_ROLLING] = {
        "d = [0] * n",
        "for i in reversed(range(n)):",
        " d[i] = p[i]",
        " for j in range(i+1, n):",
        "  left  = p[i] - d[j]",
        "  right = p[j] - d[j-1]",
        "  d[j] = max(left, right)",
        "margin = d[n-1]"},
    [CODE_LINEAR] = {
        "s = []",
        "for pile in p:",
        " s.append(pile)",
        " while len(s) >= 3:",
        "  a, b, c = s[-3:]",
        "  if b < a or b < c: break",
        "  s[-3:] = [a - b + c]",
        "s.sort(reverse=True)",
        "margin = sum(s[0::2])",
        "margin -= sum(s[1::2])"},
    [CODE_III] = {
        "D = [0] * (n+1)",
        "for i in reversed(range(n)):",
        " best = float('-inf')",
        " for x in range(1, min(3, n-i)+1):",
        "  taken = sum(p[i:i+x])",
        "  best = max(best, taken - D[i+x])",
        " D[i] = best",
        "margin = D[0]"},
    [CODE_II] = {
        "D = [[0]*(n+1) for _ in range(n+1)]",
        "for i in reversed(range(n)):",
        " for M in range(1, n+1):",
        "  best = float('-inf')",
        "  for x in range(1, min(2*M, n-i)+1):",
        "   taken = sum(p[i:i+x])",
        "   rest = D[i+x][max(M, x)]",
        "   best = max(best, taken - rest)",
        "  D[i][M] = best",
        "margin = D[0][1]"},
    [CODE_VII] = {
        "S = [0]",
        "for x in p: S.append(S[-1]+x)",
        EMPTY_TABLE, BY_LENGTH,
        "  a = S[j+1]-S[i+1] - D[i+1][j]",
        "  b = S[j]-S[i] - D[i][j-1]",
        "  D[i][j] = max(a, b)",
        "margin = D[0][n-1]"},
};
// clang-format on
