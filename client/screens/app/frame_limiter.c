#include "screens/app/frame_limiter.h"

void frame_limiter_end_frame(FrameLimiter *limiter, Micros now, int32_t frames_per_second, bool shown)
{
    if (shown && limiter->last_shown_at) {
        Micros interval = now - limiter->last_shown_at;
        Micros bucket = interval / FRAME_BUCKET_MICROS;
        limiter->histogram[bucket < FRAME_BUCKET_COUNT ? bucket : FRAME_BUCKET_COUNT - 1]++;
        limiter->intervals++;
        if (interval > limiter->longest_interval)
            limiter->longest_interval = interval;
    }
    limiter->frames += shown;
    limiter->last_shown_at = shown ? now : 0;
    // After a late frame the schedule restarts, rather than catching up with a burst of frames.
    limiter->next_frame_at += SECONDS(1) / frames_per_second;
    if (limiter->next_frame_at < now)
        limiter->next_frame_at = now;
}

double frame_limiter_p99_ms(const FrameLimiter *limiter)
{
    int64_t counted = 0;
    int bucket = 0;
    while (counted * 100 < limiter->intervals * 99)
        counted += limiter->histogram[bucket++];
    return bucket * FRAME_BUCKET_MICROS / 1000.0;
}
