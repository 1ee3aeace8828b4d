/* A pile as stones that can be counted: full layers, and the rest on top. */
#pragma once

#include <stdint.h>

#include "term/draw.h"

/* A pile as stones that can be counted: full layers, and the rest on top. */

/* How all the piles of a row are laid. `across` is 0 where stones will not do. */
typedef struct {
    int stone; /* its kind, largest first */
    int across;
} StoneLayout;

/* Hollow is the second colour, and faint is a pile that is out of play. */
typedef enum { FILL_SOLID, FILL_HOLLOW, FILL_FAINT, FILL_KINDS } StoneFill;

/* The largest stones with which a pile of `highest` fits into `room`, with one to a `slot` of
 * columns. */
StoneLayout stones_choose(int64_t highest, Size room, int slot);

int stones_height(StoneLayout heap, int count);

/* Stands `count` stones on the bottom of `column`, in its middle. */
void stones_draw(StoneLayout heap, int count, StoneFill fill, Style style, Rect column);

/* Piles as bars on one scale, for rows that are too long, large or negative for stones. */

/* The caller sets the first three, and bars_place the room on each side of the baseline. */
typedef struct {
    int64_t highest, deepest; /* both at least 0 */
    bool has_shades;          /* which come only in whole lines, so that all bars must */
    Rect above, below;
} Bars;

/* Shares out `area`, and draws the baseline across it if any pile is negative. */
void bars_place(Bars *bars, Rect area);

/* Uses only the columns of `column`. `shade` is NULL for a solid bar. */
void bars_draw(const Bars *bars, int64_t pile, const char *shade, Style style, Rect column);

/* A taken pile on its way to its owner's haul. */

/* All zeros is none. It goes by ticks, so a screen ends it by clearing it. */
typedef struct {
    int step; /* from 1 */
    int step_ms;
} Animation;

/* One that takes no longer than the pause between moves; none if there is no pause. */
Animation animation_start(int delay_ms);

/* Moves it on. Returns the time that it took, once it has landed, and 0 until then. */
int animation_tick(Animation *animation);

/* `from` is where the pile stood. With no `heap`, only its number flies. */
void animation_draw(Animation animation, StoneLayout heap, int64_t pile, Style style, Rect from,
                    Pen to);
