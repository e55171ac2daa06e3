#include "screens/game/frame_pace.h"

Micros frame_pace_next(FramePace *pace, Micros now, int32_t frames_per_second)
{
    Micros bucket = (now - pace->last) / PACE_BUCKET_MICROS;
    if (pace->frames++ > 0)
        pace->intervals[bucket < PACE_BUCKETS ? bucket : PACE_BUCKETS - 1]++;
    pace->last = now;
    // A late frame is not made up for with a burst of early ones.
    pace->due += SECONDS(1) / frames_per_second;
    if (pace->due < now)
        pace->due = now;
    return pace->due;
}

double frame_pace_p99_ms(const FramePace *pace)
{
    int64_t counted = 0;
    int bucket = 0;
    while (counted * 100 < (pace->frames - 1) * 99)
        counted += pace->intervals[bucket++];
    return bucket * PACE_BUCKET_MICROS / 1000.0;
}
