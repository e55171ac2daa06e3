// The prop store: everything that can be put on a stage, in the order of the palette.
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

enum { DRAWER_COUNT = DRAWER_SCENERY + 1, STUFF_CAP = TILE_KIND_COUNT + OBJECT_TYPE_CAP + 256 };

typedef struct {
    char name[NAME_SIZE];
    Drawer drawer;
    Tile tile;              // unless it has a type
    const ObjectType *type; // NULL for a tile
    bool flies;
    // For whoever knows the drawings to fill in.
    Area look; // what it covers, from its feet; empty if that is its box
    bool hangs;
} Stuff;

typedef struct {
    int32_t count;
    Stuff stuffs[STUFF_CAP];
} Store;

// It borrows from the draft's catalogue.
void store_fill(Store *store, const Draft *draft);
bool type_flies(const Draft *draft, const ObjectType *type);
// NULL if there is none.
const Stuff *store_named(const Store *store, const char *name);
const Stuff *store_stuff_of(const Store *store, Piece piece);
// The smallest piece at that pixel, among those that `link` may lead to from `from` if that is a piece.
Piece store_pick(const Store *store, Draft *draft, Place at, Piece from, PropertyId link);
// Where it is seen, in the map's pixels.
Area store_extent(const Store *store, Piece piece);
