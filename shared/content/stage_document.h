// A stage as one plain JSON document, whichever way Tiled saved it. docs/stages.md gives the format.
//
// Plain means Tiled's JSON shape; finite; every tile layer as large as the map, with its "data" an array;
// every tileset embedded; no templates; and each object's kind under "type". Layers, groups, offsets, ids,
// flips and unknown fields stay as they were. Equal cells may be one shared json_t: replace a cell with
// json_array_set_new, and never change it with json_integer_set.
#pragma once

#include "base/json_document.h"
#include "data/level.h"

// A new stage gets the first. The second differs only where a puppet is named like one of the game's objects.
enum { STAGE_VERSION = 2, STAGE_VERSION_OWN_NAMES = 3 };
enum { STAGE_SIDE_LIMIT = 16384, STAGE_AREA_LIMIT = 4000000, STAGE_GROUP_DEPTH_LIMIT = 32 };
enum { TILE_ID_BITS = 0x0FFFFFFF }; // the rest of a gid are flips

// TMX or JSON, told apart by what the file holds. The stage need not be playable.
// NULL comes with an error that names the file and the cause; the caller releases the rest.
json_t *stage_document_load(const char *path, Error *error);
// The same, for saving in the same folder: stage_document_save then keeps the file's links to tilesets and
// templates, its compression and its chunks.
json_t *stage_document_load_to_edit(const char *path, Error *error);
// Never touches the disk, and so refuses a stage that refers to other files. `name` is only for errors.
json_t *stage_document_parse(const char *name, const char *bytes, size_t size, Error *error);

// Atomically; as TMX if `path` ends in .tmx or .xml, and otherwise as JSON. If Tiled would miss the picture
// of the game's own tileset, a copy is put beside the file.
bool stage_document_save(const char *path, const json_t *document, Error *error);
// The document as one text that needs no other file, in the syntax that `path` implies.
bool stage_document_text(const char *path, const json_t *document, Blob *text, Error *error);

// A playable stage of at least 32 by 18 tiles: a floor, two walls, a start and an exit. Its layers are
// "tiles" and "objects", and the gid of each Tile is its own number.
json_t *stage_document_blank(int32_t width, int32_t height);
// Whether a file's name ends as a stage's does: .tmj, .tmx or .json.
bool stage_has_extension(const char *path);

// What to add to an object's x and y to reach its top-left corner: nothing, unless it is a tile object.
void stage_object_corner(const json_t *document, const json_t *object, double *across, double *down);

// What a gid means, flips and all. TILE_KIND_COUNT if it is no kind of tile. It searches the tilesets, so
// keep the answer.
Tile stage_document_tile(const json_t *document, uint32_t gid);
// The gid that paints `tile`. The game's tileset is added to the document if none has such a tile.
uint32_t stage_document_gid(json_t *document, Tile tile);
