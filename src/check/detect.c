/* Finds out how to run a solution.
 *
 * The forms that a file could have are listed from its source, with the likeliest first. Each is
 * built and probed in turn until one gives sensible answers, so a file is usually built only once.
 * If none does, the same is done with the file repaired, and the one that came closest is kept. */
#include "check/detect.h"

#include "check/diagnose.h"

/* Probing runs a solution on three tiny rows, and compares the replies with each possible reading.
 * A function is asked once. A whole program is asked in one input format after another, until one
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

Row detect_probe_row(const Detection *detection, int index) {
    const int fixed_count = entry_point_fixed_count(&detection->runner->entry);
    return (Row){PILES[index], fixed_count ? fixed_count : COUNTS[index]};
}

/* `count` is less than PROBES if the solution failed on one of the rows. */
static ProbeFit fit_of(const Detection *given, AnswerSpec spec, const RunnerReply *replies,
                       int count) {
    Diagnosis diagnosis = {0};
    int right = 0;
    for (int k = 0; k < count; k++) {
        const Row row = detect_probe_row(given, k);
        const Text got = replies[k].problem ? text_of("") : answer_read(spec, replies[k].text.s);
        const Totals totals = judge_solve(spec.rules, &row);
        right += answer_is_right(spec, totals, got.s);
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

static Detection try_meanings(const Detection *given, const RunnerReply *replies, int count) {
    Detection best = *given;
    if (given->knows_meaning) {
        best.fit = fit_of(given, given->spec, replies, count);
        return best;
    }

    for (int k = 0; k < COUNT_OF(MEANINGS); k++) {
        const AnswerSpec spec = {MEANINGS[k], .rules = given->spec.rules};
        const ProbeFit fit = fit_of(given, spec, replies, count);
        const bool is_far_fetched =
            spec.meaning == MEANING_HIGHER && (fit != FIT_ALL || given->is_not_higher);
        if (fit > best.fit && !is_far_fetched) {
            best.spec = spec;
            best.fit = fit;
        }
    }
    return best;
}

/* A program may print its moves or its running time after the answer, so each labelled number is
 * tried. One is accepted only if it is right every time, or is always what a known mistake
 * gives. */
static void try_labels(Detection *best, Detection given, const RunnerReply replies[PROBES]) {
    const char *output = replies[0].text.s;
    AnswerLabel *label = &given.format.label;
    for (const char *at = output; answer_next_label(output, &at, label);) {
        RunnerReply numbers[PROBES];
        for (int k = 0; k < PROBES; k++)
            numbers[k] =
                (RunnerReply){replies[k].problem, answer_after_label(label, replies[k].text.s)};

        const Detection guess = try_meanings(&given, numbers, PROBES);
        if (guess.fit >= FIT_KNOWN_MISTAKE && guess.fit > best->fit && answer_is_number(guess.spec))
            *best = guess;
    }
}

/* A program that fails, or waits for more input, is not asked again in this format. */
static Detection try_format(Detection given, InputFormat format) {
    RunnerReply replies[PROBES];
    int count = 0;
    given.format = given.runner->format = format;
    do {
        const Row row = detect_probe_row(&given, count);
        replies[count] = runner_ask(given.runner, &row);
    } while (!replies[count++].problem && count < PROBES);

    given.first = replies[0];
    Detection best = try_meanings(&given, replies, count);
    const bool may_say_more = given.runner->entry.is_program && count == PROBES &&
                              best.fit < FIT_ALL && !answer_ends_with_number(given.first.text.s);
    if (may_say_more)
        try_labels(&best, given, replies);
    return best;
}

static Detection try_formats(Detection given) {
    const Runner *runner = given.runner;
    Detection best = {0};
    for (int k = 0; k < COUNT_OF(INPUT_FORMATS); k++) {
        const InputFormat format = INPUT_FORMATS[k];
        const bool is_rare = format.separator != ' ' || format.ends_with_no;
        const bool skips_rare = runner->entry.has_example || runner->slow_count >= MOST_SLOW_PROBES;
        if ((is_rare && skips_rare) || (given.knows_layout && format.layout != given.format.layout))
            continue;

        /* If this format gets an answer, an earlier failure was only the fault of the format. */
        const Detection guess = try_format(given, format);
        if (!best.runner || guess.fit > best.fit)
            best = guess;
        else if (best.first.problem && !guess.first.problem)
            best.first = guess.first;
        if (best.fit == FIT_ALL || best.first.problem == VERDICT_ERROR)
            break;
    }
    return best;
}

static bool is_right_on(Runner *runner, AnswerSpec spec, Row row) {
    const RunnerReply reply = runner_ask(runner, &row);
    return !reply.problem &&
           answer_is_right(spec, judge_solve(spec.rules, &row), answer_read(spec, reply.text.s).s);
}

/* Sets `fit` and `first`, and the format and `spec` as far as they were not given. */
static Detection probe(Detection given) {
    static const int64_t twos[LONGEST_FIXED_EXAMPLE] = {2, 2, 2, 2, 2, 2, 2, 2,
                                                        2, 2, 2, 2, 2, 2, 2, 2};
    /* On the three rows, the sum of every second pile is the winner's total too, but not here. */
    static const int64_t uneven[] = {4, 1, 9, 2, 7};

    Runner *runner = given.runner;
    Detection best =
        runner->entry.is_program ? try_formats(given) : try_format(given, given.format);
    runner->format = best.format;
    if (given.knows_meaning)
        return best;

    const int fixed_count = entry_point_fixed_count(&runner->entry);
    if (best.spec.meaning == MEANING_WINS && rules_are_classic(best.spec.rules))
        best.spec.tie_wins = is_right_on(runner, (AnswerSpec){MEANING_WINS, .tie_wins = true},
                                         (Row){twos, max_int(fixed_count, 2)});
    if (best.spec.meaning != MEANING_HIGHER || fixed_count ||
        is_right_on(runner, best.spec, (Row){uneven, COUNT_OF(uneven)}))
        return best;
    given.is_not_higher = true;
    return probe(given);
}

/* ---- Choosing the form ---- */

enum { MOST_CANDIDATES = 3 };

/* The forms of one version of the file. */
typedef struct {
    const Source *source;   /* NULL for a command */
    bool has_other_version; /* which is yet to be tried */
    int count;
    EntryPoint items[MOST_CANDIDATES];
    Text error; /* why no function is among them */
} EntryCandidates;

static void list_candidates(EntryCandidates *candidates, const CheckOptions *options) {
    const Source *source = candidates->source;
    const Outline outline = outline_make(source);
    EntryPoint function = {0};
    EntryPoint program = entry_point_of_program(&outline);
    const bool has_function = entry_point_find_function(&function, &outline, options->function,
                                                        options->judge, &candidates->error);
    const bool has_layout = !options->function && options->layout != LAYOUT_AUTO;
    const bool has_example =
        !options->function && !has_layout && example_find(source, &program.example_count);
    function.example_count = program.example_count;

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
    const Detection guess = probe((Detection){runner, .format = runner->format});
    return guess.fit == FIT_ALL && !answer_is_outcome(guess.spec);
}

/* If the layout and the meaning are both given, probing is needed only to choose between forms. */
static Detection read_form(Runner *runner, const CheckOptions *options, bool has_other_forms) {
    EntryPoint *entry = &runner->entry;
    if (entry->has_judges_name && !options->judge && !options->has_meaning &&
        only_borrows_judges_name(runner))
        entry->has_judges_name = false;
    const Judge *judge = !options->judge && entry->has_judges_name ? entry->judge : options->judge;

    Detection detection = {runner, judge, .format = runner->format, .spec.meaning = MEANING_FIRST};
    detection.knows_layout = !entry->is_program || runner->format.layout != LAYOUT_AUTO;
    detection.knows_meaning = judge || options->has_meaning;
    if (judge)
        detection.spec = judge->asks_for;
    else if (entry->judge)
        detection.spec.rules = entry->judge->asks_for.rules;
    if (options->has_meaning)
        detection.spec.meaning = options->meaning;
    if (has_other_forms || !detection.knows_layout || !detection.knows_meaning)
        detection = probe(detection);
    else
        detection.fit = FIT_ALL;

    /* The course's exercise. However wrong it is, it was meant to be the margin. */
    if (!detection.knows_meaning && detection.fit != FIT_ALL &&
        strcmp(entry->name.s, "margin") == 0) {
        detection.spec = (AnswerSpec){.meaning = MEANING_MARGIN};
        detection.knows_meaning = true;
    }
    return detection;
}

/* The folder that a file is in, as an absolute path. */
static Path folder_of(const char *path) {
    Path folder = {"."};
    if (path && files_resolve(&folder, path))
        *strrchr(folder.s, '/') = '\0';
    return folder.s[0] ? folder : (Path){"/"};
}

/* Builds and probes one form. */
static Detection try_entry_point(const CheckOptions *options, const EntryCandidates *candidates,
                                 int index) {
    const EntryPoint *entry = &candidates->items[index];
    const Runner settings = {
        .command = options->command,
        .folder = folder_of(options->path),
        .entry = *entry,
        .time_limit = options->time_limit,
        .format = {entry->has_example ? LAYOUT_ROW : options->layout, .separator = ' '}};
    Text error = {""};
    Runner *runner = runner_new(&settings, candidates->source, &error);
    const bool has_other_forms = candidates->count > 1 || candidates->has_other_version;
    Detection detection = !runner->machine_failed && runner_build(runner, &error)
                              ? read_form(runner, options, has_other_forms)
                              : (Detection){runner, .first = {VERDICT_ERROR, error}};

    /* Replacing the example may be what broke it, so the author is not blamed. */
    if (entry->has_example && detection.first.problem && !runner->machine_failed)
        detection.first = (RunnerReply){VERDICT_ERROR, candidates->error};
    return detection;
}

/* Any answer scores more than a crash, and a crash more than not running at all. */
static int score(const Detection *detection) {
    const Verdict problem = detection->first.problem;
    return problem == VERDICT_ERROR ? 0 : 1 + !problem + (int)detection->fit;
}

/* Frees the other one's runner. */
static Detection keep_better(Detection earlier, Detection later) {
    const bool is_better = score(&later) > score(&earlier);
    runner_free(is_better ? earlier.runner : later.runner);
    return is_better ? later : earlier;
}

/* A program whose input and output are understood is judged as a whole, even if it is wrong and a
 * function in it is right. */
static bool is_final(const Detection *detection) {
    const Runner *runner = detection->runner;
    const ProbeFit enough = entry_point_reads_input(&runner->entry) ? FIT_TWO_NUMBERS : FIT_ALL;
    return detection->fit >= enough || runner->machine_failed ||
           runner->slow_count > MOST_SLOW_PROBES;
}

static Detection try_candidates(const CheckOptions *options, const EntryCandidates *candidates) {
    if (candidates->count == 0)
        return (Detection){.first = {VERDICT_ERROR, candidates->error}};

    Detection best = try_entry_point(options, candidates, 0);
    for (int k = 1; k < candidates->count && !process_is_interrupted() && !is_final(&best); k++)
        best = keep_better(best, try_entry_point(options, candidates, k));
    return best;
}

/* ---- As it is, or repaired ---- */

/* The repaired version is tried only if the file gives no sensible answers, and kept only if it
 * does better. */
static Detection try_versions(const CheckOptions *options, const Source *original,
                              const Source *stripped) {
    EntryCandidates as_it_is = {.source = original};
    EntryCandidates repaired = {stripped, .has_other_version = true}; /* so both are probed alike */
    list_candidates(&as_it_is, options);
    list_candidates(&repaired, options);
    for (int k = 0; k < repaired.count; k++) {
        EntryPoint *entry = &repaired.items[k];
        entry->repairs = true;
        entry->repaired_lines = repair_changed_lines(original, stripped, *entry);
        as_it_is.has_other_version |= entry->repaired_lines.s[0] != '\0';
    }

    Detection best = try_candidates(options, &as_it_is);
    const bool is_done = best.fit > FIT_NONE || (best.runner && best.runner->machine_failed);
    if (is_done || !as_it_is.has_other_version || process_is_interrupted())
        return best;

    const Detection other = try_candidates(options, &repaired);
    const bool neither_runs = score(&best) == 0 && score(&other) == 0;
    if (neither_runs && strcmp(best.first.text.s, other.first.text.s) != 0)
        text_append(&best.first.text, "\n%s\n%s", _("With repairs:"), other.first.text.s);
    return keep_better(best, other);
}

Detection detect_solution(const CheckOptions *options) {
    if (options->command)
        return try_candidates(options,
                              &(EntryCandidates){.count = 1, .items = {{.is_program = true}}});

    Detection detection = {.first.problem = VERDICT_ERROR};
    Source original;
    if (!source_read(&original, options->path, &detection.first.text))
        return detection;

    Source stripped = source_copy(&original);
    source_strip_prose(&stripped);
    repair_file_names(&stripped);
    detection = try_versions(options, &original, &stripped);
    source_free(&original);
    source_free(&stripped);
    return detection;
}
