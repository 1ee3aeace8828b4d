#include "base/choice.h"

#include <ctype.h>
#include <string.h>

#include "base/lang.h"

enum { LONGEST_WORD = 24, SHORTEST_PREFIX = 3 };

/* Edits between two words, a swap of neighbours counting as one. */
static int distance(const char *typed, const char *choice) {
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

/* A short word is only a few edits from any other, so it is allowed fewer. */
static int edits_allowed(size_t length) {
    enum { MEDIUM_WORD = 4, LONG_WORD = 7 };

    if (length < MEDIUM_WORD)
        return 1;
    return length < LONG_WORD ? 2 : 3;
}

const char *choice_nearest(const char *const *choices, const char *word) {
    const size_t length = strlen(word);
    const char *nearest = NULL;
    int fewest = edits_allowed(length) + 1;

    for (int k = 0; choices[k]; k++) {
        const bool begins = length >= SHORTEST_PREFIX && strncmp(choices[k], word, length) == 0;
        const int edits = begins ? 1 : distance(word, choices[k]);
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
