// Telegraphs: the marks that show an attack coming, a weak spot, or the reach of Tansy's swing. Each has its
// own shape, so that none relies on colour alone.
#pragma once

#include "draw/actors/animator.h"
#include "draw/actors/particles.h"

// Chevrons along the path of an actor's coming attack. Draw it before the actor.
void telegraph_draw_lane(const EffectContext *effects, const Frame *frame, const Actor *actor);
// The warning sign over an actor, or the pointer to its weak spot.
void telegraph_draw_overlay(const EffectContext *effects, const Frame *frame, const Actor *actor,
                            const Animator *animator);
// The trail of the parasol, which ends where its hit box does. `animator` is Tansy's.
void telegraph_draw_swing(const EffectContext *effects, const Frame *frame, const Animator *animator);
