// Between directions and the keys that mean them, for every AI and bot.
#pragma once

#include "base/numbers.h"
#include "sim/intent.h"

// `less` or `more` by the sign of `offset`, or neither if that is within `slack`.
static inline uint16_t key_toward(Fixed offset, Fixed slack, Button less, Button more)
{
    return abs_i32(offset) <= slack ? 0 : (uint16_t)(offset < 0 ? less : more);
}

// Left or right by the sign of `direction`, and neither for 0.
static inline uint16_t key_across(int32_t direction)
{
    return key_toward(direction, 0, BUTTON_LEFT, BUTTON_RIGHT);
}

static inline Intent intent_toward(int32_t direction)
{
    return (Intent){.held = key_across(direction)};
}

// For what flies: -1 for up, 0, or 1 for down.
static inline int32_t intent_vertical(Intent intent)
{
    return ((intent.held & BUTTON_DUCK) != 0) - ((intent.held & BUTTON_JUMP) != 0);
}
