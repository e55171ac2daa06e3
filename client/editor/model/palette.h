// Everything that can be put on a stage, as brushes in the order of the drawers.
#pragma once

#include "editor/model/draft.h"

typedef enum {
    DRAWER_GROUND,
    DRAWER_MARKS,
    DRAWER_PUPPETS,
    DRAWER_PICKUPS,
    DRAWER_MACHINES,
    DRAWER_SCENERY,
} Drawer;

enum { DRAWER_COUNT = DRAWER_SCENERY + 1, BRUSH_CAP = TILE_KIND_COUNT + OBJECT_TYPE_CAP + 256 };

typedef struct {
    char name[NAME_SIZE];
    Drawer drawer;
    Tile tile;              // unless it has a type
    const ObjectType *type; // NULL for a tile
    bool flies;
    // The model knows no drawings, so sprites_measure fills in these two.
    Area look; // what it covers, from its feet; empty if that is its box
    bool hangs;
} Brush;

typedef struct {
    int32_t count;
    Brush brushes[BRUSH_CAP];
} Palette;

// It borrows from the draft's catalogue.
void palette_fill(Palette *palette, const Draft *draft);
bool type_flies(const Draft *draft, const ObjectType *type);
// NULL if there is none.
const Brush *palette_named(const Palette *palette, const char *name);
const Brush *palette_brush_of(const Palette *palette, MapObject piece);
// The smallest piece seen at that pixel, if any.
MapObject palette_piece_at(const Palette *palette, Draft *draft, Coord at);
// The same, among those that `link` may lead to from `from`.
MapObject palette_link_target_at(const Palette *palette, Draft *draft, Coord at, MapObject from,
                                 PropertyId link);
// Where it is seen, in the map's pixels.
Area palette_extent(const Palette *palette, MapObject piece);
