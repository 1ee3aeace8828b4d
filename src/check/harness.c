#include "check/harness.h"

#include <ctype.h>
#include <string.h>

#include "base/asset.h"
#include "check/entry_point.h"

bool rewrite_find(const Listing *listing, const regex_t *pattern, int from, Sighting *sighting) {
    regmatch_t found[MOST_GROUPS];
    if (regexec(pattern, listing->skeleton + from, MOST_GROUPS, found, from ? REG_NOTBOL : 0) != 0)
        return false;
    for (int k = 0; k < MOST_GROUPS; k++)
        sighting->groups[k] = (Extent){from + (int)found[k].rm_so, from + (int)found[k].rm_eo};
    return true;
}

int rewrite_find_all(const Listing *listing, const char *key, int index, Sighting *sightings) {
    regex_t pattern;
    if (!toolchain_pattern(listing->toolchain, key, index, false, &pattern))
        return 0;

    /* The character that ends one may be what marks the start of the next. */
    int count = 0;
    for (int at = 0;
         count < MOST_SIGHTINGS && rewrite_find(listing, &pattern, at, &sightings[count]);)
        at = sightings[count++].groups[1].to - 1;
    regfree(&pattern);
    return count;
}

int rewrite_match(Listing *listing, const Sighting *sighting, const char *template) {
    Text groups[MOST_GROUPS];
    for (int k = 0; k < MOST_GROUPS; k++)
        groups[k] = listing_code(listing, sighting->groups[k]);

    const Filler fillers[] = {
        {"2", groups[2].s}, {"3", groups[3].s}, {"4", groups[4].s}, {"5", groups[5].s}, {0}};
    return listing_replace(listing, sighting->groups[1], toolchain_fill(template, fillers).s);
}

bool rewrite_each(Listing *listing, const regex_t *pattern, int from, const char *template) {
    Sighting sighting;
    for (int k = 0;
         k < MOST_SIGHTINGS && from >= 0 && rewrite_find(listing, pattern, from, &sighting); k++)
        from = rewrite_match(listing, &sighting, template);
    return from >= 0;
}

bool rewrite_all(Listing *listing, const char *key) {
    const Text templates = text_format("%s-to", key);
    bool is_done = true;
    regex_t pattern;
    for (int k = 0; is_done && toolchain_pattern(listing->toolchain, key, k, false, &pattern);
         k++) {
        is_done = rewrite_each(listing, &pattern, 0,
                               toolchain_value_at(listing->toolchain, templates.s, k).s);
        regfree(&pattern);
    }
    return is_done;
}

static bool rename_files(Listing *listing, const char *names, const char *stream) {
    regex_t pattern;
    regmatch_t found[2];
    if (!toolchain_compile(text_format("[\"']([^\"'\n]*(%s))[\"']", names).s, false, &pattern))
        return false;

    int at = 0;
    for (int k = 0;
         k < MOST_SIGHTINGS && at >= 0 && regexec(&pattern, listing->text + at, 2, found, 0) == 0;
         k++) {
        const Extent name = {at + (int)found[1].rm_so, at + (int)found[1].rm_eo};
        at = listing_replace(listing, name, stream);
        if (at >= 0) /* it is no code */
            memset(listing->skeleton + name.from, ' ', strlen(stream));
    }
    regfree(&pattern);
    return at >= 0;
}

bool rewrite_file_names(Listing *listing) {
    return rename_files(listing, "\\w\\.(out|OUT)|[Oo]ut\\w*\\.txt", "/dev/stdout") &&
           rename_files(listing, "\\w\\.(in|inp|INP)|([Ii]n|data)\\w*\\.txt", "/dev/stdin");
}

/* Clears a listing of what its function does not need, and a compiler might refuse: test code,
 * old versions, and whatever nothing calls. */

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

/* Returns the statements of a main that must run before each call. A language with no pattern for
 * tests is left as it is: its harness copes. */
static Text clearing_run(Listing *listing, const Target *target) {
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

/* The last in a listing. */
typedef struct {
    int rule; /* which of the language's patterns found it; -1 if there is none */
    Sighting sighting;
    bool has_others;
} Example;

/* Where a driver spells out the example's count, or with `is_last` its last index. */
typedef struct {
    const char *pattern; /* with {number} for that */
    bool is_last;
} Spelling;

static const Spelling SPELLINGS[] = {
    {"\\Wn\\s*=\\s*({number})\\W", false},
    {"\\(\\s*\\w+\\s*,\\s*({number})\\s*[,)]", false},
    {"\\w\\s*\\(\\s*({number})\\s*,\\s*[[:alpha:]]", false},
    {"(sizeof[^/;]*/\\s*sizeof\\s*(\\([^)]*\\)|[^,;)]*))", false},
    {"[(,]\\s*0\\s*,\\s*({number})\\s*[,)]", true},
    {"\\[0\\]\\[({number})\\]", true},
};

static bool has_rule(const Listing *listing, int rule) {
    return toolchain_value_at(listing->toolchain, "example", rule).s[0];
}

static Example find_last(const Listing *listing) {
    Example last = {.rule = -1};
    for (int rule = 0; has_rule(listing, rule); rule++) {
        Sighting found[MOST_SIGHTINGS];
        const int count = rewrite_find_all(listing, "example", rule, found);
        for (int k = 0; k < count; k++) {
            const Extent kept = last.sighting.groups[1];
            if (found[k].groups[1].from >= kept.to)
                last = (Example){rule, found[k], last.rule >= 0};
            else if (found[k].groups[1].to <= kept.from)
                last.has_others = true;
        }
    }
    return last;
}

static void blank_examples(Listing *listing) {
    for (int rule = 0; has_rule(listing, rule); rule++) {
        Sighting found[MOST_SIGHTINGS];
        const int count = rewrite_find_all(listing, "example", rule, found);
        for (int k = 0; k < count; k++)
            listing_blank(listing, found[k].groups[1].from, found[k].groups[1].to);
    }
}

bool example_exists(const Listing *listing) {
    return find_last(listing).rule >= 0;
}

/* The numbers in it, other than a digit in a name or the size in "row[4] = ". */
static int count_piles(const Listing *listing, Extent example) {
    const char *code = listing->skeleton;
    int count = 0;
    for (int at = max_int(example.from, 2); at < example.to; at++) {
        const bool starts_number =
            isdigit((unsigned char)code[at]) && !listing_is_in_word(code[at - 1]);
        const bool is_size = code[at - 1] == '[' && listing_is_in_word(code[at - 2]);
        count += starts_number && !is_size;
    }
    return count;
}

static Text with_number(const char *pattern, int number) {
    return toolchain_fill(pattern, (Filler[]){{"number", text_format("%d", number).s}, {0}});
}

/* Puts an expression for the row's count wherever the example's is spelled, from `from` on. */
static bool respell(Listing *listing, int count, int from, const char *expression) {
    bool is_done = true;
    for (int k = 0; k < COUNT_OF(SPELLINGS) && is_done; k++) {
        const bool is_last = SPELLINGS[k].is_last;
        regex_t pattern;
        if (!toolchain_compile(with_number(SPELLINGS[k].pattern, count - is_last).s, false,
                               &pattern))
            return false;
        is_done = rewrite_each(listing, &pattern, from,
                               is_last ? text_format("(%s - 1)", expression).s : expression);
        regfree(&pattern);
    }
    return is_done;
}

int example_fixed_count(const Listing *listing) {
    const int count = count_piles(listing, find_last(listing).sighting.groups[1]);
    const Text constant =
        with_number("(#\\s*define\\s+\\w+\\s+|(const|final)[^;=()]*=\\s*){number}\\W", count);
    Listing rest;
    if (count > LONGEST_FIXED || !listing_copy(&rest, listing))
        return 0;

    blank_examples(&rest);
    const bool is_fixed =
        toolchain_matches(constant.s, rest.text) ||
        (respell(&rest, count, 0, "n") &&
         toolchain_matches(with_number("(^|\\W){number}\\W", count).s, rest.skeleton));
    listing_free(&rest);
    return is_fixed ? count : 0;
}

bool example_replace(Listing *listing, bool is_fixed) {
    const Example example = find_last(listing);
    const Extent place = example.sighting.groups[1];
    const int count = count_piles(listing, place);
    const Text template = toolchain_value_at(listing->toolchain, "example-to", example.rule);
    const Text expression =
        is_fixed ? text_format("%d", count) : toolchain_value(listing->toolchain, "example-count");

    return rewrite_match(listing, &example.sighting, template.s) >= 0 &&
           respell(listing, count, example.has_others ? place.from : 0, expression.s);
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
