// Ways to say the same stage differently, as Tiled might.
#pragma once

#include "workspace.h"

// JSON with ' for ".
json_t *json_from(const char *text);
json_t *map_of(const Level *stage);
json_t *map_layer(const json_t *map, size_t index);
// To the second layer.
void map_add_object(json_t *map, const char *text);
// Takes over `value`, which hides any earlier one.
void map_set_property(json_t *owner, const char *name, json_t *value);

// Each takes a map with no groups, whose first layer holds its tiles in an array.
void respell_padded(json_t *map, Box tiles);
void respell_flipped(json_t *map);
void respell_class(json_t *map);
// In reverse, with whole numbers as floats.
void respell_properties(json_t *map);
// In two files, one of each syntax, in reverse order and with other firstgids.
void respell_tilesets(json_t *map, const Workspace *workspace);
// Every object, with its type from a tile of a further tileset.
void respell_tile_objects(json_t *map, const char *alignment);
// Every object, as an instance of a template in a folder of their own.
void respell_templates(json_t *map, const Workspace *workspace);
// In chunks, with its corner at that tile.
void respell_infinite(json_t *map, Point corner);
// As base64, with "", "zlib", "gzip" or "zstd".
void respell_packed(json_t *map, const char *compression);
// In nested groups whose offsets make up for a move of everything in them.
void respell_grouped(json_t *map);
// The base64 of `size` bytes.
json_t *packed_text(const uint8_t *bytes, size_t size, const char *compression);
