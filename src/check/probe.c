/* A function is asked once. A whole program is asked in one input format after another, until one
 * fits perfectly. A wrong solution must be understood too, so two right answers out of three, or
 * the answers of a known mistake, also count. */
#include "check/probe.h"

#include <string.h>

#include "check/diagnose.h"
#include "check/example.h"

enum { PROBES = 3, ENOUGH_RIGHT = 2 };

/* After this long, the rarer formats are skipped. */
static const double RARE_FORMAT_SECONDS = 5;

/* The formats that judges use come first. */
static const InputFormat INPUT_FORMATS[] = {
    {LAYOUT_COUNTED, .separator = ' '},
    {LAYOUT_CASES, .separator = ' '},
    {LAYOUT_ROW, .separator = ' '},
    {LAYOUT_COUNTED, .separator = '\n'},
    {LAYOUT_ROW, .separator = ','},
    {LAYOUT_COUNTED, ' ', .ends_with_no = true},
    {LAYOUT_COUNTED, '\n', .ends_with_no = true},
    {LAYOUT_ROW, ' ', .ends_with_no = true},
};

/* If the replies fit two meanings equally well, the earlier one is taken. */
static const Meaning MEANINGS[] = {MEANING_TOTALS, MEANING_FIRST, MEANING_MARGIN, MEANING_SECOND,
                                   MEANING_WINS};

/* In the classic game each end wins one, and the first player loses the third. The piles beyond
 * COUNTS are for a program with a fixed count. */
static const int COUNTS[PROBES] = {2, 2, 3};
static const int64_t PILES[PROBES][LONGEST_FIXED_EXAMPLE] = {
    {3, 10, 4, 1, 8, 6, 2, 9, 5, 7, 1, 4, 6, 3, 8, 2},
    {20, 7, 9, 5, 2, 8, 3, 6, 1, 9, 4, 7, 2, 5, 3, 6},
    {1, 5, 2, 3, 1, 7, 2, 4, 1, 8, 3, 6, 2, 9, 1, 5},
};

/* One reading of a solution. */
typedef struct {
    InputFormat format;
    AnswerSpec spec;
    ProbeFit fit;
} ProbeGuess;

Row probe_row(const Probe *probe, int index) {
    return (Row){PILES[index], probe->fixed_count ? probe->fixed_count : COUNTS[index]};
}

/* `count` is less than PROBES if the solution failed on one of the rows. */
static ProbeFit fit_of(const Probe *probe, AnswerSpec spec, const RunnerReply replies[PROBES],
                       int count) {
    Diagnosis diagnosis = {0};
    int right = 0;
    for (int k = 0; k < count; k++) {
        const Row row = probe_row(probe, k);
        const Text got = replies[k].problem ? text_of("") : answer_read(spec, replies[k].text.s);
        Totals totals = {0};
        right += judge_solve(spec.rules, &row, &totals) &&
                 strcmp(got.s, answer_expected(spec, totals).s) == 0;
        diagnosis_add(&diagnosis, &(Observation){spec, &row, totals, got.s});
    }

    if (right == PROBES)
        return FIT_ALL;
    if (answer_is_outcome(spec)) {
        /* A bare 0 or 1 proves little, as the wrong input format often gives one. */
        const bool is_word = replies[0].text.s[strspn(replies[0].text.s, "01 \r\n")] != '\0';
        return right >= ENOUGH_RIGHT && is_word ? FIT_TWO_WORDS : FIT_NONE;
    }
    const bool is_usual = spec.meaning == MEANING_MARGIN || spec.meaning == MEANING_FIRST;
    if (count == PROBES && is_usual && diagnosis_fits_wrong_solver(&diagnosis))
        return FIT_KNOWN_MISTAKE;
    return right >= ENOUGH_RIGHT ? FIT_TWO_NUMBERS : FIT_NONE;
}

static ProbeGuess best_guess(const Probe *probe, InputFormat format,
                             const RunnerReply replies[PROBES], int count) {
    ProbeGuess best = {format, probe->spec, FIT_NONE};
    for (int m = 0; m < COUNT_OF(MEANINGS); m++) {
        const AnswerSpec spec = probe->knows_meaning
                                    ? probe->spec
                                    : (AnswerSpec){MEANINGS[m], .rules = probe->spec.rules};
        const ProbeFit fit = fit_of(probe, spec, replies, count);
        if (fit > best.fit)
            best = (ProbeGuess){format, spec, fit};
    }
    return best;
}

/* A program may print its moves or its running time after the answer, so each labelled number is
 * tried. One is accepted only if it is right every time, or is always what a known mistake
 * gives. */
static ProbeGuess search_labels(const Probe *probe, ProbeGuess best,
                                const RunnerReply replies[PROBES]) {
    const char *output = replies[0].text.s;
    InputFormat format = best.format;
    for (const char *at = output; answer_next_label(output, &at, &format.label);) {
        RunnerReply numbers[PROBES];
        for (int k = 0; k < PROBES; k++)
            numbers[k] = (RunnerReply){replies[k].problem,
                                       answer_after_label(&format.label, replies[k].text.s)};

        const ProbeGuess guess = best_guess(probe, format, numbers, PROBES);
        if (guess.fit >= FIT_KNOWN_MISTAKE && guess.fit > best.fit && answer_is_number(guess.spec))
            best = guess;
    }
    return best;
}

/* A program that fails, or waits for more input, is not asked again in this format. */
static ProbeGuess try_format(const Probe *probe, Runner *runner, InputFormat format,
                             RunnerReply *first) {
    RunnerReply replies[PROBES];
    int count = 0;
    runner->format = format;
    do {
        const Row row = probe_row(probe, count);
        replies[count] = runner_ask(runner, &row);
    } while (!replies[count++].problem && count < PROBES);

    *first = replies[0];
    const ProbeGuess guess = best_guess(probe, format, replies, count);
    const bool may_say_more = runner->entry.is_program && count == PROBES && guess.fit < FIT_ALL &&
                              !answer_ends_with_number(first->text.s);
    return may_say_more ? search_labels(probe, guess, replies) : guess;
}

static ProbeGuess try_program(Probe *probe, Runner *runner) {
    const InputFormat given = runner->format;
    const double start = process_clock();
    ProbeGuess best = {given, probe->spec, FIT_NONE};
    bool is_first = true;

    for (int k = 0; k < COUNT_OF(INPUT_FORMATS); k++) {
        const InputFormat *format = &INPUT_FORMATS[k];
        const bool is_rare = format->separator != ' ' || format->ends_with_no;
        const bool skips_rare =
            runner->entry.has_example || process_clock() - start > RARE_FORMAT_SECONDS;
        if ((is_rare && skips_rare) || (probe->knows_layout && format->layout != given.layout))
            continue;

        RunnerReply first;
        const ProbeGuess guess = try_format(probe, runner, *format, &first);
        const bool is_better = is_first || guess.fit > best.fit;
        is_first = false;
        if (is_better)
            best = guess;

        /* If this format gets an answer, an earlier failure was only the fault of the format. */
        if (is_better || (probe->first.problem && !first.problem))
            probe->first = first;
        if (best.fit == FIT_ALL || probe->first.problem == VERDICT_ERROR)
            break;
    }
    return best;
}

static bool says_tie_wins(const Probe *probe, Runner *runner) {
    static const int64_t twos[LONGEST_FIXED_EXAMPLE] = {2, 2, 2, 2, 2, 2, 2, 2,
                                                        2, 2, 2, 2, 2, 2, 2, 2};
    const RunnerReply reply = runner_ask(runner, &(Row){twos, max_int(probe->fixed_count, 2)});
    return !reply.problem && strcmp(answer_read(probe->spec, reply.text.s).s, "true") == 0;
}

void probe_run(Probe *probe, Runner *runner) {
    const ProbeGuess best = runner->entry.is_program
                                ? try_program(probe, runner)
                                : try_format(probe, runner, runner->format, &probe->first);
    probe->fit = best.fit;
    runner->format = best.format;
    probe->spec = best.spec;
    if (best.fit && !probe->knows_meaning && best.spec.meaning == MEANING_WINS &&
        rules_are_classic(best.spec.rules))
        probe->spec.tie_wins = says_tie_wins(probe, runner);
}
