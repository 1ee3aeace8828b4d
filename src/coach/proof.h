/* The simplest method by which a person can prove a decision at the board. */
#pragma once

#include "solve/blocks.h"

/* Simplest first. Only `count` is about the seat. */
typedef enum { SKILL_UNCOVER, SKILL_COLOURS, SKILL_PEAKS, SKILL_COUNT, SKILL_KINDS } Skill;
extern const char *const SKILL_NAMES[SKILL_KINDS];

enum { PROOF_FUSIONS = 8 };

/* The sums of the piles at even places of the row, drawn ●, and at odd places, drawn ○. */
typedef struct {
    int64_t sums[2];
} Colours;

/* What the method makes of a position. It is large: pass it by pointer. */
typedef struct {
    Skill skill;
    Span span;
    End better; /* 0 for a choice of seat */

    Span coloured; /* for `colours`: the piles that are summed, always an even count */

    int fusion_count; /* for the others; only the first few fusions are kept */
    Fusion fusions[PROOF_FUSIONS];
    Blocks blocks;
} Proof;

Colours proof_colours(const Row *row, Span span);

/* For the choice of an end of `span`, which has two piles or more. Where the ends are worth the
 * same, it proves only that `better` is a best move. */
void proof_of_move(Proof *proof, const Table *table, Span span);

/* For the choice of a seat, where par is not 0. */
void proof_of_seat(Proof *proof, const Table *table);

/* For the margin itself, which is the fair price of moving first. */
void proof_of_price(Proof *proof, const Table *table);

/* Whether a fused block is itself a part of a later fusion. */
bool proof_is_nested(const Proof *proof);
