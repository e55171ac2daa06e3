// Marks the body that the Understudy plays: a follow-spot, its guard, and a lamp for when it can attack.
#pragma once

#include "draw/actors/animator.h"
#include "draw/actors/particles.h"

// A beam from above, and its disc behind the puppet. `strength` runs from 0 to 1.
void follow_spot_draw(const EffectContext *effects, const Frame *frame, const Actor *actor,
                      const Animator *animator, float strength);
// For any puppet: a gilt hoop, if it has a guard. Once broken it is a thin line, which grows until the guard
// is back.
void played_body_draw_guard(const EffectContext *effects, const Frame *frame, const Actor *actor,
                            const Animator *animator);
// On the wire: a dial that fills, and then a green lamp.
void played_body_draw_readiness(const EffectContext *effects, const Frame *frame, const Actor *actor,
                                const Animator *animator);
