/* Which known slips agree with every answer that a solution has given. */
#pragma once

#include "check/answer.h"
#include "learn/wrong_solvers.h"

/* A way of being wrong, and the lesson on it. */
typedef struct {
    const char *name, *lesson, *words;
} Slip;

enum { MOST_SUSPECTS = 40 };

/* All zeros suspects everything. */
typedef struct {
    bool cleared[MOST_SUSPECTS][FORM_COUNT];
} Suspects;

/* One row, its true totals, and what the solution made of it; `got` is empty if it gave nothing. */
typedef struct {
    Demand demand;
    const Row *row;
    Totals totals;
    const char *got;
    bool is_right;
} Testimony;

void suspects_hear(Suspects *suspects, const Testimony *testimony);

/* Whether some wrong solver gives exactly those answers. */
bool suspects_has_impostor(const Suspects *suspects);

/* The one that is left, or NULL if none is or it could be several. */
const Slip *suspects_name(const Suspects *suspects);

/* For a solution that is right by itself, and wrong after other calls, or after another case. */
extern const Slip SLIP_STALE_STATE, SLIP_STALE_CASE;
