// The AI that walking foes share: where one wants to go, by its temperament. docs/stages.md describes each.
#pragma once

#include "sim/behaviour.h"

// Its movement only; its behaviour decides when to attack.
Intent temperament_steer(const Thinker *self);
// Whether it is ready to attack, and has Tansy on its own level, in range and in sight: ahead of it,
// or on either side if `turns`. Returns the way to her, or 0.
int32_t temperament_sees_tansy(const Thinker *self, bool turns);
// Whether it may attack now, wherever she is. The puppets of a cast attack in turn; only a player sends two
// at once.
bool temperament_is_ready(const Thinker *self);
// A hunter comes within this much of its attack's range, and waits there.
enum { HUNTING_RANGE_PERCENT = 75 };
// Whether it is a hunter, and may attack now. Only those choose their second moves.
bool temperament_hunter_is_ready(const Thinker *self);
// For POSE_ATTACK in a charge: pulls back before an edge, a wall, or the end of a stickler's area.
Intent temperament_rein_in(const Thinker *self, Fixed stopping_distance);
// Whether going `length` further (leftward if negative) would take a stickler out of its patrol area.
bool temperament_would_stray(const Thinker *self, Fixed length);

// Notes Tansy's steps and her applause, which echoes and hams follow. `reset` forgets them, for a cut.
void temperament_watch_tansy(const Rules *rules, const Tableau *tableau, ServerState *server, bool reset);
