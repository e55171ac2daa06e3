// What a map borrows: tilesets and templates from other files, and an object's type and properties from its
// tile. Nothing else here opens a file that a stage names.
#include "content/tiled/tiled.h"

#include "base/disk.h"
#include "base/paths.h"
#include "base/translation.h"

#include <errno.h>
#include <string.h>

typedef struct {
    json_t *map;
    const char *map_path;
    json_t *files;    // by identity: {"root", "size"}, and "firstgid" once a tileset is in the map
    size_t allowance; // bytes that may still be read or copied
} Lender;

Path tiled_relative_path(const char *path, const char *name)
{
    int folder = name[0] != '/' ? (int)(path_name(path) - path) : 0;
    return path_format("%.*s%s", folder, path, name);
}

static bool spend(Lender *lender, size_t bytes, Error *error)
{
    if (bytes > lender->allowance)
        return error_set(error, TR("tilesets and templates add up to more than the limit of %d bytes"),
                         DOCUMENT_SIZE_LIMIT);
    lender->allowance -= bytes;
    return true;
}

static json_t *read_once(Lender *lender, const char *path, Error *error)
{
    DiskEntry entry = disk_entry(path);
    if (entry.kind != DISK_FILE) {
        error_set(error, "%s: %s", path, entry.kind == DISK_MISSING ? strerror(errno) : TR("not a file"));
        return NULL;
    }
    Path identity = path_format("%ju:%ju", (uintmax_t)entry.device, (uintmax_t)entry.inode);
    if (json_object_get(lender->files, identity.text))
        return json_object_get(lender->files, identity.text);
    if (json_object_size(lender->files) == TILED_FILE_LIMIT) {
        error_set(error, TR("%s: is past the limit of %d tilesets and templates"), path, TILED_FILE_LIMIT);
        return NULL;
    }
    Blob text;
    if (!spend(lender, (size_t)entry.size, error) || !file_read(path, DOCUMENT_SIZE_LIMIT, &text, error))
        return NULL;
    json_t *root = tiled_parse(path, text.bytes, text.size, error);
    if (root)
        json_object_set_new(lender->files, identity.text,
                            json_pack("{so sI}", "root", root, "size", (json_int_t)text.size));
    blob_free(&text);
    return json_object_get(lender->files, identity.text);
}

// `name` is as the map would write it, and `type` is "tileset" or "template".
static json_t *open_file(Lender *lender, const Fields *asker, const char *key, const char *name,
                         const char *type)
{
    Error cause = {0};
    json_t *file = NULL;
    if (lender->map_path)
        file = read_once(lender, tiled_relative_path(lender->map_path, name).text, &cause);
    else
        error_set(&cause, TR("names the file \"%.80s\", but this stage must be whole in itself"), name);
    const json_t *root = json_object_get(file, "root");
    const char *found = tiled_text(root, "type");
    if (file && (!json_is_object(root) || (*found && strcmp(found, type) != 0)))
        error_set(&cause, TR("%s: is not a %s"), name, type);
    else if (json_object_get(root, "source") || json_object_get(json_object_get(root, "object"), "template"))
        error_set(&cause, TR("%s: must not lead on to another %s"), name, type);
    if (cause.text[0])
        fields_refuse(asker, key, "%s", cause.text);
    return cause.text[0] ? NULL : file;
}

static json_t *copy_of(Lender *lender, const Fields *asker, const json_t *file, const json_t *part)
{
    Error cause;
    if (spend(lender, (size_t)tiled_number(file, "size"), &cause))
        return json_deep_copy(part);
    fields_refuse(asker, "source", "%s", cause.text);
    return NULL;
}

static void keep_picture(json_t *owner, const char *tileset_name)
{
    if (*tiled_text(owner, "image"))
        json_object_set_new(owner, "image",
                            json_string(tiled_relative_path(tileset_name, tiled_text(owner, "image")).text));
}

// Fills `tileset`, which has only its firstgid, from the file.
static void embed(Lender *lender, const Fields *asker, json_t *file, const char *name, json_t *tileset)
{
    json_t *copy = copy_of(lender, asker, file, json_object_get(file, "root"));
    json_object_del(copy, "type");
    json_object_del(copy, "version");
    json_object_del(copy, "tiledversion");
    keep_picture(copy, name);
    size_t at;
    json_t *tile;
    json_array_foreach (json_object_get(copy, "tiles"), at, tile)
        keep_picture(tile, name);
    json_object_update_missing(tileset, copy);
    json_decref(copy);
    json_object_set(file, "firstgid", json_object_get(tileset, "firstgid"));
}

static void name_type_plainly(json_t *owner)
{
    if (*tiled_text(owner, "class"))
        json_object_set(owner, "type", json_object_get(owner, "class"));
    if (json_is_string(json_object_get(owner, "class")))
        json_object_del(owner, "class");
}

static void embed_tilesets(Lender *lender, const Fields *map)
{
    json_t *tilesets = fields_array(map, "tilesets");
    for (size_t at = 0; at < json_array_size(tilesets) && fields_ok(map); at++) {
        Fields tileset =
            fields_of(json_array_get(tilesets, at), map->error, "%s: tilesets[%zu]", map->place, at);
        if (fields_has(&tileset, "source")) {
            Path name = path_format("%s", fields_text(&tileset, "source"));
            json_t *file = open_file(lender, &tileset, "source", name.text, "tileset");
            json_object_del(tileset.object, "source");
            if (file)
                embed(lender, &tileset, file, name.text, tileset.object);
        }
        size_t index;
        json_t *tile;
        json_array_foreach (json_object_get(tileset.object, "tiles"), index, tile)
            name_type_plainly(tile);
    }
}

// Puts those of `offered` that the object does not have before its own.
static void inherit_properties(json_t *object, const json_t *offered)
{
    json_t *own = json_object_get(object, "properties");
    if (json_array_size(offered) == 0 || (own && !json_is_array(own)))
        return;
    json_t *names = json_object();
    for (size_t at = 0; at < json_array_size(own); at++)
        json_object_set_new(names, tiled_text(json_array_get(own, at), "name"), json_true());
    json_t *all = json_array();
    for (size_t at = 0; at < json_array_size(offered); at++)
        if (!json_object_get(names, tiled_text(json_array_get(offered, at), "name")))
            json_array_append_new(all, json_deep_copy(json_array_get(offered, at)));
    json_array_extend(all, own);
    json_object_set_new(object, "properties", all);
    json_decref(names);
}

// A template counts its gid by a tileset of its own, which the map may number otherwise, or lack.
static void renumber_tile(Lender *lender, const Fields *asker, const char *template_name,
                          const json_t *tileset, json_t *model)
{
    Path name = tiled_relative_path(template_name, tiled_text(tileset, "source"));
    json_t *file = open_file(lender, asker, "template", name.text, "tileset");
    if (!file)
        return;
    if (!json_object_get(file, "firstgid")) {
        json_t *added = json_pack("{sI}", "firstgid", (json_int_t)tiled_free_gid(lender->map));
        embed(lender, asker, file, name.text, added);
        json_array_append_new(json_object_get(lender->map, "tilesets"), added);
    }
    uint32_t gid = tiled_gid(json_object_get(model, "gid")) -
                   tiled_gid(json_object_get(tileset, "firstgid")) +
                   tiled_gid(json_object_get(file, "firstgid"));
    json_object_set_new(model, "gid", json_integer(gid));
}

static void fill_from_template(Lender *lender, const Fields *layer, json_t *entry)
{
    Fields object =
        fields_of(entry, layer->error, "%s: object %.0f", layer->place, tiled_number(entry, "id"));
    Path name = path_format("%s", fields_text(&object, "template"));
    json_t *file = open_file(lender, &object, "template", name.text, "template");
    const json_t *root = json_object_get(file, "root");
    if (file && !json_is_object(json_object_get(root, "object")))
        fields_refuse(&object, "template", TR("%s: holds no object"), name.text);
    json_t *model =
        fields_ok(&object) ? copy_of(lender, &object, file, json_object_get(root, "object")) : NULL;
    if (!model)
        return;
    if (json_object_get(model, "gid") && !fields_has(&object, "gid"))
        renumber_tile(lender, &object, name.text, json_object_get(root, "tileset"), model);
    name_type_plainly(model);
    if (!*tiled_type(entry))
        json_object_del(entry, "type");
    inherit_properties(entry, json_object_get(model, "properties"));
    json_object_del(model, "id");
    json_object_update_missing(entry, model);
    json_object_del(entry, "template");
    json_decref(model);
}

static void fill_from_tile(Lender *lender, const Fields *map, const TiledIndex *index, json_t *object)
{
    const TiledEntry *tile = tiled_find_tile(index, tiled_gid(json_object_get(object, "gid")));
    Error cause;
    if (!tile || !fields_ok(map))
        return;
    const json_t *offered = json_object_get(tile->json, "properties");
    if (!spend(lender, json_dumpb(offered, NULL, 0, JSON_COMPACT) + strlen(tiled_type(tile->json)), &cause)) {
        fields_refuse(map, "tilesets", "%s", cause.text);
        return;
    }
    if (!*tiled_type(object))
        json_object_set_new(object, "type", json_string(tiled_type(tile->json)));
    inherit_properties(object, offered);
}

bool tiled_resolve_references(const Fields *map, const TiledLayers *layers, const char *map_path)
{
    Lender lender = {map->object, map_path, json_object(), DOCUMENT_SIZE_LIMIT};
    // In version 1, an object that had a type took nothing from its tile, and its template was never read.
    bool keeps_to_itself = tiled_is_version_1(map->object);
    size_t at;
    json_t *object;
    embed_tilesets(&lender, map);
    for (size_t next = 0; next < layers->count && fields_ok(map); next++) {
        Fields layer = tiled_layer_fields(map, layers->list[next].json);
        json_array_foreach (json_object_get(layer.object, "objects"), at, object) {
            name_type_plainly(object);
            if (keeps_to_itself && *tiled_type(object))
                json_object_del(object, "template");
            if (json_object_get(object, "template") && fields_ok(map))
                fill_from_template(&lender, &layer, object);
        }
    }
    TiledIndex index = tiled_index_create(map);
    for (size_t next = 0; next < layers->count; next++)
        json_array_foreach (json_object_get(layers->list[next].json, "objects"), at, object)
            if (json_object_get(object, "gid") && !(keeps_to_itself && *tiled_type(object)))
                fill_from_tile(&lender, map, &index, object);
    tiled_index_destroy(&index);
    bool borrowed = json_object_size(lender.files) > 0;
    json_decref(lender.files);
    return borrowed;
}
