#include "check/runner.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "base/lang.h"
#include "check/process.h"

/* What a program that has failed had to say, cut down to the lines that matter and cleaned. */

enum { MOST_LINES = 4, LONGEST_LINE = 170 };

static const char *start_of_line(const char *text, const char *at) {
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

static const char *first_error(const char *text) {
    static const char *const signs[] = {"error",     "Error",     "Exception", "panicked",
                                        "Assertion", "terminate", "undefined"};
    const char *first = NULL;
    for (int k = 0; k < COUNT_OF(signs); k++) {
        const char *found = strstr(text, signs[k]);
        if (found && (!first || found < first))
            first = found;
    }
    return first ? start_of_line(text, first) : NULL;
}

static const char *last_lines(const char *text) {
    const char *at = text + strlen(text);
    for (int lines = 0; lines < MOST_LINES && at > text; lines += *at != '\n')
        at = start_of_line(text, at - 1);
    return at;
}

/* A few lines with \n between: from the first that tells of an error, or else the last. */
static Text complaint_lines(const Capture *errors, bool prefers_last) {
    const char *at = prefers_last ? NULL : first_error(errors->head);
    if (!at)
        at = last_lines(errors->tail);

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

/* How it ended: by a signal or with a code. */
static Text complaint_ending(int status) {
    if (!WIFSIGNALED(status))
        return text_format(_("It ended with exit code %d."), WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGSEGV)
        return text_of(_("Segmentation fault: an index out of range, or recursion without end."));
    return text_format(_("It was ended by a signal: %s."),
                       text_clean(strsignal(WTERMSIG(status))).s);
}

const char *const VERDICT_NAMES[] = {"right", "wrong", "slow", "crash", "error", NULL};

enum { MOST_WORDS = 24, BUILD_SECONDS = 60, START_SECONDS = 10 };

/* It goes before a row as another case, cut to that row's length. Any even part has an odd total.
 */
static const int64_t COMPANY[] = {9, 6, 13, 7, 5, 11, 8, 12};

/* A language's command, split into words before any name is put in. */
typedef struct {
    Text texts[MOST_WORDS];
    const char *words[MOST_WORDS + 1];
    Text wanted; /* the program's usual name */
} CommandLine;

/* `step` is "build" or "run". False if the language has no such step. */
static bool find_command(CommandLine *line, const Subject *subject, const char *step) {
    const Target *target = &subject->target;
    const Filler fillers[] = {
        {"owner", target->owner.s}, {"name", target->name.s}, {"order", target->order}, {0}};
    Text template =
        toolchain_value(subject->toolchain,
                        text_format("%s-%s", step, target->is_program ? "program" : "function").s);
    line->wanted = text_format("%.*s", (int)strcspn(template.s, "| "), template.s);

    int count = 0;
    char *rest = NULL;
    for (const char *word = strtok_r(template.s, " ", &rest); word && count < MOST_WORDS;
         word = strtok_r(NULL, " ", &rest), count++) {
        line->texts[count] = count ? toolchain_fill(word, fillers) : process_find(word);
        line->words[count] = line->texts[count].s;
    }
    line->words[count] = NULL;
    return count > 0;
}

static bool prefers_last_lines(const Subject *subject) {
    return subject->command || toolchain_value(subject->toolchain, "errors").s[0];
}

static bool has_tool(const Subject *subject, const char *step, Text *error) {
    CommandLine line;
    if (!find_command(&line, subject, step) || line.words[0][0])
        return true;
    return text_fail(error, _("Checking %s needs %s, which is not installed, or not on the PATH."),
                     toolchain_value(subject->toolchain, "title").s, line.wanted.s);
}

static Text cannot_run(const char *program) {
    return text_format(_("Cannot run %s: %s."), text_clean(program).s, lang_error(errno));
}

Build subject_build(Subject *subject, Text *error) {
    CommandLine line;
    if (!has_tool(subject, "build", error) || !has_tool(subject, "run", error))
        return BUILD_LACKS_TOOL;
    if (!find_command(&line, subject, "build"))
        return BUILD_DONE;

    Process *compiler = &subject->process;
    const Launch launch = {line.words, subject->workshop.folder.s, true, NO_INPUT,
                           .is_compiler = true};
    if (!process_start(compiler, &launch)) {
        *error = cannot_run(line.words[0]);
        return BUILD_LACKS_TOOL;
    }

    if (process_wait(compiler, "", BUILD_SECONDS) != WAITED_END)
        *error = text_format(_("It did not build within %d seconds."), BUILD_SECONDS);
    else if (compiler->status != 0)
        *error = text_format("%s\n%s", _("It did not build:"),
                             complaint_lines(&compiler->errors, prefers_last_lines(subject)).s);
    else
        return BUILD_DONE;
    return BUILD_FAILED;
}

static Reply start(Subject *subject, int input) {
    CommandLine line;
    Launch launch = {subject->command, subject->workshop.folder.s, .input = input};
    if (!subject->command) {
        find_command(&line, subject, "run");
        launch.words = line.words;
        launch.moves_there = true;
        launch.is_harness = !subject->target.is_program;
        launch.limits_memory = toolchain_value(subject->toolchain, "memory").s[0];
    }

    if (process_start(&subject->process, &launch))
        return (Reply){0};
    return (Reply){VERDICT_ERROR, cannot_run(launch.words[0])};
}

/* The folder is gone by the time that anyone reads of it. */
static Text without_folder(Text text, const Workshop *workshop) {
    const Text folder = text_format("%s/", workshop->folder.s);
    const size_t size = strlen(folder.s);
    for (char *at = text.s; (at = strstr(at, folder.s));)
        memmove(at, at + size, strlen(at + size) + 1);
    return text;
}

/* For a process that is gone, and has given no answer. */
static Reply trouble_after(const Subject *subject, Waited waited) {
    const Process *process = &subject->process;
    if (waited == WAITED_TOO_LONG)
        return (Reply){VERDICT_SLOW, text_format(_("No answer within %g s."), subject->time_limit)};
    if (waited == WAITED_FLOOD)
        return (Reply){VERDICT_CRASH, text_of(_("It was stopped after 256 MB of output."))};
    if (waited == WAITED_SIGNAL)
        return (Reply){VERDICT_ERROR, text_of(_("The check was interrupted."))};

    const Text said = without_folder(complaint_lines(&process->errors, prefers_last_lines(subject)),
                                     &subject->workshop);
    return (Reply){VERDICT_CRASH, said.s[0] ? said : complaint_ending(process->status)};
}

/* A harness says "= answer" or "! error". */
static Reply hear_harness(Subject *subject, const char *row, double seconds) {
    const Waited waited = process_wait(&subject->process, row, seconds);
    if (waited != WAITED_LINE)
        return trouble_after(subject, waited);

    const char *line = subject->process.output.head;
    const char *words = line + (line[1] == ' ' ? strlen("= ") : 1);
    const Text text = text_format("%.*s", (int)strcspn(words, "\n"), words);
    return line[0] == '=' ? (Reply){VERDICT_RIGHT, text}
                          : (Reply){VERDICT_CRASH, text_clean(text.s)};
}

static Reply start_harness(Subject *subject) {
    Reply reply = start(subject, NO_INPUT);
    if (!reply.trouble)
        reply = hear_harness(subject, "", START_SECONDS);
    if (!reply.trouble)
        return reply;

    subject_stop(subject);
    if (reply.trouble == VERDICT_SLOW)
        reply.text = text_format(_("Loading it took more than %d seconds."), START_SECONDS);
    return (Reply){VERDICT_ERROR, text_format("%s\n%s", _("It did not load:"), reply.text.s)};
}

static void write_piles(FILE *file, const Row *row, char separator) {
    for (int k = 0; k < row->count; k++)
        fprintf(file, "%s%c", NUM(row->piles[k]), k + 1 < row->count ? separator : '\n');
}

static Reply ask_function(Subject *subject, const Row *row) {
    Reply reply = subject->process.id ? (Reply){0} : start_harness(subject);
    if (reply.trouble)
        return reply;

    char *line = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&line, &size);
    if (file) {
        fprintf(file, "%d ", row->count);
        write_piles(file, row, ' ');
    }
    const bool is_spelled = file && fclose(file) == 0;
    reply = is_spelled ? hear_harness(subject, line, subject->time_limit)
                       : (Reply){VERDICT_ERROR, text_no_memory()};
    free(line);

    if (subject->alone)
        subject_stop(subject);
    return reply;
}

static void write_case(FILE *input, Manner manner, const Row *row) {
    if (manner.layout != LAYOUT_ROW)
        fprintf(input, "%d\n", row->count);
    write_piles(input, row, manner.separator);
}

static void write_input(FILE *input, const Subject *subject, const Row *row) {
    const bool is_second =
        subject->has_company && !subject->is_fresh && row->count <= COUNT_OF(COMPANY);
    if (subject->manner.layout == LAYOUT_CASES)
        fputs(is_second ? "2\n" : "1\n", input);
    if (is_second)
        write_case(input, subject->manner, &(Row){COMPANY, row->count});
    write_case(input, subject->manner, row);
    if (subject->manner.has_parting)
        fputs("n\n", input);
}

/* The input is a file, as some programs ask for its size or map it. */
static Reply start_program(Subject *subject, const Row *row) {
    Reply reply = {VERDICT_ERROR, {""}};
    FILE *input = workshop_create(&subject->workshop, "stonegame-input", &reply.text);
    if (!input)
        return reply;

    write_input(input, subject, row);
    subject->is_fresh = false;
    if (fflush(input) == 0 && fseek(input, 0, SEEK_SET) == 0)
        reply = start(subject, fileno(input));
    else
        files_fail_write(subject->workshop.folder.s, &reply.text);
    fclose(input);
    return reply;
}

static Reply ask_program(Subject *subject, const Row *row) {
    const Reply reply = start_program(subject, row);
    if (reply.trouble)
        return reply;

    const Waited waited = process_wait(&subject->process, "", subject->time_limit);
    if (waited != WAITED_END || subject->process.status != 0)
        return trouble_after(subject, waited);

    const Capture *said = &subject->process.output;
    const Label *label = &subject->manner.label;
    const bool is_in_tail = label->words[0] && strstr(said->tail, label->words);
    const Text number = label_read(label, is_in_tail ? said->tail : said->head);
    if (label->is_set && number.s[0])
        return (Reply){VERDICT_RIGHT, number};

    const char *output = said->tail;
    const size_t size = strlen(output);
    return (Reply){VERDICT_RIGHT,
                   text_of(size < TEXT_SIZE ? output : output + size - (TEXT_SIZE - 1))};
}

Reply subject_ask(Subject *subject, const Row *row) {
    Reply reply =
        subject->target.is_program ? ask_program(subject, row) : ask_function(subject, row);
    const bool lacks_library = reply.trouble == VERDICT_CRASH && !subject->command &&
                               toolchain_finds(subject->toolchain, "lacks", reply.text.s);
    const char *last_line = strrchr(reply.text.s, '\n');
    const char *cause = last_line && prefers_last_lines(subject) ? last_line + 1 : reply.text.s;
    if (lacks_library)
        reply = (Reply){
            VERDICT_ERROR,
            text_format("%s\n%s", _("It needs a library that is not installed, or a second file:"),
                        cause)};
    return reply;
}

void subject_stop(Subject *subject) {
    subject->is_fresh = true;
    process_stop(&subject->process);
}
