// Reading and painting a draft's tiles. Places are cells, and those off the map are left alone.
#pragma once

#include "editor/model/draft.h"

// What the topmost layer with anything there shows; TILE_KIND_COUNT for a tile that the game does not know.
Tile tiles_at(Draft *draft, Coord cell);
// TILE_EMPTY erases, through every layer.
void tiles_paint(Draft *draft, Area cells, Tile tile);
void tiles_paint_line(Draft *draft, Coord from, Coord to, Tile tile);
// Paints every cell within `bounds` that is joined to `from` by cells like it.
void tiles_fill(Draft *draft, Coord from, Area bounds, Tile tile);

// One layer's own number for a cell, flips and all.
uint32_t tiles_gid(const Draft *draft, int32_t layer, Coord cell);
Tile tiles_of_gid(Draft *draft, uint32_t gid);
void tiles_set_gid(Draft *draft, int32_t layer, Coord cell, uint32_t gid);

static inline Area tiles_whole(const Draft *draft)
{
    return (Area){0, 0, draft->width, draft->height};
}
