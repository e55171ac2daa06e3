// When the hero bot attacks in a fight.
#pragma once

#include "bot/hero/belief.h"
#include "bot/hero/combat.h"

// The swing, plunge or shot that it believes would land now. It has no `target`.
Attack fight_attack_find(const Belief *belief, const Rules *rules, Intent steering);
