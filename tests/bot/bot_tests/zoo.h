// Small stages that each turn on one mechanism. Each has a twin, changed a little, that cannot be won.
#pragma once

#include "support/scenario.h"

typedef struct {
    const char *name;
    Scenario *(*draw)(void **state, bool winnable);
} Exhibit;

extern const Exhibit ZOO[];
extern const int ZOO_SIZE;

// A ledge, a gap that many tiles wide from ZOO_BRINK_COLUMN, and the exit.
enum { ZOO_BRINK_COLUMN = 6 };
Scenario *zoo_gap(void **state, int tiles);
// By its name.
Scenario *zoo_exhibit(void **state, const char *name, bool winnable);
// A chain of crossings drawn by lot, each of which can be made. Unless `winnable`, a wall stands between two
// of them, at `*wall_column`.
Scenario *zoo_random(void **state, uint32_t seed, bool winnable, int *wall_column);
// Paints tiles with one of the letters . # = ~
void zoo_paint(Scenario *scenario, char letter, int column, int row, int width, int height);
