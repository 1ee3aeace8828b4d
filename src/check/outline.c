#include "check/outline.h"

#include <stdlib.h>
#include <string.h>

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
