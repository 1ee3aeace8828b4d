#include "row/row.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"

bool owned_row_init(OwnedRow *owned, int count) {
    *owned = (OwnedRow){calloc((size_t)count, sizeof *owned->piles), count};
    return owned->piles != NULL;
}

bool owned_row_copy(OwnedRow *copy, const Row *row) {
    if (!owned_row_init(copy, row->count))
        return false;

    memcpy(copy->piles, row->piles, (size_t)row->count * sizeof *row->piles);
    return true;
}

void owned_row_free(OwnedRow *owned) {
    free(owned->piles);
    *owned = (OwnedRow){0};
}

int64_t row_sum(const Row *row) {
    int64_t sum = 0;
    for (int k = 0; k < row->count; k++)
        sum += row->piles[k];
    return sum;
}

static int spaced_width(int64_t pile) {
    return (int)strlen(NUM(pile)) + 1;
}

Text row_text(const Row *row, Span span, int width) {
    int needed = -1;
    for (int k = span.i; k <= span.j && needed <= width; k++)
        needed += spaced_width(row->piles[k]);
    Span hidden = {span.j + 1, span.j};
    if (needed > width && span_length(span) > 2) {
        hidden = span;
        int used = 3;
        do {
            used += spaced_width(row->piles[hidden.i++]) + spaced_width(row->piles[hidden.j--]);
        } while (span_length(hidden) > 2 &&
                 used + spaced_width(row->piles[hidden.i]) + spaced_width(row->piles[hidden.j]) <=
                     width);
    }
    Text text = {""};
    for (int k = span.i; k <= span.j; k++) {
        text_append(&text, "%s%s", k > span.i ? " " : "",
                    k == hidden.i ? "..." : NUM(row->piles[k]));
        if (k == hidden.i)
            k = hidden.j;
    }
    return text;
}

char *row_spell(const Row *row) {
    const size_t size = (size_t)row->count * sizeof "-10000000000" + 1;
    char *spelled = calloc(size, 1);
    size_t used = 0;
    for (int k = 0; spelled && k < row->count; k++)
        used +=
            (size_t)snprintf(spelled + used, size - used, "%s%s", k ? " " : "", NUM(row->piles[k]));
    return spelled;
}

Text row_count_text(int count) {
    return count == 1 ? text_of(_("1 pile")) : text_format(_("%d piles"), count);
}
