#include "screens/app/frame_limiter.h"

Micros frame_limiter_next(FrameLimiter *limiter, Micros now, int32_t frames_per_second)
{
    Micros bucket = (now - limiter->last) / FRAME_BUCKET_MICROS;
    if (limiter->frames++ > 0)
        limiter->intervals[bucket < FRAME_BUCKET_COUNT ? bucket : FRAME_BUCKET_COUNT - 1]++;
    limiter->last = now;
    // A late frame is not made up for with a burst of early ones.
    limiter->due += SECONDS(1) / frames_per_second;
    if (limiter->due < now)
        limiter->due = now;
    return limiter->due;
}

double frame_limiter_p99_ms(const FrameLimiter *limiter)
{
    int64_t counted = 0;
    int bucket = 0;
    while (counted * 100 < (limiter->frames - 1) * 99)
        counted += limiter->intervals[bucket++];
    return bucket * FRAME_BUCKET_MICROS / 1000.0;
}
