#include "check/check.h"

#include <string.h>

#include "base/lang.h"
#include "check/alarm.h"
#include "check/assembly.h"
#include "check/probe.h"

/* Building aside. The last row that is begun may take its time limit on top. */
static const double SEARCH_SECONDS = 12;

/* With no judge to go by, nothing that a first solution need not handle. */
static const Limits MILD = {1, 100, 1, 1000, .untied = false};
static const Limits BEYOND_877 = {1, 12, 1, 500, .untied = true};

static bool refuse(Finding *finding, Text cause) {
    finding->within.failure = (Failure){.verdict = VERDICT_ERROR, .got = cause};
    return false;
}

/* A judge's function is what the judge would call, even if there is a driver that reads input. */
static bool choose_target(Target *target, const Listing *listing, const Brief *brief, Text *error) {
    Outline outline;
    outline_make(&outline, listing);
    const bool has_function =
        target_find_function(target, &outline, brief->function, brief->judge, error);
    if (brief->function)
        return has_function;

    const bool wants_program =
        brief->layout != LAYOUT_AUTO || (brief->judge && !brief->judge->functions[0]);
    const bool reads = toolchain_finds(listing->toolchain, "reads", listing->skeleton) ||
                       strstr(listing->text, "/dev/stdin") || brief->layout != LAYOUT_AUTO;
    if (!reads || (has_function && target->has_judges_name && !wants_program))
        return has_function;

    const Text function = has_function && brief->layout == LAYOUT_AUTO ? target->name : text_of("");
    target_find_program(target, &outline);
    target->name = function;
    return true;
}

static bool prepare(Finding *finding, Subject *subject, const Brief *brief) {
    Listing listing;
    Text error;
    if (!listing_read(&listing, brief->path, &error))
        return refuse(finding, error);

    subject->toolchain = listing.toolchain;
    const bool written = choose_target(&subject->target, &listing, brief, &error) &&
                         assembly_write(subject->workshop, &listing, &subject->target, &error);
    listing_free(&listing);

    const Build build = written ? subject_build(subject, &error) : BUILD_FAILED;
    finding->lacks_tool = build == BUILD_LACKS_TOOL;
    return build == BUILD_DONE || refuse(finding, error);
}

/* The judge that asks most nearly this. Its limits hold only for a program in that judge's form. */
static void assume_judge(Finding *finding, const Subject *subject) {
    const Demand demand = finding->demand;
    const Judge *hinted = subject->target.judge;
    const bool is_counted = subject->target.is_program && subject->layout == LAYOUT_COUNTED;
    const bool is_cases = subject->target.is_program && subject->layout == LAYOUT_CASES;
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
    const Text said = answer_read((Demand){.meaning = MEANING_WINNER}, probe->first.text.s);
    Text text = text_format(
        _("Its answers to three tiny rows fit nothing known. To the row 3 10 it said \"%s\"."),
        said.s);
    text_sentence(&text, "%s",
                  subject->target.is_program
                      ? _("Say how it reads with --layout row, counted or cases, and what it "
                          "prints with --print or --judge.")
                      : _("Say what it returns with --print or --judge."));
    text_sentence(&text, "%s", _("Stone Game II, III and VII need --judge 1140, 1406 or 1690."));
    return text;
}

/* Settles the judge, the demand and the layout. */
static bool recognise(Finding *finding, Subject *subject, const Brief *brief) {
    const Target *target = &subject->target;
    finding->judge = brief->judge || !target->has_judges_name ? brief->judge : target->judge;
    Probe probe = {.knows_layout = !target->is_program || brief->layout != LAYOUT_AUTO,
                   .knows_meaning = finding->judge || brief->has_meaning,
                   .recognised = true};
    if (finding->judge)
        probe.demand = finding->judge->demand;
    else if (target->judge)
        probe.demand.rules = target->judge->demand.rules;
    if (brief->has_meaning)
        probe.demand.meaning = brief->meaning;

    finding->was_probed = !probe.knows_layout || !probe.knows_meaning;
    if (finding->was_probed)
        probe_run(&probe, subject);
    if (probe.first.trouble == VERDICT_ERROR)
        return refuse(finding, probe.first.text);

    if (!probe.recognised && target->is_program && target->name.s[0]) {
        finding->spare_function = target->name;
        return false;
    }

    /* One that fails on anything has its verdict, whatever it was meant to print. */
    const bool fails_anyway = probe.first.trouble != VERDICT_RIGHT;
    if (!probe.recognised && !fails_anyway && !finding->judge)
        return refuse(finding, unrecognised(subject, &probe));
    if (!probe.recognised && !probe.knows_meaning)
        probe.demand = (Demand){MEANING_FIRST, .rules = probe.demand.rules};

    finding->demand = probe.demand;
    finding->layout = subject->layout;
    if (!finding->judge)
        assume_judge(finding, subject);
    finding->limits = finding->has_own_limits ? MILD : finding->judge->limits;
    finding->limits.untied = finding->judge->limits.untied;
    return true;
}

static Search search(Subject *subject, Demand demand, Limits limits, double deadline,
                     const Row *first) {
    Trial trial = {subject, demand, limits, .deadline = deadline};
    const Hunt hunt = hunt_run(&trial, first);
    Search result = {trial.failure, NULL, hunt, trial.tried, trial.longest, demand.rules};

    if (hunt.is_unsteady && !subject->target.is_program)
        result.slip = &SLIP_STALE_STATE;
    else if (!hunt.is_unsteady && trial.failure.verdict == VERDICT_WRONG)
        result.slip = suspects_name(&trial.suspects);
    return result;
}

static void examine(Finding *finding, Subject *subject, const Brief *brief) {
    const double deadline = alarm_clock() + SEARCH_SECONDS;
    if (!recognise(finding, subject, brief))
        return;
    finding->within = search(subject, finding->demand, finding->limits, deadline, brief->first);

    /* No judge calls a function of one's own twice, so it may keep what it likes. */
    if (finding->within.slip == &SLIP_STALE_STATE && !subject->target.has_judges_name) {
        owned_row_free(&finding->within.failure.row);
        subject_stop(subject);
        finding->ran_alone = subject->alone = true;
        finding->within = search(subject, finding->demand, finding->limits, deadline, brief->first);
    }

    finding->looked_beyond =
        finding->judge == judge_named("877") && finding_verdict(finding) == VERDICT_RIGHT;
    if (finding->looked_beyond)
        finding->beyond = search(subject, finding->demand, BEYOND_877, deadline + 2, NULL);
}

static void check_once(Finding *finding, const Brief *brief) {
    *finding = (Finding){0};
    Workshop workshop;
    Text error;
    if (!workshop_open(&workshop, &error)) {
        refuse(finding, error);
        return;
    }

    Subject subject = {&workshop, .command = brief->command, .target.is_program = true,
                       .layout = brief->layout, .time_limit = brief->time_limit};
    if (brief->command || prepare(finding, &subject, brief))
        examine(finding, &subject, brief);
    finding->target = subject.target;
    subject_stop(&subject);
    workshop_remove(&workshop);
}

void check_run(Finding *finding, const Brief *brief) {
    check_once(finding, brief);
    const Text function = finding->spare_function;
    if (!function.s[0])
        return;

    Brief again = *brief;
    again.function = function.s;
    check_once(finding, &again);
}

void finding_free(Finding *finding) {
    owned_row_free(&finding->within.failure.row);
    owned_row_free(&finding->beyond.failure.row);
}
