#include "check/assembly.h"

#include <string.h>

#include "base/asset.h"
#include "check/clearing.h"
#include "check/example.h"
#include "check/rewrite.h"

/* "const int *piles" gives "const int". */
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

static Text number_of(Toolchain toolchain, char letter) {
    return letter == '0' ? text_of("0")
                         : toolchain_value(toolchain, letter == 'n' ? "count" : "last");
}

static Text call_of(Toolchain toolchain, const Target *target) {
    const bool borrows =
        strchr(target->declaration.s, '&') && toolchain_value(toolchain, "row-borrowed").s[0];
    const Text row = toolchain_fill(toolchain_value(toolchain, borrows ? "row-borrowed" : "row").s,
                                    (Filler[]){{"declaration", target->declaration.s}, {0}});
    Text arguments = {""};
    for (const char *letter = target->order; *letter; letter++)
        text_append(&arguments, "%s%s", arguments.s[0] ? ", " : "",
                    *letter == 'r' ? row.s : number_of(toolchain, *letter).s);

    Text name = target->name;
    if (!target->is_method && target->owner.s[0])
        name = text_format("%s%s%s", target->owner.s, toolchain_value(toolchain, "joint").s,
                           target->name.s);
    return toolchain_fill(
        toolchain_value(toolchain, target->is_method ? "call-method" : "call").s,
        (Filler[]){{"owner", target->owner.s}, {"name", name.s}, {"arguments", arguments.s}, {0}});
}

/* The last value has no line end. */
static void write_lines(FILE *file, Toolchain toolchain, const char *key, const Filler *fillers) {
    for (int k = 0; toolchain_value_at(toolchain, key, k).s[0]; k++)
        fprintf(file, "%s%s", k ? "\n" : "",
                toolchain_fill(toolchain_value_at(toolchain, key, k).s, fillers).s);
}

/* What goes before the listing shares its first line, so that errors name the right one. */
static void write_function(FILE *file, const Listing *listing, const Target *target,
                           const char *setup) {
    const Toolchain toolchain = listing->toolchain;
    const bool is_bare = !target->owner.s[0];
    fprintf(file, "%s%s%s\n", toolchain_value(toolchain, "before").s,
            is_bare ? toolchain_value(toolchain, "wrap-before").s : "", listing->text);
    fprintf(file, "%s\n", is_bare ? toolchain_value(toolchain, "wrap-after").s : "");
    if (!toolchain_finds(toolchain, "supply-unless", listing->skeleton))
        fprintf(file, "%s\n", toolchain_value(toolchain, "supply").s);

    const Text call = call_of(toolchain, target);
    const Text element = element_of(target->declaration.s);
    const Filler fillers[] = {{"call", call.s}, {"element", element.s}, {"setup", setup}, {0}};
    write_lines(file, toolchain, "after", fillers);
}

static void write_program(FILE *file, const Listing *listing, const Target *target) {
    write_lines(file, listing->toolchain, target->has_example ? "before-example" : "before-program",
                (Filler[]){{0}});
    fprintf(file, "%s\n", listing->text);
}

static bool write_harness(const Workshop *workshop, Toolchain toolchain, const Target *target,
                          Text *error) {
    const char *program = target->has_example ? "harness-example" : "harness-program";
    Text names = toolchain_value(toolchain, target->is_program ? program : "harness");
    char *rest = NULL;
    for (const char *name = strtok_r(names.s, " ", &rest); name;
         name = strtok_r(NULL, " ", &rest)) {
        FILE *file = workshop_create(workshop, name, error);
        if (file)
            fputs(asset_find(text_format("languages/%s", name).s), file);
        if (!file || !workshop_close(workshop, file, error))
            return false;
    }
    return true;
}

/* A class is called by its name in the skeleton, which is ASCII: Java makes a file of each. */
static void respell_classes(Listing *listing) {
    Outline outline;
    outline_make(&outline, listing);
    for (int k = 0; k < outline.count; k++) {
        const Extent name = outline.items[k].name;
        const Text plain = listing_code(listing, name);
        const Text given = text_format("%.*s", name.to - name.from, listing->text + name.from);
        if (outline.items[k].kind != DEFINES_CLASS || strcmp(plain.s, given.s) == 0 ||
            strlen(plain.s) != strlen(given.s))
            continue;
        for (char *at = listing->text; (at = strstr(at, given.s));)
            memcpy(at, plain.s, strlen(plain.s)); // NOLINT(bugprone-not-null-terminated-result)
    }
}

/* False when memory runs out. */
static bool adapt(Listing *listing, const Target *target, Text *setup) {
    if (target->has_example && !example_replace(listing, target->sized_for > 0))
        return false;
    respell_classes(listing);
    listing_drop(listing, "drop");
    if (target->is_program)
        return rewrite_all(listing, "rewrite");

    listing_drop(listing, "drop-for-function");
    *setup = clearing_run(listing, target);
    return rewrite_all(listing, "rewrite") && rewrite_all(listing, "rewrite-for-function");
}

static bool write_source(const Workshop *workshop, Listing *listing, const Target *target,
                         Text *error) {
    Text setup = {""};
    if (!adapt(listing, target, &setup))
        return text_fail_memory(error);
    FILE *file = workshop_create(workshop, toolchain_value(listing->toolchain, "source").s, error);
    if (!file)
        return false;

    if (target->is_program)
        write_program(file, listing, target);
    else
        write_function(file, listing, target, setup.s);
    return workshop_close(workshop, file, error);
}

bool assembly_write(const Workshop *workshop, const Listing *listing, const Target *target,
                    Text *error) {
    Listing copy;
    const bool written = listing_copy(&copy, listing) ? write_source(workshop, &copy, target, error)
                                                      : text_fail_memory(error);
    listing_free(&copy);
    return written && write_harness(workshop, listing->toolchain, target, error);
}
