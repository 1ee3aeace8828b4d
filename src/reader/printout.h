/* Skips what a program or a console prints around its numbers: lengths, indexes, type names,
 * prompts, and the Markdown fences that such text is pasted in. */
#pragma once

#include "reader/passage.h"

/* What was skipped. */
typedef enum {
    PRINTED_NOTHING,
    PRINTED_NOISE,
    PRINTED_LENGTH,       /* before a list, as in "(3) [" */
    PRINTED_WRAPPER,      /* np.int64( , whose ) follows the number */
    PRINTED_VECTOR_INDEX, /* R's [13]: the place in its vector of the next number */
    PRINTED_TYPE,         /* the footer of a Series, whose lines start with an index */
    PRINTED_COUNT,        /* a footer that counts the lines above */
    PRINTED_CUT,          /* a note that the rest was left out */
    PRINTED_QUESTION,     /* a prompt that asks for a size, which the next line gives */
    PRINTED_MATRIX,       /* R's [,1] [,2], above a matrix or a wrapped part of one */
    PRINTED_MATRIX_ROW,   /* R's [2,] */
} PrintedKind;

/* Where the reader is. These are bits, as a line may be below several things at once. */
typedef enum {
    PLACE_IN_LINE = 0,
    PLACE_LINE_START = 1,
    PLACE_BELOW_KEYS = 2,
    PLACE_BELOW_VECTOR = 4,
    PLACE_BELOW_QUESTION = 8,
} Place;

/* Moves past the one such thing that `preview` starts with, if any, and notes in `passage` what
 * it tells of the numbers. */
PrintedKind printout_take(Passage *passage, Input *input, const Preview *preview, unsigned places);
