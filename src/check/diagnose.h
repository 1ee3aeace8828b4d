/* Names a wrong solution's likely mistake from its answers alone. At first every known mistake is
 * possible, and each answer rules out those that would have given another. */
#pragma once

#include "check/trace.h"
#include "learn/wrong_solvers.h"

typedef struct {
    const char *name;        /* for CSV and JSON */
    const char *lesson;      /* may be NULL */
    const char *explanation; /* untranslated */
} LikelyMistake;

enum { MOST_KNOWN_MISTAKES = 40 };

/* Start with all zeros. */
typedef struct {
    bool is_ruled_out[MOST_KNOWN_MISTAKES][FORM_COUNT];
} Diagnosis;

/* A solution's answer to one row. */
typedef struct {
    AnswerSpec spec;
    const Row *row;
    Totals totals;   /* under best play */
    const char *got; /* empty if it gave none */
} Observation;

void diagnosis_add(Diagnosis *diagnosis, const Observation *seen);

/* Whether one of the wrong solvers gives exactly the answers so far. */
bool diagnosis_fits_wrong_solver(const Diagnosis *diagnosis);

/* The mistake that is left, or NULL if there is none or it could be several. */
const LikelyMistake *diagnosis_likely_mistake(const Diagnosis *diagnosis);

/* The mistake that a wrong cell shows, on `row`. This is better evidence than the answers. */
const LikelyMistake *diagnosis_of_cell(const Diagnosis *diagnosis, const OwnTable *table,
                                       const Row *row);

/* For a solution that is right by itself, but wrong after earlier calls or an earlier case. */
extern const LikelyMistake MISTAKE_STALE_STATE, MISTAKE_STALE_CASE;
