// Caps the frame rate, and keeps a histogram of frame times for --report.
#pragma once

#include "base/clock.h"

enum { FRAME_BUCKET_MICROS = 100, FRAME_BUCKET_COUNT = 10000 };

// Zero-initialise it.
typedef struct {
    Micros next_frame_at, last_frame_at;
    int64_t frames;
    uint32_t histogram[FRAME_BUCKET_COUNT]; // the last bucket also counts every longer frame
} FrameLimiter;

// Counts a frame that ended at `now`, and sets `next_frame_at`.
void frame_limiter_end_frame(FrameLimiter *limiter, Micros now, int32_t frames_per_second);
// The 99th percentile of the time between frames.
double frame_limiter_p99_ms(const FrameLimiter *limiter);
