/* Passes over what a program prints around its numbers: lengths, indexes, type names, prompts,
 * and the fences that such text is pasted in. */
#pragma once

#include "row/input.h"

/* What was passed over. */
typedef enum {
    PRINTED_NOTHING,
    PRINTED_NOISE,
    PRINTED_LENGTH,  /* before a list, as in "(3) [" */
    PRINTED_WRAPPER, /* np.int64( , whose ) follows the number */
    PRINTED_PLACE,   /* R's [13]: the place in its vector of the next number */
    PRINTED_TYPE,    /* the footer of a Series, whose lines start with an index */
    PRINTED_COUNT,   /* a footer that counts the lines above */
    PRINTED_CUT,     /* a note that the rest was left out */
} PrintedKind;

/* One such thing, and the first number in it; -1 with none. */
typedef struct {
    PrintedKind kind;
    int number;
} Printed;

/* Where in the text the reader is. Each place allows all that the ones before it do. */
typedef enum { PLACE_IN_LINE, PLACE_LINE_START, PLACE_BELOW_KEYS } Place;

/* Moves past the one such thing that `glance` starts with, if any. */
Printed printout_take(Input *input, const Glance *glance, Place place);
