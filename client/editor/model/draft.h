// The stage being edited: its document (content/stage_document.h), its undo history, and its layers and
// tiles. Edits change the document in place, so fields that the editor does not know are preserved.
#pragma once

#include "content/catalogue.h"
#include "content/stage_document.h"
#include "editor/model/coords.h"
#include "editor/model/history.h"

typedef struct {
    json_t *json;
    json_t *list; // a tile layer's cells, or an object layer's objects
    Coord offset; // in pixels, including its groups' offsets
} MapLayer;

typedef struct {
    MapLayer *items;
    int32_t count, capacity;
} MapLayers;

// A decoded object of the map. Only `json` identifies it across edits; the rest is a copy.
typedef struct {
    json_t *json;           // NULL for "no object"
    const ObjectType *type; // NULL if the game does not know its type
    int32_t id, layer;
    Area box; // in the map's pixels
} MapObject;

typedef struct {
    const MapObject *items;
    int32_t count;
} MapObjects;

enum { TILE_CACHE_SIZE = 16 };

typedef struct {
    json_t *holder; // an array that holds only the document, so that replacing the document is an edit too
    History history;
    Catalogue catalogue;
    const Cast *cast;

    int32_t width, height; // in tiles
    MapLayers tile_layers, object_layers;
    struct {
        uint32_t gid;
        Tile tile;
    } tile_cache[TILE_CACHE_SIZE];
    MapObject *objects;
    int32_t object_count, object_capacity;
    bool objects_stale; // set by any edit that adds, moves or removes an object
} Draft;

// Takes ownership of `document`, and borrows `cast`. NULL if memory runs out.
Draft *draft_create(json_t *document, const Cast *cast);
void draft_destroy(Draft *draft);
json_t *draft_document(const Draft *draft);
// Call it after changing the map's size, layers or tilesets.
void draft_reindex(Draft *draft);

// Every object, in document order. The list stays as it is until the next call, so a loop may edit objects
// as long as it does not look any up.
MapObjects draft_objects(Draft *draft);
// Decodes one object of that object layer.
MapObject draft_read_object(const Draft *draft, int32_t layer, json_t *json);
// NULL if the game does not know the object's type.
const ObjectType *draft_type_of(const Draft *draft, const json_t *json);

// Edits accumulate into one undo step until one of these two. False if the step changed nothing.
bool draft_commit(Draft *draft);
void draft_rollback(Draft *draft);
// False if there is nothing to undo or redo.
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

// An edit that replaces the whole document. Takes ownership of `document`.
void draft_replace(Draft *draft, json_t *document);
// An edit that adds a layer above the others. Takes ownership of `members`.
void draft_add_layer(Draft *draft, json_t *members);

// A numeric member, rounded and clamped; 0 if it is absent.
int32_t member_int(const json_t *json, const char *key);

// Reading and painting tiles. Coordinates are cells; those off the map are ignored.

// The topmost tile in that cell; TILE_KIND_COUNT for a tile that the game does not know.
Tile tiles_at(Draft *draft, Coord cell);
// TILE_EMPTY erases, through every layer.
void tiles_paint(Draft *draft, Area cells, Tile tile);
void tiles_paint_line(Draft *draft, Coord from, Coord to, Tile tile);
// Flood fill from `from`, within `bounds`.
void tiles_fill(Draft *draft, Coord from, Area bounds, Tile tile);

// One layer's raw tile id for a cell, with its flip bits.
uint32_t tiles_gid(const Draft *draft, int32_t layer, Coord cell);
Tile tiles_of_gid(Draft *draft, uint32_t gid);
void tiles_set_gid(Draft *draft, int32_t layer, Coord cell, uint32_t gid);

static inline Area tiles_bounds(const Draft *draft)
{
    return (Area){0, 0, draft->width, draft->height};
}
