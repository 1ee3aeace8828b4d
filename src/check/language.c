/* Looks things up in the language files, which are compiled in as assets. They are short, so each
 * lookup simply scans the text. The keys are described in language.h. */
#include "check/language.h"

#include "base/asset.h"

static bool is_language(const Asset *asset) {
    const char *extension = strrchr(asset->path, '.');
    return strncmp(asset->path, "languages/", strlen("languages/")) == 0 &&
           strcmp(extension, ".txt") == 0;
}

static bool has_extension(LanguageSpec language, const char *extension) {
    const Text known = language_value(language, "extensions");
    for (const char *at = known.s; *at; at += strspn(at, " ")) {
        const size_t size = strcspn(at, " ");
        if (size == strlen(extension) && strncasecmp(at, extension, size) == 0)
            return true;
        at += size;
    }
    return false;
}

bool language_is_known(const char *path) {
    LanguageSpec language;
    Text ignored;
    return language_find(&language, path, &ignored);
}

bool language_find(LanguageSpec *language, const char *path, Text *error) {
    const char *dot = strrchr(path, '.');
    Text known = {""};
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        *language = (LanguageSpec){asset->text};
        if (!is_language(asset))
            continue;
        if (dot && has_extension(*language, dot + 1))
            return true;
        text_append(&known, "%s%s", known.s[0] ? " " : "",
                    strrchr(language_value(*language, "source").s, '.'));
    }
    return text_fail(error,
                     _("The language is told by the extension, one of: %s. Any other program can "
                       "be run as: stonegame check -- COMMAND."),
                     known.s);
}

Text language_value_at(LanguageSpec language, const char *key, int index) {
    const size_t size = strlen(key);
    for (const char *line = language.text; *line; line += strcspn(line, "\n") + 1) {
        const bool has_key = strncmp(line, key, size) == 0 && strncmp(line + size, ": ", 2) == 0;
        if (has_key && index-- == 0)
            return text_format("%.*s", (int)strcspn(line + size + 2, "\n"), line + size + 2);
    }
    return text_of("");
}

Text language_value(LanguageSpec language, const char *key) {
    return language_value_at(language, key, 0);
}

/* POSIX has no \s, \w or \W. */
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

bool language_compile_pattern(const char *pattern, bool by_line, regex_t *regex) {
    const int flags = REG_EXTENDED | (by_line ? REG_NEWLINE : 0);
    return pattern[0] && regcomp(regex, expand_classes(pattern).s, flags) == 0;
}

bool language_pattern_matches(const char *pattern, const char *text) {
    regex_t regex;
    if (!language_compile_pattern(pattern, false, &regex))
        return false;
    const bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

bool language_key_matches(LanguageSpec language, const char *key, const char *text) {
    return language_pattern_matches(language_value(language, key).s, text);
}

static bool find_substitution(const void *substitutions, const char *name, Text *value) {
    for (const Substitution *item = substitutions; item->name; item++) {
        if (strcmp(item->name, name) == 0) {
            *value = text_of(item->value);
            return true;
        }
    }
    return false;
}

Text language_fill(const char *template, const Substitution *substitutions) {
    return text_fill(template, find_substitution, substitutions);
}
