/* A small replacement for gettext, which finds catalogues only at a fixed path and ignores LANGUAGE
 * under C.UTF-8. The catalogue is one long string made from assets/po. Choosing Chinese sorts
 * pointers to its English strings, and translating is a binary search among them. */
#include "base/lang.h"

#include "base/charset.h"

const char *const LANGUAGE_NAMES[] = {
    [LANGUAGE_ENGLISH] = "en", [LANGUAGE_CHINESE] = "zh", [LANGUAGE_AUTO] = N_("auto"), NULL};

enum { MOST_ENTRIES = 2048 };

/* The English strings in order; empty while the language is English. */
static const char *entries[MOST_ENTRIES];
static size_t entry_count;

/* The string that follows in the catalogue. */
static const char *next_string(const char *string) {
    return string + strlen(string) + 1;
}

static int compare(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool locale_asks_for_chinese(void) {
    /* As in gettext, the C locale silences LANGUAGE. C.UTF-8, a common default, does not. */
    const char *locale = charset_locale_name("LC_MESSAGES");
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        return false;

    /* LANGUAGE is a list such as "fr:zh_CN:en": the first one that we have decides. */
    const char *preferences = getenv("LANGUAGE");
    for (const char *at = preferences; at && *at; at += strspn(at, ":")) {
        if (strncmp(at, "zh", 2) == 0 || strncmp(at, "en", 2) == 0)
            return at[0] == 'z';
        at += strcspn(at, ":");
    }

    return strncmp(locale, "zh", 2) == 0;
}

static bool wants_chinese(Language language) {
    if (language != LANGUAGE_AUTO)
        return language == LANGUAGE_CHINESE;

    const char *term = getenv("TERM");
    const bool console = term && strcmp(term, "linux") == 0; /* its font has no Chinese */
    return !console && locale_asks_for_chinese();
}

bool lang_set(Language language) {
    entry_count = 0;
    if (!wants_chinese(language))
        return true;
    if (!charset_try_utf8())
        return language == LANGUAGE_AUTO;

    for (const char *at = CATALOGUE_ZH; *at && entry_count < MOST_ENTRIES;
         at = next_string(next_string(at)))
        entries[entry_count++] = at;
    qsort(entries, entry_count, sizeof *entries, compare);
    return true;
}

const char *lang_tag(void) {
    return entry_count ? "zh-CN" : "en";
}

const char *lang_translate(const char *english) {
    const char *const *found = bsearch(&english, entries, entry_count, sizeof *entries, compare);
    return found ? next_string(*found) : english;
}

const char *lang_error(int number) {
    static const struct {
        int number;
        const char *text;
    } reasons[] = {
        {ENOENT, N_("No such file or directory")},
        {EACCES, N_("Permission denied")},
        {ENOSPC, N_("No space left on device")},
        {EROFS, N_("Read-only file system")},
        {EISDIR, N_("Is a directory")},
        {ENOTDIR, N_("Not a directory")},
        {EFBIG, N_("File too large")},
        {EINVAL, N_("Not an ordinary file")},
    };

    for (int k = 0; k < COUNT_OF(reasons); k++)
        if (reasons[k].number == number)
            return _(reasons[k].text);
    return strerror(number);
}
