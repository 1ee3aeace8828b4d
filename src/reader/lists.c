/* Collects the rows that stand in brackets.
 *
 * Only innermost brackets can be rows. Numbers are pushed as they come, and a bracket is judged
 * when it closes: if it turns out to be a subscript, a sum or a remark, they are taken back. An
 * error inside it counts only if it was meant as a list. Round brackets after a word, as in
 * f(5, 3), are an "aside": they are kept only until a certain list appears. */
#include "reader/lists.h"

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
    bracket->cell_ends = min_int(bracket->cell_ends + token->cell_ends, 2);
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

bool lists_take(Lists *lists, const Token *token, TokenKind before, Text *error) {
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
