/* The rows of one stretch of text: all of the input, or one sample of a statement. Lists and lines
 * are both collected, and the end decides which count. */
#pragma once

#include "reader/lines.h"
#include "reader/lists.h"
#include "reader/printout.h"
#include "reader/rows.h"

/* For passage_free; all zeros is the start. */
typedef struct {
    Lists lists;
    Lines lines;
    TokenKind before; /* the kind of the last token */
    bool begun;       /* there has been one */
    int column_lines;
    bool line_has_words;
    int unread_numbers; /* outside lists, on lines with no words */
    int outside_run;
    bool unread_row; /* three numbers together outside lists, on any line */
    bool is_sample;  /* it stands under an input heading */
    Token label;     /* the last above a sample's row, or else the first unlike it below */
    int rows_above;  /* that label, once it is below the row; until then 0 */
    bool was_listed; /* those rows were lists */
    bool stopped;    /* by `fault`, which nothing further on in the passage can excuse */
    Text fault;
} Passage;

static inline int passage_numbers(const Passage *passage) {
    return passage->lists.rows.pile_count + passage->lines.rows.pile_count;
}

/* Takes a token, and any long plain stretch of `input` after it. False when memory runs out. */
bool passage_take(Passage *passage, const Token *token, Input *input);

/* Takes what printout_take passed over at `place`. */
void passage_take_printed(Passage *passage, Printed printed, const Token *place);

/* Takes the label that starts a line of a sample, or follows a list. After the row, it must
 * bring no other. */
void passage_take_label(Passage *passage, const Token *label);

/* The fault that would refuse the passage if it ended here, or NULL. */
const Text *passage_fault(const Passage *passage);

/* After TOKEN_END: moves the rows to `rows`, and sets `layout` to the one used. `message` gets
 * the cause of a refusal, or perhaps a remark. */
ReadStatus passage_finish(Passage *passage, Layout *layout, Rows *rows, Text *message);

/* Leaves it as at the start. */
void passage_free(Passage *passage);
