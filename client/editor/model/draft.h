// A stage while it is being made: its plain document (data/stage_document.h), and the history of its edits.
// Every edit changes the document in place, so whatever the editor does not know stays as it was.
#pragma once

#include "content/catalogue.h"
#include "content/stage_document.h"
#include "editor/model/area.h"
#include "editor/model/history.h"

// A tile layer's cells, or an object layer's objects, with all the offsets above it in pixels.
typedef struct {
    json_t *json, *list;
    Coord offset;
} MapLayer;

typedef struct {
    MapLayer *each;
    int32_t count, capacity;
} MapLayers;

// An object of the map. It is a copy, good until the next edit; `json` is what lasts.
typedef struct {
    json_t *json;           // NULL for no piece
    const ObjectType *type; // NULL if the game does not know it
    int32_t id, layer;
    Area box; // in the map's pixels
} MapObject;

typedef struct {
    const MapObject *each;
    int32_t count;
} MapObjects;

enum { TILE_CACHE_SIZE = 16 };

typedef struct {
    json_t *holder; // an array of the one document, so that the whole of it can be replaced as an edit
    History history;
    Catalogue catalogue;
    const Cast *cast;

    int32_t width, height; // in tiles
    MapLayers tile_layers, object_layers;
    struct {
        uint32_t gid;
        Tile tile;
    } tile_cache[TILE_CACHE_SIZE];
    MapObject *pieces;
    int32_t piece_count, piece_capacity;
    uint64_t pieces_revision;
} Draft;

// Takes over `document`, and borrows `cast`. NULL if memory runs out.
Draft *draft_create(json_t *document, const Cast *cast);
void draft_destroy(Draft *draft);
json_t *draft_document(const Draft *draft);
// Call it after changing the map's size, layers or tilesets.
void draft_reindex(Draft *draft);
MapObjects draft_pieces(Draft *draft);
// NULL if the game does not know it.
const ObjectType *draft_type_of(const Draft *draft, const json_t *object);

// Edits gather into a step until one of these two. False if the step changed nothing.
bool draft_commit(Draft *draft);
void draft_abandon(Draft *draft);
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

// An edit that puts another document in this one's place, and takes it over.
void draft_replace(Draft *draft, json_t *document);
// An edit that adds a layer over the rest, and takes over `members`.
void draft_add_layer(Draft *draft, json_t *members);
// 0 if it is absent. Far too large a number is cut down.
int32_t whole_member(const json_t *object, const char *key);
