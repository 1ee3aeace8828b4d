#include "check/rewrite.h"

#include <string.h>

bool rewrite_find(const Listing *listing, const regex_t *pattern, int from, Sighting *sighting) {
    regmatch_t found[MOST_GROUPS];
    if (regexec(pattern, listing->skeleton + from, MOST_GROUPS, found, from ? REG_NOTBOL : 0) != 0)
        return false;
    for (int k = 0; k < MOST_GROUPS; k++)
        sighting->groups[k] = (Extent){from + (int)found[k].rm_so, from + (int)found[k].rm_eo};
    return true;
}

int rewrite_find_all(const Listing *listing, const char *key, int index, Sighting *sightings) {
    regex_t pattern;
    if (!toolchain_pattern(listing->toolchain, key, index, false, &pattern))
        return 0;

    /* The character that ends one may be what marks the start of the next. */
    int count = 0;
    for (int at = 0;
         count < MOST_SIGHTINGS && rewrite_find(listing, &pattern, at, &sightings[count]);)
        at = sightings[count++].groups[1].to - 1;
    regfree(&pattern);
    return count;
}

int rewrite_match(Listing *listing, const Sighting *sighting, const char *template) {
    Text groups[MOST_GROUPS];
    for (int k = 0; k < MOST_GROUPS; k++)
        groups[k] = listing_code(listing, sighting->groups[k]);

    const Filler fillers[] = {
        {"2", groups[2].s}, {"3", groups[3].s}, {"4", groups[4].s}, {"5", groups[5].s}, {0}};
    return listing_replace(listing, sighting->groups[1], toolchain_fill(template, fillers).s);
}

bool rewrite_each(Listing *listing, const regex_t *pattern, int from, const char *template) {
    Sighting sighting;
    for (int k = 0;
         k < MOST_SIGHTINGS && from >= 0 && rewrite_find(listing, pattern, from, &sighting); k++)
        from = rewrite_match(listing, &sighting, template);
    return from >= 0;
}

bool rewrite_all(Listing *listing, const char *key) {
    const Text templates = text_format("%s-to", key);
    bool is_done = true;
    regex_t pattern;
    for (int k = 0; is_done && toolchain_pattern(listing->toolchain, key, k, false, &pattern);
         k++) {
        is_done = rewrite_each(listing, &pattern, 0,
                               toolchain_value_at(listing->toolchain, templates.s, k).s);
        regfree(&pattern);
    }
    return is_done;
}

static bool rename_files(Listing *listing, const char *names, const char *stream) {
    regex_t pattern;
    regmatch_t found[2];
    if (!toolchain_compile(text_format("[\"']([^\"'\n]*(%s))[\"']", names).s, false, &pattern))
        return false;

    int at = 0;
    for (int k = 0;
         k < MOST_SIGHTINGS && at >= 0 && regexec(&pattern, listing->text + at, 2, found, 0) == 0;
         k++) {
        const Extent name = {at + (int)found[1].rm_so, at + (int)found[1].rm_eo};
        at = listing_replace(listing, name, stream);
        if (at >= 0) /* it is no code */
            memset(listing->skeleton + name.from, ' ', strlen(stream));
    }
    regfree(&pattern);
    return at >= 0;
}

bool rewrite_file_names(Listing *listing) {
    return rename_files(listing, "\\w\\.(out|OUT)|[Oo]ut\\w*\\.txt", "/dev/stdout") &&
           rename_files(listing, "\\w\\.(in|inp|INP)|([Ii]n|data)\\w*\\.txt", "/dev/stdin");
}
