/* Makes rows from the tokens of one passage: one sample of a problem statement, or all of the input
 * if it has no input heading. */
#pragma once

#include "reader/lines.h"

enum { LISTS_DEPTH = 64 };

/* What is known of the bracket opened last. */
typedef struct {
    bool innermost;                         /* it is still open, with no bracket inside it */
    bool after_word, after_colon, attached; /* attached: no gap after the word, as in a[0] */
    bool has_comma, has_colon;
    int start;  /* its first pile */
    int length; /* that a printout gave it, if above 0 */
    int bad_numbers, words, operators;
    int cell_ends; /* since the last item */
    Grouping grouping;
    Text error; /* the first, or empty; it counts only if this turns out to be a list */
} Bracket;

/* All that has been read in brackets; all zeros is the start. `rows` is for rows_free. */
typedef struct {
    Rows rows;
    Token open[LISTS_DEPTH];
    int depth;
    Bracket bracket;
    bool certain;                      /* some list is more than an aside such as f(5, 3) */
    bool several;                      /* some list has more than one number */
    bool after_subscript, just_listed; /* what the last bracket to close was */
    Token lone; /* the opening bracket of a (3) or (3,) that stands by itself; line 0 if none */
    Token pair; /* the same for a (2, 4), whose numbers are in `shape` */
    int64_t shape[2];
    int round_lists; /* lists in round brackets that stand by themselves */
    int next_length; /* for the bracket about to open */
    Token first;     /* the opening bracket of the first list */
} Lists;

/* A line with one bare number, and how many piles are still to come if that is a count. */
typedef struct {
    int line; /* 0 if there is none */
    int64_t missing;
} CountedLines;

/* All zeros is the start. */
typedef struct {
    Lists lists;
    Lines lines;
    TokenKind before; /* the kind of the last token */
    int column_lines; /* numbers in a row that each started a line */

    /* Numbers outside brackets, which are not read if there is a list. */
    int unread_numbers; /* on lines with no words, counted up to 2 */
    int outside_run;    /* since the last token that was no number; ROW_LIKE is never forgotten */

    /* In "Input: 5 3" above "Scores: 9 8", the second label may start the answer. */
    Token label;     /* the last above the row, or else the first unlike it below */
    int rows_above;  /* rows before that label, once it is below the row; until then 0 */
    bool was_listed; /* those rows were lists */

    /* [7] 7 is R's printout, unless a line such as [3,9] 6 shows it to be a row and its answer. */
    bool has_answers;
    Rows singles; /* the rows of such lines, until that is known */

    /* A list in a sentence may be only an example, and the bare lines the sample. */
    struct {
        int words, numbers; /* outside brackets */
        int64_t last;       /* of those numbers */
        bool has_list;
    } line;
    int sentence_line; /* the first with a list and words; 0 if none */
    CountedLines first_count, last_count;
    int counted_line; /* of a count that has as many piles below it; 0 if none */

    Text error; /* empty, or one that nothing further on can excuse: no more tokens are taken */
} Passage;

static inline int passage_numbers(const Passage *passage) {
    return passage->lists.rows.pile_count + passage->lines.rows.pile_count;
}

/* Takes a token, and any long plain stretch of `input` after it. */
void passage_take(Passage *passage, const Token *token, Input *input);

/* Looks at the start of a line. True if it is a row of one pile beside its answer, which is to be
 * read as a list. */
bool passage_take_single(Passage *passage, const Preview *preview);

/* Takes the label that starts a line of a sample, or follows a list; its line is 0 if there is
 * none. After the row, it must bring no other. */
void passage_take_label(Passage *passage, Token label);

/* The error that would refuse the passage if it ended here, or NULL. */
const Text *passage_error(const Passage *passage);

/* After TOKEN_END: moves the rows to `rows`, and sets `layout` to the one used. `message` gets
 * the cause of a refusal, or perhaps a remark. `is_sample` says that there was an input heading. */
ReadStatus passage_finish(Passage *passage, bool is_sample, Layout *layout, Rows *rows,
                          Text *message);

/* Frees the rows, and makes it ready for a new passage. */
void passage_reset(Passage *passage);
