#include "editor/model/placement.h"

#include "base/translation.h"
#include "editor/model/decks.h"
#include "editor/model/links.h"
#include "editor/model/properties.h"
#include "editor/model/tiles.h"

enum {
    DROP_PIXELS = 10 * TILE_PIXELS,  // a new piece finds a floor this far below
    CLING_PIXELS = TILE_PIXELS + 10, // and a dragged one, this far
    UPDRAUGHT_SPEED = -300,
};

Stretch placement_stretch(const Draft *draft, const ObjectType *type)
{
    switch (type ? type->kind : -1) {
    case THING_PUPPET:
        return type_flies(draft, type) ? STRETCH_BOTH_WAYS : STRETCH_ACROSS;
    case THING_DECK:
    case THING_TRAPDOOR:
        return STRETCH_ACROSS;
    case THING_WIND:
    case THING_SECRET:
    case OBJECT_ROOM:
        return STRETCH_BOTH_WAYS;
    default:
        return STRETCH_NONE;
    }
}

static bool stands(const Draft *draft, const Brush *brush)
{
    int32_t kind = brush->type->kind;
    return !brush->hangs && kind != THING_PICKUP && kind != THING_SANDBAG && kind != THING_DECK &&
           kind != THING_TRAPDOOR && placement_stretch(draft, brush->type) != STRETCH_BOTH_WAYS;
}

// The first floor or deck from the top of `at`'s cell to `reach` below that, or else `otherwise`.
static int32_t floor_below(Draft *draft, Coord at, int32_t reach, int32_t otherwise)
{
    Coord cell = cell_of(at);
    while (cell.y > 0 && tile_blocks(tiles_at(draft, cell)) &&
           tile_blocks(tiles_at(draft, (Coord){cell.x, cell.y - 1})))
        cell.y--;
    int32_t top = cell.y * TILE_PIXELS;
    while (cell.y * TILE_PIXELS <= top + reach && !tile_supports(tiles_at(draft, cell)))
        cell.y++;
    int32_t floor = cell.y * TILE_PIXELS;
    MapObjects pieces = draft_pieces(draft);
    for (const MapObject *piece = pieces.each; piece < pieces.each + pieces.count; piece++)
        if ((piece_is(*piece, THING_DECK) || piece_is(*piece, THING_TRAPDOOR)) && piece->box.y >= top &&
            area_holds(piece->box, (Coord){at.x, piece->box.y}))
            floor = min_i32(floor, piece->box.y);
    return floor <= top + reach ? floor : otherwise;
}

Coord placement_footing(Draft *draft, Coord at)
{
    return (Coord){at.x, floor_below(draft, at, DROP_PIXELS, (cell_of(at).y + 1) * TILE_PIXELS)};
}

Area placement_box(Draft *draft, const Brush *brush, Coord from, Coord to)
{
    const ObjectType *type = brush->type;
    Stretch stretch = placement_stretch(draft, type);
    Coord middle = cell_centre(cell_of(stretch == STRETCH_NONE ? to : from));
    Area box = {middle.x - type->width / 2, middle.y - type->height / 2, type->width, type->height};
    if (stretch != STRETCH_NONE && box.width % TILE_PIXELS == 0)
        box.x = snapped(box.x, TILE_PIXELS);
    if (stretch == STRETCH_BOTH_WAYS)
        box.y = snapped(box.y, TILE_PIXELS);
    if (stands(draft, brush))
        box.y = placement_footing(draft, middle).y - box.height;
    else if (type->kind == THING_TRAPDOOR)
        box.y = placement_footing(draft, middle).y;
    else if (type->kind == THING_DECK)
        box.y = middle.y - TILE_PIXELS / 2;
    else if (brush->hangs)
        box.y = middle.y - TILE_PIXELS / 2 - box.height;

    Area span = cells_in_pixels(cells_between(cell_of(from), cell_of(to)));
    if (stretch == STRETCH_BOTH_WAYS && !place_equals(cell_of(from), cell_of(to)))
        box = span;
    else if (stretch == STRETCH_ACROSS && span.width > TILE_PIXELS)
        box = (Area){span.x, box.y, span.width, box.height};
    if (type->kind == OBJECT_ROOM) {
        box.width = max_i32(box.width, type->width);
        box.height = max_i32(box.height, type->height);
        box.x = clamp_i32(box.x, 0, draft->width * TILE_PIXELS - box.width);
        box.y = clamp_i32(box.y, 0, draft->height * TILE_PIXELS - box.height);
    }
    return box;
}

static Area cells_under(Area trapdoor)
{
    Coord first = cell_of((Coord){trapdoor.x + TILE_PIXELS / 2, trapdoor.y});
    return (Area){first.x, first.y, snapped(trapdoor.width, TILE_PIXELS) / TILE_PIXELS, 0};
}

static void cut_hole(Draft *draft, Area trapdoor)
{
    Area hole = cells_under(trapdoor);
    for (int32_t x = max_i32(hole.x, 0); x < min_i32(hole.x + hole.width, draft->width); x++)
        for (Coord cell = {x, hole.y}; tile_supports(tiles_at(draft, cell)); cell.y++)
            tiles_paint(draft, cells_between(cell, cell), TILE_EMPTY);
}

// Row by row, for as long as the ground is alike on both sides.
static void mend_hole(Draft *draft, Area trapdoor)
{
    for (Area row = cells_under(trapdoor);; row.y++) {
        Tile side = tiles_at(draft, (Coord){row.x - 1, row.y});
        if (!tile_supports(side) || tiles_at(draft, (Coord){row.x + row.width, row.y}) != side)
            return;
        tiles_paint(draft, (Area){row.x, row.y, row.width, 1}, side);
    }
}

// What a new piece needs in order to do something.
static void set_up(Draft *draft, json_t *object, const ObjectType *type, Area box)
{
    switch (type->kind) {
    case THING_DECK:
        deck_set_travel(draft, object, (Coord){USUAL_TRAVEL_PIXELS, 0});
        break;
    case THING_WIND:
        property_set_number(draft, object, PROPERTY_ALWAYS, true);
        property_set_number(draft, object, PROPERTY_SPEED_Y, UPDRAUGHT_SPEED);
        break;
    case THING_WING_DOOR:
        property_set_text(draft, object, PROPERTY_SENDS, "clacker");
        break;
    case THING_TRAPDOOR:
        cut_hole(draft, box);
        break;
    case THING_LEVER:
        link_to_nearest(draft, object, PROPERTY_PULLS);
        break;
    case THING_DOOR:
        link_to_nearest(draft, object, PROPERTY_TO);
        break;
    case THING_SIGN:
        property_set_text(draft, object, PROPERTY_TITLE, TR("This way"));
        break;
    case THING_PROMPTER:
        property_set_text(draft, object, PROPERTY_TITLE, TR("The Prompter"));
        property_set_text(draft, object, PROPERTY_TEXT, TR("Stand still a moment and I will paste you up."));
        break;
    default:
        break;
    }
}

json_t *placement_add(Draft *draft, const Brush *brush, Area box)
{
    const ObjectType *type = brush->type;
    MapObject old = piece_first(draft, type->kind);
    // With its first room a map stops being one itself, which would leave everything else outside.
    if (type->kind == OBJECT_ROOM && !old.json)
        piece_add(draft, type, "", cells_in_pixels(tiles_whole(draft)));
    json_t *object = old.json;
    if (type->kind == THING_START && old.json)
        piece_set_box(draft, old, box);
    else
        object = piece_add(draft, type, type->kind == OBJECT_DRESSING ? brush->name : "", box);
    if (!object)
        return NULL;
    set_up(draft, object, type, box);
    if (stands(draft, brush))
        link_to_deck_under(draft, object);
    return object;
}

void placement_reshape(Draft *draft, MapObject piece, Area box)
{
    bool is_trapdoor = piece_is(piece, THING_TRAPDOOR);
    if (is_trapdoor)
        mend_hole(draft, piece.box);
    piece_set_box(draft, piece, box);
    if (is_trapdoor)
        cut_hole(draft, box);
}

void placement_remove(Draft *draft, MapObject piece)
{
    if (piece_is(piece, THING_TRAPDOOR))
        mend_hole(draft, piece.box);
    piece_remove(draft, piece);
}

void placement_move(Draft *draft, const Palette *palette, MapObject piece, Coord by)
{
    const Brush *brush = palette_brush_of(palette, piece);
    bool standing = brush && stands(draft, brush);
    int32_t step =
        piece_is(piece, THING_TRAPDOOR) || piece_is(piece, OBJECT_ROOM) ? TILE_PIXELS : TILE_PIXELS / 2;
    by = (Coord){snapped(by.x, step), snapped(by.y, step)};
    if (place_equals(by, (Coord){0, 0}))
        return;
    Area box = area_moved(piece.box, by);
    Coord feet = area_feet(box);
    if (standing)
        box.y = floor_below(draft, (Coord){feet.x, feet.y - 1}, CLING_PIXELS, feet.y) - box.height;
    if (piece_is(piece, THING_DECK))
        deck_move_riders(draft, piece, by);
    placement_reshape(draft, piece, box);
    if (standing)
        link_to_deck_under(draft, piece.json);
}

void placement_unbury(Draft *draft, const Palette *palette, Area cells)
{
    for (int32_t at = 0; at < draft_pieces(draft).count; at++) {
        MapObject piece = draft_pieces(draft).each[at];
        Coord ankles = place_minus(area_feet(piece.box), (Coord){0, 1});
        const Brush *brush = area_holds(cells, cell_of(ankles)) ? palette_brush_of(palette, piece) : NULL;
        if (!brush || !stands(draft, brush) || !tile_blocks(tiles_at(draft, cell_of(ankles))))
            continue;
        int32_t close_stage = area_feet(piece.box).y - placement_footing(draft, ankles).y;
        if (close_stage <= DROP_PIXELS)
            piece_set_box(draft, piece, area_moved(piece.box, (Coord){0, -close_stage}));
    }
}
