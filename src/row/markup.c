#include "row/markup.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

/* Only known names are tags, so that vector<int> and 10<sup>9</sup> stay as they are. */
static const char *const INLINE_TAGS[] = {"b",    "strong", "em",   "i",   "u", "code",
                                          "span", "font",   "samp", "var", NULL};
static const char *const BLOCK_TAGS[] = {"br", "p",  "pre", "div", "section", "li", "ul", "h1",
                                         "h2", "h3", "h4",  "h5",  "h6",      "hr", NULL};

static bool is_among(const char *const *tags, const char *name, size_t size) {
    for (; *tags; tags++)
        if (strlen(*tags) == size && strncasecmp(*tags, name, size) == 0)
            return true;
    return false;
}

size_t markup_read(const char *text, uint32_t *meaning) {
    static const char space[] = "&nbsp;";
    if (strncmp(text, space, sizeof space - 1) == 0) {
        *meaning = ' ';
        return sizeof space - 1;
    }
    if (text[0] != '<')
        return 0;

    size_t end = 1;
    while (end < MARKUP_LONGEST && text[end] && !strchr("<>\r\n", text[end]))
        end++;
    if (text[end] != '>')
        return 0;

    const char *name = text + 1 + (text[1] == '/');
    size_t size = 0;
    while (isalnum((unsigned char)name[size]))
        size++;

    /* In "a<b and [5,3]>c" what follows the name is no attribute. */
    const char *rest = name + size + strspn(name + size, " /");
    const bool has_attribute = rest[strspn(rest, "abcdefghijklmnopqrstuvwxyz-")] == '=';
    const bool is_block = is_among(BLOCK_TAGS, name, size);
    const bool is_known = is_block || is_among(INLINE_TAGS, name, size);
    if (!is_known || (*rest != '>' && !has_attribute))
        return 0;

    *meaning = is_block ? '\n' : ' ';
    return end + 1;
}
