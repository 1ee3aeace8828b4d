/* Every screen of the full-screen front end. Each is a file in this folder, and each function here
 * pushes its screen onto the stack (see ui/app.h). A screen that cannot be opened leaves a notice
 * instead. The widgets that screens are made of are included here, once for all of them. */
#pragma once

#include "learn/lesson.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/score.h"
#include "ui/widgets/scroll.h"
#include "ui/widgets/stepper.h"
#include "ui/widgets/text_field.h"

/* ../loop.c: runs the screens until quit. The terminal must have been started. */
void loop_run(App *app);

/* menu_screen.c: the title, which is at the bottom of the stack. Unless `level_given`, it offers
 * the level that the player has reached. */
void menu_open(App *app, bool level_given);

/* Takes over the game of an activity, and opens it as a demo or to be played. */
void activity_screen_open(App *app, Saved *saved);

/* card_screen.c: the game's options, the card for two players, or the settings. */
void card_open(App *app, Card card);

/* play_screen.c: a game or a puzzle, from its first move to its result. Takes over `saved`, which
 * must be solved. */
void play_open(App *app, Saved *saved, Opening opening);

/* review_screen.c: steps through a solved game with the coach. `game` must outlive the screen. */
void review_open(App *app, const Game *game);

/* demo_screen.c: two strategies play a row, with commentary. The first takes over `game`, which is
 * of MODE_DEMO. The second shows best play on the row of `table`, with the editor on top. */
void demo_open(App *app, Game *game);
void demo_open_editing(App *app, const Table *table);

/* table_screen.c: a cursor that explains any cell of a table, which is never changed and must
 * outlive the screen. If `cursor` is not a cell, it starts on the whole row's cell. A row that is
 * played from the table follows on from the game `origin`, unless that is NULL. */
#define EXPLORE_HELP N_("Go into the table, where each cell is explained")
void table_screen_open(App *app, const Table *table, View view, Span cursor, const Game *origin);

/* course_screen.c: the list of lessons, with the lesson `focus` selected. The lessons run on `row`,
 * which must outlive the screen, or on their own rows if that is NULL. */
void course_open(App *app, int focus, const Row *row);

/* lesson_screen.c: steps through a lesson or a lecture, on a copy of `row` or on its own. With
 * `at_quiz`, its quiz opens on top. The second takes that screen on to the next lesson. */
void lesson_open(App *app, const Syllabus *syllabus, const Row *row, bool at_quiz);
void lesson_go_on(Screen *screen);

/* quiz_screen.c: the quiz of the lesson or lecture whose screen is on top, or questions about the
 * table of a row. Passing marks a lesson as done. */
void quiz_open(App *app, const Lesson *lesson);
void quiz_open_on_row(App *app, const Row *row);

/* solution_screen.c: a whole solution by a lesson's method, in one language at a time. */
void solution_open(App *app, const char *lesson);

/* history_screen.c: past games, newest first. */
void history_open(App *app);

/* stats_screen.c: results, accuracy and progress. */
void stats_open(App *app);

/* help_screen.c: what the screen below is for, and its keys. */
void help_open(App *app);

/* editor_screen.c: a row is typed. On Enter the acceptor is called with the screen that opened the
 * editor. It can refuse by returning false with an error, but must not open or close screens.
 * `row` may be NULL. With `may_be_empty`, an empty field is accepted as a NULL row. */
typedef bool RowAcceptor(Screen *owner, const Row *row, Text *error);
void editor_open_row(App *app, const Row *row, bool may_be_empty, RowAcceptor *acceptor);
