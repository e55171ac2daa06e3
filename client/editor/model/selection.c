#include "editor/model/selection.h"

#include "editor/model/placement.h"

#include <stdio.h>
#include <stdlib.h>

// Objects are keyed by address, because a damaged map may repeat an id or leave it out.
typedef struct {
    char text[24];
} AddressKey;

static AddressKey address_key(const json_t *json)
{
    AddressKey key;
    snprintf(key.text, sizeof key.text, "%p", (const void *)json);
    return key;
}

void selection_clear(Selection *selection)
{
    json_decref(selection->objects);
    *selection = (Selection){0};
}

void selection_add(Selection *selection, json_t *json)
{
    if (!selection->objects)
        selection->objects = json_object();
    json_object_set(selection->objects, address_key(json).text, json);
}

void selection_set(Selection *selection, json_t *json)
{
    selection_clear(selection);
    if (json)
        selection_add(selection, json);
}

void selection_of_cells(Selection *selection, Draft *draft, Area cells)
{
    selection_clear(selection);
    selection->cells = cells;
    Area within = cells_in_pixels(cells);
    MapObjects objects = draft_objects(draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        Area box = object->box;
        bool enclosed = area_contains(within, (Coord){box.x, box.y}) &&
                        area_contains(within, (Coord){box.x + box.width - 1, box.y + box.height - 1});
        if (object_is_frame(*object) ? enclosed : area_contains(within, area_centre(box)))
            selection_add(selection, object->json);
    }
}

bool selection_has(const Selection *selection, const json_t *json)
{
    return selection->objects && json_object_get(selection->objects, address_key(json).text);
}

bool selection_is_empty(const Selection *selection)
{
    return selection->cells.width == 0 && json_object_size(selection->objects) == 0;
}

MapObject selection_single(const Selection *selection, Draft *draft)
{
    if (selection->cells.width > 0 || json_object_size(selection->objects) != 1)
        return (MapObject){0};
    return object_from_json(draft, json_object_iter_value(json_object_iter(selection->objects)));
}

void selection_prune(Selection *selection, Draft *draft)
{
    Selection kept = {.cells = selection->cells};
    MapObjects objects = draft_objects(draft);
    for (int32_t at = 0; at < objects.count; at++)
        if (selection_has(selection, objects.items[at].json))
            selection_add(&kept, objects.items[at].json);
    selection_clear(selection);
    *selection = kept;
}

static bool is_selected(MapObject object, const void *selection)
{
    return selection_has(selection, object.json);
}

void selection_erase(Selection *selection, Draft *draft)
{
    MapObjects objects = draft_objects(draft);
    for (int32_t at = 0; at < objects.count; at++)
        if (is_selected(objects.items[at], selection))
            placement_fill_hole(draft, objects.items[at]);
    object_remove_all(draft, is_selected, selection);
    tiles_paint(draft, selection->cells, TILE_EMPTY);
    selection_clear(selection);
}

static bool copy_tiles(Clipboard *clipboard, const Draft *draft, Area cells)
{
    *clipboard = (Clipboard){.size = {cells.width, cells.height},
                             .layers = cells.width ? draft->tile_layers.count : 0};
    size_t count = (size_t)clipboard->layers * (size_t)cells.width * (size_t)cells.height;
    uint32_t *gid = clipboard->gids = calloc(count + 1, sizeof *clipboard->gids);
    for (int32_t layer = 0; gid && layer < clipboard->layers; layer++)
        for (int32_t y = 0; y < cells.height; y++)
            for (int32_t x = 0; x < cells.width; x++)
                *gid++ = tiles_gid(draft, layer, (Coord){cells.x + x, cells.y + y});
    return gid != NULL;
}

static void paste_tiles(const Clipboard *clipboard, Draft *draft, Coord corner)
{
    const uint32_t *gid = clipboard->gids;
    for (int32_t layer = 0; gid && layer < min_i32(clipboard->layers, draft->tile_layers.count); layer++)
        for (int32_t y = 0; y < clipboard->size.y; y++)
            for (int32_t x = 0; x < clipboard->size.x; x++)
                tiles_set_gid(draft, layer, (Coord){corner.x + x, corner.y + y}, *gid++);
}

void selection_move(const Selection *selection, Draft *draft, Coord by)
{
    Clipboard lifted = {0};
    if (coord_equals(by, (Coord){0, 0}) || !copy_tiles(&lifted, draft, selection->cells))
        return;
    tiles_paint(draft, selection->cells, TILE_EMPTY);
    paste_tiles(&lifted, draft, coord_plus((Coord){selection->cells.x, selection->cells.y}, by));
    clipboard_free(&lifted);
    MapObjects objects = draft_objects(draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++)
        if (is_selected(*object, selection))
            object_set_box(draft, *object, area_moved(object->box, cell_corner(by)));
}

static Area cells_covered_by(const MapObject *objects, int32_t count)
{
    Coord low = {INT32_MAX, INT32_MAX};
    Coord high = {INT32_MIN, INT32_MIN};
    for (int32_t at = 0; at < count; at++) {
        Area box = objects[at].box;
        low = (Coord){min_i32(low.x, box.x), min_i32(low.y, box.y)};
        high = (Coord){max_i32(high.x, box.x + box.width - 1), max_i32(high.y, box.y + box.height - 1)};
    }
    return cells_between(cell_of(low), cell_of(high));
}

bool clipboard_copy(Clipboard *clipboard, const Selection *selection, Draft *draft)
{
    Clipboard fresh = {0};
    if (selection_is_empty(selection) || !copy_tiles(&fresh, draft, selection->cells))
        return false;
    fresh.objects = calloc(json_object_size(selection->objects) + 1, sizeof *fresh.objects);
    if (!fresh.objects) {
        free(fresh.gids);
        return false;
    }
    MapObjects objects = draft_objects(draft);
    for (int32_t at = 0; at < objects.count; at++)
        if (is_selected(objects.items[at], selection))
            fresh.objects[fresh.object_count++] = objects.items[at];
    Area cells =
        selection->cells.width > 0 ? selection->cells : cells_covered_by(fresh.objects, fresh.object_count);
    fresh.size = (Coord){cells.width, cells.height};
    for (MapObject *copy = fresh.objects; copy < fresh.objects + fresh.object_count; copy++) {
        copy->json = json_deep_copy(copy->json);
        copy->box = area_moved(copy->box, cell_corner((Coord){-cells.x, -cells.y}));
    }
    clipboard_free(clipboard);
    *clipboard = fresh;
    return true;
}

uint32_t clipboard_gid(const Clipboard *clipboard, int32_t layer, Coord cell)
{
    size_t row = (size_t)layer * (size_t)clipboard->size.y + (size_t)cell.y;
    return clipboard->gids[row * (size_t)clipboard->size.x + (size_t)cell.x];
}

void clipboard_paste(const Clipboard *clipboard, Draft *draft, Coord corner, Selection *selection)
{
    selection_clear(selection);
    paste_tiles(clipboard, draft, corner);
    if (clipboard->layers > 0)
        selection->cells = (Area){corner.x, corner.y, clipboard->size.x, clipboard->size.y};
    json_t *copies = object_add_copies(draft, (MapObjects){clipboard->objects, clipboard->object_count},
                                       cell_corner(corner));
    for (size_t at = 0; at < json_array_size(copies); at++)
        selection_add(selection, json_array_get(copies, at));
    json_decref(copies);
}

void clipboard_free(Clipboard *clipboard)
{
    for (int32_t at = 0; at < clipboard->object_count; at++)
        json_decref(clipboard->objects[at].json);
    free(clipboard->objects);
    free(clipboard->gids);
    *clipboard = (Clipboard){0};
}
