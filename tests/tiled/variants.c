#include "variants.h"

#include <sodium.h>
#include <stdlib.h>
#include <zstd.h>
#define ZLIB_CONST
#include <zlib.h>

enum { CHUNK = 16 };

json_t *json_from(const char *text)
{
    char *copy = strdup(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    json_t *value = json_loads(copy, JSON_DECODE_ANY, NULL);
    free(copy);
    assert_non_null(value);
    return value;
}

json_t *map_of(const Level *stage)
{
    return json_loadb(stage->source.bytes, stage->source.size, 0, NULL);
}

json_t *map_layer(const json_t *map, size_t index)
{
    return json_array_get(json_object_get(map, "layers"), index);
}

void map_add_object(json_t *map, const char *text)
{
    json_array_append_new(json_object_get(map_layer(map, 1), "objects"), json_from(text));
}

static int32_t whole(const json_t *object, const char *key)
{
    return (int32_t)json_number_value(json_object_get(object, key));
}

static void add_to(json_t *object, const char *key, int32_t more)
{
    json_object_set_new(object, key, json_integer(whole(object, key) + more));
}

// The caller releases the list, but the objects are the map's own.
static json_t *all_objects(const json_t *map)
{
    json_t *objects = json_array();
    for (size_t at = 0; map_layer(map, at); at++)
        json_array_extend(objects, json_object_get(map_layer(map, at), "objects"));
    return objects;
}

static void move_objects(json_t *map, int32_t x, int32_t y)
{
    json_t *objects = all_objects(map);
    for (size_t at = 0; at < json_array_size(objects); at++) {
        add_to(json_array_get(objects, at), "x", x);
        add_to(json_array_get(objects, at), "y", y);
    }
    json_decref(objects);
}

static json_t *cells_within(const json_t *map, Box window)
{
    const json_t *cells = json_object_get(map_layer(map, 0), "data");
    Box inside = {0, 0, whole(map, "width"), whole(map, "height")};
    json_t *part = json_array();
    for (int32_t y = window.top; y < window.bottom; y++)
        for (int32_t x = window.left; x < window.right; x++) {
            json_t *cell = box_contains(inside, (Point){x, y})
                               ? json_array_get(cells, (size_t)y * (size_t)inside.right + (size_t)x)
                               : NULL;
            json_array_append_new(part, json_integer(json_integer_value(cell)));
        }
    return part;
}

void variant_padded(json_t *map, Box tiles)
{
    Box window = {-tiles.left, -tiles.top, whole(map, "width") + tiles.right,
                  whole(map, "height") + tiles.bottom};
    json_object_set_new(map_layer(map, 0), "data", cells_within(map, window));
    json_t *sized[] = {map, map_layer(map, 0)};
    for (int at = 0; at < COUNT_OF(sized); at++) {
        add_to(sized[at], "width", tiles.left + tiles.right);
        add_to(sized[at], "height", tiles.top + tiles.bottom);
    }
    move_objects(map, tiles.left * TILE_PIXELS, tiles.top * TILE_PIXELS);
}

void variant_flipped(json_t *map)
{
    size_t at;
    json_t *cell;
    json_array_foreach (json_object_get(map_layer(map, 0), "data"), at, cell)
        if (json_integer_value(cell))
            json_integer_set(cell, json_integer_value(cell) | (json_int_t)(at % 16) << 28);
}

void variant_class(json_t *map)
{
    json_t *typed = all_objects(map);
    json_array_extend(typed, json_object_get(json_array_get(json_object_get(map, "tilesets"), 0), "tiles"));
    size_t at;
    json_t *entry;
    json_array_foreach (typed, at, entry) {
        json_object_set(entry, "class", json_object_get(entry, "type"));
        json_object_del(entry, "type");
    }
    json_decref(typed);
}

void variant_properties(json_t *map)
{
    json_t *owners = all_objects(map);
    json_array_append(owners, map);
    for (size_t owner = 0; owner < json_array_size(owners); owner++) {
        json_t *reversed = json_array();
        size_t at;
        json_t *property;
        json_array_foreach (json_object_get(json_array_get(owners, owner), "properties"), at, property) {
            if (json_is_integer(json_object_get(property, "value")))
                json_object_update_new(property, json_pack("{ss sf}", "type", "float", "value",
                                                           (double)whole(property, "value")));
            json_array_insert(reversed, 0, property);
        }
        json_object_set_new(json_array_get(owners, owner), "properties", reversed);
    }
    json_decref(owners);
}

void variant_tilesets(json_t *map, const TiledFixture *fixture)
{
    json_t *tileset = json_deep_copy(json_array_get(json_object_get(map, "tilesets"), 0));
    json_object_del(tileset, "firstgid");
    json_object_set_new(tileset, "type", json_string("tileset"));
    tiled_fixture_write_map(fixture, "second.tsj", tileset);
    json_object_set_new(
        map, "tilesets",
        json_from("[{'firstgid': 70000, 'source': 'stage.tsx'}, {'firstgid': 11, 'source': 'second.tsj'}]"));
    size_t at;
    json_t *cell;
    json_array_foreach (json_object_get(map_layer(map, 0), "data"), at, cell)
        if (json_integer_value(cell))
            json_integer_set(cell, json_integer_value(cell) + (at % 2 ? 10 : 69999));
}

void variant_tile_objects(json_t *map, const char *alignment)
{
    enum { FIRST = 100 };
    json_t *objects = all_objects(map);
    json_t *tiles = json_array();
    bool centred = strcmp(alignment, "center") == 0;
    size_t at;
    json_t *object;
    json_array_foreach (objects, at, object) {
        json_array_append_new(tiles, json_pack("{sI sO ss sO*}", "id", (json_int_t)at, "type",
                                               json_object_get(object, "type"), "image", "tiles.png",
                                               "properties", json_object_get(object, "properties")));
        json_object_del(object, "properties");
        json_object_update_new(
            object, json_pack("{ss sI sf sf}", "type", "", "gid",
                              (json_int_t)(FIRST + at) | (json_int_t)(at % 2) << 31, "x",
                              whole(object, "x") + (centred ? whole(object, "width") / 2.0 : 0), "y",
                              whole(object, "y") + whole(object, "height") / (centred ? 2.0 : 1.0)));
    }
    json_array_append_new(json_object_get(map, "tilesets"),
                          json_pack("{si ss ss si si si sI so}", "firstgid", FIRST, "name", "objects",
                                    "objectalignment", alignment, "tilewidth", 200, "tileheight", 40,
                                    "columns", 0, "tilecount", (json_int_t)at, "tiles", tiles));
    json_decref(objects);
}

void variant_templates(json_t *map, const TiledFixture *fixture)
{
    assert_true(folder_make(tiled_fixture_path(fixture, "templates").text, &(Error){0}));
    json_t *objects = all_objects(map);
    size_t at;
    json_t *object;
    json_array_foreach (objects, at, object) {
        Path name = path_format("templates/%zu.tj", at);
        json_t *model = json_deep_copy(object);
        json_t *instance =
            json_pack("{sO sO sO ss}", "id", json_object_get(model, "id"), "x", json_object_get(model, "x"),
                      "y", json_object_get(model, "y"), "template", name.text);
        // The instance overrides the first property, which the template has wrong.
        json_t *first = json_array_get(json_object_get(model, "properties"), 0);
        if (first) {
            json_object_set_new(instance, "properties", json_pack("[o]", json_deep_copy(first)));
            json_object_update_new(first, json_from("{'type': 'string', 'value': 'wrong'}"));
        }
        json_object_del(model, "x");
        json_object_del(model, "y");
        tiled_fixture_write_map(fixture, name.text,
                                json_pack("{ss so}", "type", "template", "object", model));
        json_object_clear(object);
        json_object_update_new(object, instance);
    }
    json_decref(objects);
}

void variant_infinite(json_t *map, Point corner)
{
    json_t *chunks = json_array();
    for (int32_t y = floor_div(corner.y, CHUNK) * CHUNK; y < corner.y + whole(map, "height"); y += CHUNK)
        for (int32_t x = floor_div(corner.x, CHUNK) * CHUNK; x < corner.x + whole(map, "width"); x += CHUNK) {
            Box window = {x - corner.x, y - corner.y, x - corner.x + CHUNK, y - corner.y + CHUNK};
            json_array_append_new(chunks, json_pack("{si si si si so}", "x", x, "y", y, "width", CHUNK,
                                                    "height", CHUNK, "data", cells_within(map, window)));
        }
    json_object_del(map_layer(map, 0), "data");
    json_object_set_new(map_layer(map, 0), "chunks", chunks);
    json_object_set_new(map, "infinite", json_true());
    move_objects(map, corner.x * TILE_PIXELS, corner.y * TILE_PIXELS);
}

json_t *packed_text(const uint8_t *bytes, size_t size, const char *compression)
{
    enum { GZIP_HEADER = 16, MEMORY_LEVEL = 8 };
    size_t room = size + size / 8 + 256;
    uint8_t *packed = malloc(room);
    if (!*compression) {
        memcpy(packed, bytes, size);
    } else if (strcmp(compression, "zstd") == 0) {
        size = ZSTD_compress(packed, room, bytes, size, 1);
    } else {
        z_stream stream = {
            .next_in = bytes, .avail_in = (uInt)size, .next_out = packed, .avail_out = (uInt)room};
        deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (strcmp(compression, "gzip") == 0 ? GZIP_HEADER : 0),
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
        assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
        size = stream.total_out;
        deflateEnd(&stream);
    }
    size_t length = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    char *letters = malloc(length);
    json_t *text =
        json_string(sodium_bin2base64(letters, length, packed, size, sodium_base64_VARIANT_ORIGINAL));
    free(letters);
    free(packed);
    return text;
}

static void pack_block(json_t *block, const char *compression)
{
    const json_t *cells = json_object_get(block, "data");
    size_t size = 4 * json_array_size(cells);
    uint8_t *bytes = malloc(size + 1);
    for (size_t at = 0; at < size; at++)
        bytes[at] = (uint8_t)(json_integer_value(json_array_get(cells, at / 4)) >> 8 * (at % 4));
    json_object_set_new(block, "data", packed_text(bytes, size, compression));
    free(bytes);
}

void variant_packed(json_t *map, const char *compression)
{
    json_t *layer = map_layer(map, 0);
    json_t *chunks = json_object_get(layer, "chunks");
    for (size_t at = 0; at < json_array_size(chunks); at++)
        pack_block(json_array_get(chunks, at), compression);
    if (!chunks)
        pack_block(layer, compression);
    json_object_update_new(layer, json_pack("{ss ss}", "encoding", "base64", "compression", compression));
}

static json_t *group_around(json_t *layers, int id, int x, int y)
{
    return json_pack("[{si ss ss si si si sb so}]", "id", id, "type", "group", "name", "group", "offsetx", x,
                     "offsety", y, "opacity", 1, "visible", true, "layers", layers);
}

void variant_grouped(json_t *map)
{
    move_objects(map, -(120 + 7), -(-80 + 3));
    for (size_t at = 0; map_layer(map, at); at++)
        json_object_update_new(map_layer(map, at),
                               json_pack("{si si}", "offsetx", at ? 7 : -120, "offsety", at ? 3 : 80));
    json_t *inner = group_around(json_incref(json_object_get(map, "layers")), 90, 100, 20);
    json_object_set_new(map, "layers", group_around(inner, 91, 20, -100));
}
