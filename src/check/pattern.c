/* Wrappers around regcomp and regexec. A pattern takes only microseconds to compile, so that is
 * done for each search, and callers have nothing to free. */
#include "check/pattern.h"

#include <regex.h>

/* POSIX has no \s, \w or \W, so they are spelled out. */
static Text expand_classes(const char *pattern) {
    static const char letters[] = "swW";
    static const char *const classes[] = {"[[:space:]]", "[[:alnum:]_]", "[^[:alnum:]_]"};

    Text expanded = {""};
    while (*pattern) {
        const char *letter = pattern[0] == '\\' && pattern[1] ? strchr(letters, pattern[1]) : NULL;
        text_append(&expanded, "%s", letter ? classes[letter - letters] : (char[]){*pattern, '\0'});
        pattern += letter ? 2 : 1;
    }
    return expanded;
}

bool matcher_next(Matcher *match, const char *text) {
    const int flags = REG_EXTENDED | (match->by_line ? REG_NEWLINE : 0);
    regex_t regex;
    if (match->left-- <= 0 || !match->pattern.s[0] ||
        regcomp(&regex, expand_classes(match->pattern.s).s, flags) != 0)
        return false;

    const int from = match->from;
    regmatch_t found[MOST_GROUPS];
    const bool is_found =
        regexec(&regex, text + from, MOST_GROUPS, found, from ? REG_NOTBOL : 0) == 0;
    regfree(&regex);
    if (!is_found)
        return false;

    for (int k = 0; k < MOST_GROUPS; k++)
        match->groups[k] = (Extent){from + (int)found[k].rm_so, from + (int)found[k].rm_eo};
    match->from = match->groups[1].to;
    return true;
}

const char *pattern_find(const char *pattern, const char *text) {
    Matcher match = {text_of(pattern), .left = 1};
    return matcher_next(&match, text) ? text + match.groups[0].from : NULL;
}
