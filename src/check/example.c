/* The language's `example` patterns find the rows that are written into a program. Its number of
 * piles is often written out too, as in solve(piles, 4), and must be replaced along with it. */
#include "check/example.h"

#include <ctype.h>

/* The usual places for the example's count, or for its last index. */
static const struct {
    const char *pattern;
    bool is_last_index;
} COUNT_PATTERNS[] = {
    {"\\Wn\\s*=\\s*({number})\\W", false},
    {"\\(\\s*\\w+\\s*,\\s*({number})\\s*[,)]", false},
    {"\\w\\s*\\(\\s*({number})\\s*,\\s*[[:alpha:]]", false},
    {"(sizeof[^/;]*/\\s*sizeof\\s*(\\([^)]*\\)|[^,;)]*))", false},
    {"[(,]\\s*0\\s*,\\s*({number})\\s*[,)]", true},
    {"\\[0\\]\\[({number})\\]", true},
};

static const char CONSTANT[] = "(#\\s*define\\s+\\w+\\s+|(const|final)[^;=()]*=\\s*){number}\\W";

typedef struct {
    int pattern; /* the index of the `example` pattern that found it; -1 if there is no example */
    SourceMatch match;
    bool has_earlier;
} Example;

static Text example_pattern(const Source *source, int index) {
    return language_value_at(source->language, "example", index);
}

static Example find_last(const Source *source) {
    Example last = {.pattern = -1};
    for (int index = 0; example_pattern(source, index).s[0]; index++) {
        SourceMatch found[MOST_MATCHES];
        const int count = source_find_all(source, example_pattern(source, index).s, found);
        for (int k = 0; k < count; k++) {
            const Extent kept = last.match.groups[1];
            if (found[k].groups[1].from >= kept.to)
                last = (Example){index, found[k], last.pattern >= 0};
            else if (found[k].groups[1].to <= kept.from)
                last.has_earlier = true;
        }
    }
    return last;
}

bool example_exists(const Source *source) {
    return find_last(source).pattern >= 0;
}

/* Counts the numbers in an example, apart from digits in names and the size in "row[4] = ". */
static int count_piles(const Source *source, Extent example) {
    const char *code = source->code_mask;
    int count = 0;
    for (int at = max_int(example.from, 2); at < example.to; at++) {
        const bool starts_number =
            isdigit((unsigned char)code[at]) && !source_is_word_char(code[at - 1]);
        const bool is_size = code[at - 1] == '[' && source_is_word_char(code[at - 2]);
        count += starts_number && !is_size;
    }
    return count;
}

static Text with_number(const char *pattern, int number) {
    return language_fill(pattern, (Substitution[]){{"number", NUM(number)}, {0}});
}

/* Puts `expression` wherever the example's count is written, from the offset `from` on. */
static void replace_count(Source *source, int count, int from, const char *expression) {
    for (int k = 0; k < COUNT_OF(COUNT_PATTERNS); k++) {
        const bool is_last = COUNT_PATTERNS[k].is_last_index;
        source_rewrite_all(source, with_number(COUNT_PATTERNS[k].pattern, count - is_last).s, from,
                           is_last ? text_format("(%s - 1)", expression).s : expression);
    }
}

int example_fixed_count(const Source *source) {
    const int count = count_piles(source, find_last(source).match.groups[1]);
    if (count > LONGEST_FIXED_EXAMPLE)
        return 0;

    /* Take out the examples and the counts that can be replaced, and see if the number is left. */
    Source rest = source_copy(source);
    for (int index = 0; example_pattern(source, index).s[0]; index++) {
        SourceMatch found[MOST_MATCHES];
        for (int k = source_find_all(&rest, example_pattern(source, index).s, found); k-- > 0;)
            source_blank(&rest, found[k].groups[1]);
    }
    bool is_fixed = language_pattern_matches(with_number(CONSTANT, count).s, rest.text);
    replace_count(&rest, count, 0, "n");
    is_fixed |=
        language_pattern_matches(with_number("(^|\\W){number}\\W", count).s, rest.code_mask);
    source_free(&rest);
    return is_fixed ? count : 0;
}

void example_replace(Source *source, bool has_fixed_count) {
    const Example example = find_last(source);
    const Extent row = example.match.groups[1];
    const int count = count_piles(source, row);
    const Text expression =
        has_fixed_count ? text_of(NUM(count)) : toolchain_value(source->language, "example-count");

    source_rewrite(source, &example.match,
                   language_value_at(source->language, "example-to", example.pattern).s);
    replace_count(source, count, example.has_earlier ? row.from : 0, expression.s);
}
