// Keeping frames apart, and counting how far apart they came.
#pragma once

#include "base/clock.h"

enum { PACE_BUCKET_MICROS = 100, PACE_BUCKETS = 10000 };

typedef struct {
    Micros due, last;
    int64_t frames;
    uint32_t intervals[PACE_BUCKETS]; // the last bucket holds all that are longer
} FramePace;

// Notes a frame shown at `now`, and returns when to begin the next.
Micros frame_pace_next(FramePace *pace, Micros now, int32_t frames_per_second);
// The time between frames that 99 in 100 do not exceed.
double frame_pace_p99_ms(const FramePace *pace);
