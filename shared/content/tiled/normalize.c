// From the bytes of a file to a plain map (stage_document.h), by running each pass in turn.
#include "content/tiled/tiled.h"

#include "base/translation.h"

#include <stdlib.h>
#include <string.h>

json_t *tiled_parse(const char *name, const char *bytes, size_t size, Error *error)
{
    if (size > DOCUMENT_SIZE_LIMIT) {
        error_set(error, TR("%s: larger than the limit of %zu bytes"), name, (size_t)DOCUMENT_SIZE_LIMIT);
        return NULL;
    }
    // Past white space and any byte-order mark.
    size_t first = 0;
    while (first < size && ((uint8_t)bytes[first] <= ' ' || (uint8_t)bytes[first] > '~'))
        first++;
    if (first == size) {
        error_set(error, TR("%s: is empty"), name);
        return NULL;
    }
    return bytes[first] == '<' ? tiled_read_xml(name, bytes, size, error)
                               : tiled_parse_json(name, bytes, size, error);
}

bool tiled_normalize(const char *name, json_t *root, TiledAccess access, bool *uses_files, Error *error)
{
    Fields map = fields_of(root, error, "%s", name);
    const char *type = tiled_text(root, "type");
    if (*type && strcmp(type, "map") != 0 && !fields_has(&map, "orientation"))
        error_set(error, TR("%s: is a \"%.40s\" file, and not a map"), name, type);
    tiled_check_grid(&map);
    TiledLayers layers = tiled_list_layers(&map);
    bool notes_form = access == TILED_TO_EDIT;
    *uses_files = tiled_resolve_references(&map, &layers, access == TILED_NO_FILES ? NULL : name, notes_form);
    tiled_unpack_layers(&map, &layers, notes_form);
    tiled_make_finite(&map, &layers, notes_form);
    // Tiled needs each tile layer to give its size.
    for (size_t at = 0; at < layers.count; at++)
        if (layers.list[at].has_tiles) {
            json_object_set_new(layers.list[at].json, "width", json_copy(json_object_get(root, "width")));
            json_object_set_new(layers.list[at].json, "height", json_copy(json_object_get(root, "height")));
        }
    free(layers.list);
    return fields_ok(&map);
}

json_t *tiled_read_normalized(const char *name, const char *bytes, size_t size, TiledAccess access,
                              bool *uses_files, Error *error)
{
    *error = (Error){0};
    json_t *root = tiled_parse(name, bytes, size, error);
    if (root && tiled_normalize(name, root, access, uses_files, error))
        return root;
    json_decref(root);
    return NULL;
}
