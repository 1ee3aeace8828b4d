/* Lists the functions of a source file, and chooses the one to call.
 *
 * A function is a candidate if its parameters look like a row, perhaps with its count or its
 * bounds. The candidates are ranked by their names and by what calls them, and the best is chosen.
 */
#include "check/entry_point.h"

/* Finds the start of each definition with the language's patterns, and its end by counting brackets
 * or by indentation. This is only approximate: real errors are left to the compiler. */

/* The offset just past the bracket that closes the one at `at`. */
static int past_brackets(const char *code, int at) {
    const char open = code[at];
    const char close = open == '(' ? ')' : '}';
    for (int depth = 0; code[at]; at++) {
        depth += (code[at] == open) - (code[at] == close);
        if (depth == 0)
            return at + 1;
    }
    return at;
}

/* A block goes on until a line that is indented no further than its head. */
static int past_indented(const char *code, int head, int at) {
    const size_t indent = strspn(start_of_line(code, code + head), " \t");

    for (at += (int)strcspn(code + at, "\n"); code[at]; at += (int)strcspn(code + at, "\n")) {
        const size_t next = strspn(code + ++at, " \t");
        if (next <= indent && !strchr("\n)]}", code[at + (int)next]))
            break;
    }
    return at;
}

/* With no brace before it, a function that is one expression ends with its statement. */
static int past_braced(const char *code, int at) {
    at += (int)strcspn(code + at, "{;");
    return code[at] == '{' ? past_brackets(code, at) : at;
}

/* A definition includes its annotations and types, so it starts after the previous statement or
 * label. */
static int statement_start(const char *code, int at) {
    for (; at > 0 && !strchr(";{}", code[at - 1]); at--)
        if (code[at - 1] == ':' && code[at] != ':' && (at < 2 || code[at - 2] != ':'))
            break;
    return at + (int)strspn(code + at, " \t\n");
}

/* An arrow function's one parameter needs no brackets. */
static Extent parameters_after(const char *code, int at) {
    const int open = at + (int)strcspn(code + at, "(");
    const char *arrow = strstr(code + at, "=>");
    if (arrow && arrow - code < open)
        return (Extent){at + (int)strcspn(code + at, "=") + 1, (int)(arrow - code)};
    return (Extent){open + 1, past_brackets(code, open) - 1};
}

static Definition read_definition(const Source *source, bool is_function, int start, Extent name) {
    const char *code = source->code_mask;
    Definition definition = {.kind = DEFINES_CLASS, .name = name, .parameters = {name.to, name.to}};
    if (is_function) {
        definition.kind = DEFINES_FUNCTION;
        definition.parameters = parameters_after(code, name.to);
    } else if (starts_with(code + start, "namespace") || starts_with(code + start, "mod")) {
        definition.kind = DEFINES_MODULE;
    }

    const int body = definition.parameters.to;
    if (language_has(source->language, "blocks"))
        definition.whole = (Extent){start, past_indented(code, start, body)};
    else
        definition.whole = (Extent){statement_start(code, start), past_braced(code, body)};
    return definition;
}

/* Adds what each of the language's patterns for functions, or for classes, finds. */
static void add_definitions(Outline *outline, bool is_function) {
    static const char *const keywords[] = {"if",    "for",      "while", "switch",
                                           "catch", "function", NULL};
    const Source *source = outline->source;
    const char *code = source->code_mask;
    const char *key = is_function ? "function" : "class";

    for (int k = 0; language_value_at(source->language, key, k).s[0]; k++) {
        Matcher match = language_matcher(source->language, key, k);
        match.left = INT_MAX;
        while (outline->count < MOST_DEFINITIONS && matcher_next(&match, code)) {
            const int start = match.groups[0].from;
            const Extent name = match.groups[is_function ? 1 : 2];
            const bool starts_word = start == 0 || !source_is_word_char(code[start - 1]);
            if (starts_word && text_find(keywords, source_code(source, name).s) < 0)
                outline->items[outline->count++] =
                    read_definition(source, is_function, start, name);
            match.from = name.to;
        }
    }
}

static int by_offset(const void *a, const void *b) {
    return ((const Definition *)a)->name.from - ((const Definition *)b)->name.from;
}

/* Drops what is inside a function, or was found twice, and gives the rest their owners. */
static void assign_owners(Outline *outline) {
    int kept = 0;
    for (int k = 0; k < outline->count; k++) {
        Definition definition = outline->items[k];
        definition.owner = kept - 1;
        while (definition.owner != NO_OWNER &&
               outline->items[definition.owner].whole.to <= definition.name.from)
            definition.owner = outline->items[definition.owner].owner;

        if (definition.owner == NO_OWNER ||
            outline->items[definition.owner].kind != DEFINES_FUNCTION)
            outline->items[kept++] = definition;
    }
    outline->count = kept;
}

Outline outline_make(const Source *source) {
    Outline outline = {.source = source};
    add_definitions(&outline, false);
    add_definitions(&outline, true);
    outline.is_full = outline.count == MOST_DEFINITIONS;
    qsort(outline.items, (size_t)outline.count, sizeof *outline.items, by_offset);
    assign_owners(&outline);
    return outline;
}

Text outline_owners(const Outline *outline, const Definition *definition) {
    if (definition->owner == NO_OWNER)
        return text_of("");

    const Definition *owner = &outline->items[definition->owner];
    Text names = outline_owners(outline, owner);
    text_append(&names, "%s%s",
                names.s[0] ? language_value(outline->source->language, "scope-separator").s : "",
                source_code(outline->source, owner->name).s);
    return names;
}

/* ---- Choosing the entry point ---- */

/* How likely a function is to be the one that is meant. This is a scale, and higher is likelier. */
enum {
    RANK_NONE = 0,
    RANK_TAKES_BOUNDS = 1, /* probably the recursive part of a solution */
    RANK_HELPER = 2,
    RANK_ORDINARY = 3,
    RANK_CALLED = 4,      /* by the code below it */
    RANK_LIKE_JUDGES = 5, /* its name begins with one that a judge uses */
    RANK_NAMED = 6,       /* it has a judge's name, or nearly the one that the user gave */
    RANK_REQUESTED = 7    /* by --function or --judge */
};

/* Reading a function's declaration. */

/* Lower case with no underscores, so that stone_game is stoneGame. */
static Text fold_name(const char *name) {
    Text folded = {""};
    for (size_t used = 0; *name && used + 1 < TEXT_SIZE; name++)
        if (*name != '_')
            folded.s[used++] = (char)tolower((unsigned char)*name);
    return folded;
}

/* Whether any word of a declaration, once folded, is one of "a|b|c". */
static bool has_word(const char *declaration, const char *words) {
    return pattern_find(text_format("(^|\\W)(%s)(\\W|$)", words).s, fold_name(declaration).s);
}

static bool is_count(const char *declaration) {
    return !strpbrk(declaration, "[*<.") &&
           has_word(declaration, "n|size|len|length|count|sz|int|long|ll|sizet|usize|i32|i64");
}

/* Moves `at` past one parameter and its comma. */
static Text next_parameter(const char **at) {
    const char *start = *at + strspn(*at, " ");
    const char *end = start;
    for (int depth = 0; *end && (depth > 0 || *end != ','); end++)
        depth += (strchr("([<{", *end) != NULL) - (strchr(")]>}", *end) != NULL);
    *at = end + (*end == ',');
    return text_format("%.*s", (int)(end - start), start);
}

/* A parameter's letter in EntryPoint.order, guessed from its name and type. */
static char parameter_letter(const char *declaration) {
    if (!strchr(declaration, '[') && has_word(declaration, "i|l|lo|low|left|start|si"))
        return '0';
    if (!strchr(declaration, '[') && has_word(declaration, "j|r|hi|high|right|end|ei"))
        return 'l';
    return is_count(declaration) ? 'n' : 'r';
}

/* Returns false unless the function takes a row in a known way. Parameters with default values
 * are ignored. */
static bool read_parameters(EntryPoint *entry, const char *parameters) {
    static const char *const orders[] = {"r", "rn", "nr", "r0l", "0lr", NULL};
    int count = 0;
    for (const char *at = parameters; *at;) {
        const Text declaration = next_parameter(&at);
        if (!declaration.s[0] || has_word(declaration.s, "self|cls") ||
            (count > 0 && strchr(declaration.s, '=')))
            continue;
        if (count == MOST_PARAMETERS)
            return false;

        /* A lone parameter is the row, even if it is called l. */
        const bool is_lone = count == 0 && !*at && !is_count(declaration.s);
        entry->order[count] = (char)(is_lone ? 'r' : parameter_letter(declaration.s));
        if (entry->order[count++] == 'r')
            entry->declaration = declaration;
    }
    return text_find(orders, entry->order) >= 0;
}

/* The longest name that fits wins, as stoneGameIII also begins with stoneGameII and stoneGame. */
static void find_judge(EntryPoint *entry) {
    const Text folded = fold_name(entry->name.s);
    size_t longest = 0;
    for (const Judge *judge = JUDGES; judge->name; judge++) {
        for (const char *const *name = judge->functions; *name; name++) {
            const Text start = fold_name(*name);
            if (strlen(start.s) > longest && starts_with(folded.s, start.s)) {
                longest = strlen(start.s);
                entry->judge = judge;
            }
        }
    }
    entry->has_judges_name = longest > 0 && longest == strlen(folded.s);
}

/* Goes by the declared type, which is before the name or after an arrow. */
static bool returns_number(const Outline *outline, const Definition *definition) {
    static const char numbers[] = "int|long|i32|i64";
    const char *after = outline->source->code_mask + definition->parameters.to;
    const Extent head = {definition->whole.from, definition->name.from};
    return has_word(source_code(outline->source, head).s, numbers) ||
           has_word(text_format("%.*s", (int)strcspn(after, ":{\n"), after).s, numbers);
}

/* Describes a definition. Returns false if it is not a function that could be a solution. */
static bool read_candidate(EntryPoint *entry, const Outline *outline,
                           const Definition *definition) {
    *entry = (EntryPoint){.name = source_code(outline->source, definition->name),
                          .owner = outline_owners(outline, definition),
                          .line = 1,
                          .offset = definition->name.from};
    if (definition->kind != DEFINES_FUNCTION || strcmp(entry->name.s, "main") == 0 ||
        !read_parameters(entry, source_code(outline->source, definition->parameters).s))
        return false;
    entry->returns_number = returns_number(outline, definition);
    entry->is_method =
        definition->owner != NO_OWNER && outline->items[definition->owner].kind == DEFINES_CLASS;

    /* A method that is defined outside its class. */
    const char *colon = strrchr(entry->name.s, ':');
    if (colon) {
        text_append(&entry->owner, "%s%.*s", entry->owner.s[0] ? "::" : "",
                    (int)(colon - 1 - entry->name.s), entry->name.s);
        entry->name = text_of(colon + 1);
        entry->is_method = true;
    }
    find_judge(entry);
    for (int at = 0; at < definition->name.from; at++)
        entry->line += outline->source->code_mask[at] == '\n';
    return true;
}

/* Choosing among the candidates. */

/* Whether a function only prints or tests, is private, or is called by another candidate. */
static bool is_helper(const Outline *outline, const Definition *definition, const char *name) {
    const char *code = outline->source->code_mask;
    const Extent head = {definition->whole.from, definition->name.from};
    if (source_find_word(code, head, "void") >= 0 || starts_with(name, "test") ||
        starts_with(name, "print") || name[0] == '_')
        return true;

    for (int k = 0; k < outline->count; k++) {
        const Definition *other = &outline->items[k];
        EntryPoint caller;
        if (source_find_word(code, other->whole, name) >= 0 &&
            read_candidate(&caller, outline, other) && !strchr(caller.order, '0') &&
            strcmp(caller.name.s, name) != 0)
            return true;
    }
    return false;
}

static int rank_of(const EntryPoint *entry, const Outline *outline, const Definition *definition,
                   const char *function, const Judge *judge) {
    const bool takes_bounds = strchr(entry->order, '0') != NULL;
    const Text qualified = text_format("%s.%s", entry->owner.s, entry->name.s);
    if (function && (strcmp(function, entry->name.s) == 0 || strcmp(function, qualified.s) == 0))
        return takes_bounds ? RANK_NAMED : RANK_REQUESTED;
    if (takes_bounds)
        return function ? RANK_NONE : RANK_TAKES_BOUNDS;
    if (function)
        return strcmp(fold_name(function).s, fold_name(entry->name.s).s) == 0 ? RANK_NAMED
                                                                              : RANK_NONE;
    if (entry->has_judges_name)
        return entry->judge == judge ? RANK_REQUESTED : RANK_NAMED;
    if (is_helper(outline, definition, entry->name.s))
        return RANK_HELPER;
    if (entry->judge)
        return RANK_LIKE_JUDGES;

    const char *code = outline->source->code_mask;
    const Extent rest = {definition->whole.to, (int)strlen(code)};
    return source_find_word(code, rest, entry->name.s) >= 0 ? RANK_CALLED : RANK_ORDINARY;
}

static bool is_in_solution_class(const EntryPoint *entry) {
    return pattern_find("Solution$", entry->owner.s) != NULL;
}

/* Notes the other likely candidates, so that the report can mention them. */
static void list_others(EntryPoint *entry, const Outline *outline) {
    for (int k = 0; k < outline->count; k++) {
        EntryPoint other;
        const Definition *definition = &outline->items[k];
        if (!read_candidate(&other, outline, definition) || other.offset == entry->offset ||
            rank_of(&other, outline, definition, NULL, NULL) < RANK_CALLED)
            continue;

        if (strcmp(other.name.s, entry->name.s) == 0 && strcmp(other.owner.s, entry->owner.s) == 0)
            entry->has_duplicate = true;
        else
            text_append(&entry->others, "%s%s%s%s", entry->others.s[0] ? ", " : "", other.owner.s,
                        other.owner.s[0] ? "." : "", other.name.s);
    }
}

bool entry_point_find_function(EntryPoint *entry, const Outline *outline, const char *function,
                               const Judge *judge, Text *error) {
    int best = RANK_TAKES_BOUNDS;
    int versions = 0;
    bool names_differ = false;
    Text names = {""};
    for (int k = 0; k < outline->count; k++) {
        EntryPoint candidate;
        const int rank = read_candidate(&candidate, outline, &outline->items[k])
                             ? rank_of(&candidate, outline, &outline->items[k], function, judge)
                             : RANK_NONE;
        if (rank < best)
            continue;
        if (rank > best) {
            versions = 0;
            names.s[0] = '\0';
        }

        /* Of several versions the last counts, but a judge would call the class named Solution. */
        names_differ =
            versions > 0 && (names_differ || strcmp(candidate.name.s, entry->name.s) != 0);
        if (versions == 0 || is_in_solution_class(&candidate) || !is_in_solution_class(entry))
            *entry = candidate;
        text_append(&names, "%s%s", versions++ ? ", " : "", candidate.name.s);
        best = rank;
    }

    if (versions == 0 && function)
        return text_fail(error,
                         _("There is no function \"%s\" that takes a row, or a row and its count."),
                         text_excerpt(function).s);
    if (versions == 0)
        return text_fail(
            error,
            _("No function takes a row, or a row and its count, and nothing reads "
              "standard input. Give it a function that takes the piles and returns the answer."));
    if (best <= RANK_ORDINARY && names_differ)
        return text_fail(error, _("Several functions take a row: %s. Name one with --function."),
                         names.s);
    entry->file_name = language_value(outline->source->language, "source");
    list_others(entry, outline);
    return true;
}

EntryPoint entry_point_of_program(const Outline *outline) {
    const Source *source = outline->source;
    const bool is_module = language_key_matches(source->language, "module", source->code_mask);
    const char *key = is_module ? "module-source" : "source";
    EntryPoint entry = {.is_program = true, .file_name = language_value(source->language, key)};
    for (int k = 0; k < outline->count; k++)
        if (strcmp(source_code(outline->source, outline->items[k].name).s, "main") == 0)
            entry.owner = outline_owners(outline, &outline->items[k]);
    return entry;
}
