#include "check/surround.h"

#include <stdlib.h>
#include <string.h>

#include "check/skeleton.h"

/* Code that was copied from a page of Markdown is what stands between a pair of fences. */
static void drop_markdown(Toolchain toolchain, char *text) {
    int prose = 0;
    for (int open; text[open = skeleton_find_fence(toolchain, text, prose)];) {
        const int code = open + (int)strcspn(text + open, "\n");
        const int close = skeleton_find_fence(toolchain, text, code);
        skeleton_blank(text, text[close] ? prose : open, code);
        if (!text[close])
            return;
        prose = close + (int)strcspn(text + close, "\n");
        skeleton_blank(text, close, prose);
    }
    if (prose > 0)
        skeleton_blank(text, prose, (int)strlen(text));
}

/* A problem's statement, pasted above the code with nothing to mark it as a comment. */
static void drop_preface(Toolchain toolchain, char *text, const char *skeleton) {
    static const char sentence[] = "(^|\n)[^;=({\n]*([[:alpha:]]+,? ){5}[^;=({\n]*[^;=({:\n]\n";
    regex_t pattern;
    regmatch_t found;
    if (!toolchain_pattern(toolchain, "opening", 0, true, &pattern))
        return;

    const int opening = regexec(&pattern, text, 1, &found, 0) == 0 ? (int)found.rm_so : 0;
    char *preface = strndup(skeleton, (size_t)opening);
    if (preface && toolchain_matches(sentence, preface))
        skeleton_blank(text, 0, opening);
    free(preface);
    regfree(&pattern);
}

/* The same below the last brace: an article's "Output: 22", say. */
static void drop_afterword(Toolchain toolchain, char *text, const char *skeleton) {
    const char *brace = strrchr(skeleton, '}');
    if (!brace || toolchain_value(toolchain, "blocks").s[0])
        return;

    const char *rest = brace + strcspn(brace, "\n");
    if (rest[strspn(rest, " \t\n")] && !strpbrk(rest, ";()]"))
        skeleton_blank(text, (int)(rest - skeleton), (int)strlen(text));
}

/* A ruler, "Approach 2: memo", "Time: O(n)", a problem's title or its address. */
static const char HEADING[] = "^([-=*_]{3,}$|[[:upper:]][[:alpha:]]*:? |[0-9]+\\. |https?:)";

/* A declaration may begin like a heading, but it goes on, or has a brace below. */
static bool is_heading(const regex_t *heading, const char *line, int size) {
    if (size == 0 || regexec(heading, text_format("%.*s", size, line).s, 0, NULL, 0) != 0)
        return false;
    const bool has_syntax = line[0] != '=' && (int)strcspn(line, ";{}=\n") < size;
    const char below = line[size + (int)strspn(line + size, " \t\n")];
    return !has_syntax && below != '{' && !strchr(",(\\", line[size - 1]);
}

/* They stand at the margin, between the versions of a solution or after it. */
static void drop_headings(char *text, const char *skeleton) {
    regex_t heading;
    if (!toolchain_compile(HEADING, false, &heading))
        return;

    int depth = 0;
    for (int at = 0; skeleton[at]; at += skeleton[at] == '\n') {
        int size = (int)strcspn(skeleton + at, "\n");
        const int end = at + size;
        while (size > 0 && skeleton[at + size - 1] == ' ')
            size--;

        if (depth == 0 && is_heading(&heading, skeleton + at, size)) {
            skeleton_blank(text, at, end);
            at = end;
        }
        for (; at < end; at++)
            depth += (strchr("({[", skeleton[at]) != NULL) - (strchr(")}]", skeleton[at]) != NULL);
    }
    regfree(&heading);
}

void surround_drop(Toolchain toolchain, char *text, char *skeleton) {
    drop_markdown(toolchain, text);
    skeleton_make(toolchain, text, skeleton);
    drop_preface(toolchain, text, skeleton);
    skeleton_make(toolchain, text, skeleton);
    drop_headings(text, skeleton);
    drop_afterword(toolchain, text, skeleton);
    skeleton_make(toolchain, text, skeleton);
}
