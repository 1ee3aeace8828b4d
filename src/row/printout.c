#include "row/printout.h"

#include <ctype.h>
#include <string.h>

#include "base/util.h"

/* A pattern is lower-case text with, after its first character, these signs:
 *   space  any spaces          #  a number       %  a name, or nothing
 *   *      all up to the pattern's next character, or to the line's end
 *   @      the rest of a line that has no digit
 *   |      what follows must be there, but is not passed over
 *   ^      the start of a number, or of R's NA */
static const struct {
    const char *pattern;
    PrintedKind kind;
    Place place;
} FORMS[] = {
    /* Markdown, and the button on a page's code. */
    {"```% |\n", PRINTED_NOISE, PLACE_LINE_START},
    {"````% |\n", PRINTED_NOISE, PLACE_LINE_START},
    {"``` % |\n", PRINTED_NOISE, PLACE_LINE_START},
    {"~~~ % |\n", PRINTED_NOISE, PLACE_LINE_START},
    {"copy |\n", PRINTED_NOISE, PLACE_LINE_START},
    {"复制 |\n", PRINTED_NOISE, PLACE_LINE_START},

    /* Prompts. */
    {"out [#]:", PRINTED_NOISE, PLACE_LINE_START},
    {"in [#]:@", PRINTED_NOISE, PLACE_LINE_START},
    {"in [#]:", PRINTED_NOISE, PLACE_LINE_START},
    {">@", PRINTED_NOISE, PLACE_LINE_START},

    /* JavaScript. */
    {"(#) |[", PRINTED_LENGTH, PLACE_IN_LINE},
    {"array |[ ^ ]", PRINTED_LENGTH, PLACE_LINE_START},
    {"buffer: arraybuffer(*|]", PRINTED_NOISE, PLACE_IN_LINE},
    {"length: # |\n", PRINTED_COUNT, PLACE_BELOW_KEYS},
    {"[[prototype]]*", PRINTED_NOISE, PLACE_LINE_START},
    {"<prototype>*", PRINTED_NOISE, PLACE_LINE_START},

    /* R. */
    {"[#] |^", PRINTED_PLACE, PLACE_LINE_START},
    {"int [#:#] |^", PRINTED_PLACE, PLACE_IN_LINE},
    {"num [#:#] |^", PRINTED_PLACE, PLACE_IN_LINE},
    {"[ reached *", PRINTED_CUT, PLACE_LINE_START},

    /* numpy and its kin. */
    {"np.int#(", PRINTED_WRAPPER, PLACE_IN_LINE},
    {"np.uint#(", PRINTED_WRAPPER, PLACE_IN_LINE},
    {"np.float#(", PRINTED_WRAPPER, PLACE_IN_LINE},
    {"tensor(|^", PRINTED_WRAPPER, PLACE_IN_LINE},
    {"torch.size(*)", PRINTED_NOISE, PLACE_IN_LINE},
    {"shape = (*)", PRINTED_NOISE, PLACE_IN_LINE},
    {"shape: (*)", PRINTED_NOISE, PLACE_IN_LINE},

    /* pandas. */
    {"dtype: % |\n", PRINTED_TYPE, PLACE_LINE_START},
    {"name: *, dtype: % |\n", PRINTED_TYPE, PLACE_LINE_START},
    {"name: *, length: #, dtype: % |\n", PRINTED_TYPE, PLACE_LINE_START},
    {"length: #, dtype: % |\n", PRINTED_TYPE, PLACE_LINE_START},
    {"[# rows x # columns]", PRINTED_COUNT, PLACE_LINE_START},
};

static const char DIGITS[] = "0123456789";

static const char *past_number(const char *at, int *first) {
    if (!isdigit((unsigned char)*at))
        return NULL;

    int64_t value = 0;
    for (; isdigit((unsigned char)*at); at++)
        value = min_i64(value * 10 + (*at - '0'), INT_MAX);
    if (*first < 0)
        *first = (int)value;
    return at;
}

static const char *past_name(const char *at) {
    if (!isalpha((unsigned char)*at))
        return at;

    while (isalnum((unsigned char)*at) || (*at && strchr("+#-_", *at)))
        at++;
    return at;
}

static const char *past_pile(const char *at) {
    if (strncmp(at, "NA", 2) == 0)
        return at + 2;

    at += strspn(at, "\"-");
    return isdigit((unsigned char)*at) ? at + strspn(at, DIGITS) : NULL;
}

/* Where the text goes on after the first sign of `pattern`; NULL if it does not match. */
static const char *past_sign(const char *pattern, const char *at, int *number) {
    switch (*pattern) {
    case ' ':
        return at + strspn(at, " \t");
    case '#':
        return past_number(at, number);
    case '%':
        return past_name(at);
    case '^':
        return past_pile(at);
    case '*':
        return at + strcspn(at, (char[]){'\n', pattern[1 + (pattern[1] == '|')], '\0'});
    case '@':
        return strpbrk(at, DIGITS) ? NULL : strchr(at, '\n');
    default:
        return tolower((unsigned char)*at) == (unsigned char)*pattern ? at + 1 : NULL;
    }
}

/* The end of what `pattern` passes over, or NULL. */
static const char *match(const char *pattern, const char *at, int *number) {
    const char *end = NULL;

    for (; *pattern && at; pattern++) {
        if (*pattern == '|')
            end = at;
        else
            at = past_sign(pattern, at, number);
    }
    return at && end ? end : at;
}

Printed printout_take(Input *input, const Glance *glance, Place place) {
    const char *start = glance->s + strspn(glance->s, " \t");
    const char initial = (char)tolower((unsigned char)*start);

    for (int k = 0; k < COUNT_OF(FORMS); k++) {
        if (FORMS[k].pattern[0] != initial || FORMS[k].place > place)
            continue;

        int number = -1;
        const char *end = match(FORMS[k].pattern, start, &number);
        if (end) {
            input_skip(input, glance, end);
            return (Printed){FORMS[k].kind, number};
        }
    }
    return (Printed){PRINTED_NOTHING, -1};
}
