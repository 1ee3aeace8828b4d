/* Reads a source file, makes its code mask, and keeps the two in step through every edit. */
#include "check/source.h"

#include "base/decoder.h"
#include "base/utf8.h"
#include "store/files.h"

enum { LARGEST_SOURCE = 256 * 1024 };

/* Five words in a row, on a line with none of the punctuation of code. */
static const char SENTENCE[] = "(^|\n)[^;=({\n]*([[:alpha:]]+,? ){5}[^;=({\n]*[^;=({:\n]\n";

/* A ruler, "Approach 2: memo", "Time: O(n)", a problem's title or its address. */
static const char HEADING[] = "^([-=*_]{3,}$|[[:upper:]][[:alpha:]]*:? |[0-9]+\\. |https?:)";

/* What starts each kind of text that is not code. */
typedef struct {
    Text comment, quotes, directive;
} Delimiters;

/* Making the code mask. */

static Delimiters delimiters_of(LanguageSpec language) {
    return (Delimiters){language_value(language, "comment"), language_value(language, "quotes"),
                        language_value(language, "directives")};
}

/* The place just after the next `end`, or the end of the text. */
static const char *past(const char *text, const char *end) {
    const char *found = strstr(text, end);
    return found ? found + strlen(end) : text + strlen(text);
}

static const char *past_string(const char *at) {
    const char triple[] = {*at, *at, *at, '\0'};
    if (starts_with(at, triple))
        return past(at + 3, triple);

    const char quote = *at++;
    while (*at && *at != quote && (*at != '\n' || quote == '`'))
        at += 1 + (at[0] == '\\' && at[1]);
    return at + (*at == quote);
}

/* An old version under "#if 0" is as good as a comment. */
static const char *past_directive(const char *at) {
    if (starts_with(at, "#if 0")) {
        const char *other = past(at, "#else");
        const char *end = past(at, "#endif");
        return other < end ? other : end;
    }
    while (*at && *at != '\n')
        at += 1 + (at[0] == '\\' && at[1]);
    return at;
}

/* The end of the comment, string or directive at `at`; `at` itself for code. */
static const char *past_non_code(const Delimiters *delimiters, const char *at, char before) {
    const bool groups_digits = *at == '\'' && isdigit((unsigned char)before);
    if (starts_with(at, delimiters->comment.s))
        return at + strcspn(at, "\n");
    if (starts_with(at, "/*") && delimiters->comment.s[0] == '/')
        return past(at + 2, "*/");
    if (starts_with(at, delimiters->directive.s))
        return past_directive(at);
    return strchr(delimiters->quotes.s, *at) && !groups_digits ? past_string(at) : at;
}

/* Writes spaces from one offset up to another, but keeps the line ends. */
static void blank(char *text, int from, int to) {
    for (int k = from; k < to; k++)
        text[k] = text[k] == '\n' ? '\n' : ' ';
}

static void make_code_mask(Source *source) {
    const Delimiters delimiters = delimiters_of(source->language);
    const char *text = source->text;
    char *mask = memcpy(source->code_mask, text, strlen(text) + 1);

    for (int at = 0; text[at];) {
        const char before = (char)(at > 0 ? text[at - 1] : ' ');
        const int end = (int)(past_non_code(&delimiters, text + at, before) - text);
        blank(mask, at, end);
        if ((unsigned char)mask[at] >= UTF8_ASCII_END)
            mask[at] = '_';
        at = max_int(end, at + 1);
    }
}

bool source_read(Source *source, const char *path, Text *error) {
    size_t size = 0;
    char *bytes = files_read(path, &size);
    if (!bytes)
        return files_fail_read(path, error);

    const bool is_usable =
        language_find(&source->language, path, error) &&
        (size <= LARGEST_SOURCE ||
         text_fail(error, _("The file is larger than 256 KB, which is too much for a solution.")));
    if (is_usable) {
        bool is_utf8 = false; /* ignored: other bytes are in comments, where a ? does no harm */
        source->text = decode_text(bytes, size, &is_utf8);
        source->code_mask = xstrdup(source->text);
        make_code_mask(source);
    }
    free(bytes);
    return is_usable;
}

Source source_copy(const Source *source) {
    return (Source){source->language, xstrdup(source->text), xstrdup(source->code_mask)};
}

void source_free(Source *source) {
    free(source->text);
    free(source->code_mask);
}

/* Stripping prose. These functions blank only the text, and the mask is then made again. */

/* The next Markdown fence (```) that is in no comment or string, or the end of the text. */
static int find_fence(LanguageSpec language, const char *text, int at) {
    const Delimiters delimiters = delimiters_of(language);
    while (text[at] && !((at == 0 || text[at - 1] == '\n') && starts_with(text + at, "```")))
        at = max_int((int)(past_non_code(&delimiters, text + at, ' ') - text), at + 1);
    return at;
}

/* Code that was copied from a page of Markdown is what stands between a pair of fences. */
static void strip_markdown(LanguageSpec language, char *text) {
    int prose = 0;
    for (int open; text[open = find_fence(language, text, prose)];) {
        const int code = open + (int)strcspn(text + open, "\n");
        const int close = find_fence(language, text, code);
        blank(text, text[close] ? prose : open, code);
        if (!text[close])
            return;
        prose = close + (int)strcspn(text + close, "\n");
        blank(text, close, prose);
    }
    if (prose > 0)
        blank(text, prose, (int)strlen(text));
}

/* A problem statement, pasted above the code with nothing to mark it as a comment. */
static void strip_preface(Source *source) {
    Matcher start = {language_value(source->language, "code-start"), .left = 1, .by_line = true};
    if (matcher_next(&start, source->text)) {
        char *preface = xstrndup(source->code_mask, (size_t)start.groups[0].from);
        if (pattern_find(SENTENCE, preface))
            blank(source->text, 0, start.groups[0].from);
        free(preface);
    }
}

/* A declaration may begin like a heading, but it goes on, or has a brace below. */
static bool is_heading(const char *line) {
    int size = (int)strcspn(line, "\n");
    while (size > 0 && line[size - 1] == ' ')
        size--;
    const bool has_syntax = line[0] != '=' && (int)strcspn(line, ";{}=\n") < size;
    const char below = line[size + (int)strspn(line + size, " \t\n")];
    return !has_syntax && below != '{' && !strchr(",(\\", line[size - 1]) &&
           pattern_find(HEADING, text_format("%.*s", size, line).s);
}

/* Headings start in the first column, outside all brackets, between or after the versions of a
 * solution. */
static void strip_headings(char *text, const char *code_mask) {
    int depth = 0;
    for (int at = 0; code_mask[at]; at += code_mask[at] == '\n') {
        const int end = at + (int)strcspn(code_mask + at, "\n");
        if (depth == 0 && isgraph((unsigned char)code_mask[at]) && is_heading(code_mask + at)) {
            blank(text, at, end);
            at = end;
        }
        for (; at < end; at++)
            depth +=
                (strchr("({[", code_mask[at]) != NULL) - (strchr(")}]", code_mask[at]) != NULL);
    }
}

/* Prose below the last brace, such as an article's "Output: 22". */
static void strip_afterword(LanguageSpec language, char *text, const char *code_mask) {
    const char *brace = strrchr(code_mask, '}');
    if (!brace || language_has(language, "blocks"))
        return;

    const char *rest = brace + strcspn(brace, "\n");
    if (rest[strspn(rest, " \t\n")] && !strpbrk(rest, ";()]"))
        blank(text, (int)(rest - code_mask), (int)strlen(text));
}

void source_strip_prose(Source *source) {
    strip_markdown(source->language, source->text);
    make_code_mask(source);
    strip_preface(source);
    make_code_mask(source);
    strip_headings(source->text, source->code_mask);
    strip_afterword(source->language, source->text, source->code_mask);
    make_code_mask(source);
}

/* Lines. */

Text source_line(const Source *source, int line) {
    enum { LONGEST = 160 };
    const char *at = source->text;
    for (int k = 1; k < line; k++)
        at = line_after(at);
    at += strspn(at, " \t");
    return text_clean(text_format("%.*s", min_int((int)strcspn(at, "\n"), LONGEST), at).s);
}

/* Spaces do not count, as a part that is removed leaves some. */
static bool lines_differ(const char *one, const char *other) {
    for (;; one++, other++) {
        one += strspn(one, " \t");
        other += strspn(other, " \t");
        if (*one != *other || !*one || *one == '\n')
            return *one != *other;
    }
}

Text source_changed_lines(const Source before[2], const Source after[2]) {
    enum { LONGEST = 60 };
    Text list = {""};
    const char *one[2] = {before[0].text, before[1].text};
    const char *other[2] = {after[0].text, after[1].text};
    for (int line = 1, first = 0; first > 0 || *one[0] || *one[1]; line++) {
        bool differs = false;
        for (int k = 0; k < 2; k++) {
            differs |= *one[k] && lines_differ(one[k], other[k]);
            one[k] = line_after(one[k]);
            other[k] = line_after(other[k]);
        }
        if (differs && first == 0)
            first = line;
        if (differs || first == 0)
            continue;
        if (strlen(list.s) > LONGEST)
            return text_format("%s, ...", list.s);
        text_append(&list, first + 1 < line ? "%s%d-%d" : "%s%d", list.s[0] ? ", " : "", first,
                    line - 1);
        first = 0;
    }
    return list;
}

/* Searching. */

bool source_is_word_char(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

Text source_code(const Source *source, Extent extent) {
    const char *code = source->code_mask;
    Text text = {""};
    size_t used = 0;
    for (int at = extent.from; at < extent.to && used + 2 < TEXT_SIZE; at++) {
        if (!isgraph((unsigned char)code[at]))
            continue;
        if (used > 0 && !isgraph((unsigned char)code[at - 1]))
            text.s[used++] = ' ';
        text.s[used++] = code[at];
    }
    return text;
}

int source_find_word(const char *code, Extent extent, const char *word) {
    const int size = (int)strlen(word);
    for (int at = extent.from; at + size <= extent.to; at++) {
        const bool starts_word = at == 0 || !source_is_word_char(code[at - 1]);
        if (starts_word && strncmp(code + at, word, (size_t)size) == 0 &&
            !source_is_word_char(code[at + size]))
            return at;
    }
    return -1;
}

/* Editing. */

void source_blank(Source *source, Extent extent) {
    blank(source->text, extent.from, extent.to);
    blank(source->code_mask, extent.from, extent.to);
}

static void splice(char **text, Extent extent, const char *code) {
    StringStream spliced;
    FILE *stream = string_open(&spliced);
    fprintf(stream, "%.*s%s", extent.from, *text, code);
    for (int at = extent.from; at < extent.to; at++)
        if ((*text)[at] == '\n')
            fputc('\n', stream);
    fputs(*text + extent.to, stream);
    free(*text);
    *text = string_close(&spliced);
}

int source_replace(Source *source, Extent extent, const char *code) {
    const int rest = (int)strlen(source->text + extent.to);
    splice(&source->text, extent, code);
    splice(&source->code_mask, extent, code);
    return (int)strlen(source->text) - rest;
}

Text source_fill(const Source *source, const Matcher *match, const char *template) {
    return text_fill(template, (Placeholder[]){{"2", source_code(source, match->groups[2])},
                                               {"3", source_code(source, match->groups[3])},
                                               {"4", source_code(source, match->groups[4])},
                                               {"5", source_code(source, match->groups[5])},
                                               {0}});
}

void source_rewrite_all(Source *source, Matcher match, const char *template) {
    while (matcher_next(&match, source->code_mask)) {
        const Text code = source_fill(source, &match, template);
        match.from = source_replace(source, match.groups[1], code.s);
    }
}
