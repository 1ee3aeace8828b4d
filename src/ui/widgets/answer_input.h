/* The keys with which a step's question is answered, in a lesson or a quiz: an end, a numbered
 * choice, a typed number, or cells picked with a cursor. */
#pragma once

#include "learn/lesson.h"
#include "ui/keys.h"
#include "ui/widgets/grid.h"

enum {
    ANSWER_LEFT_END = ACTION_ANSWER,
    ANSWER_RIGHT_END,
    ANSWER_SUBMIT,
    ANSWER_PICK,
    ANSWER_LEFT,
    ANSWER_RIGHT,
    ANSWER_UP,
    ANSWER_DOWN,
    ANSWER_CHOICE = ACTION_ANSWER + 20, /* plus the number of the choice */
};

/* Rows for the top of a screen's key table. They are live while answer_input_allows them. */
// clang-format off
#define ANSWER_BINDINGS                                                                             \
    {ANSWER_LEFT_END, {'l'}, N_("choose"), N_("Choose the left end"), 0, 0},                        \
    {ANSWER_RIGHT_END, {'r'}, N_("choose"), N_("Choose the right end"), 0, 0},                      \
    {ANSWER_CHOICE + 1, {'1'}, N_("choose"), N_("Give the first answer"), 0, 0},                    \
    {ANSWER_CHOICE + 2, {'2'}, N_("choose"), N_("Give the second answer"), 0, 0},                   \
    {ANSWER_CHOICE + 3, {'3'}, N_("choose"), N_("Give the third answer"), 0, 0},                    \
    {ANSWER_SUBMIT, {K_ENTER}, N_("answer"), N_("Give the number that you have typed"), 0, 0},      \
    {ANSWER_LEFT, {K_LEFT}, N_("move"), N_("Move the cursor left: drop the right pile"), 0, 0},     \
    {ANSWER_RIGHT, {K_RIGHT}, N_("move"), N_("Move the cursor right"), 0, 0},                       \
    {ANSWER_UP, {K_UP}, N_("move"), N_("Move the cursor up"), 0, 0},                                \
    {ANSWER_DOWN, {K_DOWN}, N_("move"), N_("Move the cursor down: drop the left pile"), 0, 0},      \
    {ANSWER_PICK, {K_ENTER}, N_("pick"), N_("Pick the cell under the cursor, or click it"), 0, 0}
// clang-format on

/* The answer that is being put together. */
typedef struct {
    Span cursor;    /* for picking sources */
    char typed[18]; /* a number: too short to overflow */
} AnswerInput;

AnswerInput answer_input_start(const Step *step);

/* Whether an action is in the range that keys.h keeps for answers. */
static inline bool answer_input_owns(int action) {
    return action >= ACTION_ANSWER && action < ACTION_OWN;
}

/* Whether such an action fits the step's question. */
bool answer_input_allows(const AnswerInput *input, const Step *step, int action);

/* Performs it. Returns true if it gave a response, and false if it only moved the cursor. */
bool answer_input_act(AnswerInput *input, const Step *step, int action, Response *response);

/* Takes a key that is part of a number, where one is wanted. */
bool answer_input_type(AnswerInput *input, const Step *step, const Event *event);

/* Adds what has been typed. */
void answer_input_notes(const AnswerInput *input, const Step *step, Notes *notes);
