/* A taken pile on its way to its owner's haul. */
#pragma once

#include "ui/widgets/heap.h"

/* All zeros is none. It goes by ticks, so a screen ends it by clearing it. */
typedef struct {
    int step; /* from 1 */
    int step_ms;
} Flight;

/* One that takes no longer than the pause between moves; none if there is no pause. */
Flight flight_start(int delay_ms);

/* Moves it on. Returns the time that it took, once it has landed, and 0 until then. */
int flight_tick(Flight *flight);

/* `from` is where the pile stood. With no `heap`, only its number flies. */
void flight_draw(Flight flight, Heap heap, int64_t pile, Style style, Rect from, Pen to);
