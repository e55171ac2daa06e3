// The crook that pulls a folded puppet off the stage. It first creeps up on one that is about to be booed
// off.
#pragma once

#include "draw/actors/animator.h"
#include "draw/actors/particles.h"

enum { BOO_WARNING_TICKS = 3 * TICKS_PER_SECOND };

// One for each actor slot.
typedef struct {
    float degrees; // which way it pulls
    float away;    // from 1, out of sight, to 0, round the puppet
    float now;
} Crook;

static inline Crook crook_out_of_sight(void)
{
    return (Crook){.away = 1};
}

// After animator_update, since it moves a puppet that it has caught.
void crook_update(Crook *crook, const Frame *frame, const Actor *actor, Animator *animator);
void crook_draw(const Crook *crook, const EffectContext *effects, const Frame *frame, const Actor *actor,
                const Animator *animator);
// The ticks until it is booed off, or 0 while that is not about to happen.
int32_t boo_countdown_ticks(const Frame *frame, const Actor *actor);
// Counts down a puppet's last seconds before it is booed off.
void boo_countdown_draw(const EffectContext *effects, const Frame *frame, const Actor *actor,
                        const Animator *animator);
