/* What a lesson is written with: set what changes in the next step, then say a sentence. */
#pragma once

#include "base/rng.h"
#include "learn/lesson.h"
#include "solve/table.h"

/* Fills in the {names} of a lesson's sentence, so that no number is typed into the text. */

enum { MOST_PLACEHOLDERS = 24, PLACEHOLDER_SIZE = 96 };

/* The value of one {name}. */
typedef struct {
    const char *name;
    char value[PLACEHOLDER_SIZE];
} Placeholder;

/* The {names} that do not follow from a row and an interval. All zeros is none. */
typedef struct {
    int count;
    Placeholder items[MOST_PLACEHOLDERS];
} Placeholders;

/* Gives `name` a value, or a new one. The value is copied; the name is not. */
void sentence_set(Placeholders *given, const char *name, const char *value);

/* `prose` in the user's language. Each {name} is looked for in `given`, then among the facts of the
 * table's row, then among those of `state`; it must be found. */
Text sentence_fill(const Prose *prose, const Placeholders *given, const Table *table,
                   const State *state);

/* What a lesson is written with: set what changes in the next step, then say a sentence. */

/* A lesson while it is being written. */
typedef struct {
    Lesson *lesson;
    const char *example; /* the lesson's default row */
    bool lecture;        /* put questions to the room, and need no key but forward */
    bool is_quiz;
    Rules rules;      /* of the present chapter */
    const Round *own; /* the row that the present chapter is about */
    Rng rng;          /* for the order of choices, and what a quiz asks */
    bool skips;       /* steps like the last have been left out before the next */
    bool failed;      /* memory ran out; course_build looks once, at the end */
    Step step;        /* the next one */
    Placeholders placeholders;
} Script;

/* One question of a quiz. */
typedef struct {
    void (*make)(Script *script, const Round *round); /* adds steps that ask and answer in turn */
    int piles;                                        /* of the row that is dealt for it */
    bool (*suits)(const Round *round);                /* may be NULL */
} QuestionMaker;

/* Adds `script->step` with the sentence `name`, then clears the step's one-time flags. */
void script_say(Script *script, const char *name);

/* The same for a question. The sentence of a choice is "question | right | wrong | wrong". */
void script_ask(Script *script, QuestionKind kind, const char *name);

/* Before asking for a number: the sentence `name` says what lies behind a wrong one. */
void script_trap(Script *script, int64_t answer, const char *name);

/* Fills in a sentence for the present step without adding it. */
Text script_sentence(const Script *script, const Prose *prose);

/* Give values to {names} that the step's row and interval do not supply. */
void script_set(Script *script, const char *name, const char *value);
void script_set_number(Script *script, const char *name, int64_t value);

/* Sets {pile}, {side} and {mover} for the `move`-th move, which takes `end` of `span` in `row`. */
void script_set_move(Script *script, const Row *row, Span span, End end, int move);

/* Starts a section with a fresh step about the whole of `round`. The picture's data is zeros. */
void script_begin(Script *script, const Round *round, Picture picture);

/* The same with all of best play made on it. */
void script_show_best_line(Script *script, const Round *round, Picture picture);

/* Shows `code` beside the picture, or keeps what is shown, and marks the line that holds `part`. */
void script_mark(Script *script, Code code, const char *part);
void script_mark_line(Script *script, const char *part);

/* Each of the rest makes a part that lesson_free frees. When memory runs out, it sets `failed` and
 * returns NULL. */

/* A row with its table, from a row or from text such as "1 5 2". */
const Round *script_round(Script *script, const Row *row);
const Round *script_example(Script *script, const char *piles);

/* A sheet for the caller to fill, or one as `method` fills it. */
TableTrace *script_blank_trace(Script *script);
const TableTrace *script_trace(Script *script, const Round *round, Method method);

/* The calls that recursion makes on `round`, with or without a memo. */
const CallTree *script_tree(Script *script, const Round *round, bool memo);
