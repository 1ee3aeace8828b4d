/* Statistics as lines for a person. */
#pragma once

#include "coach/stats.h"

enum { MOST_STATS_LINES = 60 };

/* Tables come already aligned, so these are lines rather than notes. */
typedef struct {
    int count;
    struct {
        Tone tone;
        Text text;
    } lines[MOST_STATS_LINES];
} StatsPage;

/* A `narrow` table leaves out some columns. */
void stats_page_write(StatsPage *page, const Stats *stats, int lessons_done, int lessons,
                      bool narrow);
