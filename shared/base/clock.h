// Real time. Only a program's main loop reads it; everything below is told the time.
#pragma once

#include <stdint.h>

typedef int64_t Micros;

#define MILLISECONDS(count) ((Micros)((count)*1000))
#define SECONDS(count) ((Micros)((count)*INT64_C(1000000)))

// From some moment in the past; it never goes back.
Micros clock_now(void);
// Returns early on a signal.
void clock_sleep_until(Micros moment);
// The processor time that the whole program has used.
Micros clock_cpu_used(void);

typedef enum { ZONE_LOCAL, ZONE_UTC } Zone;

typedef struct {
    char text[48];
} Date;

// `seconds` since 1970, in strftime's `format`. Empty if that cannot be written.
Date clock_date(int64_t seconds, Zone zone, const char *format);
