/* Brute force that shares no code and no recurrence with the solvers, and rows to try it on. */
#pragma once

#include "base/rng.h"
#include "learn/lesson.h"

enum { ORACLE_LIMIT = 16 };

/* The mover's final lead on `span`, by trying every game and comparing final totals. */
int64_t oracle_margin(const Row *row, Span span);
int64_t oracle_total(const Row *row, Span span);

/* What taking `end` loses against the best move. */
int64_t oracle_loss(const Row *row, Span span, End end);

/* Any game, from its rules alone. A move is 1 or 2 for the left or right end, or a count of piles.
 * The first counts the legal moves; the second makes one, and returns its points. */
int oracle_count_moves(Rules rules, const Row *left, int m);
int64_t oracle_move(Rules rules, Row *left, int *m, int move);

/* The mover's final lead on `left`, with Stone Game II's M at `m`. */
int64_t oracle_lead(Rules rules, const Row *left, int m);

/* The same on the piles, or the cell, that a lesson's step is about. */
int64_t oracle_step_margin(const Step *step);

/* A seeded row in `piles`: small, tied, zero, negative or extreme values, by turns. */
Row oracle_random_row(Rng *rng, int64_t *piles, int most);

/* Steps through every row of up to `most` piles of low..high. Start with a count of 0. */
bool oracle_next_row(int64_t *piles, int *count, int most, int low, int high);

/* A row of literal piles. */
#define ROW(...) (&(Row){(int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__}))})
#define SPELL(row) (row_text((row), row_span(row), 600).s)
