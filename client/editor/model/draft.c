#include "editor/model/draft.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FURTHEST_PIXELS = 4000000 };

static int32_t whole_pixels(double value)
{
    return (int32_t)lround(fmax(-FURTHEST_PIXELS, fmin(value, FURTHEST_PIXELS)));
}

int32_t whole_member(const json_t *object, const char *key)
{
    return (int32_t)lround(
        fmax(-INT32_MAX, fmin(json_number_value(json_object_get(object, key)), INT32_MAX)));
}

static double number_member(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

Draft *draft_create(json_t *document, const Cast *cast)
{
    json_t *holder = document ? json_pack("[o]", document) : NULL;
    Draft *draft = holder ? calloc(1, sizeof *draft) : NULL;
    if (!draft) {
        json_decref(holder);
        return NULL;
    }
    draft->holder = holder;
    draft->cast = cast;
    catalogue_fill(&draft->catalogue, cast);
    draft_reindex(draft);
    return draft;
}

void draft_destroy(Draft *draft)
{
    if (!draft)
        return;
    history_free(&draft->history);
    json_decref(draft->holder);
    free(draft->tile_layers.each);
    free(draft->object_layers.each);
    free(draft->pieces);
    free(draft);
}

json_t *draft_document(const Draft *draft)
{
    return json_array_get(draft->holder, 0);
}

static void add_layer(MapLayers *layers, MapLayer layer)
{
    if (layers->count == layers->capacity) {
        int32_t capacity = 2 * layers->capacity + 8;
        MapLayer *grown = realloc(layers->each, (size_t)capacity * sizeof *grown);
        if (!grown)
            return;
        *layers = (MapLayers){grown, layers->count, capacity};
    }
    layers->each[layers->count++] = layer;
}

// NOLINTNEXTLINE(misc-no-recursion): a plain document's groups are at most STAGE_GROUP_DEPTH_LIMIT deep
static void find_layers(Draft *draft, const json_t *group, Coord offset)
{
    size_t index;
    json_t *layer;
    json_array_foreach (json_object_get(group, "layers"), index, layer) {
        Coord own = {whole_pixels(offset.x + number_member(layer, "offsetx")),
                     whole_pixels(offset.y + number_member(layer, "offsety"))};
        json_t *cells = json_object_get(layer, "data");
        json_t *objects = json_object_get(layer, "objects");
        if (json_is_array(cells))
            add_layer(&draft->tile_layers, (MapLayer){layer, cells, own});
        else if (json_is_array(objects))
            add_layer(&draft->object_layers, (MapLayer){layer, objects, own});
        else
            find_layers(draft, layer, own);
    }
}

void draft_reindex(Draft *draft)
{
    const json_t *document = draft_document(draft);
    draft->width = clamp_i32(whole_member(document, "width"), 1, STAGE_SIDE_LIMIT);
    draft->height = clamp_i32(whole_member(document, "height"), 1, STAGE_SIDE_LIMIT);
    draft->tile_layers.count = draft->object_layers.count = 0;
    find_layers(draft, document, (Coord){0, 0});
    memset(draft->tile_cache, 0, sizeof draft->tile_cache);
    draft->pieces_revision = UINT64_MAX;
}

const ObjectType *draft_type_of(const Draft *draft, const json_t *object)
{
    const char *name = json_string_value(json_object_get(object, "type"));
    return name ? catalogue_find(&draft->catalogue, name) : NULL;
}

static MapObject read_piece(const Draft *draft, int32_t layer, json_t *object)
{
    Coord offset = draft->object_layers.each[layer].offset;
    double across = 0;
    double down = 0;
    stage_object_corner(draft_document(draft), object, &across, &down);
    return (MapObject){.json = object,
                       .type = draft_type_of(draft, object),
                       .id = whole_member(object, "id"),
                       .layer = layer,
                       .box = {whole_pixels(number_member(object, "x") + across + offset.x),
                               whole_pixels(number_member(object, "y") + down + offset.y),
                               whole_pixels(number_member(object, "width")),
                               whole_pixels(number_member(object, "height"))}};
}

static void read_pieces(Draft *draft)
{
    const MapLayers *layers = &draft->object_layers;
    int32_t needed = 0;
    for (int32_t layer = 0; layer < layers->count; layer++)
        needed += (int32_t)json_array_size(layers->each[layer].list);
    MapObject *grown = needed > max_i32(draft->piece_capacity, 0)
                           ? realloc(draft->pieces, 2 * (size_t)needed * sizeof *grown)
                           : NULL;
    if (grown) {
        draft->pieces = grown;
        draft->piece_capacity = 2 * needed;
    }
    draft->piece_count = 0;
    for (int32_t layer = 0; layer < layers->count; layer++) {
        size_t index;
        json_t *object;
        json_array_foreach (layers->each[layer].list, index, object)
            if (json_is_object(object) && draft->piece_count < draft->piece_capacity)
                draft->pieces[draft->piece_count++] = read_piece(draft, layer, object);
    }
    draft->pieces_revision = draft->history.revision;
}

MapObjects draft_pieces(Draft *draft)
{
    if (draft->pieces_revision != draft->history.revision)
        read_pieces(draft);
    return (MapObjects){draft->pieces, draft->piece_count};
}

static bool reindexed(Draft *draft, bool result)
{
    draft_reindex(draft);
    return result;
}

bool draft_commit(Draft *draft)
{
    return reindexed(draft, history_commit(&draft->history));
}

void draft_abandon(Draft *draft)
{
    history_abandon(&draft->history);
    draft_reindex(draft);
}

bool draft_undo(Draft *draft)
{
    return reindexed(draft, history_undo(&draft->history));
}

bool draft_redo(Draft *draft)
{
    return reindexed(draft, history_redo(&draft->history));
}

void draft_replace(Draft *draft, json_t *document)
{
    history_replace(&draft->history, draft->holder, 0, document);
    draft_reindex(draft);
}

void draft_add_layer(Draft *draft, json_t *members)
{
    json_t *document = draft_document(draft);
    int32_t id = clamp_i32(whole_member(document, "nextlayerid"), 1, INT32_MAX - 1);
    json_object_update_new(
        members, json_pack("{sisisisisb}", "id", id, "x", 0, "y", 0, "opacity", 1, "visible", true));
    history_set(&draft->history, document, "nextlayerid", json_integer(id + 1));
    if (!json_is_array(json_object_get(document, "layers")))
        history_set(&draft->history, document, "layers", json_array());
    json_t *layers = json_object_get(document, "layers");
    history_insert(&draft->history, layers, json_array_size(layers), members);
    draft_reindex(draft);
}
