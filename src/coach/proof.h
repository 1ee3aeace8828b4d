/* Proofs: reasons for a decision in the classic game that a person can check at the board.
 *
 * The table knows the best move, but "the table says so" teaches nothing. A Proof is the simplest
 * method that really settles a decision, with the numbers that it uses. proof_explain puts it into
 * words, and the play screen draws it over the piles. */
#pragma once

#include "coach/notes.h"
#include "game/round.h"
#include "solve/blocks.h"

/* The methods. This is a scale, simplest first, and the numbers are also indexes. */
typedef enum {
    SKILL_LOOK_AHEAD = 0, /* fuse only the peaks that are next to an end */
    SKILL_COLOURS = 1,    /* compare the sums of the piles at even and at odd places */
    SKILL_FUSING = 2,     /* fuse every peak, and take the larger end */
    SKILL_COUNTING = 3,   /* fuse, and then count the margin; for a seat or a price */
    SKILL_COUNT
} Skill;

/* As JSON calls them, and as the player does. */
extern const char *const SKILL_NAMES[SKILL_COUNT], *const SKILL_TITLES[SKILL_COUNT];

enum { PROOF_FUSIONS = 8 };

/* The sums of the piles at even places of the row, drawn ●, and at odd places, drawn ○. */
typedef struct {
    int64_t sums[2];
} Colours;

/* What the method makes of a position. It is large: pass it by pointer. */
typedef struct {
    Skill skill;
    Span span;
    End better; /* 0 for a choice of seat, or a price */
    bool is_price;

    Span coloured; /* for SKILL_COLOURS: the piles that are summed, always an even count */

    int fusion_count; /* for the others; only the first few fusions are kept */
    Fusion fusions[PROOF_FUSIONS];
    Blocks blocks;
} Proof;

Colours proof_colours(const Row *row, Span span);

/* For the choice of an end of `span`, which has two piles or more. Where the ends are equally
 * good, it proves only that `better` is a best move. */
void proof_of_move(Proof *proof, const Table *table, Span span);

/* For the choice of a seat, where the margin is not 0. */
void proof_of_seat(Proof *proof, const Table *table);

/* For the margin itself, which is the fair price of moving first. */
void proof_of_price(Proof *proof, const Table *table);

/* Proofs in words. */

/* Fills in a note, under the method's name. `position` is the one that the proof is about. */
void proof_explain(const Proof *proof, const Table *table, const Position *position, Note *note);

/* ● for a pile at an even place, and ○ for one at an odd place. */
const char *proof_colour_sign(int pile);

/* "11 - 17 + 5 = -1". */
Text proof_fusion_text(Fusion fusion);

/* "● 11 + 5 + 20 = 36, ○ 17 + 3 + 13 = 33"; only the sums for a long row. */
Text proof_colours_text(const Row *row, Span span);

/* "● has 36, and ○ 33." */
Text proof_colours_brief(const Row *row, Span span);

/* The blocks' values, "-1 -4"; the middle of a long list is left out. */
Text proof_blocks_text(const Blocks *blocks);

/* Blocks without a peak, largest first, as "7 - 4 + (-1)". */
Text proof_count_text(const Blocks *blocks);
