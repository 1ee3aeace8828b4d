#include "reader/passage.h"

#include <emmintrin.h>
#include <string.h>

#include "base/lang.h"
#include "base/row.h"
#include "base/utf8.h"
#include "base/util.h"
#include "reader/input.h"
#include "reader/layout.h"

/* The fast path: a long stretch of numbers with the same bytes between them. */

#ifdef __SSE2__
#endif

enum {
    MOST_DIGITS = 10, /* of any pile below the limit */
    LONGEST_SEPARATOR = 64,
    GROUP_DIGITS = 3,
    BLOCK = 64,
    LONGEST_ITEM = 16, /* bytes; more than any pile with its sign and separator */
    LOW_DIGITS = 6,    /* split here, rows of 8, 9 and 10 digits all take one branch */
    LOW_SCALE = 1000000,
};
_Static_assert(BLOCK + 32 <= (int)INPUT_PADDING, "a block may start at the end of the data");
_Static_assert(LONGEST_SEPARATOR + 32 <= (int)INPUT_PADDING, "and so may a separator");

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The bytes between two numbers, in the input's buffer. A size of 0 is none. */
typedef struct {
    const char *bytes;
    size_t size;
} Separator;

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* The separator before the number just read, if repeating it can raise no new doubt. The slow path
 * has accepted it once, so it needs no second description of what a gap may be. */
static Separator last_separator(const Input *input, bool in_column) {
    const char *end = input->bytes + input->at;
    while (end > input->bytes && (is_digit(end[-1]) || end[-1] == '.' || end[-1] == '-'))
        end--;

    int quotes = 0;
    int cell_ends = 0;
    int line_ends = 0;
    const char *start = end;
    for (; start > input->bytes && end - start < LONGEST_SEPARATOR; start--) {
        const char byte = start[-1];
        const bool in_line_end = byte == '\n' || (byte == '\r' && *start == '\n');
        if (byte == '"' || byte == '\'')
            quotes++;
        else if (byte == ',' || byte == ';')
            cell_ends++;
        else if (byte != ' ' && byte != '\t' && !in_line_end)
            break;
        line_ends += byte == '\n';
    }

    const bool after_number = start > input->bytes && (is_digit(start[-1]) || start[-1] == '.');
    const bool quotes_pair = quotes % 2 == 0 && quotes < end - start;
    const bool repeatable = after_number && quotes_pair && cell_ends <= 1 && line_ends == in_column;
    return (Separator){start, repeatable ? (size_t)(end - start) : 0};
}

/* The first byte is the lowest. */
static uint64_t load(const char *at) {
    uint64_t word = 0;
    memcpy(&word, at, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* A bit for each byte of a block that equals `wanted`. */
static uint64_t find_all(const char *block, char wanted) {
    uint64_t found = 0;
#ifdef __SSE2__
    for (int k = 0; k < BLOCK; k += 16) {
        const __m128i same =
            _mm_cmpeq_epi8(_mm_loadu_si128((const void *)(block + k)), _mm_set1_epi8(wanted));
        found |= (uint64_t)_mm_movemask_epi8(same) << k;
    }
#else
    for (int k = 0; k < BLOCK; k += 8) {
        const uint64_t word = load(block + k) ^ EACH_BYTE((unsigned char)wanted);
        const uint64_t zeros =
            ~(((word & EACH_BYTE(0x7F)) + EACH_BYTE(0x7F)) | word) & EACH_BYTE(0x80);
        found |= (zeros * UINT64_C(0x0002040810204081)) >> 56 << k;
    }
#endif
    return found;
}

/* The value of 1 to 8 digits. Sets bits in `flaws` if any is no digit. */
static inline uint64_t read_digits(const char *at, size_t count, uint64_t *flaws) {
    uint64_t word = (load(at) ^ EACH_BYTE('0')) << (64 - 8 * count);
    *flaws |= ((word + EACH_BYTE(0x76)) | word) & EACH_BYTE(0x80);

    /* Neighbours are joined into pairs of digits, then fours, then all eight. */
    word = (word * (1 + (10 << 8)) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
    return word * (1 + (UINT64_C(10000) << 32)) >> 32;
}

/* False unless the bytes are an optional minus and digits, with no leading zero. */
ALWAYS_INLINE bool read_plain(const char *at, const char *end, int64_t *pile) {
    const bool negative = *at == '-';
    at += negative;

    const size_t digits = (size_t)(end - at);
    if (digits == 0 || digits > MOST_DIGITS || (*at == '0' && digits > 1))
        return false;

    uint64_t flaws = 0;
    uint64_t value = 0;
    if (digits <= LOW_DIGITS)
        value = read_digits(at, digits, &flaws);
    else
        value = read_digits(at, digits - LOW_DIGITS, &flaws) * LOW_SCALE +
                read_digits(end - LOW_DIGITS, LOW_DIGITS, &flaws);

    *pile = negative ? -(int64_t)value : (int64_t)value;
    return !flaws;
}

/* `at` is the separator before the first number, and is left at the one after the last. */
ALWAYS_INLINE int read_numbers(const char **at, const char *separator, size_t size, int64_t *piles,
                               int room) {
    const char first = separator[0];
    const char last = separator[size - 1];
    const char *before = *at;
    int count = 0;
    bool going = before[0] == first && before[size - 1] == last;

    for (const char *block = before + size; going && count + BLOCK <= room; block += BLOCK) {
        uint64_t ends = find_all(block, first);
        for (going = ends != 0; ends; ends &= ends - 1) {
            const char *end = block + __builtin_ctzll(ends);
            if ((size > 1 && end[size - 1] != last) ||
                !read_plain(before + size, end, &piles[count])) {
                going = false;
                break;
            }
            before = end;
            count++;
        }
        going &= block + BLOCK - before <= LONGEST_ITEM; /* or the data has ended */
    }

    *at = before;
    return count;
}

/* How many digits `at` starts with, up to 8. */
static inline size_t count_digits(const char *at) {
    const uint64_t word = load(at) ^ EACH_BYTE('0');
    const uint64_t others = (((word & EACH_BYTE(0x7F)) + EACH_BYTE(0x76)) | word) & EACH_BYTE(0x80);
    return others ? (size_t)__builtin_ctzll(others) / 8 : 8;
}

/* The one pile of eleven digits, which the plain loop is faster without. */
static bool read_limit(const char *at, const char *end, int64_t *pile) {
    static const char limit[] = "10000000000";
    const bool negative = *at == '-';
    at += negative;

    *pile = negative ? -PILE_LIMIT : PILE_LIMIT;
    return end - at == sizeof limit - 1 && memcmp(at, limit, sizeof limit - 1) == 0;
}

/* `head` masks the first eight bytes, which are all there is to most separators. */
static inline bool is_at(const char *at, Separator separator, uint64_t head) {
    if ((load(at) ^ load(separator.bytes)) & head)
        return false;
    return separator.size <= 8 || memcmp(at, separator.bytes, separator.size) == 0;
}

/* As read_numbers, but one at a time: for any separator, and for numbers written as 5.0. */
__attribute__((noinline)) static int read_dressed(const char **at, Separator separator,
                                                  int64_t *piles, int room) {
    const uint64_t head = separator.size < 8 ? (UINT64_C(1) << 8 * separator.size) - 1 : UINT64_MAX;
    const char *before = *at;
    int count = 0;
    if (!is_at(before, separator, head))
        return 0;

    for (; count + BLOCK <= room; count++) {
        const char *start = before + separator.size;
        const char *digits = start + (*start == '-');
        const char *point = digits + count_digits(digits);
        if (point - digits == 8)
            point += count_digits(point);

        const char *end = point;
        if (*point == '.')
            for (end++; *end == '0';)
                end++;

        const bool may_be_grouped =
            end - point == GROUP_DIGITS + 1 && point - digits <= GROUP_DIGITS;
        if (may_be_grouped || !is_at(end, separator, head))
            break;
        if (!read_plain(start, point, &piles[count]) && !read_limit(start, point, &piles[count]))
            break;
        before = end;
    }

    *at = before;
    return count;
}

/* Kept apart from its caller, like read_dressed, so that each loop has all the registers. */
__attribute__((noinline)) static int read_bare(const char **at, Separator separator, int64_t *piles,
                                               int room) {
    if (separator.size == 1)
        return read_numbers(at, separator.bytes, 1, piles, room);
    if (separator.size == 2 && separator.bytes[0] != separator.bytes[1])
        return read_numbers(at, separator.bytes, 2, piles, room);
    return 0;
}

/* Called just after a number. Reads up to `room` more into `piles`, for as long as each is whole
 * and stands between two copies of the separator before that number, which has a line end if, and
 * only if, `in_column`. Returns how many it read, and leaves anything unusual to token_read. */
static int bulk_read(Input *input, bool in_column, int64_t *piles, int room) {
    const Separator separator = last_separator(input, in_column);
    if (input->encoding != ENCODING_UTF8 || separator.size == 0)
        return 0;

    const char *const start = input->bytes + input->at;
    const char *at = start;
    int count = read_bare(&at, separator, piles, room);
    count += read_dressed(&at, separator, piles + count, room - count);

    input->at += (size_t)(at - start);
    input->peeked_size = 0;

    if (in_column)
        input->line = min_int(input->line + count, INPUT_FARTHEST);
    else
        input->column = min_int(input->column + (int)(at - start), INPUT_FARTHEST);
    return count;
}

enum {
    COLUMN_AFTER = 8, /* lines of one number before the fast path is worth a try */
    BULK_SIZE = 4096,

    UNREAD_RUN = 3, /* numbers together that look like a row */
};

/* Whether the numbers have been regular for long enough to try the fast path. */
static bool is_regular(const Passage *passage, bool in_column) {
    const bool in_list = passage->lists.depth > 0;

    if (in_column && !in_list)
        return passage->column_lines == COLUMN_AFTER;
    return grouping_is_settled(in_list ? &passage->lists.bracket.grouping
                                       : &passage->lines.line.grouping);
}

/* Reads on from a number by the fast path, where that is safe. False when memory runs out. */
static bool take_bulk(Passage *passage, TokenKind before, Input *input) {
    const bool in_list = passage->lists.depth > 0;
    const bool in_column = before == TOKEN_NEWLINE;
    const bool wanted = in_list ? passage->lists.bracket.innermost
                                : !passage->lists.certain && lines_allow_bulk(&passage->lines);

    passage->column_lines = in_column ? min_int(passage->column_lines + 1, COLUMN_AFTER) : 0;
    if (!wanted || !is_regular(passage, in_column))
        return true;

    Rows *rows = in_list ? &passage->lists.rows : &passage->lines.rows;
    if (!rows_reserve(rows, BULK_SIZE))
        return false;

    const int count = bulk_read(input, in_column, rows->piles + rows->pile_count, BULK_SIZE);
    rows->pile_count += count;

    if (in_column && !in_list && count > 0)
        return lines_take_column(&passage->lines, count);
    return true;
}

/* Takes a token that is in no bracket. False when memory runs out. */
static bool take_outside(Passage *passage, const Token *token) {
    if (token->kind == TOKEN_NUMBER) {
        passage->outside_run = min_int(passage->outside_run + 1, UNREAD_RUN);
        passage->unread_row |= passage->outside_run == UNREAD_RUN;
        passage->unread_numbers += !passage->line_has_words && passage->unread_numbers < 2;
    } else {
        passage->outside_run = 0;
        passage->line_has_words = token->kind != TOKEN_NEWLINE;
    }

    if (passage->lists.certain)
        return true;
    return lines_take(&passage->lines, token);
}

/* Always true, as memory has not run out. */
static bool stop(Passage *passage, const Token *token, const char *why) {
    passage->stopped = !token_fail(token, &passage->fault, why);
    return true;
}

bool passage_take(Passage *passage, const Token *token, Input *input) {
    if (passage->stopped)
        return true;

    const TokenKind before = passage->begun ? passage->before : TOKEN_NEWLINE;
    passage->before = token->kind;
    passage->begun = true;

    const bool after_list = before == TOKEN_CLOSE && passage->lists.just_listed;
    const bool multiplies = token->text[0] == '*' && token->text[1] != '*'; /* ** is Markdown */
    if (after_list && multiplies)
        return stop(passage, token, _("\"*\" repeats a list. Write its piles out."));

    bool stored = true;
    if (passage->lists.depth == 0 && token->kind != TOKEN_OPEN) {
        stored = take_outside(passage, token);
    } else {
        const ListOutcome outcome = lists_take(&passage->lists, token, before, &passage->fault);
        passage->stopped = outcome == LIST_FAULT;
        stored = outcome != LIST_NO_MEMORY;
        if (outcome == LIST_PROSE) {
            Token aside = passage->lists.open[0];
            aside.kind = TOKEN_WORD;
            stored = take_outside(passage, &aside);
        }
    }

    if (stored && token->kind == TOKEN_NUMBER)
        stored = take_bulk(passage, before, input);
    return stored;
}

void passage_take_printed(Passage *passage, Printed printed, const Token *place) {
    if (passage->stopped)
        return;

    switch (printed.kind) {
    case PRINTED_LENGTH: /* the list is no subscript of the type's name */
        passage->before = TOKEN_COLON;
        passage->lists.next_length = printed.number;
        passage->begun = true;
        break;
    case PRINTED_PLACE:
        lines_take_place(&passage->lines, printed.number, place);
        break;
    case PRINTED_MATRIX:
    case PRINTED_MATRIX_ROW:
        lines_take_matrix(&passage->lines, printed.number, printed.kind == PRINTED_MATRIX, place);
        break;
    case PRINTED_TYPE:
    case PRINTED_COUNT:
        lines_take_footer(&passage->lines, printed.number, printed.kind == PRINTED_TYPE);
        break;
    case PRINTED_CUT:
        stop(passage, place,
             _("the printout is cut short here, so piles are missing. Print all of them."));
        break;
    default:
        break;
    }
}

static int rows_held(const Passage *passage) {
    return passage->lists.certain ? passage->lists.rows.count : passage->lines.rows.count;
}

/* Whether the labels differ only from their numbers on, like "Row 1" and "Row 2". */
static bool is_series(const Token *first, const Token *second) {
    const size_t stem = strcspn(first->text, "0123456789");
    const bool both_numbered = first->text[stem] && strcspn(second->text, "0123456789") == stem;

    return both_numbered && strncmp(first->text, second->text, stem) == 0;
}

void passage_take_label(Passage *passage, const Token *label) {
    const Lines *lines = &passage->lines;
    if (passage->rows_above > 0 || passage->lists.depth > 0 || passage_fault(passage))
        return;

    /* A lone count, or lines such as "n: 4" and "k: 2", are no row yet. */
    const bool has_row = passage->lists.certain || lines->rows.pile_count > lines->rows.count ||
                         lines->rows.pile_count - lines->labelled_lines > 1;
    if (has_row && !is_series(&passage->label, label)) {
        passage->rows_above = rows_held(passage);
        passage->was_listed = passage->lists.certain;
    }
    passage->label = *label;
}

/* Whether the text from a label below the row on has changed the reading. */
static bool is_changed_by_label(const Passage *passage) {
    return passage->rows_above > 0 &&
           (rows_held(passage) != passage->rows_above ||
            passage->lists.certain != passage->was_listed || passage_fault(passage));
}

/* Whether the only list in round brackets is the height and width of the others. */
static bool has_shape(const Lists *lists) {
    const int height = lists->rows.count - 1;
    const bool has_pair = lists->pair.line > 0 && lists->round_lists == 1;

    return has_pair && height > 0 && lists->shape[0] == height &&
           lists->shape[1] * height == lists->rows.pile_count - 2;
}

const Text *passage_fault(const Passage *passage) {
    if (passage->stopped)
        return &passage->fault;
    return passage->lines.faulty && !passage->lists.certain ? &passage->lines.fault : NULL;
}

/* Accepts the lists as the rows, perhaps with a remark. */
static ReadStatus choose_lists(const Passage *passage, Layout *layout, Text *message) {
    const Lists *lists = &passage->lists;

    if (passage->unread_numbers > 1 && !lists->several) {
        const Text why = text_format(_("\"%s\" opens a list of one number, among numbers in "
                                       "no list. Put the whole row in brackets, or none."),
                                     lists->first.text);
        token_fail(&lists->first, message, why.s);
        return READ_REFUSED;
    }

    if (lists->lone.line > 0 && lists->rows.count > 1) {
        token_fail(&lists->lone, message,
                   _("one number in round brackets may be a length. Remove it, or put it in [ ]."));
        return READ_REFUSED;
    }

    if (has_shape(lists)) {
        token_fail(
            &lists->pair, message,
            _("two numbers in round brackets may be a shape. Remove them, or put them in [ ]."));
        return READ_REFUSED;
    }

    if (passage->unread_numbers > 1 || passage->unread_row)
        *message = text_of(_("Numbers outside the brackets were not read."));
    if (*layout == LAYOUT_AUTO)
        *layout = LAYOUT_LINES;
    return READ_OK;
}

/* The same for the lines, whose held-back fault now counts. */
static ReadStatus choose_lines(Lines *lines, bool is_sample, Layout *layout, Text *message) {
    if (lines->faulty) {
        *message = lines->fault;
        return READ_REFUSED;
    }
    if (lines->rows.count == 0) {
        *message = lines->fault;
        text_sentence(message, "%s", _("There are no piles. Write a row like 5 3 4 5."));
        return READ_REFUSED;
    }

    const ReadStatus status = indexes_remove(lines, *layout, message);
    if (status != READ_OK)
        return status;
    if (lines->printed && *layout == LAYOUT_AUTO)
        *layout = LAYOUT_LINES;

    const Token *title = &lines->heading.first;
    const bool could_be_typo = lines->heading.words == 1 && !lines->printed &&
                               (utf8_width(title->text) == 1 || strpbrk(title->text, "0123456789"));
    if (could_be_typo)
        *message =
            text_format(_("\"%s\" on line %d was taken for a title."), title->text, title->line);

    if (*layout != LAYOUT_AUTO)
        return READ_OK;

    if (is_sample && layout_has_parameters(&lines->rows, message))
        return READ_NEEDS_LAYOUT;

    Text why;
    if (layout_choose(lines, layout, &why))
        return READ_OK;

    *message = why;
    return *layout == LAYOUT_AUTO ? READ_NEEDS_LAYOUT : READ_REFUSED;
}

ReadStatus passage_finish(Passage *passage, Layout *layout, Rows *rows, Text *message) {
    if (is_changed_by_label(passage)) {
        const Text why = text_format(_("\"%s\" follows the row of an input section, and may label "
                                       "an answer. Write \"Input:\" or \"Output:\" there."),
                                     passage->label.text);
        token_fail(&passage->label, message, why.s);
        return READ_REFUSED;
    }
    if (passage->stopped) {
        *message = passage->fault;
        return READ_REFUSED;
    }

    const bool only_asides = passage->lists.rows.count > 0 && passage->unread_numbers == 0;
    const bool listed = passage->lists.certain || only_asides;
    Rows *chosen = listed ? &passage->lists.rows : &passage->lines.rows;

    ReadStatus status = listed ? choose_lists(passage, layout, message)
                               : choose_lines(&passage->lines, passage->is_sample, layout, message);
    if (status == READ_OK)
        status = layout_apply(chosen, *layout, message);
    if (status == READ_OK && !rows_append(rows, chosen))
        return READ_NO_MEMORY;
    return status;
}

void passage_free(Passage *passage) {
    rows_free(&passage->lists.rows);
    rows_free(&passage->lines.rows);
    memset(passage, 0, sizeof *passage);
}
