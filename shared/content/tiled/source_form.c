// Normalising a map loses how its file was written: links to tilesets and templates, compression, and
// chunks. For a map that will be saved again these are noted, under one key of each part, and put back.
#include "content/tiled/tiled.h"

#include "base/files.h"

#include <string.h>

#define NOTE "sourceform"

json_t *tiled_form_note(json_t *owner)
{
    if (!json_is_object(json_object_get(owner, NOTE)))
        json_object_set_new(owner, NOTE, json_object());
    return json_object_get(owner, NOTE);
}

void tiled_form_note_inherited(json_t *object, const json_t *before)
{
    json_t *inherited = json_object();
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        bool was_blank = !json_object_get(before, key) || (strcmp(key, "type") == 0 && !*tiled_type(before));
        if (was_blank && strcmp(key, "properties") != 0)
            json_object_set(inherited, key, value);
    }
    // Inherited properties stand before the object's own.
    const json_t *all = json_object_get(object, "properties");
    json_t *properties = json_object();
    for (size_t at = 0; at + json_array_size(json_object_get(before, "properties")) < json_array_size(all);
         at++)
        json_object_set_new(properties, tiled_text(json_array_get(all, at), "name"),
                            json_deep_copy(json_array_get(all, at)));
    json_t *note = tiled_form_note(object);
    json_object_set(note, "template", json_object_get(before, "template"));
    json_object_set_new(note, "members", inherited);
    json_object_set_new(note, "properties", properties);
}

typedef struct {
    const char *path;
    int32_t width; // of the map, in tiles
    bool infinite;
    Point corner; // where the map's first tile lay in the infinite map
    bool failed;
} Restoring;

// A shallow copy without its note.
static json_t *copy_without_note(Restoring *restoring, const json_t *part)
{
    json_t *copy = json_copy((json_t *)part);
    json_object_del(copy, NOTE);
    restoring->failed |= !copy;
    return copy;
}

// What has been deleted meanwhile stays embedded, or the saved map would not open.
static bool file_remains(const Restoring *restoring, const char *name)
{
    return *name && file_exists(tiled_relative_path(restoring->path, name).text);
}

static json_t *restore_tileset(Restoring *restoring, const json_t *tileset)
{
    const char *source = tiled_text(json_object_get(tileset, NOTE), "source");
    if (file_remains(restoring, source))
        return json_pack("{sO ss}", "firstgid", json_object_get(tileset, "firstgid"), "source", source);
    return copy_without_note(restoring, tileset);
}

// An object cannot opt out of a property of its template, so one that has lost any must leave the template.
static bool has_all_properties(const json_t *object, const json_t *inherited)
{
    json_t *missing = json_copy((json_t *)inherited);
    const json_t *list = json_object_get(object, "properties");
    for (size_t at = 0; at < json_array_size(list); at++)
        json_object_del(missing, tiled_text(json_array_get(list, at), "name"));
    bool has_all = json_object_size(missing) == 0;
    json_decref(missing);
    return has_all;
}

static void drop_inherited_members(json_t *object, json_t *inherited)
{
    // Tiled overrides a template's width and height only together.
    bool resized = !json_equal(json_object_get(object, "width"), json_object_get(inherited, "width")) ||
                   !json_equal(json_object_get(object, "height"), json_object_get(inherited, "height"));
    const char *key;
    json_t *value;
    json_object_foreach (inherited, key, value) {
        bool is_size = strcmp(key, "width") == 0 || strcmp(key, "height") == 0;
        if (!(is_size && resized) && json_equal(json_object_get(object, key), value))
            json_object_del(object, key);
    }
}

static void drop_inherited_properties(json_t *object, const json_t *inherited)
{
    if (json_object_size(inherited) == 0)
        return;
    json_t *own = json_array();
    size_t at;
    json_t *property;
    json_array_foreach (json_object_get(object, "properties"), at, property)
        if (!json_equal(property, json_object_get(inherited, tiled_text(property, "name"))))
            json_array_append(own, property);
    json_object_del(object, "properties");
    if (json_array_size(own) > 0)
        json_object_set(object, "properties", own);
    json_decref(own);
}

static json_t *restore_object(Restoring *restoring, const json_t *original)
{
    const json_t *note = json_object_get(original, NOTE);
    const json_t *properties = json_object_get(note, "properties");
    json_t *object = copy_without_note(restoring, original);
    tiled_shift_object(object, restoring->corner);
    json_t *template = json_object_get(note, "template");
    if ((template && !file_remains(restoring, tiled_text(note, "template"))) ||
        !has_all_properties(object, properties))
        return object;
    drop_inherited_members(object, json_object_get(note, "members"));
    drop_inherited_properties(object, properties);
    json_object_set(object, "template", template);
    return object;
}

static void restore_list(Restoring *restoring, json_t *owner, const char *key,
                         json_t *(*restore)(Restoring *, const json_t *))
{
    const json_t *list = json_object_get(owner, key);
    if (!json_is_array(list))
        return;
    json_t *restored = json_array();
    for (size_t at = 0; at < json_array_size(list); at++)
        restoring->failed |=
            json_array_append_new(restored, restore(restoring, json_array_get(list, at))) != 0;
    restoring->failed |= json_object_set_new(owner, key, restored) != 0;
}

// It recurses through restore_list, no deeper than a map may nest.
static json_t *restore_layer(Restoring *restoring, const json_t *original)
{
    json_t *layer = copy_without_note(restoring, original);
    const char *type = tiled_text(layer, "type");
    const json_t *compression = json_object_get(json_object_get(original, NOTE), "compression");
    if (strcmp(type, "group") == 0) {
        restore_list(restoring, layer, "layers", restore_layer);
    } else if (strcmp(type, "objectgroup") == 0) {
        restore_list(restoring, layer, "objects", restore_object);
    } else if (strcmp(type, "tilelayer") == 0) {
        if (restoring->infinite)
            restoring->failed |= !tiled_split_into_chunks(layer, restoring->width, restoring->corner);
        if (json_is_string(compression))
            restoring->failed |= !tiled_pack_layer(layer, json_string_value(compression));
    }
    return layer;
}

static int32_t corner_tile(const json_t *note, const char *key)
{
    double tiles = tiled_number(note, key);
    return tiles > -TILED_REACH_LIMIT && tiles < TILED_REACH_LIMIT ? (int32_t)tiles : 0;
}

json_t *tiled_form_restore(const json_t *plain, const char *path)
{
    const json_t *note = json_object_get(plain, NOTE);
    Restoring restoring = {.path = path,
                           .width = (int32_t)tiled_number(plain, "width"),
                           .infinite = json_is_object(note),
                           .corner = {corner_tile(note, "x"), corner_tile(note, "y")}};
    json_t *map = copy_without_note(&restoring, plain);
    if (restoring.infinite)
        json_object_set_new(map, "infinite", json_true());
    restore_list(&restoring, map, "tilesets", restore_tileset);
    restore_list(&restoring, map, "layers", restore_layer);
    if (!restoring.failed)
        return map;
    json_decref(map);
    return NULL;
}
