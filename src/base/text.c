/* Short strings.
 *
 * Everything here writes into a Text of fixed size. What does not fit is cut off between two
 * characters, so the result is always valid UTF-8 and no call can fail. */
#include "base/text.h"

#include "base/lang.h"
#include "base/utf8.h"

enum {
    EXCERPT_LENGTH = 40, /* characters */
    LONGEST_WORD = 24,   /* bytes that edit_distance compares */
    SHORTEST_PREFIX = 3, /* that may stand for a choice */
    MEDIUM_WORD = 4,
    LONG_WORD = 7,
};

static bool memory_has_failed;

/* Formatting */

/* Without printf, which is several times slower on a row of millions. */
Digits text_digits(int64_t value, DigitsForm form) {
    const bool bracketed = form == DIGITS_OPERAND && value < 0;
    Digits digits;
    char *const end = digits.s + sizeof digits.s;
    char *at = end;
    *--at = '\0';
    if (bracketed)
        *--at = ')';

    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do
        *--at = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);

    if (value < 0 || (value > 0 && form == DIGITS_SIGNED))
        *--at = value < 0 ? '-' : '+';
    if (bracketed)
        *--at = '(';
    memmove(digits.s, at, (size_t)(end - at));
    return digits;
}

PRINTF_LIKE(2, 0) static void append(Text *text, const char *format, va_list arguments) {
    const size_t used = strlen(text->s);
    const int wanted = vsnprintf(text->s + used, TEXT_SIZE - used, format, arguments);
    if (wanted < 0 || used + (size_t)wanted < TEXT_SIZE)
        return;

    /* Drop a character that was cut in two. */
    size_t last = TEXT_SIZE - 2;
    while (last > 0 && utf8_is_continuation(text->s[last]))
        last--;
    if (last + utf8_length(text->s[last]) >= TEXT_SIZE)
        text->s[last] = '\0';
}

#define APPEND_ARGUMENTS(text, format)                                                             \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        append(text, format, arguments);                                                           \
        va_end(arguments);                                                                         \
    } while (0)

Text text_of(const char *string) {
    return text_format("%s", string);
}

Text text_format(const char *format, ...) {
    Text text;
    text.s[0] = '\0';
    APPEND_ARGUMENTS(&text, format);
    return text;
}

Text text_grouped(int count) {
    return count < 1000 ? text_format("%d", count)
                        : text_format("%s,%03d", text_grouped(count / 1000).s, count % 1000);
}

void text_append(Text *text, const char *format, ...) {
    APPEND_ARGUMENTS(text, format);
}

void text_sentence(Text *text, const char *format, ...) {
    const size_t used = strlen(text->s);
    /* Chinese puts no space after its full stop. */
    if (used > 0 && (unsigned char)text->s[used - 1] < UTF8_ASCII_END)
        text_append(text, " ");
    APPEND_ARGUMENTS(text, format);
}

bool text_memory_has_failed(void) {
    return memory_has_failed;
}

Text text_no_memory(void) {
    memory_has_failed = true;
    return text_of(_("There is not enough memory."));
}

/* Searching */

bool starts_with(const char *text, const char *start) {
    return text && start[0] && strncmp(text, start, strlen(start)) == 0;
}

bool text_has_word(const char *list, const char *word) {
    return list && strstr(text_format(" %s ", list).s, text_format(" %s ", word).s);
}

const char *start_of_line(const char *text, const char *at) {
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

const char *line_after(const char *at) {
    at += strcspn(at, "\n");
    return *at ? at + 1 : at;
}

/* What users type */

Text text_clean(const char *string) {
    Text text;
    size_t used = 0;
    while (*string && used + UTF8_LONGEST < TEXT_SIZE) {
        const uint32_t character = utf8_next(&string);
        const bool unsafe = utf8_is_control(character) || character == UTF8_INVALID;
        used += utf8_encode(unsafe ? '?' : character, text.s + used);
    }
    text.s[used] = '\0';
    return text;
}

Text text_excerpt(const char *string) {
    const Text clean = text_clean(string);
    const char *end = clean.s;
    for (int k = 0; k < EXCERPT_LENGTH; k++)
        utf8_next(&end);
    return text_format("%.*s%s", (int)(end - clean.s), clean.s, *end ? "..." : "");
}

Text text_take_word(const char **text, const char *separators) {
    const char *word = *text;
    const size_t size = strcspn(word, separators);
    *text += size + strspn(word + size, separators);
    return text_format("%.*s", (int)size, word);
}

bool text_to_integer(const char *string, int64_t low, int64_t high, int64_t *value) {
    char *end = NULL;
    errno = 0;
    const intmax_t read = strtoimax(string, &end, 10);
    if (errno || end == string || *end || read < low || read > high)
        return false;
    *value = read;
    return true;
}

bool text_to_unsigned(const char *string, uint64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoumax(string, &end, 10);
    return isdigit((unsigned char)string[0]) && !errno && !*end;
}

int text_find(const char *const *words, const char *word) {
    for (int k = 0; words[k]; k++)
        if (strcmp(words[k], word) == 0)
            return k;
    return -1;
}

bool text_is_among(const char *const *words, const char *word, size_t size) {
    for (; *words; words++)
        if (strlen(*words) == size && strncasecmp(*words, word, size) == 0)
            return true;
    return false;
}

Text text_join(const char *const *words) {
    Text text = {""};
    for (int k = 0; words[k]; k++)
        text_append(&text, "%s%s", k ? ", " : "", words[k]);
    return text;
}

/* Edits between two words, a swap of neighbours counting as one. */
static int edit_distance(const char *typed, const char *choice) {
    const int rows = (int)strnlen(typed, LONGEST_WORD);
    const int columns = (int)strnlen(choice, LONGEST_WORD);
    int edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};

    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                const bool differ = tolower((unsigned char)typed[i - 1]) != choice[j - 1];
                best = min_int(edits[i - 1][j - 1] + differ,
                               min_int(edits[i - 1][j], edits[i][j - 1]) + 1);
            }

            const bool swapped =
                i > 1 && j > 1 && typed[i - 1] == choice[j - 2] && typed[i - 2] == choice[j - 1];
            if (swapped)
                best = min_int(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }

    return edits[rows][columns];
}

const char *choice_nearest(const char *const *choices, const char *word) {
    const size_t length = strlen(word);
    const char *nearest = NULL;
    /* A short word is only a few edits from any other, so it is allowed fewer. */
    const int allowed = 1 + (length >= MEDIUM_WORD) + (length >= LONG_WORD);
    int fewest = allowed + 1;

    for (int k = 0; choices[k]; k++) {
        const bool begins = length >= SHORTEST_PREFIX && strncmp(choices[k], word, length) == 0;
        const int edits = begins ? 1 : edit_distance(word, choices[k]);
        if (edits < fewest) {
            fewest = edits;
            nearest = choices[k];
        }
    }

    return nearest;
}

bool choice_read(const char *const *choices, const char *word, int *choice, Text *error) {
    *choice = text_find(choices, word);
    if (*choice >= 0)
        return true;

    text_fail(error, _("\"%s\" is not one of: %s."), text_excerpt(word).s, text_join(choices).s);
    const char *nearest = choice_nearest(choices, word);
    if (nearest)
        text_sentence(error, _("Did you mean %s?"), nearest);
    return false;
}

bool choice_read_number(const char *word, int low, int high, int *number, Text *error) {
    int64_t value = 0;
    if (!text_to_integer(word, low, high, &value))
        return text_fail(error, _("\"%s\" is not a whole number from %d to %d."),
                         text_excerpt(word).s, low, high);

    *number = (int)value;
    return true;
}

/* Templates */

int placeholder_find(const Placeholder *list, const char *name) {
    int index = 0;
    while (list[index].name && strcmp(list[index].name, name) != 0)
        index++;
    return index;
}

Text text_fill(const char *template, const Placeholder *list) {
    Text text = {""};
    while (*template) {
        /* A piece runs up to the next brace. It is a name if it stands between { and }. */
        const int size = 1 + (int)strcspn(template + 1, "{}");
        const Text name = text_format("%.*s", size - 1, template + 1);
        const Placeholder *found = &list[placeholder_find(list, name.s)];
        if (template[0] == '{' && template[size] == '}' && found->name) {
            text_append(&text, "%s", found->value.s);
            template += size + 1;
        } else {
            text_append(&text, "%.*s", size, template);
            template += size;
        }
    }
    return text;
}
