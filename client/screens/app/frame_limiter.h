// Keeping frames apart, and counting how far apart they came.
#pragma once

#include "base/clock.h"

enum { FRAME_BUCKET_MICROS = 100, FRAME_BUCKET_COUNT = 10000 };

typedef struct {
    Micros due, last;
    int64_t frames;
    uint32_t intervals[FRAME_BUCKET_COUNT]; // the last bucket holds all that are longer
} FrameLimiter;

// Notes a frame shown at `now`, and returns when to begin the next.
Micros frame_limiter_next(FrameLimiter *limiter, Micros now, int32_t frames_per_second);
// The time between frames that 99 in 100 do not exceed.
double frame_limiter_p99_ms(const FrameLimiter *limiter);
