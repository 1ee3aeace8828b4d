/* Looks things up in the language files, which are compiled in as assets. The files are short, so
 * each lookup simply scans the text. language.h describes the keys. */
#include "check/language.h"

#include <fnmatch.h>

#include "base/asset.h"

static bool has_extension(LanguageSpec language, const char *extension) {
    Text known = language_value(language, "extensions");
    for (const char *word = strtok(known.s, " "); word; word = strtok(NULL, " "))
        if (strcasecmp(word, extension) == 0)
            return true;
    return false;
}

bool language_find(LanguageSpec *language, const char *path, Text *error) {
    const char *dot = strrchr(path, '.');
    Text known = {""};
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        *language = (LanguageSpec){asset->text};
        if (fnmatch("languages/*.txt", asset->path, 0) != 0)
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
        const bool has_key = strncmp(line, key, size) == 0 && starts_with(line + size, ": ");
        if (has_key && index-- == 0)
            return text_format("%.*s", (int)strcspn(line + size + 2, "\n"), line + size + 2);
    }
    return text_of("");
}

Text language_value(LanguageSpec language, const char *key) {
    return language_value_at(language, key, 0);
}

bool language_key_matches(LanguageSpec language, const char *key, const char *text) {
    return pattern_find(language_value(language, key).s, text) != NULL;
}

Matcher language_matcher(LanguageSpec language, const char *key, int index) {
    return (Matcher){language_value_at(language, key, index), .left = MOST_MATCHES};
}
