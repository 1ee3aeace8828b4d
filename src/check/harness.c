/* A solution that is only a function needs a harness: code in its own language that calls it, as an
 * online judge would. The harnesses are in assets/languages/. Some load the solution and find the
 * function by name, and others get a main that is added here from the language's templates.
 *
 * A harness keeps running from row to row, and talks to runner.c in lines of text:
 *
 *   it writes to descriptor 4    = ready      once, when the solution has loaded
 *   it reads from descriptor 3   3 1 5 2      the number of piles, and then the piles
 *   it writes to descriptor 4    = 3          what the function returned
 *                           or   ! message    if it threw an exception
 *
 * The standard streams are not used, so a solution's own prints cannot be taken for answers. A
 * whole program has no harness: it is run once for each row, which it gets on standard input. */
#include "check/harness.h"

#include <string.h>

#include "base/asset.h"
#include "check/example.h"
#include "check/repair.h"

/* The type of one pile: "const int *piles" gives "const int". */
static Text element_of(const char *declaration) {
    int size = (int)strcspn(declaration, "[*");
    if (declaration[size] == '[') {
        while (size > 0 && declaration[size - 1] == ' ')
            size--;
        while (size > 0 && declaration[size - 1] != ' ')
            size--;
    }
    return text_format("%.*s", size, declaration);
}

/* The argument for one letter of EntryPoint.order. */
static Text argument_for(Toolchain language, const EntryPoint *entry, char letter) {
    if (letter == '0')
        return text_of("0");
    if (letter != 'r')
        return toolchain_value(language, letter == 'n' ? "row-count" : "last-index");

    const bool borrows =
        strchr(entry->declaration.s, '&') && language_has(language, "row-borrowed");
    return language_fill(toolchain_value(language, borrows ? "row-borrowed" : "row").s,
                         (Substitution[]){{"declaration", entry->declaration.s}, {0}});
}

/* The expression that calls the function. */
static Text call_of(Toolchain language, const EntryPoint *entry) {
    Text arguments = {""};
    for (const char *letter = entry->order; *letter; letter++)
        text_append(&arguments, "%s%s", arguments.s[0] ? ", " : "",
                    argument_for(language, entry, *letter).s);

    Text name = entry->name;
    if (!entry->is_method && entry->owner.s[0])
        name = text_format("%s%s%s", entry->owner.s, toolchain_value(language, "scope-separator").s,
                           entry->name.s);
    return language_fill(
        toolchain_value(language, entry->is_method ? "call-method" : "call").s,
        (Substitution[]){
            {"owner", entry->owner.s}, {"name", name.s}, {"arguments", arguments.s}, {0}});
}

/* Writes each value of a key as a line, with no line end after the last. */
static void write_lines(FILE *file, Toolchain language, const char *key,
                        const Substitution *substitutions) {
    for (int k = 0; language_value_at(language, key, k).s[0]; k++)
        fprintf(file, "%s%s", k ? "\n" : "",
                language_fill(language_value_at(language, key, k).s, substitutions).s);
}

/* What goes before the solution shares its first line, so that the line numbers stay the same. */
static void write_function(FILE *file, const Source *source, const EntryPoint *entry,
                           const char *setup) {
    const Toolchain language = source->language;
    const bool is_bare = !entry->owner.s[0];
    fprintf(file, "%s%s%s\n", toolchain_value(language, "before").s,
            is_bare ? toolchain_value(language, "wrap-before").s : "", source->text);
    fprintf(file, "%s\n", is_bare ? toolchain_value(language, "wrap-after").s : "");
    if (!language_key_matches(language, "fallback-unless", source->code_mask))
        fprintf(file, "%s\n", toolchain_value(language, "fallback").s);

    const Text call = call_of(language, entry);
    const Text element = element_of(entry->declaration.s);
    const Substitution substitutions[] = {
        {"call", call.s}, {"element", element.s}, {"setup", setup}, {0}};
    write_lines(file, language, "after", substitutions);
}

static bool write_solution(const TempDir *tempdir, const Source *source, const EntryPoint *entry,
                           const char *setup, Text *error) {
    FILE *file = tempdir_open_file(tempdir, toolchain_value(source->language, "source").s, error);
    if (!file)
        return false;

    if (entry->is_program) {
        write_lines(file, source->language,
                    entry->has_example ? "before-example" : "before-program",
                    (Substitution[]){{0}});
        fprintf(file, "%s\n", source->text);
    } else {
        write_function(file, source, entry, setup);
    }
    return tempdir_close_file(tempdir, file, error);
}

static bool copy_harness_files(const TempDir *tempdir, Toolchain language, const EntryPoint *entry,
                               Text *error) {
    const char *program = entry->has_example ? "harness-example" : "harness-program";
    Text names = toolchain_value(language, entry->is_program ? program : "harness-function");
    char *rest = NULL;
    for (const char *name = strtok_r(names.s, " ", &rest); name;
         name = strtok_r(NULL, " ", &rest)) {
        FILE *file = tempdir_open_file(tempdir, name, error);
        if (file)
            fputs(asset_find(text_format("languages/%s", name).s), file);
        if (!file || !tempdir_close_file(tempdir, file, error))
            return false;
    }
    return true;
}

bool harness_write(const TempDir *tempdir, const Source *source, const EntryPoint *entry,
                   Text *error) {
    Source copy = source_copy(source);
    if (entry->has_example)
        example_replace(&copy, entry->example_count > 0);
    const Text setup = repair_source(&copy, entry);

    const bool is_written = write_solution(tempdir, &copy, entry, setup.s, error);
    source_free(&copy);
    return is_written && copy_harness_files(tempdir, source->language, entry, error);
}
