#include "base/clock.h"

#include <time.h>
#include <windows.h>

// Windows counts time in tenths of a microsecond.
enum { TENTHS = 10, HIGH_RESOLUTION_TIMER = 2 };

Micros clock_now(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return SECONDS(count.QuadPart / rate.QuadPart) + SECONDS(count.QuadPart % rate.QuadPart) / rate.QuadPart;
}

void clock_sleep_until(Micros moment)
{
    Micros left = moment - clock_now();
    if (left <= 0)
        return;
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION_TIMER, TIMER_ALL_ACCESS);
    // Windows 10 has that kind only since 2018.
    if (timer && SetWaitableTimer(timer, &(LARGE_INTEGER){.QuadPart = -left * TENTHS}, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    else
        Sleep((DWORD)((left + MILLISECONDS(1) - 1) / MILLISECONDS(1)));
    if (timer)
        CloseHandle(timer);
}

static Micros micros_of(FILETIME time)
{
    return ((Micros)time.dwHighDateTime << 32 | time.dwLowDateTime) / TENTHS;
}

Micros clock_cpu_used(void)
{
    FILETIME created, ended, kernel = {0}, user = {0};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return micros_of(kernel) + micros_of(user);
}

Date clock_date(int64_t seconds, Zone zone, const char *format)
{
    Date date;
    time_t moment = seconds;
    // Each thread has its own result.
    const struct tm *parts = zone == ZONE_UTC ? gmtime(&moment) : localtime(&moment);
    return parts && strftime(date.text, sizeof date.text, format, parts) > 0 ? date : (Date){""};
}
