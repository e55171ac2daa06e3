#include "editor/model/placement.h"

#include "base/translation.h"
#include "editor/model/set_pieces.h"

enum {
    DROP_PIXELS = 10 * TILE_PIXELS,       // a new object finds a floor this far below
    FLOOR_SNAP_PIXELS = TILE_PIXELS + 10, // and a dragged one, this far
    AUTO_LINK_PIXELS = 1280,
    // The speed of a path that has none yet: this far in this period.
    DEFAULT_TRAVEL_PIXELS = 240,
    DEFAULT_PERIOD_TICKS = 300,
    MIN_PERIOD_TICKS = 30,
    PERIOD_STEP_TICKS = 10,
};

static bool has_anchor(MapObject object, Anchor anchor)
{
    return object.type && object.type->anchor == anchor;
}

static bool stands(const Brush *brush)
{
    return brush && brush->type->anchor == ANCHOR_STANDS && !brush->hangs;
}

static bool is_still(MapObject object)
{
    return object_has(object, PROPERTY_DRIVE) && property_is(object.json, PROPERTY_DRIVE, "still");
}

static Coord stored_travel(MapObject object)
{
    return (Coord){property_in_range(object.json, PROPERTY_TRAVEL_X),
                   property_in_range(object.json, PROPERTY_TRAVEL_Y)};
}

Coord placement_travel(MapObject object)
{
    bool has_path = object_has(object, PROPERTY_TRAVEL_X) || object_has(object, PROPERTY_TRAVEL_Y);
    return has_path && !is_still(object) ? stored_travel(object) : (Coord){0, 0};
}

void placement_set_travel(Draft *draft, MapObject object, Coord travel)
{
    int32_t length = coord_max_abs(stored_travel(object));
    int32_t period = property_in_range(object.json, PROPERTY_PERIOD);
    if (length < TILE_PIXELS || period < MIN_PERIOD_TICKS) {
        length = DEFAULT_TRAVEL_PIXELS;
        period = DEFAULT_PERIOD_TICKS;
    }
    if (is_still(object))
        property_set_text(draft, object.json, PROPERTY_DRIVE, "clock");
    if (object_has(object, PROPERTY_TRAVEL_X))
        property_set_number(draft, object.json, PROPERTY_TRAVEL_X, travel.x);
    if (object_has(object, PROPERTY_TRAVEL_Y))
        property_set_number(draft, object.json, PROPERTY_TRAVEL_Y, travel.y);
    period = snap_to(scale_i32(period, coord_max_abs(stored_travel(object)), length), PERIOD_STEP_TICKS);
    if (object_has(object, PROPERTY_PERIOD))
        property_set_number(draft, object.json, PROPERTY_PERIOD, max_i32(MIN_PERIOD_TICKS, period));
}

void placement_link(Draft *draft, MapObject from, PropertyId link, MapObject to)
{
    // The boarder temperament and the crank link need each other.
    if (!to.json) {
        property_clear(draft, from.json, link);
        if (link == PROPERTY_CRANK && property_is(from.json, PROPERTY_TEMPERAMENT, "boarder"))
            property_clear(draft, from.json, PROPERTY_TEMPERAMENT);
        return;
    }
    property_set_number(draft, from.json, link, to.id);
    if (link == PROPERTY_CRANK)
        property_set_text(draft, from.json, PROPERTY_TEMPERAMENT, "boarder");
    // A door that led nowhere now leads back.
    if (link == PROPERTY_TO && !object_linked(draft, to.json, link).json)
        property_set_number(draft, to.json, link, from.id);
    if (link == PROPERTY_RIDES && from.type->rides_ferry && object_has(to, PROPERTY_DRIVE))
        property_set_text(draft, to.json, PROPERTY_DRIVE, "ferry");
}

// Doors pair up at any distance, but only with one that leads nowhere yet.
static void link_to_nearest(Draft *draft, MapObject from, PropertyId link)
{
    MapObjects objects = draft_objects(draft);
    MapObject nearest = {0};
    int32_t least = link == PROPERTY_TO ? INT32_MAX : AUTO_LINK_PIXELS;
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        Coord gap = coord_minus(area_centre(object->box), area_centre(from.box));
        int32_t distance = abs_i32(gap.x) + abs_i32(gap.y);
        if (object_may_link(from, link, *object) && distance < least &&
            !property_number(object->json, link)) {
            nearest = *object;
            least = distance;
        }
    }
    placement_link(draft, from, link, nearest);
}

// The object rides whatever carrier it stands on, or else nothing.
static void link_to_carrier(Draft *draft, const json_t *json)
{
    MapObject rider = object_from_json(draft, json);
    MapObjects objects = draft_objects(draft);
    MapObject carrier = {0};
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++)
        if (object_may_link(rider, PROPERTY_RIDES, *object) &&
            area_contains(object->box, area_feet(rider.box)))
            carrier = *object;
    if (object_has(rider, PROPERTY_RIDES))
        placement_link(draft, rider, PROPERTY_RIDES, carrier);
}

static void move_riders(Draft *draft, MapObject carrier, Coord by)
{
    MapObjects objects = draft_objects(draft);
    for (const MapObject *object = objects.items; carrier.id != 0 && object < objects.items + objects.count;
         object++)
        if (object_may_link(*object, PROPERTY_RIDES, carrier) &&
            property_number(object->json, PROPERTY_RIDES) == carrier.id)
            object_set_box(draft, *object, area_moved(object->box, by));
}

// The y of the first floor or platform from the top of `at`'s cell to `reach` below it, or else `otherwise`.
static int32_t floor_below(Draft *draft, MapObjects objects, Coord at, int32_t reach, int32_t otherwise)
{
    Coord cell = cell_of(at);
    while (cell.y > 0 && tile_blocks(tiles_at(draft, cell)) &&
           tile_blocks(tiles_at(draft, (Coord){cell.x, cell.y - 1})))
        cell.y--;
    int32_t top = cell.y * TILE_PIXELS;
    while (cell.y * TILE_PIXELS <= top + reach && !tile_supports(tiles_at(draft, cell)))
        cell.y++;
    int32_t floor = cell.y * TILE_PIXELS;
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++)
        if (object->box.y >= top && area_contains(object->box, (Coord){at.x, object->box.y}) &&
            (has_anchor(*object, ANCHOR_PLATFORM) || has_anchor(*object, ANCHOR_IN_FLOOR)))
            floor = min_i32(floor, object->box.y);
    return floor <= top + reach ? floor : otherwise;
}

Coord placement_floor_at(Draft *draft, Coord at)
{
    return (Coord){
        at.x, floor_below(draft, draft_objects(draft), at, DROP_PIXELS, (cell_of(at).y + 1) * TILE_PIXELS)};
}

// The top edge of a new object, for a click in the cell whose centre is `centre`.
static int32_t anchored_top(Draft *draft, const Brush *brush, Coord centre)
{
    const ObjectType *type = brush->type;
    int32_t cell_top = centre.y - TILE_PIXELS / 2;
    switch (type->anchor) {
    case ANCHOR_STANDS:
        return (brush->hangs ? cell_top : placement_floor_at(draft, centre).y) - type->height;
    case ANCHOR_IN_FLOOR:
        return placement_floor_at(draft, centre).y;
    case ANCHOR_PLATFORM:
        return cell_top;
    case ANCHOR_FLOATS:
        break;
    }
    int32_t top = centre.y - type->height / 2;
    return type->resize == RESIZE_BOTH ? snap_to(top, TILE_PIXELS) : top;
}

Area placement_box(Draft *draft, const Brush *brush, Coord from, Coord to)
{
    const ObjectType *type = brush->type;
    Coord centre = cell_centre(cell_of(type->resize == RESIZE_NONE ? to : from));
    Area box = {centre.x - type->width / 2, anchored_top(draft, brush, centre), type->width, type->height};
    if (type->resize != RESIZE_NONE && box.width % TILE_PIXELS == 0)
        box.x = snap_to(box.x, TILE_PIXELS);

    if (type->kind == THING_SET_PIECE) // it stands on the floor under the cursor
        box.y = centre.y + TILE_PIXELS / 2 - box.height;

    Area dragged = cells_in_pixels(cells_between(cell_of(from), cell_of(to)));
    if (type->resize == RESIZE_BOTH && !coord_equals(cell_of(from), cell_of(to)))
        box = dragged;
    else if (type->resize == RESIZE_WIDTH && dragged.width > TILE_PIXELS)
        box = (Area){dragged.x, box.y, dragged.width, box.height};
    if (type->kind == OBJECT_ROOM) {
        box.width = max_i32(box.width, type->width);
        box.height = max_i32(box.height, type->height);
        box.x = clamp_i32(box.x, 0, draft->width * TILE_PIXELS - box.width);
        box.y = clamp_i32(box.y, 0, draft->height * TILE_PIXELS - box.height);
    }
    return type->kind == THING_SET_PIECE ? set_piece_fit(draft, box) : box;
}

// The top row of the hole under an object that is set in the floor.
static Area hole_top(Area box)
{
    Coord first = cell_of((Coord){box.x + TILE_PIXELS / 2, box.y});
    return (Area){first.x, first.y, snap_to(box.width, TILE_PIXELS) / TILE_PIXELS, 1};
}

static void cut_hole(Draft *draft, Area box)
{
    Area hole = hole_top(box);
    for (int32_t x = max_i32(hole.x, 0); x < min_i32(hole.x + hole.width, draft->width); x++)
        for (Coord cell = {x, hole.y}; tile_supports(tiles_at(draft, cell)); cell.y++)
            tiles_paint(draft, cells_between(cell, cell), TILE_EMPTY);
}

void placement_fill_hole(Draft *draft, MapObject object)
{
    if (!has_anchor(object, ANCHOR_IN_FLOOR))
        return;
    // Row by row, for as long as the ground is the same on both sides.
    for (Area row = hole_top(object.box);; row.y++) {
        Tile side = tiles_at(draft, (Coord){row.x - 1, row.y});
        if (!tile_supports(side) || tiles_at(draft, (Coord){row.x + row.width, row.y}) != side)
            return;
        tiles_paint(draft, row, side);
    }
}

static void initialise(Draft *draft, const Brush *brush, MapObject object)
{
    const ObjectType *type = brush->type;
    for (const InitialValue *value = type->initial; value < type->initial + type->initial_count; value++) {
        if (!value->text)
            property_set_number(draft, object.json, value->id, value->number);
        else
            property_set_text(draft, object.json, value->id,
                              property_info(value->id)->kind == VALUE_TEXT ? TR(value->text) : value->text);
    }
    for (int32_t at = 0; at < type->property_count; at++)
        if (property_info(type->properties[at])->kind == VALUE_LINK &&
            property_info(type->properties[at])->required)
            link_to_nearest(draft, object, type->properties[at]);
    if (type->anchor == ANCHOR_IN_FLOOR)
        cut_hole(draft, object.box);
    if (stands(brush))
        link_to_carrier(draft, object.json);
    if (type->kind == THING_SET_PIECE)
        set_piece_add_first_cast(draft, object.json);
}

json_t *placement_add(Draft *draft, const Brush *brush, Area box)
{
    const ObjectType *type = brush->type;
    MapObject existing = object_first(draft, type->kind);
    // A map with no rooms counts as one room. Its first room would leave everything else outside.
    if (type->kind == OBJECT_ROOM && !existing.json)
        object_add(draft, type, "", cells_in_pixels(tiles_bounds(draft)));
    json_t *json = existing.json;
    if (type->kind == THING_START && existing.json)
        object_set_box(draft, existing, box);
    else
        json = object_add(draft, type, type->kind == OBJECT_DRESSING ? brush->name : "", box);
    if (json)
        initialise(draft, brush, object_from_json(draft, json));
    return json;
}

void placement_set_box(Draft *draft, MapObject object, Area box)
{
    placement_fill_hole(draft, object);
    object_set_box(draft, object, box);
    if (has_anchor(object, ANCHOR_IN_FLOOR))
        cut_hole(draft, box);
}

void placement_remove(Draft *draft, MapObject object)
{
    placement_fill_hole(draft, object);
    object_remove(draft, object);
}

int32_t placement_grid_step(MapObject object)
{
    return has_anchor(object, ANCHOR_IN_FLOOR) || object_is_frame(object) ? TILE_PIXELS : TILE_PIXELS / 2;
}

void placement_move(Draft *draft, const Palette *palette, MapObject object, Coord by)
{
    bool standing = stands(palette_brush_of(palette, object));
    int32_t step = placement_grid_step(object);
    by = (Coord){snap_to(by.x, step), snap_to(by.y, step)};
    if (coord_equals(by, (Coord){0, 0}))
        return;
    if (object_is(object, THING_SET_PIECE)) {
        set_piece_move(draft, object, by);
        return;
    }
    Area box = area_moved(object.box, by);
    Coord feet = area_feet(box);
    if (standing)
        box.y =
            floor_below(draft, draft_objects(draft), (Coord){feet.x, feet.y - 1}, FLOOR_SNAP_PIXELS, feet.y) -
            box.height;
    move_riders(draft, object, (Coord){by.x, box.y - object.box.y});
    placement_set_box(draft, object, box);
    if (standing)
        link_to_carrier(draft, object.json);
}

void placement_lift_buried(Draft *draft, const Palette *palette, Area cells)
{
    MapObjects objects = draft_objects(draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        Coord feet = area_feet(object->box);
        Coord ankles = {feet.x, feet.y - 1};
        if (!area_contains(cells, cell_of(ankles)) || !tile_blocks(tiles_at(draft, cell_of(ankles))) ||
            !stands(palette_brush_of(palette, *object)))
            continue;
        // It rises to the top of the ground, so no platform is looked for.
        int32_t lift =
            feet.y - floor_below(draft, (MapObjects){objects.items, 0}, ankles, DROP_PIXELS, feet.y);
        if (lift <= DROP_PIXELS)
            object_set_box(draft, *object, area_moved(object->box, (Coord){0, -lift}));
    }
}
