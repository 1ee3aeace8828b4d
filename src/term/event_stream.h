/* All that happens, as one stream of events. */
#pragma once

#include "term/event.h"

/* Milliseconds from some fixed moment. */
int64_t event_clock(void);

/* Drops the text that is waiting, as the rest of a paste that the terminal did not mark. */
void event_drop_waiting_text(void);

/* Waits for the next event; EVENT_TIMER once event_clock reaches `deadline`. `typing` says that a
 * text field is open. */
Event event_next(int64_t deadline, bool typing);
