#include "base/clock.h"

#include <time.h>

static Micros read_clock(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
}

Micros clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

void clock_sleep_until(Micros moment)
{
    struct timespec until = {(time_t)(moment / SECONDS(1)), (long)(moment % SECONDS(1) * 1000)};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

Micros clock_cpu_used(void)
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

Date clock_date(int64_t seconds, Zone zone, const char *format)
{
    Date date;
    time_t moment = (time_t)seconds;
    struct tm parts;
    if (!(zone == ZONE_UTC ? gmtime_r(&moment, &parts) : localtime_r(&moment, &parts)) ||
        strftime(date.text, sizeof date.text, format, &parts) == 0)
        return (Date){""};
    return date;
}
