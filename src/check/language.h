/* A programming language that `check` can run, as a file in assets/languages/ describes it.
 *
 * The file is made of `key: value` lines. A key that a language does not need is left out, and a
 * key marked (+) may be repeated. A pattern is a POSIX extended regular expression, which may also
 * use \s, \w and \W. Patterns see only the code, with comments and strings blanked out, unless they
 * are marked (text). A template may contain the {names} that are listed with it.
 *
 * The language and its syntax (source.c, entry_point.c, detect.c)
 *   title            Its name, for messages.
 *   extensions       The extensions of its files, without dots.
 *   source           The file name under which a solution is built.
 *   comment          What starts a line comment. If it is //, block comments are recognised too.
 *   quotes           The characters that start a string.
 *   directives       What starts a preprocessor line.
 *   blocks           "indented" if blocks have no braces.
 *   classes          "reopened" if a class may be defined in several parts.
 *   class (+)        Pattern for a class or namespace. Group 1 is the keyword, and 2 the name.
 *   function (+)     Pattern for a function's definition. The name is group 1.
 *   scope-separator  What joins a nested name to its owner's, such as ::.
 *   code-start       Pattern (text) for a first line of code. Sentences above it are removed.
 *   reads-input      Pattern for reading standard input, which makes the file a whole program.
 *
 * Repairs (harness.c), for a file that does not run as it is. Keys that end in -for-function apply
 * only when one function is called.
 *   always-drop (+)                    As `drop`, but for every file, and not reported.
 *   drop, drop-for-function (+)        Pattern (text) for one line. Group 1 is removed.
 *   keep                               Pattern for what `drop` and `base-class` must not remove.
 *   rewrite, rewrite-for-function (+)  Pattern. Group 1 is replaced by the template that follows,
 *                                      under the same key with -to. {2} to {5} are other groups.
 *   test-function    Pattern for the head of main or of a test, which is removed. Unused code is
 *                    removed only in languages that have this key.
 *   setup            Pattern for a statement in such a function that must run before each call,
 *                    because it resets the global that group 1 names.
 *   field            Pattern. Group 1 is a field, removed if its name (group 4) is never used.
 *   base-class       Pattern. Group 1 is removed if the file lacks the class that group 3 names.
 *
 * Calling one function (harness.c)
 *   before                     Text to put before the solution.
 *   wrap-before, wrap-after    Text to put around a function that is in no class.
 *   fallback, fallback-unless  A definition that judges provide, added unless the pattern matches.
 *   after (+)                  Lines to put last: templates with {call}, {setup} and {element},
 *                              which is the type of one pile.
 *   call, call-method          Template for {call}, with {owner}, {name} and {arguments}.
 *   row, row-borrowed          The argument for the row: a template with its parameter's
 *                              {declaration}. The second is used if that contains &.
 *   row-count, last-index      The arguments for the number of piles and for the last index.
 *
 * Running a whole program, or one with a hard-coded example (harness.c)
 *   before-program, before-example (+)  Lines to put before it. The last one shares its first line.
 *   example (+)      Pattern. Group 1 is a row that is written into the program, and is replaced by
 *                    the `example-to` template that follows, as for `rewrite`.
 *   example-count    An expression for the number of piles in the row that replaces it.
 *
 * Building and running (harness.c, runner.c)
 *   harness-function, harness-program, harness-example
 *                    Files from assets/languages/ to copy beside the solution, for each form.
 *   build-function, run-function, build-program, run-program
 *                    Commands, split at spaces. A first word of a|b is the first that is installed.
 *                    The others are templates with the entry point's {owner}, {name} and {order},
 *                    the {source} that is built, and the {folder} that the user's file is in.
 *   trace-function, trace-program
 *                    Commands that look at the solution's table (trace.c), with {meaning} too.
 *   returns-function, returns-program
 *                    Compiler commands that complain of a missing return, after a wrong answer.
 *   debug-flags      Added to the build after a crash, so that the next one names its line.
 *   module, module-source  Pattern for a program that needs another file name, and that name.
 *   program-rows     How many short rows a whole program gets: fewer if it is slow to start.
 *   interpreter      "printed" if the build ends its output with a new line and the interpreter's
 *                    path. That is then run directly, as a version manager's wrapper is slow.
 *   memory           "limited" if it can run with a limit on its address space.
 *   errors           "last" if the end of an error message matters more than its start.
 *   missing-library  Pattern for an error message that means that a library is not installed.
 *   library, library-name  The same for one that judges supply unasked, and its name. */
#pragma once

#include "check/pattern.h"

typedef struct {
    const char *text; /* of its file */
} LanguageSpec;

/* Chooses by the extension of `path`. Fails, listing the known extensions, if none fits. */
bool language_find(LanguageSpec *language, const char *path, Text *error);

/* The first value of a key, or its `index`-th. Empty if there is none. */
Text language_value(LanguageSpec language, const char *key);
Text language_value_at(LanguageSpec language, const char *key, int index);

static inline bool language_has(LanguageSpec language, const char *key) {
    return language_value(language, key).s[0] != '\0';
}

bool language_key_matches(LanguageSpec language, const char *key, const char *text);

/* For up to MOST_MATCHES of a key's `index`-th pattern. */
Matcher language_matcher(LanguageSpec language, const char *key, int index);
