// Small stages that each depend on one mechanism. Each has a twin, changed a little, that cannot be won.
#pragma once

#include "support/scenario.h"

typedef struct {
    const char *name;
    Scenario *(*draw)(void **state, bool winnable);
} SampleStage;

extern const SampleStage SAMPLE_STAGES[];
extern const int SAMPLE_STAGE_COUNT;

// A level floor with the start at its left end, and the exit at its right.
Scenario *flat_stage(void **state, int columns);
// A ledge, a gap that many tiles wide from SAMPLE_GAP_COLUMN, and the exit.
enum { SAMPLE_GAP_COLUMN = 6 };
Scenario *sample_stage_with_gap(void **state, int tiles);

Scenario *sample_stage_named(void **state, const char *name, bool winnable);
// A random sequence of obstacles, each of which can be passed. Unless `winnable`, a wall stands between two
// of them, at `*wall_column`.
Scenario *sample_stage_random(void **state, uint32_t seed, bool winnable, int *wall_column);
// `letter` is one of . # = ~
void paint_tiles(Scenario *scenario, char letter, int column, int row, int width, int height);
