// Tansy's blows, bounces, dodges, catches and hurts, all checked against the actors as her client showed
// them.
#pragma once

#include "sim/lag_compensation.h"

void hit_detection_step(const Rules *rules, Tableau *tableau, const RewindFrame *seen);
// Strikes any foe that she sees this one knocked into.
void hit_detection_collide(const Rules *rules, Tableau *tableau, const Actor *knocked,
                           const RewindFrame *seen);
// The part of an actor's `box` that Tansy, in `own`, can touch. A tapered actor's narrows to its width at the
// height of her feet.
Box hit_detection_touch_box(const ActorType *type, Box box, Box own);
