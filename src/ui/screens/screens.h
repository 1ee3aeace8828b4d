/* A game or a puzzle, from its first move to its end screen: keys become the referee's requests. */
#pragma once

#include "learn/lesson.h"
#include "solve/view.h"
#include "ui/app.h"
#include "ui/widgets/grid.h"

/* A screen with one text field. What is refused stays typed, with the reason beneath it. */

/* Each gets the screen that opened the editor. They return false, with the cause, to refuse.
 * They must not open or close screens. */
typedef bool TextAcceptor(Screen *owner, const char *text, Text *error);
typedef bool RowAcceptor(Screen *owner, const Row *row, Text *error);

void editor_open_text(App *app, const char *title, const char *prompt, const char *text,
                      TextAcceptor *acceptor);

/* `row` may be NULL. With `may_be_empty`, an empty field is accepted as a NULL row. */
void editor_open_row(App *app, const Row *row, bool may_be_empty, RowAcceptor *acceptor);

/* Inside a table: a free cursor that explains any cell. */

/* `table` must outlive the screen, and is never changed. A `cursor` that is no cell stands for the
 * whole row's. */
void table_screen_open(App *app, const Table *table, View view, Span cursor);

/* The same for the table of `game`, after which a row that is played from here is dealt. */
void table_screen_open_game(App *app, const Game *game, Span cursor);

/* Opens the cell of `grid` that `event` clicks; false if it clicks none. */
bool table_screen_click(App *app, const Grid *grid, const Table *table, View view,
                        const Event *event);

/* A round of questions. */

/* Called with the screen below once the quiz has closed, if the learner asked to go on. */
typedef void QuizSequel(Screen *below, bool core_only);

/* The quiz of a lesson or a lecture; passing it marks a lesson as done. When memory runs out, each
 * leaves a notice instead. */
void quiz_open(App *app, const Lesson *lesson, QuizSequel *sequel);

/* Questions about the cells of a row's table. */
void quiz_open_on_row(App *app, const Row *row);

/* Two strategies play a row, narrated, with their path through the table in view. */

/* Takes over `game`, a MODE_DEMO one. */
void demo_open(App *app, Game *game);

/* Opens a demo of best play on the row of `table`, with the editor on top. */
void demo_open_editing(App *app, const Table *table);

/* Steps through a game with the coach. */

/* Borrows `game`, which must outlive the screen. */
void review_open(App *app, const Game *game);

/* Takes over `record`. */
void review_open_owned(App *app, Record *record);

/* A game or a puzzle, from its first move to its end screen: keys become the referee's requests. */

/* Takes over `saved`. */
void play_open(App *app, Saved *saved, Opening opening);

/* The menu, at the bottom of every stack. All of the game is reachable from it. */

/* With `customised`, Enter starts the game that the settings describe, not the path. False when
 * memory runs out. */
void menu_open(App *app, bool customised);

/* Takes over the game of an activity, and opens it as a demo or to be played. */
void activity_screen_open(App *app, Saved *saved);

/* A lesson's whole solution, in one language at a time. */

/* For a lesson with no method of its own, it leaves a notice that says so. */
void solution_open(App *app, const char *lesson);

/* Steps through one lesson, or a lecture. */

/* Pushes it on a copy of `row`, or on its own row if that is NULL, and its quiz on top if that is
 * wanted. When memory runs out, it leaves a notice instead. */
void lesson_open(App *app, const Syllabus *syllabus, const Row *row, bool at_quiz);

/* The list of lessons. */

/* Pushes the list, with the lesson `focus` picked out. `row`, which may be NULL, is copied for the
 * lessons to run on. */
void course_open(App *app, int focus, const Row *row);

/* The help, made from the live keys of the screen beneath it. */

void help_open(App *app);

/* Past games, newest first. */

/* With no games, this only leaves a notice. */
void history_open(App *app);

/* Results, accuracy and progress. */

void stats_open(App *app);
