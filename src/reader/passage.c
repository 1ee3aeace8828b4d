/* Finds the rows in one stretch of text.
 *
 * Numbers in brackets make lists, such as [5, 3, 4], and the other tokens go to lines.c. Once the
 * numbers have come at regular gaps for a while, the fast path in input.c reads them without making
 * tokens. At the end, the lists are the rows if there are any, and otherwise the lines are.
 *
 * Only innermost brackets can be lists. Numbers are pushed as they come, and a bracket is judged
 * when it closes: if it turns out to be a subscript, a sum or a remark, such as dp[0][3] or
 * (6 + 8), they are taken back. An error inside it counts only if it was meant as a list. Round
 * brackets after a word, as in f(5, 3), are an "aside", kept only until a certain list appears. */
#include "reader/passage.h"

#include "reader/layout.h"

enum {
    COLUMN_AFTER = 8,      /* lines of one number before the fast path is worth a try */
    FAST_PATH_ROOM = 4096, /* piles that it may read at a time */
};

/* Lists in brackets */

/* Whether the bracket belongs to what stands before it, as in f(3), "Case 1 (easy)" or a[0][1]. */
static bool follows_word(const Lists *lists, const Token *opener, TokenKind before) {
    if (before == TOKEN_CLOSE)
        return lists->after_subscript && opener->gap == GAP_NONE;
    if (opener->cell_ends > 0)
        return false;
    if (before == TOKEN_NUMBER)
        return opener->bracket == ')' && opener->gap != GAP_NONE;
    return before == TOKEN_WORD;
}

static bool open_bracket(Lists *lists, const Token *token, TokenKind before, Text *error) {
    if (lists->depth == LISTS_DEPTH)
        return token_fail(error, token, _("brackets are nested more than %d deep."), LISTS_DEPTH);

    /* Only innermost brackets are rows, so the outer one gives up its numbers. */
    if (lists->depth > 0 && lists->bracket.innermost)
        lists->rows.pile_count = lists->bracket.start;

    const bool after_word = follows_word(lists, token, before);
    lists->open[lists->depth++] = *token;
    lists->bracket = (Bracket){.innermost = true,
                               .after_word = after_word,
                               .after_colon = before == TOKEN_COLON,
                               .attached = after_word && token->gap == GAP_NONE,
                               .start = lists->rows.pile_count,
                               .length = lists->next_length};
    lists->next_length = 0;
    return true;
}

/* A sign of arithmetic, alone or inside a term such as 6+8. */
static bool is_operator(const Token *token) {
    static const char *const signs[] = {"+", "-", "*", "/", "=", "<", ">", "^", "×", "÷", "≤", "≥"};
    const char *rest = token->text + (token->has_sign && token->digits > 0);

    for (int k = 0; k < COUNT_OF(signs); k++)
        if (strstr(rest, signs[k]))
            return true;
    return strcmp(rest, "x") == 0;
}

static void take_item(Lists *lists, const Token *token) {
    Bracket *bracket = &lists->bracket;
    bracket->cell_ends += token->cell_ends;
    if (token->kind == TOKEN_NEWLINE)
        return;

    const bool first = lists->rows.pile_count == bracket->start && !bracket->error.s[0];
    if (bracket->cell_ends > (first ? 0 : 1))
        token_note(&bracket->error, token, FLAW_EMPTY_CELL);
    if (token->kind != TOKEN_NUMBER)
        token_note(&bracket->error, token, token->flaw);

    bracket->has_comma |= bracket->cell_ends > 0;
    bracket->has_colon |= token->kind == TOKEN_COLON;
    bracket->bad_numbers += token->kind == TOKEN_BAD_NUMBER && bracket->bad_numbers < ROW_LIMIT;
    bracket->words += token->kind == TOKEN_WORD && bracket->words < ROW_LIMIT;
    bracket->cell_ends = 0;

    if (token->kind == TOKEN_NUMBER) {
        grouping_add(&bracket->grouping, token);
        rows_push(&lists->rows, token->value);
    } else {
        bracket->operators += is_operator(token) && bracket->operators < ROW_LIMIT;
    }
}

/* Whether the bracket was meant as a row, however flawed. */
static bool is_list(const Bracket *bracket, char closer, int numbers) {
    const int numeric = numbers + bracket->bad_numbers;

    const bool is_sum =
        bracket->operators > 0 && bracket->operators >= numbers - 1 && !bracket->has_comma;
    const bool call_with_sum = bracket->operators > 0 && bracket->after_word && closer == ')';
    if (call_with_sum || (is_sum && (closer == ')' || bracket->after_word)))
        return false;

    if (bracket->has_colon && numeric <= bracket->words + 1)
        return false;
    if (bracket->after_word && numeric <= 1)
        return false;
    if (closer == ')' && numbers == 0)
        return false;
    return numeric > bracket->words || (numeric > 0 && bracket->has_comma && closer != ')');
}

/* Makes a row of the bracket just closed. */
static void keep_list(Lists *lists, const Token *opener, int numbers, bool aside) {
    Rows *rows = &lists->rows;

    /* The first certain list replaces any asides that were kept before it. */
    if (!aside && !lists->certain) {
        memmove(rows->piles, rows->piles + lists->bracket.start,
                (size_t)numbers * sizeof *rows->piles);
        rows->pile_count = numbers;
        rows->count = rows->run_count = 0;
    }
    if (rows->count == 0)
        lists->first = *opener;

    const bool is_tuple = opener->bracket == ')' && lists->depth == 0 && !aside;
    lists->round_lists += is_tuple;
    if (is_tuple && numbers == 1)
        lists->lone = *opener;
    if (is_tuple && numbers == 2) {
        lists->pair = *opener;
        memcpy(lists->shape, rows->piles + rows->pile_count - 2, sizeof lists->shape);
    }

    lists->just_listed = true;
    lists->certain |= !aside;
    lists->several |= numbers > 1;
    rows_close(rows, (RowRun){numbers, 1, opener->line, opener->column});
}

static bool close_bracket(Lists *lists, const Token *token, Text *error) {
    Bracket *bracket = &lists->bracket;
    const Token *opener = &lists->open[--lists->depth];

    lists->after_subscript = bracket->innermost && bracket->attached;
    lists->just_listed = false;
    if (!bracket->innermost)
        return true;
    bracket->innermost = false;

    const int numbers = lists->rows.pile_count - bracket->start;
    const bool empty = numbers == 0 && !bracket->error.s[0];
    const bool stands_alone = !bracket->after_word && !bracket->after_colon;
    if (empty && stands_alone && token->bracket == ']')
        return token_fail(error, opener, _("the list [] is empty: a row needs at least one pile."));

    /* Round brackets after a word are a call or a remark, and a row only if nothing else is. */
    const bool is_term = bracket->after_colon && numbers == 1 && !bracket->has_comma;
    const bool aside = (bracket->after_word || is_term) && token->bracket == ')';
    const bool wordy = bracket->words > 0 && numbers < ROW_LIKE;
    const bool only_remark = aside && (lists->certain || wordy);
    if (only_remark || !is_list(bracket, token->bracket, numbers)) {
        lists->rows.pile_count = bracket->start;
        return true;
    }

    if (bracket->error.s[0])
        return text_fail_with(error, bracket->error);
    if (!grouping_check(&bracket->grouping, true, error))
        return false;
    if (bracket->length > 0 && bracket->length != numbers)
        return token_fail(error, opener,
                          _("the length (%d) does not match the list, which has %d. "
                            "Print all of the list, or remove the length."),
                          bracket->length, numbers);

    keep_list(lists, opener, numbers, aside);
    return true;
}

/* Takes a TOKEN_OPEN, or any token while `depth` is above 0. `before` is the previous token. False,
 * with the cause, for an error that nothing further on can excuse. */
static bool take_inside(Lists *lists, const Token *token, TokenKind before, Text *error) {
    if (token->kind == TOKEN_OPEN)
        return open_bracket(lists, token, before, error);

    const Token *opener = &lists->open[lists->depth - 1];
    if (token->kind == TOKEN_CLOSE && token->bracket == opener->bracket)
        return close_bracket(lists, token, error);
    if (token->kind == TOKEN_CLOSE || token->kind == TOKEN_END)
        return token_fail(error, opener, _("\"%s\" is never closed: \"%c\" is missing."),
                          opener->text, opener->bracket);

    /* Dots among lists stand for whole rows. */
    const bool among_lists = lists->depth > 1 || (!lists->bracket.innermost && lists->certain);
    if (token->flaw == FLAW_CUT && opener->bracket == ']' && among_lists)
        return token_fail(error, token, "%s", _(FLAW_CUT));

    if (lists->bracket.innermost)
        take_item(lists, token);
    return true;
}

/* Tokens */

/* Reads on from a number by the fast path, if the numbers that it skips could change nothing. */
static void try_fast_path(Passage *passage, bool in_column, Input *input) {
    Lists *lists = &passage->lists;
    Lines *lines = &passage->lines;
    const bool in_list = lists->depth > 0;
    passage->column_lines = in_column ? min_int(passage->column_lines + 1, COLUMN_AFTER) : 0;

    if (in_list) {
        if (!lists->bracket.innermost || !grouping_is_settled(&lists->bracket.grouping))
            return;
    } else {
        const bool is_regular = in_column ? passage->column_lines == COLUMN_AFTER
                                          : grouping_is_settled(&lines->line.grouping);
        if (!is_regular || lists->certain || lines->error.s[0] || lines->line_error.s[0])
            return;
    }

    Rows *rows = in_list ? &lists->rows : &lines->rows;
    if (!rows_reserve(rows, FAST_PATH_ROOM))
        return;

    const int count =
        input_read_piles(input, in_column, rows->piles + rows->pile_count, FAST_PATH_ROOM);
    rows->pile_count += count;
    passage->line.numbers += in_list ? 0 : count;
    if (in_column && !in_list && count > 0)
        lines_take_column(lines, count);
}

/* Whether `numbers` more piles are just those that the count still lacks. */
static bool completes(CountedLines *count, int numbers) {
    count->missing -= numbers;
    return count->line > 0 && count->missing == 0;
}

/* The count is the first of some bare lines, or the line above, as after a number of cases. */
static void end_line(Passage *passage, int line) {
    const int numbers = passage->line.numbers;
    if (passage->line.has_list && passage->line.words > 1 && passage->sentence_line == 0)
        passage->sentence_line = line;

    if (passage->line.words > 0 || passage->line.has_list) {
        passage->first_count.line = passage->last_count.line = 0;
    } else if (numbers > 0 && passage->counted_line == 0) {
        if (completes(&passage->first_count, numbers))
            passage->counted_line = passage->first_count.line;
        else if (numbers > 1 && completes(&passage->last_count, numbers))
            passage->counted_line = passage->last_count.line;

        passage->last_count = (CountedLines){numbers == 1 ? line : 0, passage->line.last};
        if (passage->first_count.line == 0)
            passage->first_count = passage->last_count;
    }
    memset(&passage->line, 0, sizeof passage->line);
}

/* Takes a token that is in no bracket. */
static void take_outside(Passage *passage, const Token *token) {
    if (token->kind == TOKEN_NUMBER) {
        passage->line.numbers += passage->line.numbers < ROW_LIMIT;
        passage->line.last = token->value;
        passage->unread_numbers += passage->line.words == 0 && passage->unread_numbers < 2;
    } else if (token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END) {
        end_line(passage, token->line);
    } else {
        passage->line.words = min_int(passage->line.words + 1, 2);
    }

    if (passage->outside_run < ROW_LIKE)
        passage->outside_run = token->kind == TOKEN_NUMBER ? passage->outside_run + 1 : 0;
    if (!passage->lists.certain)
        lines_take(&passage->lines, token);
}

/* An outermost bracket that is not certainly a list counts as a word of its line. */
static void take_closed_bracket(Passage *passage) {
    const Lists *lists = &passage->lists;
    passage->line.has_list |= lists->just_listed;

    if (lists->depth == 0 && !(lists->just_listed && lists->certain))
        take_outside(passage, &lists->open[0]);
}

/* A number has followed a list, so the lines such as [7] 7 above it were rows too. */
static void take_answer(Passage *passage) {
    passage->has_answers |= passage->lists.certain;
    if (passage->has_answers && passage->singles.count > 0) {
        rows_append(&passage->singles, &passage->lists.rows);
        passage->lists.rows = passage->singles;
        passage->singles = (Rows){0};
    }
}

bool passage_take_single(Passage *passage, const Preview *preview) {
    char digits[20];
    char answer[20];
    int size = 0;
    int64_t pile = 0;
    const bool has_form =
        sscanf(preview->s, " [%19[0-9]] %19[0-9]%n", digits, answer, &size) == 2 &&
        preview->s[size + (int)strspn(preview->s + size, " \t")] == '\n' &&
        text_to_integer(digits, 0, PILE_LIMIT, &pile);

    /* R starts every vector with [1], and no answer for the row [1] is more than 1. */
    if (!has_form || (pile == 1 && strcmp(answer, "1") != 0 && strcmp(answer, "0") != 0))
        return false;
    if (!passage->lists.certain) {
        rows_push(&passage->singles, pile);
        rows_close(&passage->singles, (RowRun){1, 1, preview->line, 1});
    }
    return passage->has_answers;
}

void passage_take(Passage *passage, const Token *token, Input *input) {
    if (passage->error.s[0])
        return;

    const TokenKind before = passage->before;
    passage->before = token->kind;

    const bool after_list = before == TOKEN_CLOSE && passage->lists.just_listed;
    const bool multiplies = token->text[0] == '*' && token->text[1] != '*'; /* ** is Markdown */
    if (after_list && token->kind == TOKEN_NUMBER && passage->lists.depth == 0)
        take_answer(passage);

    if (after_list && multiplies)
        passage->error = token_error(token, _("\"*\" repeats a list. Write its piles out."));
    else if (passage->lists.depth == 0 && token->kind != TOKEN_OPEN)
        take_outside(passage, token);
    else if (take_inside(&passage->lists, token, before, &passage->error) &&
             token->kind == TOKEN_CLOSE)
        take_closed_bracket(passage);

    if (token->kind == TOKEN_NUMBER)
        try_fast_path(passage, before == TOKEN_NEWLINE, input);
}

/* Labels below a sample's row, which may start its answer */

static int rows_held(const Passage *passage) {
    return passage->lists.certain ? passage->lists.rows.count : passage->lines.rows.count;
}

/* Whether the labels differ only from their numbers on, like "Row 1" and "Row 2". */
static bool is_series(const Token *first, const Token *second) {
    const size_t stem = strcspn(first->text, "0123456789");
    const bool both_numbered = first->text[stem] && strcspn(second->text, "0123456789") == stem;

    return both_numbered && strncmp(first->text, second->text, stem) == 0;
}

void passage_take_label(Passage *passage, Token label) {
    const Lines *lines = &passage->lines;
    if (!label.line || passage->rows_above > 0 || passage->lists.depth > 0 ||
        passage_error(passage))
        return;

    /* A lone count, or lines such as "n: 4" and "k: 2", are no row yet. */
    const bool has_row = passage->lists.certain || lines->rows.pile_count > lines->rows.count ||
                         lines->rows.pile_count - lines->labelled_lines > 1;
    if (has_row && !is_series(&passage->label, &label)) {
        passage->rows_above = rows_held(passage);
        passage->was_listed = passage->lists.certain;
    }
    passage->label = label;
}

/* Whether the text from a label below the row on has changed the reading. */
static bool is_changed_by_label(const Passage *passage) {
    return passage->rows_above > 0 &&
           (rows_held(passage) != passage->rows_above ||
            passage->lists.certain != passage->was_listed || passage_error(passage));
}

/* The end of the passage */

/* Whether the only list in round brackets is the height and width of the others. */
static bool has_shape(const Lists *lists) {
    const int height = lists->rows.count - 1;
    const bool has_pair = lists->pair.line > 0 && lists->round_lists == 1;

    return has_pair && height > 0 && lists->shape[0] == height &&
           lists->shape[1] * height == lists->rows.pile_count - 2;
}

const Text *passage_error(const Passage *passage) {
    if (passage->error.s[0])
        return &passage->error;
    return passage->lines.error.s[0] && !passage->lists.certain ? &passage->lines.error : NULL;
}

/* Whether the lists can be the rows. `message` gets the cause if not, or perhaps a remark. */
static bool check_lists(const Passage *passage, bool is_sample, Text *message) {
    const Lists *lists = &passage->lists;

    if (!is_sample && passage->sentence_line > 0 && passage->counted_line > 0)
        return text_fail(message,
                         _("The row could be the list in line %d, or the piles counted by "
                           "line %d. Keep one, or write \"Input:\" above it."),
                         passage->sentence_line, passage->counted_line);
    if (passage->unread_numbers > 1 && !lists->several)
        return token_fail(message, &lists->first,
                          _("\"%s\" opens a list of one number, among numbers in "
                            "no list. Put the whole row in brackets, or none."),
                          lists->first.text);
    if (lists->lone.line > 0 && lists->rows.count > 1)
        return token_fail(
            message, &lists->lone,
            _("one number in round brackets may be a length. Remove it, or put it in [ ]."));
    if (has_shape(lists))
        return token_fail(
            message, &lists->pair,
            _("two numbers in round brackets may be a shape. Remove them, or put them in [ ]."));

    if (passage->unread_numbers > 1 || passage->outside_run == ROW_LIKE)
        *message = text_of(_("Numbers outside the brackets were not read."));
    return true;
}

/* The same for the whole passage, whose rows are the lists if `listed`, and otherwise the lines. */
static bool check_passage(const Passage *passage, bool listed, bool is_sample, Text *message) {
    if (is_changed_by_label(passage))
        return token_fail(message, &passage->label,
                          _("\"%s\" follows the row of an input section, and may label "
                            "an answer. Write \"Input:\" or \"Output:\" there."),
                          passage->label.text);
    if (listed && !passage->error.s[0])
        return check_lists(passage, is_sample, message);
    if (passage_error(passage))
        return text_fail_with(message, *passage_error(passage));
    if (passage->lines.rows.count > 0)
        return true;

    *message = passage->lines.title_error;
    text_sentence(message, _("There are no piles. Write a row like 5 3 4 5."));
    return false;
}

ReadStatus passage_finish(Passage *passage, bool is_sample, Layout *layout, Rows *rows,
                          Text *message) {
    const bool only_asides = passage->lists.rows.count > 0 && passage->unread_numbers == 0;
    const bool listed = passage->lists.certain || only_asides;
    if (!check_passage(passage, listed, is_sample, message))
        return READ_REFUSED;
    if (listed && *layout == LAYOUT_AUTO)
        *layout = LAYOUT_LINES;

    Rows *chosen = listed ? &passage->lists.rows : &passage->lines.rows;
    ReadStatus status =
        listed ? READ_OK : layout_choose(&passage->lines, is_sample, layout, message);
    if (status == READ_OK)
        status = layout_apply(chosen, *layout, message);
    if (status == READ_OK)
        rows_append(rows, chosen);
    return rows->out_of_memory ? READ_NO_MEMORY : status;
}

void passage_reset(Passage *passage) {
    rows_free(&passage->lists.rows);
    rows_free(&passage->lines.rows);
    rows_free(&passage->singles);
    memset(passage, 0, sizeof *passage);
}
