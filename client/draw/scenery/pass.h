// One pass over the tiles in view, which draws each row's like tiles as one run.
#pragma once

#include "draw/scenery/stage_view.h"

// The masks hold a bit for each kind of Tile.
typedef struct {
    const StageView *view;
    uint32_t paints;
    uint32_t joins; // no edge is drawn against these
} Pass;

typedef bool TileTest(const Pass *pass, int32_t column, int32_t row);
typedef void DrawRun(const Pass *pass, Rect run);

// Draws each run of tiles that meet the test. A run is cut off just outside the view.
void pass_each_run(const Pass *pass, TileTest *belongs, DrawRun *draw);

// The map's edge tiles go on for ever, and a scripted scene has a bare floor.
static inline Tile tile_seen(const StageView *sight, int32_t column, int32_t row)
{
    if (!sight->level)
        return tile_edge(row) >= sight->floor_y ? TILE_SOLID : TILE_EMPTY;
    const Level *level = sight->level;
    return level_tile(level, clamp_i32(column, 0, level->width - 1), clamp_i32(row, 0, level->height - 1));
}

static inline bool is_painted(const Pass *pass, int32_t column, int32_t row)
{
    return pass->paints >> tile_seen(pass->view, column, row) & 1;
}

static inline bool is_open(const Pass *pass, int32_t column, int32_t row)
{
    return !(pass->joins >> tile_seen(pass->view, column, row) & 1);
}

// Above the stage's own floor.
static inline bool is_raised(const Pass *pass, int32_t row)
{
    return tile_edge(row) < pass->view->floor_y;
}
