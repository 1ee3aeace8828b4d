/* Pasted text, which must reach a text field whole, and never run as keys. */
#pragma once

#include "term/event.h"

/* Reads what follows the start of a bracketed paste, even one that is too long to keep. */
Event paste_read_bracketed(void);

/* Whether what is waiting is the rest of a bracketed paste that stalled. */
bool paste_goes_on(void);

/* For a text field: whether what is waiting is a paste from a terminal that does not bracket one.
 * One line that ends in Enter is typing, as scripts send it. */
bool paste_is_waiting(void);
Event paste_read_waiting(void);
