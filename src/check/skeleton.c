#include "check/skeleton.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

static bool starts_with(const char *text, const char *start) {
    return start[0] && strncmp(text, start, strlen(start)) == 0;
}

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

/* What marks the parts of a language that are not code. */
typedef struct {
    Text comment, quotes, directive;
} Marks;

/* The end of the comment, string or directive at `at`; `at` itself for code. */
static const char *past_noise(const Marks *marks, const char *at, char before) {
    const bool groups_digits = *at == '\'' && isdigit((unsigned char)before);
    if (starts_with(at, marks->comment.s))
        return at + strcspn(at, "\n");
    if (starts_with(at, "/*") && marks->comment.s[0] == '/')
        return past(at + 2, "*/");
    if (starts_with(at, marks->directive.s))
        return past_directive(at);
    return strchr(marks->quotes.s, *at) && !groups_digits ? past_string(at) : at;
}

void skeleton_blank(char *text, int from, int to) {
    for (int k = from; k < to; k++)
        text[k] = text[k] == '\n' ? '\n' : ' ';
}

static Marks marks_of(Toolchain toolchain) {
    return (Marks){toolchain_value(toolchain, "comment"), toolchain_value(toolchain, "quotes"),
                   toolchain_value(toolchain, "directives")};
}

void skeleton_make(Toolchain toolchain, const char *text, char *skeleton) {
    const Marks marks = marks_of(toolchain);
    memcpy(skeleton, text, strlen(text) + 1);
    for (int at = 0; text[at];) {
        const int end =
            (int)(past_noise(&marks, text + at, (char)(at > 0 ? text[at - 1] : ' ')) - text);
        skeleton_blank(skeleton, at, end);
        if ((unsigned char)skeleton[at] >= UTF8_ASCII_END)
            skeleton[at] = '_';
        at = max_int(end, at + 1);
    }
}

int skeleton_find_fence(Toolchain toolchain, const char *text, int at) {
    const Marks marks = marks_of(toolchain);
    while (text[at] && !((at == 0 || text[at - 1] == '\n') && starts_with(text + at, "```")))
        at = max_int((int)(past_noise(&marks, text + at, ' ') - text), at + 1);
    return at;
}
