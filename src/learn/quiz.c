#include "learn/quiz.h"

#include <string.h>

#include "base/lang.h"
#include "coach/explain.h"
#include "learn/diagnose.h"

enum { FRESH_PILES = 6, FRESH_LARGEST = 9, SHORTEST = 3, LONGEST = 6, DRAWS = 12, ROW_WIDTH = 24 };

static bool will_do(const Quiz *quiz, Span span) {
    return span_length(span) >= SHORTEST &&
           view_cell(&quiz->scene.table, quiz->view, span).kind != CELL_NONE;
}

/* Of a few cells drawn, one where the larger pile misleads, if there is one; a new one at least. */
static void choose_span(Quiz *quiz) {
    const Table *table = &quiz->scene.table;
    const int count = table->row.count;
    const Span previous = quiz->span;
    quiz->span = row_span(&table->row);
    for (int draw = 0; draw < DRAWS; draw++) {
        const int length = (int)rng_between(&quiz->rng, SHORTEST, min_int(count, LONGEST));
        const int i = (int)rng_between(&quiz->rng, 0, count - length);
        const Span span = {i, i + length - 1};
        if (!will_do(quiz, span) || span_equal(span, previous))
            continue;
        quiz->span = span;
        if (table_loss(table, span, strategy_choose(STRATEGY_GREEDY, table, span, 0)) > 0 &&
            draw % 3 != 2)
            return;
    }
}

static bool set_row(Quiz *quiz, const Row *row) {
    Match scene;
    Text error;
    if (!match_init(&scene, row, RULES_STANDARD, &error))
        return false;
    match_free(&quiz->scene);
    quiz->scene = scene;
    return true;
}

static bool deal_fresh_row(Quiz *quiz) {
    int64_t piles[FRESH_PILES];
    for (int k = 0; k < FRESH_PILES; k++)
        piles[k] = rng_between(&quiz->rng, 1, FRESH_LARGEST);
    return set_row(quiz, &(Row){piles, FRESH_PILES});
}

static void ask(Quiz *quiz) {
    choose_span(quiz);
    quiz->phase = QUIZ_ASKING;
    quiz->found_count = 0;
    quiz->revealed = false;
    quiz->diagnosis.s[0] = '\0';
}

static void start_round(Quiz *quiz) {
    for (int kind = 0; kind < QUESTION_KINDS; kind++) {
        quiz->queue[kind] = (QuestionKind)kind;
        quiz->missed[kind] = false;
    }
    quiz->waiting = QUESTION_KINDS;
    quiz->asked = quiz->right = 0;
}

bool quiz_init(Quiz *quiz, const Row *row, View view, Span span) {
    *quiz = (Quiz){.view = view, .rng = {(uint64_t)row_sum(row)}};
    if (!(row->count >= SHORTEST ? set_row(quiz, row) : deal_fresh_row(quiz)))
        return false;
    start_round(quiz);
    ask(quiz);
    if (row->count >= SHORTEST && will_do(quiz, span))
        quiz->span = span;
    return true;
}

void quiz_free(Quiz *quiz) {
    match_free(&quiz->scene);
}

static void judge(Quiz *quiz, Text diagnosis) {
    quiz->diagnosis = diagnosis;
    quiz->phase = QUIZ_ANSWERED;
    quiz->asked++;
    quiz->right += !diagnosis.s[0] && !quiz->revealed;
}

void quiz_answer_end(Quiz *quiz, End end) {
    judge(quiz, diagnose_end(&quiz->scene.table, quiz->view, quiz->span, end));
}

void quiz_answer_value(Quiz *quiz, int64_t value) {
    judge(quiz, diagnose_value(&quiz->scene.table, quiz->view, quiz->span, value));
}

static int sources_left(const Quiz *quiz) {
    Span sources[MOST_SOURCES];
    return view_sources(quiz->view, quiz->span, sources) - quiz->found_count;
}

void quiz_answer_source(Quiz *quiz, Span cell) {
    if (span_equal(cell, quiz->span))
        return; /* where the cursor starts: a stray Enter, not an answer */
    for (int k = 0; k < quiz->found_count; k++)
        if (span_equal(quiz->found[k], cell))
            return;
    const Text diagnosis = diagnose_source(quiz->view, quiz->span, cell);
    if (!diagnosis.s[0])
        quiz->found[quiz->found_count++] = cell;
    if (diagnosis.s[0] || sources_left(quiz) == 0)
        judge(quiz, diagnosis);
}

void quiz_reveal(Quiz *quiz) {
    quiz->revealed = true;
    judge(quiz, text_of(""));
}

bool quiz_next(Quiz *quiz) {
    const bool new_round = quiz->phase == QUIZ_OVER;
    if (new_round) {
        start_round(quiz);
    } else {
        const QuestionKind kind = quiz->queue[0];
        memmove(quiz->queue, quiz->queue + 1, (size_t)--quiz->waiting * sizeof *quiz->queue);
        quiz->missed[kind] = quiz->diagnosis.s[0] != '\0';
        if (quiz->missed[kind])
            quiz->queue[quiz->waiting++] = kind;
    }
    quiz->phase = QUIZ_OVER;
    if (quiz->waiting == 0)
        return true;
    /* On a short row, the earlier answers have shown the value of every cell worth asking. */
    const bool used_up = quiz->queue[0] == QUESTION_VALUE && quiz->scene.row.count < LONGEST;
    if ((new_round || used_up || quiz->missed[quiz->queue[0]]) && !deal_fresh_row(quiz))
        return false;
    ask(quiz);
    return true;
}

Cell quiz_cell(const Quiz *quiz, Span span) {
    Cell cell = view_cell(&quiz->scene.table, quiz->view, span);
    const bool told =
        quiz->phase == QUIZ_OVER || (quiz->phase == QUIZ_ANSWERED && span_equal(span, quiz->span));
    if (cell.kind != CELL_NONE && !told && span_length(span) >= span_length(quiz->span))
        cell.kind = CELL_EMPTY;
    return cell;
}

static void add_question(const Quiz *quiz, Notes *notes) {
    static const char *const value_questions[] = {
        N_("What is %s, the mover's lead on %s?"),
        N_("What is the first number of %s, the mover's total on %s?"),
        N_("What is %s, the first player's total on %s?"),
    };
    const CellText name = view_cell_name(quiz->view, quiz->span);
    const Text piles = row_text(&quiz->scene.row, quiz->span, ROW_WIDTH);
    Note *note = notes_add(notes, NULL, TONE_STRONG, "%s",
                           quiz->missed[quiz->queue[0]] ? _("Once more, on a fresh row.") : "");
    if (quiz->queue[0] == QUESTION_END)
        text_sentence(&note->text, _("You are to move on %s. Which end is best?"), piles.s);
    else if (quiz->queue[0] == QUESTION_VALUE)
        text_sentence(&note->text, _(value_questions[quiz->view]), name.s, piles.s);
    else
        text_sentence(&note->text, _("Which cells does %s read? Pick each of them: %d to go."),
                      name.s, sources_left(quiz));
}

void quiz_notes(const Quiz *quiz, Notes *notes) {
    const Table *table = &quiz->scene.table;
    if (quiz->phase == QUIZ_OVER) {
        notes_add(notes, NULL, TONE_STRONG, _("That is the round: %d of %d right."), quiz->right,
                  quiz->asked);
        return;
    }
    if (quiz->phase == QUIZ_ASKING) {
        add_question(quiz, notes);
        return;
    }
    const bool tie =
        table_value(table, quiz->span, END_LEFT) == table_value(table, quiz->span, END_RIGHT);
    if (quiz->diagnosis.s[0])
        notes_add(notes, NULL, TONE_BAD, "✗ %s", quiz->diagnosis.s);
    else if (quiz->revealed)
        notes_add(notes, NULL, TONE_STRONG, "%s", explain_meaning(table, quiz->view, quiz->span).s);
    else
        notes_add(notes, NULL, TONE_GOOD, "✓ %s",
                  tie && quiz->queue[0] == QUESTION_END ? _("Correct. Both ends are best here.")
                                                        : _("Correct."));
    explain_cell(table, quiz->view, quiz->span, notes);
}
