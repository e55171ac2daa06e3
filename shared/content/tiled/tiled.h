// The ways that Tiled writes a map, and the passes that make one plain. For shared/content and the editor's
// model.
#pragma once

#include "base/paths.h"
#include "content/stage_document.h"
#include "content/tiled/text_buffer.h"

enum {
    TILED_NESTING_LIMIT = 128,
    TILED_NODE_LIMIT = 2000000,  // elements of XML, other than tiles; lists and objects of JSON
    TILED_CELL_LIMIT = 16 << 20, // unpacked, over all layers
    TILED_FILE_LIMIT = 1024,     // tilesets and templates in files of their own
    TILED_REACH_LIMIT = 1 << 28, // in tiles, from the map's corner
};

typedef struct {
    int nodes; // lists and objects; counting stops past TILED_NODE_LIMIT
    bool too_deep;
} JsonMeasure;

JsonMeasure tiled_measure_json(const char *bytes, size_t size);

// A map, a tileset or a template, in either syntax, as Tiled's JSON.
json_t *tiled_parse(const char *name, const char *bytes, size_t size, Error *error);
json_t *tiled_parse_json(const char *name, const char *bytes, size_t size, Error *error);
json_t *tiled_read_xml(const char *name, const char *bytes, size_t size, Error *error);
bool tiled_write_xml(const json_t *map, TextBuffer *out, Error *error);
void tiled_write_json(const json_t *map, TextBuffer *out);
// As JSON, on one line.
void tiled_write_value(TextBuffer *out, const json_t *value);
// A line for each row, with commas.
void tiled_write_cells(TextBuffer *out, const json_t *cells, size_t width);

typedef enum {
    TILED_NO_FILES, // a tileset or a template in another file is refused
    TILED_ON_DISK,  // they are looked for beside `name`
    TILED_TO_EDIT,  // the same, with notes for tiled_form_restore
} TiledAccess;

// `uses_files` tells whether any other file was read.
json_t *tiled_read_normalized(const char *name, const char *bytes, size_t size, TiledAccess access,
                              bool *uses_files, Error *error);
// Its second half, for a map that has been parsed. `error` must start empty.
bool tiled_normalize(const char *name, json_t *root, TiledAccess access, bool *uses_files, Error *error);

// `name`, as the file at `path` means it.
Path tiled_relative_path(const char *path, const char *name);

// "" if there is no such text.
const char *tiled_text(const json_t *object, const char *key);
// 0 if there is no such number.
double tiled_number(const json_t *object, const char *key);
// Tiled 1.9 wrote "class" where the others write "type".
const char *tiled_type(const json_t *object);
// The value of the last property of that name, or NULL.
json_t *tiled_property(const json_t *owner, const char *name);
// A stage that does not say is of version 1.
bool tiled_is_version_1(const json_t *map);
// 0 if it gives none.
double tiled_version(const json_t *map);
// Refuses a map that is not made of upright 40-pixel squares.
void tiled_check_grid(const Fields *map);
// The width and height of a finite map.
Point tiled_read_size(const Fields *map);

typedef struct {
    json_t *json;
    bool has_tiles; // or else objects
    double x, y;    // its offset in pixels, with its groups'
} TiledLayer;

// The layers of tiles and of objects, out of their groups, in order. The caller frees `list`.
typedef struct {
    TiledLayer *list;
    size_t count, capacity;
} TiledLayers;

TiledLayers tiled_list_layers(const Fields *map);
Fields tiled_layer_fields(const Fields *map, json_t *layer);

typedef struct {
    uint32_t gid;
    size_t order;
    json_t *json;
    Tile kind; // TILE_KIND_COUNT if it is none
} TiledEntry;

// A map's tilesets, and the tiles that they describe, by gid.
typedef struct {
    TiledEntry *sets, *tiles;
    size_t set_count, tile_count;
} TiledIndex;

TiledIndex tiled_index_create(const Fields *map);
void tiled_index_destroy(TiledIndex *index);
// Both ignore flips, and may return NULL.
const TiledEntry *tiled_find_tile(const TiledIndex *index, uint32_t gid);
const TiledEntry *tiled_find_tileset(const TiledIndex *index, uint32_t gid);
uint32_t tiled_gid(const json_t *cell);
// The first gid that no tileset has, or 0 if none is left.
uint32_t tiled_free_gid(const json_t *map);

// In the map's pixels, or its tiles. Empty until something is added.
typedef struct {
    double left, top, right, bottom;
} Extent;

Extent tiled_object_extent(const TiledIndex *index, const json_t *object, bool is_version_1);
void extent_include(Extent *extent, Extent more);
Extent extent_moved(Extent extent, double x, double y);
// Of the cells that are painted, in tiles.
Extent extent_of_cells(const json_t *cells, size_t width);
// Of the rooms, and of the middles of things, in tiles. With `within`, things beyond it do not count.
Extent extent_of_objects(const TiledLayers *layers, const TiledIndex *index, const Extent *within);
// Grown rightward and upward to hold a view. It refuses one that is past the limits.
Box extent_to_stage_bounds(Extent extent, const Fields *map);

// The passes, in order. Each reports an error through `map`.
// Embeds tilesets and fills in templates. `map_path` is NULL where no file may be opened. True if one was.
bool tiled_resolve_references(const Fields *map, const TiledLayers *layers, const char *map_path,
                              bool notes_form);
void tiled_unpack_layers(const Fields *map, const TiledLayers *layers, bool notes_form);
void tiled_make_finite(const Fields *map, const TiledLayers *layers, bool notes_form);

// The note in which a pass records how the file had this map, tileset, layer or object.
json_t *tiled_form_note(json_t *owner);
// Notes what `object` has taken from a template or a tile since it was like `before`.
void tiled_form_note_inherited(json_t *object, const json_t *before);
// The map as its notes say that it was written, for saving at `path`. It shares parts with `plain`, which is
// unchanged. NULL if memory runs out.
json_t *tiled_form_restore(const json_t *plain, const char *path);

// The passes in reverse. `corner` is where the layer's first cell lies. False if memory runs out.
void tiled_shift_object(json_t *object, Point tiles);
bool tiled_split_into_chunks(json_t *layer, int32_t width, Point corner);
bool tiled_pack_layer(json_t *layer, const char *compression);
