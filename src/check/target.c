#include "check/target.h"

#include <ctype.h>
#include <string.h>

#include "base/lang.h"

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
    return !strpbrk(declaration, "[*<") && has_word(declaration, counts);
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

/* False unless it takes a row, or a row and its count. Parameters with defaults are left out. */
static bool read_parameters(Target *target, const char *parameters) {
    static const char *const receivers[] = {"self", "cls", NULL};
    int count = 0;
    int rows = 0;
    for (const char *at = parameters; *at;) {
        const Text declaration = next_parameter(&at);
        if (!declaration.s[0] || has_word(declaration.s, receivers) ||
            (rows > 0 && strchr(declaration.s, '=')))
            continue;
        if (count == MOST_PARAMETERS)
            return false;

        const bool is_row = !is_count(declaration.s);
        target->order[count++] = is_row ? 'r' : 'n';
        rows += is_row;
        if (is_row)
            target->declaration = declaration;
    }
    return rows == 1;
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

/* False if it is no function that could be a solution. */
static bool describe(Target *target, const Outline *outline, const Definition *definition) {
    *target = (Target){.name = outline_text(outline, definition->name),
                       .owner = outline_owners(outline, definition)};
    if (definition->kind != DEFINES_FUNCTION || strcmp(target->name.s, "main") == 0 ||
        !read_parameters(target, outline_text(outline, definition->parameters).s))
        return false;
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
        if (describe(&caller, outline, other) && strcmp(caller.name.s, name) != 0 &&
            outline_find_word(outline, other->whole, name) >= 0)
            return true;
    }
    return false;
}

/* How surely a candidate is the one that is meant; 0 if it is not. */
enum { UNFIT, HELPER, FREE_NAME, LIKE_JUDGES, JUDGES_OWN, WANTED };

static int fitness_of(const Target *target, const Outline *outline, const Definition *definition,
                      const char *function, const Judge *judge) {
    if (function && strcmp(function, target->name.s) == 0)
        return WANTED;
    if (function)
        return strcmp(fold_name(function).s, fold_name(target->name.s).s) == 0 ? JUDGES_OWN : UNFIT;
    if (target->has_judges_name)
        return target->judge == judge ? WANTED : JUDGES_OWN;
    if (is_helper(outline, definition, target->name.s))
        return HELPER;
    return target->judge ? LIKE_JUDGES : FREE_NAME;
}

static bool is_solutions(const Target *target) {
    const size_t size = strlen(target->owner.s);
    return size >= strlen("Solution") &&
           strcmp(target->owner.s + size - strlen("Solution"), "Solution") == 0;
}

bool target_find_function(Target *target, const Outline *outline, const char *function,
                          const Judge *judge, Text *error) {
    int best = HELPER;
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

    target->versions = versions;
    if (versions == 0 && function)
        return text_fail(error,
                         _("There is no function \"%s\" that takes a row, or a row and its count."),
                         text_excerpt(function).s);
    if (versions == 0)
        return text_fail(error, "%s",
                         _("No function takes a row, or a row and its count, and nothing reads "
                           "standard input."));
    if (best <= FREE_NAME && names_differ)
        return text_fail(error, _("Several functions take a row: %s. Name one with --function."),
                         names.s);
    return true;
}

void target_find_program(Target *target, const Outline *outline) {
    *target = (Target){.is_program = true};
    for (int k = 0; k < outline->count; k++)
        if (strcmp(outline_text(outline, outline->items[k].name).s, "main") == 0)
            target->owner = outline_owners(outline, &outline->items[k]);
}
