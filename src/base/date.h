/* Reads and writes dates, which are days since 1970, and moments, which are seconds since 1970. */
#pragma once

#include "base/base.h"

/* Reads YYYY-MM-DD, a real date from 1970 on. */
bool date_read(const char *text, int *day);
Text date_text(int day);

/* By the local clock. */
int date_today(void);

/* YYYY-MM-DDTHH:MM:SSZ. */
bool date_read_moment(const char *text, int64_t *seconds);
Text date_moment_text(int64_t seconds);

/* "2026-12-25 09:30", by the local clock. */
Text date_local_text(int64_t seconds);

/* Milliseconds from some fixed moment, for timing. Setting the clock does not move it. */
int64_t date_clock_ms(void);
