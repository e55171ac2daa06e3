#include "support/stage_maker.h"

#include <string.h>

enum { TILE_LAYER, OBJECT_LAYER };

static json_t *layer_field(const json_t *map, size_t layer, const char *key)
{
    return json_object_get(json_array_get(json_object_get(map, "layers"), layer), key);
}

json_t *maker_objects(const json_t *map)
{
    return layer_field(map, OBJECT_LAYER, "objects");
}

static int32_t whole(const json_t *object, const char *key)
{
    return (int32_t)json_integer_value(json_object_get(object, key));
}

json_t *maker_add_object(json_t *map, const char *type, Point feet, Point size)
{
    int32_t id = whole(map, "nextobjectid");
    json_object_set_new(map, "nextobjectid", json_integer(id + 1));
    json_t *object = json_pack("{si ss si si si si}", "id", id, "type", type, "x", feet.x - size.x / 2, "y",
                               feet.y - size.y, "width", size.x, "height", size.y);
    json_array_append_new(maker_objects(map), object);
    return object;
}

int32_t maker_object_id(const json_t *object)
{
    return whole(object, "id");
}

void maker_set_property(json_t *owner, const char *name, json_t *value)
{
    if (!json_object_get(owner, "properties"))
        json_object_set_new(owner, "properties", json_array());
    json_array_append_new(json_object_get(owner, "properties"),
                          json_pack("{ss so}", "name", name, "value", value));
}

void maker_paint(json_t *map, Box cells, Tile tile)
{
    int32_t width = whole(map, "width");
    int32_t bottom = min_i32(cells.bottom, whole(map, "height"));
    for (int32_t row = max_i32(cells.top, 0); row < bottom; row++)
        for (int32_t column = max_i32(cells.left, 0); column < min_i32(cells.right, width); column++)
            json_array_set_new(layer_field(map, TILE_LAYER, "data"),
                               (size_t)row * (size_t)width + (size_t)column, json_integer(tile));
}

static bool drop_object(json_t *objects, int32_t id)
{
    for (size_t at = 1; at < json_array_size(objects); at++)
        if (maker_object_id(json_array_get(objects, at)) == id)
            return json_array_remove(objects, at) == 0;
    return false;
}

void maker_drop_faulty_objects(json_t *map, const Cast *cast)
{
    static Problems problems;
    for (bool dropped = true; dropped;) {
        level_destroy(level_from_document("stage", map, cast, &problems, &(Error){0}));
        dropped = false;
        for (int32_t at = 0; at < problems.count; at++)
            dropped |= drop_object(maker_objects(map), problems.list[at].object_id);
    }
}

Blob maker_text(const json_t *map)
{
    char *text = json_dumps(map, JSON_COMPACT);
    return (Blob){text, text ? strlen(text) : 0};
}
