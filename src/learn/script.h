/* What a lesson is written with. Sentences get their {numbers} from the step's row and interval,
 * so none is typed into the text. When memory runs out, `failed` is set. */
#pragma once

#include "learn/lesson.h"

enum { MOST_WORDS = 24, WORD_SIZE = 96 };

/* Something on the heap that steps point to. */
struct Part {
    Part *next;
    Match scene;
    CallTree tree;
    Sheet sheet;
};

typedef struct {
    Lesson *lesson;
    const char *example; /* the lesson's default row */
    bool lecture;        /* put questions to the room, and need no key but forward */
    bool failed;
    Step step; /* the next step: set what changes, then say a sentence */
    int word_count;
    struct {
        const char *name;
        char value[WORD_SIZE];
    } words[MOST_WORDS];
} Script;

/* Adds `script->step` with the sentence `name`, then clears the step's one-time flags. */
void script_say(Script *script, const char *name);

/* Fills in a sentence for the present step without adding it. */
Text script_sentence(const Script *script, const Prose *prose);

/* Give values to further {names}. */
void script_set(Script *script, const char *name, const char *value);
void script_set_number(Script *script, const char *name, int64_t value);

/* Sets {pile}, {side} and {mover} for the `move`-th move, which takes `end` of `span` in `row`. */
void script_set_move(Script *script, const Row *row, Span span, End end, int move);

/* Starts a section with a fresh step that shows the whole of `scene`. */
void script_begin(Script *script, const Match *scene, Picture picture);
void script_mark(Script *script, Code code, int line);

/* Each makes a part that lives as long as the lesson. NULL when memory runs out. */
const Match *script_scene(Script *script, const Row *row);
const Match *script_example(Script *script, const char *piles);
Sheet *script_blank_sheet(Script *script);
const Sheet *script_sheet(Script *script, const Match *scene, Method method);
const CallTree *script_tree(Script *script, const Match *scene, bool memo);
