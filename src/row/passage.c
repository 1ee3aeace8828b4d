#include "row/passage.h"

#include <string.h>

#include "base/array.h"
#include "base/lang.h"
#include "base/utf8.h"
#include "row/bulk.h"
#include "row/indexes.h"
#include "row/layout.h"

enum {
    COLUMN_AFTER = 8, /* lines of one number before the fast path is worth a try */
    BULK_SIZE = 4096,
    PREPARED = 65536, /* piles of memory made ready at a time */
    UNREAD_RUN = 3,   /* numbers together that look like a row */
};

/* Whether the numbers have been regular for long enough to try the fast path. */
static bool is_regular(const Passage *passage, bool in_column) {
    const bool in_list = passage->lists.depth > 0;

    if (in_column && !in_list)
        return passage->column_lines == COLUMN_AFTER;
    return grouping_is_settled(in_list ? &passage->lists.bracket.grouping
                                       : &passage->lines.line.grouping);
}

/* Makes room for one bulk_read. False when memory runs out. */
static bool reserve_bulk(Passage *passage, Rows *rows) {
    const bool long_row =
        rows->pile_count >= PREPARED && rows->pile_count + BULK_SIZE > passage->prepared;
    if (!long_row)
        return rows_reserve(rows, BULK_SIZE);
    if (!rows_reserve(rows, PREPARED))
        return false;

    array_expect_writes(rows->piles + rows->pile_count, PREPARED * sizeof *rows->piles);
    passage->prepared = rows->pile_count + PREPARED;
    return true;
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
    if (!reserve_bulk(passage, rows))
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
