#include "check/detect.h"

#include <string.h>

#include "check/diagnose.h"
#include "check/harness.h"
#include "check/judge.h"
#include "check/process.h"

enum { PROBES = 3, ENOUGH = 2 };

/* After these, the rarer manners are left untried. */
static const double PATIENT_SECONDS = 5;

/* The judges' own come first. */
static const Manner MANNERS[] = {
    {LAYOUT_COUNTED, .separator = ' '},
    {LAYOUT_CASES, .separator = ' '},
    {LAYOUT_ROW, .separator = ' '},
    {LAYOUT_COUNTED, .separator = '\n'},
    {LAYOUT_ROW, .separator = ','},
    {LAYOUT_COUNTED, ' ', .has_parting = true},
    {LAYOUT_COUNTED, '\n', .has_parting = true},
    {LAYOUT_ROW, ' ', .has_parting = true},
};

/* Where an answer could be of two kinds, the earlier is taken. */
static const Meaning MEANINGS[] = {MEANING_TOTALS, MEANING_FIRST, MEANING_MARGIN, MEANING_SECOND,
                                   MEANING_WINS};

/* In the classic game each end wins one, and the first player loses the third. The piles after
 * those are for a program that takes only one count. */
static const int COUNTS[PROBES] = {2, 2, 3};
static const int64_t PILES[PROBES][LONGEST_FIXED] = {
    {3, 10, 4, 1, 8, 6, 2, 9, 5, 7, 1, 4, 6, 3, 8, 2},
    {20, 7, 9, 5, 2, 8, 3, 6, 1, 9, 4, 7, 2, 5, 3, 6},
    {1, 5, 2, 3, 1, 7, 2, 4, 1, 8, 3, 6, 2, 9, 1, 5},
};

/* A way to read a solution. */
typedef struct {
    Manner manner;
    Demand demand;
    Fit fit;
} Guess;

Row probe_row(const Probe *probe, int index) {
    return (Row){PILES[index], probe->fixed_count ? probe->fixed_count : COUNTS[index]};
}

static bool fits(Demand demand, const Reply *reply, Totals totals) {
    return !reply->trouble &&
           strcmp(answer_read(demand, reply->text.s).s, answer_of(demand, totals).s) == 0;
}

static Fit fit_of(const Probe *probe, Demand demand, const Reply replies[PROBES], int count) {
    Suspects suspects = {0};
    int matches = 0;
    for (int k = 0; k < count; k++) {
        const Row row = probe_row(probe, k);
        const Text got = replies[k].trouble ? text_of("") : answer_read(demand, replies[k].text.s);
        Totals totals = {0};
        matches += judge_solve(demand.rules, &row, &totals) && fits(demand, &replies[k], totals);
        suspects_hear(&suspects, &(Testimony){demand, &row, totals, got.s, false});
    }

    if (matches == PROBES)
        return FIT_ALL;
    if (demand.meaning >= MEANING_WINNER) { /* a stray 1 is what a wrong layout often gives */
        const bool is_word = replies[0].text.s[strspn(replies[0].text.s, "01 \r\n")] != '\0';
        return matches >= ENOUGH && is_word ? FIT_TWO_WORDS : FIT_NONE;
    }
    if (count == PROBES && demand.meaning <= MEANING_FIRST && suspects_has_impostor(&suspects))
        return FIT_KNOWN_SLIP;
    return matches >= ENOUGH ? FIT_TWO_NUMBERS : FIT_NONE;
}

static Guess best_guess(const Probe *probe, Manner manner, const Reply replies[PROBES], int count) {
    Guess best = {manner, probe->demand, FIT_NONE};
    for (int m = 0; m < COUNT_OF(MEANINGS); m++) {
        const Demand demand = probe->knows_meaning
                                  ? probe->demand
                                  : (Demand){MEANINGS[m], .rules = probe->demand.rules};
        const Fit fit = fit_of(probe, demand, replies, count);
        if (fit > best.fit)
            best = (Guess){manner, demand, fit};
    }
    return best;
}

/* The moves or a time may follow the answer. A number will do only if it is right each time, or is
 * always what a known slip gives. */
static Guess search_labels(const Probe *probe, Guess best, const Reply replies[PROBES]) {
    const char *output = replies[0].text.s;
    Manner manner = best.manner;
    for (const char *at = output; label_next(output, &at, &manner.label);) {
        Reply numbers[PROBES];
        for (int k = 0; k < PROBES; k++)
            numbers[k] = (Reply){replies[k].trouble, label_read(&manner.label, replies[k].text.s)};

        const Guess guess = best_guess(probe, manner, numbers, PROBES);
        if (guess.fit >= FIT_KNOWN_SLIP && guess.fit > best.fit &&
            guess.demand.meaning < MEANING_TOTALS)
            best = guess;
    }
    return best;
}

/* A program that waits for more, or fails, is not asked again in that manner. */
static Guess try_manner(const Probe *probe, Subject *subject, Manner manner, Reply *first) {
    Reply replies[PROBES];
    int count = 0;
    subject->manner = manner;
    do {
        const Row row = probe_row(probe, count);
        replies[count] = subject_ask(subject, &row);
    } while (!replies[count++].trouble && count < PROBES);

    *first = replies[0];
    const Guess guess = best_guess(probe, manner, replies, count);
    const bool may_say_more = subject->target.is_program && count == PROBES &&
                              guess.fit < FIT_ALL && !answer_is_bare(first->text.s);
    return may_say_more ? search_labels(probe, guess, replies) : guess;
}

static bool is_worth_trying(const Probe *probe, const Subject *subject, Layout given,
                            const Manner *manner, double seconds) {
    const bool is_rare = manner->separator != ' ' || manner->has_parting;
    if (is_rare && (subject->target.has_example || seconds > PATIENT_SECONDS))
        return false;
    return !probe->knows_layout || manner->layout == given;
}

static Guess try_program(Probe *probe, Subject *subject) {
    const Manner given = subject->manner;
    Guess best = {given, probe->demand, FIT_NONE};
    const double start = alarm_clock();
    bool is_first = true;

    for (int k = 0; k < COUNT_OF(MANNERS) && best.fit < FIT_ALL; k++) {
        if (probe->first.trouble == VERDICT_ERROR ||
            !is_worth_trying(probe, subject, given.layout, &MANNERS[k], alarm_clock() - start))
            continue;
        Reply first;
        const Guess guess = try_manner(probe, subject, MANNERS[k], &first);

        /* It is the manner that is at fault, if another gets an answer. */
        if (is_first || guess.fit > best.fit || (probe->first.trouble && !first.trouble))
            probe->first = first;
        if (is_first || guess.fit > best.fit)
            best = guess;
        is_first = false;
    }
    return best;
}

static bool says_tie_wins(const Probe *probe, Subject *subject) {
    static const int64_t twos[LONGEST_FIXED] = {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2};
    const Reply reply = subject_ask(subject, &(Row){twos, max_int(probe->fixed_count, 2)});
    return fits((Demand){MEANING_WINS, .tie_wins = true}, &reply, (Totals){2, 2});
}

void probe_run(Probe *probe, Subject *subject) {
    const Guess best = subject->target.is_program
                           ? try_program(probe, subject)
                           : try_manner(probe, subject, subject->manner, &probe->first);
    probe->fit = best.fit;
    subject->manner = best.manner;
    probe->demand = best.demand;
    if (best.fit && !probe->knows_meaning && best.demand.meaning == MEANING_WINS &&
        rules_are_classic(best.demand.rules))
        probe->demand.tie_wins = says_tie_wins(probe, subject);
}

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
