/* Copying, summing and writing out rows. The small operations on spans are inline, in row.h. */
#include "base/row.h"

#include "base/rng.h"

static const char ELLIPSIS[] = "...";

Row row_copy(const Row *row) {
    int64_t *piles = xcalloc((size_t)row->count, sizeof *piles);
    memcpy(piles, row->piles, (size_t)row->count * sizeof *piles);
    return (Row){piles, row->count};
}

void row_free(Row *row) {
    free((void *)row->piles);
    *row = (Row){0};
}

bool row_equal(const Row *row, const Row *other) {
    return row->count == other->count &&
           memcmp(row->piles, other->piles, (size_t)row->count * sizeof *row->piles) == 0;
}

uint64_t row_hash(const Row *row) {
    uint64_t hash = 0;
    for (int k = 0; k < row->count; k++)
        hash = rng_next(&(Rng){hash ^ (uint64_t)row->piles[k]});
    return hash | 1;
}

int64_t row_sum(const Row *row) {
    int64_t sum = 0;
    for (int k = 0; k < row->count; k++)
        sum += row->piles[k];
    return sum;
}

static int largest_first(const void *a, const void *b) {
    return (*(const int64_t *)a < *(const int64_t *)b) -
           (*(const int64_t *)a > *(const int64_t *)b);
}

void piles_sort(int64_t *piles, int count) {
    qsort(piles, (size_t)count, sizeof *piles, largest_first);
}

static int spaced_width(int64_t pile) {
    return (int)strlen(NUM(pile)) + 1;
}

static int ends_width(const Row *row, Span span) {
    return spaced_width(row->piles[span.i]) + spaced_width(row->piles[span.j]);
}

/* The middle piles of `span` that must go for the rest to fit; empty if none need to. */
static Span hidden_part(const Row *row, Span span, int width) {
    int needed = -1; /* the last pile has no space after it */
    for (int k = span.i; k <= span.j && needed <= width; k++)
        needed += spaced_width(row->piles[k]);
    if (needed <= width || span_length(span) <= 2)
        return (Span){span.j + 1, span.j};

    /* The two ends are shown even if they do not fit. */
    int used = (int)strlen(ELLIPSIS) + ends_width(row, span);
    Span hidden = {span.i + 1, span.j - 1};
    while (span_length(hidden) > 2 && used + ends_width(row, hidden) <= width) {
        used += ends_width(row, hidden);
        hidden = (Span){hidden.i + 1, hidden.j - 1};
    }
    return hidden;
}

Text row_text(const Row *row, Span span, int width) {
    const Span hidden = hidden_part(row, span, width);
    Text text = {""};

    for (int k = span.i; k <= span.j; k++) {
        const char *gap = k > span.i ? " " : "";
        if (k == hidden.i) {
            text_append(&text, "%s%s", gap, ELLIPSIS);
            k = hidden.j;
        } else {
            text_append(&text, "%s%s", gap, NUM(row->piles[k]));
        }
    }
    return text;
}

void row_print(FILE *file, const Row *row, char separator) {
    for (int k = 0; k < row->count && !ferror(file); k++) {
        if (k > 0)
            putc(separator, file);
        fputs(NUM(row->piles[k]), file);
    }
}

char *row_to_string(const Row *row) {
    StringStream text;
    row_print(string_open(&text), row, ' ');
    return string_close(&text);
}

Text row_count_text(int count) {
    return count == 1 ? text_of(_("1 pile")) : text_format(_("%d piles"), count);
}
