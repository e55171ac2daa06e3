// Tansy's blows, bounces, dodges, catches and hurts, all checked against the actors as her client showed
// them.
#pragma once

#include "sim/lag_compensation.h"

void hit_detection_step(const Rules *rules, Tableau *tableau, const RewindFrame *seen);
// Strikes any foe that she sees this one knocked into.
void hit_detection_collide(const Rules *rules, Tableau *tableau, const Actor *knocked,
                           const RewindFrame *seen);
// Whether a new button would turn upward to an actor whose middle is `gap` from the sling.
bool hit_detection_sling_aims_up(const ActorType *type, Point gap);
// How fast she leaves an actor that she bounces on.
Fixed hit_detection_bounce_speed(const Rules *rules, const ActorType *type);
// The part of an actor's `box` that Tansy, in `own`, can touch. A tapered actor's narrows to its width at the
// height of her feet.
Box hit_detection_touch_box(const ActorType *type, Box box, Box own);
