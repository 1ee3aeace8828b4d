/* A step of a lesson or a quiz on the screen: its picture, its listing and its prose, and the keys
 * that answer its question with an end, a numbered choice, a typed number, or picked cells. */
#pragma once

#include "learn/lesson.h"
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

/* Rows for the top of a screen's key table. They are live while lesson_view_allows them. */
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

/* A step, and the answer that is being put together. */
typedef struct {
    const Step *step;
    Span cursor;    /* for picking sources */
    char typed[18]; /* a number: too short to overflow */
    Grid grid;      /* where the cells were drawn, for clicks; none if the picture has no table */
} LessonView;

/* A view of `step` with no answer yet. It also sizes the screen that is to show it. */
LessonView lesson_view_start(Screen *screen, const Step *step);

/* Draws the step with `notes` as its words. */
void lesson_view_draw(LessonView *view, Notes *notes, Rect body);

/* Whether an action is in the range that keys.h keeps for answers. */
static inline bool action_is_answer(int action) {
    return action >= ACTION_ANSWER && action < ACTION_OWN;
}

/* Whether such an action fits the step's question. */
bool lesson_view_allows(const LessonView *view, int action);

/* Performs it. True if it gave a response for the screen to mark; false if it moved the cursor. */
bool lesson_view_act(LessonView *view, int action, Response *response);

/* Takes a key that is part of a number, where one is wanted. */
bool lesson_view_type(LessonView *view, uint32_t key);

/* Adds what has been typed. */
void lesson_view_add_typed(const LessonView *view, Notes *notes);
