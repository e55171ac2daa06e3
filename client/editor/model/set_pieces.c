#include "editor/model/set_pieces.h"

#include "editor/model/placement.h"
#include "sim/set_piece.h"

// The set pieces alone, so that asking about every object is not quadratic. Any past the limit are a problem
// already.
typedef struct {
    MapObject items[SET_PIECE_CAP];
    int32_t count;
} Pieces;

static Pieces list_pieces(MapObjects objects)
{
    Pieces pieces = {0};
    for (int32_t at = 0; at < objects.count && pieces.count < SET_PIECE_CAP; at++)
        if (object_is(objects.items[at], THING_SET_PIECE))
            pieces.items[pieces.count++] = objects.items[at];
    return pieces;
}

static bool encloses(MapObject piece, MapObject object)
{
    // A trapdoor lies just under the floor.
    int32_t margin = object_is(object, THING_PUPPET) ? 0 : TILE_PIXELS;
    Area box = {piece.box.x, piece.box.y - margin, piece.box.width, piece.box.height + 2 * margin};
    return object_has(object, PROPERTY_SPARE) && area_contains(box, area_centre(object.box));
}

static MapObject piece_round(const Pieces *pieces, MapObject object)
{
    for (int32_t at = 0; at < pieces->count; at++)
        if (encloses(pieces->items[at], object))
            return pieces->items[at];
    return (MapObject){0};
}

MapObject set_piece_round(Draft *draft, MapObject object)
{
    Pieces pieces = list_pieces(draft_objects(draft));
    return piece_round(&pieces, object);
}

static bool is_in_cast(MapObject piece, MapObject object)
{
    return object_has(object, PROPERTY_WAVE) && property_number(object.json, PROPERTY_WAVE) > 0 &&
           encloses(piece, object);
}

SetPieceSummary set_piece_summary(Draft *draft, MapObject piece)
{
    SetPieceSummary summary = {0};
    bool has_wave[WAVE_CAP + 1] = {false};
    MapObjects objects = draft_objects(draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        if (encloses(piece, *object) && property_number(object->json, PROPERTY_SPARE)) {
            summary.spares++;
        } else if (is_in_cast(piece, *object)) {
            int32_t wave = property_in_range(object->json, PROPERTY_WAVE);
            summary.puppets++;
            summary.waves += !has_wave[wave];
            has_wave[wave] = true;
        }
    }
    return summary;
}

// Size and place.

// How many of the cells' columns have a floor at the top of that row.
static int32_t floor_length(Draft *draft, Area cells, int32_t row)
{
    int32_t length = 0;
    for (int32_t x = cells.x; x < cells.x + cells.width; x++)
        length += tile_supports(tiles_at(draft, (Coord){x, row})) &&
                  !tile_blocks(tiles_at(draft, (Coord){x, row - 1}));
    return length;
}

Area set_piece_fit(Draft *draft, Area box)
{
    enum { ROWS_ABOVE = 4, ROWS_BELOW = VIEW_HEIGHT / TILE };
    box.width = clamp_i32(box.width, SET_PIECE_LEAST_WIDTH, SET_PIECE_MOST_WIDTH);
    box.x = clamp_i32(box.x, 0, draft->width * TILE_PIXELS - box.width);
    Area cells = {box.x / TILE_PIXELS, 0, box.width / TILE_PIXELS, 1};
    // The nearest floor that spans a third of it, so that a board or a crate is passed over.
    int32_t bottom = snap_to(box.y + box.height, TILE_PIXELS) / TILE_PIXELS;
    int32_t floor = bottom;
    int32_t least = INT32_MAX;
    for (int32_t row = bottom - ROWS_ABOVE; row <= bottom + ROWS_BELOW; row++)
        if (3 * floor_length(draft, cells, row) >= cells.width && abs_i32(row - bottom) < least) {
            floor = row;
            least = abs_i32(row - bottom);
        }
    box.height = max_i32(box.height, SET_PIECE_LEAST_HEIGHT);
    box.y = floor * TILE_PIXELS - box.height;
    return box;
}

// Whether a ceiling or an upper floor crosses those columns at that row.
static bool is_roofed(Draft *draft, Area cells, int32_t row)
{
    int32_t length = 0;
    for (int32_t x = cells.x; x < cells.x + cells.width; x++)
        length += tile_supports(tiles_at(draft, (Coord){x, row}));
    return row < 0 || 2 * length > cells.width;
}

bool set_piece_is_too_low(Draft *draft, MapObject piece)
{
    // In tiles: how high her middle gets with a bounce off a foe, and how far off a floor is looked for.
    enum { REACH = 7, RUN_UP = 12 };
    Area cells = {piece.box.x / TILE_PIXELS, piece.box.y / TILE_PIXELS, piece.box.width / TILE_PIXELS, 1};
    int32_t open_top = cells.y;
    while (!is_roofed(draft, cells, open_top - 1))
        open_top--;
    if (open_top == cells.y)
        return false;
    // Floors that are well inside do not count, since the fight begins before she reaches them.
    int32_t depth = fixed_to_pixels(SET_PIECE_ENTRY_DEPTH) / TILE_PIXELS;
    Area left = {cells.x - RUN_UP, 0, RUN_UP + depth, 1};
    Area right = {cells.x + cells.width - depth, 0, RUN_UP + depth, 1};
    for (int32_t row = open_top + 1; row <= cells.y + REACH; row++)
        if (floor_length(draft, left, row) + floor_length(draft, right, row) > 0)
            return true;
    return false;
}

void set_piece_move(Draft *draft, MapObject piece, Coord by)
{
    Area box = set_piece_fit(draft, area_moved(piece.box, by));
    by = coord_minus(area_feet(box), area_feet(piece.box));
    MapObjects objects = draft_objects(draft);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++)
        if (is_in_cast(piece, *object))
            object_set_box(draft, *object, area_moved(object->box, by));
    object_set_box(draft, piece, box);
}

// Casts.

// NULL if the cast has no walker that can be cast.
static const ObjectType *cheapest_walker(const Draft *draft)
{
    const ObjectType *cheapest = NULL;
    const ActorType *puppets = draft->cast->types;
    const Catalogue *catalogue = &draft->catalogue;
    for (const ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++)
        if (object_type_has(type, PROPERTY_WAVE) && type->anchor == ANCHOR_STANDS &&
            (!cheapest || puppets[type->actor_type].cost < puppets[cheapest->actor_type].cost))
            cheapest = type;
    return cheapest;
}

void set_piece_add_first_cast(Draft *draft, const json_t *json)
{
    MapObject piece = object_from_json(draft, json);
    MapObjects objects = draft_objects(draft);
    for (int32_t at = 0; at < objects.count; at++)
        if (object_is(objects.items[at], THING_PUPPET) && encloses(piece, objects.items[at]))
            return;
    Brush brush = {.type = cheapest_walker(draft)};
    for (int32_t eighths = 5; brush.type && eighths <= 7; eighths += 2) {
        Coord at = {piece.box.x + piece.box.width * eighths / 8, piece.box.y + piece.box.height - 1};
        json_t *puppet = placement_add(draft, &brush, placement_box(draft, &brush, at, at));
        if (puppet && encloses(piece, object_from_json(draft, puppet)))
            property_set_number(draft, puppet, PROPERTY_WAVE, 1);
        else if (puppet)
            object_remove(draft, object_from_json(draft, puppet));
    }
}

void set_pieces_note_enclosed(Draft *draft, Selection *enclosed)
{
    selection_clear(enclosed);
    MapObjects objects = draft_objects(draft);
    Pieces pieces = list_pieces(objects);
    for (int32_t at = 0; pieces.count > 0 && at < objects.count; at++)
        if (piece_round(&pieces, objects.items[at]).json)
            selection_add(enclosed, objects.items[at].json);
}

void set_pieces_recast(Draft *draft, const Selection *enclosed, const Selection *placed)
{
    MapObjects objects = draft_objects(draft);
    Pieces pieces = list_pieces(objects);
    for (const MapObject *object = objects.items; object < objects.items + objects.count; object++) {
        if (!object_has(*object, PROPERTY_SPARE))
            continue;
        bool was_inside = selection_has(enclosed, object->json);
        if (piece_round(&pieces, *object).json) {
            if (!was_inside && object_has(*object, PROPERTY_WAVE) &&
                property_number(object->json, PROPERTY_WAVE) == 0)
                property_set_number(draft, object->json, PROPERTY_WAVE, 1);
        } else if (was_inside || selection_has(placed, object->json)) {
            property_clear(draft, object->json, PROPERTY_WAVE);
            property_clear(draft, object->json, PROPERTY_SPARE);
        }
    }
}

// Duels.

static bool is_exit(MapObject object, const void *unused)
{
    (void)unused;
    return object_is(object, THING_EXIT);
}

json_t *set_pieces_make_duel_stage(Draft *draft, const Palette *palette)
{
    MapObject start = object_first(draft, THING_START);
    if (!start.json)
        return NULL;
    Selection enclosed = {0};
    set_pieces_note_enclosed(draft, &enclosed);
    Pieces pieces = list_pieces(draft_objects(draft));
    json_t *json = NULL;
    for (int32_t at = 0; at < pieces.count; at++)
        if (area_contains(pieces.items[at].box, area_centre(start.box)))
            json = pieces.items[at].json;
    if (!json) {
        const Brush *brush = palette_find(palette, "set-piece");
        Coord feet = area_feet(start.box);
        Area box = {snap_to(feet.x - 4 * TILE_PIXELS, TILE_PIXELS), feet.y - brush->type->height,
                    brush->type->width, brush->type->height};
        json = placement_add(draft, brush, set_piece_fit(draft, box));
    }
    if (json)
        property_set_number(draft, json, PROPERTY_ENDS_STAGE, true);
    object_remove_all(draft, is_exit, NULL);
    set_pieces_recast(draft, &enclosed, &(Selection){0});
    selection_clear(&enclosed);
    return json;
}
