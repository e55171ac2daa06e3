// A stage at one tick, packed small, from which it can be played on. It serves a hero with no lag.
#pragma once

#include "sim/stage.h"

typedef struct Still Still;

// NULL if memory ran out. Release it with free().
Still *still_take(const StageState *stage);
size_t still_size(const Still *still);
void still_restore(const Still *still, const Rules *rules, StageState *stage);
