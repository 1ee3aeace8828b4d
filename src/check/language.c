#include "check/language.h"

#include <string.h>
#include <strings.h>

#include "base/asset.h"
#include "base/lang.h"

static bool is_language(const Asset *asset) {
    const char *extension = strrchr(asset->path, '.');
    return strncmp(asset->path, "languages/", strlen("languages/")) == 0 &&
           strcmp(extension, ".txt") == 0;
}

static bool has_extension(Toolchain toolchain, const char *extension) {
    const Text known = toolchain_value(toolchain, "extensions");
    for (const char *at = known.s; *at; at += strspn(at, " ")) {
        const size_t size = strcspn(at, " ");
        if (size == strlen(extension) && strncasecmp(at, extension, size) == 0)
            return true;
        at += size;
    }
    return false;
}

bool toolchain_find(Toolchain *toolchain, const char *path, Text *error) {
    const char *dot = strrchr(path, '.');
    Text known = {""};
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        *toolchain = (Toolchain){asset->text};
        if (!is_language(asset))
            continue;
        if (dot && has_extension(*toolchain, dot + 1))
            return true;
        text_append(&known, "%s%s", known.s[0] ? " " : "",
                    strrchr(toolchain_value(*toolchain, "source").s, '.'));
    }
    return text_fail(error,
                     _("The language is told by the extension, one of: %s. Any other program can "
                       "be run as: stonegame check -- COMMAND."),
                     known.s);
}

Text toolchain_value_at(Toolchain toolchain, const char *key, int index) {
    const size_t size = strlen(key);
    for (const char *line = toolchain.text; *line; line += strcspn(line, "\n") + 1) {
        const bool has_key = strncmp(line, key, size) == 0 && strncmp(line + size, ": ", 2) == 0;
        if (has_key && index-- == 0)
            return text_format("%.*s", (int)strcspn(line + size + 2, "\n"), line + size + 2);
    }
    return text_of("");
}

Text toolchain_value(Toolchain toolchain, const char *key) {
    return toolchain_value_at(toolchain, key, 0);
}

/* POSIX has none of these short forms. */
static Text spell_out(const char *pattern) {
    Text spelled = {""};
    for (; *pattern; pattern++) {
        const char *class = NULL;
        if (pattern[0] == '\\' && pattern[1] == 's')
            class = "[[:space:]]";
        else if (pattern[0] == '\\' && pattern[1] == 'w')
            class = "[[:alnum:]_]";
        else if (pattern[0] == '\\' && pattern[1] == 'W')
            class = "[^[:alnum:]_]";

        text_append(&spelled, "%s", class ? class : (char[]){*pattern, '\0'});
        pattern += class != NULL;
    }
    return spelled;
}

bool toolchain_compile(const char *source, bool by_line, regex_t *pattern) {
    return source[0] &&
           regcomp(pattern, spell_out(source).s, REG_EXTENDED | (by_line ? REG_NEWLINE : 0)) == 0;
}

bool toolchain_pattern(Toolchain toolchain, const char *key, int index, bool by_line,
                       regex_t *pattern) {
    return toolchain_compile(toolchain_value_at(toolchain, key, index).s, by_line, pattern);
}

bool toolchain_matches(const char *source, const char *text) {
    regex_t pattern;
    if (!toolchain_compile(source, false, &pattern))
        return false;
    const bool found = regexec(&pattern, text, 0, NULL, 0) == 0;
    regfree(&pattern);
    return found;
}

bool toolchain_finds(Toolchain toolchain, const char *key, const char *text) {
    return toolchain_matches(toolchain_value(toolchain, key).s, text);
}

static const Filler *filler_at(const char *at, const Filler *fillers) {
    for (; *at == '{' && fillers->name; fillers++) {
        const size_t size = strlen(fillers->name);
        if (strncmp(at + 1, fillers->name, size) == 0 && at[1 + size] == '}')
            return fillers;
    }
    return NULL;
}

Text toolchain_fill(const char *template, const Filler *fillers) {
    Text text = {""};
    while (*template) {
        const Filler *filler = filler_at(template, fillers);
        text_append(&text, "%s", filler ? filler->value : (char[]){*template, '\0'});
        template += filler ? strlen(filler->name) + 2 : 1;
    }
    return text;
}
