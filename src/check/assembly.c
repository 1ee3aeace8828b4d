#include "check/assembly.h"

#include <stdlib.h>
#include <string.h>

#include "base/asset.h"

static bool is_test(const Outline *outline, const Definition *definition) {
    const Extent head = {definition->whole.from, definition->parameters.from};
    return definition->kind == DEFINES_FUNCTION &&
           toolchain_finds(outline->listing->toolchain, "tests", outline_text(outline, head).s);
}

/* Whether `later` defines the same thing again, which a compiler would refuse. */
static bool repeats(const Outline *outline, const Definition *definition, const Definition *later) {
    return later->kind == definition->kind &&
           strcmp(outline_text(outline, later->name).s,
                  outline_text(outline, definition->name).s) == 0 &&
           strcmp(outline_owners(outline, later).s, outline_owners(outline, definition).s) == 0 &&
           strcmp(outline_text(outline, later->parameters).s,
                  outline_text(outline, definition->parameters).s) == 0;
}

static bool is_replaced(const Outline *outline, int index) {
    const Definition *definition = &outline->items[index];
    const bool can_be_reopened = definition->kind == DEFINES_MODULE ||
                                 (definition->kind == DEFINES_CLASS &&
                                  toolchain_value(outline->listing->toolchain, "classes").s[0]);
    for (int k = index + 1; k < outline->count && !can_be_reopened; k++)
        if (repeats(outline, definition, &outline->items[k]))
            return true;
    return false;
}

/* What a main does to a global, such as clearing the memo, has to be done before each call too. */
static void add_setup(Text *setup, const Outline *outline, Extent test) {
    const char *code = outline->listing->skeleton;
    regex_t pattern;
    regmatch_t found[2];
    if (!toolchain_pattern(outline->listing->toolchain, "setup", 0, false, &pattern))
        return;

    for (int at = test.from;
         regexec(&pattern, code + at, 2, found, 0) == 0 && at + found[0].rm_eo <= test.to;
         at += (int)found[0].rm_eo) {
        const Text name =
            outline_text(outline, (Extent){at + (int)found[1].rm_so, at + (int)found[1].rm_eo});
        const int first_use = outline_find_word(outline, (Extent){0, test.from}, name.s);
        bool is_global = first_use >= 0;
        for (int k = 0; k < outline->count; k++)
            is_global &=
                first_use < outline->items[k].whole.from || first_use >= outline->items[k].whole.to;
        if (is_global)
            text_append(
                setup, "%s",
                outline_text(outline, (Extent){at + (int)found[0].rm_so, at + (int)found[0].rm_eo})
                    .s);
    }
    regfree(&pattern);
}

/* Takes out test code and old versions, and returns the setup that they did. A language with no
 * pattern for tests has a harness that copes with both. */
static Text clear_out(Listing *listing) {
    Outline outline;
    Text setup = {""};
    outline_make(&outline, listing);
    if (!toolchain_value(listing->toolchain, "tests").s[0])
        return setup;

    bool unwanted[MOST_DEFINITIONS];
    for (int k = 0; k < outline.count; k++)
        unwanted[k] = is_test(&outline, &outline.items[k]) || is_replaced(&outline, k);
    for (int k = 0; k < outline.count; k++) {
        if (is_test(&outline, &outline.items[k]))
            add_setup(&setup, &outline, outline.items[k].whole);
        if (unwanted[k])
            listing_blank(listing, outline.items[k].whole.from, outline.items[k].whole.to);
    }
    return setup;
}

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

static void write_rewritten(FILE *file, const Listing *listing) {
    const char *at = listing->text;
    regex_t pattern;
    regmatch_t found[4];
    if (toolchain_pattern(listing->toolchain, "rewrite", 0, false, &pattern)) {
        for (; regexec(&pattern, at, COUNT_OF(found), found, 0) == 0; at += found[0].rm_eo) {
            Text groups[COUNT_OF(found)];
            for (int k = 0; k < COUNT_OF(found); k++)
                groups[k] = text_format("%.*s", (int)(found[k].rm_eo - found[k].rm_so),
                                        at + found[k].rm_so);
            const Filler fillers[] = {
                {"1", groups[1].s}, {"2", groups[2].s}, {"3", groups[3].s}, {0}};
            fprintf(file, "%.*s%s", (int)found[0].rm_so, at,
                    toolchain_fill(toolchain_value(listing->toolchain, "rewrite-to").s, fillers).s);
        }
        regfree(&pattern);
    }
    fprintf(file, "%s\n", at);
}

/* What goes before the listing shares its first line, so that errors name the right one. */
static void write_function(FILE *file, const Listing *listing, const Target *target,
                           const char *setup) {
    const Toolchain toolchain = listing->toolchain;
    const bool is_bare = !target->owner.s[0];
    fprintf(file, "%s%s", toolchain_value(toolchain, "before").s,
            is_bare ? toolchain_value(toolchain, "wrap-before").s : "");
    write_rewritten(file, listing);
    fprintf(file, "%s\n", is_bare ? toolchain_value(toolchain, "wrap-after").s : "");
    if (!toolchain_finds(toolchain, "supply-unless", listing->skeleton))
        fprintf(file, "%s\n", toolchain_value(toolchain, "supply").s);

    const Text call = call_of(toolchain, target);
    const Text element = element_of(target->declaration.s);
    const Filler fillers[] = {{"call", call.s}, {"element", element.s}, {"setup", setup}, {0}};
    for (int k = 0; toolchain_value_at(toolchain, "after", k).s[0]; k++)
        fprintf(file, "%s\n",
                toolchain_fill(toolchain_value_at(toolchain, "after", k).s, fillers).s);
}

static bool write_harness(const Workshop *workshop, Toolchain toolchain, const Target *target,
                          Text *error) {
    Text names = toolchain_value(toolchain, target->is_program ? "harness-program" : "harness");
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

static bool write_source(const Workshop *workshop, Listing *listing, const Target *target,
                         Text *error) {
    FILE *file = workshop_create(workshop, toolchain_value(listing->toolchain, "source").s, error);
    if (!file)
        return false;

    listing_drop(listing, "drop");
    if (target->is_program) {
        fputs(toolchain_value(listing->toolchain, "before-program").s, file);
        write_rewritten(file, listing);
    } else {
        listing_drop(listing, "drop-for-function");
        const Text setup = clear_out(listing);
        write_function(file, listing, target, setup.s);
    }
    return workshop_close(workshop, file, error);
}

bool assembly_write(const Workshop *workshop, const Listing *listing, const Target *target,
                    Text *error) {
    Listing copy = {listing->toolchain, strdup(listing->text), strdup(listing->skeleton),
                    listing->size};
    const bool written = copy.text && copy.skeleton ? write_source(workshop, &copy, target, error)
                                                    : text_fail_memory(error);
    listing_free(&copy);
    return written && write_harness(workshop, listing->toolchain, target, error);
}
