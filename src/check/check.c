#include "check/check.h"

#include <ctype.h>
#include <string.h>

#include "base/lang.h"
#include "check/process.h"

/* Building aside. The last row that is begun may take its time limit on top. */
static const double SEARCH_SECONDS = 12;

/* What the search has, however long the probes took. */
static const double LEAST_SECONDS = 2;

enum { FEWEST_ROWS = 6 };

/* With no judge to go by, nothing that a first solution need not handle. */
static const Limits MILD = {1, 100, 1, 1000, .untied = false};
static const Limits BEYOND_877 = {1, 12, 1, 500, .untied = true};

static bool refuse(Finding *finding, Text cause) {
    finding->within.failure = (Failure){.verdict = VERDICT_ERROR, .got = cause};
    return false;
}

static bool begins_with_number(const char *output) {
    return isdigit((unsigned char)output[strspn(output, " \n-")]);
}

/* The judge that asks most nearly this. Its limits hold only for a program in that judge's form. */
static void assume_judge(Finding *finding, const Subject *subject, const Probe *probe) {
    const Demand demand = finding->demand;
    const Judge *hinted = subject->target.judge;
    const Manner manner = subject->manner;

    /* No judge would take a prompt, or an answer in a sentence. */
    const char *said = probe->first.text.s;
    const bool is_terse = probe->first.trouble || begins_with_number(said);
    const bool is_for_judge = subject->target.is_program && manner.separator == ' ' && is_terse;
    const bool is_counted = is_for_judge && manner.layout == LAYOUT_COUNTED;
    const bool is_cases = is_for_judge && manner.layout == LAYOUT_CASES;

    if (hinted && hinted->demand.meaning == demand.meaning) {
        finding->judge = hinted;
        finding->demand = hinted->demand;
    } else if (hinted && !rules_are_classic(demand.rules)) {
        finding->judge = hinted;
    } else if (demand.meaning >= MEANING_WINNER) {
        finding->judge = judge_named(demand.tie_wins ? "486" : "lintcode");
        finding->has_own_limits = !demand.tie_wins;
    } else if (demand.meaning == MEANING_MARGIN) {
        finding->judge = judge_named("atcoder");
        finding->has_own_limits = !is_counted;
    } else {
        finding->judge = judge_named(is_cases ? "gfg" : "cses");
        finding->has_own_limits = demand.meaning != MEANING_FIRST || !(is_counted || is_cases);
    }
}

static Text unrecognised(const Subject *subject, const Probe *probe) {
    const Row row = probe_row(probe, 0);
    const Text said = answer_last_line(probe->first.text.s);
    Text text = text_format(
        _("Its answers to three tiny rows fit nothing known. To the row %s it said \"%s\"."),
        row_text(&row, row_span(&row), TEXT_SIZE / 4).s, said.s);
    text_sentence(&text, "%s",
                  target_reads(&subject->target)
                      ? _("Say how it reads with --layout row, counted or cases, and what it "
                          "prints with --print or --judge.")
                      : _("Say what it returns with --print or --judge."));
    text_sentence(&text, "%s", _("Stone Game II, III and VII need --judge 1140, 1406 or 1690."));
    return text;
}

/* Settles the judge, the demand and the layout. */
static bool recognise(Finding *finding, const Approach *approach) {
    const Subject *subject = &approach->subject;
    const Probe *probe = &approach->probe;
    finding->judge = approach->judge;
    finding->was_probed =
        !probe->knows_layout || !probe->knows_meaning || subject->target.has_example;

    /* One that fails on anything has its verdict, whatever it was meant to print. */
    const bool is_unknown = probe->fit == FIT_NONE && !probe->knows_meaning;
    const bool may_be_misread = is_unknown || (probe->fit == FIT_NONE && !probe->knows_layout);
    if (may_be_misread && !probe->first.trouble && !finding->judge)
        return refuse(finding, unrecognised(subject, probe));

    finding->demand =
        is_unknown ? (Demand){MEANING_FIRST, .rules = probe->demand.rules} : probe->demand;
    finding->manner = subject->manner;
    if (!finding->judge)
        assume_judge(finding, subject, probe);
    finding->limits = finding->has_own_limits ? MILD : finding->judge->limits;
    finding->limits.untied = finding->judge->limits.untied;
    if (probe->fixed_count) {
        finding->limits.fewest = finding->limits.most = probe->fixed_count;
        finding->limits.even_count = false;
    }
    return true;
}

static Search search(Subject *subject, Demand demand, Limits limits, double deadline,
                     const Row *first) {
    Trial trial = {subject, demand, limits, .deadline = deadline};
    const Hunt hunt = hunt_run(&trial, first);
    Search result = {trial.failure, NULL, hunt, trial.tried, trial.longest, demand.rules};

    if (hunt.is_unsteady && !subject->target.is_program)
        result.slip = &SLIP_STALE_STATE;
    else if (hunt.is_unsteady && subject->has_company)
        result.slip = &SLIP_STALE_CASE;
    else if (!hunt.is_unsteady && trial.failure.verdict == VERDICT_WRONG)
        result.slip = suspects_name(&trial.suspects);
    return result;
}

static void examine(Finding *finding, Approach *approach, const Brief *brief) {
    Subject *subject = &approach->subject;
    const double left = SEARCH_SECONDS - approach->seconds;
    const double deadline = alarm_clock() + (left > LEAST_SECONDS ? left : LEAST_SECONDS);

    /* A judge sends many cases, and a memo that is not cleared between them is a common fault. */
    subject->has_company = subject->manner.layout == LAYOUT_CASES && !subject->manner.label.is_set;
    finding->within = search(subject, finding->demand, finding->limits, deadline, brief->first);

    /* No judge calls a function of one's own twice, so it may keep what it likes. */
    if (finding->within.slip == &SLIP_STALE_STATE && !subject->target.has_judges_name) {
        owned_row_free(&finding->within.failure.row);
        subject_stop(subject);
        finding->ran_alone = subject->alone = true;
        finding->within = search(subject, finding->demand, finding->limits, deadline, brief->first);
    }

    if (finding_verdict(finding) == VERDICT_RIGHT && finding->within.tried < FEWEST_ROWS)
        refuse(finding, text_of(_("Each run takes so long that too few rows could be tried for a "
                                  "verdict. Take out any pauses.")));

    finding->looked_beyond =
        finding->judge == judge_named("877") && finding_verdict(finding) == VERDICT_RIGHT;
    if (finding->looked_beyond)
        finding->beyond = search(subject, finding->demand, BEYOND_877, deadline + 2, NULL);
}

void check_run(Finding *finding, const Brief *brief) {
    Approach approach;
    approach_find(&approach, brief);
    *finding = (Finding){.lacks_tool = approach.lacks_tool, .target = approach.subject.target};

    if (!approach.is_ready)
        refuse(finding, approach.error);
    else if (recognise(finding, &approach))
        examine(finding, &approach, brief);
    approach_free(&approach);
}

void finding_free(Finding *finding) {
    owned_row_free(&finding->within.failure.row);
    owned_row_free(&finding->beyond.failure.row);
}
