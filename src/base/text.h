/* Short strings held by value, so that sentences need no allocation and no freeing. A result's `.s`
 * may be passed straight to another call: it lives until that statement ends. Also here is the
 * reading of one word or number that a user gave. */
#pragma once

#include "base/util.h"

enum { TEXT_SIZE = 768 };

/* A sentence or a few. */
typedef struct {
    char s[TEXT_SIZE];
} Text;

/* One number, written out. */
typedef struct {
    char s[24];
} Digits;

/* The macros below show each form. */
typedef enum { DIGITS_PLAIN, DIGITS_SIGNED, DIGITS_OPERAND } DigitsForm;

Digits text_digits(int64_t value, DigitsForm form);

/* A number for a %s: -3 and 3; -3 and +3; (-3) and 3. */
#define NUM(value) (text_digits((value), DIGITS_PLAIN).s)
#define SIGNED(value) (text_digits((value), DIGITS_SIGNED).s)
#define OPERAND(value) (text_digits((value), DIGITS_OPERAND).s)

/* A count with its thousands set apart: 4,095. */
Text text_grouped(int count);

/* What does not fit is cut between characters. */
Text text_of(const char *string);
Text text_format(const char *format, ...) PRINTF_LIKE(1, 2);
void text_append(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends a sentence, after a space where the language puts one. */
void text_sentence(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sets `error` and returns false, for `return text_fail(...)`. */
#define text_fail(error, ...) text_fail_with((error), text_format(__VA_ARGS__))
static inline bool text_fail_with(Text *error, Text message) {
    *error = message;
    return false;
}

/* For a `Text *error` that the caller does not read. */
#define IGNORED (&(Text){""})

/* The message for a lack of memory. Asking for it sets the flag that text_memory_has_failed
 * returns, so that a caller far above can tell this failure from bad input. */
Text text_no_memory(void);
bool text_memory_has_failed(void);

/* Users' text made safe to print: control characters and bad bytes become '?'. */
Text text_clean(const char *string);

/* The same, cut short enough to quote in a message. */
Text text_excerpt(const char *string);

/* False if `text` is NULL, or `start` is empty. */
bool starts_with(const char *text, const char *start);

/* Whether `word` is among those of `list`, which has spaces between them and may be NULL. */
bool text_has_word(const char *list, const char *word);

/* The start of the line of `text` that `at` is in, and of the line after it or else the end. */
const char *start_of_line(const char *text, const char *at);
const char *line_after(const char *at);

/* The word that `text` starts with. It moves `text` past that and the `separators` after it. */
Text text_take_word(const char **text, const char *separators);

/* Reads all of `string` as a whole number within low..high. */
bool text_to_integer(const char *string, int64_t low, int64_t high, int64_t *value);
bool text_to_unsigned(const char *string, uint64_t *value);

/* The place of `word` in a NULL-ended list, or -1. */
int text_find(const char *const *words, const char *word);

/* Whether the `size` bytes at `word` are in a NULL-ended list, ignoring the case of ASCII. */
bool text_is_among(const char *const *words, const char *word, size_t size);

/* A NULL-ended list as "a, b, c". */
Text text_join(const char *const *words);

/* Finds `word` in a NULL-ended list. False, listing the choices, when it is not there. */
bool choice_read(const char *const *choices, const char *word, int *choice, Text *error);

/* Reads a whole number within low..high. False, naming the range, for anything else. */
bool choice_read_number(const char *word, int low, int high, int *number, Text *error);

/* The choice that `word` is most likely a misspelling of, or NULL when none is close. */
const char *choice_nearest(const char *const *choices, const char *word);

/* The value of one {name} in a template. A list of them ends with a NULL name. */
typedef struct {
    const char *name;
    Text value;
} Placeholder;

/* The place of `name` in the list, or else of the list's end. */
int placeholder_find(const Placeholder *list, const char *name);

/* `template` with each {name} replaced by its value. Other braces stay as they are. */
Text text_fill(const char *template, const Placeholder *list);
