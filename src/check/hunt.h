/* The search for the smallest row on which a solution fails. */
#pragma once

#include "check/trial.h"

/* What is known of the trial's failure, besides the row. */
typedef struct {
    bool is_unsteady;      /* it did not happen again when the row was run alone */
    bool pieces_are_right; /* every shorter piece of the row that the limits allow */
    bool first_failed;     /* the row that was to be tried first */
    bool ran_out_of_time;  /* before the longest rows */
} Hunt;

/* `first`, if not NULL, is tried before all others. */
Hunt hunt_run(Trial *trial, const Row *first);
