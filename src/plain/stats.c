#include "coach/stats_page.h"
#include "learn/course.h"
#include "plain/plain.h"
#include "plain/print.h"

bool plain_stats(const Visit *visit, Text *error) {
    Stats stats;
    StatsPage page = {0};
    const bool gathered = stats_gather(&stats, visit->damage, error);
    if (gathered)
        stats_page_write(&page, &stats, course_count_done(&visit->settings), COURSE_LESSONS, false);
    stats_free(&stats);

    for (int k = 0; k < page.count; k++)
        print_line("%s", page.lines[k].text.s);
    return gathered;
}
