/* The pseudocode that lessons mark. */
#pragma once

typedef enum {
    CODE_NONE,
    CODE_RECURRENCE,
    CODE_RECURSION,
    CODE_MEMO,
    CODE_BY_LENGTH,
    CODE_BY_ROWS,
    CODE_FROM_TOP,
    CODE_SAME_PILE,
    CODE_TRACEBACK,
    CODE_PAIRS,
    CODE_WRONG_HALF,
    CODE_TWO_PLY,
    CODE_MAX_MAX,
    CODE_PARITY,
    CODE_ROLLING,
    CODE_LINEAR,
    CODE_COUNT,
} Code;

/* NULL-ended. Lines that are mostly words are marked for translation. */
const char *const *code_lines(Code code);
