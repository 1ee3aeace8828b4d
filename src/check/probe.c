#include "check/probe.h"

#include <string.h>

#include "check/judge.h"
#include "check/suspects.h"

enum { PROBES = 3, ENOUGH = 2 };

/* Where an answer could be of two kinds, the earlier is taken. */
static const Meaning MEANINGS[] = {MEANING_TOTALS, MEANING_FIRST, MEANING_MARGIN, MEANING_SECOND,
                                   MEANING_WINS};

/* In the classic game each end wins one, and the first player loses the third. */
static const int64_t PILES[PROBES][3] = {{3, 10}, {20, 7}, {1, 5, 2}};

/* How well the answers in one layout fit one meaning, from worst to best. A yes or a no is right
 * by chance more easily than a number. */
typedef enum { FIT_NONE, FIT_TWO_WORDS, FIT_TWO_NUMBERS, FIT_KNOWN_SLIP, FIT_ALL } Fit;

/* A way to read a solution. */
typedef struct {
    Layout layout;
    Demand demand;
    Fit fit;
} Guess;

static Row probe_row(int index) {
    return (Row){PILES[index], index < 2 ? 2 : 3};
}

static bool fits(Demand demand, const Reply *reply, Totals totals) {
    return !reply->trouble &&
           strcmp(answer_read(demand, reply->text.s).s, answer_of(demand, totals).s) == 0;
}

static Fit fit_of(Demand demand, const Reply replies[PROBES], int count) {
    Suspects suspects = {0};
    int matches = 0;
    for (int k = 0; k < count; k++) {
        const Row row = probe_row(k);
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

static Guess best_guess(const Probe *probe, Layout layout, const Reply replies[PROBES], int count) {
    Guess best = {layout, probe->demand, FIT_NONE};
    for (int m = 0; m < COUNT_OF(MEANINGS); m++) {
        const Demand demand = probe->knows_meaning
                                  ? probe->demand
                                  : (Demand){MEANINGS[m], .rules = probe->demand.rules};
        const Fit fit = fit_of(demand, replies, count);
        if (fit > best.fit)
            best = (Guess){layout, demand, fit};
    }
    return best;
}

/* A program that waits for more, or fails, is not asked again in that layout. */
static Guess try_layout(const Probe *probe, Subject *subject, Layout layout, Reply *first) {
    Reply replies[PROBES];
    int count = 0;
    subject->layout = layout;
    do {
        const Row row = probe_row(count);
        replies[count] = subject_ask(subject, &row);
    } while (!replies[count++].trouble && count < PROBES);

    *first = replies[0];
    return best_guess(probe, layout, replies, count);
}

static bool says_tie_wins(Subject *subject) {
    const Reply reply = subject_ask(subject, &(Row){(int64_t[]){2, 2}, 2});
    return fits((Demand){MEANING_WINS, .tie_wins = true}, &reply, (Totals){2, 2});
}

void probe_run(Probe *probe, Subject *subject) {
    const Layout layouts[] = {probe->knows_layout ? subject->layout : LAYOUT_COUNTED, LAYOUT_CASES,
                              LAYOUT_ROW};
    const int layout_count = probe->knows_layout ? 1 : COUNT_OF(layouts);
    Guess best = try_layout(probe, subject, layouts[0], &probe->first);

    for (int k = 1; k < layout_count && best.fit < FIT_ALL && probe->first.trouble != VERDICT_ERROR;
         k++) {
        Reply first;
        const Guess guess = try_layout(probe, subject, layouts[k], &first);
        if (guess.fit > best.fit)
            best = guess;

        /* It is the layout that is at fault, if another gets an answer. */
        if (probe->first.trouble && !first.trouble)
            probe->first = first;
    }

    probe->recognised = best.fit > FIT_NONE;
    subject->layout = probe->recognised ? best.layout : layouts[0];
    probe->demand = best.demand;
    if (probe->recognised && !probe->knows_meaning && best.demand.meaning == MEANING_WINS &&
        rules_are_classic(best.demand.rules))
        probe->demand.tie_wins = says_tie_wins(subject);
}
