// A stage at one tick, packed small, from which it can be played on. It serves a hero with no lag.
#pragma once

#include "sim/stage.h"

typedef struct PackedStage PackedStage;

// NULL if memory ran out. Release it with free().
PackedStage *packed_stage_create(const StageState *stage);
size_t packed_stage_size(const PackedStage *packed);
void packed_stage_restore(const PackedStage *packed, const Rules *rules, StageState *stage);
