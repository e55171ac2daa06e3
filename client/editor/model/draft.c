#include "editor/model/draft.h"

#include "content/tiled/tiled.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PIXELS = 4000000 };

static int32_t whole_pixels(double value)
{
    return (int32_t)lround(fmax(-MAX_PIXELS, fmin(value, MAX_PIXELS)));
}

int32_t member_int(const json_t *json, const char *key)
{
    return (int32_t)lround(fmax(-INT32_MAX, fmin(json_number_value(json_object_get(json, key)), INT32_MAX)));
}

static double member_number(const json_t *json, const char *key)
{
    return json_number_value(json_object_get(json, key));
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
    if (tiled_version(document) < STAGE_VERSION_OWN_NAMES)
        catalogue_prefer_puppets(&draft->catalogue, cast);
    draft_reindex(draft);
    return draft;
}

void draft_destroy(Draft *draft)
{
    if (!draft)
        return;
    history_free(&draft->history);
    json_decref(draft->holder);
    free(draft->tile_layers.items);
    free(draft->object_layers.items);
    free(draft->objects);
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
        MapLayer *grown = realloc(layers->items, (size_t)capacity * sizeof *grown);
        if (!grown)
            return;
        *layers = (MapLayers){grown, layers->count, capacity};
    }
    layers->items[layers->count++] = layer;
}

// NOLINTNEXTLINE(misc-no-recursion): groups are at most STAGE_GROUP_DEPTH_LIMIT deep
static void find_layers(Draft *draft, const json_t *group, Coord offset)
{
    size_t index;
    json_t *layer;
    json_array_foreach (json_object_get(group, "layers"), index, layer) {
        Coord own = {whole_pixels(offset.x + member_number(layer, "offsetx")),
                     whole_pixels(offset.y + member_number(layer, "offsety"))};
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
    draft->width = clamp_i32(member_int(document, "width"), 1, STAGE_SIDE_LIMIT);
    draft->height = clamp_i32(member_int(document, "height"), 1, STAGE_SIDE_LIMIT);
    draft->tile_layers.count = draft->object_layers.count = 0;
    find_layers(draft, document, (Coord){0, 0});
    memset(draft->tile_cache, 0, sizeof draft->tile_cache);
    draft->objects_stale = true;
}

const ObjectType *draft_type_of(const Draft *draft, const json_t *json)
{
    const char *name = json_string_value(json_object_get(json, "type"));
    return name ? catalogue_find(&draft->catalogue, name) : NULL;
}

MapObject draft_read_object(const Draft *draft, int32_t layer, json_t *json)
{
    Coord offset = draft->object_layers.items[layer].offset;
    double corner_x = 0;
    double corner_y = 0;
    stage_object_corner(draft_document(draft), json, &corner_x, &corner_y);
    return (MapObject){.json = json,
                       .type = draft_type_of(draft, json),
                       .id = member_int(json, "id"),
                       .layer = layer,
                       .box = {whole_pixels(member_number(json, "x") + corner_x + offset.x),
                               whole_pixels(member_number(json, "y") + corner_y + offset.y),
                               whole_pixels(member_number(json, "width")),
                               whole_pixels(member_number(json, "height"))}};
}

static void read_objects(Draft *draft)
{
    const MapLayers *layers = &draft->object_layers;
    int32_t needed = 0;
    for (int32_t layer = 0; layer < layers->count; layer++)
        needed += (int32_t)json_array_size(layers->items[layer].list);
    MapObject *grown = needed > max_i32(draft->object_capacity, 0)
                           ? realloc(draft->objects, 2 * (size_t)needed * sizeof *grown)
                           : NULL;
    if (grown) {
        draft->objects = grown;
        draft->object_capacity = 2 * needed;
    }
    draft->object_count = 0;
    for (int32_t layer = 0; layer < layers->count; layer++) {
        size_t index;
        json_t *json;
        json_array_foreach (layers->items[layer].list, index, json)
            if (json_is_object(json) && draft->object_count < draft->object_capacity)
                draft->objects[draft->object_count++] = draft_read_object(draft, layer, json);
    }
    draft->objects_stale = false;
}

MapObjects draft_objects(Draft *draft)
{
    if (draft->objects_stale)
        read_objects(draft);
    return (MapObjects){draft->objects, draft->object_count};
}

bool draft_commit(Draft *draft)
{
    if (draft->history.open_count == 0 && !draft->history.out_of_memory)
        return false;
    bool committed = history_commit(&draft->history);
    if (!committed) // memory ran out, and the step was rolled back
        draft_reindex(draft);
    return committed;
}

void draft_rollback(Draft *draft)
{
    history_rollback(&draft->history);
    draft_reindex(draft);
}

bool draft_undo(Draft *draft)
{
    bool undone = history_undo(&draft->history);
    draft_reindex(draft);
    return undone;
}

bool draft_redo(Draft *draft)
{
    bool redone = history_redo(&draft->history);
    draft_reindex(draft);
    return redone;
}

void draft_replace(Draft *draft, json_t *document)
{
    history_replace(&draft->history, draft->holder, 0, document);
    draft_reindex(draft);
}

void draft_add_layer(Draft *draft, json_t *members)
{
    json_t *document = draft_document(draft);
    int32_t id = clamp_i32(member_int(document, "nextlayerid"), 1, INT32_MAX - 1);
    json_object_update_new(
        members, json_pack("{sisisisisb}", "id", id, "x", 0, "y", 0, "opacity", 1, "visible", true));
    history_set(&draft->history, document, "nextlayerid", json_integer(id + 1));
    if (!json_is_array(json_object_get(document, "layers")))
        history_set(&draft->history, document, "layers", json_array());
    json_t *layers = json_object_get(document, "layers");
    history_insert(&draft->history, layers, json_array_size(layers), members);
    draft_reindex(draft);
}

// Tiles.

// Past the layer's end if it has no such cell.
static size_t index_of(const Draft *draft, int32_t layer, Coord cell)
{
    Coord in_layer = coord_minus(cell, cell_of(draft->tile_layers.items[layer].offset));
    bool inside = area_contains(tiles_bounds(draft), cell) && area_contains(tiles_bounds(draft), in_layer);
    return inside ? (size_t)in_layer.y * (size_t)draft->width + (size_t)in_layer.x : SIZE_MAX;
}

uint32_t tiles_gid(const Draft *draft, int32_t layer, Coord cell)
{
    const json_t *cells = draft->tile_layers.items[layer].list;
    return (uint32_t)json_integer_value(json_array_get(cells, index_of(draft, layer, cell)));
}

void tiles_set_gid(Draft *draft, int32_t layer, Coord cell, uint32_t gid)
{
    if (tiles_gid(draft, layer, cell) != gid)
        history_replace(&draft->history, draft->tile_layers.items[layer].list, index_of(draft, layer, cell),
                        json_integer(gid));
}

Tile tiles_of_gid(Draft *draft, uint32_t gid)
{
    uint32_t slot = gid % TILE_CACHE_SIZE;
    if (draft->tile_cache[slot].gid != gid) {
        draft->tile_cache[slot].gid = gid;
        draft->tile_cache[slot].tile = stage_document_tile(draft_document(draft), gid);
    }
    return draft->tile_cache[slot].tile;
}

// -1 if no layer has anything there.
static int32_t topmost_layer(const Draft *draft, Coord cell)
{
    int32_t layer = draft->tile_layers.count - 1;
    while (layer >= 0 && (tiles_gid(draft, layer, cell) & TILE_ID_BITS) == 0)
        layer--;
    return layer;
}

Tile tiles_at(Draft *draft, Coord cell)
{
    int32_t layer = topmost_layer(draft, cell);
    return layer < 0 ? TILE_EMPTY : tiles_of_gid(draft, tiles_gid(draft, layer, cell));
}

// Looking up the gid may add a tileset. That is done on a copy, so that it can go through the history.
static uint32_t gid_for(Draft *draft, Tile tile)
{
    if (tile == TILE_EMPTY)
        return 0;
    json_t *document = draft_document(draft);
    json_t *scratch = json_copy(document);
    json_object_set_new(scratch, "tilesets", json_copy(json_object_get(document, "tilesets")));
    uint32_t gid = scratch ? stage_document_gid(scratch, tile) : 0;
    history_set(&draft->history, document, "tilesets", json_incref(json_object_get(scratch, "tilesets")));
    json_decref(scratch);
    draft_reindex(draft);
    return gid;
}

static int32_t layer_to_paint(Draft *draft, Coord cell)
{
    int32_t layer = max_i32(topmost_layer(draft, cell), 0);
    while (layer < draft->tile_layers.count && index_of(draft, layer, cell) == SIZE_MAX)
        layer++;
    if (layer < draft->tile_layers.count)
        return layer;
    json_t *cells = json_array();
    json_t *empty = json_integer(0);
    for (int32_t at = 0; at < draft->width * draft->height; at++)
        json_array_append(cells, empty);
    json_decref(empty);
    draft_add_layer(draft, json_pack("{sssssisiso}", "name", "tiles", "type", "tilelayer", "width",
                                     draft->width, "height", draft->height, "data", cells));
    return draft->tile_layers.count - 1;
}

typedef struct {
    Tile tile;
    uint32_t gid; // found when first needed
} Paint;

static void paint_cell(Draft *draft, Coord cell, Paint *paint)
{
    if (!area_contains(tiles_bounds(draft), cell) || tiles_at(draft, cell) == paint->tile)
        return;
    if (paint->tile == TILE_EMPTY) {
        for (int32_t layer = 0; layer < draft->tile_layers.count; layer++)
            tiles_set_gid(draft, layer, cell, 0);
        return;
    }
    if (paint->gid == 0)
        paint->gid = gid_for(draft, paint->tile);
    int32_t layer = layer_to_paint(draft, cell);
    if (layer >= 0)
        tiles_set_gid(draft, layer, cell, paint->gid);
}

void tiles_paint(Draft *draft, Area cells, Tile tile)
{
    Paint paint = {tile, 0};
    for (int32_t y = max_i32(cells.y, 0); y < min_i32(cells.y + cells.height, draft->height); y++)
        for (int32_t x = max_i32(cells.x, 0); x < min_i32(cells.x + cells.width, draft->width); x++)
            paint_cell(draft, (Coord){x, y}, &paint);
}

void tiles_paint_line(Draft *draft, Coord from, Coord to, Tile tile)
{
    Paint paint = {tile, 0};
    Coord delta = coord_minus(to, from);
    int32_t steps = max_i32(1, coord_max_abs(delta));
    for (int32_t step = 0; step <= steps; step++) {
        Coord along = {snap_to(delta.x * step, steps) / steps, snap_to(delta.y * step, steps) / steps};
        paint_cell(draft, coord_plus(from, along), &paint);
    }
}

void tiles_fill(Draft *draft, Coord from, Area bounds, Tile tile)
{
    static const Coord NEIGHBOURS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Tile old = tiles_at(draft, from);
    size_t capacity = (size_t)draft->width * (size_t)draft->height;
    Coord *queue =
        old == tile || !area_contains(tiles_bounds(draft), from) ? NULL : malloc(capacity * sizeof *queue);
    if (!queue)
        return;
    Paint paint = {tile, 0};
    size_t count = 0;
    paint_cell(draft, from, &paint);
    queue[count++] = from;
    for (size_t next = 0; next < count; next++)
        for (const Coord *delta = NEIGHBOURS; delta < NEIGHBOURS + COUNT_OF(NEIGHBOURS) && count < capacity;
             delta++) {
            Coord cell = coord_plus(queue[next], *delta);
            if (area_contains(bounds, cell) && area_contains(tiles_bounds(draft), cell) &&
                tiles_at(draft, cell) == old) {
                paint_cell(draft, cell, &paint);
                queue[count++] = cell;
            }
        }
    free(queue);
}
