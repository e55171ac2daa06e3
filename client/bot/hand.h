// The Understudy's motions, whatever they are in aid of.
#pragma once

#include "sim/glove.h"

Intent hand_fly_to(const Rules *rules, const Tableau *tableau, Point goal);
// Flies to a puppet, and steps in when it is the one in reach.
Intent hand_take_body(const Rules *rules, const Tableau *tableau, int32_t slot);
// Flies to a machine, and if `pull`, cues it when it is the one in reach.
Intent hand_work_machine(const Rules *rules, const Tableau *tableau, int32_t thing, bool pull);
// Walks the played body toward `x`. A careful one hops what is in its way, and stops at a drop.
Intent hand_walk_to(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed x, bool careful);

// Whether the body would find a floor at `x`, not far below its feet. Trapdoors do not count.
bool hand_floor_at(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed x);
// Whether it is in view, and only a want of cues could keep the glove from it.
bool hand_body_on_offer(const Rules *rules, const Tableau *tableau, int32_t slot);
// Whether it is a machine that can be cued at all, with its handle in view.
bool hand_machine_in_view(const Rules *rules, const Tableau *tableau, int32_t thing);
// The body on offer that is nearest to `point`, or NO_ACTOR.
int32_t hand_nearest_body(const Rules *rules, const Tableau *tableau, Point point);
