/* Checks one solution from start to end. The steps, and the files that carry them out, are:
 *
 *   read the file and list its functions            source, entry_point
 *   build each likely form of it                    detect, harness, runner
 *   find what it reads and what its answer means    detect, answer, judge
 *   look for the smallest row on which it fails     search
 *   look at that row: its prints, line and table    runner, trace
 *   name the likely mistake                         diagnose
 *
 * report.h then puts the result into words. */
#pragma once

#include "check/detect.h"
#include "check/search.h"

typedef struct {
    bool machine_failed; /* see Runner */
    bool is_python_2;
    EntryPoint entry;
    const Judge *judge; /* NULL if the check did not get that far */
    AnswerSpec spec;
    RowLimits limits;
    double time_limit;
    InputFormat format;
    bool was_probed;             /* the format or the meaning is a guess */
    bool has_default_limits;     /* not the judge's, as it was not clearly written for that judge */
    bool restarted_for_each_row; /* because it keeps state between calls */

    /* The search within the limits. With VERDICT_ERROR, `within.failure.got` is the cause. */
    SearchResult within;

    /* Under LeetCode 877's rules `return true` is right, so rows beyond them are tried too. */
    bool looked_beyond;
    SearchResult beyond;

    /* A closer look at the failure within the limits. */
    OwnOutput printed;
    OwnTable table;
    int line; /* that crashed or wrote the wrong cell, or 0 */
    Text line_text;
    int no_return_line; /* the end of a function that may lack a return, or 0 */
} CheckResult;

/* For check_result_free. process_catch_signals must have been called. */
void check_run(CheckResult *result, const CheckOptions *options);
void check_result_free(CheckResult *result);

static inline Verdict check_verdict(const CheckResult *result) {
    return result->within.failure.verdict;
}
