/* Builds a solution and asks it about rows.
 *
 * The commands for building and running come from the language's file. Much of the work is in
 * turning a failure into a few lines that a user can read. harness.c describes the protocol. */
#include "check/runner.h"

#include <signal.h>
#include <sys/wait.h>

enum { MOST_WORDS = 32, BUILD_SECONDS = 60, START_SECONDS = 10 };

/* All rows together may spend this many time limits asleep. */
enum { MOST_IDLE_LIMITS = 20 };

/* How much of an error message is quoted. */
enum { MOST_LINES = 4, LONGEST_LINE = 170 };

/* A line with one of these seems to report an error. */
static const char ERROR_SIGNS[] = "[Ee]rror|Exception|panicked|Assertion|terminate|undefined";

/* A program's input is a file, as some programs ask for its size or map it. */
static const char INPUT_FILE[] = "stonegame-input";

/* The first of two cases, cut to the length of the second. Any even length has an odd total. */
static const int64_t EXTRA_CASE[] = {9, 6, 13, 7, 5, 11, 8, 12};

/* The little that is assumed of the user's own command, in the form of a language's file. */
static const LanguageSpec COMMAND_LANGUAGE = {"errors: last\nprogram-rows: 56\n"};

/* Every runner that exists, so that an exit for lack of memory leaves no process or folder. */
static Runner *all_runners;

static void free_all_runners(void) {
    while (all_runners)
        runner_free(all_runners);
}

Runner *runner_new(const Runner *settings, const Source *source, Text *error) {
    Runner *runner = xcalloc(1, sizeof *runner);
    *runner = *settings;
    runner->next = all_runners;
    all_runners = runner;
    memory_set_cleanup(free_all_runners);

    runner->language = source ? source->language : COMMAND_LANGUAGE;
    runner->machine_failed =
        !tempdir_create(&runner->tempdir, error) ||
        (source && !harness_write(&runner->tempdir, source, &runner->entry, error));
    return runner;
}

void runner_free(Runner *runner) {
    if (!runner)
        return;
    runner_stop(runner);
    tempdir_remove(&runner->tempdir);

    Runner **link = &all_runners;
    while (*link != runner)
        link = &(*link)->next;
    *link = runner->next;
    free(runner);
}

void runner_stop(Runner *runner) {
    runner->is_fresh = true;
    process_stop(&runner->process);
}

/* Describing a failure. */

static const char *last_lines(const char *text) {
    const char *at = text + strlen(text);
    for (int lines = 0; lines < MOST_LINES && at > text; lines += *at != '\n')
        at = start_of_line(text, at - 1);
    return at;
}

static bool prefers_last_lines(const Runner *runner) {
    return language_has(runner->language, "errors");
}

/* A few lines of standard error, safe to print: from the first error on, or else the last lines. */
static Text error_excerpt(const Runner *runner) {
    const Capture *errors = &runner->process.captures[PIPE_ERRORS];
    const char *sign = prefers_last_lines(runner) ? NULL : pattern_find(ERROR_SIGNS, errors->head);
    const char *at = sign ? start_of_line(errors->head, sign) : last_lines(errors->tail);

    Text text = {""};
    for (int lines = 0; *(at += strspn(at, "\r\n")) && lines < MOST_LINES; lines++) {
        const int size = (int)strcspn(at, "\r\n");
        Text line = text_format("%.*s", min_int(size, LONGEST_LINE), at);
        for (char *tab = line.s; (tab = strchr(tab, '\t'));)
            *tab = ' ';
        text_append(&text, "%s%s", lines ? "\n" : "", text_clean(line.s).s);
        at += size;
    }
    return text;
}

/* Removes the temporary folder from paths, as it will be gone by the time they are read. */
static Text without_folder(Text text, const Path *tempdir) {
    const Text folder = text_format("%s/", tempdir->s);
    const size_t size = strlen(folder.s);
    for (char *at = text.s; (at = strstr(at, folder.s));)
        memmove(at, at + size, strlen(at + size) + 1);
    return text;
}

static Text describe_exit(int status) {
    if (!WIFSIGNALED(status))
        return text_format(_("It ended with exit code %d."), WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGSEGV)
        return text_of(_("Segmentation fault: an index out of range, or recursion without end."));
    return text_format(_("It was ended by a signal: %s."),
                       text_clean(strsignal(WTERMSIG(status))).s);
}

/* For a process that has ended without giving an answer. */
static RunnerReply describe_problem(const Runner *runner, WaitResult result) {
    if (result == WAITED_TOO_LONG)
        return (RunnerReply){VERDICT_SLOW,
                             text_format(_("No answer within %g s."), runner->time_limit)};
    if (result == WAITED_ASLEEP)
        return (RunnerReply){VERDICT_SLOW,
                             text_format(_("It slept or waited for %g s, with no answer."),
                                         (double)IDLE_FACTOR * runner->time_limit)};
    if (result == WAITED_FLOOD)
        return (RunnerReply){VERDICT_CRASH, text_of(_("It was stopped after 256 MB of output."))};
    if (result == WAITED_SIGNAL)
        return (RunnerReply){VERDICT_ERROR, text_of(_("The check was interrupted."))};

    const Text errors = without_folder(error_excerpt(runner), &runner->tempdir);
    return (RunnerReply){VERDICT_CRASH,
                         errors.s[0] ? errors : describe_exit(runner->process.status)};
}

/* The user's own command may be at fault, but any other that cannot be run is the machine's. */
static Text cannot_run(Runner *runner, const char *program) {
    runner->machine_failed = !runner->command;
    Text text = text_format(_("Cannot run %s: %s."), text_clean(program).s, lang_error(errno));
    if (errno == EACCES && !runner->command)
        text_sentence(&text,
                      _("The temporary folder must let programs run. Set TMPDIR to another."));
    return text;
}

/* Says so, if `said` shows that a library is missing. That is not the solution's fault. */
static bool lacks_library(const Runner *runner, const char *said, Text *error) {
    const char *last_line = strrchr(said, '\n');
    Text cause = text_of(last_line && prefers_last_lines(runner) ? last_line + 1 : said);
    if (language_key_matches(runner->language, "library", said))
        cause = language_value(runner->language, "library-name");
    else if (!language_key_matches(runner->language, "missing-library", said))
        return false;
    *error = text_format("%s\n%s", _("It needs a library that is not installed, or a second file:"),
                         cause.s);
    return true;
}

/* Starting the language's commands. */

/* `step` is "build", "run", "returns" or "trace". Empty if the language has no such step. */
static Text command_for(const Runner *runner, const char *step) {
    const char *form = runner->entry.is_program ? "program" : "function";
    return language_value(runner->language, text_format("%s-%s", step, form).s);
}

/* Starts a language's command, or else the user's own. The caller sets the limits in `options`.
 * The command is split into words before any name from the solution is put in. */
static bool start(Runner *runner, Text command, ProcessOptions options, Text *error) {
    const EntryPoint *entry = &runner->entry;
    const Placeholder placeholders[] = {
        {"source", entry->file_name},     {"folder", text_of(runner->folder.s)},
        {"owner", entry->owner},          {"name", entry->name},
        {"order", text_of(entry->order)}, {0}};

    Text texts[MOST_WORDS];
    const char *words[MOST_WORDS + 1] = {NULL};
    const char *word = strtok(command.s, " ");
    for (int k = 0; word && k < MOST_WORDS; k++) {
        texts[k] = k > 0 ? text_fill(word, placeholders) : process_find(word);
        words[k] = texts[k].s;
        word = strtok(NULL, " ");
    }
    if (runner->interpreter.s[0])
        words[0] = runner->interpreter.s;

    options.words = runner->command ? runner->command : words;
    options.folder = runner->command ? NULL : runner->folder.s;
    options.tempdir = runner->tempdir.s;
    return process_start(&runner->process, &options) ||
           text_fail_with(error, cannot_run(runner, options.words[0]));
}

/* Building. */

static bool has_tool(const Runner *runner, const char *step, Text *error) {
    Text command = command_for(runner, step);
    char *names = strtok(command.s, " ");
    if (!names || process_find(names).s[0])
        return true;
    return text_fail(error, _("Checking %s needs %s, which is not installed, or not on the PATH."),
                     language_value(runner->language, "title").s, strtok(names, "|"));
}

/* A compiler's work is done by its children, so it looks asleep. */
static bool run_compiler(Runner *runner, Text command, Text *error) {
    const ProcessOptions options = {.is_compiler = true, .most_seconds = BUILD_SECONDS};
    if (!start(runner, command, options, error))
        return false;
    return process_wait(&runner->process, "", BUILD_SECONDS) == WAITED_END ||
           text_fail(error, _("It did not build within %d seconds."), BUILD_SECONDS);
}

bool runner_build(Runner *runner, Text *error) {
    Text command = command_for(runner, "build");
    runner->machine_failed = !has_tool(runner, "build", error) || !has_tool(runner, "run", error);
    if (runner->machine_failed || !command.s[0])
        return !runner->machine_failed;

    if (runner->is_debug_build)
        text_append(&command, " %s", language_value(runner->language, "debug-flags").s);
    if (!run_compiler(runner, command, error))
        return false;
    if (runner->process.status == 0) {
        const char *last_line = strrchr(runner->process.captures[PIPE_OUTPUT].tail, '\n');
        if (last_line && language_has(runner->language, "interpreter"))
            runner->interpreter = text_of(last_line + 1);
        return true;
    }

    const Text said = error_excerpt(runner);
    runner->machine_failed = tempdir_is_full(&runner->tempdir);
    if (runner->machine_failed) {
        errno = ENOSPC;
        files_fail_write(runner->tempdir.s, error);
    } else if (!lacks_library(runner, said.s, error)) {
        *error = text_format("%s\n%s", _("It did not build:"), said.s);
    }
    return false;
}

/* Running. */

/* A harness lives for many rows, and is started again before it comes near this. */
static double lifetime_seconds(const Runner *runner) {
    return runner->entry.is_program ? runner->time_limit
                                    : (double)START_SECONDS + 2 * runner->time_limit;
}

static bool start_solution(Runner *runner, Text *error) {
    Path input;
    files_path(&input, runner->tempdir.s, INPUT_FILE);
    ProcessOptions options = {.most_seconds = lifetime_seconds(runner)};
    options.input = runner->entry.is_program ? input.s : NULL;
    options.is_harness = !runner->entry.is_program;
    options.keeps_prints = runner->keeps_prints && !runner->command;
    options.limits_memory = language_has(runner->language, "memory") && !runner->is_debug_build;
    return start(runner, command_for(runner, "run"), options, error);
}

static WaitResult wait_for_answer(Runner *runner, const char *row, double seconds) {
    const double used = runner->process.used;
    const WaitResult result = process_wait(&runner->process, row, seconds);
    runner->seconds = runner->process.used - used;
    runner->idle += runner->process.idle;
    return result;
}

/* Sends a line, and reads the reply: "= answer" or "! error". */
static RunnerReply ask_harness(Runner *runner, const char *row, double seconds) {
    const WaitResult result = wait_for_answer(runner, row, seconds);
    if (result != WAITED_LINE)
        return describe_problem(runner, result);

    const char *line = runner->process.captures[PIPE_REPLIES].head;
    const char *words = line + (line[1] == ' ' ? strlen("= ") : 1);
    const Text text = text_format("%.*s", (int)strcspn(words, "\n"), words);
    return line[0] == '=' ? (RunnerReply){VERDICT_RIGHT, text}
                          : (RunnerReply){VERDICT_CRASH, text_clean(text.s)};
}

static bool start_harness(Runner *runner, Text *error) {
    if (!start_solution(runner, error))
        return false;
    RunnerReply reply = ask_harness(runner, "", START_SECONDS);
    if (!reply.problem)
        return true;

    runner_stop(runner);
    if (reply.problem == VERDICT_SLOW)
        reply.text = text_format(_("Loading it took more than %d seconds."), START_SECONDS);
    return text_fail(error, "%s\n%s", _("It did not load:"), reply.text.s);
}

static RunnerReply ask_function(Runner *runner, const Row *row) {
    if (runner->process.used + runner->time_limit > lifetime_seconds(runner))
        process_stop(&runner->process);
    RunnerReply reply = {.problem = VERDICT_ERROR};
    if (!runner->process.id && !start_harness(runner, &reply.text))
        return reply;

    char *piles = row_to_string(row);
    StringStream line;
    fprintf(string_open(&line), "%d %s\n", row->count, piles);
    reply = ask_harness(runner, string_close(&line), runner->time_limit);
    free(line.bytes);
    free(piles);

    if (runner->restarts_for_each_row)
        runner_stop(runner);
    return reply;
}

static void write_case(FILE *input, InputFormat format, const Row *row) {
    if (format.layout != LAYOUT_ROW)
        fprintf(input, "%d\n", row->count);
    row_print(input, row, format.separator);
    fputc('\n', input);
}

/* A row that is run by itself, after runner_stop, is always the only case. */
static bool write_input(const Runner *runner, const char *name, const Row *row, Text *error) {
    StringStream text;
    FILE *input = string_open(&text);
    const bool is_second =
        runner->sends_two_cases && !runner->is_fresh && row->count <= COUNT_OF(EXTRA_CASE);
    if (runner->format.layout == LAYOUT_CASES)
        fputs(is_second ? "2\n" : "1\n", input);
    if (is_second)
        write_case(input, runner->format, &(Row){EXTRA_CASE, row->count});
    write_case(input, runner->format, row);
    if (runner->format.ends_with_no)
        fputs("n\n", input);
    const bool is_written = tempdir_write(&runner->tempdir, name, string_close(&text), error);
    free(text.bytes);
    return is_written;
}

static RunnerReply ask_program(Runner *runner, const Row *row) {
    Text error;
    runner->machine_failed = !write_input(runner, INPUT_FILE, row, &error);
    runner->is_fresh = false;
    if (runner->machine_failed || !start_solution(runner, &error))
        return (RunnerReply){VERDICT_ERROR, error};

    const WaitResult result = wait_for_answer(runner, "", runner->time_limit);
    if (result != WAITED_END || runner->process.status != 0)
        return describe_problem(runner, result);

    /* A labelled answer may be in either part of a long output. */
    const Capture *captured = &runner->process.captures[PIPE_OUTPUT];
    const AnswerLabel *label = &runner->format.label;
    const bool is_in_tail = label->words[0] && strstr(captured->tail, label->words);
    const Text number = answer_after_label(label, is_in_tail ? captured->tail : captured->head);
    if (label->is_set && number.s[0])
        return (RunnerReply){VERDICT_RIGHT, number};

    const char *output = captured->tail;
    const size_t size = strlen(output);
    return (RunnerReply){VERDICT_RIGHT,
                         text_of(size < TEXT_SIZE ? output : output + size - (TEXT_SIZE - 1))};
}

RunnerReply runner_ask(Runner *runner, const Row *row) {
    if (runner->idle > (double)MOST_IDLE_LIMITS * runner->time_limit)
        return (RunnerReply){VERDICT_ERROR,
                             text_of(_("Each run takes so long that too few rows could be tried "
                                       "for a verdict. Take out any pauses."))};

    RunnerReply reply =
        runner->entry.is_program ? ask_program(runner, row) : ask_function(runner, row);
    runner->slow_count += reply.problem == VERDICT_SLOW;
    if (reply.problem == VERDICT_CRASH && lacks_library(runner, reply.text.s, &reply.text))
        reply.problem = VERDICT_ERROR;
    return reply;
}

/* A closer look at a row that has failed. */

static void append_capture(OwnOutput *printed, const Capture *capture) {
    enum { PART = CAPTURE_SIZE / 5 }; /* two captures, each with its start and its end */
    const size_t used = strlen(printed->s);
    const char *end = capture->tail + strlen(capture->tail);
    if (capture->total <= 2 * (size_t)PART)
        snprintf(printed->s + used, sizeof printed->s - used, "%.*s", 2 * PART, capture->head);
    else
        snprintf(printed->s + used, sizeof printed->s - used, "%.*s\n...\n%.*s", PART,
                 capture->head, PART, end - PART);
}

void runner_collect_prints(Runner *runner, const Row *row, OwnOutput *printed) {
    runner_stop(runner);
    runner->keeps_prints = true;
    const RunnerReply reply = runner_ask(runner, row);
    runner->keeps_prints = false;

    const Capture *captures = runner->process.captures;
    printed->s[0] = '\0';
    append_capture(printed, &captures[PIPE_OUTPUT]);
    if (!reply.problem) /* otherwise it is the crash's own message */
        append_capture(printed, &captures[PIPE_ERRORS]);
    runner_stop(runner);
}

/* The number after the first or last mention of the solution's file, as in solution.c:9 or
 * "solution.py", line 9. */
static int line_in(const Runner *runner, const char *said) {
    const char *name = runner->entry.file_name.s;
    int line = 0;
    for (const char *at = said;
         (line == 0 || prefers_last_lines(runner)) && (at = strstr(at, name));) {
        at += strlen(name);
        const int found = (int)strtol(at + strspn(at, "\":, line"), NULL, 10);
        line = found > 0 ? found : line;
    }
    return line;
}

/* What the sanitizers' words mean; NULL if they have none of these. */
static const char *cause_in(const char *said) {
    static const char *const causes[][2] = {
        {"without returning a value", N_("A function ends without a return.")},
        {"stack-overflow", N_("The recursion does not end.")},
        {"division by zero", N_("It divides by zero.")},
        {"Assertion '|buffer-(over|under)flow|out of bounds|out_of_range|SEGV",
         N_("An index is out of range.")},
    };
    for (int k = 0; k < COUNT_OF(causes); k++)
        if (pattern_find(causes[k][0], said))
            return _(causes[k][1]);
    return NULL;
}

int runner_locate_crash(Runner *runner, const Row *row, Text *message) {
    if (runner->command)
        return 0;
    const char *own_line = strstr(message->s, " (line "); /* as a harness puts it */
    if (own_line)
        return (int)strtol(own_line + strlen(" (line "), NULL, 10);

    /* Without the sanitizers, the first message has to do. */
    runner_stop(runner);
    runner->is_debug_build = language_has(runner->language, "debug-flags");
    if ((runner->is_debug_build && !runner_build(runner, IGNORED)) ||
        runner_ask(runner, row).problem != VERDICT_CRASH)
        return 0;

    const Capture *errors = &runner->process.captures[PIPE_ERRORS];
    const int line = line_in(runner, prefers_last_lines(runner) ? errors->tail : errors->head);
    if (runner->is_debug_build && line > 0 && cause_in(errors->head))
        *message = text_format("%s (line %d)", cause_in(errors->head), line);
    return line;
}

int runner_locate_missing_return(Runner *runner) {
    const Text command = command_for(runner, "returns");
    runner_stop(runner);
    if (!command.s[0] || !run_compiler(runner, command, IGNORED))
        return 0;

    /* These are gcc's words and clang's. The line's number comes earlier in the same message. */
    const char *said = runner->process.captures[PIPE_ERRORS].head;
    const char *at = pattern_find("control reaches end|does not return a value", said);
    at = at ? start_of_line(said, at) : "";
    return line_in(runner, text_format("%.*s", (int)strcspn(at, "\n"), at).s);
}

const char *runner_trace(Runner *runner, Meaning meaning, const Row *rows, int count) {
    const Text command =
        text_fill(command_for(runner, "trace").s,
                  (Placeholder[]){{"meaning", text_of(MEANING_NAMES[meaning])}, {0}});
    runner_stop(runner);
    if (!command.s[0])
        return NULL;

    Text sent = {""};
    for (int k = 0; k < count; k++) {
        if (!write_input(runner, text_format("%s-%d", INPUT_FILE, k).s, &rows[k], IGNORED))
            return NULL;
        text_append(&sent, "%s%c", row_text(&rows[k], row_span(&rows[k]), TEXT_SIZE / 2).s,
                    k + 1 < count ? ',' : '\n');
    }

    const ProcessOptions options = {
        .is_harness = true, .most_seconds = START_SECONDS, .limits_memory = true};
    const bool has_replied = start(runner, command, options, IGNORED) &&
                             process_wait(&runner->process, sent.s, START_SECONDS) == WAITED_LINE;
    runner_stop(runner);
    return has_replied ? runner->process.captures[PIPE_REPLIES].head + strlen("= ") : NULL;
}
