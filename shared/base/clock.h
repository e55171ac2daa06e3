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
