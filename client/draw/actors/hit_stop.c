#include "draw/actors/hit_stop.h"

#define CATCH_UP_TICKS 5.0F

void hit_stop_begin(HitStop *stop, const Animator *animator, float now)
{
    if (animator->rig)
        *stop = (HitStop){animator->id, now, animator->placement.at};
}

void hit_stop_apply(const HitStop *stop, Animator *animator)
{
    if (stop->id != animator->id)
        return;
    float held = 1 - ease((animator->now - stop->since - HIT_STOP_TICKS) / CATCH_UP_TICKS);
    // By an offset, so that the puppet still shudders.
    animator->placement.at =
        vec_add(animator->placement.at, vec_scaled(vec_sub(stop->at, animator->last.at), held));
}
