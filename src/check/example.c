#include "check/example.h"

#include <ctype.h>

#include "check/rewrite.h"

/* The last in a listing. */
typedef struct {
    int rule; /* which of the language's patterns found it; -1 if there is none */
    Sighting sighting;
    bool has_others;
} Example;

/* Where a driver spells out the example's count, or with `is_last` its last index. */
typedef struct {
    const char *pattern; /* with {number} for that */
    bool is_last;
} Spelling;

static const Spelling SPELLINGS[] = {
    {"\\Wn\\s*=\\s*({number})\\W", false},
    {"\\(\\s*\\w+\\s*,\\s*({number})\\s*[,)]", false},
    {"\\w\\s*\\(\\s*({number})\\s*,\\s*[[:alpha:]]", false},
    {"(sizeof[^/;]*/\\s*sizeof\\s*(\\([^)]*\\)|[^,;)]*))", false},
    {"[(,]\\s*0\\s*,\\s*({number})\\s*[,)]", true},
    {"\\[0\\]\\[({number})\\]", true},
};

static bool has_rule(const Listing *listing, int rule) {
    return toolchain_value_at(listing->toolchain, "example", rule).s[0];
}

static Example find_last(const Listing *listing) {
    Example last = {.rule = -1};
    for (int rule = 0; has_rule(listing, rule); rule++) {
        Sighting found[MOST_SIGHTINGS];
        const int count = rewrite_find_all(listing, "example", rule, found);
        for (int k = 0; k < count; k++) {
            const Extent kept = last.sighting.groups[1];
            if (found[k].groups[1].from >= kept.to)
                last = (Example){rule, found[k], last.rule >= 0};
            else if (found[k].groups[1].to <= kept.from)
                last.has_others = true;
        }
    }
    return last;
}

static void blank_examples(Listing *listing) {
    for (int rule = 0; has_rule(listing, rule); rule++) {
        Sighting found[MOST_SIGHTINGS];
        const int count = rewrite_find_all(listing, "example", rule, found);
        for (int k = 0; k < count; k++)
            listing_blank(listing, found[k].groups[1].from, found[k].groups[1].to);
    }
}

bool example_exists(const Listing *listing) {
    return find_last(listing).rule >= 0;
}

/* The numbers in it, other than a digit in a name or the size in "row[4] = ". */
static int count_piles(const Listing *listing, Extent example) {
    const char *code = listing->skeleton;
    int count = 0;
    for (int at = max_int(example.from, 2); at < example.to; at++) {
        const bool starts_number =
            isdigit((unsigned char)code[at]) && !listing_is_in_word(code[at - 1]);
        const bool is_size = code[at - 1] == '[' && listing_is_in_word(code[at - 2]);
        count += starts_number && !is_size;
    }
    return count;
}

static Text with_number(const char *pattern, int number) {
    return toolchain_fill(pattern, (Filler[]){{"number", text_format("%d", number).s}, {0}});
}

/* Puts an expression for the row's count wherever the example's is spelled, from `from` on. */
static bool respell(Listing *listing, int count, int from, const char *expression) {
    bool is_done = true;
    for (int k = 0; k < COUNT_OF(SPELLINGS) && is_done; k++) {
        const bool is_last = SPELLINGS[k].is_last;
        regex_t pattern;
        if (!toolchain_compile(with_number(SPELLINGS[k].pattern, count - is_last).s, false,
                               &pattern))
            return false;
        is_done = rewrite_each(listing, &pattern, from,
                               is_last ? text_format("(%s - 1)", expression).s : expression);
        regfree(&pattern);
    }
    return is_done;
}

int example_fixed_count(const Listing *listing) {
    const int count = count_piles(listing, find_last(listing).sighting.groups[1]);
    const Text constant =
        with_number("(#\\s*define\\s+\\w+\\s+|(const|final)[^;=()]*=\\s*){number}\\W", count);
    Listing rest;
    if (count > LONGEST_FIXED || !listing_copy(&rest, listing))
        return 0;

    blank_examples(&rest);
    const bool is_fixed =
        toolchain_matches(constant.s, rest.text) ||
        (respell(&rest, count, 0, "n") &&
         toolchain_matches(with_number("(^|\\W){number}\\W", count).s, rest.skeleton));
    listing_free(&rest);
    return is_fixed ? count : 0;
}

bool example_replace(Listing *listing, bool is_fixed) {
    const Example example = find_last(listing);
    const Extent place = example.sighting.groups[1];
    const int count = count_piles(listing, place);
    const Text template = toolchain_value_at(listing->toolchain, "example-to", example.rule);
    const Text expression =
        is_fixed ? text_format("%d", count) : toolchain_value(listing->toolchain, "example-count");

    return rewrite_match(listing, &example.sighting, template.s) >= 0 &&
           respell(listing, count, example.has_others ? place.from : 0, expression.s);
}
