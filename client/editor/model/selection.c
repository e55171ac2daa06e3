#include "editor/model/selection.h"

#include "editor/model/pieces.h"
#include "editor/model/placement.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"

#include <stdlib.h>

void selection_clear(Selection *selection)
{
    json_decref(selection->objects);
    *selection = (Selection){0};
}

void selection_add(Selection *selection, json_t *object)
{
    if (!selection->objects)
        selection->objects = json_array();
    json_array_append(selection->objects, object);
}

void selection_set(Selection *selection, json_t *object)
{
    selection_clear(selection);
    if (object)
        selection_add(selection, object);
}

void selection_of_cells(Selection *selection, Draft *draft, Area cells)
{
    selection_clear(selection);
    selection->cells = cells;
    Area within = cells_in_pixels(cells);
    MapObjects pieces = draft_pieces(draft);
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++) {
        Area box = piece->box;
        bool enclosed = area_holds(within, (Coord){box.x, box.y}) &&
                        area_holds(within, (Coord){box.x + box.width - 1, box.y + box.height - 1});
        if (piece_is(*piece, OBJECT_ROOM) ? enclosed : area_holds(within, area_centre(box)))
            selection_add(selection, piece->json);
    }
}

bool selection_has(const Selection *selection, const json_t *object)
{
    for (size_t at = 0; at < json_array_size(selection->objects); at++)
        if (json_array_get(selection->objects, at) == object)
            return true;
    return false;
}

bool selection_is_empty(const Selection *selection)
{
    return selection->cells.width == 0 && json_array_size(selection->objects) == 0;
}

MapObject selection_only(const Selection *selection, Draft *draft)
{
    bool alone = selection->cells.width == 0 && json_array_size(selection->objects) == 1;
    return alone ? piece_of(draft, json_array_get(selection->objects, 0)) : (MapObject){0};
}

void selection_prune(Selection *selection, Draft *draft)
{
    for (size_t at = json_array_size(selection->objects); at-- > 0;)
        if (!piece_of(draft, json_array_get(selection->objects, at)).json)
            json_array_remove(selection->objects, at);
}

void selection_erase(Selection *selection, Draft *draft)
{
    for (size_t at = 0; at < json_array_size(selection->objects); at++)
        placement_remove(draft, piece_of(draft, json_array_get(selection->objects, at)));
    tiles_paint(draft, selection->cells, TILE_EMPTY);
    selection_clear(selection);
}

static bool copy_tiles(Clip *clip, const Draft *draft, Area cells)
{
    *clip = (Clip){.size = {cells.width, cells.height}, .layers = cells.width ? draft->tile_layers.count : 0};
    clip->gids =
        calloc((size_t)clip->layers * (size_t)cells.width * (size_t)cells.height + 1, sizeof *clip->gids);
    uint32_t *gid = clip->gids;
    for (int32_t layer = 0; gid && layer < clip->layers; layer++)
        for (int32_t y = 0; y < cells.height; y++)
            for (int32_t x = 0; x < cells.width; x++)
                *gid++ = tiles_gid(draft, layer, (Coord){cells.x + x, cells.y + y});
    return gid != NULL;
}

static void paste_tiles(const Clip *clip, Draft *draft, Coord corner)
{
    const uint32_t *gid = clip->gids;
    for (int32_t layer = 0; gid && layer < min_i32(clip->layers, draft->tile_layers.count); layer++)
        for (int32_t y = 0; y < clip->size.y; y++)
            for (int32_t x = 0; x < clip->size.x; x++)
                tiles_set_gid(draft, layer, (Coord){corner.x + x, corner.y + y}, *gid++);
}

void selection_move(const Selection *selection, Draft *draft, Coord by)
{
    Clip lifted = {0};
    if (place_equals(by, (Coord){0, 0}) || !copy_tiles(&lifted, draft, selection->cells))
        return;
    tiles_paint(draft, selection->cells, TILE_EMPTY);
    paste_tiles(&lifted, draft, place_plus((Coord){selection->cells.x, selection->cells.y}, by));
    clip_free(&lifted);
    MapObjects pieces = draft_pieces(draft);
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        if (selection_has(selection, piece->json))
            piece_set_box(draft, *piece, area_moved(piece->box, cell_corner(by)));
}

static Area cells_covered(const Selection *selection, Draft *draft)
{
    if (selection->cells.width > 0)
        return selection->cells;
    Coord low = {INT32_MAX, INT32_MAX};
    Coord high = {INT32_MIN, INT32_MIN};
    for (size_t at = 0; at < json_array_size(selection->objects); at++) {
        Area box = piece_of(draft, json_array_get(selection->objects, at)).box;
        low = (Coord){min_i32(low.x, box.x), min_i32(low.y, box.y)};
        high = (Coord){max_i32(high.x, box.x + box.width - 1), max_i32(high.y, box.y + box.height - 1)};
    }
    return cells_between(cell_of(low), cell_of(high));
}

bool clip_copy(Clip *clip, const Selection *selection, Draft *draft)
{
    clip_free(clip);
    if (selection_is_empty(selection) || !copy_tiles(clip, draft, selection->cells))
        return false;
    Area cells = cells_covered(selection, draft);
    clip->size = (Coord){cells.width, cells.height};
    clip->objects = json_array();
    for (size_t at = 0; at < json_array_size(selection->objects); at++) {
        MapObject piece = piece_of(draft, json_array_get(selection->objects, at));
        Area box = area_moved(piece.box, cell_corner((Coord){-cells.x, -cells.y}));
        json_array_append_new(clip->objects, json_pack("[iiiio]", box.x, box.y, box.width, box.height,
                                                       json_deep_copy(piece.json)));
    }
    return true;
}

uint32_t clip_gid(const Clip *clip, int32_t layer, Coord cell)
{
    size_t row = (size_t)layer * (size_t)clip->size.y + (size_t)cell.y;
    return clip->gids[row * (size_t)clip->size.x + (size_t)cell.x];
}

MapObject clip_piece(const Clip *clip, const Draft *draft, size_t index)
{
    MapObject piece = {0};
    Area *box = &piece.box;
    json_unpack(json_array_get(clip->objects, index), "[iiiio]", &box->x, &box->y, &box->width, &box->height,
                &piece.json);
    piece.type = draft_type_of(draft, piece.json);
    piece.id = whole_member(piece.json, "id");
    return piece;
}

// `renamed` holds pairs of an old id and its new one.
static void follow_links(Draft *draft, const json_t *object, const json_t *renamed)
{
    size_t index;
    json_t *entry;
    json_array_foreach (json_object_get(object, "properties"), index, entry) {
        if (!property_entry_links(entry))
            continue;
        for (size_t pair = 0; pair < json_array_size(renamed); pair += 2)
            if (json_equal(json_object_get(entry, "value"), json_array_get(renamed, pair))) {
                history_set(&draft->history, entry, "value", json_incref(json_array_get(renamed, pair + 1)));
                break;
            }
    }
}

void clip_paste(const Clip *clip, Draft *draft, Coord corner, Selection *selection)
{
    selection_clear(selection);
    paste_tiles(clip, draft, corner);
    if (clip->layers > 0)
        selection->cells = (Area){corner.x, corner.y, clip->size.x, clip->size.y};
    json_t *renamed = json_array();
    for (size_t at = 0; at < json_array_size(clip->objects); at++) {
        MapObject original = clip_piece(clip, draft, at);
        if (piece_is(original, THING_START) && piece_first(draft, THING_START).json)
            continue;
        json_t *copy =
            piece_adopt(draft, json_deep_copy(original.json), area_moved(original.box, cell_corner(corner)));
        if (!copy)
            continue;
        selection_add(selection, copy);
        json_array_append_new(renamed, json_integer(original.id));
        json_array_append_new(renamed, json_integer(whole_member(copy, "id")));
    }
    for (size_t at = 0; at < json_array_size(selection->objects); at++)
        follow_links(draft, json_array_get(selection->objects, at), renamed);
    json_decref(renamed);
}

void clip_free(Clip *clip)
{
    free(clip->gids);
    json_decref(clip->objects);
    *clip = (Clip){0};
}
