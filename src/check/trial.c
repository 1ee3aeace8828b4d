#include "check/trial.h"

#include <string.h>

#include "check/alarm.h"

Verdict trial_ask(Trial *trial, const Row *row) {
    const uint64_t hash = row_hash(row);
    uint64_t *passed = &trial->passed[(hash >> 1) % REMEMBERED_ROWS];
    if (*passed == hash || !judge_allows(&trial->limits, row))
        return VERDICT_RIGHT;

    Totals totals;
    if (!judge_solve(trial->demand.rules, row, &totals)) {
        trial->got = text_no_memory();
        return VERDICT_ERROR;
    }

    const Reply reply = subject_ask(trial->subject, row);
    trial->expected = answer_of(trial->demand, totals);
    trial->got = reply.trouble ? reply.text : answer_read(trial->demand, reply.text.s);
    const bool is_right = !reply.trouble && strcmp(trial->got.s, trial->expected.s) == 0;
    suspects_hear(&trial->suspects, &(Testimony){trial->demand, row, totals,
                                                 reply.trouble ? "" : trial->got.s, is_right});

    trial->tried++;
    if (is_right) {
        *passed = hash;
        trial->longest = max_int(trial->longest, row->count);
    }
    if (reply.trouble)
        return reply.trouble;
    return is_right ? VERDICT_RIGHT : VERDICT_WRONG;
}

void trial_keep(Trial *trial, const Row *row, Verdict verdict) {
    Failure failure = {verdict, {0}, trial->expected, trial->got};
    if (!owned_row_copy(&failure.row, row))
        failure = (Failure){.verdict = VERDICT_ERROR, .got = text_no_memory()};
    owned_row_free(&trial->failure.row);
    trial->failure = failure;
}

bool trial_has_time(const Trial *trial) {
    return !alarm_has_rung() && alarm_clock() < trial->deadline;
}
