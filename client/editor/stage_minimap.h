// The strip under the viewport, which shows the whole stage and the part of it that is in view.
#pragma once

#include "editor/viewport.h"

void stage_minimap_draw(const Viewport *viewport);
// A tile's flat colour, for wherever it has no art. TILE_KIND_COUNT is a tile that the game does not know.
Colour tile_colour(Tile tile);
