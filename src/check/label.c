#include "check/label.h"

#include <stdio.h>
#include <string.h>

#include "check/answer.h"
#include "check/toolchain.h"

static const char RESULT_WORDS[] = "[Aa]ns|[Rr]esult|[Mm]ax|[Bb]est|[Oo]ptimal|[Tt]otal|"
                                   "[Ss]core|[Ll]ead|[Dd]iff|[Pp]rofit|[Cc]ollect";

static int size_of_number(const char *number) {
    return 1 + (int)strspn(number + 1, "0123456789.");
}

/* A debugging print or a table may be right where the conclusion after it is not. */
static bool is_overruled(const Label *label, const char *number) {
    return toolchain_matches("\n.*[Ww]in", number) ||
           (toolchain_matches(RESULT_WORDS, number) &&
            !toolchain_matches(RESULT_WORDS, label->words));
}

bool label_next(const char *output, const char **at, Label *label) {
    for (const char *number; *(number = answer_next_number(output, *at));) {
        const char *start = number;
        while (start > *at && start[-1] != '\n' && number - start < LABEL_SIZE - 1)
            start--;
        const bool is_first = number == output + strspn(output, " \n");
        *at = number + size_of_number(number);

        *label = (Label){.is_set = true};
        snprintf(label->words, sizeof label->words, "%.*s", is_first ? 0 : (int)(number - start),
                 start);
        const bool has_words = label->words[strspn(label->words, " \t,[]()")] != '\0';
        if ((is_first || has_words) && !is_overruled(label, number))
            return true;
    }
    return false;
}

Text label_read(const Label *label, const char *output) {
    const char *last = label->words[0] ? NULL : output;
    for (const char *at = output; label->words[0] && (at = strstr(at, label->words));)
        last = at += strlen(label->words);

    const char *number = last ? answer_next_number(output, last) : "";
    return text_format("%.*s", *number ? size_of_number(number) : 0, number);
}
