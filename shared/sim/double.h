// Tansy's own mover, lent to a puppet, so that it runs, jumps, glides and hooks exactly as she does.
#pragma once

#include "sim/actor.h"

// It keeps its state in this many words of Actor.state, from the first.
enum { DOUBLE_STATE_WORDS = 3 };

// One tick. False if it has fallen into a pit.
bool double_move(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
// Shuts its parasol and takes it off its ring. It catches no other until it has landed.
void double_let_go(Actor *actor);
// Lets it catch a ring again.
void double_regain_grip(Actor *actor);

bool double_is_gliding(const Actor *actor);
bool double_is_hooked(const Actor *actor);
// Whether what it is doing needs jump to be held.
bool double_holds_jump(const Actor *actor);
// The ring that it hangs from, or NO_THING.
int32_t double_ring(const Level *level, const Actor *actor);
// For one that is hooked.
int32_t double_hooked_ticks(const Actor *actor);
