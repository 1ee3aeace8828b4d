/* Checks one solution from start to end. alarm_start must have been called. */
#pragma once

#include "check/detect.h"
#include "check/search.h"

/* How one search ended. */
typedef struct {
    Failure failure;
    const Slip *slip;
    Hunt hunt;
    int tried, longest;
    Rules rules;
} Search;

/* For finding_free. With VERDICT_ERROR, `within.failure.got` is the cause. */
typedef struct {
    bool lacks_tool;
    Target target;
    const Judge *judge; /* NULL if it got no further */
    Demand demand;
    Limits limits;
    Manner manner;
    bool was_probed, has_own_limits;
    bool ran_alone; /* each row in a process of its own, as it keeps something between calls */

    Search within;
    bool looked_beyond; /* 877's rules */
    Search beyond;
} Finding;

void check_run(Finding *finding, const Brief *brief);
void finding_free(Finding *finding);

static inline Verdict finding_verdict(const Finding *finding) {
    return finding->within.failure.verdict;
}
