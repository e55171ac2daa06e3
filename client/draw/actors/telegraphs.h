// Telegraphs: the marks that show an attack coming, a weak spot, or the reach of Tansy's swing. Each has its
// own shape, so that none relies on colour alone.
#pragma once

#include "draw/actors/animator.h"
#include "draw/actors/attack_paths.h"
#include "draw/actors/particles.h"

// Dots along the path of each coming attack, chevrons that count down to it, and a mark where it will land.
// Draw them before the actors.
void telegraph_draw_paths(const EffectContext *effects, const Frame *frame, const AttackPaths *forecast);
// The rope of a puppet that waits overhead. Draw it before that puppet.
void telegraph_draw_rope(const EffectContext *effects, const Frame *frame, const Actor *actor,
                         const Animator *animator);
// The warning sign over an actor, its shield while it turns buttons back, or the pointer to its weak spot.
void telegraph_draw_overlay(const EffectContext *effects, const Frame *frame, const Actor *actor,
                            const Animator *animator);
// The trail of the parasol, which ends where its hit box does. `animator` is Tansy's.
void telegraph_draw_swing(const EffectContext *effects, const Frame *frame, const Animator *animator);
