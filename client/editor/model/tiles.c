#include "editor/model/tiles.h"

#include <stdlib.h>

// Past the layer's end if it has no such cell.
static size_t index_of(const Draft *draft, int32_t layer, Coord cell)
{
    Coord own = place_minus(cell, cell_of(draft->tile_layers.each[layer].offset));
    bool inside = area_holds(tiles_whole(draft), cell) && area_holds(tiles_whole(draft), own);
    return inside ? (size_t)own.y * (size_t)draft->width + (size_t)own.x : SIZE_MAX;
}

uint32_t tiles_gid(const Draft *draft, int32_t layer, Coord cell)
{
    const json_t *cells = draft->tile_layers.each[layer].list;
    return (uint32_t)json_integer_value(json_array_get(cells, index_of(draft, layer, cell)));
}

void tiles_set_gid(Draft *draft, int32_t layer, Coord cell, uint32_t gid)
{
    if (tiles_gid(draft, layer, cell) != gid)
        history_replace(&draft->history, draft->tile_layers.each[layer].list, index_of(draft, layer, cell),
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

// Finding it may add a tileset, which has to be an edit like any other.
static uint32_t gid_for(Draft *draft, Tile tile)
{
    if (tile == TILE_EMPTY)
        return 0;
    json_t *document = draft_document(draft);
    json_t *trial = json_copy(document);
    json_object_set_new(trial, "tilesets", json_copy(json_object_get(document, "tilesets")));
    uint32_t gid = trial ? stage_document_gid(trial, tile) : 0;
    history_set(&draft->history, document, "tilesets", json_incref(json_object_get(trial, "tilesets")));
    json_decref(trial);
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
    json_t *nothing = json_integer(0);
    for (int32_t at = 0; at < draft->width * draft->height; at++)
        json_array_append(cells, nothing);
    json_decref(nothing);
    draft_add_layer(draft, json_pack("{sssssisiso}", "name", "tiles", "type", "tilelayer", "width",
                                     draft->width, "height", draft->height, "data", cells));
    return draft->tile_layers.count - 1;
}

typedef struct {
    Tile tile;
    uint32_t gid; // found when first needed
} Paint;

static void dab(Draft *draft, Coord cell, Paint *paint)
{
    if (!area_holds(tiles_whole(draft), cell) || tiles_at(draft, cell) == paint->tile)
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
            dab(draft, (Coord){x, y}, &paint);
}

void tiles_paint_line(Draft *draft, Coord from, Coord to, Tile tile)
{
    Paint paint = {tile, 0};
    Coord way = place_minus(to, from);
    int32_t steps = max_i32(1, max_i32(abs_i32(way.x), abs_i32(way.y)));
    for (int32_t step = 0; step <= steps; step++) {
        Coord along = {snapped(way.x * step, steps) / steps, snapped(way.y * step, steps) / steps};
        dab(draft, place_plus(from, along), &paint);
    }
}

void tiles_fill(Draft *draft, Coord from, Area bounds, Tile tile)
{
    static const Coord WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Tile old = tiles_at(draft, from);
    size_t room = (size_t)draft->width * (size_t)draft->height;
    Coord *queue = old == tile || !area_holds(tiles_whole(draft), from) ? NULL : malloc(room * sizeof *queue);
    if (!queue)
        return;
    Paint paint = {tile, 0};
    size_t count = 0;
    dab(draft, from, &paint);
    queue[count++] = from;
    for (size_t next = 0; next < count; next++)
        for (const Coord *way = WAYS; way < WAYS + COUNT_OF(WAYS) && count < room; way++) {
            Coord cell = place_plus(queue[next], *way);
            if (area_holds(bounds, cell) && area_holds(tiles_whole(draft), cell) &&
                tiles_at(draft, cell) == old) {
                dab(draft, cell, &paint);
                queue[count++] = cell;
            }
        }
    free(queue);
}
