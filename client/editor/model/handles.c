#include "editor/model/handles.h"

#include "editor/model/decks.h"
#include "editor/model/links.h"
#include "editor/model/placement.h"
#include "editor/model/properties.h"

enum { KNOB_RISE = 30, KNOB_PITCH = 3 * TILE_PIXELS, WIND_SPEED_PER_PIXEL = 3, HALF_TILE = TILE_PIXELS / 2 };

static bool is_worth_a_knob(Draft *draft, MapObject piece, PropertyId link)
{
    if (property_info(link)->required || property_number(piece.json, link) != 0)
        return true;
    if (link == PROPERTY_RIDES)
        return piece_is(piece, THING_CRANK);
    if (link == PROPERTY_PARTNER)
        return property_is(piece.json, PROPERTY_DRIVE, "weight");
    return link != PROPERTY_CRANK || piece_first(draft, THING_CRANK).json;
}

static void add(Handles *handles, HandleKind kind, Coord at)
{
    handles->each[handles->count++] = (Handle){.kind = kind, .at = at};
}

Handles handles_of(Draft *draft, const Palette *palette, MapObject piece)
{
    Handles handles = {0};
    if (!piece.type)
        return handles;
    Area box = piece.box;
    Coord middle = area_centre(box);
    Stretch stretch = placement_stretch(draft, piece.type);
    int32_t inset = piece_is(piece, OBJECT_ROOM); // whose edges may be the map's
    if (piece_is(piece, THING_DECK))
        add(&handles, HANDLE_PATH, place_plus((Coord){middle.x, box.y - HALF_TILE}, deck_travel(piece.json)));
    if (piece_is(piece, THING_WIND))
        add(&handles, HANDLE_WIND,
            (Coord){middle.x + property_in_range(piece.json, PROPERTY_SPEED_X) / WIND_SPEED_PER_PIXEL,
                    middle.y + property_in_range(piece.json, PROPERTY_SPEED_Y) / WIND_SPEED_PER_PIXEL});
    if (stretch != STRETCH_NONE) {
        bool walks = stretch == STRETCH_ACROSS && piece_is(piece, THING_PUPPET);
        int32_t y = walks ? box.y + box.height - HALF_TILE : middle.y;
        add(&handles, HANDLE_LEFT, (Coord){box.x - 1 + inset, y});
        add(&handles, HANDLE_RIGHT, (Coord){box.x + box.width - inset, y});
    }
    if (stretch == STRETCH_BOTH_WAYS) {
        add(&handles, HANDLE_TOP, (Coord){middle.x, box.y - 1 + inset});
        add(&handles, HANDLE_BOTTOM, (Coord){middle.x, box.y + box.height - inset});
    }
    Coord knob = {middle.x, min_i32(box.y, palette_extent(palette, piece).y) - KNOB_RISE};
    if (stretch == STRETCH_BOTH_WAYS || piece_is(piece, THING_DECK))
        knob.y -= TILE_PIXELS;
    for (int32_t at = 0; at < piece.type->property_count; at++) {
        PropertyId id = piece.type->properties[at];
        if (property_info(id)->kind == VALUE_LINK && is_worth_a_knob(draft, piece, id)) {
            handles.each[handles.count++] = (Handle){HANDLE_LINK, id, knob};
            knob.x += KNOB_PITCH;
        }
    }
    return handles;
}

static void drag_edge(Draft *draft, MapObject piece, HandleKind kind, Coord by)
{
    bool is_room = piece_is(piece, OBJECT_ROOM);
    int32_t step = is_room || piece_is(piece, THING_TRAPDOOR) ? TILE_PIXELS : HALF_TILE;
    bool across = kind == HANDLE_LEFT || kind == HANDLE_RIGHT;
    bool near_side = kind == HANDLE_LEFT || kind == HANDLE_TOP;
    Area box = piece.box;
    int32_t *start = across ? &box.x : &box.y;
    int32_t *length = across ? &box.width : &box.height;
    int32_t least = is_room ? (across ? piece.type->width : piece.type->height) : TILE_PIXELS;
    int32_t growth =
        max_i32(snapped(across ? by.x : by.y, step) * (near_side ? -1 : 1), min_i32(least - *length, 0));
    *length += growth;
    *start -= near_side ? growth : 0;
    if (growth != 0)
        placement_reshape(draft, piece, box);
}

static void drag_link(Draft *draft, const Palette *palette, MapObject piece, PropertyId link, Coord to)
{
    MapObject target = palette_link_target_at(palette, draft, to, piece, link);
    if (!target.json && link == PROPERTY_TO && !area_holds(area_grown(piece.box, 2 * TILE_PIXELS), to)) {
        target = piece_linked(draft, piece.json, link);
        const Brush *door = palette_brush_of(palette, piece);
        Area box = placement_box(draft, door, to, to);
        if (piece_may_link(piece, link, target))
            piece_set_box(draft, target, box);
        else
            target = piece_of(draft, piece_add(draft, door->type, "", box));
    }
    if (target.json || !property_info(link)->required)
        link_set(draft, piece, link, target);
}

static void turn_wind(Draft *draft, json_t *wind, PropertyId id, int32_t by_pixels)
{
    int32_t more = snapped(by_pixels, HALF_TILE / 2) * WIND_SPEED_PER_PIXEL;
    if (more != 0)
        property_set_number(draft, wind, id, property_in_range(wind, id) + more);
}

void handle_drag(Draft *draft, const Palette *palette, MapObject piece, Handle handle, Coord from, Coord to)
{
    Coord by = place_minus(to, from);
    Coord steps = {snapped(by.x, HALF_TILE), snapped(by.y, HALF_TILE)};
    if (!piece.type || place_equals(steps, (Coord){0, 0}))
        return;
    if (handle.kind == HANDLE_LINK) {
        drag_link(draft, palette, piece, handle.link, to);
    } else if (handle.kind == HANDLE_PATH) {
        deck_set_travel(draft, piece.json, place_plus(deck_travel(piece.json), steps));
    } else if (handle.kind == HANDLE_WIND) {
        turn_wind(draft, piece.json, PROPERTY_SPEED_X, by.x);
        turn_wind(draft, piece.json, PROPERTY_SPEED_Y, by.y);
    } else {
        drag_edge(draft, piece, handle.kind, by);
    }
}
