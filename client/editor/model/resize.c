#include "editor/model/resize.h"

#include "editor/model/placement.h"

enum { VIEW_COLUMNS = VIEW_WIDTH / TILE, VIEW_ROWS = VIEW_HEIGHT / TILE, WALL_COLUMNS = 2, FLOOR_ROWS = 4 };

// An exit this near the right wall stays beside it.
enum { EXIT_ZONE_COLUMNS = 6 };

// An insertion of `count` columns or rows at `at`, or a deletion if `count` is negative.
typedef struct {
    Axis axis;
    int32_t at, count;
} Splice;

// The old column or row that a new one shows.
static int32_t source_of(Splice splice, int32_t index)
{
    if (index < splice.at)
        return index;
    return max_i32(index - splice.count, splice.at);
}

static void splice_layer(Draft *draft, MapLayer layer, Splice splice, Coord size)
{
    Coord offset = cell_of(layer.offset);
    splice.at = max_i32(0, splice.at - (splice.axis == AXIS_X ? offset.x : offset.y));
    json_t *cells = json_array();
    json_t *empty = json_integer(0);
    for (int32_t y = 0; y < size.y; y++)
        for (int32_t x = 0; x < size.x; x++) {
            Coord old =
                splice.axis == AXIS_X ? (Coord){source_of(splice, x), y} : (Coord){x, source_of(splice, y)};
            json_t *cell = json_array_get(layer.list, (size_t)old.y * (size_t)draft->width + (size_t)old.x);
            draft->history.out_of_memory |= json_array_append(cells, cell ? cell : empty) != 0;
        }
    json_decref(empty);
    history_set(&draft->history, layer.json, "data", cells);
    history_set(&draft->history, layer.json, "width", json_integer(size.x));
    history_set(&draft->history, layer.json, "height", json_integer(size.y));
}

static int32_t spliced_edge(int32_t edge, int32_t at, int32_t by)
{
    return edge <= at ? edge : max_i32(edge + by, at);
}

// Moves or stretches the box. False if the object is to be removed with the deleted cells.
static bool splice_box(MapObject object, Splice splice, Area *box)
{
    int32_t at = splice.at * TILE_PIXELS;
    int32_t by = splice.count * TILE_PIXELS;
    int32_t *start = splice.axis == AXIS_X ? &box->x : &box->y;
    int32_t *length = splice.axis == AXIS_X ? &box->width : &box->height;
    if (object_is_frame(object)) {
        int32_t end = spliced_edge(*start + *length, at, by);
        *start = spliced_edge(*start, at, by);
        *length = end - *start;
        if (object_is(object, THING_SET_PIECE))
            box->width = min_i32(box->width, SET_PIECE_MOST_WIDTH);
        return *length > 0;
    }
    int32_t middle = *start + *length / 2;
    bool deleted = middle >= at && middle < at - by;
    if (deleted)
        *start = max_i32(0, at - *length);
    else if (middle >= at)
        *start += by;
    return !deleted || !object.type || object_is(object, THING_START) || object_is(object, THING_EXIT);
}

static bool is_spliced_away(MapObject object, const void *splice)
{
    return !splice_box(object, *(const Splice *)splice, &object.box);
}

static void splice_objects(Draft *draft, Splice splice)
{
    object_remove_all(draft, is_spliced_away, &splice);
    MapObjects objects = draft_objects(draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        Area box = object->box;
        splice_box(*object, splice, &box);
        object_set_box(draft, *object, box);
    }
}

static int32_t allowed_count(const Draft *draft, Axis axis, int32_t count)
{
    int32_t size = axis == AXIS_X ? draft->width : draft->height;
    int32_t max_size =
        min_i32(STAGE_SIDE_LIMIT, STAGE_AREA_LIMIT / (axis == AXIS_X ? draft->height : draft->width));
    int32_t min_size = axis == AXIS_X ? VIEW_COLUMNS : VIEW_ROWS;
    return clamp_i32(count, min_i32(min_size - size, 0), max_i32(max_size - size, 0));
}

static void splice_tiles(Draft *draft, Splice splice)
{
    Coord size = {draft->width + (splice.axis == AXIS_X ? splice.count : 0),
                  draft->height + (splice.axis == AXIS_Y ? splice.count : 0)};
    for (int32_t layer = 0; layer < draft->tile_layers.count; layer++)
        splice_layer(draft, draft->tile_layers.items[layer], splice, size);
    history_set(&draft->history, draft_document(draft), "width", json_integer(size.x));
    history_set(&draft->history, draft_document(draft), "height", json_integer(size.y));
    draft_reindex(draft);
}

int32_t resize_at(Draft *draft, Axis axis, int32_t at, int32_t count)
{
    int32_t size = axis == AXIS_X ? draft->width : draft->height;
    count = allowed_count(draft, axis, count);
    Splice splice = {axis, clamp_i32(at, 0, size - max_i32(1, -count)), count};
    if (count != 0) {
        splice_objects(draft, splice);
        splice_tiles(draft, splice);
    }
    return count;
}

int32_t resize_to(Draft *draft, Axis axis, int32_t size)
{
    size = clamp_i32(size, 0, STAGE_SIDE_LIMIT);
    int32_t count = allowed_count(draft, axis, size - (axis == AXIS_X ? draft->width : draft->height));
    int32_t end = draft->width - WALL_COLUMNS;
    int32_t exit_column = cell_of(area_centre(object_first(draft, THING_EXIT).box)).x;
    if (exit_column >= end - EXIT_ZONE_COLUMNS)
        end = min_i32(end, exit_column - WALL_COLUMNS);
    return resize_at(draft, axis, axis == AXIS_X ? end + min_i32(count, -1) : 0, count);
}

json_t *resize_add_side_room(Draft *draft, const Palette *palette)
{
    const ObjectType *room = palette_find(palette, "room")->type;
    const Brush *door = palette_find(palette, "door");
    if (allowed_count(draft, AXIS_X, VIEW_COLUMNS) < VIEW_COLUMNS || draft->height < VIEW_ROWS)
        return NULL;
    if (!object_first(draft, OBJECT_ROOM).json)
        object_add(draft, room, "", cells_in_pixels(tiles_bounds(draft)));
    Area cells = {draft->width, draft->height - VIEW_ROWS, VIEW_COLUMNS, VIEW_ROWS};
    splice_tiles(draft, (Splice){AXIS_X, draft->width - 1, VIEW_COLUMNS});
    tiles_paint(draft, (Area){cells.x, 0, cells.width, draft->height}, TILE_SOLID);
    tiles_paint(
        draft,
        (Area){cells.x + WALL_COLUMNS, cells.y, cells.width - 2 * WALL_COLUMNS, cells.height - FLOOR_ROWS},
        TILE_EMPTY);
    property_set_text(draft, object_add(draft, room, "", cells_in_pixels(cells)), PROPERTY_ROOM_SET, "props");
    Coord door_at = cell_centre((Coord){cells.x + WALL_COLUMNS + 3, draft->height - FLOOR_ROWS - 1});
    return placement_add(draft, door, placement_box(draft, door, door_at, door_at));
}
