#include "check/approach.h"

#include "check/alarm.h"
#include "check/assembly.h"
#include "check/example.h"
#include "check/rewrite.h"

enum { MOST_WAYS = 3, MOST_PROBING_SECONDS = 10 };

/* What could be run in a file, the likeliest first. If nothing, `error` is the cause. */
typedef struct {
    int count;
    Target targets[MOST_WAYS];
    Text error;
} Ways;

/* It may be a macro that reads, or a string that names the input. */
static bool may_read(const Listing *listing) {
    return toolchain_finds(listing->toolchain, "reads", listing->text);
}

/* With `namesake`, the example is held to that function's judge. */
static void add_example(Ways *ways, const Outline *outline, const Target *namesake) {
    Target *program = &ways->targets[ways->count++];
    target_find_program(program, outline);
    program->has_example = true;
    program->judge = namesake ? namesake->judge : NULL;
    program->has_judges_name = namesake && namesake->has_judges_name;
}

static void list_ways(Ways *ways, const Listing *listing, const Brief *brief) {
    Outline outline;
    Target function;
    outline_make(&outline, listing);
    const bool has_function =
        target_find_function(&function, &outline, brief->function, brief->judge, &ways->error);
    const bool has_layout = !brief->function && brief->layout != LAYOUT_AUTO;
    const bool has_example = !brief->function && !has_layout && example_exists(listing);
    const bool reads =
        has_layout || toolchain_finds(listing->toolchain, "reads", listing->skeleton);

    /* A judge's function is what the judge would call, even if a driver reads input. */
    const bool wants_program = has_layout || (brief->judge && !brief->judge->functions[0]);
    const bool is_settled =
        brief->function || (has_function && function.has_judges_name && !wants_program);

    if (!is_settled && reads)
        target_find_program(&ways->targets[ways->count++], &outline);
    if (has_function && !has_layout)
        ways->targets[ways->count++] = function;
    if (!is_settled && !reads && may_read(listing))
        target_find_program(&ways->targets[ways->count++], &outline);

    /* An article may use its site's name for a function that needs the driver's tables. */
    const bool is_articles = has_function && function.judge == judge_named("gfg");
    if (has_example && (!is_settled || is_articles))
        add_example(ways, &outline, is_articles ? &function : NULL);

    const int sized_for = has_example ? example_fixed_count(listing) : 0;
    for (int k = 0; k < ways->count; k++)
        ways->targets[k].sized_for = sized_for;
}

/* An article's `int stoneGame` is no judge's function, if it gives a lead or a total. */
static bool gives_number(Approach *approach) {
    Probe probe = {.knows_layout = true};
    if (!approach->subject.target.returns_number || approach->judge->demand.meaning != MEANING_WINS)
        return false;
    probe_run(&probe, &approach->subject);
    return probe.fit == FIT_ALL && probe.demand.meaning < MEANING_WINNER;
}

/* Where the user has said all, the probes are only for choosing between ways. */
static void run_probe(Approach *approach, const Brief *brief, bool has_rival) {
    const double start = alarm_clock();
    Target *target = &approach->subject.target;
    approach->judge = brief->judge || !target->has_judges_name ? brief->judge : target->judge;
    if (approach->judge && !brief->judge && !brief->has_meaning && gives_number(approach)) {
        approach->judge = NULL;
        target->has_judges_name = false;
    }

    Probe *probe = &approach->probe;
    *probe = (Probe){.knows_layout =
                         !target->is_program || approach->subject.manner.layout != LAYOUT_AUTO,
                     .knows_meaning = approach->judge || brief->has_meaning,
                     .fixed_count = target_fixed_count(target),
                     .fit = FIT_ALL};
    if (approach->judge)
        probe->demand = approach->judge->demand;
    else if (target->judge)
        probe->demand.rules = target->judge->demand.rules;
    if (brief->has_meaning)
        probe->demand.meaning = brief->meaning;
    if (has_rival || !probe->knows_layout || !probe->knows_meaning)
        probe_run(probe, &approach->subject);

    approach->is_ready = probe->first.trouble != VERDICT_ERROR;
    approach->error = probe->first.text;
    approach->seconds = alarm_clock() - start;
}

static bool open_approach(Approach *approach, const Brief *brief, const Target *target) {
    *approach = (Approach){
        .subject = {.command = brief->command,
                    .target = *target,
                    .manner = {target->has_example ? LAYOUT_ROW : brief->layout, .separator = ' '},
                    .time_limit = brief->time_limit}};
    return workshop_open(&approach->subject.workshop, &approach->error);
}

static void try_way(Approach *approach, const Brief *brief, const Listing *listing,
                    const Ways *ways, int way) {
    Subject *subject = &approach->subject;
    if (!open_approach(approach, brief, &ways->targets[way]) ||
        !assembly_write(&subject->workshop, listing, &subject->target, &approach->error))
        return;

    subject->toolchain = listing->toolchain;
    const Build build = subject_build(subject, &approach->error);
    approach->lacks_tool = build == BUILD_LACKS_TOOL;
    if (build == BUILD_DONE)
        run_probe(approach, brief, ways->count > 1);

    /* The change to the example may be what is at fault, so the author is not blamed. */
    const bool is_broken = !approach->is_ready || approach->probe.first.trouble;
    if (subject->target.has_example && is_broken && !approach->lacks_tool) {
        approach->is_ready = false;
        approach->error = ways->error;
    }
}

/* Nonsense is worth more than a failure, and a failure more than not running at all. */
static int worth_of(const Approach *approach) {
    if (!approach->is_ready)
        return 0;
    return 1 + !approach->probe.first.trouble + (int)approach->probe.fit;
}

/* A program that is understood answers for itself: a right function in it excuses nothing. */
static bool is_final(const Approach *approach) {
    const Fit enough = target_reads(&approach->subject.target) ? FIT_TWO_NUMBERS : FIT_ALL;
    return approach->lacks_tool || approach->seconds > MOST_PROBING_SECONDS ||
           (approach->is_ready && approach->probe.fit >= enough);
}

static void try_ways(Approach *best, const Brief *brief, const Listing *listing, const Ways *ways) {
    try_way(best, brief, listing, ways, 0);
    for (int way = 1; way < ways->count && !alarm_has_rung() && !is_final(best); way++) {
        Approach other;
        try_way(&other, brief, listing, ways, way);
        const double seconds = best->seconds + other.seconds;
        if (worth_of(&other) > worth_of(best)) {
            approach_free(best);
            *best = other;
        } else {
            approach_free(&other);
        }
        best->seconds = seconds;
    }
}

void approach_find(Approach *approach, const Brief *brief) {
    *approach = (Approach){0};
    if (brief->command) {
        if (open_approach(approach, brief, &(Target){.is_program = true}))
            run_probe(approach, brief, false);
        return;
    }

    Listing listing;
    if (!listing_read(&listing, brief->path, &approach->error))
        return;
    Ways ways = {.error = text_no_memory()};
    if (rewrite_file_names(&listing))
        list_ways(&ways, &listing, brief);
    if (ways.count > 0)
        try_ways(approach, brief, &listing, &ways);
    else
        approach->error = ways.error;
    listing_free(&listing);
}

void approach_free(Approach *approach) {
    subject_stop(&approach->subject);
    workshop_remove(&approach->subject.workshop);
}
