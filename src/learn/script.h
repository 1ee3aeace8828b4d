/* The tools for writing a lesson.
 *
 * A Script holds a draft of the next step. A lesson changes what it needs to in `script->step`, and
 * calls script_say with the name of a sentence in assets/lessons, which appends a copy of the draft
 * to the lesson. The draft carries over, so each step only states how it differs from the last.
 *
 * A sentence has {names} in place of numbers, so that it is true of any row. */
#pragma once

#include "base/rng.h"
#include "learn/lesson.h"

enum { MOST_PLACEHOLDERS = 32 };

typedef struct {
    Lesson *lesson;
    const char *example; /* the present chapter's default row */
    Rules rules;         /* of the present chapter */
    bool is_lecture;     /* it has fewer steps, and no key but forward is needed */
    bool is_quiz;
    Rng rng; /* for the order of choices, and what a quiz asks */

    Step step;        /* the draft */
    bool has_skipped; /* the next step is to say that some like the last were left out */
    Placeholder placeholders[MOST_PLACEHOLDERS + 1]; /* those that the lesson has set */
} Script;

/* ---- Setting up the next step ---- */

/* Starts a section with a fresh step about the whole of `round`. The picture's data is zeros. */
void script_begin(Script *script, const Round *round, Picture picture);

/* The same, with the game played to its end with best play. */
void script_begin_best_line(Script *script, const Round *round, Picture picture);

/* Shows the step's game as it is after `made` of its moves. */
void script_go_to_move(Script *script, int made);

/* Marks the first line that contains `part`: of `code`, or of the code that is already shown. */
void script_show_code(Script *script, Code code, const char *part);
void script_mark_line(Script *script, const char *part);

/* Give values to {names} that do not follow from the step's row and span. `name` is not copied. */
void script_set(Script *script, const char *name, const char *value);
void script_set_number(Script *script, const char *name, int64_t value);

/* Sets {pile}, {side} and {mover} for the `move`-th move, which takes `end` of `span` in `row`. */
void script_set_move(Script *script, const Row *row, Span span, End end, int move);

/* Before asking for a number: the sentence `name` explains the wrong `answer`. */
void script_trap(Script *script, int64_t answer, const char *name);

/* ---- Adding it ---- */

/* Adds the step with the sentence `name`, then clears the draft's question and one-time flags. */
void script_say(Script *script, const char *name);

/* The same for a question. The sentence of a choice is "question | right | wrong | wrong". Any
 * arithmetic would give the answer away, so it waits for the next step. */
void script_ask(Script *script, QuestionKind kind, const char *name);

/* Translates and fills in the sentence `name` for the draft, without adding a step. */
Text script_sentence(const Script *script, const char *name);

/* ---- Data for steps to point to. The lesson owns it ---- */

/* A row with its table, from a row or from text such as "1 5 2". */
const Round *script_round(Script *script, const Row *row);
const Round *script_example(Script *script, const char *piles);

/* A trace for the caller to fill, or one as `method` fills it. */
TableTrace *script_blank_trace(Script *script);
const TableTrace *script_trace(Script *script, const Round *round, Method method);

/* The calls that recursion makes on `round`, with or without a memo. */
const CallTree *script_tree(Script *script, const Round *round, bool memo);
