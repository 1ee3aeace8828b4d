/* The reader's second stage: characters to tokens. A token is a number, a word, a bracket, a colon
 * or a line end. It also describes the gap before it, since "1,000" and "1, 000" differ only there.
 */
#pragma once

#include "reader/input.h"

/* What a token is. Quotes and separators are no tokens: they belong to the gap. */
typedef enum {
    TOKEN_NEWLINE = 0, /* so that a passage of all zeros is at the start of a line */
    TOKEN_NUMBER,
    TOKEN_BAD_NUMBER, /* meant as a number, but no pile: 4o, 3.5, $5 */
    TOKEN_WORD,
    TOKEN_COLON, /* or '=' */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_END, /* of a passage; it is never read, only made up */
} TokenKind;

/* What stands between two tokens. This is a ranking: a gap with several kinds of character takes
 * the highest. */
typedef enum {
    GAP_NONE = 0,
    GAP_SPACE = 1,
    GAP_NO_BREAK_SPACE = 2,
    GAP_SPACES = 3,
    GAP_TAB = 4,        /* this and all higher ranks separate the fields of a table */
    GAP_BARE_COMMA = 5, /* the only gap that may be a decimal sign */
    GAP_COMMA = 6,
    GAP_QUOTED_COMMA = 7,
    GAP_SEMICOLON = 8,
} Gap;

enum {
    TOKEN_TEXT = 48,
    ROW_LIKE = 3, /* this many numbers together look like a row, whatever words are beside them */
};

/* One token and its place. `text` is safe to print, and cut short if need be. */
typedef struct {
    TokenKind kind;
    int line, column;
    Gap gap;
    int cell_ends;      /* commas and semicolons in the gap */
    int quotes;         /* quotation marks in the gap */
    int comment_column; /* of a comment in the gap that has a digit; 0 if none */
    const char *flaw;   /* why it is no pile, for token_note */
    int64_t value;
    int digits;
    int decimals; /* digits after the point; -1 with no point */
    bool has_sign, leading_zero, undecodable;
    char bracket; /* the closing form of TOKEN_OPEN or TOKEN_CLOSE */
    char text[TOKEN_TEXT];
    unsigned used; /* of `text`, while it is being read */
} Token;

/* Starts the next token by reading the gap before it, and any comment. */
void token_read_gap(Input *input, Token *token);

/* After that: whether a word or a round bracket comes next. */
bool token_may_be_word(Input *input);

/* Reads the token itself, which must be there. It cannot fail: bad input is a kind of token. */
void token_read(Input *input, Token *token);

/* `why`, after the token's line, and its column unless that is 0. */
Text token_locate(const Token *token, Text why);

/* As text_format and text_fail, with such a message. */
#define token_error(token, ...) token_locate((token), text_format(__VA_ARGS__))
#define token_fail(error, token, ...) text_fail_with((error), token_error((token), __VA_ARGS__))

/* Puts a message about the token in `error`, unless that has one: only the first error counts.
 * `flaw` is the untranslated message, in which a %s may stand for the token's text. */
void token_note(Text *error, const Token *token, const char *flaw);

/* The flaws that several stages look for: piles are left out; an empty cell precedes the token. */
extern const char FLAW_CUT[];
extern const char FLAW_EMPTY_CELL[];
