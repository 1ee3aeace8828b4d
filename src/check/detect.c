/* Finds out how to run a solution.
 *
 * The forms that a file could have are listed from its source, with the likeliest first. Each is
 * built and probed in turn until one gives sensible answers, so a file is usually built only once.
 * If none does, the same is done with the file repaired, and the one that came closest is kept. */
#include "check/detect.h"

#include "check/diagnose.h"
#include "check/harness.h"

/* A function is asked once. A whole program is asked in one input format after another, until one
 * fits perfectly. A wrong solution must be understood too, so two right answers out of three, or
 * the answers of a known mistake, also count. */

enum { PROBES = 3, ENOUGH_RIGHT = 2 };

/* Once this many rows have run out of time, the rarer formats are skipped. After one more, no
 * other form is tried. */
enum { MOST_SLOW_PROBES = 2 };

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
static const Meaning MEANINGS[] = {MEANING_TOTALS, MEANING_FIRST, MEANING_MARGIN,
                                   MEANING_SECOND, MEANING_WINS,  MEANING_HIGHER};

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
    const int meanings = probe->knows_meaning ? 1 : COUNT_OF(MEANINGS);
    for (int m = 0; m < meanings; m++) {
        const AnswerSpec spec = probe->knows_meaning
                                    ? probe->spec
                                    : (AnswerSpec){MEANINGS[m], .rules = probe->spec.rules};
        const ProbeFit fit = fit_of(probe, spec, replies, count);
        const bool is_far_fetched = !probe->knows_meaning && spec.meaning == MEANING_HIGHER &&
                                    (fit != FIT_ALL || probe->is_not_higher);
        if (fit > best.fit && !is_far_fetched)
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
    ProbeGuess best = {given, probe->spec, FIT_NONE};
    bool is_first = true;

    for (int k = 0; k < COUNT_OF(INPUT_FORMATS); k++) {
        const InputFormat *format = &INPUT_FORMATS[k];
        const bool is_rare = format->separator != ' ' || format->ends_with_no;
        const bool skips_rare = runner->entry.has_example || runner->slow_count >= MOST_SLOW_PROBES;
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

/* On the three rows, the sum of every second pile is the winner's total too. On this one it is not.
 */
static bool gives_higher_total(const Probe *probe, Runner *runner) {
    static const int64_t piles[] = {4, 1, 9, 2, 7};
    const Row row = {piles, COUNT_OF(piles)};
    const RunnerReply reply = runner_ask(runner, &row);
    Totals totals;
    return !reply.problem && judge_solve(probe->spec.rules, &row, &totals) &&
           strcmp(answer_read(probe->spec, reply.text.s).s,
                  answer_expected(probe->spec, totals).s) == 0;
}

/* Sets `fit` and `first`, and the runner's format and `spec` as far as they were not given. */
static void probe_run(Probe *probe, Runner *runner) {
    const ProbeGuess best = runner->entry.is_program
                                ? try_program(probe, runner)
                                : try_format(probe, runner, runner->format, &probe->first);
    probe->fit = best.fit;
    runner->format = best.format;
    probe->spec = best.spec;
    if (best.fit && !probe->knows_meaning && best.spec.meaning == MEANING_WINS &&
        rules_are_classic(best.spec.rules))
        probe->spec.tie_wins = says_tie_wins(probe, runner);

    if (best.spec.meaning == MEANING_HIGHER && !probe->knows_meaning && !probe->fixed_count &&
        !probe->is_not_higher && !gives_higher_total(probe, runner)) {
        probe->is_not_higher = true;
        probe->spec.meaning = MEANING_MARGIN;
        probe_run(probe, runner);
    }
}

/* ---- Choosing the form ---- */

enum { MOST_CANDIDATES = 3 };

/* The forms of one version of the file. */
typedef struct {
    const Source *source; /* NULL for a command */
    bool repairs;
    bool has_other_version; /* which is yet to be tried */
    int count;
    EntryPoint items[MOST_CANDIDATES];
    Text error; /* why no function is among them */
} EntryCandidates;

static void list_candidates(EntryCandidates *candidates, const CheckOptions *options) {
    const Source *source = candidates->source;
    Outline outline;
    outline_make(&outline, source);
    EntryPoint function = {0};
    EntryPoint program = entry_point_of_program(&outline);
    const bool has_function = entry_point_find_function(&function, &outline, options->function,
                                                        options->judge, &candidates->error);
    const bool has_layout = !options->function && options->layout != LAYOUT_AUTO;
    const bool has_example = !options->function && !has_layout && example_exists(source);
    function.example_count = program.example_count = has_example ? example_fixed_count(source) : 0;

    /* Outside the code, it may be a macro that reads, or a string that names the input. */
    const bool reads =
        has_layout || language_key_matches(source->language, "reads-input", source->code_mask);
    const bool may_read =
        !reads && language_key_matches(source->language, "reads-input", source->text);

    /* A judge would call the function with its own name, even if there is a main that reads. */
    const bool wants_program = has_layout || (options->judge && !options->judge->functions[0]);
    const bool wants_function =
        options->function || (has_function && function.has_judges_name && !wants_program);

    if (outline.is_full && !reads && !function.has_judges_name) {
        text_fail(&candidates->error,
                  _("It has %d or more functions and classes, which is too many for a solution."),
                  MOST_DEFINITIONS);
        return;
    }

    if (reads && !wants_function)
        candidates->items[candidates->count++] = program;
    if (has_function && !has_layout)
        candidates->items[candidates->count++] = function;
    if (may_read && !wants_function)
        candidates->items[candidates->count++] = program;

    /* An article on GeeksforGeeks may use that judge's name for a function that only works after
     * main has set up its tables. The example is then held to the same judge. */
    const bool is_from_article = has_function && function.judge == judge_named("gfg");
    if (has_example && (!wants_function || is_from_article)) {
        program.has_example = true;
        program.judge = is_from_article ? function.judge : NULL;
        program.has_judges_name = is_from_article && function.has_judges_name;
        candidates->items[candidates->count++] = program;
    }
}

/* An `int stoneGame` that returns a margin or a total was not written for LeetCode 877. */
static bool only_borrows_judges_name(Runner *runner) {
    if (!runner->entry.returns_number || runner->entry.judge->asks_for.meaning != MEANING_WINS)
        return false;
    Probe probe = {.knows_layout = true};
    probe_run(&probe, runner);
    return probe.fit == FIT_ALL && !answer_is_outcome(probe.spec);
}

/* If the layout and the meaning are both given, probing is needed only to choose between forms. */
static void run_probe(Detection *detection, const CheckOptions *options, bool has_other_forms) {
    Runner *runner = detection->runner;
    EntryPoint *entry = &runner->entry;
    if (entry->has_judges_name && !options->judge && !options->has_meaning &&
        only_borrows_judges_name(runner))
        entry->has_judges_name = false;
    detection->judge = !options->judge && entry->has_judges_name ? entry->judge : options->judge;

    Probe *probe = &detection->probe;
    *probe = (Probe){.knows_layout = !entry->is_program || runner->format.layout != LAYOUT_AUTO,
                     .knows_meaning = detection->judge || options->has_meaning,
                     .fixed_count = entry_point_fixed_count(entry),
                     .fit = FIT_ALL};
    if (detection->judge)
        probe->spec = detection->judge->asks_for;
    else if (entry->judge)
        probe->spec.rules = entry->judge->asks_for.rules;
    if (options->has_meaning)
        probe->spec.meaning = options->meaning;
    if (has_other_forms || !probe->knows_layout || !probe->knows_meaning)
        probe_run(probe, runner);

    /* The course's exercise. However wrong it is, it was meant to be the margin. */
    if (!probe->knows_meaning && probe->fit != FIT_ALL && strcmp(entry->name.s, "margin") == 0) {
        probe->spec = (AnswerSpec){.meaning = MEANING_MARGIN};
        probe->knows_meaning = true;
    }

    detection->is_ready = probe->first.problem != VERDICT_ERROR;
    detection->error = probe->first.text;
}

/* The folder that a file is in, as an absolute path. */
static Path folder_of(const char *path) {
    Path folder = {"."};
    if (path && files_resolve(&folder, path))
        *strrchr(folder.s, '/') = '\0';
    return folder.s[0] ? folder : (Path){"/"};
}

static bool build(Runner *runner, const EntryCandidates *candidates, Text *error) {
    runner->machine_failed = !harness_write(&runner->tempdir, candidates->source, &runner->entry,
                                            candidates->repairs, error);
    return !runner->machine_failed && runner_build(runner, error);
}

/* Builds and probes one form. */
static Detection try_entry_point(const CheckOptions *options, const EntryCandidates *candidates,
                                 int index) {
    const Source *source = candidates->source;
    const EntryPoint *entry = &candidates->items[index];
    const Runner settings = {
        .language = source ? source->language : (LanguageSpec){0},
        .command = options->command,
        .folder = folder_of(options->path),
        .entry = *entry,
        .time_limit = options->time_limit,
        .format = {entry->has_example ? LAYOUT_ROW : options->layout, .separator = ' '}};
    Detection detection = {0};
    Runner *runner = runner_new(&settings, &detection.error);
    detection.runner = runner;
    if (!runner->machine_failed && (!source || build(runner, candidates, &detection.error)))
        run_probe(&detection, options, candidates->count > 1 || candidates->has_other_version);

    /* Replacing the example may be what broke it, so the author is not blamed. */
    const bool is_broken = !detection.is_ready || detection.probe.first.problem;
    if (entry->has_example && is_broken && !runner->machine_failed) {
        detection.is_ready = false;
        detection.error = candidates->error;
    }
    return detection;
}

/* Any answer scores more than a crash, and a crash more than not running at all. */
static int score(const Detection *detection) {
    if (!detection->is_ready)
        return 0;
    return 1 + !detection->probe.first.problem + (int)detection->probe.fit;
}

/* A program whose input and output are understood is judged as a whole, even if it is wrong and a
 * function in it is right. */
static bool is_final(const Detection *detection) {
    if (detection->runner->machine_failed || detection->runner->slow_count > MOST_SLOW_PROBES)
        return true;
    if (!detection->is_ready)
        return false;
    const bool reads = entry_point_reads_input(&detection->runner->entry);
    return detection->probe.fit >= (reads ? FIT_TWO_NUMBERS : FIT_ALL);
}

static Detection try_candidates(const CheckOptions *options, const EntryCandidates *candidates) {
    if (candidates->count == 0)
        return (Detection){.error = candidates->error};

    Detection best = try_entry_point(options, candidates, 0);
    for (int k = 1; k < candidates->count && !process_is_interrupted() && !is_final(&best); k++) {
        const Detection other = try_entry_point(options, candidates, k);
        const bool is_better = score(&other) > score(&best);
        runner_free(is_better ? best.runner : other.runner);
        if (is_better)
            best = other;
    }
    return best;
}

/* ---- As it is, or repaired ---- */

/* The lines that repairs change in one form. */
static Text repaired_lines(const Source *original, const Source *stripped,
                           const EntryPoint *entry) {
    Text lines = source_changed_lines(original, stripped);
    const Text more = repair_changed_lines(stripped, entry);
    text_append(&lines, "%s%s", lines.s[0] && more.s[0] ? ", " : "", more.s);
    return lines;
}

/* The repaired version is tried only if the file gives no sensible answers, and kept only if it
 * does better. */
static Detection try_versions(const CheckOptions *options, const Source *original,
                              const Source *stripped) {
    EntryCandidates as_it_is = {original, .repairs = false};
    EntryCandidates repaired = {stripped, .repairs = true};
    list_candidates(&as_it_is, options);
    list_candidates(&repaired, options);
    for (int k = 0; k < repaired.count; k++)
        as_it_is.has_other_version |=
            repaired_lines(original, stripped, &repaired.items[k]).s[0] != '\0';

    Detection first = try_candidates(options, &as_it_is);
    const bool is_done = first.is_ready && first.probe.fit > FIT_NONE;
    const bool machine_failed = first.runner && first.runner->machine_failed;
    if (is_done || machine_failed || !as_it_is.has_other_version || process_is_interrupted())
        return first;

    repaired.has_other_version = true; /* so that both are probed alike */
    Detection second = try_candidates(options, &repaired);
    if (score(&second) <= score(&first)) {
        if (!first.is_ready && strcmp(first.error.s, second.error.s) != 0)
            text_append(&first.error, "\n%s\n%s", _("With repairs:"), second.error.s);
        runner_free(second.runner);
        return first;
    }
    runner_free(first.runner);
    second.repaired_lines = repaired_lines(original, stripped, &second.runner->entry);
    return second;
}

Detection detect_solution(const CheckOptions *options) {
    if (options->command)
        return try_candidates(options,
                              &(EntryCandidates){.count = 1, .items = {{.is_program = true}}});

    Detection detection = {0};
    Source original;
    if (!source_read(&original, options->path, &detection.error))
        return detection;

    Source stripped = source_copy(&original);
    source_strip_prose(&stripped);
    repair_file_names(&stripped);
    detection = try_versions(options, &original, &stripped);
    source_free(&original);
    source_free(&stripped);
    return detection;
}
