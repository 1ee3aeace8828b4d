#include "learn/quiz.h"

#include <string.h>

#include "base/lang.h"
#include "coach/explain.h"
#include "learn/diagnose.h"

/* The rows that the quiz deals for itself. */
enum { FRESH_PILES = 6, FRESH_LARGEST = 9 };

/* The intervals that it asks about, and how many it draws in search of a good one. */
enum { SHORTEST_SPAN = 3, LONGEST_SPAN = 6, DRAWS = 12 };

enum { ROW_WIDTH = 24 };

static QuestionKind present_kind(const Quiz *quiz) {
    return quiz->queue[0];
}

static bool was_wrong(const Quiz *quiz) {
    return quiz->diagnosis.s[0] != '\0';
}

static bool is_worth_asking(const Quiz *quiz, Span span) {
    return span_length(span) >= SHORTEST_SPAN &&
           view_cell(&quiz->scene.table, quiz->view, span).kind != CELL_NONE;
}

static Span draw_span(Quiz *quiz) {
    const int count = quiz->scene.row.count;
    const int length = (int)rng_between(&quiz->rng, SHORTEST_SPAN, min_int(count, LONGEST_SPAN));
    const int i = (int)rng_between(&quiz->rng, 0, count - length);

    return (Span){i, i + length - 1};
}

/* Of a few cells drawn, one where the larger pile misleads, if there is one; a new one at least. */
static void choose_span(Quiz *quiz) {
    const Table *table = &quiz->scene.table;
    const Span previous = quiz->span;

    quiz->span = row_span(&table->row);
    for (int draw = 0; draw < DRAWS; draw++) {
        const Span span = draw_span(quiz);
        if (!is_worth_asking(quiz, span) || span_equal(span, previous))
            continue;
        quiz->span = span;

        const End larger = strategy_choose(STRATEGY_GREEDY, table, span, 0);
        const bool misleads = table_loss(table, span, larger) > 0;
        const bool passed_over = draw % 3 == 2;
        if (misleads && !passed_over)
            return;
    }
}

/* When memory runs out, it returns false and keeps the old row. */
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
    quiz->asked = 0;
    quiz->right = 0;
}

bool quiz_init(Quiz *quiz, const Row *row, View view, Span span) {
    *quiz = (Quiz){.view = view, .rng = {(uint64_t)row_sum(row)}};

    const bool long_enough = row->count >= SHORTEST_SPAN;
    const bool has_row = long_enough ? set_row(quiz, row) : deal_fresh_row(quiz);
    if (!has_row)
        return false;

    start_round(quiz);
    ask(quiz);
    if (long_enough && is_worth_asking(quiz, span))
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
    if (!was_wrong(quiz) && !quiz->revealed)
        quiz->right++;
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

static bool already_found(const Quiz *quiz, Span cell) {
    for (int k = 0; k < quiz->found_count; k++)
        if (span_equal(quiz->found[k], cell))
            return true;
    return false;
}

void quiz_answer_source(Quiz *quiz, Span cell) {
    /* The cursor starts on the cell in question. */
    const bool stray_enter = span_equal(cell, quiz->span);
    if (stray_enter || already_found(quiz, cell))
        return;

    const Text diagnosis = diagnose_source(quiz->view, quiz->span, cell);
    if (diagnosis.s[0]) {
        judge(quiz, diagnosis);
        return;
    }

    quiz->found[quiz->found_count++] = cell;
    if (sources_left(quiz) == 0)
        judge(quiz, text_of(""));
}

void quiz_reveal(Quiz *quiz) {
    quiz->revealed = true;
    judge(quiz, text_of(""));
}

/* Takes the answered question off the queue; one that was missed goes to the back. */
static void advance_queue(Quiz *quiz) {
    const QuestionKind kind = present_kind(quiz);

    quiz->waiting--;
    memmove(quiz->queue, quiz->queue + 1, (size_t)quiz->waiting * sizeof *quiz->queue);

    quiz->missed[kind] = was_wrong(quiz);
    if (quiz->missed[kind])
        quiz->queue[quiz->waiting++] = kind;
}

bool quiz_next(Quiz *quiz) {
    const bool new_round = quiz->phase == QUIZ_OVER;
    if (new_round)
        start_round(quiz);
    else
        advance_queue(quiz);

    quiz->phase = QUIZ_OVER; /* unless there turns out to be a question to ask */
    if (quiz->waiting == 0)
        return true;

    /* On a short row, the earlier answers have shown the value of every cell worth asking. */
    const QuestionKind kind = present_kind(quiz);
    const bool used_up = kind == QUESTION_VALUE && quiz->scene.row.count < LONGEST_SPAN;
    const bool needs_fresh_row = new_round || used_up || quiz->missed[kind];
    if (needs_fresh_row && !deal_fresh_row(quiz))
        return false;

    ask(quiz);
    return true;
}

static bool is_hidden(const Quiz *quiz, Span span) {
    const bool just_answered = quiz->phase == QUIZ_ANSWERED && span_equal(span, quiz->span);
    if (just_answered || quiz->phase == QUIZ_OVER)
        return false;
    return span_length(span) >= span_length(quiz->span);
}

Cell quiz_cell(const Quiz *quiz, Span span) {
    Cell cell = view_cell(&quiz->scene.table, quiz->view, span);
    if (cell.kind != CELL_NONE && is_hidden(quiz, span))
        cell.kind = CELL_EMPTY;
    return cell;
}

static void add_question(const Quiz *quiz, Notes *notes) {
    static const char *const value_questions[] = {
        [VIEW_MARGIN] = N_("What is %s, the mover's lead on %s?"),
        [VIEW_PAIRS] = N_("What is the first number of %s, the mover's total on %s?"),
        [VIEW_TWO_PLY] = N_("What is %s, the first player's total on %s?"),
    };
    const QuestionKind kind = present_kind(quiz);
    const CellText name = view_cell_name(quiz->view, quiz->span);
    const Text piles = row_text(&quiz->scene.row, quiz->span, ROW_WIDTH);

    const char *opening = quiz->missed[kind] ? _("Once more, on a fresh row.") : "";
    Note *note = notes_add(notes, NULL, TONE_STRONG, "%s", opening);

    if (kind == QUESTION_END)
        text_sentence(&note->text, _("You are to move on %s. Which end is best?"), piles.s);
    else if (kind == QUESTION_VALUE)
        text_sentence(&note->text, _(value_questions[quiz->view]), name.s, piles.s);
    else
        text_sentence(&note->text, _("Which cells does %s read? Pick each of them: %d to go."),
                      name.s, sources_left(quiz));
}

static void add_verdict(const Quiz *quiz, Notes *notes) {
    const Table *table = &quiz->scene.table;
    const bool tie =
        table_value(table, quiz->span, END_LEFT) == table_value(table, quiz->span, END_RIGHT);

    if (was_wrong(quiz))
        notes_add(notes, NULL, TONE_BAD, "✗ %s", quiz->diagnosis.s);
    else if (quiz->revealed)
        notes_add(notes, NULL, TONE_STRONG, "%s", explain_meaning(table, quiz->view, quiz->span).s);
    else if (tie && present_kind(quiz) == QUESTION_END)
        notes_add(notes, NULL, TONE_GOOD, "✓ %s", _("Correct. Both ends are best here."));
    else
        notes_add(notes, NULL, TONE_GOOD, "✓ %s", _("Correct."));

    explain_cell(table, quiz->view, quiz->span, notes);
}

void quiz_notes(const Quiz *quiz, Notes *notes) {
    if (quiz->phase == QUIZ_ASKING)
        add_question(quiz, notes);
    else if (quiz->phase == QUIZ_ANSWERED)
        add_verdict(quiz, notes);
    else
        notes_add(notes, NULL, TONE_STRONG, _("That is the round: %d of %d right."), quiz->right,
                  quiz->asked);
}
