#include "game/name.h"

#include <string.h>

#include "base/charset.h"
#include "base/lang.h"

/* Trims `typed` and makes it safe. False, with the cause, when it is too long. */
static bool name_read(const char *typed, Name *name, Text *error) {
    Text clean = text_clean(typed + strspn(typed, " "));
    size_t size = strlen(clean.s);
    while (size > 0 && clean.s[size - 1] == ' ')
        clean.s[--size] = '\0';

    int characters = 0;
    for (const char *at = clean.s; utf8_next(&at);)
        characters++;
    if (characters > NAME_LIMIT)
        return text_fail(error, _("A name has at most %d characters."), NAME_LIMIT);
    memcpy(name->s, clean.s, size + 1);
    return true;
}

static char *find_comma(char *text) {
    char *comma = strchr(text, ',');
    return comma ? comma : strstr(text, "，");
}

static bool read_pair(const char *typed, Name names[2], Text *error) {
    Text both = text_clean(typed);
    char *comma = find_comma(both.s);
    char *second = comma ? comma + utf8_length(*comma) : NULL;
    if (!second || find_comma(second))
        return text_fail(error, "%s", _("Give two names with a comma between, like Alex,Lee."));

    *comma = '\0';
    Name read[2];
    if (!name_read(both.s, &read[0], error) || !name_read(second, &read[1], error))
        return false;
    if (read[0].s[0] && strcmp(read[0].s, read[1].s) == 0)
        return text_fail(error, "%s", _("The two names must differ."));
    memcpy(names, read, sizeof read);
    return true;
}

bool name_read_pair(const char *typed, Name names[2], Text *error) {
    if (read_pair(typed, names, error))
        return true;

    /* Bad bytes all read as '?', which makes names look alike or too long, and hides a comma. */
    if (charset_is_malformed(typed))
        text_fail(error, "%s", _("The text is not UTF-8: save it again as UTF-8."));
    return false;
}
