/* Characters to tokens: numbers, words, brackets and line ends, each with the gap before it. */
#pragma once

#include "base/text.h"
#include "reader/input.h"

/* What a token is. Quotes and separators are no tokens: they belong to the gap. */
typedef enum {
    TOKEN_NUMBER,
    TOKEN_BAD_NUMBER, /* meant as a number, but no pile: 4o, 3.5, $5 */
    TOKEN_WORD,
    TOKEN_COLON, /* or '=' */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_NEWLINE,
    TOKEN_END,
    TOKEN_BINARY,
} TokenKind;

/* What stands between two tokens. Where kinds mix, the one listed later wins. */
typedef enum {
    GAP_NONE,
    GAP_SPACE,
    GAP_NO_BREAK_SPACE,
    GAP_SPACES,
    GAP_TAB,
    GAP_BARE_COMMA, /* the only gap that may be a decimal sign */
    GAP_COMMA,
    GAP_QUOTED_COMMA,
    GAP_SEMICOLON,
} Gap;

/* Why a token is no pile. */
typedef enum { FLAW_NOT_A_NUMBER, FLAW_FRACTION, FLAW_TOO_LARGE, FLAW_ELLIPSIS } Flaw;

/* How many quotation marks a gap has. */
typedef enum { QUOTES_NONE, QUOTES_ODD, QUOTES_EVEN } QuoteCount;

enum { TOKEN_TEXT = 48 };

/* One token and its place. `text` is safe to print, and cut short if need be. */
typedef struct {
    TokenKind kind;
    int line, column;
    Gap gap;
    int cell_ends; /* commas and semicolons in the gap */
    QuoteCount quotes;
    int comment_column; /* of a comment in the gap that has a digit; 0 if none */
    int64_t value;
    int digits;
    int decimals; /* digits after the point; -1 with no point */
    bool has_sign, leading_zero, undecodable;
    Flaw flaw;
    char bracket; /* the closing form of TOKEN_OPEN or TOKEN_CLOSE */
    char text[TOKEN_TEXT];
} Token;

/* Starts the next token by reading the gap before it, and any comment. */
void token_read_gap(Input *input, Token *token);

/* After that: whether a word or a round bracket comes next. */
bool token_may_be_word(Input *input);

/* Reads the token itself. It cannot fail: bad input is a kind of token. */
void token_read(Input *input, Token *token);

/* Sets `error` to `message` behind the token's line and column, and returns false. */
bool token_fail(const Token *token, Text *error, const char *message);

/* The same, saying why the token is no pile, or that an empty cell stands before it. */
bool token_fail_pile(const Token *token, Text *error);
bool token_fail_empty_cell(const Token *token, Text *error);
