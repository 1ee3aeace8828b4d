/* Solvers that are wrong in the ways in which people's are. Each takes a short row. */
#pragma once

#include "check/answer.h"
#include "row/row.h"

enum { IMPOSTOR_PILES = 64 };

/* Which is meant where one slip can be written in several ways; each ignores what it has no use
 * for. */
typedef enum { FORM_MARGIN, FORM_TOTAL, FORM_TWO_PLY, FORM_COUNT } Form;

typedef Totals Impostor(const Row *row, Form form);

Impostor impostor_greedy, impostor_sorting, impostor_colours, impostor_helpful, impostor_loop_order,
    impostor_base_case, impostor_dropped_pile, impostor_same_pile, impostor_wrong_half;
