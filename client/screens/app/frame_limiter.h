// Caps the frame rate, and keeps a histogram of frame times for --report.
#pragma once

#include "base/clock.h"

#include <stdbool.h>

enum { FRAME_BUCKET_MICROS = 100, FRAME_BUCKET_COUNT = 10000 };

// Zero-initialise it.
typedef struct {
    Micros next_frame_at;
    Micros last_shown_at; // 0 unless the last frame was shown
    Micros longest_interval;
    int64_t frames, intervals;              // shown, and measured between two that were shown
    uint32_t histogram[FRAME_BUCKET_COUNT]; // the last bucket also counts every longer interval
} FrameLimiter;

// Sets `next_frame_at` after a frame that ended at `now`. It is counted only if it was `shown`.
void frame_limiter_end_frame(FrameLimiter *limiter, Micros now, int32_t frames_per_second, bool shown);
// The 99th percentile of the time between frames.
double frame_limiter_p99_ms(const FrameLimiter *limiter);
