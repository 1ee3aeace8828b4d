/* Pencil marks, as in sudoku: the player groups neighbouring piles and writes a number under each
 * group. The game neither checks nor computes them, so they are not help. The board draws them. */
#pragma once

#include "ui/app.h"

enum { PENCIL_LEFT = ACTION_PENCIL, PENCIL_RIGHT, PENCIL_GROUP, PENCIL_ERASE, PENCIL_TOGGLE };

/* Rows for a screen's key table, which go before any others. `on` is the screen's state bit for the
 * pencil being in hand. */
// clang-format off
#define PENCIL_BINDINGS(on)                                                                        \
    {PENCIL_LEFT, {K_LEFT}, N_("move"), N_("Move left"), on, 0},                                   \
    {PENCIL_RIGHT, {K_RIGHT}, N_("move"), N_("Move right"), on, 0},                                \
    {PENCIL_GROUP, {' '}, N_("group"), N_("Group with the next on the right; then type a number"), on, 0}, \
    {PENCIL_TOGGLE, {K_ESCAPE, K_ENTER, 'p'}, N_("done"), N_("Put the pencil down; the marks stay"), on, 0}, \
    {PENCIL_ERASE, {K_BACKSPACE, K_DELETE}, N_("erase"), N_("Erase a digit, and then the group"), on, 0}
// clang-format on

enum { MOST_PENCIL_MARKS = 100, MOST_PENCIL_LINES = 7, PENCIL_TEXT_SIZE = 13 };

typedef struct {
    Span piles;
    int line; /* from 0; a group is drawn beneath those that it holds */
    char text[PENCIL_TEXT_SIZE];
} PencilMark;

/* All zeros is no marks. */
typedef struct {
    bool is_in_hand;
    int cursor; /* a pile of the group that the cursor is on */
    int count;
    PencilMark marks[MOST_PENCIL_MARKS]; /* oldest first */
} Pencil;

/* `live` is the piles in play, throughout. */

/* Does one of the actions above. If it cannot, it sets `error`. */
void pencil_act(Pencil *pencil, int action, Span live, Text *error);

/* Writes a digit or a minus under the cursor's group. False for any other key. */
bool pencil_type(Pencil *pencil, uint32_t key, Span live, Text *error);

/* The pile or the group that the cursor is on. */
Span pencil_cursor(const Pencil *pencil, Span live);

/* What to do next, in a sentence. */
const char *pencil_advice(const Pencil *pencil, Span live);

/* The lines that the marks take; at least one, for the cursor, while the pencil is in hand. */
int pencil_lines(const Pencil *pencil);
