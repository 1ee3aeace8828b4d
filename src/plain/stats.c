#include "coach/stats_page.h"
#include "learn/course.h"
#include "plain/plain.h"
#include "plain/print.h"

bool plain_stats(const Visit *visit, Text *error) {
    Stats stats;
    if (!stats_gather(&stats, visit->damage, error))
        return false;

    StatsPage page;
    stats_page_write(&page, &stats, course_count_done(&visit->settings), COURSE_LESSONS, false);
    for (int k = 0; k < page.count; k++)
        print_line("%s", page.lines[k].text.s);
    return true;
}
