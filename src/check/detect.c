/* The forms that a file could have are listed from its source, with the likeliest first. Each is
 * built and probed in turn until one gives sensible answers, so a file is usually built only once.
 * If none does, the one that came closest is kept. */
#include "check/detect.h"

#include "check/example.h"
#include "check/harness.h"
#include "check/repair.h"

enum { MOST_CANDIDATES = 3 };

/* After this long, no further form is tried. */
static const double MOST_PROBING_SECONDS = 10;

typedef struct {
    int count;
    EntryPoint items[MOST_CANDIDATES];
    Text error; /* why no function is among them */
} EntryCandidates;

static void list_candidates(EntryCandidates *candidates, const Source *source,
                            const CheckOptions *options) {
    Outline outline;
    outline_make(&outline, source);
    EntryPoint function;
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
    if (!runner->entry.returns_number || runner->entry.judge->demand.meaning != MEANING_WINS)
        return false;
    Probe probe = {.knows_layout = true};
    probe_run(&probe, runner);
    return probe.fit == FIT_ALL && !answer_is_outcome(probe.spec);
}

/* If the layout and the meaning are both given, probing is needed only to choose between forms. */
static void run_probe(Detection *detection, const CheckOptions *options, bool has_other_forms) {
    const double start = process_clock();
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
        probe->spec = detection->judge->demand;
    else if (entry->judge)
        probe->spec.rules = entry->judge->demand.rules;
    if (options->has_meaning)
        probe->spec.meaning = options->meaning;
    if (has_other_forms || !probe->knows_layout || !probe->knows_meaning)
        probe_run(probe, runner);

    detection->is_ready = probe->first.problem != VERDICT_ERROR;
    detection->error = probe->first.text;
    detection->seconds = process_clock() - start;
}

/* Builds and probes one form. `source` is NULL for a command. */
static Detection try_entry_point(const CheckOptions *options, const Source *source,
                                 const EntryCandidates *candidates, int index) {
    const EntryPoint *entry = &candidates->items[index];
    const Runner settings = {
        .language = source ? source->language : (Toolchain){0},
        .command = options->command,
        .entry = *entry,
        .time_limit = options->time_limit,
        .format = {entry->has_example ? LAYOUT_ROW : options->layout, .separator = ' '}};
    Detection detection = {0};
    detection.runner = runner_new(&settings, &detection.error);
    if (!detection.runner ||
        (source && !harness_write(&detection.runner->tempdir, source, entry, &detection.error)))
        return detection;

    const BuildResult build =
        source ? runner_build(detection.runner, &detection.error) : BUILD_DONE;
    detection.is_tool_missing = build == BUILD_LACKS_TOOL;
    if (build == BUILD_DONE)
        run_probe(&detection, options, candidates->count > 1);

    /* Replacing the example may be what broke it, so the author is not blamed. */
    const bool is_broken = !detection.is_ready || detection.probe.first.problem;
    if (entry->has_example && is_broken && !detection.is_tool_missing) {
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
    if (detection->is_tool_missing || detection->seconds > MOST_PROBING_SECONDS)
        return true;
    if (!detection->is_ready)
        return false;
    const bool reads = entry_point_reads_input(&detection->runner->entry);
    return detection->probe.fit >= (reads ? FIT_TWO_NUMBERS : FIT_ALL);
}

static Detection try_candidates(const CheckOptions *options, const Source *source,
                                const EntryCandidates *candidates) {
    Detection best = try_entry_point(options, source, candidates, 0);
    for (int k = 1; k < candidates->count && !process_is_interrupted() && !is_final(&best); k++) {
        const Detection other = try_entry_point(options, source, candidates, k);
        const double seconds = best.seconds + other.seconds;
        const bool is_better = score(&other) > score(&best);
        runner_free(is_better ? best.runner : other.runner);
        if (is_better)
            best = other;
        best.seconds = seconds;
    }
    return best;
}

Detection detect_solution(const CheckOptions *options) {
    if (options->command)
        return try_candidates(options, NULL,
                              &(EntryCandidates){1, .items = {{.is_program = true}}});

    Detection detection = {0};
    Source source;
    if (!source_read(&source, options->path, &detection.error))
        return detection;
    source_strip_prose(&source);
    repair_file_names(&source);

    EntryCandidates candidates = {0};
    list_candidates(&candidates, &source, options);
    if (candidates.count > 0)
        detection = try_candidates(options, &source, &candidates);
    else
        detection.error = candidates.error;
    source_free(&source);
    return detection;
}
