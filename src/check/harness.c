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

/* The usual places for the example's count, or for its last index. */
static const struct {
    const char *pattern;
    bool is_last_index;
} COUNT_PATTERNS[] = {
    {"\\Wn\\s*=\\s*({number})\\W", false},
    {"\\(\\s*\\w+\\s*,\\s*({number})\\s*[,)]", false},
    {"\\w\\s*\\(\\s*({number})\\s*,\\s*[[:alpha:]]", false},
    {"(sizeof[^/;]*/\\s*sizeof\\s*(\\([^)]*\\)|[^,;)]*))", false},
    {"[(,]\\s*0\\s*,\\s*({number})\\s*[,)]", true},
    {"\\[0\\]\\[({number})\\]", true},
};

static const char CONSTANT[] = "(#\\s*define\\s+\\w+\\s+|(const|final)[^;=()]*=\\s*){number}\\W";

typedef struct {
    int pattern; /* the index of the `example` pattern that found it; -1 if there is no example */
    SourceMatch match;
    bool has_earlier;
} Example;

static Text example_pattern(const Source *source, int index) {
    return language_value_at(source->language, "example", index);
}

static Example find_last(const Source *source) {
    Example last = {.pattern = -1};
    for (int index = 0; example_pattern(source, index).s[0]; index++) {
        SourceMatch found[MOST_MATCHES];
        const int count = source_find_all(source, example_pattern(source, index).s, found);
        for (int k = 0; k < count; k++) {
            const Extent kept = last.match.groups[1];
            if (found[k].groups[1].from >= kept.to)
                last = (Example){index, found[k], last.pattern >= 0};
            else if (found[k].groups[1].to <= kept.from)
                last.has_earlier = true;
        }
    }
    return last;
}

bool example_exists(const Source *source) {
    return find_last(source).pattern >= 0;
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

static Text with_number(const char *pattern, int number) {
    return language_fill(pattern, (Substitution[]){{"number", NUM(number)}, {0}});
}

/* Puts `expression` wherever the example's count is written, from the offset `from` on. */
static void replace_count(Source *source, int count, int from, const char *expression) {
    for (int k = 0; k < COUNT_OF(COUNT_PATTERNS); k++) {
        const bool is_last = COUNT_PATTERNS[k].is_last_index;
        source_rewrite_all(source, with_number(COUNT_PATTERNS[k].pattern, count - is_last).s, from,
                           is_last ? text_format("(%s - 1)", expression).s : expression);
    }
}

int example_fixed_count(const Source *source) {
    const int count = count_piles(source, find_last(source).match.groups[1]);
    if (count > LONGEST_FIXED_EXAMPLE)
        return 0;

    /* Take out the examples and the counts that can be replaced, and see if the number is left. */
    Source rest = source_copy(source);
    for (int index = 0; example_pattern(source, index).s[0]; index++) {
        SourceMatch found[MOST_MATCHES];
        for (int k = source_find_all(&rest, example_pattern(source, index).s, found); k-- > 0;)
            source_blank(&rest, found[k].groups[1]);
    }
    bool is_fixed = language_pattern_matches(with_number(CONSTANT, count).s, rest.text);
    replace_count(&rest, count, 0, "n");
    is_fixed |=
        language_pattern_matches(with_number("(^|\\W){number}\\W", count).s, rest.code_mask);
    source_free(&rest);
    return is_fixed ? count : 0;
}

/* Makes the last example read its row from the input. Earlier examples run as before. */
static void example_replace(Source *source, bool has_fixed_count) {
    const Example example = find_last(source);
    const Extent row = example.match.groups[1];
    const int count = count_piles(source, row);
    const Text expression =
        has_fixed_count ? text_of(NUM(count)) : language_value(source->language, "example-count");

    source_rewrite(source, &example.match,
                   language_value_at(source->language, "example-to", example.pattern).s);
    replace_count(source, count, example.has_earlier ? row.from : 0, expression.s);
}

/* Real solutions include headers that are not here, come with tests and older versions, and use the
 * extensions of one compiler. The patterns that find such things are in the language files. */

/* Replaces each string whose end matches the pattern `names`. */
static void replace_file_names(Source *source, const char *names, const char *stream) {
    regex_t regex;
    if (!language_compile_pattern(text_format("[\"']([^\"'\n]*(%s))[\"']", names).s, false, &regex))
        return;

    regmatch_t found[2];
    for (int k = 0, at = 0;
         k < MOST_MATCHES && regexec(&regex, source->text + at, 2, found, 0) == 0; k++) {
        const Extent name = {at + (int)found[1].rm_so, at + (int)found[1].rm_eo};
        at = source_replace(source, name, stream);
        memset(source->code_mask + name.from, ' ', strlen(stream)); /* a string is not code */
    }
    regfree(&regex);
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
    SourceMatch statements[MOST_MATCHES];
    const int count = source_find_all(
        outline->source, language_value(outline->source->language, "setup").s, statements);
    for (int k = 0; k < count; k++) {
        const Extent statement = statements[k].groups[0];
        const Text name = source_code(outline->source, statements[k].groups[1]);
        const int first_use = source_find_word(outline->source, (Extent){0, test.from}, name.s);
        if (contains(test, statement.from) && first_use >= 0 && is_at_top_level(outline, first_use))
            text_append(setup, "%s", source_code(outline->source, statement).s);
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
    const char *text = source->text;
    for (const char *at = text; (at = strstr(at, name)); at++) {
        const int from = (int)(at - text);
        const bool is_word =
            (at == text || !source_is_word_char(at[-1])) && !source_is_word_char(at[strlen(name)]);
        if (is_word && !contains(own, from) &&
            (source->code_mask[from] == *at || is_in_directive(source, from)))
            return true;
    }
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

/* An unused field may be a logger or a test's data, with a type from the author's project. */
static void strip_unused_fields(Source *source) {
    SourceMatch fields[MOST_MATCHES];
    const int count = source_find_all(source, language_value(source->language, "field").s, fields);
    for (int k = count - 1; k >= 0; k--) {
        const Extent field = fields[k].groups[1];
        const Text name = source_code(source, fields[k].groups[4]);
        if (declares_one(source, field) && !is_mentioned(source, field, name.s))
            source_blank(source, field);
    }
}

/* A base class that is not in this file is in another of the author's project. */
static void strip_missing_base_classes(Source *source) {
    SourceMatch bases[MOST_MATCHES];
    const int count =
        source_find_all(source, language_value(source->language, "base-class").s, bases);
    for (int k = 0; k < count; k++) {
        const Text name = source_code(source, bases[k].groups[3]);
        const Text definition = text_format("(class|struct|interface)\\s+%s\\W", name.s);
        if (!language_pattern_matches(definition.s, source->code_mask) &&
            !language_key_matches(source->language, "keep", name.s))
            source_blank(source, bases[k].groups[1]);
    }
}

/* Without `repairs`, only main and the tests go. Returns the statements from main that must run
 * before each call. Interpreted languages have no pattern for tests and are left alone, as their
 * harnesses cope. */
static Text strip_unused(Source *source, const EntryPoint *entry, bool repairs) {
    Text setup = {""};
    if (!language_has(source->language, "test-function"))
        return setup;

    Outline outline;
    outline_make(&outline, source);
    bool unwanted[MOST_DEFINITIONS];
    for (int k = 0; k < outline.count; k++)
        unwanted[k] = is_test(&outline, &outline.items[k]) || (repairs && is_replaced(&outline, k));
    for (int k = 0; k < outline.count; k++) {
        if (is_test(&outline, &outline.items[k]))
            add_setup(&setup, &outline, outline.items[k].whole);
        if (unwanted[k])
            source_blank(source, outline.items[k].whole);
    }

    if (repairs) {
        strip_unused_definitions(source, &outline, entry);
        strip_unused_fields(source);
        strip_missing_base_classes(source);
    }
    return setup;
}

/* Repairs for every form of solution. */

/* The harness refers to a class by its name in the code mask, which is ASCII. Java also makes a
 * file of each class. */
static void make_class_names_ascii(Source *source) {
    Outline outline;
    outline_make(&outline, source);
    for (int k = 0; k < outline.count; k++) {
        const Extent name = outline.items[k].name;
        const Text plain = source_code(source, name);
        const Text given = text_format("%.*s", name.to - name.from, source->text + name.from);
        if (outline.items[k].kind != DEFINES_CLASS || strcmp(plain.s, given.s) == 0 ||
            strlen(plain.s) != strlen(given.s))
            continue;
        for (char *at = source->text; (at = strstr(at, given.s));)
            memcpy(at, plain.s, strlen(plain.s)); // NOLINT(bugprone-not-null-terminated-result)
    }
}

static void apply_drops(Source *source, const char *key) {
    const LanguageSpec language = source->language;
    regex_t regex;
    for (int k = 0; language_compile_pattern(language_value_at(language, key, k).s, true, &regex);
         k++) {
        regmatch_t found[2];
        for (int at = 0; regexec(&regex, source->text + at, 2, found, at ? REG_NOTBOL : 0) == 0;
             at += (int)found[0].rm_eo) {
            const Extent part = {at + (int)found[1].rm_so, at + (int)found[1].rm_eo};
            const Text text = text_format("%.*s", part.to - part.from, source->text + part.from);
            if (!language_key_matches(language, "keep", text.s))
                source_blank(source, part);
        }
        regfree(&regex);
    }
}

static void apply_rewrites(Source *source, const char *key) {
    const LanguageSpec language = source->language;
    for (int k = 0; language_value_at(language, key, k).s[0]; k++)
        source_rewrite_all(source, language_value_at(language, key, k).s, 0,
                           language_value_at(language, text_format("%s-to", key).s, k).s);
}

/* A copy of the source as it is to be built, for source_free, and the {setup} for its call. */
static Source prepare(const Source *source, const EntryPoint *entry, bool repairs, Text *setup) {
    Source copy = source_copy(source);
    if (entry->has_example)
        example_replace(&copy, entry->example_count > 0);
    make_class_names_ascii(&copy);
    apply_drops(&copy, "always-drop");

    if (repairs)
        apply_drops(&copy, "drop");
    if (repairs && !entry->is_program)
        apply_drops(&copy, "drop-for-function");
    *setup = entry->is_program ? text_of("") : strip_unused(&copy, entry, repairs);
    if (repairs)
        apply_rewrites(&copy, "rewrite");
    if (repairs && !entry->is_program)
        apply_rewrites(&copy, "rewrite-for-function");
    return copy;
}

Text repair_changed_lines(const Source *source, const EntryPoint *entry) {
    Text setup;
    Source before = prepare(source, entry, false, &setup);
    Source after = prepare(source, entry, true, &setup);
    const Text lines = source_changed_lines(&before, &after);
    source_free(&before);
    source_free(&after);
    return lines;
}

/* ---- Writing the files ---- */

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
static Text argument_for(LanguageSpec language, const EntryPoint *entry, char letter) {
    if (letter == '0')
        return text_of("0");
    if (letter != 'r')
        return language_value(language, letter == 'n' ? "row-count" : "last-index");

    const bool borrows =
        strchr(entry->declaration.s, '&') && language_has(language, "row-borrowed");
    return language_fill(language_value(language, borrows ? "row-borrowed" : "row").s,
                         (Substitution[]){{"declaration", entry->declaration.s}, {0}});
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
    return language_fill(
        language_value(language, entry->is_method ? "call-method" : "call").s,
        (Substitution[]){
            {"owner", entry->owner.s}, {"name", name.s}, {"arguments", arguments.s}, {0}});
}

/* Writes each value of a key as a line, with no line end after the last. */
static void write_lines(FILE *file, LanguageSpec language, const char *key,
                        const Substitution *substitutions) {
    for (int k = 0; language_value_at(language, key, k).s[0]; k++)
        fprintf(file, "%s%s", k ? "\n" : "",
                language_fill(language_value_at(language, key, k).s, substitutions).s);
}

/* What goes before the solution shares its first line, so that the line numbers stay the same. */
static void write_function(FILE *file, const Source *source, const EntryPoint *entry,
                           const char *setup) {
    const LanguageSpec language = source->language;
    const bool is_bare = !entry->owner.s[0];
    fprintf(file, "%s%s%s\n", language_value(language, "before").s,
            is_bare ? language_value(language, "wrap-before").s : "", source->text);
    fprintf(file, "%s\n", is_bare ? language_value(language, "wrap-after").s : "");
    if (!language_key_matches(language, "fallback-unless", source->code_mask))
        fprintf(file, "%s\n", language_value(language, "fallback").s);

    const Text call = call_of(language, entry);
    const Text element = element_of(entry->declaration.s);
    const Substitution substitutions[] = {
        {"call", call.s}, {"element", element.s}, {"setup", setup}, {0}};
    write_lines(file, language, "after", substitutions);
}

static bool write_solution(const TempDir *tempdir, const Source *source, const EntryPoint *entry,
                           bool repairs, Text *error) {
    FILE *file =
        tempdir_open_file(tempdir, entry_point_source_name(entry, source->language).s, error);
    if (!file)
        return false;

    Text setup;
    Source prepared = prepare(source, entry, repairs, &setup);
    if (entry->is_program) {
        write_lines(file, source->language,
                    entry->has_example ? "before-example" : "before-program",
                    (Substitution[]){{0}});
        fprintf(file, "%s\n", prepared.text);
    } else {
        write_function(file, &prepared, entry, setup.s);
    }
    source_free(&prepared);
    return tempdir_close_file(tempdir, file, error);
}

static bool copy_harness_files(const TempDir *tempdir, LanguageSpec language,
                               const EntryPoint *entry, Text *error) {
    const char *program = entry->has_example ? "harness-example" : "harness-program";
    Text names = language_value(language, entry->is_program ? program : "harness-function");
    char *rest = NULL;
    for (const char *name = strtok_r(names.s, " ", &rest); name;
         name = strtok_r(NULL, " ", &rest)) {
        FILE *file = tempdir_open_file(tempdir, name, error);
        if (!file)
            return false;

        const char *slash = strchr(name, '/');
        fputs(asset_find(text_format("languages/%s", slash ? slash + 1 : name).s), file);
        if (!tempdir_close_file(tempdir, file, error))
            return false;
    }
    return true;
}

bool harness_write(const TempDir *tempdir, const Source *source, const EntryPoint *entry,
                   bool repairs, Text *error) {
    return write_solution(tempdir, source, entry, repairs, error) &&
           copy_harness_files(tempdir, source->language, entry, error);
}
