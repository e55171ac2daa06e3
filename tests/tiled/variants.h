// Ways to say the same stage differently, as Tiled might.
#pragma once

#include "tiled_fixture.h"

#include "support/stage_maker.h"

// JSON with ' for ".
json_t *json_from(const char *text);
json_t *map_of(const Level *stage);
json_t *map_layer(const json_t *map, size_t index);
// To the second layer.
void map_add_object(json_t *map, const char *text);

// Each takes a map with no groups, whose first layer holds its tiles in an array.
void variant_padded(json_t *map, Box tiles);
void variant_flipped(json_t *map);
void variant_class(json_t *map);
// In reverse, with whole numbers as floats.
void variant_properties(json_t *map);
// In two files, one of each syntax, in reverse order and with other firstgids.
void variant_tilesets(json_t *map, const TiledFixture *fixture);
// Every object, with its type from a tile of a further tileset.
void variant_tile_objects(json_t *map, const char *alignment);
// Every object, as an instance of a template in a folder of their own.
void variant_templates(json_t *map, const TiledFixture *fixture);
// In chunks, with its corner at that tile.
void variant_infinite(json_t *map, Point corner);
// As base64, with "", "zlib", "gzip" or "zstd".
void variant_packed(json_t *map, const char *compression);
// In nested groups whose offsets make up for a move of everything in them.
void variant_grouped(json_t *map);
// The base64 of `size` bytes.
json_t *packed_text(const uint8_t *bytes, size_t size, const char *compression);
