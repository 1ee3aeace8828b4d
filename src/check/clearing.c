#include "check/clearing.h"

#include <string.h>

#include "check/rewrite.h"

static bool holds(Extent extent, int at) {
    return extent.from <= at && at < extent.to;
}

static bool is_test(const Outline *outline, const Definition *definition) {
    const Extent head = {definition->whole.from, definition->parameters.from};
    return definition->kind == DEFINES_FUNCTION &&
           toolchain_finds(outline->listing->toolchain, "tests",
                           listing_code(outline->listing, head).s);
}

/* Whether `later` defines the same thing again, which a compiler would refuse. */
static bool repeats(const Outline *outline, const Definition *definition, const Definition *later) {
    return later->kind == definition->kind &&
           strcmp(listing_code(outline->listing, later->name).s,
                  listing_code(outline->listing, definition->name).s) == 0 &&
           strcmp(outline_owners(outline, later).s, outline_owners(outline, definition).s) == 0 &&
           strcmp(listing_code(outline->listing, later->parameters).s,
                  listing_code(outline->listing, definition->parameters).s) == 0;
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

static bool is_at_top_level(const Outline *outline, int at) {
    for (int k = 0; k < outline->count; k++)
        if (holds(outline->items[k].whole, at))
            return false;
    return true;
}

/* What a main does to a global, such as clearing the memo, has to be done before each call too. */
static void add_setup(Text *setup, const Outline *outline, Extent test) {
    Sighting statements[MOST_SIGHTINGS];
    const int count = rewrite_find_all(outline->listing, "setup", 0, statements);
    for (int k = 0; k < count; k++) {
        const Extent statement = statements[k].groups[0];
        const Text name = listing_code(outline->listing, statements[k].groups[1]);
        const int first_use = outline_find_word(outline, (Extent){0, test.from}, name.s);
        if (holds(test, statement.from) && first_use >= 0 && is_at_top_level(outline, first_use))
            text_append(setup, "%s", listing_code(outline->listing, statement).s);
    }
}

/* Whether the code, or a macro, has a name anywhere outside `own`. */
static bool is_mentioned(const Listing *listing, Extent own, const char *name) {
    const char *text = listing->text;
    for (const char *at = text; (at = strstr(at, name)); at++) {
        const int from = (int)(at - text);
        const bool is_word =
            (at == text || !listing_is_in_word(at[-1])) && !listing_is_in_word(at[strlen(name)]);
        if (is_word && !holds(own, from) &&
            (listing->skeleton[from] == *at || listing_is_in_directive(listing, from)))
            return true;
    }
    return false;
}

/* Another class's methods may be called without being named, and so may a constructor. */
static bool is_unused(const Outline *outline, const Definition *definition, const Target *target) {
    const Listing *listing = outline->listing;
    const Text name = listing_code(listing, definition->name);
    const bool holds_target = holds(definition->whole, target->place);
    const bool is_beside_target = definition->owner == NO_OWNER ||
                                  holds(outline->items[definition->owner].whole, target->place);

    const char *after = listing->skeleton + definition->whole.to;
    const bool declares_object =
        definition->kind == DEFINES_CLASS && listing_is_in_word(after[strspn(after, " ")]);
    const bool is_called_by_harness = strstr(target->owner.s, name.s) || strpbrk(name.s, ":");
    return !holds_target && is_beside_target && !declares_object && !is_called_by_harness &&
           strcmp(name.s, target->name.s) != 0 && !is_mentioned(listing, definition->whole, name.s);
}

static void drop_unused(Listing *listing, const Outline *outline, const Target *target) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int k = 0; k < outline->count; k++) {
            const Definition *definition = &outline->items[k];
            const bool is_gone = listing->skeleton[definition->name.from] == ' ';
            if (is_gone || !is_unused(outline, definition, target))
                continue;
            listing_blank(listing, definition->whole.from, definition->whole.to);
            has_changed = true;
        }
    }
}

/* Not "a = 1, b = 2;", nor the start of a block that the pattern has cut at a semicolon. */
static bool declares_one(const Listing *listing, Extent field) {
    int depth = 0;
    for (int at = field.from; at < field.to; at++) {
        const char character = listing->skeleton[at];
        depth += (character == '{' || character == '(') - (character == '}' || character == ')');
        if (character == ',' && depth == 0)
            return false;
    }
    return depth == 0;
}

/* A logger or a test's data, of a type from the author's project. */
static void drop_unused_fields(Listing *listing) {
    Sighting fields[MOST_SIGHTINGS];
    for (int k = rewrite_find_all(listing, "field", 0, fields) - 1; k >= 0; k--) {
        const Extent field = fields[k].groups[1];
        const Text name = listing_code(listing, fields[k].groups[4]);
        if (declares_one(listing, field) && !is_mentioned(listing, field, name.s))
            listing_blank(listing, field.from, field.to);
    }
}

/* A base class that is in another file of the author's project. */
static void drop_strange_bases(Listing *listing) {
    Sighting bases[MOST_SIGHTINGS];
    const int count = rewrite_find_all(listing, "base", 0, bases);
    for (int k = 0; k < count; k++) {
        const Text name = listing_code(listing, bases[k].groups[3]);
        const Text definition = text_format("(class|struct|interface)\\s+%s\\W", name.s);
        if (!toolchain_matches(definition.s, listing->skeleton) &&
            !toolchain_finds(listing->toolchain, "keep", name.s))
            listing_blank(listing, bases[k].groups[1].from, bases[k].groups[1].to);
    }
}

Text clearing_run(Listing *listing, const Target *target) {
    Text setup = {""};
    if (!toolchain_value(listing->toolchain, "tests").s[0])
        return setup;

    Outline outline;
    outline_make(&outline, listing);
    bool unwanted[MOST_DEFINITIONS];
    for (int k = 0; k < outline.count; k++)
        unwanted[k] = is_test(&outline, &outline.items[k]) || is_replaced(&outline, k);
    for (int k = 0; k < outline.count; k++) {
        if (is_test(&outline, &outline.items[k]))
            add_setup(&setup, &outline, outline.items[k].whole);
        if (unwanted[k])
            listing_blank(listing, outline.items[k].whole.from, outline.items[k].whole.to);
    }

    drop_unused(listing, &outline, target);
    drop_unused_fields(listing);
    drop_strange_bases(listing);
    return setup;
}
