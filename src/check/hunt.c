#include "check/hunt.h"

#include <stdlib.h>

#include "check/alarm.h"
#include "check/shrink.h"
#include "check/trials.h"

enum { MOST_PIECED = 10 };

/* The seconds for each stage, and for each once a failure has been found and only its slip is
 * wanted. */
static const double STAGE_SECONDS[STAGE_COUNT] = {2.5, 1.5, 2};
static const double EVIDENCE_SECONDS = 0.7;

/* A row that takes longer is the last of its length; of the longest, a slower one is. */
static const double QUICK_SECONDS = 0.02, BEARABLE_SECONDS = 0.5;

/* Runs the failure's row in a process of its own. */
static bool fails_alone(Trial *trial) {
    const Row row = owned_row_view(&trial->failure.row);
    subject_stop(trial->subject);
    const Verdict verdict = trial_ask(trial, &row);
    if (verdict != VERDICT_RIGHT)
        trial_keep(trial, &row, verdict);
    return verdict != VERDICT_RIGHT;
}

/* False once there is nothing more to learn from further rows. */
static bool try_row(Trial *trial, Hunt *hunt, const Row *row) {
    const Verdict verdict = trial_ask(trial, row);
    if (verdict == VERDICT_RIGHT || (trial->failure.verdict && verdict == VERDICT_WRONG))
        return true;
    if (trial->failure.verdict)
        return false;

    trial_keep(trial, row, verdict);
    const bool can_wait = verdict != VERDICT_SLOW || trial_has_time(trial);
    hunt->is_unsteady = verdict != VERDICT_ERROR && can_wait && !fails_alone(trial);
    if (hunt->is_unsteady && verdict == VERDICT_SLOW) { /* the machine was busy */
        hunt->is_unsteady = false;
        trial->failure.verdict = VERDICT_RIGHT;
        return true;
    }
    return trial->failure.verdict == VERDICT_WRONG && !hunt->is_unsteady;
}

/* A solution that falls behind has rows left out, but least of all the first and smallest. */
static bool run_stage(Trial *trial, Hunt *hunt, Stage stage, int64_t *piles) {
    const int count = trials_count(stage);
    const double start = alarm_clock();
    for (int index = 0; index < count && trial_has_time(trial);) {
        const Row row = trials_row(stage, index++, &trial->limits, piles);
        if (!judge_allows(&trial->limits, &row))
            continue;
        if (!try_row(trial, hunt, &row))
            return false;
        if (stage == STAGE_EDGES && index < SHARP_ROWS && !trial->failure.verdict)
            continue;

        const double share = (alarm_clock() - start) /
                             (trial->failure.verdict ? EVIDENCE_SECONDS : STAGE_SECONDS[stage]);
        index = share < 1 ? max_int(index, (int)(count * share * share)) : count;
    }
    return true;
}

static void run_lengths(Trial *trial, Hunt *hunt, int64_t *piles) {
    const Limits *limits = &trial->limits;
    for (int count = 0; (count = trials_next_length(count, limits));) {
        const double enough = count == limits->most ? BEARABLE_SECONDS : QUICK_SECONDS;
        const double start = alarm_clock();
        hunt->ran_out_of_time = !trial_has_time(trial);

        for (int round = 0; round < ROUNDS_OF_A_LENGTH && alarm_clock() - start < enough; round++) {
            const Row row = trials_long_row(count, round, limits, piles);
            if (trial->failure.verdict || !trial_has_time(trial) || !try_row(trial, hunt, &row))
                return;
        }
    }
}

static void shrink_surely(Trial *trial, int64_t *piles) {
    Failure sure = trial->failure;
    const Row row = owned_row_view(&sure.row);
    if (!owned_row_copy(&sure.row, &row))
        return;

    const bool needs_another_run = shrink(trial, piles) && sure.verdict != VERDICT_SLOW;
    if (!needs_another_run || fails_alone(trial)) {
        owned_row_free(&sure.row);
        return;
    }
    owned_row_free(&trial->failure.row);
    trial->failure = sure;
}

static bool pieces_are_right(Trial *trial) {
    const Row row = owned_row_view(&trial->failure.row);
    const bool has_pieces = row.count > trial->limits.fewest;
    if (trial->failure.verdict != VERDICT_WRONG || !has_pieces || row.count > MOST_PIECED)
        return false;

    for (int length = row.count - 1; length > 0; length--)
        for (int first = 0; first + length <= row.count; first++)
            if (!trial_has_time(trial) ||
                trial_ask(trial, &(Row){row.piles + first, length}) != VERDICT_RIGHT)
                return false;
    return true;
}

Hunt hunt_run(Trial *trial, const Row *first) {
    Hunt hunt = {0};
    int64_t *piles = calloc((size_t)max_int(trial->limits.most, SMALL_PILES) + 1, sizeof *piles);
    if (!piles) {
        trial->failure = (Failure){.verdict = VERDICT_ERROR, .got = text_no_memory()};
        return hunt;
    }

    bool goes_on = !first || try_row(trial, &hunt, first);
    hunt.first_failed = trial->failure.verdict != VERDICT_RIGHT;
    for (Stage stage = 0; stage < STAGE_COUNT && goes_on; stage++)
        goes_on = run_stage(trial, &hunt, stage, piles);
    if (!trial->failure.verdict)
        run_lengths(trial, &hunt, piles);

    const Verdict verdict = trial->failure.verdict;
    if (verdict != VERDICT_RIGHT && verdict != VERDICT_ERROR && !hunt.is_unsteady) {
        shrink_surely(trial, piles);
        hunt.pieces_are_right = pieces_are_right(trial);
    }
    free(piles);
    return hunt;
}
