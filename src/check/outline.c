/* Finds the start of each definition with the language's patterns, and its end by counting brackets
 * or by indentation. This is only approximate: real errors are left to the compiler. */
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

/* A block goes on until a line that is indented no further than its head. */
static int past_indented(const char *code, int head, int at) {
    while (head > 0 && code[head - 1] != '\n')
        head--;
    const size_t indent = strspn(code + head, " \t");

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

static Definition read_definition(const Outline *outline, bool is_function, int start,
                                  Extent name) {
    const char *code = outline->source->code_mask;
    Definition definition = {.kind = DEFINES_CLASS, .name = name, .parameters = {name.to, name.to}};
    if (is_function) {
        definition.kind = DEFINES_FUNCTION;
        definition.parameters = parameters_after(code, name.to);
    } else if (strncmp(code + start, "namespace", strlen("namespace")) == 0 ||
               strncmp(code + start, "mod", 3) == 0) {
        definition.kind = DEFINES_MODULE;
    }

    const int body = definition.parameters.to;
    if (language_has(outline->source->language, "blocks"))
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

    regex_t regex;
    for (int k = 0;
         language_compile_pattern(language_value_at(source->language, key, k).s, false, &regex);
         k++) {
        const int group = !is_function && regex.re_nsub > 1 ? 2 : 1;
        regmatch_t found[3];
        for (int at = 0;
             outline->count < MOST_DEFINITIONS && regexec(&regex, code + at, 3, found, 0) == 0;) {
            const int start = at + (int)found[0].rm_so;
            const Extent name = {at + (int)found[group].rm_so, at + (int)found[group].rm_eo};
            const bool starts_word = start == 0 || !source_is_word_char(code[start - 1]);
            if (starts_word && text_find(keywords, source_code(source, name).s) < 0)
                outline->items[outline->count++] =
                    read_definition(outline, is_function, start, name);
            at = name.to;
        }
        regfree(&regex);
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

void outline_make(Outline *outline, const Source *source) {
    outline->source = source;
    outline->count = 0;
    add_definitions(outline, false);
    add_definitions(outline, true);
    qsort(outline->items, (size_t)outline->count, sizeof *outline->items, by_offset);
    assign_owners(outline);
}

Text outline_owners(const Outline *outline, const Definition *definition) {
    if (definition->owner == NO_OWNER)
        return text_of("");

    const Definition *owner = &outline->items[definition->owner];
    Text names = outline_owners(outline, owner);
    text_append(&names, "%s%s",
                names.s[0] ? toolchain_value(outline->source->language, "scope-separator").s : "",
                source_code(outline->source, owner->name).s);
    return names;
}
