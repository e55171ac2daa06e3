// How much of a map is stage, and how much is empty padding.
#include "content/tiled/tiled.h"

#include "base/translation.h"

#include <math.h>
#include <string.h>

static bool is_empty(Extent extent)
{
    return !(extent.right > extent.left && extent.bottom > extent.top);
}

void extent_include(Extent *extent, Extent more)
{
    if (is_empty(*extent))
        *extent = more;
    else if (!is_empty(more))
        *extent = (Extent){fmin(extent->left, more.left), fmin(extent->top, more.top),
                           fmax(extent->right, more.right), fmax(extent->bottom, more.bottom)};
}

Extent extent_moved(Extent extent, double x, double y)
{
    return (Extent){extent.left + x, extent.top + y, extent.right + x, extent.bottom + y};
}

Extent tiled_object_extent(const TiledIndex *index, const json_t *object, bool is_version_1)
{
    double x = tiled_number(object, "x");
    double y = tiled_number(object, "y");
    double width = tiled_number(object, "width");
    double height = tiled_number(object, "height");
    const json_t *gid = json_object_get(object, "gid");
    if (gid) {
        // A tile object hangs from its bottom-left corner, unless its tileset says otherwise.
        const TiledEntry *tileset = is_version_1 ? NULL : tiled_find_tileset(index, tiled_gid(gid));
        const char *anchor = tileset ? tiled_text(tileset->json, "objectalignment") : "";
        if (!*anchor || strcmp(anchor, "unspecified") == 0)
            anchor = "bottomleft";
        x -= strstr(anchor, "left") ? 0 : width / (strstr(anchor, "right") ? 1 : 2);
        y -= strstr(anchor, "top") ? 0 : height / (strstr(anchor, "bottom") ? 1 : 2);
    }
    return (Extent){x, y, x + width, y + height};
}

Extent extent_of_cells(const json_t *cells, size_t width)
{
    Extent extent = {0};
    for (size_t row = 0; width > 0 && row < json_array_size(cells) / width; row++) {
        size_t first = 0;
        size_t end = width;
        while (first < end && !(tiled_gid(json_array_get(cells, row * width + first)) & TILE_ID_BITS))
            first++;
        while (first < end && !(tiled_gid(json_array_get(cells, row * width + end - 1)) & TILE_ID_BITS))
            end--;
        extent_include(&extent, (Extent){(double)first, (double)row, (double)end, (double)row + 1});
    }
    return extent;
}

static bool holds(const Extent *extent, double x, double y)
{
    return x >= extent->left && x < extent->right && y >= extent->top && y < extent->bottom;
}

static Extent tiles_of_object(const TiledLayer *layer, const TiledIndex *index, const json_t *object,
                              const Extent *within)
{
    const char *type = tiled_type(object);
    if (!*type || strcmp(type, "dressing") == 0)
        return (Extent){0};
    Extent box = tiled_object_extent(index, object, false);
    box = (Extent){
        floor(box.left + layer->x + 0.5) / TILE_PIXELS, floor(box.top + layer->y + 0.5) / TILE_PIXELS,
        floor(box.right + layer->x + 0.5) / TILE_PIXELS, floor(box.bottom + layer->y + 0.5) / TILE_PIXELS};
    // Slightly more, so that a middle exactly on a tile's edge counts for the next tile.
    double x = (box.left + box.right) / 2 + 1e-6;
    double y = (box.top + box.bottom) / 2 + 1e-6;
    if (within && !holds(within, x, y) &&
        !holds(within, x - layer->x / TILE_PIXELS, y - layer->y / TILE_PIXELS))
        return (Extent){0};
    if (strcmp(type, "room") == 0)
        return (Extent){floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)};
    return (Extent){floor(x), floor(y), floor(x) + 1, floor(y) + 1};
}

Extent extent_of_objects(const TiledLayers *layers, const TiledIndex *index, const Extent *within)
{
    Extent extent = {0};
    for (size_t at = 0; at < layers->count; at++) {
        const TiledLayer *layer = &layers->list[at];
        const json_t *objects = layer->has_tiles ? NULL : json_object_get(layer->json, "objects");
        for (size_t object = 0; object < json_array_size(objects); object++)
            extent_include(&extent, tiles_of_object(layer, index, json_array_get(objects, object), within));
    }
    return extent;
}

Box extent_to_stage_bounds(Extent extent, const Fields *map)
{
    const Box least = {0, 0, VIEW_WIDTH / TILE, VIEW_HEIGHT / TILE};
    if (is_empty(extent))
        return least;
    double width = fmax(extent.right - extent.left, least.right);
    double height = fmax(extent.bottom - extent.top, least.bottom);
    if (width > STAGE_SIDE_LIMIT || height > STAGE_SIDE_LIMIT || width * height > STAGE_AREA_LIMIT)
        fields_refuse(map, "layers",
                      TR("spread over %.9g by %.9g tiles, past the limit of %d each way and %d in all"),
                      width, height, STAGE_SIDE_LIMIT, STAGE_AREA_LIMIT);
    if (!(fabs(extent.left) < TILED_REACH_LIMIT && fabs(extent.bottom) < TILED_REACH_LIMIT))
        fields_refuse(map, "layers", TR("lie past the limit of %d tiles from the map's corner"),
                      TILED_REACH_LIMIT);
    if (!fields_ok(map))
        return least;
    return (Box){(int32_t)extent.left, (int32_t)(extent.bottom - height), (int32_t)(extent.left + width),
                 (int32_t)extent.bottom};
}
