#include "editor/model/resize.h"

#include "editor/model/pieces.h"
#include "editor/model/placement.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"

enum { VIEW_COLUMNS = VIEW_WIDTH / TILE, VIEW_ROWS = VIEW_HEIGHT / TILE, WALL_COLUMNS = 2, FLOOR_ROWS = 4 };

enum { ENDING_COLUMNS = 6 };

typedef struct {
    Axis axis;
    int32_t at, count;
} Splice;

// The old column or row that a new one shows.
static int32_t source_of(Splice splice, int32_t place)
{
    if (place < splice.at)
        return place;
    return max_i32(place - splice.count, splice.at);
}

static void splice_layer(Draft *draft, MapLayer layer, Splice splice, Coord size)
{
    Coord offset = cell_of(layer.offset);
    splice.at = max_i32(0, splice.at - (splice.axis == ACROSS ? offset.x : offset.y));
    json_t *cells = json_array();
    json_t *nothing = json_integer(0);
    for (int32_t y = 0; y < size.y; y++)
        for (int32_t x = 0; x < size.x; x++) {
            Coord old =
                splice.axis == ACROSS ? (Coord){source_of(splice, x), y} : (Coord){x, source_of(splice, y)};
            json_t *cell = json_array_get(layer.list, (size_t)old.y * (size_t)draft->width + (size_t)old.x);
            draft->history.out_of_memory |= json_array_append(cells, cell ? cell : nothing) != 0;
        }
    json_decref(nothing);
    history_set(&draft->history, layer.json, "data", cells);
    history_set(&draft->history, layer.json, "width", json_integer(size.x));
    history_set(&draft->history, layer.json, "height", json_integer(size.y));
}

static int32_t spliced_edge(int32_t edge, int32_t at, int32_t by)
{
    return edge <= at ? edge : max_i32(edge + by, at);
}

// False if it was in the part that is taken away.
static bool splice_box(MapObject piece, Splice splice, Area *box)
{
    int32_t at = splice.at * TILE_PIXELS;
    int32_t by = splice.count * TILE_PIXELS;
    int32_t *start = splice.axis == ACROSS ? &box->x : &box->y;
    int32_t *length = splice.axis == ACROSS ? &box->width : &box->height;
    if (piece_is(piece, OBJECT_ROOM)) {
        int32_t end = spliced_edge(*start + *length, at, by);
        *start = spliced_edge(*start, at, by);
        *length = end - *start;
        return *length > 0;
    }
    int32_t middle = *start + *length / 2;
    bool lost = middle >= at && middle < at - by;
    if (lost)
        *start = max_i32(0, at - *length);
    else if (middle >= at)
        *start += by;
    return !lost || !piece.type || piece_is(piece, THING_START) || piece_is(piece, THING_EXIT);
}

static void splice_pieces(Draft *draft, Splice splice)
{
    json_t *objects = json_array();
    MapObjects pieces = draft_pieces(draft);
    for (int32_t at = 0; at < pieces.count; at++)
        json_array_append(objects, pieces.each[at].json);
    // Plain moves come first, since they need no fresh reading of the pieces.
    for (int32_t at = pieces.count; at-- > 0;) {
        MapObject piece = pieces.each[at];
        Area box = piece.box;
        if (!piece_is(piece, OBJECT_ROOM) && splice_box(piece, splice, &box)) {
            piece_set_box(draft, piece, box);
            json_array_remove(objects, (size_t)at);
        }
    }
    for (size_t at = 0; at < json_array_size(objects); at++) {
        MapObject piece = piece_of(draft, json_array_get(objects, at));
        Area box = piece.box;
        if (splice_box(piece, splice, &box))
            piece_set_box(draft, piece, box);
        else
            piece_remove(draft, piece);
    }
    json_decref(objects);
}

static int32_t allowed_count(const Draft *draft, Axis axis, int32_t count)
{
    int32_t size = axis == ACROSS ? draft->width : draft->height;
    int32_t most =
        min_i32(STAGE_SIDE_LIMIT, STAGE_AREA_LIMIT / (axis == ACROSS ? draft->height : draft->width));
    int32_t least = axis == ACROSS ? VIEW_COLUMNS : VIEW_ROWS;
    return clamp_i32(count, min_i32(least - size, 0), max_i32(most - size, 0));
}

static void splice_tiles(Draft *draft, Splice splice)
{
    Coord size = {draft->width + (splice.axis == ACROSS ? splice.count : 0),
                  draft->height + (splice.axis == DOWN ? splice.count : 0)};
    for (int32_t layer = 0; layer < draft->tile_layers.count; layer++)
        splice_layer(draft, draft->tile_layers.each[layer], splice, size);
    history_set(&draft->history, draft_document(draft), "width", json_integer(size.x));
    history_set(&draft->history, draft_document(draft), "height", json_integer(size.y));
    draft_reindex(draft);
}

int32_t resize_at(Draft *draft, Axis axis, int32_t at, int32_t count)
{
    int32_t size = axis == ACROSS ? draft->width : draft->height;
    count = allowed_count(draft, axis, count);
    Splice splice = {axis, clamp_i32(at, 0, size - max_i32(1, -count)), count};
    if (count != 0) {
        splice_pieces(draft, splice);
        splice_tiles(draft, splice);
    }
    return count;
}

int32_t resize_to(Draft *draft, Axis axis, int32_t size)
{
    size = clamp_i32(size, 0, STAGE_SIDE_LIMIT);
    int32_t count = allowed_count(draft, axis, size - (axis == ACROSS ? draft->width : draft->height));
    int32_t end = draft->width - WALL_COLUMNS;
    int32_t way_out = cell_of(area_centre(piece_first(draft, THING_EXIT).box)).x;
    if (way_out >= end - ENDING_COLUMNS)
        end = min_i32(end, way_out - WALL_COLUMNS);
    return resize_at(draft, axis, axis == ACROSS ? end + min_i32(count, -1) : 0, count);
}

json_t *resize_add_side_room(Draft *draft, const Palette *palette)
{
    const ObjectType *room = palette_named(palette, "room")->type;
    const Brush *door = palette_named(palette, "door");
    if (allowed_count(draft, ACROSS, VIEW_COLUMNS) < VIEW_COLUMNS || draft->height < VIEW_ROWS)
        return NULL;
    if (!piece_first(draft, OBJECT_ROOM).json)
        piece_add(draft, room, "", cells_in_pixels(tiles_whole(draft)));
    Area cells = {draft->width, draft->height - VIEW_ROWS, VIEW_COLUMNS, VIEW_ROWS};
    splice_tiles(draft, (Splice){ACROSS, draft->width - 1, VIEW_COLUMNS});
    tiles_paint(draft, (Area){cells.x, 0, cells.width, draft->height}, TILE_SOLID);
    tiles_paint(
        draft,
        (Area){cells.x + WALL_COLUMNS, cells.y, cells.width - 2 * WALL_COLUMNS, cells.height - FLOOR_ROWS},
        TILE_EMPTY);
    property_set_text(draft, piece_add(draft, room, "", cells_in_pixels(cells)), PROPERTY_ROOM_SET, "props");
    Coord threshold = cell_centre((Coord){cells.x + WALL_COLUMNS + 3, draft->height - FLOOR_ROWS - 1});
    return placement_add(draft, door, placement_box(draft, door, threshold, threshold));
}
