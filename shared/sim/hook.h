// The hook: Tansy catches a ring with her parasol's crook, and swings from its cord until she lets go of
// jump. machines/ring.c has the ring itself.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

// From a ring that she hangs on to her middle: the parasol, her arms and half of her.
enum { HOOK_HANG = PX(96) };

static inline bool tansy_is_hooked(const Tansy *tansy)
{
    return tansy->hook.ring != NO_THING;
}

// The thing whose travel she shares: her ring, or her deck. Or NO_THING.
static inline int32_t tansy_carrier(const Tansy *tansy)
{
    return tansy_is_hooked(tansy) ? tansy->hook.ring : tansy->body.deck;
}

// Whether what she is doing needs jump to be held.
static inline bool tansy_holds_jump(const Tansy *tansy)
{
    return tansy->rising || tansy->gliding || tansy_is_hooked(tansy);
}

// Where its cord is tied, and how long that is.
Point ring_pivot(const Rules *rules, const Tableau *tableau, int32_t ring);
Fixed ring_cord(const Thing *ring);
// Where her feet are when she hangs still from a ring whose box is `box`.
Point hook_resting_feet(const Rules *rules, Box box);

// The nearest ring that holding jump would catch if her reach were `extra` longer, or NO_THING.
int32_t hook_ring_in_reach(const Rules *rules, const Tableau *tableau, Fixed extra);
// Her part of a tick, for tansy_move: catches, swings or lets go. True if it has moved her.
bool hook_move(const Rules *rules, Tableau *tableau, Intent intent);
// Takes her off her ring, if she is on one, with no fling.
void hook_drop(Tableau *tableau);

// These two are for one who is hooked.
// The speed that letting go now would give her.
Point hook_fling(const Rules *rules, const Tableau *tableau);
// How much of the highest swing she has, from 0 to 100.
int32_t hook_swing_percent(const Rules *rules, const Tableau *tableau);
