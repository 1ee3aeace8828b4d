/* Decides which judge and which limits a detected solution is held to, and runs the searches. */
#include "check/check.h"

/* With no judge to go by, the rows are ones that any beginner's solution should handle. */
static const RowLimits DEFAULT_LIMITS = {.fewest = 1, .most = 100, .low = 1, .high = 1000};
static const RowLimits BEYOND_877 = {
    .fewest = 1, .most = 12, .low = 1, .high = 500, .untied = true};

/* Picks the judge whose question is closest to the solution's. Its limits apply only if the
 * solution looks written for it. */
static void assume_judge(CheckResult *result, const RunnerReply *first) {
    const AnswerSpec spec = result->spec;
    const Judge *by_name = result->entry.judge;
    const InputFormat format = result->format;

    /* No judge would take a prompt, or an answer in a sentence. */
    const char *said = first->text.s;
    const bool is_terse = first->problem || isdigit((unsigned char)said[strspn(said, " \n-")]);
    const bool is_for_judge = result->entry.is_program && format.separator == ' ' && is_terse;
    const bool is_counted = is_for_judge && format.layout == LAYOUT_COUNTED;
    const bool is_cases = is_for_judge && format.layout == LAYOUT_CASES;

    if (by_name && by_name->asks_for.meaning == spec.meaning) {
        result->judge = by_name;
        result->spec = by_name->asks_for;
    } else if (by_name && !rules_are_classic(spec.rules)) {
        result->judge = by_name;
    } else if (answer_is_outcome(spec)) {
        result->judge = judge_named(spec.tie_wins ? "486" : "lintcode");
        result->has_default_limits = !spec.tie_wins;
    } else if (spec.meaning == MEANING_MARGIN) {
        result->judge = judge_named("atcoder");
        result->has_default_limits = !is_counted;
    } else {
        result->judge = judge_named(is_cases ? "gfg" : "cses");
        result->has_default_limits = spec.meaning != MEANING_FIRST || !(is_counted || is_cases);
    }
}

static Text unrecognised_message(const Detection *detection) {
    const EntryPoint *entry = &detection->runner->entry;
    const Text said = answer_last_line(detection->first.text.s);
    if (!entry->is_program && answer_is_nothing(said.s))
        return text_format(_("%s returns nothing. It has to return the answer, not print it."),
                           text_excerpt(entry->name.s).s);

    const Row row = detect_probe_row(detection, 0);
    Text text = text_format(
        _("Its answers to three tiny rows fit nothing known. To the row %s it said \"%s\"."),
        row_text(&row, row_span(&row), TEXT_SIZE / 4).s, said.s);
    text_sentence(&text,
                  _("It may simply be wrong: name its problem, as in --judge atcoder, cses or 486, "
                    "to see where."));
    text_sentence(&text,
                  entry_point_reads_input(entry)
                      ? _("Or say how it reads with --layout row, counted or cases, and what it "
                          "prints with --print.")
                      : _("Or say what it returns with --print."));
    text_sentence(&text, _("Stone Game II, III and VII need --judge 1140, 1406 or 1690."));
    return text;
}

/* Settles the judge, the answer's meaning and the limits. Fails if the solution cannot be run, or
 * if its answers made no sense. */
static bool choose_judge(CheckResult *result, const Detection *detection, Text *error) {
    if (detection->first.problem == VERDICT_ERROR)
        return text_fail_with(error, detection->first.text);

    /* If it crashed or hung, that is its verdict, whatever it was meant to print. */
    const bool is_guess = !detection->knows_layout || !detection->knows_meaning;
    if (is_guess && detection->fit == FIT_NONE && !detection->first.problem && !detection->judge)
        return text_fail_with(error, unrecognised_message(detection));

    result->entry = detection->runner->entry;
    result->judge = detection->judge;
    result->spec = detection->spec;
    result->format = detection->format;
    result->was_probed = is_guess || result->entry.has_example;
    if (!result->judge)
        assume_judge(result, &detection->first);

    RowLimits *limits = &result->limits;
    *limits = result->has_default_limits ? DEFAULT_LIMITS : result->judge->limits;
    limits->untied = result->judge->limits.untied;
    const int fixed_count = entry_point_fixed_count(&result->entry);
    if (fixed_count) {
        limits->fewest = limits->most = fixed_count;
        limits->even_count = false;
    }
    return true;
}

static void run_searches(CheckResult *result, Runner *runner, Row first) {
    /* A judge sends many cases, and a memo that is not cleared between them is a common fault. */
    runner->sends_two_cases = runner->format.layout == LAYOUT_CASES && !runner->format.label.is_set;
    result->within = search_run(runner, result->spec, &result->limits, first);

    /* Keeping state between calls is a fault only if a judge would call the function. */
    if (result->within.mistake == &MISTAKE_STALE_STATE && !runner->entry.has_judges_name) {
        row_free(&result->within.failure.row);
        runner_stop(runner);
        result->restarted_for_each_row = runner->restarts_for_each_row = true;
        result->within = search_run(runner, result->spec, &result->limits, first);
    }

    result->looked_beyond =
        result->judge == judge_named("877") && check_verdict(result) == VERDICT_RIGHT;
    if (result->looked_beyond)
        result->beyond = search_run(runner, result->spec, &BEYOND_877, (Row){0});
}

static void look_at_failure(CheckResult *result, Runner *runner, const char *path) {
    SearchResult *search = &result->within;
    const Row row = search->failure.row;
    runner_collect_prints(runner, &row, &result->printed);

    if (search->failure.verdict == VERDICT_CRASH) {
        result->line = runner_locate_crash(runner, &row, &search->failure.got);
    } else if (rules_are_classic(result->spec.rules) && !search->is_flaky) {
        trace_table(&result->table, runner, result->spec.meaning, &row);
        result->line = result->table.line;
        if (result->table.cause != CAUSE_NONE)
            search->mistake = diagnosis_of_cell(&search->diagnosis, &result->table, &row);
    }

    if (search->failure.verdict == VERDICT_WRONG)
        result->no_return_line = runner_locate_missing_return(runner);

    Source source;
    if (result->line > 0 && source_read(&source, path, IGNORED)) {
        result->line_text = source_line(&source, result->line);
        source_free(&source);
    }
    if (!result->line_text.s[0])
        result->line = 0; /* it is in the harness */
}

void check_run(CheckResult *result, const CheckOptions *options) {
    const Detection detection = detect_solution(options);
    Runner *runner = detection.runner;
    *result = (CheckResult){.time_limit = options->time_limit};

    Failure *failure = &result->within.failure;
    if (choose_judge(result, &detection, &failure->got))
        run_searches(result, runner, options->first);
    else
        failure->verdict = VERDICT_ERROR;
    if (!runner)
        return;

    result->machine_failed = runner->machine_failed;
    result->is_python_2 = tempdir_has_file(&runner->tempdir, "stonegame-python-2");
    if (failure->verdict == VERDICT_WRONG || failure->verdict == VERDICT_CRASH)
        look_at_failure(result, runner, options->path);
    runner_free(runner);
}

void check_result_free(CheckResult *result) {
    row_free(&result->within.failure.row);
    row_free(&result->beyond.failure.row);
}
