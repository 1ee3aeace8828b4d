/* Thin wrappers around strftime and strptime. A day is converted by way of its midnight in UTC. */
#include "base/date.h"

#include <time.h>

enum { DAY_SECONDS = 86400 };
#define DATE_FORMAT "%Y-%m-%d"
#define MOMENT_FORMAT DATE_FORMAT "T%H:%M:%SZ"

/* `convert` is gmtime_r or localtime_r. */
static Text format_time(const char *format, int64_t seconds,
                        struct tm *(*convert)(const time_t *, struct tm *)) {
    struct tm parts = {0};
    convert(&(time_t){(time_t)seconds}, &parts);
    Text text = {""};
    strftime(text.s, sizeof text.s, format, &parts);
    return text;
}

/* Formatting the result again catches 30 February, which timegm would move into March. */
static bool parse_time(const char *format, const char *text, int64_t *seconds) {
    struct tm parts = {0};
    if (!strptime(text, format, &parts))
        return false;

    *seconds = timegm(&parts);
    return *seconds >= 0 && strcmp(format_time(format, *seconds, gmtime_r).s, text) == 0;
}

bool date_read(const char *text, int *day) {
    int64_t seconds = 0;
    const bool valid = parse_time(DATE_FORMAT, text, &seconds);
    *day = (int)(seconds / DAY_SECONDS);
    return valid;
}

Text date_text(int day) {
    return format_time(DATE_FORMAT, (int64_t)day * DAY_SECONDS, gmtime_r);
}

int date_today(void) {
    struct tm parts = {0};
    localtime_r(&(time_t){time(NULL)}, &parts);
    return (int)(timegm(&parts) / DAY_SECONDS);
}

bool date_read_moment(const char *text, int64_t *seconds) {
    return parse_time(MOMENT_FORMAT, text, seconds);
}

Text date_moment_text(int64_t seconds) {
    return format_time(MOMENT_FORMAT, seconds, gmtime_r);
}

Text date_local_text(int64_t seconds) {
    return format_time(DATE_FORMAT " %H:%M", seconds, localtime_r);
}

int64_t date_clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
