// What the Understudy bot and the griefers share: finding bodies that the glove can use, and the
// keys that move its body.
#pragma once

#include "sim/glove_plan.h"

// Whether the actor is in view, and the glove could take it if it had enough cues.
bool glove_control_can_take(const Rules *rules, const Tableau *tableau, int32_t slot);
// The slot of the nearest actor that can be taken, or NO_ACTOR.
int32_t glove_control_nearest_body(const Rules *rules, const Tableau *tableau, Point point);

// Walks the controlled body toward `x`, hopping over obstacles. If `careful`, it stops at a pit.
Intent glove_control_walk_to(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed x,
                             bool careful);
// Whether the body would find a floor at `x`, not far below its feet. Trapdoors do not count.
bool glove_control_has_floor_at(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed x);
