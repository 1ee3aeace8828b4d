#include "plain/step_words.h"

#include <stdio.h>
#include <string.h>

#include "base/lang.h"
#include "plain/print.h"

enum { ROW_WIDTH = 400 };

bool step_words_allows(const Step *step, int meaning) {
    if (meaning == WORD_NUMBERS)
        return step->question.kind > ASKS_END;
    return step->question.kind == ASKS_END || step->escapes;
}

static bool read_cell(const Step *step, const char *typed, Span *cell) {
    const size_t size = strcspn(typed, " ,");
    const int last = step->scene->row.count - 1;
    int64_t i = 0;
    int64_t j = 0;
    const bool is_cell = text_to_integer(text_format("%.*s", (int)size, typed).s, 0, last, &i) &&
                         text_to_integer(typed + size + strspn(typed + size, " ,"), i, last, &j);
    *cell = (Span){(int)i, (int)j};
    return is_cell;
}

bool step_words_read(const Step *step, const Answer *answer, Response *response) {
    const Question *question = &step->question;
    *response = (Response){.number = answer->meaning == WORD_END ? END_LEFT : END_RIGHT};
    if (answer->meaning != WORD_NUMBERS)
        return true;

    const bool chooses = question->kind == ASKS_CHOICE;
    const bool is_read =
        question->kind == ASKS_SOURCES
            ? read_cell(step, answer->operand, &response->cell)
            : text_to_integer(answer->operand, chooses ? 1 : INT64_MIN,
                              chooses ? question->choice_count : INT64_MAX, &response->number);
    if (!is_read)
        print_line("%s", question->kind == ASKS_SOURCES
                             ? _("Name one cell by its i and j, as in: 1 3.")
                             : _("That is not one of the answers."));
    return is_read;
}

static Cell cell_of(const Step *step, Span span) {
    if (step->picture == PICTURE_WALK)
        return view_cell(&step->scene->table, VIEW_MARGIN, span);
    if (step->picture == PICTURE_TREE)
        return sheet_cell(step->tree.memo, span, picture_memo_size(&step->tree));
    return sheet_cell(step->table.sheet, span, step->table.filled);
}

/* The cells that are known, a row of the table to a line. */
static void tell_cells(const Step *step) {
    const Table *table = &step->scene->table;
    const int count = table->row.count;
    for (int i = 0; i < view_count_lines(table); i++) {
        Text line = {""};
        for (Span span = {i, i}; span.j < count; span.j++) {
            const Cell cell = cell_of(step, span);
            const bool is_asked = step->question.kind != ASKS_NOTHING &&
                                  span_equal(span, step->span) && step->picture != PICTURE_WALK;
            if (cell.kind >= CELL_NUMBER && !is_asked)
                text_append(&line, "%s%s = %s", line.s[0] ? "; " : "",
                            view_name(table, step->view, span).s, view_cell_text(cell).s);
        }
        if (line.s[0])
            print_line("%s", line.s);
    }
}

void step_words_tell(const Step *step, Notes *notes) {
    const Row *row = &step->scene->row;
    const bool asks = step->question.kind != ASKS_NOTHING;
    const bool has_cells = picture_is_table(step->picture) || step->picture == PICTURE_WALK;
    const bool memo_is_news = step->picture == PICTURE_TREE && step->tree.memo && step->shows_work;

    if (asks && step->picture != PICTURE_NONE)
        print_line(_("Piles: %s"), row_text(row, row_span(row), ROW_WIDTH).s);
    if (memo_is_news)
        print_line("%s", _("The memo holds:"));
    if ((asks && has_cells) || memo_is_news)
        tell_cells(step);
    const Span piles = lesson_state(step).span;
    if (step->shows_work && span_length(piles) > 1)
        print_line("%s: %s", view_name(&step->scene->table, step->view, step->span).s,
                   row_text(row, piles, ROW_WIDTH).s);

    for (int k = 0; k < notes->count; k++)
        notes->items[k].has_symbols = true;
    print_notes(notes, false);
}
