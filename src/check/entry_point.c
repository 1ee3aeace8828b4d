#include "check/entry_point.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"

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

static int line_start(const char *code, int at) {
    while (at > 0 && code[at - 1] != '\n')
        at--;
    return at;
}

/* A block goes on until a line that is indented no further than its head. */
static int past_indented(const char *code, int head, int at) {
    const size_t indent = strspn(code + line_start(code, head), " \t");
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

/* A definition begins with its annotations and types: after the statement or the label before it.
 */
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

static Definition define(const Outline *outline, bool is_function, int start, Extent name) {
    const char *code = outline->listing->skeleton;
    Definition definition = {.kind = DEFINES_CLASS, .name = name, .parameters = {name.to, name.to}};
    if (is_function) {
        definition.kind = DEFINES_FUNCTION;
        definition.parameters = parameters_after(code, name.to);
    } else if (strncmp(code + start, "namespace", strlen("namespace")) == 0 ||
               strncmp(code + start, "mod", 3) == 0) {
        definition.kind = DEFINES_MODULE;
    }

    const int body = definition.parameters.to;
    if (toolchain_value(outline->listing->toolchain, "blocks").s[0])
        definition.whole = (Extent){start, past_indented(code, start, body)};
    else
        definition.whole = (Extent){statement_start(code, start), past_braced(code, body)};
    return definition;
}

static bool is_keyword(const char *name) {
    static const char *const keywords[] = {"if",    "for",      "while", "switch",
                                           "catch", "function", NULL};
    return text_find(keywords, name) >= 0;
}

/* The name is a function's first group, and a class's second if its keyword is a group too. */
static void add_matches(Outline *outline, const regex_t *pattern, bool is_function) {
    const char *code = outline->listing->skeleton;
    const int group = !is_function && pattern->re_nsub > 1 ? 2 : 1;
    regmatch_t found[3];

    for (int at = 0;
         outline->count < MOST_DEFINITIONS && regexec(pattern, code + at, 3, found, 0) == 0;) {
        const int start = at + (int)found[0].rm_so;
        const Extent name = {at + (int)found[group].rm_so, at + (int)found[group].rm_eo};
        const bool starts_word = start == 0 || !listing_is_in_word(code[start - 1]);
        if (starts_word && !is_keyword(listing_code(outline->listing, name).s))
            outline->items[outline->count++] = define(outline, is_function, start, name);
        at = name.to;
    }
}

static int by_place(const void *a, const void *b) {
    return ((const Definition *)a)->name.from - ((const Definition *)b)->name.from;
}

/* Drops what is inside a function, or was found twice, and gives the rest their owners. */
static void nest(Outline *outline) {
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

void outline_make(Outline *outline, const Listing *listing) {
    outline->listing = listing;
    outline->count = 0;
    for (int is_function = 0; is_function < 2; is_function++) {
        regex_t pattern;
        const char *key = is_function ? "function" : "class";
        for (int index = 0; toolchain_pattern(listing->toolchain, key, index, false, &pattern);
             index++) {
            add_matches(outline, &pattern, is_function);
            regfree(&pattern);
        }
    }

    qsort(outline->items, (size_t)outline->count, sizeof *outline->items, by_place);
    nest(outline);
}

Text outline_owners(const Outline *outline, const Definition *definition) {
    if (definition->owner == NO_OWNER)
        return text_of("");

    const Definition *owner = &outline->items[definition->owner];
    Text names = outline_owners(outline, owner);
    text_append(&names, "%s%s",
                names.s[0] ? toolchain_value(outline->listing->toolchain, "joint").s : "",
                listing_code(outline->listing, owner->name).s);
    return names;
}

int outline_find_word(const Outline *outline, Extent extent, const char *word) {
    const char *code = outline->listing->skeleton;
    const int size = (int)strlen(word);
    for (int at = extent.from; at + size <= extent.to; at++) {
        const bool starts_word = at == 0 || !listing_is_in_word(code[at - 1]);
        if (starts_word && strncmp(code + at, word, (size_t)size) == 0 &&
            !listing_is_in_word(code[at + size]))
            return at;
    }
    return -1;
}

/* Lower case with no underscores, so that stone_game is stoneGame. */
static Text fold_name(const char *name) {
    Text folded = {""};
    for (size_t used = 0; *name && used + 1 < TEXT_SIZE; name++)
        if (*name != '_')
            folded.s[used++] = (char)tolower((unsigned char)*name);
    return folded;
}

static bool has_word(const char *declaration, const char *const *words) {
    for (const char *at = declaration; *at;) {
        size_t size = 0;
        while (isalnum((unsigned char)at[size]) || at[size] == '_')
            size++;
        if (text_find(words, fold_name(text_format("%.*s", (int)size, at).s).s) >= 0)
            return true;
        at += size ? size : 1;
    }
    return false;
}

static bool is_count(const char *declaration) {
    static const char *const counts[] = {"n",    "size", "len",   "length", "count", "sz",  "int",
                                         "long", "ll",   "sizet", "usize",  "i32",   "i64", NULL};
    return !strpbrk(declaration, "[*<.") && has_word(declaration, counts);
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

static char letter_of(const char *declaration) {
    static const char *const firsts[] = {"i", "l", "lo", "low", "left", "start", "si", NULL};
    static const char *const lasts[] = {"j", "r", "hi", "high", "right", "end", "ei", NULL};
    if (has_word(declaration, firsts) && strchr(declaration, '[') == NULL)
        return '0';
    if (has_word(declaration, lasts) && strchr(declaration, '[') == NULL)
        return 'l';
    return is_count(declaration) ? 'n' : 'r';
}

/* False unless it takes a row in a known way. Parameters with defaults are left out. */
static bool read_parameters(Target *target, const char *parameters) {
    static const char *const receivers[] = {"self", "cls", NULL};
    static const char *const orders[] = {"r", "rn", "nr", "r0l", "0lr", NULL};
    int count = 0;
    for (const char *at = parameters; *at;) {
        const Text declaration = next_parameter(&at);
        if (!declaration.s[0] || has_word(declaration.s, receivers) ||
            (count > 0 && strchr(declaration.s, '=')))
            continue;
        if (count == MOST_PARAMETERS)
            return false;

        /* A lone parameter is the row, even if it is called l. */
        const bool is_lone = count == 0 && !*at && !is_count(declaration.s);
        target->order[count] = (char)(is_lone ? 'r' : letter_of(declaration.s));
        if (target->order[count++] == 'r')
            target->declaration = declaration;
    }
    return text_find(orders, target->order) >= 0;
}

static void find_judge(Target *target) {
    const Text folded = fold_name(target->name.s);
    size_t longest = 0;
    for (const Judge *judge = JUDGES; judge->name; judge++) {
        for (const char *const *name = judge->functions; *name; name++) {
            const Text start = fold_name(*name);
            if (strlen(start.s) > longest && strncmp(folded.s, start.s, strlen(start.s)) == 0) {
                longest = strlen(start.s);
                target->judge = judge;
            }
        }
    }
    target->has_judges_name = longest > 0 && longest == strlen(folded.s);
}

/* As far as its type is declared: before its name, or after an arrow. */
static bool returns_number(const Outline *outline, const Definition *definition) {
    static const char *const numbers[] = {"int", "long", "i32", "i64", NULL};
    const char *after = outline->listing->skeleton + definition->parameters.to;
    const Extent head = {definition->whole.from, definition->name.from};
    return has_word(listing_code(outline->listing, head).s, numbers) ||
           has_word(text_format("%.*s", (int)strcspn(after, ":{\n"), after).s, numbers);
}

/* False if it is no function that could be a solution. */
static bool describe(Target *target, const Outline *outline, const Definition *definition) {
    *target = (Target){.name = listing_code(outline->listing, definition->name),
                       .owner = outline_owners(outline, definition),
                       .place = definition->name.from};
    if (definition->kind != DEFINES_FUNCTION || strcmp(target->name.s, "main") == 0 ||
        !read_parameters(target, listing_code(outline->listing, definition->parameters).s))
        return false;
    target->returns_number = returns_number(outline, definition);
    target->is_method =
        definition->owner != NO_OWNER && outline->items[definition->owner].kind == DEFINES_CLASS;

    /* A method that is defined outside its class. */
    const char *colon = strrchr(target->name.s, ':');
    if (colon) {
        text_append(&target->owner, "%s%.*s", target->owner.s[0] ? "::" : "",
                    (int)(colon - 1 - target->name.s), target->name.s);
        target->name = text_of(colon + 1);
        target->is_method = true;
    }
    find_judge(target);
    for (int at = 0; at < definition->name.from; at++)
        target->line += outline->listing->skeleton[at] == '\n';
    target->line++;
    return true;
}

/* One that only prints, or that another candidate calls. */
static bool is_helper(const Outline *outline, const Definition *definition, const char *name) {
    const Extent head = {definition->whole.from, definition->name.from};
    if (outline_find_word(outline, head, "void") >= 0 || strncmp(name, "test", 4) == 0 ||
        strncmp(name, "print", 5) == 0 || name[0] == '_')
        return true;

    for (int k = 0; k < outline->count; k++) {
        const Definition *other = &outline->items[k];
        Target caller;
        if (describe(&caller, outline, other) && !strchr(caller.order, '0') &&
            strcmp(caller.name.s, name) != 0 && outline_find_word(outline, other->whole, name) >= 0)
            return true;
    }
    return false;
}

/* How surely a candidate is the one that is meant; 0 if it is not. */
enum { UNFIT, TAKES_BOUNDS, HELPER, FREE_NAME, CALLED, LIKE_JUDGES, JUDGES_OWN, WANTED };

static int fitness_of(const Target *target, const Outline *outline, const Definition *definition,
                      const char *function, const Judge *judge) {
    const bool takes_bounds = strchr(target->order, '0') != NULL;
    const Text qualified = text_format("%s.%s", target->owner.s, target->name.s);
    if (function && (strcmp(function, target->name.s) == 0 || strcmp(function, qualified.s) == 0))
        return takes_bounds ? JUDGES_OWN : WANTED;
    if (takes_bounds)
        return function ? UNFIT : TAKES_BOUNDS;
    if (function)
        return strcmp(fold_name(function).s, fold_name(target->name.s).s) == 0 ? JUDGES_OWN : UNFIT;
    if (target->has_judges_name)
        return target->judge == judge ? WANTED : JUDGES_OWN;
    if (is_helper(outline, definition, target->name.s))
        return HELPER;
    if (target->judge)
        return LIKE_JUDGES;

    const Extent rest = {definition->whole.to, outline->listing->size};
    return outline_find_word(outline, rest, target->name.s) >= 0 ? CALLED : FREE_NAME;
}

static bool is_solutions(const Target *target) {
    const size_t size = strlen(target->owner.s);
    return size >= strlen("Solution") &&
           strcmp(target->owner.s + size - strlen("Solution"), "Solution") == 0;
}

/* Those that have a judge's name, or one like it, or that a driver calls. */
static void list_others(Target *target, const Outline *outline) {
    for (int k = 0; k < outline->count; k++) {
        Target other;
        const Definition *definition = &outline->items[k];
        if (!describe(&other, outline, definition) || other.place == target->place ||
            fitness_of(&other, outline, definition, NULL, NULL) < CALLED)
            continue;

        if (strcmp(other.name.s, target->name.s) == 0 &&
            strcmp(other.owner.s, target->owner.s) == 0)
            target->has_namesake = true;
        else
            text_append(&target->others, "%s%s%s%s", target->others.s[0] ? ", " : "", other.owner.s,
                        other.owner.s[0] ? "." : "", other.name.s);
    }
}

bool target_find_function(Target *target, const Outline *outline, const char *function,
                          const Judge *judge, Text *error) {
    int best = TAKES_BOUNDS;
    int versions = 0;
    bool names_differ = false;
    Text names = {""};
    for (int k = 0; k < outline->count; k++) {
        Target candidate;
        const int fitness =
            describe(&candidate, outline, &outline->items[k])
                ? fitness_of(&candidate, outline, &outline->items[k], function, judge)
                : UNFIT;
        if (fitness < best)
            continue;
        if (fitness > best) {
            versions = 0;
            names.s[0] = '\0';
        }

        /* Of several versions the last counts, but a judge would call the class named Solution. */
        names_differ =
            versions > 0 && (names_differ || strcmp(candidate.name.s, target->name.s) != 0);
        if (versions == 0 || is_solutions(&candidate) || !is_solutions(target))
            *target = candidate;
        text_append(&names, "%s%s", versions++ ? ", " : "", candidate.name.s);
        best = fitness;
    }

    if (versions == 0 && function)
        return text_fail(error,
                         _("There is no function \"%s\" that takes a row, or a row and its count."),
                         text_excerpt(function).s);
    if (versions == 0)
        return text_fail(
            error, "%s",
            _("No function takes a row, or a row and its count, and nothing reads "
              "standard input. Give it a function that takes the piles and returns the answer."));
    if (best <= FREE_NAME && names_differ)
        return text_fail(error, _("Several functions take a row: %s. Name one with --function."),
                         names.s);
    list_others(target, outline);
    return true;
}

void target_find_program(Target *target, const Outline *outline) {
    *target = (Target){.is_program = true};
    for (int k = 0; k < outline->count; k++)
        if (strcmp(listing_code(outline->listing, outline->items[k].name).s, "main") == 0)
            target->owner = outline_owners(outline, &outline->items[k]);
}
