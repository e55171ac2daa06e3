#include "base/clock.h"

#include <time.h>

Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
}

void clock_sleep_until(Micros moment)
{
    struct timespec until = {moment / SECONDS(1), moment % SECONDS(1) * 1000};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}
