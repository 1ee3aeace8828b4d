/* Cuts the input into tokens.
 *
 * A token is read in two steps, the gap and then the token itself, because the reader looks for
 * headings and printouts between the two. A word is first read as a number, as far as that goes;
 * whatever follows decides whether it is a pile, a faulty number or an ordinary word. */
#include "reader/token.h"

enum {
    EM_DASH = 0x2014,
    ORDINAL_REACH = 6, /* how far past a '#' to look for the colon of "Case #1:" */
};

static const char FLAW_NOT_A_NUMBER[] = N_("\"%s\" is not a number.");
static const char FLAW_FRACTION[] = N_("\"%s\" is not a whole number.");
static const char FLAW_TOO_LARGE[] =
    N_("\"%s\" is too large: the limit is 10,000,000,000 either side of 0.");
const char FLAW_CUT[] =
    N_("the printout is cut short here, so piles are missing. Print all of them.");
const char FLAW_EMPTY_CELL[] =
    N_("there is an empty cell before \"%s\". Fill it, or remove a separator.");

/* Unlike isdigit, this takes any character. */
static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

/* Beyond ASCII, anything that could not be part of a price or a range. */
static bool is_letter(uint32_t character) {
    if (character < UTF8_ASCII_END)
        return isalpha((int)character);

    const bool currency = (character >= 0xA2 && character <= 0xA5) ||
                          (character >= 0x20A0 && character <= 0x20CF) || character == 0xFFE5;
    return !currency && character != EM_DASH;
}

/* Gaps and comments */

/* A spreadsheet's failed cell must not vanish as a comment. */
static bool at_spreadsheet_error(Input *input) {
    static const char *const errors[] = {"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"};

    for (int k = 0; k < COUNT_OF(errors); k++)
        if (starts_with(input->bytes + input->at, errors[k]))
            return true;
    return false;
}

/* Whether the '#' just peeked starts a comment. */
static bool at_comment(Input *input) {
    const char next = input_ahead(input, 1);
    const bool heads_column = next == ',' || next == ';'; /* of row numbers */

    size_t end = 1;
    while (end < ORDINAL_REACH && isdigit(input_ahead(input, end)))
        end++;
    const bool ordinal = input->column > 1 && end > 1 && input_ahead(input, end) == ':';

    return !heads_column && !ordinal && !at_spreadsheet_error(input);
}

static void skip_comment(Input *input, Token *token) {
    const int column = input->column;

    for (; !input_has_ended(input) && input->peeked != '\n'; input_advance(input))
        if (is_digit(input->peeked))
            token->comment_column = column;
}

static Gap gap_of(uint32_t character) {
    static const Gap ascii_gaps[UTF8_ASCII_END] = {
        [' '] = GAP_SPACE, ['\t'] = GAP_TAB, [','] = GAP_BARE_COMMA, [';'] = GAP_SEMICOLON};

    if (character < UTF8_ASCII_END)
        return ascii_gaps[character];
    if (character == CHAR_NO_BREAK_SPACE)
        return GAP_NO_BREAK_SPACE;
    return character == CHAR_LIST_COMMA ? GAP_COMMA : GAP_NONE;
}

void token_read_gap(Input *input, Token *token) {
    *token = (Token){.decimals = -1, .flaw = FLAW_NOT_A_NUMBER};
    int length = 0;

    for (;; length++) {
        const uint32_t next = input_peek(input);
        const Gap gap = gap_of(next);
        if ((next == '#' && at_comment(input)) || (next == '/' && input_ahead(input, 1) == '/'))
            skip_comment(input, token);
        if (gap == GAP_NONE && next != '"')
            break;

        token->quotes += next == '"';
        token->cell_ends += next == ',' || next == CHAR_LIST_COMMA || next == ';';
        if (gap > token->gap)
            token->gap = gap;
        input_advance(input);
    }

    const bool comma = token->gap == GAP_BARE_COMMA || token->gap == GAP_COMMA;
    if (comma && token->quotes > 0)
        token->gap = GAP_QUOTED_COMMA;
    else if (comma && length > 1)
        token->gap = GAP_COMMA;
    else if (length > 1 && token->gap < GAP_SPACES)
        token->gap = GAP_SPACES;
}

/* Tokens */

/* Keeps the character just peeked as part of the token's text, and moves on. */
static void keep_character(Input *input, Token *token) {
    if (token->used + UTF8_LONGEST + sizeof "..." <= TOKEN_TEXT) {
        const uint32_t written = input->as_written;
        token->undecodable |= written == UTF8_INVALID;
        const bool unsafe = utf8_is_control(written) || written == UTF8_INVALID;
        token->used += (unsigned)utf8_encode(unsafe ? '?' : written, token->text + token->used);
        token->text[token->used] = '\0';
    } else {
        memcpy(token->text + token->used, "...", sizeof "...");
    }
    input_advance(input);
}

static bool ends_word(Input *input, uint32_t next, bool after_digit) {
    /* 10:30 and 1'000 are one thing each. */
    if (next == ':' && after_digit)
        return !isdigit(input_ahead(input, 1)) || !isdigit(input_ahead(input, 2));
    if (next == '"' && after_digit)
        return input->as_written < UTF8_ASCII_END && !isdigit(input_ahead(input, 1));

    if (next == '#')
        return at_comment(input);
    return next > UTF8_LAST || (next < UTF8_ASCII_END && strchr(" \t\n,;:=\"()[]{}", (int)next));
}

/* Reads as much as is a number; returns whether it has a fraction. */
static bool read_number(Input *input, Token *token) {
    const uint32_t sign = input_peek(input);
    token->has_sign = sign == '-' || sign == '+';
    if (token->has_sign)
        keep_character(input, token);

    const bool zero_first = input_peek(input) == '0';
    for (; is_digit(input_peek(input)); token->digits += token->digits < TOKEN_TEXT) {
        token->value = min_i64(token->value * 10 + (input->peeked - '0'), PILE_LIMIT + 1);
        keep_character(input, token);
    }
    token->leading_zero = zero_first && token->digits > 1;
    token->value *= sign == '-' ? -1 : 1;

    bool fraction = false;
    if (token->digits > 0 && input_peek(input) == '.') {
        keep_character(input, token);
        for (token->decimals = 0; is_digit(input_peek(input)); token->decimals++) {
            fraction |= input->peeked != '0';
            keep_character(input, token);
        }
    }
    return fraction;
}

/* Spreadsheets and numpy write 15 as 1.5E+01. A double holds every pile exactly. */
static bool read_exponent_form(Token *token) {
    const char *exponent = token->text + strspn(token->text, "+-0123456789.");
    char *end = NULL;
    const double value = strtod(token->text, &end);
    if (tolower((unsigned char)*exponent) != 'e' || *end)
        return false;

    const bool fits = value >= (double)-PILE_LIMIT && value <= (double)PILE_LIMIT;
    token->value = fits ? (int64_t)value : 0;
    token->flaw = fits ? FLAW_FRACTION : FLAW_TOO_LARGE;
    token->decimals = -1;
    if ((double)token->value == value)
        token->kind = TOKEN_NUMBER;
    return true;
}

/* Dots that stand for piles left out, perhaps right after the last one shown. */
static bool is_ellipsis(const Token *token) {
    const char *dots = token->text + strspn(token->text, "-0123456789");
    const bool was_cut = strlen(token->text) + UTF8_LONGEST >= TOKEN_TEXT - sizeof "...";

    return !was_cut &&
           (starts_with(dots, "…") || strcmp(dots, "..") == 0 || starts_with(dots, "..."));
}

static void read_word(Input *input, Token *token) {
    const bool failed_cell = input_peek(input) == '#' && at_spreadsheet_error(input);
    const bool fraction = read_number(input, token);

    bool after_digit = token->digits > 0;
    bool has_suffix = false; /* something follows the number, if there was one */
    bool has_digit = false;
    bool has_letter = false;
    for (uint32_t next = input_peek(input); !ends_word(input, next, after_digit);
         next = input_peek(input)) {
        has_suffix = true;
        after_digit = is_digit(next);
        has_digit |= after_digit;
        has_letter |= is_letter(next);
        keep_character(input, token);
    }

    const bool numeric = token->digits > 0 || (has_digit && !has_letter) || failed_cell;
    token->kind = numeric ? TOKEN_BAD_NUMBER : TOKEN_WORD;
    if (has_suffix && token->digits > 0 && read_exponent_form(token))
        return;

    if (has_suffix && is_ellipsis(token))
        token->flaw = FLAW_CUT;
    else if (has_suffix || token->digits == 0)
        token->flaw = FLAW_NOT_A_NUMBER;
    else if (fraction)
        token->flaw = FLAW_FRACTION;
    else if (abs_i64(token->value) > PILE_LIMIT)
        token->flaw = FLAW_TOO_LARGE;
    else
        token->kind = TOKEN_NUMBER;
}

bool token_may_be_word(Input *input) {
    const uint32_t next = input_peek(input);
    return next <= UTF8_LAST && (is_letter(next) || next == '(' || next == '*');
}

void token_read(Input *input, Token *token) {
    static const struct {
        uint32_t mark;
        TokenKind kind;
        char bracket;
    } marks[] = {
        {'\n', TOKEN_NEWLINE, 0}, {':', TOKEN_COLON, 0},   {'=', TOKEN_COLON, 0},
        {'(', TOKEN_OPEN, ')'},   {'[', TOKEN_OPEN, ']'},  {'{', TOKEN_OPEN, '}'},
        {')', TOKEN_CLOSE, ')'},  {']', TOKEN_CLOSE, ']'}, {'}', TOKEN_CLOSE, '}'},
    };
    const uint32_t next = input_peek(input);
    token->line = input->line;
    token->column = input->column;

    for (int k = 0; k < COUNT_OF(marks) && !is_digit(next); k++) {
        if (marks[k].mark == next) {
            token->kind = marks[k].kind;
            token->bracket = marks[k].bracket;
            keep_character(input, token);
            return;
        }
    }
    read_word(input, token);
}

/* Messages */

Text token_locate(const Token *token, Text why) {
    if (token->column == 0)
        return text_format(_("Line %d: %s"), token->line, why.s);
    return text_format(_("Line %d, column %d: %s"), token->line, token->column, why.s);
}

void token_note(Text *error, const Token *token, const char *flaw) {
    if (error->s[0])
        return;

    *error = token_error(token, _(flaw), token->text);
    if (flaw == FLAW_NOT_A_NUMBER && token->undecodable)
        text_sentence(error, _("The text is not UTF-8: save it again as UTF-8."));
}
