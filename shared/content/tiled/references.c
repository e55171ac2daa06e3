// Resolves what a map refers to: tilesets and templates in other files, and the type and properties that an
// object takes from its tile. Nothing else here opens a file that a stage names.
#include "content/tiled/tiled.h"

#include "base/disk.h"
#include "base/paths.h"
#include "base/translation.h"

#include <errno.h>
#include <string.h>

typedef struct {
    json_t *map;
    const char *map_path;
    json_t *files;     // by identity: {"root", "size"}, and "firstgid" once a tileset is in the map
    size_t bytes_left; // bytes that may still be read or copied
    bool notes_form;
} Resolver;

Path tiled_relative_path(const char *path, const char *name)
{
    int folder = path_root_length(name) == 0 ? (int)(path_name(path) - path) : 0;
    return path_format("%.*s%s", folder, path, name);
}

static bool count_bytes(Resolver *resolver, size_t bytes, Error *error)
{
    if (bytes > resolver->bytes_left)
        return error_set(error, TR("tilesets and templates add up to more than the limit of %d bytes"),
                         DOCUMENT_SIZE_LIMIT);
    resolver->bytes_left -= bytes;
    return true;
}

static json_t *read_once(Resolver *resolver, const char *path, Error *error)
{
    DiskEntry entry = disk_entry(path);
    if (entry.kind != DISK_FILE) {
        error_set(error, "%s: %s", path, entry.kind == DISK_MISSING ? strerror(errno) : TR("not a file"));
        return NULL;
    }
    Path identity = path_format("%ju:%ju", (uintmax_t)entry.device, (uintmax_t)entry.inode);
    if (json_object_get(resolver->files, identity.text))
        return json_object_get(resolver->files, identity.text);
    if (json_object_size(resolver->files) == TILED_FILE_LIMIT) {
        error_set(error, TR("%s: is past the limit of %d tilesets and templates"), path, TILED_FILE_LIMIT);
        return NULL;
    }
    Blob text;
    if (!count_bytes(resolver, (size_t)entry.size, error) ||
        !file_read(path, DOCUMENT_SIZE_LIMIT, &text, error))
        return NULL;
    json_t *root = tiled_parse(path, text.bytes, text.size, error);
    if (root)
        json_object_set_new(resolver->files, identity.text,
                            json_pack("{so sI}", "root", root, "size", (json_int_t)text.size));
    blob_free(&text);
    return json_object_get(resolver->files, identity.text);
}

// `name` is as the map would write it, and `type` is "tileset" or "template".
static json_t *open_file(Resolver *resolver, const Fields *referrer, const char *key, const char *name,
                         const char *type)
{
    Error cause = {0};
    json_t *file = NULL;
    if (resolver->map_path)
        file = read_once(resolver, tiled_relative_path(resolver->map_path, name).text, &cause);
    else
        error_set(&cause, TR("names the file \"%.80s\", but this stage must be self-contained"), name);
    const json_t *root = json_object_get(file, "root");
    const char *found = tiled_text(root, "type");
    if (file && (!json_is_object(root) || (*found && strcmp(found, type) != 0)))
        error_set(&cause, TR("%s: is not a %s"), name, type);
    else if (json_object_get(root, "source") || json_object_get(json_object_get(root, "object"), "template"))
        error_set(&cause, TR("%s: must not refer to another %s"), name, type);
    if (cause.text[0])
        fields_refuse(referrer, key, "%s", cause.text);
    return cause.text[0] ? NULL : file;
}

static json_t *copy_of(Resolver *resolver, const Fields *referrer, const json_t *file, const json_t *part)
{
    Error cause;
    if (count_bytes(resolver, (size_t)tiled_number(file, "size"), &cause))
        return json_deep_copy(part);
    fields_refuse(referrer, "source", "%s", cause.text);
    return NULL;
}

static void rebase_image_path(json_t *owner, const char *tileset_name)
{
    if (*tiled_text(owner, "image"))
        json_object_set_new(owner, "image",
                            json_string(tiled_relative_path(tileset_name, tiled_text(owner, "image")).text));
}

// Fills `tileset`, which has only its firstgid, from the file.
static void embed(Resolver *resolver, const Fields *referrer, json_t *file, const char *name, json_t *tileset)
{
    json_t *copy = copy_of(resolver, referrer, file, json_object_get(file, "root"));
    json_object_del(copy, "type");
    json_object_del(copy, "version");
    json_object_del(copy, "tiledversion");
    rebase_image_path(copy, name);
    size_t at;
    json_t *tile;
    json_array_foreach (json_object_get(copy, "tiles"), at, tile)
        rebase_image_path(tile, name);
    json_object_update_missing(tileset, copy);
    json_decref(copy);
    json_object_set(file, "firstgid", json_object_get(tileset, "firstgid"));
    if (resolver->notes_form)
        json_object_set_new(tiled_form_note(tileset), "source", json_string(name));
}

static void rename_class_to_type(json_t *owner)
{
    if (*tiled_text(owner, "class"))
        json_object_set(owner, "type", json_object_get(owner, "class"));
    if (json_is_string(json_object_get(owner, "class")))
        json_object_del(owner, "class");
}

static void embed_tilesets(Resolver *resolver, const Fields *map)
{
    json_t *tilesets = fields_array(map, "tilesets");
    for (size_t at = 0; at < json_array_size(tilesets) && fields_ok(map); at++) {
        Fields tileset =
            fields_of(json_array_get(tilesets, at), map->error, "%s: tilesets[%zu]", map->place, at);
        if (fields_has(&tileset, "source")) {
            Path name = path_format("%s", fields_text(&tileset, "source"));
            json_t *file = open_file(resolver, &tileset, "source", name.text, "tileset");
            json_object_del(tileset.object, "source");
            if (file)
                embed(resolver, &tileset, file, name.text, tileset.object);
        }
        size_t index;
        json_t *tile;
        json_array_foreach (json_object_get(tileset.object, "tiles"), index, tile)
            rename_class_to_type(tile);
    }
}

// Puts those of `inherited` that the object does not have before its own.
static void inherit_properties(json_t *object, const json_t *inherited)
{
    json_t *own = json_object_get(object, "properties");
    if (json_array_size(inherited) == 0 || (own && !json_is_array(own)))
        return;
    json_t *names = json_object();
    for (size_t at = 0; at < json_array_size(own); at++)
        json_object_set_new(names, tiled_text(json_array_get(own, at), "name"), json_true());
    json_t *all = json_array();
    for (size_t at = 0; at < json_array_size(inherited); at++)
        if (!json_object_get(names, tiled_text(json_array_get(inherited, at), "name")))
            json_array_append_new(all, json_deep_copy(json_array_get(inherited, at)));
    json_array_extend(all, own);
    json_object_set_new(object, "properties", all);
    json_decref(names);
}

// A template counts its gid by a tileset of its own, which the map may number otherwise, or lack.
static void renumber_tile(Resolver *resolver, const Fields *referrer, const char *template_name,
                          const json_t *tileset, json_t *defaults)
{
    Path name = tiled_relative_path(template_name, tiled_text(tileset, "source"));
    json_t *file = open_file(resolver, referrer, "template", name.text, "tileset");
    if (!file)
        return;
    if (!json_object_get(file, "firstgid")) {
        json_t *added = json_pack("{sI}", "firstgid", (json_int_t)tiled_free_gid(resolver->map));
        embed(resolver, referrer, file, name.text, added);
        json_array_append_new(json_object_get(resolver->map, "tilesets"), added);
    }
    uint32_t gid = tiled_gid(json_object_get(defaults, "gid")) -
                   tiled_gid(json_object_get(tileset, "firstgid")) +
                   tiled_gid(json_object_get(file, "firstgid"));
    json_object_set_new(defaults, "gid", json_integer(gid));
}

static void fill_from_template(Resolver *resolver, const Fields *layer, json_t *entry)
{
    Fields object =
        fields_of(entry, layer->error, "%s: object %.0f", layer->place, tiled_number(entry, "id"));
    Path name = path_format("%s", fields_text(&object, "template"));
    json_t *file = open_file(resolver, &object, "template", name.text, "template");
    const json_t *root = json_object_get(file, "root");
    if (file && !json_is_object(json_object_get(root, "object")))
        fields_refuse(&object, "template", TR("%s: holds no object"), name.text);
    json_t *defaults =
        fields_ok(&object) ? copy_of(resolver, &object, file, json_object_get(root, "object")) : NULL;
    if (!defaults)
        return;
    if (json_object_get(defaults, "gid") && !fields_has(&object, "gid"))
        renumber_tile(resolver, &object, name.text, json_object_get(root, "tileset"), defaults);
    rename_class_to_type(defaults);
    if (!*tiled_type(entry))
        json_object_del(entry, "type");
    inherit_properties(entry, json_object_get(defaults, "properties"));
    json_object_del(defaults, "id");
    json_object_update_missing(entry, defaults);
    json_object_del(entry, "template");
    json_decref(defaults);
}

static void fill_from_tile(Resolver *resolver, const Fields *map, const TiledIndex *index, json_t *object)
{
    const TiledEntry *tile = tiled_find_tile(index, tiled_gid(json_object_get(object, "gid")));
    Error cause;
    if (!tile || !fields_ok(map))
        return;
    const json_t *inherited = json_object_get(tile->json, "properties");
    if (!count_bytes(resolver, json_dumpb(inherited, NULL, 0, JSON_COMPACT) + strlen(tiled_type(tile->json)),
                     &cause)) {
        fields_refuse(map, "tilesets", "%s", cause.text);
        return;
    }
    if (!*tiled_type(object))
        json_object_set_new(object, "type", json_string(tiled_type(tile->json)));
    inherit_properties(object, inherited);
}

bool tiled_resolve_references(const Fields *map, const TiledLayers *layers, const char *map_path,
                              bool notes_form)
{
    Resolver resolver = {map->object, map_path, json_object(), DOCUMENT_SIZE_LIMIT, notes_form};
    json_t *originals = json_array(); // pairs: an object, and a copy of it as the file has it
    // In version 1, an object that had a type took nothing from its tile, and its template was never read.
    bool is_version_1 = tiled_is_version_1(map->object);
    size_t at;
    json_t *object;
    embed_tilesets(&resolver, map);
    for (size_t next = 0; next < layers->count && fields_ok(map); next++) {
        Fields layer = tiled_layer_fields(map, layers->list[next].json);
        json_array_foreach (json_object_get(layer.object, "objects"), at, object) {
            rename_class_to_type(object);
            if (notes_form && (json_object_get(object, "template") || json_object_get(object, "gid")))
                json_array_append_new(originals, json_pack("[Oo]", object, json_copy(object)));
            if (is_version_1 && *tiled_type(object))
                json_object_del(object, "template");
            if (json_object_get(object, "template") && fields_ok(map))
                fill_from_template(&resolver, &layer, object);
        }
    }
    TiledIndex index = tiled_index_create(map);
    for (size_t next = 0; next < layers->count; next++)
        json_array_foreach (json_object_get(layers->list[next].json, "objects"), at, object)
            if (json_object_get(object, "gid") && !(is_version_1 && *tiled_type(object)))
                fill_from_tile(&resolver, map, &index, object);
    tiled_index_destroy(&index);
    json_t *pair;
    json_array_foreach (originals, at, pair)
        tiled_form_note_inherited(json_array_get(pair, 0), json_array_get(pair, 1));
    json_decref(originals);
    bool uses_files = json_object_size(resolver.files) > 0;
    json_decref(resolver.files);
    return uses_files;
}
