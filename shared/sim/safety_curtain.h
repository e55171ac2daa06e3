// The safety curtain: sections of iron that fall one after another behind Tansy, or alone when triggered.
// machines/safety_curtain.c has its rules.
#pragma once

#include "sim/tableau.h"

// A section drops in the last CURTAIN_DROP_TICKS of its warning.
enum { CURTAIN_DROP_TICKS = 8, CURTAIN_RISE_TICKS = 28 };

typedef enum {
    CURTAIN_UP,
    CURTAIN_WARNING,
    CURTAIN_DOWN, // for good: it is a wall
    CURTAIN_RISING
} CurtainPhase;

typedef struct {
    CurtainPhase phase;
    int32_t ticks;      // since the warning began, or since it landed
    int32_t ticks_left; // of a warning
} CurtainState;

CurtainState curtain_state(const Rules *rules, const Tableau *tableau, int32_t section);
