// Everything that can be placed on a stage, as brushes. It is built from the catalogue of object types.
#pragma once

#include "editor/model/objects.h"

typedef enum {
    TAB_TILES,
    TAB_MARKERS,
    TAB_PUPPETS,
    TAB_PICKUPS,
    TAB_MACHINES,
    TAB_SCENERY,
    TAB_COUNT
} PaletteTab;

enum { BRUSH_CAP = TILE_KIND_COUNT + OBJECT_TYPE_CAP + 256 };

typedef struct {
    char name[NAME_SIZE];
    PaletteTab tab;
    Tile tile;              // for a tile brush
    const ObjectType *type; // NULL for a tile brush
    // The model loads no art, so brush_sprites_measure fills in these two.
    Area sprite_bounds; // relative to the object's feet; empty if the sprite matches its box
    bool hangs;         // scenery that hangs from above
} Brush;

typedef struct {
    int32_t count;
    Brush brushes[BRUSH_CAP]; // in the order of the tabs
} Palette;

// The palette points into `catalogue`.
void palette_fill(Palette *palette, const Catalogue *catalogue);
// These two give NULL if there is no such brush.
const Brush *palette_find(const Palette *palette, const char *name);
const Brush *palette_brush_of(const Palette *palette, MapObject object);

// The rectangle that the object's sprite covers, in the map's pixels.
Area palette_extent(const Palette *palette, MapObject object);
// The smallest object drawn at that pixel, if any.
MapObject palette_object_at(const Palette *palette, Draft *draft, Coord at);
// The same, among the objects that `from` may link to.
MapObject palette_link_target_at(const Palette *palette, Draft *draft, Coord at, MapObject from,
                                 PropertyId link);
