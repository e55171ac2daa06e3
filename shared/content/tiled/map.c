// Looking things up in a map: its fields, layers and tilesets.
#include "content/tiled/tiled.h"

#include "base/translation.h"
#include "content/catalogue.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OFFSET_LIMIT = 100000 };

const char *tiled_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double tiled_number(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

const char *tiled_type(const json_t *object)
{
    return tiled_text(object, *tiled_text(object, "class") ? "class" : "type");
}

json_t *tiled_property(const json_t *owner, const char *name)
{
    const json_t *list = json_object_get(owner, "properties");
    for (size_t at = json_array_size(list); at-- > 0;) {
        const json_t *property = json_array_get(list, at);
        json_t *value =
            strcmp(tiled_text(property, "name"), name) == 0 ? json_object_get(property, "value") : NULL;
        if (value)
            return value;
    }
    return NULL;
}

double tiled_version(const json_t *map)
{
    const json_t *version = tiled_property(map, "version");
    return json_is_string(version) ? (double)strtol(json_string_value(version), NULL, 10)
                                   : json_number_value(version);
}

bool tiled_is_version_1(const json_t *map)
{
    return tiled_version(map) < 2;
}

void tiled_check_grid(const Fields *map)
{
    fields_choice(map, "orientation", (const char *const[]){"orthogonal"}, 1);
    static const char *const sides[] = {"tilewidth", "tileheight"};
    for (int at = 0; at < COUNT_OF(sides); at++)
        if (fields_int(map, sides[at], 1, INT32_MAX) != TILE_PIXELS)
            fields_refuse(map, sides[at], TR("must be %d pixels"), TILE_PIXELS);
}

Point tiled_read_size(const Fields *map)
{
    Point size = {0};
    size.x = fields_int(map, "width", 1, STAGE_SIDE_LIMIT);
    size.y = fields_int(map, "height", 1, STAGE_SIDE_LIMIT);
    if (size.x * size.y > STAGE_AREA_LIMIT)
        fields_refuse(map, "height", TR("makes over %d tiles in all"), STAGE_AREA_LIMIT);
    return size;
}

Fields tiled_layer_fields(const Fields *map, json_t *layer)
{
    return fields_of(layer, map->error, "%s: layer \"%.40s\"", map->place, tiled_text(layer, "name"));
}

static bool add_layer(TiledLayers *layers, TiledLayer layer)
{
    if (layers->count == layers->capacity) {
        TiledLayer *grown = realloc(layers->list, (2 * layers->capacity + 8) * sizeof *grown);
        if (!grown)
            return false;
        layers->list = grown;
        layers->capacity = 2 * layers->capacity + 8;
    }
    layers->list[layers->count++] = layer;
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void list_group(const Fields *map, const Fields *group, TiledLayer outer, int depth, bool is_version_1,
                       TiledLayers *layers)
{
    enum { TILES, OBJECTS, IMAGE, GROUP };
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    if (depth > STAGE_GROUP_DEPTH_LIMIT)
        fields_refuse(group, "layers", TR("groups nest past the limit of %d deep"), STAGE_GROUP_DEPTH_LIMIT);
    json_t *list = depth == 0 || fields_has(group, "layers") ? fields_array(group, "layers") : NULL;
    for (size_t at = 0; at < json_array_size(list) && fields_ok(map); at++) {
        Fields fields = tiled_layer_fields(map, json_array_get(list, at));
        int type = fields_choice(&fields, "type", types, COUNT_OF(types));
        if (type == IMAGE)
            continue;
        TiledLayer layer = {fields.object, type == TILES, outer.x, outer.y};
        // Version 1 never heeded a tile layer's own offset.
        if (type != TILES || !is_version_1 || depth > 0) {
            layer.x += fields_number_or(&fields, "offsetx", -OFFSET_LIMIT, OFFSET_LIMIT, 0);
            layer.y += fields_number_or(&fields, "offsety", -OFFSET_LIMIT, OFFSET_LIMIT, 0);
        }
        if (type == OBJECTS)
            fields_array(&fields, "objects");
        if (type == GROUP)
            list_group(map, &fields, layer, depth + 1, is_version_1, layers);
        else if (!add_layer(layers, layer))
            fields_refuse(map, "layers", TR("out of memory"));
    }
}

TiledLayers tiled_list_layers(const Fields *map)
{
    TiledLayers layers = {0};
    list_group(map, map, (TiledLayer){0}, 0, tiled_is_version_1(map->object), &layers);
    return layers;
}

static int by_gid(const void *first, const void *second)
{
    const TiledEntry *a = first;
    const TiledEntry *b = second;
    if (a->gid != b->gid)
        return a->gid < b->gid ? -1 : 1;
    return a->order < b->order ? -1 : a->order > b->order;
}

static void index_tileset(const Fields *tileset, TiledIndex *index)
{
    int32_t first = fields_int(tileset, "firstgid", 1, TILE_ID_BITS);
    index->sets[index->set_count] =
        (TiledEntry){(uint32_t)first, index->set_count, tileset->object, TILE_KIND_COUNT};
    index->set_count++;
    json_t *tiles = fields_has(tileset, "tiles") ? fields_array(tileset, "tiles") : NULL;
    for (size_t at = 0; at < json_array_size(tiles) && fields_ok(tileset); at++) {
        Fields tile =
            fields_of(json_array_get(tiles, at), tileset->error, "%s: tiles[%zu]", tileset->place, at);
        int32_t gid = first + fields_int(&tile, "id", 0, TILE_ID_BITS - first);
        const char *type = tiled_type(tile.object);
        TiledEntry entry = {(uint32_t)gid, index->tile_count, tile.object, TILE_EMPTY};
        while (entry.kind < TILE_KIND_COUNT && strcmp(type, TILE_TYPES[entry.kind].name) != 0)
            entry.kind++;
        if (*type || fields_has(&tile, "properties"))
            index->tiles[index->tile_count++] = entry;
    }
}

TiledIndex tiled_index_create(const Fields *map)
{
    json_t *tilesets = fields_array(map, "tilesets");
    size_t tiles = 0;
    for (size_t at = 0; at < json_array_size(tilesets); at++)
        tiles += json_array_size(json_object_get(json_array_get(tilesets, at), "tiles"));
    TiledIndex index = {.sets = calloc(json_array_size(tilesets) + 1, sizeof *index.sets),
                        .tiles = calloc(tiles + 1, sizeof *index.tiles)};
    if (!index.sets || !index.tiles) {
        fields_refuse(map, "tilesets", TR("out of memory"));
        return index;
    }
    for (size_t at = 0; at < json_array_size(tilesets) && fields_ok(map); at++) {
        Fields tileset =
            fields_of(json_array_get(tilesets, at), map->error, "%s: tilesets[%zu]", map->place, at);
        index_tileset(&tileset, &index);
    }
    qsort(index.sets, index.set_count, sizeof *index.sets, by_gid);
    qsort(index.tiles, index.tile_count, sizeof *index.tiles, by_gid);
    return index;
}

void tiled_index_destroy(TiledIndex *index)
{
    free(index->sets);
    free(index->tiles);
    *index = (TiledIndex){0};
}

static const TiledEntry *last_up_to(const TiledEntry *entries, size_t count, uint32_t gid)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (entries[middle].gid <= gid)
            low = middle + 1;
        else
            count = middle;
    }
    return low ? &entries[low - 1] : NULL;
}

const TiledEntry *tiled_find_tile(const TiledIndex *index, uint32_t gid)
{
    const TiledEntry *entry = last_up_to(index->tiles, index->tile_count, gid & TILE_ID_BITS);
    return entry && entry->gid == (gid & TILE_ID_BITS) ? entry : NULL;
}

const TiledEntry *tiled_find_tileset(const TiledIndex *index, uint32_t gid)
{
    return last_up_to(index->sets, index->set_count, gid & TILE_ID_BITS);
}

uint32_t tiled_gid(const json_t *cell)
{
    if (json_is_integer(cell))
        return (uint32_t)json_integer_value(cell);
    double number = json_real_value(cell);
    bool whole = json_is_real(cell) && number >= 0 && number <= UINT32_MAX && number == (uint32_t)number;
    return whole ? (uint32_t)number : TILE_ID_BITS;
}

uint32_t tiled_free_gid(const json_t *map)
{
    double next = 1;
    size_t at;
    json_t *tileset;
    json_array_foreach (json_object_get(map, "tilesets"), at, tileset) {
        double count = tiled_number(tileset, "tilecount");
        const json_t *tiles = json_object_get(tileset, "tiles");
        for (size_t tile = 0; tile < json_array_size(tiles); tile++)
            count = fmax(count, tiled_number(json_array_get(tiles, tile), "id") + 1);
        next = fmax(next, tiled_number(tileset, "firstgid") + fmax(count, 1));
    }
    return next < TILE_ID_BITS / 2.0 ? (uint32_t)next : 0;
}
