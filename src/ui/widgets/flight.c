#include "ui/widgets/flight.h"

#include "base/text.h"
#include "base/utf8.h"

enum { STEPS = 5, STEP_MS = 32 };

Flight flight_start(int delay_ms) {
    const int step_ms = min_int(STEP_MS, delay_ms / STEPS);
    return (Flight){step_ms > 0, step_ms};
}

int flight_tick(Flight *flight) {
    if (flight->step++ < STEPS)
        return 0;
    flight->step = 0;
    return STEPS * flight->step_ms;
}

static int part_way(int from, int to, Flight flight) {
    return from + (to - from) * flight.step / (STEPS + 1);
}

void flight_draw(Flight flight, Heap heap, int64_t pile, Style style, Rect from, Pen to) {
    const int middle = part_way(from.x + from.width / 2, to.x, flight);
    const int y = part_way(from.y + from.height, to.y, flight);

    /* The stones pour into the haul, so there are fewer as they go. */
    if (heap.across) {
        const Rect above = {middle - from.width / 2, to.y + 1, from.width, y - to.y - 1};
        heap_draw(heap, part_way((int)pile, 0, flight), FILL_SOLID, style, above);
    }

    const Text number = text_format(" %s ", NUM(pile));
    const int width = utf8_width(number.s);
    Pen pen = pen_at((Rect){middle - width / 2, y, width, 1}, 0);
    pen_put(&pen, style == STYLE_FIRST ? STYLE_FIRST_TURN : STYLE_SECOND_TURN, number.s);
}
