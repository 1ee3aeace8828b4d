#include "check/probe.h"

#include <string.h>

#include "check/alarm.h"
#include "check/example.h"
#include "check/judge.h"
#include "check/suspects.h"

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
