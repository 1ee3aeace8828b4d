#include "check/probe.h"

#include <string.h>

enum { PROBES = 3, ENOUGH = 2 };

/* Where an answer could be of two kinds, the earlier is taken. */
static const Meaning MEANINGS[] = {MEANING_TOTALS, MEANING_FIRST, MEANING_MARGIN, MEANING_SECOND,
                                   MEANING_WINS};

/* Each end wins one, and the first player loses the third. */
static const int64_t PILES[PROBES][3] = {{3, 10}, {20, 7}, {1, 5, 2}};
static const Totals ENDS[PROBES] = {{10, 3}, {20, 7}, {3, 5}};

/* How well the answers in one layout fit one meaning. */
typedef struct {
    Layout layout;
    Question question;
    int matches;
} Guess;

static bool fits(Question question, const Reply *reply, Totals totals) {
    return !reply->trouble &&
           strcmp(answer_read(question, reply->text.s).s, answer_of(question, totals).s) == 0;
}

/* A right number is better evidence than a right yes or no. */
static int weight_of(Guess guess) {
    return 2 * guess.matches + (guess.matches > 0 && guess.question.meaning < MEANING_WINNER);
}

static Guess best_guess(const Probe *probe, Layout layout, const Reply replies[PROBES], int count) {
    Guess best = {layout, probe->question, 0};
    for (int m = 0; m < COUNT_OF(MEANINGS); m++) {
        Guess guess = {layout,
                       probe->knows_meaning ? probe->question : (Question){MEANINGS[m], false}, 0};
        for (int k = 0; k < count; k++)
            guess.matches += fits(guess.question, &replies[k], ENDS[k]);
        if (weight_of(guess) > weight_of(best))
            best = guess;
    }
    return best;
}

/* A program that waits for more, or fails, is not asked again in that layout. */
static Guess try_layout(const Probe *probe, Subject *subject, Layout layout, Reply *first) {
    Reply replies[PROBES];
    int count = 0;
    subject->layout = layout;
    do {
        const Row row = {PILES[count], count < 2 ? 2 : 3};
        replies[count] = subject_ask(subject, &row);
    } while (!replies[count++].trouble && count < PROBES);

    *first = replies[0];
    return best_guess(probe, layout, replies, count);
}

static bool says_tie_wins(Subject *subject) {
    const Reply reply = subject_ask(subject, &(Row){(int64_t[]){2, 2}, 2});
    return fits((Question){MEANING_WINS, true}, &reply, (Totals){2, 2});
}

void probe_run(Probe *probe, Subject *subject) {
    const Layout layouts[] = {probe->knows_layout ? subject->layout : LAYOUT_COUNTED, LAYOUT_CASES,
                              LAYOUT_ROW};
    const int layout_count = probe->knows_layout ? 1 : COUNT_OF(layouts);
    Guess best = try_layout(probe, subject, layouts[0], &probe->first);

    for (int k = 1;
         k < layout_count && best.matches < PROBES && probe->first.trouble != VERDICT_ERROR; k++) {
        Reply first;
        const Guess guess = try_layout(probe, subject, layouts[k], &first);
        if (weight_of(guess) > weight_of(best))
            best = guess;

        /* It is the layout that is at fault, if another gets an answer. */
        if (probe->first.trouble && !first.trouble)
            probe->first = first;
    }

    probe->recognised = best.matches >= ENOUGH;
    subject->layout = probe->recognised ? best.layout : layouts[0];
    probe->question = best.question;
    if (probe->recognised && !probe->knows_meaning && best.question.meaning == MEANING_WINS)
        probe->question.tie_wins = says_tie_wins(subject);
}
