// A Tiled map's own fields, tilesets and layers.
#include "data/level_build.h"

#include "base/words.h"
#include "data/measures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STAGE_VERSION = 1, SIDE_LIMIT = 16384, AREA_LIMIT = 4000000, TILE_ID_LIMIT = 65536, UNTYPED = 255 };
enum { TILE_ID_BITS = 0x0FFFFFFF }; // the rest are flips

static const char *const TILE_NAMES[TILE_KIND_COUNT] = {"empty", "solid", "board", "crate", "drop", "veil"};

json_t *tiled_properties(const Fields *owner)
{
    json_t *properties = json_object();
    json_t *list = fields_has(owner, "properties") ? fields_array(owner, "properties") : NULL;
    size_t index;
    json_t *entry;
    json_array_foreach (list, index, entry) {
        Fields property = fields_of(entry, owner->error, "%s: properties[%zu]", owner->place, index);
        json_object_set(properties, fields_text(&property, "name"), json_object_get(entry, "value"));
    }
    return properties;
}

const char *tiled_type(const Fields *fields)
{
    return fields_text_or(fields, "class", fields_text_or(fields, "type", ""));
}

Words tiled_words(const Fields *properties, const char *title_key, const char *text_key)
{
    Words words = {strdup(fields_text_or(properties, title_key, "")),
                   strdup(fields_text_or(properties, text_key, ""))};
    if (!words.title || !words.text)
        fields_refuse(properties, title_key, TR("out of memory"));
    return words;
}

static void read_name_or(const Fields *fields, const char *key, const char *otherwise, char *name)
{
    if (*fields_text_or(fields, key, ""))
        fields_name(fields, key, name, NAME_SIZE);
    else
        memmove(name, otherwise, strlen(otherwise) + 1);
}

void tiled_read_set(const Fields *properties, Room *room)
{
    room->dark = fields_flag_or(properties, "dark", room->dark);
    read_name_or(properties, "set", room->set, room->set);
}

static void read_properties(const Fields *map, Level *level, Room *whole)
{
    Fields properties = fields_of(tiled_properties(map), map->error, "%s: properties", map->place);
    if (fields_has(&properties, "version"))
        fields_version(&properties, STAGE_VERSION);
    level->heading = tiled_words(&properties, "heading", "title");
    level->encore_applause = fields_int_or(&properties, "encore", 0, INT32_MAX, INT32_MAX);
    read_name_or(&properties, "music", "orchard", level->music);
    read_name_or(&properties, "scene", "", level->scene);
    tiled_read_set(&properties, whole);
    json_decref(properties.object);
}

static void read_shape(const Fields *map, Level *level)
{
    fields_choice(map, "orientation", (const char *const[]){"orthogonal"}, 1);
    if (fields_flag_or(map, "infinite", false))
        fields_refuse(map, "infinite", TR("infinite maps cannot be played"));
    fields_int(map, "tilewidth", TILE_PIXELS, TILE_PIXELS);
    fields_int(map, "tileheight", TILE_PIXELS, TILE_PIXELS);
    level->width = fields_int(map, "width", VIEW_WIDTH / TILE, SIDE_LIMIT);
    level->height = fields_int(map, "height", VIEW_HEIGHT / TILE, SIDE_LIMIT);
    if (level->width * level->height > AREA_LIMIT)
        fields_refuse(map, "height", TR("makes over %d tiles in all"), AREA_LIMIT);
}

static void read_tileset(const Fields *tileset, uint8_t *kinds)
{
    if (fields_has(tileset, "source"))
        fields_refuse(tileset, "source", TR("the tileset must be embedded in the map"));
    int32_t first = fields_int(tileset, "firstgid", 1, TILE_ID_LIMIT - 1);
    json_t *tiles = fields_has(tileset, "tiles") ? fields_array(tileset, "tiles") : NULL;
    size_t index;
    json_t *entry;
    json_array_foreach (tiles, index, entry) {
        Fields tile = fields_of(entry, tileset->error, "%s: tiles[%zu]", tileset->place, index);
        int32_t id = fields_int(&tile, "id", 0, TILE_ID_LIMIT - 1 - first);
        const char *key = fields_has(&tile, "class") ? "class" : "type";
        if (*tiled_type(&tile))
            kinds[first + id] = (uint8_t)fields_choice(&tile, key, TILE_NAMES, TILE_KIND_COUNT);
    }
}

static void read_tile_layer(const Fields *layer, const uint8_t *kinds, Level *level)
{
    if (json_is_string(json_object_get(layer->object, "data")))
        fields_refuse(layer, "data", TR("the tile layer format must be CSV"));
    json_t *data = fields_array(layer, "data");
    int32_t count = level->width * level->height;
    if (json_array_size(data) != (size_t)count)
        fields_refuse(layer, "data", TR("has %zu tiles, but the map has %d"), json_array_size(data), count);
    for (int32_t at = 0; at < count && fields_ok(layer); at++) {
        json_t *entry = json_array_get(data, (size_t)at);
        json_int_t id = json_integer_value(entry) & TILE_ID_BITS;
        if (!json_is_integer(entry) || id >= TILE_ID_LIMIT || kinds[id] == UNTYPED)
            fields_refuse(layer, "data", TR("the tile at column %d, row %d has no type in the tileset"),
                          at % level->width, at / level->width);
        else if (id != 0)
            level->tiles[at] = kinds[id];
    }
}

static void read_object_layer(const Fields *layer, const Cast *cast, Level *level)
{
    Point offset = {measure_read_or_zero(layer, "offsetx", UNIT_PIXELS, -100000, 100000),
                    measure_read_or_zero(layer, "offsety", UNIT_PIXELS, -100000, 100000)};
    json_t *objects = fields_array(layer, "objects");
    for (size_t at = 0; at < json_array_size(objects) && fields_ok(layer); at++)
        tiled_read_object(layer, json_array_get(objects, at), offset, cast, level);
}

static bool make_room_for(const json_t *layers, Level *level)
{
    size_t objects = 1;
    for (size_t at = 0; at < json_array_size(layers); at++)
        objects += json_array_size(json_object_get(json_array_get(layers, at), "objects"));
    size_t things = objects < THING_CAP ? objects : THING_CAP;
    level->tiles = calloc((size_t)level->width, (size_t)level->height);
    level->things = calloc(things, sizeof *level->things);
    level->words = calloc(things, sizeof *level->words);
    level->dressing = calloc(objects, sizeof *level->dressing);
    return level->tiles && level->things && level->words && level->dressing;
}

static void read_layers(const Fields *map, const uint8_t *kinds, const Cast *cast, Level *level)
{
    enum { TILE_LAYER, OBJECT_LAYER };
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer"};
    json_t *layers = fields_array(map, "layers");
    if (!layers)
        return;
    if (!make_room_for(layers, level)) {
        fields_refuse(map, "layers", TR("out of memory"));
        return;
    }
    level->thing_count = 1;
    for (size_t at = 0; at < json_array_size(layers) && fields_ok(map); at++) {
        json_t *entry = json_array_get(layers, at);
        const char *name = json_string_value(json_object_get(entry, "name"));
        Fields layer = fields_of(entry, map->error, "%s: layer \"%.40s\"", map->place, name ? name : "");
        int type = fields_choice(&layer, "type", types, COUNT_OF(types));
        if (type == TILE_LAYER)
            read_tile_layer(&layer, kinds, level);
        else if (type == OBJECT_LAYER)
            read_object_layer(&layer, cast, level);
    }
}

void tiled_read_map(const Fields *map, const Cast *cast, Level *level)
{
    read_shape(map, level);
    Room whole = {.box = {0, 0, level->width * TILE, level->height * TILE}, .set = "orchard"};
    read_properties(map, level, &whole);

    uint8_t kinds[TILE_ID_LIMIT];
    memset(kinds, UNTYPED, sizeof kinds);
    kinds[0] = TILE_EMPTY;
    json_t *tilesets = fields_array(map, "tilesets");
    for (size_t at = 0; at < json_array_size(tilesets); at++) {
        Fields tileset =
            fields_of(json_array_get(tilesets, at), map->error, "%s: tilesets[%zu]", map->place, at);
        read_tileset(&tileset, kinds);
    }

    // Rooms start as copies of the whole map, and so take its set and darkness unless they give their own.
    for (int room = 0; room < ROOM_CAP; room++)
        level->rooms[room] = whole;
    read_layers(map, kinds, cast, level);
    level->room_count = max_i32(level->room_count, 1);
}
