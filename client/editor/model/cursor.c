#include "editor/model/cursor.h"

#include "editor/model/inspector.h"
#include "editor/model/placement.h"
#include "editor/model/route_order.h"
#include "editor/model/set_pieces.h"

// Handles.

enum {
    HALF_TILE = TILE_PIXELS / 2,
    LINK_RISE_PIXELS = 30,
    LINK_SPACING_PIXELS = 3 * TILE_PIXELS,
    SPEED_PER_PIXEL = 3,
};

static bool needs_link_handle(Draft *draft, MapObject object, PropertyId link)
{
    // Standing an object on a platform links the two, so `rides` rarely needs a handle.
    if (link == PROPERTY_RIDES)
        return object.type->rides_ferry || property_number(object.json, link) != 0;
    // A machine's further links are offered one at a time.
    if (link > PROPERTY_FIRST_SETTING && property_info(link - 1)->kind == VALUE_LINK)
        return property_number(object.json, link - 1) != 0 || property_number(object.json, link) != 0;
    return inspector_is_relevant(draft, object, link);
}

static void add_handle(Handles *handles, HandleKind kind, Coord at)
{
    handles->items[handles->count++] = (Handle){.kind = kind, .at = at};
}

static void add_edge_handles(Handles *handles, MapObject object)
{
    Area box = object.box;
    Coord centre = area_centre(box);
    Resize resize = object.type->resize;
    int32_t inset = object_is(object, OBJECT_ROOM); // its edges may be the map's
    if (resize != RESIZE_NONE) {
        bool is_patrol = resize == RESIZE_WIDTH && object_is(object, THING_PUPPET);
        int32_t y = is_patrol ? box.y + box.height - HALF_TILE : centre.y;
        add_handle(handles, HANDLE_LEFT, (Coord){box.x - 1 + inset, y});
        add_handle(handles, HANDLE_RIGHT, (Coord){box.x + box.width - inset, y});
    }
    if (resize == RESIZE_BOTH) {
        add_handle(handles, HANDLE_TOP, (Coord){centre.x, box.y - 1 + inset});
        add_handle(handles, HANDLE_BOTTOM, (Coord){centre.x, box.y + box.height - inset});
    }
}

Handles handles_of(Draft *draft, const Palette *palette, MapObject object)
{
    Handles handles = {0};
    if (!object.type)
        return handles;
    Coord centre = area_centre(object.box);
    bool has_path = object_has(object, PROPERTY_TRAVEL_X) || object_has(object, PROPERTY_TRAVEL_Y);
    if (has_path)
        add_handle(&handles, HANDLE_PATH,
                   coord_plus((Coord){centre.x, object.box.y - HALF_TILE}, placement_travel(object)));
    if (object_has(object, PROPERTY_SPEED_X) || object_has(object, PROPERTY_SPEED_Y))
        add_handle(&handles, HANDLE_VELOCITY,
                   (Coord){centre.x + property_in_range(object.json, PROPERTY_SPEED_X) / SPEED_PER_PIXEL,
                           centre.y + property_in_range(object.json, PROPERTY_SPEED_Y) / SPEED_PER_PIXEL});
    add_edge_handles(&handles, object);

    Coord at = {centre.x, min_i32(object.box.y, palette_extent(palette, object).y) - LINK_RISE_PIXELS};
    if (object.type->resize == RESIZE_BOTH || has_path)
        at.y -= TILE_PIXELS;
    for (int32_t index = 0; index < object.type->property_count; index++) {
        PropertyId id = object.type->properties[index];
        if (property_info(id)->kind == VALUE_LINK && needs_link_handle(draft, object, id)) {
            handles.items[handles.count++] = (Handle){HANDLE_LINK, id, at};
            at.x += LINK_SPACING_PIXELS;
            at.y -= LINK_SPACING_PIXELS / 2; // so that their labels do not run together
        }
    }
    return handles;
}

static void drag_edge(Draft *draft, MapObject object, HandleKind kind, Coord by)
{
    bool horizontal = kind == HANDLE_LEFT || kind == HANDLE_RIGHT;
    bool moves_corner = kind == HANDLE_LEFT || kind == HANDLE_TOP;
    Area box = object.box;
    int32_t *start = horizontal ? &box.x : &box.y;
    int32_t *length = horizontal ? &box.width : &box.height;
    int32_t min_length = TILE_PIXELS;
    if (object_is(object, OBJECT_ROOM))
        min_length = horizontal ? object.type->width : object.type->height;
    int32_t max_length = INT32_MAX;
    if (object_is(object, THING_SET_PIECE)) {
        min_length = horizontal ? SET_PIECE_LEAST_WIDTH : SET_PIECE_LEAST_HEIGHT;
        max_length = horizontal ? SET_PIECE_MOST_WIDTH : max_length;
    }
    int32_t growth = snap_to(horizontal ? by.x : by.y, placement_grid_step(object)) * (moves_corner ? -1 : 1);
    growth =
        clamp_i32(growth, min_i32(min_length - *length, 0), max_i32(max_length - max_i32(*length, 0), 0));
    *length += growth;
    *start -= moves_corner ? growth : 0;
    if (growth != 0)
        placement_set_box(draft, object, box);
}

// Moves the door's other side to `at`, or creates it there.
static MapObject place_other_door(Draft *draft, const Palette *palette, MapObject door, Coord at)
{
    MapObject other = object_linked(draft, door.json, PROPERTY_TO);
    Area box = placement_box(draft, palette_brush_of(palette, door), at, at);
    if (!object_may_link(door, PROPERTY_TO, other))
        return object_from_json(draft, object_add(draft, door.type, "", box));
    object_set_box(draft, other, box);
    return other;
}

static void drag_link(Draft *draft, const Palette *palette, MapObject object, PropertyId link, Coord to)
{
    MapObject target = palette_link_target_at(palette, draft, to, object, link);
    if (!target.json && link == PROPERTY_TO && !area_contains(area_grown(object.box, 2 * TILE_PIXELS), to))
        target = place_other_door(draft, palette, object, to);
    if (target.json || !property_info(link)->required)
        placement_link(draft, object, link, target);
}

static void drag_speed(Draft *draft, MapObject object, PropertyId id, int32_t by_pixels)
{
    int32_t change = snap_to(by_pixels, HALF_TILE / 2) * SPEED_PER_PIXEL;
    if (change != 0 && object_has(object, id))
        property_set_number(draft, object.json, id, property_in_range(object.json, id) + change);
}

// Dropping a door's link on empty space moves or creates the other door.
static void handle_drag(Draft *draft, const Palette *palette, MapObject object, Handle handle, Coord from,
                        Coord to)
{
    Coord by = coord_minus(to, from);
    Coord snapped = {snap_to(by.x, HALF_TILE), snap_to(by.y, HALF_TILE)};
    if (!object.type || coord_equals(snapped, (Coord){0, 0}))
        return;
    if (handle.kind == HANDLE_LINK) {
        drag_link(draft, palette, object, handle.link, to);
    } else if (handle.kind == HANDLE_PATH) {
        placement_set_travel(draft, object, coord_plus(placement_travel(object), snapped));
    } else if (handle.kind == HANDLE_VELOCITY) {
        drag_speed(draft, object, PROPERTY_SPEED_X, by.x);
        drag_speed(draft, object, PROPERTY_SPEED_Y, by.y);
    } else {
        drag_edge(draft, object, handle.kind, by);
    }
}

// The cursor.

enum { SCATTER_SPACING_CELLS = 2, GRAB_PIXELS = TILE_PIXELS * 3 / 4 };

Cursor cursor_open(Draft *draft, const Palette *palette)
{
    return (Cursor){.draft = draft, .palette = palette, .tool = TOOL_PAINT, .brush = palette->brushes};
}

void cursor_close(Cursor *cursor)
{
    selection_clear(&cursor->selection);
    selection_clear(&cursor->enclosed_before);
    clipboard_free(&cursor->clipboard);
}

MapObject cursor_object_under(const Cursor *cursor)
{
    return palette_object_at(cursor->palette, cursor->draft, cursor->at);
}

MapObject cursor_set_piece_under(const Cursor *cursor)
{
    MapObjects objects = draft_objects(cursor->draft);
    for (int32_t at = 0; at < objects.count; at++)
        if (object_is(objects.items[at], THING_SET_PIECE) && area_contains(objects.items[at].box, cursor->at))
            return objects.items[at];
    return (MapObject){0};
}

MapObject cursor_selected(const Cursor *cursor)
{
    return selection_single(&cursor->selection, cursor->draft);
}

bool cursor_handle_under(const Cursor *cursor, int32_t reach, Handle *handle)
{
    Handles handles = handles_of(cursor->draft, cursor->palette, cursor_selected(cursor));
    for (const Handle *each = handles.items; each < handles.items + handles.count; each++)
        if (reach ? coord_max_abs(coord_minus(each->at, cursor->at)) <= reach
                  : coord_equals(cell_of(each->at), cell_of(cursor->at))) {
            *handle = *each;
            return true;
        }
    return false;
}

Area cursor_paste_cells(const Cursor *cursor)
{
    Coord cell = cell_of(cursor->at);
    Coord size = cursor->clipboard.size;
    return (Area){cell.x, cell.y - size.y + 1, size.x, size.y};
}

static void erase_at(Cursor *cursor, Coord at)
{
    Draft *draft = cursor->draft;
    Coord cell = cell_of(at);
    if (cursor->drag == DRAG_ERASE && tiles_at(draft, cell) != TILE_EMPTY)
        cursor->drag = DRAG_ERASE_TILES;
    if (cursor->drag == DRAG_ERASE_TILES) {
        tiles_paint(draft, cells_between(cell, cell), TILE_EMPTY);
        return;
    }
    MapObject object = palette_object_at(cursor->palette, draft, at);
    if (object.json && !object_is(object, OBJECT_ROOM)) {
        cursor->drag = DRAG_ERASE_OBJECTS;
        placement_remove(draft, object);
    }
}

static void scatter_at(Cursor *cursor, Coord at)
{
    if (coord_max_abs(coord_minus(cell_of(at), cursor->last_scattered)) < SCATTER_SPACING_CELLS)
        return;
    cursor->last_scattered = cell_of(at);
    placement_add(cursor->draft, cursor->brush, placement_box(cursor->draft, cursor->brush, at, at));
}

// A fast mouse skips cells between two events, so `apply` is called along the whole line.
static void apply_along_line(Cursor *cursor, Coord from, void (*apply)(Cursor *cursor, Coord at))
{
    Coord delta = coord_minus(cursor->at, from);
    int32_t steps = 1 + coord_max_abs(delta) / (TILE_PIXELS / 2);
    for (int32_t step = 1; step <= steps; step++)
        apply(cursor,
              coord_plus(from, (Coord){scale_i32(delta.x, step, steps), scale_i32(delta.y, step, steps)}));
}

static void move_selection(Cursor *cursor)
{
    MapObject single = cursor_selected(cursor);
    if (single.json) {
        placement_move(cursor->draft, cursor->palette, single, coord_minus(cursor->at, cursor->from));
        return;
    }
    Coord by = coord_minus(cell_of(cursor->at), cell_of(cursor->from));
    cursor->selection.cells = cursor->cells_before;
    selection_move(&cursor->selection, cursor->draft, by);
    cursor->selection.cells = area_moved(cursor->cells_before, by);
}

// The drags that roll back are applied afresh from their start, so that dragging back leaves no trace.
static void continue_drag(Cursor *cursor, Coord previous)
{
    Draft *draft = cursor->draft;
    Area dragged = cells_between(cell_of(cursor->from), cell_of(cursor->at));
    switch (cursor->drag) {
    case DRAG_PAINT:
        tiles_paint_line(draft, cell_of(previous), cell_of(cursor->at), cursor->paint);
        placement_lift_buried(draft, cursor->palette, cells_between(cell_of(previous), cell_of(cursor->at)));
        break;
    case DRAG_ERASE:
    case DRAG_ERASE_TILES:
    case DRAG_ERASE_OBJECTS:
        apply_along_line(cursor, previous, erase_at);
        break;
    case DRAG_SCATTER:
        apply_along_line(cursor, previous, scatter_at);
        break;
    case DRAG_BLOCK:
        draft_rollback(draft);
        tiles_paint(draft, dragged, cursor->paint);
        placement_lift_buried(draft, cursor->palette, dragged);
        break;
    case DRAG_PLACE:
        draft_rollback(draft);
        selection_set(&cursor->selection,
                      placement_add(draft, cursor->brush,
                                    placement_box(draft, cursor->brush, cursor->from, cursor->at)));
        break;
    case DRAG_MOVE:
        draft_rollback(draft);
        move_selection(cursor);
        break;
    case DRAG_HANDLE:
        draft_rollback(draft);
        handle_drag(draft, cursor->palette, cursor_selected(cursor), cursor->handle, cursor->from,
                    cursor->at);
        break;
    case DRAG_MARQUEE:
        if (dragged.width > 1 || dragged.height > 1 || cursor->selection.cells.width > 0)
            selection_of_cells(&cursor->selection, draft, dragged);
        break;
    case DRAG_NONE:
    case DRAG_DONE:
        break;
    }
    if (cursor->drag != DRAG_NONE && draft->history.open_count > 0)
        set_pieces_recast(draft, &cursor->enclosed_before, &cursor->selection);
}

// A room, or a machine that fills a region: other objects lie inside it.
static bool is_region(MapObject object)
{
    return object_is(object, OBJECT_ROOM) ||
           (object.type && object.type->group == GROUP_MACHINE && object.type->resize == RESIZE_BOTH);
}

static Drag begin_selecting(Cursor *cursor, Press press)
{
    MapObject object = cursor_object_under(cursor);
    if (area_contains(cursor->selection.cells, cell_of(cursor->at)) ||
        selection_has(&cursor->selection, object.json))
        return DRAG_MOVE;
    if (!press.adds || !object.json)
        selection_clear(&cursor->selection);
    if (object.json)
        selection_add(&cursor->selection, object.json);
    // A drag that begins in a region more likely means to select what is inside it.
    return object.json && (press.adds || !is_region(object)) ? DRAG_MOVE : DRAG_MARQUEE;
}

static Drag begin_placing(Cursor *cursor)
{
    const ObjectType *type = cursor->brush->type;
    MapObject object =
        type->kind == THING_SET_PIECE ? cursor_set_piece_under(cursor) : cursor_object_under(cursor);
    // Pressing on an object of the brush's type moves it. Patrols and scenery may overlap, so only their
    // centres count.
    bool may_overlap = type->kind == THING_PUPPET || type->kind == OBJECT_DRESSING;
    bool grabs = !may_overlap || abs_i32(area_centre(object.box).x - cursor->at.x) <= GRAB_PIXELS;
    if (grabs && palette_brush_of(cursor->palette, object) == cursor->brush) {
        selection_set(&cursor->selection, object.json);
        return DRAG_MOVE;
    }
    if (type->kind != THING_PICKUP || type->pickup != PICKUP_BUTTON)
        return DRAG_PLACE;
    selection_clear(&cursor->selection);
    cursor->last_scattered = coord_plus(cell_of(cursor->at), (Coord){SCATTER_SPACING_CELLS, 0});
    return DRAG_SCATTER;
}

static Drag begin_drag(Cursor *cursor, Press press)
{
    Coord cell = cell_of(cursor->at);
    if (cursor->tool == TOOL_BLOCK)
        return DRAG_BLOCK;
    if (cursor->tool == TOOL_FILL) {
        bool in_selection = area_contains(cursor->selection.cells, cell);
        tiles_fill(cursor->draft, cell, in_selection ? cursor->selection.cells : tiles_bounds(cursor->draft),
                   cursor->paint);
        return DRAG_DONE;
    }
    if (cursor->tool == TOOL_PASTE) {
        Area cells = cursor_paste_cells(cursor);
        if (!press.erases)
            clipboard_paste(&cursor->clipboard, cursor->draft, (Coord){cells.x, cells.y}, &cursor->selection);
        cursor->tool = press.adds ? TOOL_PASTE : TOOL_SELECT;
        return DRAG_DONE;
    }
    if (press.erases || cursor->tool == TOOL_ERASE)
        return DRAG_ERASE;
    if (cursor_handle_under(cursor, press.reach, &cursor->handle))
        return DRAG_HANDLE;
    if (cursor->tool == TOOL_SELECT)
        return begin_selecting(cursor, press);
    return cursor->brush->type ? begin_placing(cursor) : DRAG_PAINT;
}

void cursor_press(Cursor *cursor, Press press)
{
    cursor_release(cursor);
    cursor->from = cursor->at;
    set_pieces_note_enclosed(cursor->draft, &cursor->enclosed_before);
    cursor->paint = press.erases ? TILE_EMPTY : cursor->brush->tile;
    cursor->drag = begin_drag(cursor, press);
    cursor->cells_before = cursor->selection.cells;
    continue_drag(cursor, cursor->at);
}

void cursor_move(Cursor *cursor, Coord to)
{
    Coord previous = cursor->at;
    cursor->at = (Coord){clamp_i32(to.x, 0, cursor->draft->width * TILE_PIXELS - 1),
                         clamp_i32(to.y, 0, cursor->draft->height * TILE_PIXELS - 1)};
    if (!coord_equals(previous, cursor->at))
        continue_drag(cursor, previous);
}

void cursor_release(Cursor *cursor)
{
    MapObject placed = cursor_selected(cursor);
    bool is_on_route = object_is(placed, THING_SET_PIECE) || object_is(placed, THING_CHALK_MARK);
    if (is_on_route && cursor->draft->history.open_count > 0)
        route_order_sort(cursor->draft);
    cursor->drag = DRAG_NONE;
    draft_commit(cursor->draft);
    selection_prune(&cursor->selection, cursor->draft);
}

bool cursor_cancel(Cursor *cursor)
{
    if (cursor->drag != DRAG_NONE) {
        draft_rollback(cursor->draft);
        cursor->selection.cells = cursor->cells_before;
        cursor_release(cursor);
    } else if (cursor->tool == TOOL_PASTE) {
        cursor->tool = cursor->tool_before_paste;
    } else if (!selection_is_empty(&cursor->selection)) {
        selection_clear(&cursor->selection);
    } else {
        return false;
    }
    return true;
}

static bool needs_tile_brush(Tool tool)
{
    return tool == TOOL_BLOCK || tool == TOOL_FILL;
}

void cursor_set_tool(Cursor *cursor, Tool tool)
{
    cursor_release(cursor);
    if (tool == TOOL_PASTE && cursor->clipboard.size.x == 0)
        return;
    if (cursor->tool != TOOL_PASTE)
        cursor->tool_before_paste = cursor->tool;
    if (needs_tile_brush(tool) && cursor->brush->type)
        cursor->brush = cursor->palette->brushes;
    // Selected cells limit a fill, so that tool keeps them.
    if (tool != TOOL_SELECT && (tool != TOOL_FILL || cursor->selection.cells.width == 0))
        selection_clear(&cursor->selection);
    cursor->tool = tool;
}

void cursor_set_brush(Cursor *cursor, const Brush *brush)
{
    cursor_set_tool(cursor, !brush->type && needs_tile_brush(cursor->tool) ? cursor->tool : TOOL_PAINT);
    cursor->brush = brush;
}

bool cursor_pick_brush(Cursor *cursor)
{
    const Brush *brush = palette_brush_of(cursor->palette, cursor_object_under(cursor));
    Tile tile = tiles_at(cursor->draft, cell_of(cursor->at));
    if (!brush && tile < TILE_KIND_COUNT)
        brush = palette_find(cursor->palette, TILE_TYPES[tile].name);
    if (brush)
        cursor_set_brush(cursor, brush);
    return brush != NULL;
}

void cursor_select(Cursor *cursor, json_t *json)
{
    cursor_release(cursor);
    selection_set(&cursor->selection, json);
}

// With no selection, it selects the object under the cursor. False if there is still none.
static bool ensure_selection(Cursor *cursor)
{
    cursor_release(cursor);
    if (selection_is_empty(&cursor->selection))
        selection_set(&cursor->selection, cursor_object_under(cursor).json);
    return !selection_is_empty(&cursor->selection);
}

bool cursor_erase(Cursor *cursor)
{
    cursor_release(cursor);
    Coord cell = cell_of(cursor->at);
    MapObject under = cursor_object_under(cursor);
    set_pieces_note_enclosed(cursor->draft, &cursor->enclosed_before);
    if (!selection_is_empty(&cursor->selection))
        selection_erase(&cursor->selection, cursor->draft);
    else if (tiles_at(cursor->draft, cell) != TILE_EMPTY)
        tiles_paint(cursor->draft, cells_between(cell, cell), TILE_EMPTY);
    else if (!object_is(under, OBJECT_ROOM))
        placement_remove(cursor->draft, under);
    set_pieces_recast(cursor->draft, &cursor->enclosed_before, &cursor->selection);
    return draft_commit(cursor->draft);
}

bool cursor_copy(Cursor *cursor)
{
    return ensure_selection(cursor) && clipboard_copy(&cursor->clipboard, &cursor->selection, cursor->draft);
}

bool cursor_flip(Cursor *cursor)
{
    if (!ensure_selection(cursor))
        return false;
    MapObjects objects = draft_objects(cursor->draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++)
        if (selection_has(&cursor->selection, object->json) && object_has(*object, PROPERTY_FACING))
            property_set_text(cursor->draft, object->json, PROPERTY_FACING,
                              object_faces_left(*object) ? "right" : "left");
    return draft_commit(cursor->draft);
}

static bool step_history(Cursor *cursor, bool (*step)(Draft *draft))
{
    cursor_release(cursor);
    bool stepped = step(cursor->draft);
    cursor->selection.cells = (Area){0};
    selection_prune(&cursor->selection, cursor->draft);
    return stepped;
}

bool cursor_undo(Cursor *cursor)
{
    return step_history(cursor, draft_undo);
}

bool cursor_redo(Cursor *cursor)
{
    return step_history(cursor, draft_redo);
}
