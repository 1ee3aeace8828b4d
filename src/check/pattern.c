/* Wrappers around regcomp and regexec. */
#include "check/pattern.h"

/* POSIX has no \s, \w or \W, so they are spelled out. */
bool pattern_compile(regex_t *regex, const char *pattern, int flags) {
    static const char letters[] = "swW";
    static const char *const classes[] = {"[[:space:]]", "[[:alnum:]_]", "[^[:alnum:]_]"};

    Text expanded = {""};
    while (*pattern) {
        const char *letter = pattern[0] == '\\' && pattern[1] ? strchr(letters, pattern[1]) : NULL;
        text_append(&expanded, "%s", letter ? classes[letter - letters] : (char[]){*pattern, '\0'});
        pattern += letter ? 2 : 1;
    }
    return expanded.s[0] && regcomp(regex, expanded.s, REG_EXTENDED | flags) == 0;
}

const char *pattern_find(const char *pattern, const char *text) {
    regex_t regex;
    if (!pattern_compile(&regex, pattern, 0))
        return NULL;
    regmatch_t found;
    const bool is_found = regexec(&regex, text, 1, &found, 0) == 0;
    regfree(&regex);
    return is_found ? text + found.rm_so : NULL;
}

bool matcher_next(Matcher *match, const char *text) {
    regex_t *regex = &match->regex;
    if (!match->is_compiled &&
        !pattern_compile(regex, match->pattern.s, match->by_line ? REG_NEWLINE : 0))
        return false;

    const int from = match->from;
    regmatch_t found[MOST_GROUPS];
    match->is_compiled = true;
    if (match->left-- == 0 ||
        regexec(regex, text + from, MOST_GROUPS, found, from ? REG_NOTBOL : 0) != 0) {
        regfree(regex);
        return false;
    }
    for (int k = 0; k < MOST_GROUPS; k++)
        match->groups[k] = (Extent){from + (int)found[k].rm_so, from + (int)found[k].rm_eo};
    match->from = match->groups[1].to;
    return true;
}
