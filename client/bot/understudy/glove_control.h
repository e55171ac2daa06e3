// The keys that fly the glove or walk its body somewhere. The Understudy bot and the spoilers share them.
#pragma once

#include "sim/glove.h"

Intent glove_control_fly_to(const Rules *rules, const Tableau *tableau, Point goal);
// Flies to a puppet, and steps in when it is the one in reach.
Intent glove_control_take_body(const Rules *rules, const Tableau *tableau, int32_t slot);
// Flies to a machine, and if `pull`, cues it when it is the one in reach.
Intent glove_control_cue_machine(const Rules *rules, const Tableau *tableau, int32_t thing, bool pull);
// Walks the played body toward `x`. A careful one hops what is in its way, and stops at a drop.
Intent glove_control_walk_to(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed x,
                             bool careful);

// Whether the body would find a floor at `x`, not far below its feet. Trapdoors do not count.
bool glove_control_has_floor_at(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed x);
