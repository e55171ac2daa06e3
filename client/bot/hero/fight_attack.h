// When the hero bot attacks in a fight.
#pragma once

#include "bot/hero/belief.h"
#include "bot/hero/combat.h"

// The swing, plunge or shot that it believes would land now. It has no `target`.
Attack fight_attack_find(const Belief *belief, const Rules *rules, Intent steering);

// Whether it is a puppet that has to be folded, or that fights as if it had.
static inline bool actor_is_foe(const Rules *rules, const Actor *actor)
{
    return actor_active(actor) && actor_type(rules, actor)->card > 0 && actor_type(rules, actor)->jeers == 0;
}
