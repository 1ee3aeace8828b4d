/* Questions that several quizzes share. Each asks about the corner of the scene's table. */
#pragma once

#include "learn/script.h"

/* Asks the sentence "ask_NAME" on the step as it stands, and then says "told_NAME". */
void ask_choice(Script *script, const char *name);
void ask_number(Script *script, const char *name, int64_t answer);

/* Begins on the table as `method` fills it, with all but the corner written. False when memory
 * runs out. */
bool ask_begin_corner(Script *script, const Match *scene, Method method);

/* Then asks about that corner: ASKS_END, ASKS_CELL or ASKS_SOURCES. */
void ask_corner(Script *script, Asking kind);

/* Says which end is best on the step's span. */
void ask_tell_cell(Script *script);

/* For a Poser: the larger end is a mistake; or the ends at least are not worth the same. */
bool ask_greed_fails(const Match *scene);
bool ask_ends_differ(const Match *scene);
