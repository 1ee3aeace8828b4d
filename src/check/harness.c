/* Prepares the files that are built: the solution, repaired if need be, and its harness.
 *
 * A solution that is only a function needs a harness: code in its own language that calls it, as an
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

#include "base/asset.h"

/* The language's `example` patterns find the rows that are written into a program. Its number of
 * piles is often written out too, as in solve(piles, 4), and must be replaced along with it. */

/* The usual places for the example's count, or for its last index, which stands for the %d. */
static const struct {
    const char *pattern;
    bool is_last_index;
} COUNT_PATTERNS[] = {
    {"\\Wn\\s*=\\s*(%d)\\W", false},
    {"\\(\\s*\\w+\\s*,\\s*(%d)\\s*[,)]", false},
    {"\\w\\s*\\(\\s*(%d)\\s*,\\s*[[:alpha:]]", false},
    {"(sizeof[^/;]*/\\s*sizeof\\s*(\\([^)]*\\)|[^,;)]*))", false},
    {"[(,]\\s*0\\s*,\\s*(%d)\\s*[,)]", true},
    {"\\[0\\]\\[(%d)\\]", true},
};

static const char CONSTANT[] = "(#\\s*define\\s+\\w+\\s+|(const|final)[^;=()]*=\\s*)%d\\W";

/* All zeros if there is none. */
typedef struct {
    Extent row;
    Text replacement;
    bool has_earlier;
} Example;

static Example find_last(const Source *source) {
    const LanguageSpec language = source->language;
    Example last = {0};
    for (int k = 0; language_value_at(language, "example", k).s[0]; k++) {
        const Text template = language_value_at(language, "example-to", k);
        Matcher match = language_matcher(language, "example", k);
        while (matcher_next(&match, source->code_mask)) {
            const Extent row = match.groups[1];
            if (row.from >= last.row.to)
                last = (Example){row, source_fill(source, &match, template.s), last.row.to > 0};
            else if (row.to <= last.row.from)
                last.has_earlier = true;
        }
    }
    return last;
}

/* Counts the numbers in an example, apart from digits in names and the size in "row[4] = ". */
static int count_piles(const Source *source, Extent example) {
    const char *code = source->code_mask;
    int count = 0;
    for (int at = max_int(example.from, 2); at < example.to; at++) {
        const bool starts_number =
            isdigit((unsigned char)code[at]) && !source_is_word_char(code[at - 1]);
        const bool is_size = code[at - 1] == '[' && source_is_word_char(code[at - 2]);
        count += starts_number && !is_size;
    }
    return count;
}

/* Puts `expression` wherever the example's count is written, from the offset `from` on. */
static void replace_count(Source *source, int count, int from, const char *expression) {
    for (int k = 0; k < COUNT_OF(COUNT_PATTERNS); k++) {
        const bool is_last = COUNT_PATTERNS[k].is_last_index;
        const Text pattern = text_format(COUNT_PATTERNS[k].pattern, count - is_last);
        source_rewrite_all(source, (Matcher){pattern, MOST_MATCHES, .from = from},
                           is_last ? text_format("(%s - 1)", expression).s : expression);
    }
}

/* Takes out the examples and the counts that can be replaced, and sees if the number is left. */
static bool is_count_fixed(const Source *source, int count) {
    Source rest = source_copy(source);
    for (int k = 0; language_value_at(rest.language, "example", k).s[0]; k++) {
        Matcher match = language_matcher(rest.language, "example", k);
        while (matcher_next(&match, rest.code_mask))
            source_blank(&rest, match.groups[1]);
    }
    const bool is_constant = pattern_find(text_format(CONSTANT, count).s, rest.text);
    replace_count(&rest, count, 0, "n");
    const bool is_left = pattern_find(text_format("(^|\\W)%d\\W", count).s, rest.code_mask);
    source_free(&rest);
    return is_constant || is_left;
}

bool example_find(const Source *source, int *fixed_count) {
    const Extent row = find_last(source).row;
    const int count = count_piles(source, row);
    const bool may_be_fixed = count > 0 && count <= LONGEST_FIXED_EXAMPLE;
    *fixed_count = may_be_fixed && is_count_fixed(source, count) ? count : 0;
    return row.to > 0;
}

/* Makes the last example read its row from the input. Earlier examples run as before. */
static void example_replace(Source *source, bool has_fixed_count) {
    const Example example = find_last(source);
    const int count = count_piles(source, example.row);
    const Text expression =
        has_fixed_count ? text_of(NUM(count)) : language_value(source->language, "example-count");

    source_replace(source, example.row, example.replacement.s);
    replace_count(source, count, example.has_earlier ? example.row.from : 0, expression.s);
}

/* Real solutions include headers that are not here, come with tests and older versions, and use the
 * extensions of one compiler. The patterns that find such things are in the language files. */

/* Replaces each string whose end matches the pattern `names`. */
static void replace_file_names(Source *source, const char *names, const char *stream) {
    Matcher match = {text_format("[\"']([^\"'\n]*(%s))[\"']", names), .left = MOST_MATCHES};
    while (matcher_next(&match, source->text)) {
        const Extent name = match.groups[1];
        match.from = source_replace(source, name, stream);
        memset(source->code_mask + name.from, ' ', strlen(stream)); /* a string is not code */
    }
}

void repair_file_names(Source *source) {
    replace_file_names(source, "\\w\\.(out|OUT)|[Oo]ut\\w*\\.txt", "/dev/stdout");
    replace_file_names(source, "\\w\\.(in|inp|INP)|([Ii]n|data)\\w*\\.txt", "/dev/stdin");
}

/* Removing what a function does not need and a compiler might refuse: tests, older versions, and
 * whatever nothing calls. */

static bool contains(Extent extent, int at) {
    return extent.from <= at && at < extent.to;
}

static bool is_test(const Outline *outline, const Definition *definition) {
    const Extent head = {definition->whole.from, definition->parameters.from};
    return definition->kind == DEFINES_FUNCTION &&
           language_key_matches(outline->source->language, "test-function",
                                source_code(outline->source, head).s);
}

/* Whether `later` defines the same thing again, which a compiler would refuse. */
static bool is_redefinition(const Outline *outline, const Definition *definition,
                            const Definition *later) {
    return later->kind == definition->kind &&
           strcmp(source_code(outline->source, later->name).s,
                  source_code(outline->source, definition->name).s) == 0 &&
           strcmp(outline_owners(outline, later).s, outline_owners(outline, definition).s) == 0 &&
           strcmp(source_code(outline->source, later->parameters).s,
                  source_code(outline->source, definition->parameters).s) == 0;
}

/* Whether a later definition takes the place of this one. */
static bool is_replaced(const Outline *outline, int index) {
    const Definition *definition = &outline->items[index];
    const bool can_be_reopened =
        definition->kind == DEFINES_MODULE ||
        (definition->kind == DEFINES_CLASS && language_has(outline->source->language, "classes"));
    for (int k = index + 1; k < outline->count && !can_be_reopened; k++)
        if (is_redefinition(outline, definition, &outline->items[k]))
            return true;
    return false;
}

static bool is_at_top_level(const Outline *outline, int at) {
    for (int k = 0; k < outline->count; k++)
        if (contains(outline->items[k].whole, at))
            return false;
    return true;
}

/* What a main does to a global, such as clearing the memo, has to be done before each call too. */
static void add_setup(Text *setup, const Outline *outline, Extent test) {
    const Source *source = outline->source;
    Matcher match = language_matcher(source->language, "setup", 0);
    while (matcher_next(&match, source->code_mask)) {
        const Extent statement = match.groups[0];
        const Text name = source_code(source, match.groups[1]);
        const int first_use = source_find_word(source->code_mask, (Extent){0, test.from}, name.s);
        if (contains(test, statement.from) && first_use >= 0 && is_at_top_level(outline, first_use))
            text_append(setup, "%s", source_code(source, statement).s);
    }
}

static bool is_in_directive(const Source *source, int at) {
    const char *text = source->text;
    while (at > 0 && (text[at - 1] != '\n' || (at > 1 && text[at - 2] == '\\')))
        at--;
    const char mark = language_value(source->language, "directives").s[0];
    return mark && text[at + (int)strspn(text + at, " \t")] == mark;
}

/* Whether the code or a macro uses a name anywhere outside `own`. */
static bool is_mentioned(const Source *source, Extent own, const char *name) {
    Extent rest = {0, (int)strlen(source->text)};
    for (int at; (at = source_find_word(source->text, rest, name)) >= 0; rest.from = at + 1)
        if (!contains(own, at) && (source->code_mask[at] == name[0] || is_in_directive(source, at)))
            return true;
    return false;
}

/* Only definitions at the top level or beside the entry point count, because another class's
 * methods may be called without being named. */
static bool is_unused(const Outline *outline, const Definition *definition,
                      const EntryPoint *entry) {
    const Source *source = outline->source;
    const Text name = source_code(source, definition->name);
    const bool contains_entry = contains(definition->whole, entry->offset);
    const bool is_beside_entry = definition->owner == NO_OWNER ||
                                 contains(outline->items[definition->owner].whole, entry->offset);

    const char *after = source->code_mask + definition->whole.to;
    const bool declares_object =
        definition->kind == DEFINES_CLASS && source_is_word_char(after[strspn(after, " ")]);
    const bool is_called_by_harness = strstr(entry->owner.s, name.s) || strpbrk(name.s, ":");
    return !contains_entry && is_beside_entry && !declares_object && !is_called_by_harness &&
           strcmp(name.s, entry->name.s) != 0 && !is_mentioned(source, definition->whole, name.s);
}

/* Removing one definition may leave others unused, so this repeats until nothing changes. */
static void strip_unused_definitions(Source *source, const Outline *outline,
                                     const EntryPoint *entry) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int k = 0; k < outline->count; k++) {
            const Definition *definition = &outline->items[k];
            const bool is_gone = source->code_mask[definition->name.from] == ' ';
            if (is_gone || !is_unused(outline, definition, entry))
                continue;
            source_blank(source, definition->whole);
            has_changed = true;
        }
    }
}

/* False for "a = 1, b = 2;", and for the start of a block that the pattern cut at a semicolon. */
static bool declares_one(const Source *source, Extent field) {
    int depth = 0;
    for (int at = field.from; at < field.to; at++) {
        const char character = source->code_mask[at];
        depth += (character == '{' || character == '(') - (character == '}' || character == ')');
        if (character == ',' && depth == 0)
            return false;
    }
    return depth == 0;
}

/* An unused field may be a logger or a test's data, with a type from the author's project. The
 * later fields go first, as they may be all that uses this one. */
static void strip_unused_fields(Source *source, Matcher match) {
    if (!matcher_next(&match, source->code_mask))
        return;
    const Extent field = match.groups[1];
    const Text name = source_code(source, match.groups[4]);

    match.from--; /* its semicolon is the context that starts the next */
    strip_unused_fields(source, match);
    if (declares_one(source, field) && !is_mentioned(source, field, name.s))
        source_blank(source, field);
}

/* A base class that is not in this file is in another of the author's project. */
static void strip_missing_base_classes(Source *source) {
    Matcher match = language_matcher(source->language, "base-class", 0);
    while (matcher_next(&match, source->code_mask)) {
        const Text name = source_code(source, match.groups[3]);
        const Text definition = text_format("(class|struct|interface)\\s+%s\\W", name.s);
        if (!pattern_find(definition.s, source->code_mask) &&
            !language_key_matches(source->language, "keep", name.s))
            source_blank(source, match.groups[1]);
    }
}

/* Without repairs, only main and the tests go. Returns the statements from main that must run
 * before each call. Interpreted languages have no pattern for tests and are left alone, as their
 * harnesses cope. */
static Text strip_unused(Source *source, const EntryPoint *entry) {
    Text setup = {""};
    if (!language_has(source->language, "test-function"))
        return setup;

    const Outline outline = outline_make(source);
    for (int k = 0; k < outline.count; k++) {
        const bool is_main_or_test = is_test(&outline, &outline.items[k]);
        if (is_main_or_test)
            add_setup(&setup, &outline, outline.items[k].whole);
        if (is_main_or_test || (entry->repairs && is_replaced(&outline, k)))
            source_blank(source, outline.items[k].whole);
    }

    if (entry->repairs) {
        strip_unused_definitions(source, &outline, entry);
        strip_unused_fields(source, language_matcher(source->language, "field", 0));
        strip_missing_base_classes(source);
    }
    return setup;
}

/* Repairs for every form of solution. */

static Text text_within(const Source *source, Extent extent) {
    return text_format("%.*s", extent.to - extent.from, source->text + extent.from);
}

/* The harness refers to a class by its name in the code mask, which is ASCII. Java also makes a
 * file of each class. */
static void make_class_names_ascii(Source *source) {
    const Outline outline = outline_make(source);
    for (int k = 0; k < outline.count; k++) {
        const Text plain = source_code(source, outline.items[k].name);
        const Text given = text_within(source, outline.items[k].name);
        if (outline.items[k].kind != DEFINES_CLASS || strcmp(plain.s, given.s) == 0 ||
            strlen(plain.s) != strlen(given.s))
            continue;
        for (char *at = source->text; (at = strstr(at, given.s));)
            memcpy(at, plain.s, strlen(plain.s)); // NOLINT(bugprone-not-null-terminated-result)
    }
}

static void apply_drops(Source *source, const char *key) {
    const LanguageSpec language = source->language;
    for (int k = 0; language_value_at(language, key, k).s[0]; k++) {
        Matcher match = {language_value_at(language, key, k), .left = INT_MAX, .by_line = true};
        while (matcher_next(&match, source->text))
            if (!language_key_matches(language, "keep", text_within(source, match.groups[1]).s))
                source_blank(source, match.groups[1]);
    }
}

static void apply_rewrites(Source *source, const char *key) {
    const LanguageSpec language = source->language;
    for (int k = 0; language_value_at(language, key, k).s[0]; k++)
        source_rewrite_all(source, language_matcher(language, key, k),
                           language_value_at(language, text_format("%s-to", key).s, k).s);
}

/* A copy of the source as it is to be built, for source_free, and the {setup} for its call. */
static Source prepare(const Source *source, const EntryPoint *entry, Text *setup) {
    Source copy = source_copy(source);
    if (entry->has_example)
        example_replace(&copy, entry->example_count > 0);
    make_class_names_ascii(&copy);
    apply_drops(&copy, "always-drop");

    if (entry->repairs)
        apply_drops(&copy, "drop");
    if (entry->repairs && !entry->is_program)
        apply_drops(&copy, "drop-for-function");
    *setup = entry->is_program ? text_of("") : strip_unused(&copy, entry);
    if (entry->repairs)
        apply_rewrites(&copy, "rewrite");
    if (entry->repairs && !entry->is_program)
        apply_rewrites(&copy, "rewrite-for-function");
    return copy;
}

Text repair_changed_lines(const Source *original, const Source *stripped, EntryPoint entry) {
    Text setup;
    entry.repairs = false;
    Source before = prepare(stripped, &entry, &setup);
    entry.repairs = true;
    Source after = prepare(stripped, &entry, &setup);
    const Text lines =
        source_changed_lines((Source[]){*original, before}, (Source[]){*stripped, after});
    source_free(&before);
    source_free(&after);
    return lines;
}

/* ---- Writing the files ---- */

/* The type of one pile: "const int *piles" and "const int piles[]" give "const int". */
static Text element_of(const char *declaration) {
    const char *end = pattern_find("\\*|[^ *]* *\\[|$", declaration);
    return text_format("%.*s", (int)(end - declaration), declaration);
}

/* The argument for one letter of EntryPoint.order. */
static Text argument_for(LanguageSpec language, const EntryPoint *entry, char letter) {
    if (letter == '0')
        return text_of("0");
    if (letter != 'r')
        return language_value(language, letter == 'n' ? "row-count" : "last-index");

    const bool borrows =
        strchr(entry->declaration.s, '&') && language_has(language, "row-borrowed");
    return text_fill(language_value(language, borrows ? "row-borrowed" : "row").s,
                     (Placeholder[]){{"declaration", entry->declaration}, {0}});
}

/* The expression that calls the function. */
static Text call_of(LanguageSpec language, const EntryPoint *entry) {
    Text arguments = {""};
    for (const char *letter = entry->order; *letter; letter++)
        text_append(&arguments, "%s%s", arguments.s[0] ? ", " : "",
                    argument_for(language, entry, *letter).s);

    Text name = entry->name;
    if (!entry->is_method && entry->owner.s[0])
        name = text_format("%s%s%s", entry->owner.s, language_value(language, "scope-separator").s,
                           entry->name.s);
    return text_fill(
        language_value(language, entry->is_method ? "call-method" : "call").s,
        (Placeholder[]){{"owner", entry->owner}, {"name", name}, {"arguments", arguments}, {0}});
}

/* Writes each value of a key as a line, with no line end after the last. */
static void write_lines(FILE *file, LanguageSpec language, const char *key,
                        const Placeholder *placeholders) {
    for (int k = 0; language_value_at(language, key, k).s[0]; k++)
        fprintf(file, "%s%s", k ? "\n" : "",
                text_fill(language_value_at(language, key, k).s, placeholders).s);
}

/* What goes before the solution shares its first line, so that the line numbers stay the same. */
static void write_function(FILE *file, const Source *source, const EntryPoint *entry, Text setup) {
    const LanguageSpec language = source->language;
    const bool is_bare = !entry->owner.s[0];
    fprintf(file, "%s%s%s\n", language_value(language, "before").s,
            is_bare ? language_value(language, "wrap-before").s : "", source->text);
    fprintf(file, "%s\n", is_bare ? language_value(language, "wrap-after").s : "");
    if (!language_key_matches(language, "fallback-unless", source->code_mask))
        fprintf(file, "%s\n", language_value(language, "fallback").s);

    const Placeholder placeholders[] = {{"call", call_of(language, entry)},
                                        {"element", element_of(entry->declaration.s)},
                                        {"setup", setup},
                                        {0}};
    write_lines(file, language, "after", placeholders);
}

static bool copy_harness_files(const Path *tempdir, LanguageSpec language, const EntryPoint *entry,
                               Text *error) {
    const char *program = entry->has_example ? "harness-example" : "harness-program";
    Text names = language_value(language, entry->is_program ? program : "harness-function");
    for (const char *name = strtok(names.s, " "); name; name = strtok(NULL, " ")) {
        const char *slash = strchr(name, '/');
        const char *text = asset_find(text_format("languages/%s", slash ? slash + 1 : name).s);
        if (!tempdir_write(tempdir, name, text, error))
            return false;
    }
    return true;
}

bool harness_write(const Path *tempdir, const Source *source, const EntryPoint *entry,
                   Text *error) {
    StringStream text;
    FILE *file = string_open(&text);
    Text setup;
    Source prepared = prepare(source, entry, &setup);
    if (entry->is_program) {
        write_lines(file, source->language,
                    entry->has_example ? "before-example" : "before-program", (Placeholder[]){{0}});
        fprintf(file, "%s\n", prepared.text);
    } else {
        write_function(file, &prepared, entry, setup);
    }
    source_free(&prepared);
    const bool is_written = tempdir_write(tempdir, entry->file_name.s, string_close(&text), error);
    free(text.bytes);
    return is_written && copy_harness_files(tempdir, source->language, entry, error);
}
