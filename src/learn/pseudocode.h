/* The pseudocode that lessons mark. */
#pragma once

/* A listing. Lessons mark its lines by number, so a change of lines is a change there too. */
typedef enum {
    CODE_NONE,
    CODE_RECURRENCE,
    CODE_RECURSION,
    CODE_MEMO,
    CODE_BY_LENGTH,
    CODE_BY_ROWS,
    CODE_FROM_TOP,  /* wrong: reads cells before they are written */
    CODE_SAME_PILE, /* wrong: p[i] in both branches */
    CODE_TRACEBACK,
    CODE_PAIRS,
    CODE_WRONG_HALF, /* wrong: adds the opponent's half of a pair */
    CODE_TWO_PLY,
    CODE_MAX_MAX, /* wrong: max for two-ply's min */
    CODE_PARITY,
    CODE_ROLLING,
    CODE_LINEAR,
    CODE_COUNT,
} Code;

/* NULL-ended. Lines that are mostly words are marked for translation. */
const char *const *code_lines(Code code);
