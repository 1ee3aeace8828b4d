#include "store/record_series.h"

#include <stdlib.h>
#include <string.h>

#include "game/hotseat.h"
#include "row/reader.h"

enum { HIGHEST_COUNT = 1000000 };

static const char *const SEATS[] = {"first", "second", NULL};

/* Moves `text` past a word and the spaces after it, and returns the word's size. */
static size_t pass_word(const char **text) {
    const size_t size = strcspn(*text, " ;");
    *text += size + strspn(*text + size, " ");
    return size;
}

static Text take_word(const char **text) {
    const char *word = *text;
    return text_format("%.*s", (int)pass_word(text), word);
}

Text record_score_text(Score score) {
    return text_format("%d %d %d", score.wins[0], score.wins[1], score.draws);
}

bool record_read_score(const char *text, Score *score) {
    int *const counts[] = {&score->wins[0], &score->wins[1], &score->draws};
    for (int k = 0; k < COUNT_OF(counts); k++) {
        int64_t count = 0;
        if (!text_to_integer(take_word(&text).s, 0, HIGHEST_COUNT, &count))
            return false;
        *counts[k] = (int)count;
    }
    return !*text;
}

void record_write_rows(FILE *file, const Series *series) {
    for (int k = 0; k < series->earlier_count; k++) {
        const Match *match = &series->earlier[k].match;
        fprintf(file, "%s%s %s ", k ? "; " : "", SEATS[series->earlier[k].seat], NUM(match->price));
        line_print(file, match_variant(match), match->moves, match->gone, ',');
        for (int pile = 0; pile < match->row.count; pile++)
            fprintf(file, " %s", NUM(match->row.piles[pile]));
    }
}

bool record_read_piles(const char *text, size_t size, OwnedRow *piles) {
    Rows rows;
    Text ignored;
    if (strspn(text, "-0123456789 ") < size ||
        reader_read_bytes(text, size, LAYOUT_ROW, &rows, &ignored) != READ_OK)
        return false;

    const Row row = rows_first(&rows);
    const bool copied = owned_row_copy(piles, &row);
    rows_free(&rows);
    return copied;
}

/* Reads the moves and the piles, up to the end of the row. For match_free. */
static bool read_match(const char *text, Rules rules, Match *match) {
    const char *word = text;
    char *moves = strndup(word, pass_word(&text));
    OwnedRow piles = {0};
    bool sound = moves && record_read_piles(text, strcspn(text, ";"), &piles);

    const Row row = owned_row_view(&piles);
    Text ignored;
    sound = sound && match_init_unsolved(match, &row, rules, &ignored);
    if (sound && (*match_replay(match, moves) || !match_is_over(match))) {
        match_free(match);
        sound = false;
    }
    owned_row_free(&piles);
    free(moves);
    return sound;
}

static bool read_row(const char *text, Rules rules, Series *series) {
    const int seat = text_find(SEATS, take_word(&text).s);
    int64_t price = 0;
    Match match;
    if (seat < 0 || !text_to_integer(take_word(&text).s, -PRICE_LIMIT, PRICE_LIMIT, &price) ||
        !read_match(text, rules, &match))
        return false;

    match.price = price;
    const bool added = series_add(series, &match, (Seat)seat);
    match_free(&match);
    return added;
}

bool record_read_rows(const char *text, Rules rules, Series *series) {
    for (; text; text = strchr(text, ';')) {
        text += *text == ';';
        if (series->earlier_count == LONGEST_SERIES ||
            !read_row(text + strspn(text, " "), rules, series))
            return false;
    }
    return true;
}
