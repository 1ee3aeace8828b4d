/* Time and signals while other programs run. A signal to quit is held until they are cleared up. */
#pragma once

#include <stdbool.h>

/* In seconds. It never goes back. */
double alarm_clock(void);

/* False when the system has no descriptors left. */
bool alarm_start(void);

/* Whether such a signal has come. */
bool alarm_has_rung(void);

/* A descriptor that becomes readable at a signal or when a child ends, and how to quieten it. */
int alarm_descriptor(void);
void alarm_acknowledge(void);

/* Waits, but not past a signal. */
void alarm_sleep(int milliseconds);

/* Ends the program by the signal that was held, if there was one. */
void alarm_finish(void);
