#include "screens/app/frame_limiter.h"

void frame_limiter_end_frame(FrameLimiter *limiter, Micros now, int32_t frames_per_second)
{
    Micros bucket = (now - limiter->last_frame_at) / FRAME_BUCKET_MICROS;
    if (limiter->frames++ > 0)
        limiter->histogram[bucket < FRAME_BUCKET_COUNT ? bucket : FRAME_BUCKET_COUNT - 1]++;
    limiter->last_frame_at = now;
    // After a late frame the schedule restarts, rather than catching up with a burst of frames.
    limiter->next_frame_at += SECONDS(1) / frames_per_second;
    if (limiter->next_frame_at < now)
        limiter->next_frame_at = now;
}

double frame_limiter_p99_ms(const FrameLimiter *limiter)
{
    int64_t counted = 0;
    int bucket = 0;
    while (counted * 100 < (limiter->frames - 1) * 99)
        counted += limiter->histogram[bucket++];
    return bucket * FRAME_BUCKET_MICROS / 1000.0;
}
